/* Every loop here is over all cells and all minutes, on purpose. */
#include "support/simulation.h"

static int cells_in(const simulation *run) {
  return run->map->rows * run->map->cols;
}

static char tile_of(const simulation *run, int cell) {
  return run->map->text[cell + cell / run->map->cols];
}

/* Up, right, down, left; -1 beyond the edge. */
static int neighbour(const simulation *run, int cell, int direction) {
  const int cols = run->map->cols;
  switch (direction) {
  case 0: return cell >= cols ? cell - cols : -1;
  case 1: return (cell + 1) % cols ? cell + 1 : -1;
  case 2: return cell + cols < cells_in(run) ? cell + cols : -1;
  default: return cell % cols ? cell - 1 : -1;
  }
}

/* The first neighbour whose entry is `value`, or -1. */
static int neighbour_with(const simulation *run, int cell, const int *entries, int value) {
  for (int direction = 0; direction < 4; direction++) {
    const int other = neighbour(run, cell, direction);
    if (other >= 0 && entries[other] == value) return other;
  }
  return -1;
}

bool is_exit_cell(const simulation *run, int cell) {
  if (run->marked_exits) return tile_of(run, cell) == 'E';
  bool on_edge = false;
  for (int direction = 0; direction < 4; direction++)
    on_edge |= neighbour(run, cell, direction) < 0;
  return on_edge && tile_of(run, cell) != '#';
}

static bool is_safe(const simulation *run, int cell, int minute) {
  return tile_of(run, cell) != '#' &&
         (run->fire_time[cell] == NEVER || run->fire_time[cell] > minute);
}

/* 0 on the cells that hold the tile, and NEVER elsewhere. */
static int *starting_minutes(const simulation *run, char tile) {
  int *minutes = allocate((size_t)cells_in(run), sizeof *minutes);
  for (int cell = 0; cell < cells_in(run); cell++)
    minutes[cell] = tile_of(run, cell) == tile ? 0 : NEVER;
  return minutes;
}

static void step_everywhere(simulation *run, int *times, int from, int minute) {
  for (int cell = 0; cell < cells_in(run); cell++)
    if (times[cell] == NEVER && is_safe(run, cell, minute) &&
        neighbour_with(run, cell, times, from) >= 0) {
      times[cell] = minute;
      run->last_change = minute;
    }
}

simulation simulate(const test_map *map, int period, bool marked_exits) {
  simulation run = {.map = map, .marked_exits = marked_exits};
  run.fire_time = starting_minutes(&run, 'F');
  run.person_time = starting_minutes(&run, 'J');
  for (int minute = 1; minute <= run.last_change + period; minute++) {
    if (minute % period == 0) step_everywhere(&run, run.fire_time, minute - period, minute);
    if (minute <= run.last_change + 1) step_everywhere(&run, run.person_time, minute - 1, minute);
  }
  for (int cell = 0; cell < cells_in(&run); cell++) {
    const int out = run.person_time[cell] + 1;
    if (out > 0 && is_exit_cell(&run, cell) && (run.escape == 0 || out < run.escape))
      run.escape = out;
  }
  return run;
}

void end_simulation(simulation *run) {
  free(run->fire_time);
  free(run->person_time);
}

/* Entry minute * cells + cell says whether someone there and then can be on an exit by `end`. */
static int *play_backwards(const simulation *run, int end) {
  const int cells = cells_in(run);
  int *can = allocate((size_t)(end + 2) * (size_t)cells, sizeof *can);
  for (int minute = end; minute >= 0; minute--) {
    int *now = can + (size_t)minute * (size_t)cells;
    for (int cell = 0; cell < cells; cell++)
      now[cell] = is_safe(run, cell, minute) &&
                  (is_exit_cell(run, cell) || neighbour_with(run, cell, now + cells, true) >= 0);
  }
  return can;
}

int *simulate_leave_by(const simulation *run) {
  int *can = play_backwards(run, run->last_change + cells_in(run));
  int *leave_by = starting_minutes(run, '\0');
  for (int minute = 0; minute <= run->last_change; minute++)
    for (int cell = 0; cell < cells_in(run); cell++)
      if (can[minute * cells_in(run) + cell])
        leave_by[cell] = minute == run->last_change ? FOR_EVER : minute;
  free(can);
  return leave_by;
}

int *simulate_steps(const simulation *run) {
  int *can = play_backwards(run, run->escape - 1);
  int *steps = starting_minutes(run, '\0');
  int cell = 0;
  while (run->escape && tile_of(run, cell) != 'J') cell++;
  for (int minute = 0; minute < run->escape; minute++) {
    steps[cell] = minute;
    cell = neighbour_with(run, cell, can + (size_t)(minute + 1) * (size_t)cells_in(run), true);
  }
  free(can);
  return steps;
}
