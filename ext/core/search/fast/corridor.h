/* The race's shortcut for straight corridors, where each minute has to wait for the last. */
#ifndef FIRE_CORRIDOR_H
#define FIRE_CORRIDOR_H

#include "core/search/fast/board.h"
#include "core/search/fast/frontiers.h"

enum { FIRE_FIRST_LOOK = 8 };

typedef struct {
  int32_t minute;
  int32_t until_fire; /* Minutes until the fire next moves, from 1. */
  int32_t next_look;  /* The minute at which to look for corridors. */
} fire_clock;

/* If the frontiers are a few cells, the runners, and each has only a straight corridor ahead, moves
 * them all along by many minutes, leaving a trail. Returns the clock after that. */
fire_clock fire_run_corridors(const fire_board *board, fire_frontiers sides, fire_clock clock);

#endif
