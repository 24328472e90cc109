/* Every loop here is over all cells and all minutes, on purpose. */
#include "support/simulation.h"

#include <string.h>

static const struct {
  char letter;
  int down, right, up;
} moves_in_order[] = {{'U', -1, 0, 0}, {'R', 0, 1, 0}, {'D', 1, 0, 0},  {'L', 0, -1, 0},
                      {'9', -1, 1, 0}, {'3', 1, 1, 0}, {'1', 1, -1, 0}, {'7', -1, -1, 0},
                      {'+', 0, 0, 1},  {'-', 0, 0, -1}};

enum { AMOUNTS = MOST_BUDGET + 1, NO_STATE = -1, UNREACHED = INT32_MAX };

static int *new_minutes(int count) {
  int *minutes = allocate((size_t)count, sizeof *minutes);
  for (int i = 0; i < count; i++) minutes[i] = NEVER;
  return minutes;
}

bool is_exit_cell(const simulation *run, int cell) {
  const scene *given = run->given;
  const int cols = given->map.cols, row = cell / cols, col = cell % cols;
  const int last_row = given->map.rows / given->floors - 1;
  const bool on_edge =
      row <= last_row && (row == 0 || row == last_row || col == 0 || col == cols - 1);
  return (given->marked_exits ? symbol_in(given, cell) == 'E' : on_edge) &&
         number_in(given, cell, WALK) != NEVER;
}

/* Where a move leads the person (WALK) or the fire (BURN), and in how many minutes; or NO_CELL. */
static int move_from(const scene *given, int cell, int move, int mover, int *minutes) {
  const int down = moves_in_order[move].down, right = moves_in_order[move].right,
            up = moves_in_order[move].up;
  const int cols = given->map.cols, rows = given->map.rows / given->floors;
  const int floor = cell / cols / rows + up, row = cell / cols % rows + down,
            col = cell % cols + right, there = (floor * rows + row) * cols + col;
  if (floor < 0 || floor >= given->floors || row < 0 || row >= rows || col < 0 || col >= cols ||
      number_in(given, there, mover) == NEVER)
    return NO_CELL;
  *minutes = number_in(given, mover == WALK ? cell : there, mover);
  if (up)
    return tile_in(given, cell)->is_stairs && tile_in(given, there)->is_stairs ? there : NO_CELL;
  if (!down || !right) return there;
  *minutes = *minutes * given->diagonal_halves / 2;
  const int closed = (number_in(given, cell + right, mover) == NEVER) +
                     (number_in(given, there - right, mover) == NEVER);
  return given->moves[mover] == 8 && closed <= given->corner_walls ? there : NO_CELL;
}

static scene_moves list_moves(const simulation *run, int cell, int mover) {
  const scene *given = run->given;
  const scene_tile *tile = tile_in(given, cell);
  const int walk = number_in(given, cell, WALK);
  const int link_ends = mover == WALK && tile->link ? run->cells : 0;
  scene_moves moves = {
      allocate(1 + (size_t)COUNT_OF(moves_in_order) + (size_t)link_ends, sizeof *moves.at), 0};
  if (mover == WALK ? walk == NEVER : !given->moves[BURN]) return moves;
  if (mover == WALK && is_exit_cell(run, cell))
    moves.at[moves.count++] = (scene_move){NO_CELL, walk, 0};
  for (int i = 0; i < COUNT_OF(moves_in_order); i++) {
    scene_move move = {.letter = moves_in_order[i].letter};
    if (mover == WALK && tile->leave && !strchr(tile->leave, move.letter)) continue;
    move.to = move_from(given, cell, i, mover, &move.minutes);
    if (move.to != NO_CELL) moves.at[moves.count++] = move;
  }
  for (int there = 0; there < link_ends; there++)
    if (there != cell && symbol_in(given, there) == tile->link &&
        number_in(given, there, WALK) != NEVER)
      moves.at[moves.count++] = (scene_move){there, walk, 0};
  return moves;
}

static void catch_fire(simulation *run, int cell, int minute, int source) {
  if (run->fire_time[cell] == minute && source < run->source[cell]) run->source[cell] = source;
  if (run->fire_time[cell] != NEVER) return;
  run->fire_time[cell] = run->last = minute;
  run->source[cell] = source;
}

static void play_fire(simulation *run) {
  for (int minute = 0; minute <= run->last + LONGEST_STEP; minute++)
    for (int cell = 0; cell < run->cells; cell++) {
      if (number_in(run->given, cell, IGNITE) == minute) catch_fire(run, cell, minute, cell);
      const scene_moves moves = run->moves[BURN][cell];
      for (int i = 0; i < moves.count && run->fire_time[cell] != NEVER; i++)
        if (run->fire_time[cell] + moves.at[i].minutes == minute)
          catch_fire(run, moves.at[i].to, minute, run->source[cell]);
    }
}

static void close_doors(simulation *run) {
  for (int cell = 0; cell < run->cells; cell++) {
    const int close = number_in(run->given, cell, CLOSE), burns = run->fire_time[cell];
    run->end[cell] = burns == NEVER || (close != NEVER && close < burns) ? close : burns;
    if (run->end[cell] > run->last) run->last = run->end[cell];
    if (number_in(run->given, cell, OPEN) > run->last)
      run->last = number_in(run->given, cell, OPEN);
  }
}

static void find_things(simulation *run) {
  int bit_of_key[128] = {0};
  run->sets = 1;
  for (int cell = 0; cell < run->cells; cell++) {
    const scene_tile *tile = tile_in(run->given, cell);
    run->gives[cell] = run->needs[cell] = 0;
    if (tile->is_collected) {
      run->to_collect |= run->gives[cell] = run->sets;
      run->sets *= 2;
    }
    for (const char *key = tile->needs; key && *key; key++) {
      if (!bit_of_key[(int)*key]) {
        bit_of_key[(int)*key] = run->sets;
        run->sets *= 2;
      }
      run->needs[cell] |= bit_of_key[(int)*key];
    }
  }
  for (int cell = 0; cell < run->cells; cell++)
    run->gives[cell] |= bit_of_key[(int)symbol_in(run->given, cell)];
  run->states = (run->given->budget + 1) * run->sets * run->cells;
}

static int first_state(const simulation *run, int start) {
  return run->gives[start] * run->cells + start;
}

/* For a move that leaves the map, it is the state itself. NO_STATE if the move is not allowed. */
static int state_after(const simulation *run, int state, scene_move move) {
  const int things = state / run->cells % run->sets;
  if (move.to == NO_CELL) return run->to_collect & ~things ? NO_STATE : state;
  const int paid = state / run->cells / run->sets + number_in(run->given, move.to, TOLL);
  if (run->needs[move.to] & ~things || paid > run->given->budget) return NO_STATE;
  return (paid * run->sets + (things | run->gives[move.to])) * run->cells + move.to;
}

static bool is_safe_at(const simulation *run, int cell, int minute) {
  return cell == NO_CELL || run->end[cell] == NEVER || minute < run->end[cell];
}

static int end_of_move(const simulation *run, int minute, scene_move move) {
  const int open = move.to == NO_CELL ? 0 : number_in(run->given, move.to, OPEN);
  return open && minute + move.minutes < open ? open : minute + move.minutes;
}

bool survives(const simulation *run, int cell, int minute, scene_move move) {
  const int arrival = end_of_move(run, minute, move);
  return is_safe_at(run, cell, arrival - 1) && is_safe_at(run, move.to, arrival);
}

/* Where a move leads, if it is allowed and safe. */
static int make_move(const simulation *run, int state, int minute, scene_move move) {
  return survives(run, state % run->cells, minute, move) ? state_after(run, state, move) : NO_STATE;
}

static int *to_go_at(const simulation *run, int state, int minute) {
  return &run->to_go[(minute < run->last ? run->last - minute : 0) * run->states + state];
}

static int to_go_by(const simulation *run, int state, int minute, scene_move move) {
  const int next = make_move(run, state, minute, move), arrival = end_of_move(run, minute, move);
  if (next == NO_STATE) return NEVER;
  const int rest =
      move.to == NO_CELL ? state / run->cells / run->sets : *to_go_at(run, next, arrival);
  return rest == NEVER ? NEVER : (arrival - minute) * AMOUNTS + rest;
}

/* What playing a minute has done. */
enum { CHANGED_NOTHING, CHANGED_MINUTES, SAVED_SOMEONE };

static int play_minute(const simulation *run, int minute) {
  int change = CHANGED_NOTHING;
  for (int state = 0; state < run->states; state++) {
    const scene_moves moves = run->moves[WALK][state % run->cells];
    int best = NEVER, *known = to_go_at(run, state, minute);
    for (int i = 0; i < moves.count; i++) {
      const int to_go = to_go_by(run, state, minute, moves.at[i]);
      if (to_go != NEVER && (best == NEVER || to_go < best)) best = to_go;
    }
    if (best != *known && change != SAVED_SOMEONE)
      change = *known == NEVER ? SAVED_SOMEONE : CHANGED_MINUTES;
    *known = best;
  }
  return change;
}

/* The last minute stands for all later ones, and so is played until it stops changing. Before
 * minute 0 nothing ends, so once nobody has gained a way out for a step's length, nobody will. */
static void play_backwards(simulation *run) {
  run->to_go = new_minutes(run->states);
  while (play_minute(run, run->last) != CHANGED_NOTHING) continue;
  run->first = run->last;
  for (int last_gain = 0; run->first > last_gain - LONGEST_STEP;) {
    const int minute = --run->first;
    const size_t size = (size_t)run->states * sizeof *run->to_go;
    run->to_go = realloc(run->to_go, (size_t)(run->last - minute + 1) * size);
    CHECK(run->to_go, "no memory");
    memcpy(to_go_at(run, 0, minute), to_go_at(run, 0, minute + 1), size);
    if (play_minute(run, minute) == SAVED_SOMEONE && minute < 0) last_gain = minute;
  }
}

simulation simulate(const scene *given) {
  const int cells = given->map.rows * given->map.cols;
  simulation run = {given,
                    cells,
                    .fire_time = new_minutes(cells),
                    .source = new_minutes(cells),
                    .end = new_minutes(cells),
                    .gives = new_minutes(cells),
                    .needs = new_minutes(cells)};
  for (int mover = WALK; mover <= BURN; mover++) {
    run.moves[mover] = allocate((size_t)cells, sizeof(scene_moves));
    for (int cell = 0; cell < cells; cell++) run.moves[mover][cell] = list_moves(&run, cell, mover);
  }
  play_fire(&run);
  close_doors(&run);
  find_things(&run);
  play_backwards(&run);
  return run;
}

void end_simulation(simulation *run) {
  for (int mover = WALK; mover <= BURN; mover++) {
    for (int cell = 0; cell < run->cells; cell++) free(run->moves[mover][cell].at);
    free(run->moves[mover]);
  }
  int *const arrays[] = {run->fire_time, run->source, run->end, run->gives, run->needs, run->to_go};
  for (int i = 0; i < COUNT_OF(arrays); i++) free(arrays[i]);
}

int simulated_margin(const simulation *run, int cell) {
  int minute = run->last;
  while (minute >= run->first && *to_go_at(run, first_state(run, cell), minute) == NEVER) minute--;
  return minute == run->last ? FOR_EVER : minute < run->first ? HOPELESS : minute;
}

/* The earliest minute of each state, or UNREACHED. */
static int *play_forwards(const simulation *run, int start, int first) {
  int *times = new_minutes(run->states);
  for (int state = 0; state < run->states; state++) times[state] = UNREACHED;
  if (is_safe_at(run, start, first)) times[first_state(run, start)] = first;
  for (int minute = first, last = first; minute <= last; minute++)
    for (int state = 0; state < run->states; state++)
      for (int i = 0; times[state] == minute && i < run->moves[WALK][state % run->cells].count;
           i++) {
        const scene_move move = run->moves[WALK][state % run->cells].at[i];
        const int next = make_move(run, state, minute, move),
                  arrival = end_of_move(run, minute, move);
        if (next == NO_STATE || times[next] <= arrival) continue;
        times[next] = arrival;
        if (arrival > last) last = arrival;
      }
  return times;
}

int *simulate_person_time(const simulation *run, int start) {
  int *times = new_minutes(run->cells);
  int *of_states = play_forwards(run, start, number_in(run->given, start, DELAY));
  for (int state = 0; state < run->states; state++) {
    int *time = &times[state % run->cells];
    if (of_states[state] != UNREACHED && (*time == NEVER || of_states[state] < *time))
      *time = of_states[state];
  }
  free(of_states);
  return times;
}

/* The first move that is as good as any. If `times` is not NULL, it must also arrive at the minute
 * that is given there. False if there is none. */
static bool find_best_move(const simulation *run, const int *times, int state, int minute,
                           scene_move *move) {
  const scene_moves moves = run->moves[WALK][state % run->cells];
  for (int i = 0; i < moves.count; i++) {
    *move = moves.at[i];
    if (to_go_by(run, state, minute, *move) == *to_go_at(run, state, minute) &&
        (!times || move->to == NO_CELL ||
         times[state_after(run, state, *move)] == end_of_move(run, minute, *move)))
      return true;
  }
  return false;
}

/* Where cells open, an equally quick route may be late on the way, and is then not the route. This
 * gives each state's earliest minute, but only if a route can go on from there and never be late.
 */
static int *times_of_prompt_routes(const simulation *run, int start, int first, int out) {
  bool opens = false;
  for (int cell = 0; cell < run->cells; cell++) opens |= number_in(run->given, cell, OPEN) > 0;
  int *times = opens ? play_forwards(run, start, first) : NULL;
  for (int minute = out; times && minute >= first; minute--)
    for (int state = 0; state < run->states; state++) {
      scene_move move;
      if (times[state] == minute && (*to_go_at(run, state, minute) == NEVER ||
                                     !find_best_move(run, times, state, minute, &move)))
        times[state] = UNREACHED;
    }
  return times;
}

simulated_route simulate_route(const simulation *run, int start, int minute, int scale) {
  enum { LONGEST_MOVE = sizeof "[999999](999,999)" };
  simulated_route route = {.out = NEVER, .exit = NO_CELL, .tight = NO_CELL};
  int state = first_state(run, start);
  if (minute == FOR_EVER) minute = run->last;
  if (minute == HOPELESS || *to_go_at(run, state, minute) == NEVER) return route;
  route.out = minute + *to_go_at(run, state, minute) / AMOUNTS;
  char *text = route.letters = allocate((size_t)(route.out - minute), LONGEST_MOVE);
  route.stops = allocate((size_t)(route.out - minute), sizeof *route.stops);
  int *times = times_of_prompt_routes(run, start, minute, route.out);
  const int cols = run->given->map.cols;
  for (scene_move move = {.to = start}; move.to != NO_CELL; state = state_after(run, state, move)) {
    const int cell = route.exit = move.to;
    CHECK(find_best_move(run, times, state, minute, &move), "the simulation is stuck");
    const int departure = end_of_move(run, minute, move),
              waited = departure - minute - move.minutes;
    route.stops[route.count++] = (simulated_stop){cell, minute, departure, waited};
    minute = departure;
    if (route.tight == NO_CELL && run->end[cell] != NEVER && minute == run->end[cell])
      route.tight = cell;
    if (waited) text += sprintf(text, "[%d]", waited * scale);
    if (move.letter)
      *text++ = move.letter;
    else if (move.to != NO_CELL)
      text += sprintf(text, "(%d,%d)", move.to / cols + 1, move.to % cols + 1);
  }
  free(times);
  return route;
}

void free_route(simulated_route route) {
  free(route.letters);
  free(route.stops);
}

int arrival_on_route(const simulated_route *route, int cell) {
  for (int i = 0; i < route->count; i++)
    if (route->stops[i].cell == cell) return route->stops[i].arrival;
  return NEVER;
}
