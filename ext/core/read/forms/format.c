/* Finds a map's format from the outside in: its wrapping, its header, what ends a row, and what
 * parts the cells. One of the map's own symbols is never taken for any of these. */
#include "core/read/forms/format.h"

#include "core/read/forms/titles.h"
#include "core/read/forms/unfold.h"
#include "core/read/wrapping.h"

bool fire_is_gap(const fire_reading *reading, const fire_format *format, fire_span line) {
  if (format->quote) return fire_is_empty(fire_strip(reading->context, line, true));
  return fire_is_blank(reading, format->separator, line);
}

fire_span fire_tiles_of(const fire_reading *reading, const fire_format *format, fire_span line) {
  if (!format->quote) return fire_content(reading, line);
  fire_span quoted = fire_strip(reading->context, line, true);
  if (fire_ends_with(quoted, ','))
    quoted = fire_strip(reading->context, (fire_span){quoted.at, quoted.end - 1}, true);
  if (fire_size(quoted) >= 2 && *quoted.at == format->quote && quoted.end[-1] == format->quote)
    line = (fire_span){quoted.at + 1, quoted.end - 1};
  return fire_content(reading, line);
}

/* Returns the separator that the text declares, or 0. */
static uint8_t unwrap_map(const fire_reading *reading, fire_lines *lines) {
  fire_drop_ctrl_z(lines);
  if (!fire_knows(reading, '`')) fire_drop_fence(lines);
  const uint8_t separator = fire_knows(reading, '=') ? 0 : fire_take_sep_line(lines);
  return fire_knows(reading, separator) ? 0 : separator;
}

/* The separator that the labels use, or that a `sep=` line right above the rows declares. Further
 * up, such a line is a title like any other. */
static uint8_t stated_separator(const fire_header *header, fire_lines top) {
  if (header->labels.columns) return header->labels.separator;
  const bool holds = header->declared && header->below_filler.rest.at == top.rest.at &&
                     fire_contains(top.context, top.rest, header->declared);
  return holds ? header->declared : 0;
}

/* If the rows are folded up, gives each a line, and reads what header was folded up with them. */
static fire_status unfold_rows(const fire_reading *reading, fire_format *format) {
  fire_header *header = &format->header;
  fire_lines lines = fire_knows(reading, ' ') ? header->below_titles : header->below_filler;
  fire_array array;
  const bool is_array = fire_is_array(reading, header->below_filler, &array);
  const char *separator = is_array ? NULL : fire_find_row_separator(reading, &lines);
  if (!(is_array || separator) || fire_reclaim_folded_title(reading, format)) return FIRE_OK;
  format->from_json = is_array;
  format->nested = is_array && array.nested;
  if (format->nested) return FIRE_OK;
  const fire_status status = is_array ? fire_unfold_array(&array, &format->unfolded, &lines)
                                      : fire_unfold_line(separator, &format->unfolded, &lines);
  if (status != FIRE_OK) return status;
  return fire_read_header(reading, format->from_json ? FIRE_WITHIN_JSON : FIRE_WITHIN_LINE, lines,
                          header);
}

static uint8_t find_quote(const fire_reading *reading, fire_lines lines) {
  const fire_span text = fire_strip_lines(reading->context, lines.rest);
  const bool quoted = fire_starts_with(text, '"') || fire_starts_with(text, '\'');
  return quoted && !fire_knows(reading, *text.at) ? *text.at : 0;
}

static void measure_cells(const fire_reading *reading, fire_span line, fire_format *format) {
  fire_cells cells = fire_cells_of(reading, format->separator, line);
  int64_t col = -(int64_t)format->header.labels.indexed;
  format->last_is_bare = true;
  for (fire_span cell; fire_next_cell(&cells, &cell);) {
    if (++col > format->columns) format->columns = col;
    if (fire_is_empty(cell)) continue;
    format->last_is_bare = false;
    if (col > format->filled) format->filled = col;
  }
  /* A label vouches for an empty column. */
  if (format->filled < format->header.labels.columns)
    format->filled = format->header.labels.columns;
}

static void measure_rows(const fire_reading *reading, fire_format *format) {
  fire_lines lines = format->rows;
  bool after_row = false;
  for (fire_span line; fire_next_line(&lines, &line);) {
    const bool is_row = !fire_is_gap(reading, format, line);
    format->tight |= is_row && after_row;
    if (format->tight && !format->separator.byte) return;
    if (is_row && format->separator.byte) measure_cells(reading, line, format);
    after_row = is_row;
  }
}

fire_status fire_find_format(const fire_reading *reading, fire_lines lines, fire_format *format) {
  fire_header *header = &format->header;
  header->declared = unwrap_map(reading, &lines);
  fire_status status = fire_read_header(reading, FIRE_ABOVE_LINES, lines, header);
  const uint8_t stated = stated_separator(header, lines);
  if (status == FIRE_OK && !stated) status = unfold_rows(reading, format);
  if (format->title_is_row) return status;
  format->rows = format->nested ? header->below_filler : header->below_titles;
  if (status != FIRE_OK || format->nested) return status;

  format->separator =
      stated ? (fire_separator){stated, 1} : fire_find_separator(reading, header->below_filler);
  if (!format->separator.byte) format->quote = find_quote(reading, format->rows);
  measure_rows(reading, format);
  /* It will be refused, and is measured only so that the message can say where. */
  if (fire_reclaim_title(reading, format)) measure_rows(reading, format);
  return FIRE_OK;
}
