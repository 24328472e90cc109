/* The rule played out minute by minute over the whole map. It shares nothing with the extension,
 * and is what the searches are held against. */
#ifndef SIMULATION_H
#define SIMULATION_H

#include "support/maps.h"

enum { NEVER = -1, FOR_EVER = -2 };

/* The arrays hold a minute, or NEVER, for each row * cols + col. */
typedef struct {
  const test_map *map;
  bool marked_exits;
  int *fire_time, *person_time;
  int last_change; /* After this minute nothing catches fire and nobody gets any further. */
  int escape;      /* 0 for no way out. */
} simulation;

simulation simulate(const test_map *map, int period, bool marked_exits);
void end_simulation(simulation *run);

bool is_exit_cell(const simulation *run, int cell);

/* Arrays like the above, for the caller to free. They take far longer than `simulate`. */
int *simulate_leave_by(const simulation *run); /* FOR_EVER where there is no deadline. */
int *simulate_steps(const simulation *run);

#endif
