/* Tells the lines above a map from its rows. */
#include "core/read/header.h"

#include <inttypes.h>

/* Beyond ASCII, the blocks of the world's alphabets and of Chinese, Japanese and Korean; not those
 * of the boxes, shapes and emoji that maps get drawn with. */
static bool is_letter(int32_t code) {
  if (code < 0x80) return (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
  return (code >= 0xc0 && code < 0x2000 && code != 0xd7 && code != 0xf7) ||
         (code >= 0x3040 && code < 0xd800);
}

bool fire_is_title(const fire_options *options, fire_span line) {
  int letters = 0;
  while (letters < 2 && !fire_is_empty(line)) {
    const bool symbol = fire_is_symbol(options, *line.at);
    letters = is_letter(fire_take_character(&line)) && !symbol ? letters + 1 : 0;
  }
  return letters == 2;
}

/* Drops what a spreadsheet puts around cells, and padding, from the front. */
static fire_span skip_filler(const fire_options *options, fire_span line) {
  for (;; line.at++) {
    line = fire_trim(line, true);
    if (fire_is_empty(line) || fire_is_symbol(options, *line.at)) return line;
    if (*line.at != ',' && *line.at != ';' && *line.at != '"') return line;
  }
}

bool fire_is_header_numbers(const fire_options *options, fire_span line, int count,
                            int64_t *numbers) {
  for (int i = 0; i < count; i++) {
    line = skip_filler(options, line);
    if (!fire_take_number(&line, &numbers[i])) return false;
  }
  return fire_is_empty(skip_filler(options, line));
}

/* Moves on to the next line with more than padding, and gives it trimmed. */
static bool next_filled_line(fire_lines *lines, fire_span *line) {
  do {
    if (!fire_next_line(lines, line)) return false;
    *line = fire_trim(*line, true);
  } while (fire_is_empty(*line));
  return true;
}

/* Where digits are symbols, a row can look like a size line, and the row wins. So do two rows on
 * one line, if there is nothing `below` for them to be the size of. */
static bool is_size_line(const fire_options *options, fire_span line, fire_lines below,
                         int64_t size[2]) {
  if (!fire_is_header_numbers(options, line, 2, size)) return false;
  for (const uint8_t *at = line.at; at < line.end; at++)
    if (fire_is_digit(*at) && !fire_is_symbol(options, *at)) return true;
  if (fire_is_symbol(options, ' ') && fire_holds(line, ' ')) return false;
  return !fire_is_row_of_cells(options, line) && next_filled_line(&below, &line);
}

/* In a double-spaced map, a first row with two unknown letters would pass for a title, and be lost
 * without a word. It gives itself away by being as wide as the next, with symbols but no spaces. */
static bool is_spaced_row(const fire_options *options, fire_span line, fire_lines below) {
  line = fire_trim(line, true);
  bool has_symbol = false;
  for (const uint8_t *at = line.at; at < line.end; at++)
    has_symbol |=
        fire_role_of(options, *at) == FIRE_WALL || fire_role_of(options, *at) == FIRE_FLOOR;
  fire_span next;
  return has_symbol && !fire_holds(line, ' ') && next_filled_line(&below, &next) &&
         fire_size(next) == fire_size(line) && !fire_is_digit(*next.at) &&
         (!fire_next_line(&below, &next) || fire_is_empty(fire_trim(next, true)));
}

/* Takes the next line if it starts with `word`, and gives what follows that. */
static bool take_keyword_line(fire_lines *lines, const char *word, fire_span *rest) {
  return next_filled_line(lines, rest) && fire_take(rest, word);
}

static bool is_one_number(fire_span text, int64_t *number) {
  text = fire_trim(text, true);
  return fire_take_number(&text, number) && fire_is_empty(text);
}

static bool take_dimension(fire_lines *lines, const char *word, int64_t *number) {
  fire_lines ahead = *lines;
  fire_span rest;
  if (!take_keyword_line(&ahead, word, &rest) || !is_one_number(rest, number)) return false;
  *lines = ahead;
  return true;
}

/* `line` has just been taken from `lines`. */
static bool take_moving_ai(fire_span line, fire_lines *lines, int64_t size[2]) {
  line = fire_trim(line, true);
  if (!fire_take(&line, "type")) return false;
  fire_lines ahead = *lines;
  const bool width_first = take_dimension(&ahead, "width", &size[1]);
  if (!take_dimension(&ahead, "height", &size[0]) ||
      !(width_first || take_dimension(&ahead, "width", &size[1])) ||
      !take_keyword_line(&ahead, "map", &line) || !fire_is_empty(line))
    return false;
  *lines = ahead;
  return true;
}

static bool take_size(const fire_options *options, fire_span line, fire_lines *lines,
                      fire_header *header) {
  header->line = lines->number;
  header->height_first = take_moving_ai(line, lines, header->size);
  header->sized = header->height_first || is_size_line(options, line, *lines, header->size);
  return header->sized;
}

/* While the separator is not known (NULL), a line is blank if any would make it so. */
static bool is_blank_above(const fire_options *options, const fire_separator *separator,
                           fire_span line) {
  if (separator) return fire_is_blank(options, *separator, line);
  return fire_is_empty(skip_filler(options, line));
}

/* A title counts only once a blank line or a size has set it off, and a count once a size follows
 * it; until then `lines` stays behind, so that they are read, and refused, as rows. Returns the
 * count of cases. */
static int64_t skip_header(const fire_options *options, const fire_separator *separator,
                           fire_lines *lines, fire_header *header) {
  fire_lines ahead = *lines, after_size = *lines;
  int64_t count = 1;
  bool count_waits = false;
  for (fire_span line; fire_next_line(&ahead, &line);) {
    if (is_blank_above(options, separator, line)) {
      if (!count_waits) *lines = ahead;
    } else if (!header->sized && take_size(options, line, &ahead, header)) {
      *lines = after_size = ahead;
      if (count_waits && count != 1) return count;
      count_waits = false;
    } else if (!header->sized && !count_waits && fire_is_header_numbers(options, line, 1, &count)) {
      count_waits = true;
    } else if (!fire_is_title(options, line) || is_spaced_row(options, line, ahead)) {
      return 1;
    }
  }
  if (!count_waits) *lines = after_size; /* With no rows below them, those were no titles. */
  return 1;
}

bool fire_starts_case(const fire_options *options, fire_separator separator, fire_lines lines) {
  fire_header header = {0};
  skip_header(options, &separator, &lines, &header);
  return header.sized;
}

fire_status fire_read_header(fire_context *context, const fire_options *options, fire_lines *lines,
                             fire_header *header, fire_separator *separator) {
  /* Which lines are blank depends on the separator, and only the rows can tell what that is. */
  fire_lines rows = *lines;
  fire_header draft = *header;
  skip_header(options, NULL, &rows, &draft);
  *separator = fire_find_separator(options, rows);

  const int64_t count = skip_header(options, separator, lines, header);
  if (count == 1) return FIRE_OK;
  return fire_fail(context,
                   "the count above line %" PRId64 " announces %" PRId64
                   " cases, not one map; split the file with fire_cases",
                   header->line, count);
}
