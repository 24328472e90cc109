/* Chooses the fast path for a question: the windows to search, and how to hold their cells. */
#include "core/search/fast/bits.h"
#include "core/search/fast/fast.h"

enum {
  /* Up to this many cells, looking for a shortcut takes about as long as the race. */
  SMALL_MAP = 64 * 64,
  /* The first window should hold about this many fires: enough to trap the person half the time. */
  FIRES_IN_FIRST_WINDOW = 8,
  SMALLEST_RADIUS = 15,
  /* Each next window's radius, in percent of the last. Slower growth repeats more work. */
  WINDOW_GROWTH = 160,
  /* A window is tried only if the map has this many times its cells. */
  MAP_PER_WINDOW = 2,
  WHOLE_MAP = FIRE_MOST_CELLS /* As a radius. */
};

bool fire_race_fits(const fire_context *context, const fire_window *window, fire_race_kind kind) {
  if (kind == FIRE_ON_BOARD) return true;
  if (!context->uses_vectors) return false;
  if (kind == FIRE_ON_BITBOARD)
    return window->rows <= FIRE_BITBOARD_SIDE && window->cols <= FIRE_BITBOARD_SIDE;
  return window->map->fires <= FIRE_LISTED_FIRES &&
         window->map->rules->person.directions == FIRE_STRAIGHT_DIRECTIONS &&
         fire_at_most(window->rows, window->cols) >= FIRE_LEAST_CHUNKED_SIDE;
}

/* Whether there are open squares of two by two cells near the person. In a maze there are none, and
 * a chunk would move one cell at a time. */
static bool is_roomy(const fire_window *window) {
  enum { SIDE = 8, FEWEST_ROWS_WITH_SQUARES = 2 };
  const uint8_t *mark = window->map->rules->mark;
  const int32_t row = window->person_row, col = window->person_col;
  const int32_t top = fire_at_most(row - fire_at_most(row, SIDE / 2), window->rows - SIDE);
  const int32_t left = fire_at_most(col - fire_at_most(col, SIDE / 2), window->cols - SIDE);
  unsigned pairs_above = 0;
  int rows_with_squares = 0;
  for (int32_t down = 0; down < SIDE && rows_with_squares < FEWEST_ROWS_WITH_SQUARES; down++) {
    const uint8_t *text = fire_window_row(window, top + down) + left;
    unsigned open = 0;
    FIRE_UNROLL
    for (int right = 0; right < SIDE; right++) open = 2 * open + (mark[text[right]] & FIRE_FREE);
    const unsigned pairs = open & open >> 1;
    rows_with_squares += (pairs & pairs_above) != 0;
    pairs_above = pairs;
  }
  return rows_with_squares >= FEWEST_ROWS_WITH_SQUARES;
}

fire_race_kind fire_choose_race(const fire_context *context, const fire_window *window) {
  if (fire_race_fits(context, window, FIRE_ON_BITBOARD)) return FIRE_ON_BITBOARD;
  if (fire_race_fits(context, window, FIRE_ON_CHUNKS) && is_roomy(window)) return FIRE_ON_CHUNKS;
  return FIRE_ON_BOARD;
}

/* Whether over a third of the cells are open and have an open neighbour down to the right, as in
 * caves and fields but not in dungeons and mazes. It takes a sample, spaced by the golden ratio so
 * that it is out of step with any pattern of walls. */
static bool is_mostly_open(const fire_map *map) {
  enum { SAMPLES = 64 };
  const uint8_t *mark = map->rules->mark, *text = map->grid.text;
  const int32_t diagonal = map->grid.stride + 1;
  const uint64_t places = (uint64_t)(fire_grid_size(&map->grid) - diagonal);
  int open = 0;
  for (uint32_t i = 0, fraction = 0; i < SAMPLES; i++, fraction += 0x9e3779b9) {
    const uint8_t *cell = text + (places * fraction >> 32);
    open += mark[cell[0]] & mark[cell[diagonal]] & FIRE_FREE;
  }
  return open > SAMPLES / 3;
}

/* A slow fire takes many chases on chunks, which beat one rewind only where frontiers are wide. */
fire_race_kind fire_choose_for_deadline(const fire_context *context, const fire_window *whole) {
  if (fire_race_fits(context, whole, FIRE_ON_BITBOARD)) return FIRE_ON_BITBOARD;
  if (!fire_race_fits(context, whole, FIRE_ON_CHUNKS)) return FIRE_ON_BOARD;
  return whole->period == 1 || is_mostly_open(whole->map) ? FIRE_ON_CHUNKS : FIRE_ON_BOARD;
}

int32_t fire_race(fire_context *context, const fire_window *window, fire_race_kind kind,
                  fire_path *route) {
  FIRE_ASSERT(fire_race_fits(context, window, kind));
#if FIRE_HAS_VECTORS
  if (kind == FIRE_ON_BITBOARD) return fire_race_on_bitboard(context, window, route);
  if (kind == FIRE_ON_CHUNKS) return fire_race_on_chunks(context, window, route);
#endif
  return fire_race_on_board(context, window, route);
}

/* The radius itself, or WHOLE_MAP if its window would save too little. */
static int32_t radius_if_worthwhile(const fire_window *whole, int32_t radius) {
  const int64_t cells = (int64_t)fire_at_most(2 * radius + 1, whole->rows) *
                        fire_at_most(2 * radius + 1, whole->cols);
  return cells * MAP_PER_WINDOW <= (int64_t)whole->rows * whole->cols ? radius : WHOLE_MAP;
}

static int32_t first_radius(const fire_window *whole) {
  const int64_t cells = (int64_t)whole->rows * whole->cols, fires = whole->map->fires;
  if (cells <= SMALL_MAP || fires < (int64_t)FIRES_IN_FIRST_WINDOW * MAP_PER_WINDOW)
    return WHOLE_MAP;
  int64_t radius = SMALLEST_RADIUS;
  while (4 * radius * radius * fires < FIRES_IN_FIRST_WINDOW * cells) radius += radius / 8;
  return radius_if_worthwhile(whole, (int32_t)radius);
}

static int32_t race_in_windows(fire_context *context, const fire_window *whole, fire_path *route) {
  fire_window part;
  for (int32_t radius = first_radius(whole);;
       radius = radius_if_worthwhile(whole, (int32_t)((int64_t)radius * WINDOW_GROWTH / 100))) {
    if (radius != WHOLE_MAP) fire_cut_window(whole, radius, &part);
    const fire_window *window = radius == WHOLE_MAP ? whole : &part;
    const int32_t minutes = fire_race(context, window, fire_choose_race(context, window), route);
    if (window == whole || fire_holds_beyond(window, radius, minutes)) return minutes;
  }
}

/* A fire's own cell counts, since it can be walked on before minute 0. */
static bool has_opening(const fire_map *map, const uint8_t *text, int32_t count, ptrdiff_t apart) {
  for (ptrdiff_t i = 0; i < count; i++)
    if (fire_is_open(&map->rules->person, text[i * apart])) return true;
  return false;
}

/* Game levels often have a solid wall all round. */
static bool is_walled_in(const fire_map *map) {
  const fire_grid *grid = &map->grid;
  return !map->rules->marked_exits && grid->rows * grid->cols > SMALL_MAP &&
         !has_opening(map, grid->text, grid->cols, 1) &&
         !has_opening(map, grid->text + fire_grid_size(grid) - grid->cols, grid->cols, 1) &&
         !has_opening(map, grid->text, grid->rows, grid->stride) &&
         !has_opening(map, grid->text + grid->cols - 1, grid->rows, grid->stride);
}

/* `route` may be NULL. */
static int32_t race_on_map(fire_context *context, const fire_window *whole, fire_path *route) {
  if (!fire_starts_on_exit(whole)) return race_in_windows(context, whole, route);
  if (!route) return 1;
  if (!fire_reserve_path(context, 1, route)) return FIRE_SEARCH_FAILED;
  const int32_t cell = whole->person_row * whole->cols + whole->person_col;
  route->stops[0] = (fire_stop){cell, FIRE_OFF_THE_MAP, 0, 0};
  return 1;
}

fire_status fire_find_deadline(fire_context *context, const fire_window *whole, fire_race_kind kind,
                               int64_t *deadline) {
  fire_status status = FIRE_OK;
  if (kind == FIRE_ON_BOARD) status = fire_rewind_for_person(context, whole, deadline);
#if FIRE_HAS_VECTORS
  if (kind == FIRE_ON_BITBOARD) status = fire_deadline_on_bitboard(context, whole, deadline);
  if (kind == FIRE_ON_CHUNKS) status = fire_deadline_on_chunks(context, whole, deadline);
#endif
  if (status != FIRE_OK || *deadline != FIRE_NEVER) return status;
  /* Those leave it open whether a person whom the fire never reaches has any way out. */
  const int32_t found = race_on_map(context, whole, NULL);
  if (found == FIRE_NO_WAY) *deadline = FIRE_HOPELESS;
  return found == FIRE_SEARCH_FAILED ? fire_failure(context) : FIRE_OK;
}

/* A lost map has no slack, and a race finds that out soonest. One chase is about as quick, unless
 * the race can keep to a window or is better on the board. */
static fire_status answer_deadline(fire_context *context, const fire_window *whole, bool is_slack,
                                   int64_t *deadline, bool *is_solved) {
  const int32_t classic_period = whole->map->rules->classic_period;
  if (is_slack && (classic_period != 1 || first_radius(whole) != WHOLE_MAP ||
                   fire_choose_race(context, whole) == FIRE_ON_BOARD)) {
    const int32_t found = race_on_map(context, whole, NULL);
    if (found <= 0) return found == FIRE_NO_WAY ? FIRE_OK : fire_failure(context);
  }
  *is_solved = classic_period;
  if (!classic_period) return FIRE_OK;
  if (is_slack) *deadline = -1;
  return fire_find_deadline(context, whole, fire_choose_for_deadline(context, whole), deadline);
}

fire_status fire_try_fast_paths(fire_context *context, const fire_map *map, fire_question question,
                                fire_solution *solution, bool *is_solved) {
  const bool is_deadline = question >= FIRE_ASK_SLACK;
  solution->minutes = is_deadline ? FIRE_HOPELESS : FIRE_NEVER;
  *is_solved = map->rules->race_period;
  if (!*is_solved || is_walled_in(map)) return FIRE_OK;
  fire_window whole;
  fire_whole_window(map, &whole);
  if (is_deadline)
    return answer_deadline(context, &whole, question == FIRE_ASK_SLACK, &solution->minutes,
                           is_solved);
  const int32_t found =
      race_on_map(context, &whole, question == FIRE_ASK_ROUTE ? &solution->path : NULL);
  if (found == FIRE_SEARCH_FAILED) return fire_failure(context);
  if (found == FIRE_NO_WAY)
    solution->path.count = 0;
  else
    solution->minutes = found;
  return FIRE_OK;
}
