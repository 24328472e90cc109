/* Every loop here is over all cells and all minutes, on purpose. */
#include "support/simulation.h"

enum { LONGEST_STEP = 20 }; /* Of any scene. */

static const struct {
  char name;
  int down, right;
} moves_in_order[] = {{'U', -1, 0}, {'R', 0, 1}, {'D', 1, 0},  {'L', 0, -1},
                      {'9', -1, 1}, {'3', 1, 1}, {'1', 1, -1}, {'7', -1, -1}};

static int *new_minutes(int count) {
  int *minutes = allocate((size_t)count, sizeof *minutes);
  for (int i = 0; i < count; i++) minutes[i] = NEVER;
  return minutes;
}

/* Where a move leads the person (WALK) or the fire (BURN), and in how many minutes; or -1. */
static int move_from(const scene *given, int cell, int move, int number, int *minutes) {
  const int cols = given->map.cols, down = moves_in_order[move].down,
            right = moves_in_order[move].right;
  const int row = cell / cols + down, col = cell % cols + right, there = row * cols + col;
  if (row < 0 || row >= given->map.rows || col < 0 || col >= cols ||
      number_in(given, there, number) == NEVER)
    return -1;
  *minutes = number_in(given, number == WALK ? cell : there, number);
  if (!down || !right) return there;
  *minutes = *minutes * given->diagonal_halves / 2;
  const int closed = (number_in(given, cell + right, number) == NEVER) +
                     (number_in(given, there - right, number) == NEVER);
  return closed <= given->corner_walls ? there : -1;
}

bool is_exit_cell(const simulation *run, int cell) {
  const test_map *map = &run->given->map;
  const int row = cell / map->cols, col = cell % map->cols;
  const bool on_edge = row == 0 || row == map->rows - 1 || col == 0 || col == map->cols - 1;
  return (run->given->marked_exits ? symbol_in(run->given, cell) == 'E' : on_edge) &&
         number_in(run->given, cell, WALK) != NEVER;
}

static bool burns_by(const simulation *run, int cell, int minute) {
  return run->fire_time[cell] != NEVER && run->fire_time[cell] <= minute;
}

static void catch_fire(simulation *run, int cell, int minute) {
  if (run->fire_time[cell] != NEVER) return;
  run->fire_time[cell] = run->last_fire = minute;
}

static void play_fire(simulation *run) {
  const scene *given = run->given;
  for (int minute = 0; minute <= run->last_fire + LONGEST_STEP; minute++)
    for (int cell = 0; cell < run->cells; cell++) {
      if (number_in(given, cell, IGNITE) == minute) catch_fire(run, cell, minute);
      for (int move = 0; move < given->moves[BURN] && burns_by(run, cell, minute); move++) {
        int minutes = 0;
        const int there = move_from(given, cell, move, BURN, &minutes);
        if (there >= 0 && run->fire_time[cell] + minutes == minute) catch_fire(run, there, minute);
      }
    }
}

static int *to_go_at(const simulation *run, int cell, int minute) {
  return &run->to_go[(minute < run->last_fire ? minute : run->last_fire) * run->cells + cell];
}

/* Where a move leads someone who arrives on the cell at `*minute` and stays alive; or -1. */
static int walk_alive(const simulation *run, int cell, int move, int *minute) {
  int minutes = 0;
  const int there = move_from(run->given, cell, move, WALK, &minutes);
  *minute += minutes;
  return there < 0 || burns_by(run, cell, *minute - 1) || burns_by(run, there, *minute) ? -1
                                                                                        : there;
}

/* Gives the first move that is so quick, or -1 for leaving the map. */
static int quickest_way_on(const simulation *run, int cell, int minute, int *first_move) {
  const int walk = number_in(run->given, cell, WALK);
  *first_move = -1;
  if (walk == NEVER) return NEVER;
  int best = is_exit_cell(run, cell) && !burns_by(run, cell, minute + walk - 1) ? walk : NEVER;
  for (int move = 0; move < run->given->moves[WALK]; move++) {
    int arrival = minute;
    const int there = walk_alive(run, cell, move, &arrival);
    if (there < 0 || *to_go_at(run, there, arrival) == NEVER) continue;
    const int to_go = arrival - minute + *to_go_at(run, there, arrival);
    if (best != NEVER && to_go >= best) continue;
    best = to_go;
    *first_move = move;
  }
  return best;
}

/* The last minute stands for all later ones, and so is played until it stops changing. */
static void play_backwards(const simulation *run) {
  for (int minute = run->last_fire; minute >= 0;) {
    bool changed = false;
    for (int cell = 0; cell < run->cells; cell++) {
      int move = 0;
      const int to_go = quickest_way_on(run, cell, minute, &move);
      changed |= to_go != *to_go_at(run, cell, minute);
      *to_go_at(run, cell, minute) = to_go;
    }
    minute -= minute < run->last_fire || !changed;
  }
}

simulation simulate(const scene *given) {
  simulation run = {.given = given, .cells = given->map.rows * given->map.cols};
  run.fire_time = new_minutes(run.cells);
  play_fire(&run);
  run.to_go = new_minutes((run.last_fire + 1) * run.cells);
  play_backwards(&run);
  return run;
}

void end_simulation(simulation *run) {
  free(run->fire_time);
  free(run->to_go);
}

int simulated_leave_by(const simulation *run, int cell) {
  int minute = run->last_fire;
  while (minute >= 0 && *to_go_at(run, cell, minute) == NEVER) minute--;
  return minute == run->last_fire ? FOR_EVER : minute;
}

int *simulate_person_time(const simulation *run, int start) {
  int *times = new_minutes(run->cells);
  if (!burns_by(run, start, 0)) times[start] = 0;
  for (int minute = 0, last = 0; minute <= last; minute++)
    for (int cell = 0; cell < run->cells; cell++)
      for (int move = 0; times[cell] == minute && move < run->given->moves[WALK]; move++) {
        int arrival = minute;
        const int there = walk_alive(run, cell, move, &arrival);
        if (there < 0 || (times[there] != NEVER && times[there] <= arrival)) continue;
        times[there] = arrival;
        if (arrival > last) last = arrival;
      }
  return times;
}

int simulate_route(const simulation *run, int start, char *moves, int *steps) {
  for (int cell = start, minute = 0;;) {
    int move = 0;
    steps[cell] = minute;
    quickest_way_on(run, cell, minute, &move);
    *moves++ = (char)(move < 0 ? '\0' : moves_in_order[move].name);
    if (move < 0) return cell;
    cell = walk_alive(run, cell, move, &minute);
  }
}
