/* The plain race: on the board, a cell at a time. Read `race` first; races.h has its proof. The
 * races on bits are the same loop, with a whole row or square of cells moved at once.
 *
 * Why it finds the route too. The person tries the directions in their order, so each minute's
 * frontier is in the dictionary order of the best ways to its cells. The route is therefore the way
 * to the frontier's first exit, and each cell on it was claimed from the one before. */
#include "core/search/fast/board.h"

/* What a side does to the marks that it touches. */
typedef enum {
  CLEAR_MARKS, /* The quickest, for when there is no water and no route is wanted. */
  KEEP_TRAIL,  /* The fire's, for a route. */
  SPARE_WATER, /* The fire's, if there is water. It changes only the marks that it claims. */
  LEAVE_TRAIL  /* The person's, for a route. */
} claim_style;

/* The fire or the person. Its frontier is the cells that it claimed last, a part of the queue. */
typedef struct {
  const int32_t *first, *end;
  int directions;
  claim_style style;
} race_side;

typedef struct {
  fire_board board;
  int32_t *tail; /* Of the queue, which lists every cell that either side has claimed. */
  race_side fire, person;
} race_state;

/* Queues the free neighbours of a cell, and returns the marks of all of them, ORed together. Each
 * is written to the queue and kept only if it was free, since no branch could predict that. */
FIRE_INLINE unsigned claim_neighbours(race_state *state, ptrdiff_t here, claim_style style,
                                      int directions) {
  unsigned touched = 0;
  FIRE_UNROLL
  for (int move = 0; move < directions; move++) {
    const ptrdiff_t cell =
        here + fire_rows_down(move) * state->board.stride + fire_cols_right(move);
    const unsigned mark = state->board.marks[cell];
    const unsigned claims = mark & FIRE_FREE & ~(style == SPARE_WATER ? mark / FIRE_WATER : 0);
    const unsigned with_trail = mark - claims + claims * (unsigned)move * FIRE_ONE_DIRECTION;
    state->board.marks[cell] =
        (uint8_t)(style == CLEAR_MARKS   ? 0
                  : style == KEEP_TRAIL  ? mark & ~(unsigned)(FIRE_FREE | FIRE_OUT)
                  : style == SPARE_WATER ? mark & (claims - 1)
                                         : with_trail);
    *state->tail = (int32_t)cell;
    state->tail += claims;
    touched |= mark;
  }
  return touched;
}

/* Moves a side on by one step, and returns whether it has claimed an exit. */
FIRE_INLINE bool advance(race_state *state, race_side *side) {
  const int32_t *claimed = state->tail;
  unsigned touched = 0;
  for (const int32_t *at = side->first; at != side->end; at++)
    touched |= side->directions == FIRE_DIRECTIONS
                   ? claim_neighbours(state, *at, side->style, FIRE_DIRECTIONS)
                   : claim_neighbours(state, *at, side->style, FIRE_STRAIGHT_DIRECTIONS);
  side->first = claimed;
  side->end = state->tail;
  return touched & FIRE_OUT;
}

/* Each minute the fire moves, if it is its turn, and then the person. Leaving takes one more. */
FIRE_INLINE int32_t race(fire_context *context, race_state *state) {
  int32_t until_fire = state->board.period;
  for (int32_t minute = 1; state->person.first != state->person.end; minute++) {
    const int32_t *claimed = state->tail;
    if (--until_fire == 0) {
      advance(state, &state->fire);
      until_fire = state->board.period;
    }
    if (advance(state, &state->person)) return minute + 1;
    if (fire_must_stop(context, (size_t)(state->tail - claimed))) return FIRE_SEARCH_FAILED;
  }
  return FIRE_NO_WAY;
}

/* Reads the trail backwards from the exit. */
static bool follow_trail(fire_context *context, const fire_window *window, fire_board board,
                         int32_t exit, const fire_path *path) {
  enum { STEPS_PER_REPORT = 4096 };
  const int32_t cols = window->map->grid.cols, stride = (int32_t)board.stride;
  int32_t on_board[FIRE_DIRECTIONS], on_map[FIRE_DIRECTIONS];
  FIRE_UNROLL
  for (int move = 0; move < FIRE_DIRECTIONS; move++) {
    on_board[move] = fire_rows_down(move) * stride + fire_cols_right(move);
    on_map[move] = fire_rows_down(move) * cols + fire_cols_right(move);
  }
  const uint8_t *at = board.marks + exit;
  int32_t cell = (window->top + exit / stride) * cols + window->left + exit % stride;
  int move = FIRE_OFF_THE_MAP;
  for (int64_t minute = path->out - 1; minute > 0; minute--) {
    path->stops[minute] = (fire_stop){cell, move, minute, minute};
    move = *at / FIRE_ONE_DIRECTION % FIRE_DIRECTIONS;
    at -= on_board[move];
    cell -= on_map[move];
    if (minute % STEPS_PER_REPORT == 0 && fire_must_stop(context, STEPS_PER_REPORT)) return false;
  }
  path->stops[0] = (fire_stop){cell, move, 0, 0};
  return true;
}

/* Starts the sides, and races them. `rules` is NULL for the classic rule. */
FIRE_INLINE int32_t run_race(fire_context *context, const fire_window *window,
                             const fire_rules *rules, bool has_water, fire_path *route) {
  fire_board board;
  int32_t *queue = fire_reserve(context, &context->queue,
                                ((size_t)window->rows * (size_t)window->cols + 1) * sizeof *queue);
  if (!queue || !fire_open_board(context, window, &board)) return FIRE_SEARCH_FAILED;
  int32_t *person = fire_list_fires(context, window, &board, queue);
  if (!person) return FIRE_SEARCH_FAILED;
  *person = board.person;
  race_state state = {
      .board = board,
      .tail = person + 1,
      .fire = {queue, person, FIRE_STRAIGHT_DIRECTIONS, route ? KEEP_TRAIL : CLEAR_MARKS},
      .person = {person, person + 1, FIRE_STRAIGHT_DIRECTIONS, route ? LEAVE_TRAIL : CLEAR_MARKS}};
  if (has_water) state.fire.style = SPARE_WATER;
  if (rules) {
    state.fire.directions = rules->fire.directions;
    state.person.directions = rules->person.directions;
  }
  const int32_t minutes = race(context, &state);
  if (!route || minutes <= 0) return minutes;

  const int32_t *exit = state.person.first;
  while (!(board.marks[*exit] & FIRE_OUT)) exit++;
  const bool is_made = fire_reserve_path(context, minutes, route) &&
                       follow_trail(context, window, board, *exit, route);
  return is_made ? minutes : FIRE_SEARCH_FAILED;
}

FIRE_INLINE int32_t run_race_by_rules(fire_context *context, const fire_window *window,
                                      fire_path *route) {
  const fire_rules *rules = window->map->rules;
  if (rules->classic_period) return run_race(context, window, NULL, false, route);
  return rules->has_water ? run_race(context, window, rules, true, route)
                          : run_race(context, window, rules, false, route);
}

/* Each case is compiled apart. In a maze, a minute moves so few cells that every test shows. */
int32_t fire_race_on_board(fire_context *context, const fire_window *window, fire_path *route) {
  return route ? run_race_by_rules(context, window, route)
               : run_race_by_rules(context, window, NULL);
}
