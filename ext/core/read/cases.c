/* Splits a file into cases at its size lines or, if it has none, at its blank lines. */
#include "core/read/forms/forms.h"
#include "core/read/read.h"

#include <inttypes.h>

enum { NO_COUNT = -1 };

/* `line` is not empty. Most lines are rows, and their first byte is enough to show that. */
static bool gives_size(const fire_options *options, fire_span line) {
  int64_t size[2];
  return !fire_is_symbol(options, *line.at) && fire_is_integers(options, line, 2, size);
}

/* Drops a Ctrl-Z, a fence and a last line of `0 0`. Backticks could be some map's symbols, so a
 * fence as wide as the row below it is left to the reader of that map. */
static fire_lines unwrap_file(const fire_options *options, fire_lines lines) {
  fire_drop_ctrl_z(&lines);
  fire_lines ahead = lines, inside = lines;
  fire_span fence, row;
  if (fire_drop_fence(&inside) && fire_next_filled_line(&ahead, &fence) &&
      fire_next_filled_line(&ahead, &row) &&
      (fire_size(fence) != fire_size(row) || gives_size(options, row)))
    lines = inside;
  fire_lines above = lines;
  int64_t size[2];
  const bool has_size = fire_is_integers(options, fire_take_last_line(&above), 2, size);
  return has_size && size[0] == 0 && size[1] == 0 ? above : lines;
}

/* Whether the file has a size line, or is nothing but a count. */
static bool is_judge_file(const fire_options *options, fire_lines lines) {
  int64_t filled = 0, count = 0;
  bool last_is_count = false;
  for (fire_span line; fire_next_filled_line(&lines, &line); filled++) {
    if (gives_size(options, line)) return true;
    last_is_count = fire_is_integers(options, line, 1, &count);
  }
  return filled == 1 && last_is_count;
}

/* Judges a line above the first size line. */
static fire_status read_preamble(const fire_options *options, fire_span line, fire_lines below,
                                 int64_t *count) {
  int64_t found = 0;
  if (fire_is_filler(options, line) || fire_is_title(options, line)) return FIRE_OK;
  if (*count != NO_COUNT || !fire_is_integers(options, line, 1, &found))
    return fire_fail(below.context,
                     "line %" PRId64 " holds %s, but only titles and one count may come before "
                     "the first size line",
                     below.number, fire_quote(line).text);
  *count = found;
  return FIRE_OK;
}

static fire_status split_lines(const fire_options *options, fire_lines lines, int64_t *count,
                               fire_case_list *cases) {
  fire_context *context = lines.context;
  const bool at_sizes = is_judge_file(options, lines);
  fire_case *open = NULL;
  fire_span line, last = fire_span_of(NULL, 0); /* The last line with more than filler. */
  for (bool blank = true, after_blank = true; fire_next_line(&lines, &line); after_blank = blank) {
    blank = fire_is_empty(at_sizes ? line : fire_trim(line, true));
    if (blank) continue;
    if (at_sizes ? gives_size(options, line) : after_blank) {
      if (open && at_sizes && fire_is_title(options, last))
        fire_drop_trailer(context, options, &open->text);
      cases->each = fire_grow(context, &cases->list, (size_t)(cases->count + 1) * sizeof *open);
      if (!cases->each) return FIRE_NO_MEMORY;
      open = &cases->each[cases->count++];
      *open = (fire_case){line, lines.number};
    } else if (open) {
      open->text.end = line.end;
    } else if (read_preamble(options, line, lines, count) != FIRE_OK) {
      return FIRE_BAD_INPUT;
    }
    if (fire_is_symbol(options, *line.at) || !fire_is_filler(options, line)) last = line;
  }
  if (open && at_sizes && fire_is_title(options, last))
    fire_drop_trailer(context, options, &open->text);
  return FIRE_OK;
}

fire_status fire_split_cases(fire_context *context, fire_span file, fire_case_list *cases) {
  *cases = (fire_case_list){0};
  fire_status status = fire_decode(context, &file, &cases->decoded);
  if (status != FIRE_OK) return status;

  /* A file comes with no options, so its titles and size lines are judged by the defaults. */
  fire_options defaults;
  fire_default_options(&defaults);
  const fire_lines lines = unwrap_file(&defaults, (fire_lines){.context = context, .rest = file});
  int64_t count = NO_COUNT;
  status = split_lines(&defaults, lines, &count, cases);
  if (status == FIRE_OK && count != NO_COUNT && count != cases->count)
    status = fire_fail(context, "the file's count of cases is %" PRId64 ", but it holds %" PRId32,
                       count, cases->count);
  return fire_unless_interrupted(context, status);
}

void fire_close_cases(fire_context *context, fire_case_list *cases) {
  fire_release(context, &cases->list);
  fire_release(context, &cases->decoded);
}
