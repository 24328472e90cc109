/* Symbols, people, widths and the size. */
#include "core/read/forms/rows.h"

#include "core/read/forms/advice.h"

#include <inttypes.h>

fire_place fire_name_place(const fire_rows *rows, bool with_column) {
  fire_place place;
  char column[32] = "", line[32] = "";
  if (with_column) (void)snprintf(column, sizeof column, ", column %" PRId64, rows->col);
  if (rows->below.number)
    (void)snprintf(line, sizeof line, " (line %" PRId64 ")", rows->below.number);
  (void)snprintf(place.text, sizeof place.text, "row %" PRId64 "%s%s", rows->row, column, line);
  return place;
}

fire_status fire_refuse_size(fire_context *context) {
  return fire_fail(context, "the map is over the limit of 100,000,000 cells");
}

/* `rest` starts with the tile. */
static inline fire_status add_tile(fire_rows *rows, fire_span rest) {
  const fire_options *options = rows->reading->options;
  const uint8_t symbol = options->symbol[*rest.at];
  rows->col++;
  if (!symbol) return fire_refuse_character(rows, rest);
  if (fire_role_of(options, symbol) == FIRE_PERSON && rows->people != FIRE_ANY_PEOPLE) {
    if (rows->has_person)
      return fire_fail(rows->reading->context,
                       "a second person at %s; this takes one, and fire_starts any number",
                       fire_name_place(rows, true).text);
    rows->has_person = true;
  }
  if (rows->out) *rows->out++ = symbol;
  return FIRE_OK;
}

fire_status fire_add_tiles(fire_rows *rows, fire_span tiles) {
  for (fire_span part; fire_next_stretch(rows->reading->context, &tiles, &part);)
    for (; !fire_is_empty(part); part.at++) {
      const fire_status status = add_tile(rows, (fire_span){part.at, tiles.end});
      if (status != FIRE_OK) return status;
    }
  return FIRE_OK;
}

fire_status fire_add_cell(fire_rows *rows, fire_span cell) {
  if (rows->reading->context->interrupted) return FIRE_INTERRUPTED;
  if (fire_size(cell) <= 1)
    return add_tile(rows, fire_is_empty(cell) ? fire_span_of(" ", 1) : cell);
  return fire_refuse_cell(rows, cell);
}

fire_status fire_end_row(fire_rows *rows) {
  fire_context *context = rows->reading->context;
  if (context->interrupted) return FIRE_INTERRUPTED;
  if (rows->row == 1) rows->cols = rows->col;
  if (rows->col != rows->cols)
    return fire_fail(context, "%s is %" PRId64 " wide, but the first row is %" PRId64 " wide",
                     fire_name_place(rows, false).text, rows->col, rows->cols);
  if (rows->row * rows->cols > FIRE_MOST_CELLS) return fire_refuse_size(context);
  if (rows->out) *rows->out++ = '\n';
  return FIRE_OK;
}

fire_status fire_check_whole_map(const fire_rows *rows) {
  fire_context *context = rows->reading->context;
  const fire_format *format = rows->format;
  const fire_header *header = &format->header;
  if (fire_knows(rows->reading, ' ') && (format->last_is_bare || format->columns > format->filled))
    return fire_fail(context,
                     "the last %s has only empty cells, which could be spaces or nothing; fill it "
                     "or remove it",
                     format->last_is_bare ? "row" : "column");
  if (!fire_header_fits(header, rows->row, rows->cols))
    return fire_fail(context,
                     "the size given above the rows is %" PRId64 " by %" PRId64
                     ", but they make %" PRId64 " by %" PRId64,
                     header->size[0], header->size[1], rows->row, rows->cols);
  if (rows->cols == 0) return fire_fail(context, "the map is empty");
  if (header->labels.columns && header->labels.columns != rows->cols)
    return fire_fail(context,
                     "the header row numbers the columns from 0 to %" PRId64
                     ", but the rows are %" PRId64 " wide",
                     header->labels.columns - 1, rows->cols);
  return fire_unless_stopped(context, FIRE_OK);
}
