/* Tells the lines above a map from its rows. */
#include "core/read/forms/header.h"

#include <inttypes.h>

typedef struct {
  const fire_reading *reading;
  fire_header *header;
  fire_lines lines;
  fire_span other_word; /* Where a Moving AI header has `typewriter` or the like for `type`. */
  int64_t count;
  /* A title counts only once filler or a size has set it off, and a count once a size follows it.
   * If none does, they are read, and refused, as rows. */
  bool title_waits, count_waits;
} header_reader;

/* Where digits are symbols, a row can look like a size line, and the row wins. So do two rows on
 * one line, if there is nothing `below` for them to be the size of. */
static bool is_size_line(const fire_reading *reading, fire_span line, fire_lines below,
                         int64_t size[2]) {
  if (!fire_is_numbers(reading, line, 2, size)) return false;
  for (const uint8_t *at = line.at; at < line.end && !fire_must_stop_at(reading->context, at); at++)
    if (fire_is_digit(*at) && !fire_knows(reading, *at)) return true;
  if (fire_knows(reading, ' ') && fire_contains(reading->context, line, ' ')) return false;
  return !fire_is_row_of_cells(reading, line) && fire_next_filled_line(&below, &line);
}

static bool take_dimension(fire_lines *lines, const char *word, int64_t *number) {
  fire_lines ahead = *lines;
  fire_span line;
  if (!fire_next_filled_line(&ahead, &line) || !fire_take(&line, word)) return false;
  line = fire_strip(ahead.context, line, true);
  if (!fire_take_digits(ahead.context, &line, number) || !fire_is_empty(line)) return false;
  *lines = ahead;
  return true;
}

/* `line` has just been taken. A space may be missing, as in `typeoctile` or `height2`. */
static bool take_moving_ai(header_reader *reader, fire_span line, int64_t size[2]) {
  fire_lines ahead = reader->lines;
  const fire_span first = fire_strip(ahead.context, line, true);
  fire_span type = first;
  if (!fire_take(&type, "type")) return false;
  const bool width_first = take_dimension(&ahead, "width", &size[1]);
  if (!take_dimension(&ahead, "height", &size[0]) ||
      !(width_first || take_dimension(&ahead, "width", &size[1])) ||
      !fire_next_filled_line(&ahead, &line) || !fire_take(&line, "map") || !fire_is_empty(line))
    return false;
  if (!fire_is_empty(type) && !fire_take(&type, "octile") &&
      fire_is_letter(fire_take_character(&type)))
    reader->other_word = first;
  reader->lines = ahead;
  return true;
}

static bool take_size(header_reader *reader, fire_span line) {
  fire_header *header = reader->header;
  if (header->sized) return false;
  header->moving_ai = take_moving_ai(reader, line, header->size);
  header->sized =
      header->moving_ai || is_size_line(reader->reading, line, reader->lines, header->size);
  return header->sized;
}

static void let_go_of_all_above(fire_header *header, fire_lines lines) {
  header->below_size = header->below_titles = header->below_filler = lines;
}

/* Under another word than `type`, those lines are mere titles and need a blank line. Their size is
 * still checked, or a map that had lost rows would pass. */
static fire_status accept_size(header_reader *reader, int64_t line_number) {
  fire_lines ahead = reader->lines;
  fire_span next;
  if (!fire_is_empty(reader->other_word) &&
      !(fire_next_line(&ahead, &next) && fire_is_filler(reader->reading, next)))
    return fire_fail(ahead.context, "%s starts no Moving AI header; write 'type octile' there",
                     fire_quote(reader->other_word).text);
  if (reader->count_waits && reader->count != 1)
    return fire_fail(ahead.context,
                     "the count above line %" PRId64 " announces %" PRId64
                     " cases, not one map; split the file with fire_cases",
                     line_number, reader->count);
  let_go_of_all_above(reader->header, reader->lines);
  reader->title_waits = reader->count_waits = false;
  return FIRE_OK;
}

static void accept_filler(header_reader *reader, fire_lines above) {
  if (reader->count_waits) return;
  if (reader->title_waits) reader->header->below_titles = above;
  reader->header->below_filler = reader->lines;
  reader->title_waits = false;
}

static bool take_labels(header_reader *reader, fire_span line) {
  fire_header *header = reader->header;
  if (reader->title_waits || reader->count_waits || fire_is_empty(reader->lines.rest) ||
      !fire_take_labels(reader->reading, header->declared, line, &header->labels))
    return false;
  let_go_of_all_above(header, reader->lines);
  return true;
}

static bool take_count(header_reader *reader, fire_span line) {
  if (reader->header->sized || reader->count_waits) return false;
  reader->count_waits = fire_is_numbers(reader->reading, line, 1, &reader->count);
  return reader->count_waits;
}

/* With no rows below them, those were no titles; but filler may be rows of spaces. */
static void end_without_rows(const fire_reading *reading, fire_header *header) {
  fire_lines lines = header->below_titles;
  header->below_filler = header->below_size;
  for (fire_span line; fire_knows(reading, ' ') && fire_next_line(&lines, &line);)
    if (!fire_is_empty(fire_content(reading, line)) && fire_is_filler(reading, line)) return;
  let_go_of_all_above(header, header->below_size);
}

fire_status fire_read_header(const fire_reading *reading, fire_header_place place, fire_lines lines,
                             fire_header *header) {
  header_reader reader = {.reading = reading, .header = header, .lines = lines};
  let_go_of_all_above(header, lines);
  fire_lines above = lines;
  for (fire_span line; fire_next_line(&reader.lines, &line); above = reader.lines) {
    const int64_t number = reader.lines.number;
    if (fire_is_filler(reading, line)) {
      accept_filler(&reader, above);
    } else if (place == FIRE_ABOVE_LINES && take_labels(&reader, line)) {
      return FIRE_OK;
    } else if (take_size(&reader, line)) {
      const fire_status status = accept_size(&reader, number);
      if (status != FIRE_OK) return status;
    } else if (!take_count(&reader, line)) {
      if (place == FIRE_WITHIN_JSON || !fire_is_title(reading, line)) return FIRE_OK;
      reader.title_waits = true;
    }
  }
  if (!reader.count_waits) end_without_rows(reading, header);
  return FIRE_OK;
}
