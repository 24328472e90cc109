/* The board: a checked map as one byte, a mark, for each cell. Every search starts from it. */
#ifndef FIRE_BOARD_H
#define FIRE_BOARD_H

#include "core/grid.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
  FIRE_NOBODY = -1,
  FIRE_FEW = 16,        /* How many fires, and how many marked exits, a board lists. */
  FIRE_BOARD_SLACK = 64 /* Marks that may be read beyond the top and bottom borders. */
};

/* The bits of a mark. The race claims a cell by clearing them. */
enum {
  FIRE_FREE = 0x01, /* Nobody has been here. It is 1 so that it can be added to a count. */
  FIRE_OUT = 0x02,  /* To step here is to escape. */
  FIRE_BURNING = 0x04,
  FIRE_PASSABLE = 0x80 /* Neither wall nor border. */
};

/* The marks of a fresh board. */
enum {
  FIRE_MARK_WALL = 0,
  FIRE_MARK_PERSON = FIRE_PASSABLE,
  FIRE_MARK_FIRE = FIRE_PASSABLE | FIRE_BURNING,
  FIRE_MARK_FLOOR = FIRE_PASSABLE | FIRE_FREE,
  FIRE_MARK_EXIT = FIRE_MARK_FLOOR | FIRE_OUT
};

/* How many cells there are of one kind and, if that is at most FIRE_FEW, which they are. */
typedef struct {
  int32_t count;
  int32_t cells[FIRE_FEW];
} fire_census;

/* A cell is row * stride + col, from 0. A border surrounds the cells, so that no search checks its
 * bounds: FIRE_OUT when the map's edge is the way out, and wall when the exits are marked. */
typedef struct {
  uint8_t *marks;
  int32_t rows, cols, stride;
  int32_t period; /* Minutes the fire takes per cell. */
  bool marked_exits;
  int32_t person; /* A cell, or FIRE_NOBODY. */
  fire_census fires, exits;
} fire_board;

static inline uint8_t fire_border_mark(bool marked_exits) {
  return marked_exits ? FIRE_MARK_WALL : FIRE_OUT;
}

/* The first fire at or after a cell of a fresh board, or FIRE_NOBODY. */
static inline int32_t fire_next_fire(const fire_board *board, int32_t cell) {
  const size_t left = (size_t)(board->rows * board->stride - cell);
  const uint8_t *found = memchr(board->marks + cell, FIRE_MARK_FIRE, left);
  return found ? (int32_t)(found - board->marks) : FIRE_NOBODY;
}

static inline void fire_census_add(fire_census *census, int32_t cell) {
  if (census->count < FIRE_FEW) census->cells[census->count] = cell;
  census->count++;
}

#define FIRE_EACH_BYTE (UINT64_MAX / 0xff)

/* The first in the lowest byte, whatever the machine's byte order. */
static inline uint64_t fire_eight_marks(const uint8_t *first) {
  uint64_t marks = 0;
  memcpy(&marks, first, sizeof marks);
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  marks = __builtin_bswap64(marks);
#endif
  return marks;
}

#endif
