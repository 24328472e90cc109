/* A window: the part of a map that a fast path searches, which may be all of it.
 *
 * Every fast path is for the classic rule alone, and rests on two of its facts. Each step takes the
 * person one minute, so a breadth-first search finds the times. And the fire is no faster than the
 * person, so each cell can be claimed just once, by whichever side comes first: a cell that the
 * fire claims is closed to the person from then on, and fire that went on through one of the
 * person's would only reach cells that the person has already had the chance to claim. */
#ifndef FIRE_WINDOW_H
#define FIRE_WINDOW_H

#include "core/map.h"

typedef struct {
  const fire_map *map;
  int32_t top, left, rows, cols;
  int32_t person_row, person_col; /* From the window's own corner, as are all its rows and cols. */
  int32_t period;
  /* By direction, whether the cells along that side are exits: where the map's edge is the way out,
   * and where the map goes on beyond the window. */
  bool open_sides[FIRE_STRAIGHT_DIRECTIONS];
} fire_window;

static inline const uint8_t *fire_window_row(const fire_window *window, int32_t row) {
  const fire_grid *grid = &window->map->grid;
  return grid->text + (ptrdiff_t)(window->top + row) * grid->stride + window->left;
}

static inline int32_t fire_at_most(int32_t value, int32_t most) {
  return value < most ? value : most;
}

/* For a map with one person. */
void fire_whole_window(const fire_map *map, fire_window *whole);

/* The cells within `radius` > 0 rows and columns of the person. */
void fire_cut_window(const fire_window *whole, int32_t radius, fire_window *window);

/* Whether what a search found in the window of that radius holds for the whole map too. */
bool fire_holds_beyond(const fire_window *window, int32_t radius, int32_t minutes);

/* What a search of a window returns: the minutes to get out, which are positive, or one of these.
 * It fails when memory runs out or it is interrupted. */
enum { FIRE_NO_WAY = 0, FIRE_SEARCH_FAILED = -1 };

/* The person must not start on an exit. */
typedef int32_t fire_window_search(fire_context *context, const fire_window *window);

#endif
