/* The races: searches in which the fire and the person claim cells in turn, the fire first, until
 * the person is out or has nowhere to go. Each cell is claimed only once.
 *
 * Why that is right. The rules have a `race_period` only if each of the person's steps takes one
 * minute, so a breadth-first search finds the times; and only if the person can take every step
 * that the fire can, at least as quickly. A cell that the fire claims is closed to the person from
 * then on. And the fire need not go on through a cell that the person claimed first: wherever it
 * could go from there, the person has had the chance to go sooner. Water, which the fire cannot
 * enter, and diagonals that the person has too, change nothing in this. */
#ifndef FIRE_RACES_H
#define FIRE_RACES_H

#include "core/search/searches.h"
#include "core/vector/vector.h"

/* A window is the part of a map that a race searches, which may be all of it. */
typedef struct {
  const fire_map *map;
  int32_t top, left, rows, cols;
  int32_t person_row, person_col; /* From the window's own corner, as are all its rows and cols. */
  int32_t period;
  /* By direction, whether the cells along that side are exits. They are where the map's edge is the
   * way out, and where the map goes on beyond the window. */
  bool open_sides[FIRE_STRAIGHT_DIRECTIONS];
} fire_window;

static inline const uint8_t *fire_window_row(const fire_window *window, int32_t row) {
  const fire_grid *grid = &window->map->grid;
  return grid->text + (ptrdiff_t)(window->top + row) * grid->stride + window->left;
}

static inline int32_t fire_at_most(int32_t value, int32_t most) {
  return value < most ? value : most;
}

/* window.c: all of a map that has one person, and whether that person is on an exit. */
void fire_whole_window(const fire_map *map, fire_window *whole);
bool fire_starts_on_exit(const fire_window *whole);

/* The cells within `radius` > 0 rows and columns of the person. */
void fire_cut_window(const fire_window *whole, int32_t radius, fire_window *window);

/* Whether what a race found in the window of that radius holds for the whole map too. */
bool fire_holds_beyond(const fire_window *window, int32_t radius, int32_t minutes);

/* The ways to hold the cells, quickest first. Only the board works without vectors. */
typedef enum { FIRE_ON_BITBOARD, FIRE_ON_CHUNKS, FIRE_ON_BOARD, FIRE_RACE_KINDS } fire_race_kind;

/* choose.c: whether a kind can run on a window, and the kind that should be quickest there. */
bool fire_race_fits(const fire_context *context, const fire_window *window, fire_race_kind kind);
fire_race_kind fire_choose_race(const fire_context *context, const fire_window *window);
fire_race_kind fire_choose_for_deadline(const fire_context *context, const fire_window *whole);

/* A race returns the minutes to get out, which are positive, or one of these. It fails when memory
 * runs out or it is interrupted. The person must not start on an exit. If there is a way out and
 * `route` is not NULL, the race also fills that in. */
enum { FIRE_NO_WAY = 0, FIRE_SEARCH_FAILED = -1 };
int32_t fire_race(fire_context *context, const fire_window *window, fire_race_kind kind,
                  fire_path *route);

/* Finds the person's deadline on a whole map, under the classic rule. Start `deadline` at -1 to ask
 * for the slack, or at FIRE_HOPELESS for the margin. Any negative slack may stand for another. */
fire_status fire_find_deadline(fire_context *context, const fire_window *whole, fire_race_kind kind,
                               int64_t *deadline);

#endif
