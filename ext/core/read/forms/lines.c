/* The reader for rows that are lines, and the rules for blank lines among them. */
#include "core/read/forms/readers.h"

#include <inttypes.h>

static fire_status read_cells(fire_rows *rows) {
  const fire_format *format = rows->format;
  fire_cells cells = fire_cells_of(rows->reading, format->separator, rows->line);
  fire_span cell;
  if (format->header.labels.indexed && fire_next_cell(&cells, &cell) &&
      !fire_is_label(cell, rows->row - 1))
    return fire_fail(rows->reading->context,
                     "the index of %s is %s, not %" PRId64
                     "; restore the rows, or have pandas write them with index=False",
                     fire_name_place(rows, false).text, fire_quote(cell).text, rows->row - 1);
  while (rows->col < format->filled && fire_next_cell(&cells, &cell)) {
    const fire_status status = fire_add_cell(rows, cell);
    if (status != FIRE_OK) return status;
  }
  return FIRE_OK;
}

static fire_status read_row(fire_rows *rows) {
  fire_start_row(rows);
  const fire_status status =
      rows->format->separator.byte
          ? read_cells(rows)
          : fire_add_tiles(rows, fire_tiles_of(rows->reading, rows->format, rows->line));
  return status == FIRE_OK ? fire_end_row(rows) : status;
}

/* Judges a blank line after the row last read, when more rows follow. */
static fire_status check_blank_line(const fire_rows *rows) {
  const fire_format *format = rows->format;
  if (fire_knows(rows->reading, ' ') && !format->quote)
    return fire_fail(rows->reading->context,
                     "the empty line after %s could be a row of spaces or nothing; fill it or "
                     "remove it, or split several maps with fire_cases",
                     fire_name_place(rows, false).text);
  if (format->tight && !format->header.sized)
    return fire_fail(rows->reading->context,
                     "the blank line after %s may start another map; remove it, or split the file "
                     "with fire_cases",
                     fire_name_place(rows, false).text);
  return FIRE_OK;
}

/* A fault below the first row may be the header of another map. `from` is below the last good row.
 */
static fire_status name_next_case(const fire_rows *rows, fire_lines from, int64_t line,
                                  fire_status status) {
  if (status != FIRE_BAD_INPUT || rows->cols == 0) return status;
  fire_header next = {0};
  fire_read_header(rows->reading, FIRE_WITHIN_LINE, from, &next);
  if (!next.sized) return status;
  return fire_fail(rows->reading->context,
                   "another case starts at line %" PRId64 "; split the file with fire_cases", line);
}

/* In bare rows and cells every symbol is a cell, and counting is far quicker than reading. */
static bool has_too_many_symbols(const fire_rows *rows) {
  const fire_format *format = rows->format;
  fire_span text = format->rows.rest;
  if (fire_size(text) <= FIRE_MOST_CELLS || format->quote || format->header.labels.indexed)
    return false;
  size_t symbols = 0;
  for (fire_span part;
       symbols <= FIRE_MOST_CELLS && fire_next_stretch(rows->reading->context, &text, &part);)
    for (; !fire_is_empty(part); part.at++) symbols += fire_knows(rows->reading, *part.at);
  return symbols > FIRE_MOST_CELLS;
}

fire_status fire_read_lines(fire_rows *rows) {
  if (!rows->out && has_too_many_symbols(rows)) return fire_refuse_size(rows->reading->context);
  fire_lines ahead = rows->format->rows;
  bool after_blank = false;
  for (fire_span line; fire_next_line(&ahead, &line);) {
    if (fire_is_gap(rows->reading, rows->format, line)) {
      after_blank = rows->row > 0;
      continue;
    }
    fire_status status = after_blank ? check_blank_line(rows) : FIRE_OK;
    const fire_lines from_last_row = rows->below;
    rows->line = line;
    rows->below = ahead;
    if (status == FIRE_OK) status = read_row(rows);
    if (status != FIRE_OK) return name_next_case(rows, from_last_row, ahead.number, status);
    after_blank = false;
  }
  return FIRE_OK;
}
