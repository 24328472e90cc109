/* A wave is a search from one cell that leans one way: a step ahead is free, a step aside costs 1
 * and a step back costs 2. A cell's level, the least such cost, is its distance from the start less
 * how far ahead of the start it lies. So a wave finds true distances, as a breadth-first search
 * does, but reaches a line ahead of it having covered a narrow strip instead of a whole diamond. */
#ifndef FIRE_WAVE_H
#define FIRE_WAVE_H

#include "core/board.h"

#include <stddef.h>

typedef struct {
  uint8_t *marks;
  uint8_t bit; /* Set in the marks of the cells that the wave has yet to reach. */
  ptrdiff_t ahead, aside;
  ptrdiff_t probe; /* Added to a cell, the place whose FIRE_OUT says that the cell is an exit. */

  /* In the queue, the level before the last runs from `older` to `last`, and the last to `end`. */
  int32_t *queue, *queue_end;
  int32_t *older, *last, *end;
  int32_t levels; /* How many are done. */
  bool at_exit;   /* The last level holds an exit. */
} fire_wave;

/* The caller has set everything down to the queue's bounds. */
void fire_start_wave(fire_wave *wave, int32_t start);

/* Claims the next level. False if the queue is too small for it; the wave is then unusable. */
bool fire_advance_wave(fire_wave *wave);

static inline bool fire_wave_is_spent(const fire_wave *wave) {
  return wave->levels > 0 && wave->older == wave->end;
}

#endif
