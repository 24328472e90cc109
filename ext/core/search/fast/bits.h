/* The races on bitboards, which hold a bit for each cell, so that a few shifts of a vector move a
 * whole frontier. A plane is one set of cells in that form: the free cells, the exits, or the fuel,
 * which is the cells that can burn. There are two kinds of race, on one bitboard and on chunks.
 * Both read their planes straight from the text, and find routes in the same way:
 *
 * 1. The race notes each cell that the person claims in one of four planes, the layers, by its
 *    minute modulo 4. That tells neighbours apart, since their minutes differ by at most one.
 * 2. A search goes back from the exits that were reached, one layer each minute. It finds the cells
 *    that are on some quickest route.
 * 3. From the start, the route takes the first move to such a cell in the next layer. */
#ifndef FIRE_BITS_H
#define FIRE_BITS_H

#include "core/search/fast/races.h"
#include "core/vector/classify.h"

enum {
  FIRE_BITBOARD_SIDE = 64,      /* The most rows and columns of one bitboard. */
  FIRE_LEAST_CHUNKED_SIDE = 12, /* On a thinner map, chunks take too much memory for each cell. */
  FIRE_LAYERS = 4
};

#if FIRE_HAS_VECTORS
/* A chase looks for the person's deadline under the classic rule. The fire and the person move in
 * step. But whenever the person reaches an unburnt exit, the fire alone moves on until that exit
 * burns, as if the person had set off just too late for it. It ends when the person is stuck.
 *
 * Why nobody can leave later. A route that allowed it would never be cut by the fire, so the person
 * would reach its exit unburnt, and the fire would move on again. At period 1 that bound is the
 * deadline: a fire that catches the person anywhere on a route follows them to its exit. */

/* Each is in the file of its kind and job, and is as fire_race or fire_find_deadline. But if the
 * fire never reaches the person, the last two may give FIRE_NEVER though there is no way out. */
FIRE_KERNEL int32_t fire_race_on_bitboard(fire_context *context, const fire_window *window,
                                          fire_path *route);
FIRE_KERNEL int32_t fire_race_on_chunks(fire_context *context, const fire_window *window,
                                        fire_path *route);
FIRE_KERNEL fire_status fire_deadline_on_bitboard(fire_context *context, const fire_window *whole,
                                                  int64_t *deadline);
FIRE_KERNEL fire_status fire_deadline_on_chunks(fire_context *context, const fire_window *whole,
                                                int64_t *deadline);

/* Whether a cell of the window is on a quickest route, and in the layer of that minute. */
typedef bool fire_layer_test(const void *planes, uint32_t row, uint32_t col, uint32_t minute);

/* Step 3 above. It returns `minutes`, or FIRE_SEARCH_FAILED. */
FIRE_KERNEL FIRE_INLINE int32_t fire_follow_layers(fire_context *context, const fire_window *window,
                                                   fire_layer_test *is_next, const void *planes,
                                                   int32_t minutes, fire_path *route) {
  if (!fire_reserve_path(context, minutes, route)) return FIRE_SEARCH_FAILED;
  const int32_t cols = window->map->grid.cols, corner = window->top * cols + window->left;
  int32_t row = window->person_row, col = window->person_col;
  for (int32_t minute = 0; minute < minutes; minute++) {
    fire_stop *stop = &route->stops[minute];
    *stop = (fire_stop){corner + row * cols + col, FIRE_OFF_THE_MAP, minute, minute};
    if (minute + 1 == minutes) break;
    FIRE_UNROLL
    for (int move = 0; move < FIRE_DIRECTIONS; move++) {
      const uint32_t next_row = (uint32_t)(row + fire_rows_down(move));
      const uint32_t next_col = (uint32_t)(col + fire_cols_right(move));
      if (next_row >= (uint32_t)window->rows || next_col >= (uint32_t)window->cols ||
          !is_next(planes, next_row, next_col, (uint32_t)minute + 1))
        continue;
      stop->move = move;
      row = (int32_t)next_row;
      col = (int32_t)next_col;
      break;
    }
    if (fire_must_stop(context, 1)) return FIRE_SEARCH_FAILED;
  }
  return minutes;
}
#endif

#endif
