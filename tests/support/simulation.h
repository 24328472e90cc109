/* The rule played out minute by minute over the whole map. It shares nothing with the extension,
 * and is what the searches are held against. */
#ifndef SIMULATION_H
#define SIMULATION_H

#include "support/scenes.h"

enum { FOR_EVER = -2 };

/* The arrays hold minutes, or NEVER, for each cell. */
typedef struct {
  const scene *given;
  int cells;
  int *fire_time;
  int last_fire; /* After this minute nothing changes. */
  int *to_go;    /* Entry minute * cells + cell, up to `last_fire`, for one who arrives then. */
} simulation;

simulation simulate(const scene *given);
void end_simulation(simulation *run);

bool is_exit_cell(const simulation *run, int cell);

/* FOR_EVER where there is no deadline. */
int simulated_leave_by(const simulation *run, int cell);

/* An array for the caller to free. */
int *simulate_person_time(const simulation *run, int start);

/* For a start with a way out: writes the moves, with a NUL, and returns the exit. Sets the route's
 * cells in `steps` to the minutes of arrival. */
int simulate_route(const simulation *run, int start, char *moves, int *steps);

#endif
