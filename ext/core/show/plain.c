/* Writes moves and maps as text. */
#include "core/show/plain.h"

#include <inttypes.h>
#include <string.h>

fire_status fire_write_moves(const fire_field *field, fire_output *output) {
  if (field->escape <= 1) return FIRE_OK;
  char *out = fire_extend(output, (size_t)field->escape - 1);
  int32_t cell = field->person;
  for (int32_t minute = 1; out && minute < field->escape; minute++) {
    const int direction = fire_route_direction(field, cell);
    *out++ = "URDL"[direction];
    cell += field->steps[direction];
  }
  return fire_output_status(output);
}

int32_t fire_person_at(const fire_field *field, int64_t minute) {
  int32_t cell = field->person;
  if (cell == FIRE_NOBODY || minute == FIRE_OVERVIEW) return cell;
  if (!field->escape) return fire_burns_by(field, cell, minute) ? FIRE_NOBODY : cell;
  if (minute >= field->escape) return FIRE_NOBODY;
  for (; minute > 0; minute--) cell += field->steps[fire_route_direction(field, cell)];
  return cell;
}

/* Rows joined by LF, with their cells still to be filled. */
static char *extend_by_rows(fire_output *output, int32_t rows, int32_t cols) {
  const size_t stride = (size_t)cols + 1, size = (size_t)rows * stride - 1;
  char *text = fire_extend(output, size);
  for (size_t at = stride - 1; text && at < size; at += stride) text[at] = '\n';
  return text;
}

static char drawn_tile(const fire_field *field, int32_t cell, int64_t minute) {
  const unsigned traits = field->traits[cell];
  if (traits & FIRE_IS_WALL) return '#';
  if (traits & FIRE_IS_SOURCE || fire_burns_by(field, cell, minute)) return 'F';
  if (traits & FIRE_ON_ROUTE && (minute == FIRE_OVERVIEW || field->person_time[cell] < minute))
    return '*';
  return field->marked_exits && traits & FIRE_IS_EXIT ? 'E' : '.';
}

fire_status fire_write_drawing(const fire_field *field, int64_t minute, fire_output *output) {
  char *text = extend_by_rows(output, field->rows, field->cols);
  if (!text) return FIRE_NO_MEMORY;
  const int32_t person = fire_person_at(field, minute);
  for (int32_t row = 0, cell = 0; row < field->rows; row++)
    for (int32_t col = 0; col < field->cols; col++, cell++)
      text[cell + row] = (char)(cell == person ? 'J' : drawn_tile(field, cell, minute));
  return FIRE_OK;
}

static fire_status check_within(fire_context *context, const char *name, int64_t value,
                                int32_t most) {
  if (value >= 1 && value <= most) return FIRE_OK;
  return fire_fail(context, "%s %" PRId64 " is outside the map; it must be from 1 to %" PRId32,
                   name, value, most);
}

fire_status fire_write_changed(const fire_options *options, const fire_map *map, int64_t row,
                               int64_t col, fire_span tile, fire_output *output) {
  fire_context *context = output->context;
  const fire_grid *grid = &map->grid;
  if (check_within(context, "row", row, grid->rows) != FIRE_OK ||
      check_within(context, "col", col, grid->cols) != FIRE_OK)
    return FIRE_BAD_INPUT;
  const uint8_t symbol = fire_size(tile) == 1 ? options->symbol[*tile.at] : 0;
  if (!symbol)
    return fire_fail(context, "tile %s is not one of the map's symbols; options can name others",
                     fire_quote(tile).text);

  const int32_t former = map->board.person;
  const bool moves_person = options->role[symbol] == FIRE_PERSON && former != FIRE_NOBODY &&
                            former != (row - 1) * grid->stride + (col - 1);
  if (moves_person && !options->first[FIRE_FLOOR])
    return fire_fail(context, "this tile moves the person, but the options leave no floor symbol "
                              "for the cell left behind");

  char *text = extend_by_rows(output, grid->rows, grid->cols);
  if (!text) return FIRE_NO_MEMORY;
  const ptrdiff_t stride = grid->cols + 1;
  for (ptrdiff_t r = 0; r < grid->rows; r++)
    memcpy(text + r * stride, grid->text + r * grid->stride, (size_t)grid->cols);
  if (moves_person)
    text[former / grid->stride * stride + former % grid->stride] = (char)options->first[FIRE_FLOOR];
  text[(row - 1) * stride + (col - 1)] = (char)symbol;
  return FIRE_OK;
}
