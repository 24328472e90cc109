/* The board as bits, for waves. Seen along an axis, it is cut lengthwise into strips 128 cells
 * wide. A strip has two planes, for the cells at even and at odd places across it, and a plane has
 * a word for each step along it. Strips are packed when a wave first needs them. */
#ifndef FIRE_STRIPS_H
#define FIRE_STRIPS_H

#include "core/board.h"

#include <stddef.h>

enum { FIRE_STRIP_WIDTH = 128 };

/* Words handed out in order and never given back. */
typedef struct {
  uint64_t *next, *end;
} fire_arena;

typedef struct {
  const fire_board *board;
  fire_arena *arena;
  bool vertical;
  int32_t length, width; /* In cells, along the axis and across it. */
  uint64_t **open;       /* For each strip, its passable cells; NULL until packed. */
} fire_axis;

/* Where a plane starts in a strip's words. A word of zeros lies before and after each plane. */
static inline ptrdiff_t fire_plane(const fire_axis *axis, int parity) {
  return parity ? axis->length + 2 : 1;
}

/* Each takes zeroed memory from the arena, and returns NULL if there is too little left. */
uint64_t **fire_new_strip_table(const fire_axis *axis);
uint64_t *fire_new_strip(const fire_axis *axis);

/* Packs a strip's passable cells if that has not been done. False if the arena is too small. */
bool fire_pack_strip(fire_axis *axis, int32_t strip);

#endif
