/* A grid: a map's cells, a symbol each, row by row. */
#ifndef FIRE_GRID_H
#define FIRE_GRID_H

#include <stdint.h>

enum { FIRE_MOST_CELLS = 100000000 };

/* Rows of `cols` bytes that start `stride` apart. Between them is LF, or CRLF if `stride` is
 * cols + 2; the last has no line end. There are from 1 to FIRE_MOST_CELLS cells. */
typedef struct {
  const uint8_t *text;
  int32_t rows, cols, stride;
} fire_grid;

static inline int32_t fire_grid_size(const fire_grid *grid) {
  return (grid->rows - 1) * grid->stride + grid->cols;
}

/* How many people a caller can take. */
typedef enum { FIRE_ONE_PERSON, FIRE_AT_MOST_ONE_PERSON, FIRE_ANY_PEOPLE } fire_people;

#endif
