/* The window: the race on a square cut out around the person, whose cut sides count as ways out.
 * On a map full of fire it spares burning all the rest.
 *
 * Why it is right. Leaving out the fire beyond the window can only help the person, so one who is
 * trapped inside it is trapped. One who is out within half its radius cannot have reached a cut
 * side, nor met fire from beyond one. Any other outcome proves nothing. */
#include "core/search/solve.h"

#include <string.h>

/* Rows or columns of the window, and whether the map goes on before and after them. */
typedef struct {
  int32_t first, count;
  bool cut_before, cut_after;
} window_range;

static window_range range_around(int32_t middle, int32_t radius, int32_t size) {
  const bool cut_before = middle > radius, cut_after = middle + radius < size - 1;
  const int32_t first = cut_before ? middle - radius : 0;
  return (window_range){first, (cut_after ? middle + radius + 1 : size) - first, cut_before,
                        cut_after};
}

int32_t fire_window(fire_context *context, const fire_board *board, int32_t radius) {
  const int32_t row = board->person / board->stride, col = board->person % board->stride;
  const window_range rows = range_around(row, radius, board->rows);
  const window_range cols = range_around(col, radius, board->cols);

  /* Unlike a map's, its rows share no border cell, since one side may be cut and the other not. */
  const ptrdiff_t stride = cols.count + 2;
  uint8_t *memory =
      fire_reserve(context, &context->window,
                   (size_t)((rows.count + 2) * stride) + 2 * (size_t)FIRE_BOARD_SLACK);
  if (!memory) return FIRE_OUT_OF_MEMORY;
  uint8_t *marks = memory + FIRE_BOARD_SLACK + stride;

  const uint8_t edge = fire_border_mark(board->marked_exits);
  memset(memory, rows.cut_before ? FIRE_OUT : edge, (size_t)(marks - memory));
  memset(marks + rows.count * stride - 1, rows.cut_after ? FIRE_OUT : edge,
         (size_t)stride + FIRE_BOARD_SLACK + 1);
  for (ptrdiff_t r = 0; r < rows.count; r++) {
    uint8_t *line = marks + r * stride;
    memcpy(line, board->marks + (rows.first + r) * board->stride + cols.first, (size_t)cols.count);
    line[-1] = cols.cut_before ? FIRE_OUT : edge;
    line[cols.count] = cols.cut_after ? FIRE_OUT : edge;
  }

  fire_board window = {.marks = marks,
                       .rows = rows.count,
                       .cols = cols.count,
                       .stride = (int32_t)stride,
                       .period = board->period,
                       .marked_exits = board->marked_exits,
                       .person = (row - rows.first) * (int32_t)stride + (col - cols.first)};
  for (int32_t cell = 0; (cell = fire_next_fire(&window, cell)) != FIRE_NOBODY; cell++)
    fire_census_add(&window.fires, cell);
  const int32_t minutes = fire_race(context, &window);
  return minutes <= radius / 2 ? minutes : FIRE_UNDECIDED;
}
