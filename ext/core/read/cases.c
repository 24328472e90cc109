/* A file is split at its size lines or, if it has none, at its blank lines. */
#include "core/read/cases.h"

#include "core/read/decode.h"
#include "core/read/header.h"

#include <inttypes.h>

enum { NO_COUNT = -1 };

/* A file comes with no options, so its titles and size lines are judged by the defaults. */
typedef struct {
  fire_context *context;
  fire_options defaults;
  fire_lines lines;
  fire_case_list *cases;
} case_splitter;

static bool is_all_padding(fire_span line) {
  return fire_is_empty(fire_trim(line, true));
}

static bool is_numbers(const case_splitter *splitter, fire_span line, int count, int64_t *numbers) {
  return fire_is_header_numbers(&splitter->defaults, line, count, numbers);
}

/* `line` is not empty. Most lines are rows, which their first byte gives away. */
static bool gives_size(const case_splitter *splitter, fire_span line) {
  int64_t size[2];
  return !fire_is_symbol(&splitter->defaults, *line.at) && is_numbers(splitter, line, 2, size);
}

/* Drops a last line of `0 0`, and the blank lines after it. */
static void drop_end_line(case_splitter *splitter) {
  fire_span *file = &splitter->lines.rest, line = {file->end, file->end};
  for (;; line.end = --line.at) {
    while (line.at > file->at && line.at[-1] != '\n') line.at--;
    if (line.at == file->at || !is_all_padding(line)) break;
  }
  int64_t size[2];
  if (is_numbers(splitter, line, 2, size) && size[0] == 0 && size[1] == 0) file->end = line.at;
}

/* A file of nothing but a count is a judge's too, with no cases. */
static bool is_judge_file(const case_splitter *splitter) {
  fire_lines lines = splitter->lines;
  int64_t filled = 0, count = 0;
  bool last_is_count = false;
  for (fire_span line; fire_next_line(&lines, &line);) {
    if (is_all_padding(line)) continue;
    if (gives_size(splitter, line)) return true;
    last_is_count = is_numbers(splitter, line, 1, &count);
    filled++;
  }
  return filled == 1 && last_is_count;
}

/* Moves on to the first size line. */
static fire_status read_preamble(case_splitter *splitter, int64_t *count) {
  fire_lines ahead = splitter->lines;
  for (fire_span line; fire_next_line(&ahead, &line); splitter->lines = ahead) {
    int64_t number = 0;
    if (is_numbers(splitter, line, 0, NULL)) continue;
    if (gives_size(splitter, line)) break;
    if (*count == NO_COUNT && is_numbers(splitter, line, 1, &number))
      *count = number;
    else if (!fire_is_title(&splitter->defaults, line))
      return fire_fail(splitter->context,
                       "line %" PRId64 " holds %s, but only titles and one count may come before "
                       "the first size line",
                       ahead.number, fire_quote(line).text);
  }
  return FIRE_OK;
}

static bool add_case(fire_context *context, fire_case_list *cases, fire_case added) {
  cases->each = fire_grow(context, &cases->list, ((size_t)cases->count + 1) * sizeof added);
  if (cases->each) cases->each[cases->count++] = added;
  return cases->each != NULL;
}

static fire_status split_lines(case_splitter *splitter, bool at_sizes) {
  fire_case_list *cases = splitter->cases;
  bool after_blank = true;
  for (fire_span line; fire_next_line(&splitter->lines, &line);) {
    const bool blank = at_sizes ? fire_is_empty(line) : is_all_padding(line);
    if (!blank && (at_sizes ? gives_size(splitter, line) : after_blank)) {
      if (!add_case(splitter->context, cases, (fire_case){line, splitter->lines.number}))
        return FIRE_NO_MEMORY;
    } else if (!blank) {
      cases->each[cases->count - 1].text.end = line.end;
    }
    after_blank = blank;
  }
  return FIRE_OK;
}

fire_status fire_split_cases(fire_context *context, fire_span file, fire_case_list *cases) {
  *cases = (fire_case_list){0};
  fire_status status = fire_decode(context, &file, &cases->decoded);
  if (status != FIRE_OK) return status;

  case_splitter splitter = {.context = context, .lines = {.rest = file}, .cases = cases};
  fire_default_options(&splitter.defaults);
  drop_end_line(&splitter);
  const bool at_sizes = is_judge_file(&splitter);
  int64_t count = NO_COUNT;
  if (at_sizes) status = read_preamble(&splitter, &count);
  if (status == FIRE_OK) status = split_lines(&splitter, at_sizes);
  if (status == FIRE_OK && count != NO_COUNT && count != cases->count)
    return fire_fail(context, "the file's count of cases is %" PRId64 ", but it holds %" PRId32,
                     count, cases->count);
  return status;
}

void fire_close_cases(fire_context *context, fire_case_list *cases) {
  fire_release(context, &cases->list);
  fire_release(context, &cases->decoded);
}
