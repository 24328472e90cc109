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

/* Drops what stands around a file, including a last line of `0 0`. */
static fire_lines unwrap_file(const fire_options *options, fire_lines lines) {
  fire_unwrap(&lines, true);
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

/* Spaces at the ends of a bare row may be floor or padding. */
static bool is_as_wide(fire_dialect dialect, fire_span line, int64_t cols) {
  if (!dialect.separator)
    return (int64_t)fire_size(fire_trim(line, true)) == cols ||
           (int64_t)fire_size(fire_trim(line, false)) == cols;
  const fire_cell_counts counts = fire_count_cells(dialect, line);
  return counts.filled <= cols && cols <= counts.cells;
}

/* `text` is one case, from its size line on. If it has all its rows and then only titles, such as
 * `Case 2:`, this ends it after its last row. The options that it will be read with are not known,
 * so a title stays if it could be one more row, or if all the rows look like titles too. */
static void drop_trailer(fire_context *context, const fire_options *options, fire_span *text) {
  fire_lines lines = {.context = context, .rest = *text};
  fire_lines above = lines;
  fire_span line = fire_take_last_line(&above);
  if (!fire_is_title(options, line) && !fire_is_filler(options, line)) return; /* As is usual. */
  fire_format format = {.options = options};
  int64_t size[2], rows = 0;
  if (!fire_next_line(&lines, &line) || !fire_is_integers(options, line, 2, size)) return;
  const uint8_t *end = text->end;
  bool all_titles = true, is_swapped = false;
  while (fire_next_line(&lines, &line)) {
    if (fire_is_filler(options, line)) continue;
    if (rows == 0) {
      format.dialect = fire_find_dialect(options, (fire_lines){.context = context, .rest = line});
      is_swapped =
          is_as_wide(format.dialect, line, size[0]) && !is_as_wide(format.dialect, line, size[1]);
    }
    if (++rows <= size[is_swapped]) {
      all_titles = all_titles && fire_is_title(options, line);
      end = line.end;
    } else if (all_titles || !fire_is_title(options, line) ||
               fire_is_like_row(&format, size[!is_swapped], line)) {
      return;
    }
  }
  if (rows > size[is_swapped]) text->end = end;
}

static fire_status add_case(fire_context *context, fire_case_list *cases, fire_case added) {
  cases->each = fire_grow(context, &cases->list, (size_t)(cases->count + 1) * sizeof added);
  if (!cases->each) return FIRE_NO_MEMORY;
  cases->each[cases->count++] = added;
  return FIRE_OK;
}

static fire_status split_at_sizes(const fire_options *options, fire_lines lines,
                                  fire_case_list *cases) {
  fire_context *context = lines.context;
  fire_status status = FIRE_OK;
  int64_t count = NO_COUNT;
  for (fire_span line; status == FIRE_OK && fire_next_line(&lines, &line);) {
    if (fire_is_empty(line)) continue;
    if (gives_size(options, line))
      status = add_case(context, cases, (fire_case){line, lines.number});
    else if (cases->count > 0)
      cases->each[cases->count - 1].text.end = line.end;
    else
      status = read_preamble(options, line, lines, &count);
  }
  if (status != FIRE_OK) return status;
  for (int32_t i = 0; i < cases->count; i++) drop_trailer(context, options, &cases->each[i].text);
  if (count == NO_COUNT || count == cases->count) return FIRE_OK;
  return fire_fail(context, "the file's count of cases is %" PRId64 ", but it holds %" PRId32,
                   count, cases->count);
}

static fire_status split_at_blank_lines(fire_lines lines, fire_case_list *cases) {
  fire_status status = FIRE_OK;
  fire_span line, above = fire_span_of(NULL, 0);
  for (bool after_blank = true; status == FIRE_OK && fire_next_line(&lines, &line); above = line) {
    const bool blank = fire_is_empty(fire_trim(line, true));
    if (blank != after_blank && fire_size(line) == fire_size(above))
      return fire_fail(lines.context,
                       "the spaces on line %" PRId64 " are as wide as a row, and could be floor "
                       "or nothing; remove them, or give each map a size line",
                       lines.number - after_blank);
    if (!blank && after_blank)
      status = add_case(lines.context, cases, (fire_case){line, lines.number});
    else if (!blank)
      cases->each[cases->count - 1].text.end = line.end;
    after_blank = blank;
  }
  return status;
}

fire_status fire_split_cases(fire_context *context, fire_span file, fire_case_list *cases) {
  *cases = (fire_case_list){0};
  fire_status status = fire_decode(context, &file, &cases->decoded);
  if (status != FIRE_OK) return status;

  /* A file comes with no options, so its titles and size lines are judged by the defaults. */
  fire_options defaults;
  fire_default_options(&defaults);
  const fire_lines lines = unwrap_file(&defaults, (fire_lines){.context = context, .rest = file});
  status = is_judge_file(&defaults, lines) ? split_at_sizes(&defaults, lines, cases)
                                           : split_at_blank_lines(lines, cases);
  return fire_unless_interrupted(context, status);
}

void fire_close_cases(fire_context *context, fire_case_list *cases) {
  fire_release(context, &cases->list);
  fire_release(context, &cases->decoded);
}
