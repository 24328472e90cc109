/* A file is split at its size lines or, if it has none, at its blank lines. */
#include "core/read/cases.h"

#include "core/read/decode.h"
#include "core/read/header.h"

#include <inttypes.h>

enum { NO_COUNT = -1 };

static bool is_all_padding(fire_span line) {
  return fire_is_empty(fire_trim(line, true));
}

static bool starts_case(fire_span line) {
  int64_t size[2];
  return fire_is_numbers(line, 2, size);
}

/* Drops a last line of `0 0`, and the blank lines after it. */
static fire_span without_end_line(fire_span file) {
  fire_span line = {file.end, file.end};
  for (;; line.end = --line.at) {
    while (line.at > file.at && line.at[-1] != '\n') line.at--;
    if (line.at == file.at || !is_all_padding(line)) break;
  }
  int64_t size[2];
  if (fire_is_numbers(line, 2, size) && size[0] == 0 && size[1] == 0) file.end = line.at;
  return file;
}

static bool has_size_line(fire_lines lines) {
  for (fire_span line; fire_next_line(&lines, &line);)
    if (starts_case(line)) return true;
  return false;
}

static bool is_only_a_count(fire_lines lines) {
  int numbers = 0;
  int64_t count = 0;
  for (fire_span line; fire_next_line(&lines, &line);)
    if (!is_all_padding(line) && (numbers++ > 0 || !fire_is_numbers(line, 1, &count))) return false;
  return true;
}

/* Moves `lines` to the first size line. */
static fire_status read_preamble(fire_context *context, fire_lines *lines, int64_t *count) {
  fire_options options;
  fire_default_options(&options);
  fire_lines ahead = *lines;
  for (fire_span line; fire_next_line(&ahead, &line) && !starts_case(line); *lines = ahead) {
    int64_t number = 0;
    if (*count == NO_COUNT && fire_is_numbers(line, 1, &number))
      *count = number;
    else if (!is_all_padding(line) && !fire_is_title(&options, line))
      return fire_fail(context,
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

static fire_status split_lines(fire_context *context, fire_lines lines, bool at_sizes,
                               fire_case_list *cases) {
  bool after_blank = true;
  for (fire_span line; fire_next_line(&lines, &line);) {
    const bool blank = at_sizes ? fire_is_empty(line) : is_all_padding(line);
    if (!blank && (at_sizes ? starts_case(line) : after_blank)) {
      if (!add_case(context, cases, (fire_case){line, lines.number})) return FIRE_NO_MEMORY;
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

  fire_lines lines = {.rest = without_end_line(file)};
  const bool at_sizes = has_size_line(lines) || is_only_a_count(lines);
  int64_t count = NO_COUNT;
  if (at_sizes) status = read_preamble(context, &lines, &count);
  if (status == FIRE_OK) status = split_lines(context, lines, at_sizes, cases);
  if (status == FIRE_OK && count != NO_COUNT && count != cases->count)
    return fire_fail(context, "the file's count of cases is %" PRId64 ", but it holds %" PRId32,
                     count, cases->count);
  return status;
}

void fire_close_cases(fire_context *context, fire_case_list *cases) {
  fire_release(context, &cases->list);
  fire_release(context, &cases->decoded);
}
