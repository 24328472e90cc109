/* The board: a checked map as one byte, a mark, for each cell. Every search starts from it. */
#ifndef FIRE_BOARD_H
#define FIRE_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum {
  FIRE_MOST_CELLS = 100000000,
  FIRE_NOBODY = -1,
  FIRE_FEW = 16,        /* How many fires, and how many marked exits, a board lists. */
  FIRE_BOARD_SLACK = 64 /* Marks that may be read beyond the top and bottom borders. */
};

/* The bits of a mark. A search clears a bit to claim the cell. */
enum {
  FIRE_FREE = 0x01, /* The race has not claimed it. It is 1 so that it can be added to a count. */
  FIRE_OUT = 0x02,  /* To step here is to escape. */
  FIRE_WAVES = 0xfc /* One for each wave of the dash. */
};

/* The marks of a fresh board. All but a wall and the border have some bit of FIRE_WAVES. */
enum {
  FIRE_MARK_WALL = 0,
  FIRE_MARK_FIRE = 0x04,
  FIRE_MARK_PERSON = 0x08,
  FIRE_MARK_FLOOR = FIRE_WAVES | FIRE_FREE,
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

static inline void fire_census_add(fire_census *census, int32_t cell) {
  if (census->count < FIRE_FEW) census->cells[census->count] = cell;
  census->count++;
}

#endif
