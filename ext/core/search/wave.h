/* A wave is a search from one cell that leans one way: a step ahead is free, a step aside costs 1
 * and a step back costs 2. A cell's level, the least such cost, is its distance from the start less
 * how far ahead of the start it lies. So a wave finds true distances, as a breadth-first search
 * does, but it reaches a line ahead of it in few levels, and takes a level 64 cells at a time. */
#ifndef FIRE_WAVE_H
#define FIRE_WAVE_H

#include "core/search/strips.h"

/* A cell as an axis sees it. */
typedef struct {
  int32_t along, across;
} fire_place;

typedef struct {
  fire_axis *axis;
  int32_t heading; /* 1 or -1, along the axis. */
  fire_place start;
  int32_t levels;   /* How many are done. */
  int32_t furthest; /* Nothing ahead of here has been reached. */
  int64_t work;     /* Words swept so far, and a little for each level. */
  int32_t first_strip, last_strip;
  uint64_t **reached; /* For each strip from the first to the last, the cells of those levels. */
} fire_wave;

/* False if the arena is too small. */
bool fire_start_wave(fire_wave *wave, fire_axis *axis, int32_t heading, fire_place start);

/* Adds a level. False if the arena is too small. */
bool fire_advance_wave(fire_wave *wave);

int64_t fire_count_reached(const fire_wave *wave);

/* Bit i says whether the wave has reached the place strip * FIRE_STRIP_WIDTH + 2 * i + parity
 * across. */
static inline uint64_t fire_wave_word(const fire_wave *wave, int32_t strip, int parity,
                                      int32_t along) {
  const uint64_t *words = wave->reached[strip];
  return words ? words[fire_plane(wave->axis, parity) + along] : 0;
}

#endif
