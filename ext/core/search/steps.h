/* The steps that the rules allow on a field. Every general search is made of these. */
#ifndef FIRE_STEPS_H
#define FIRE_STEPS_H

#include "core/search/field.h"

/* A bit for each direction that stays on the map. */
static inline unsigned fire_directions_inside(const fire_field *field, int32_t cell) {
  const int32_t row = cell / field->cols, col = cell % field->cols;
  const unsigned straight =
      (unsigned)((row > 0) << FIRE_UP | (col < field->cols - 1) << FIRE_RIGHT |
                 (row < field->rows - 1) << FIRE_DOWN | (col > 0) << FIRE_LEFT);
  return straight | (straight & (straight >> 1 | straight << 3)) << FIRE_STRAIGHT_DIRECTIONS;
}

/* Gives the neighbour in each of the mover's `directions`, or the cell itself where there is no
 * step to take. No search gains by a step that goes nowhere, so none needs a branch for those.
 * Between cells that are open to the mover, a step can be taken either way or not at all. */
FIRE_INLINE void fire_find_neighbours(const fire_field *field, const fire_mover *mover,
                                      int directions, int32_t cell, int32_t *neighbours) {
  const unsigned inside =
      field->tiles[cell] >= FIRE_ON_EDGE ? fire_directions_inside(field, cell) : 0xff;
  int closed[FIRE_STRAIGHT_DIRECTIONS] = {0};
  FIRE_UNROLL
  for (int direction = 0; direction < directions; direction++) {
    const int32_t offset = field->offsets[direction] & -(int32_t)(inside >> direction & 1);
    int open = fire_is_open(mover, fire_symbol_at(field, cell + offset));
    if (direction < FIRE_STRAIGHT_DIRECTIONS)
      closed[direction] = !open;
    else
      open &= closed[direction % 4] + closed[(direction + 1) % 4] <= field->rules->corner_walls;
    neighbours[direction] = cell + (offset & -open);
  }
}

/* Each cell of a frontier lies in another row, far from the last in memory. Asking for a whole
 * batch's entries at once lets the cache misses overlap. */
static inline void fire_prefetch_around(const fire_field *field, const fire_batch *batch,
                                        const int64_t *minutes) {
  enum { CELLS_THAT_FIT_THE_CACHE = 1 << 17 };
  for (int32_t i = 0; field->cells > CELLS_THAT_FIT_THE_CACHE && i < batch->count; i++) {
    const int32_t cell = batch->cells[i];
    const int32_t down = cell >= field->cols && cell < field->cells - field->cols ? field->cols : 0;
    FIRE_PREFETCH(&minutes[cell - down]);
    FIRE_PREFETCH(&minutes[cell + down]);
  }
}

/* The person's minutes on a cell before a step in a direction. Leaving the map counts as straight.
 */
static inline int32_t fire_minutes_on(const fire_field *field, int32_t cell, int direction) {
  return fire_step_minutes(&field->rules->person, direction, fire_symbol_at(field, cell));
}

/* The last minute at which the person can arrive on a cell, take `minutes` over it before it burns,
 * and be wherever that leads by `deadline`. */
static inline int64_t fire_last_arrival(const fire_field *field, int32_t cell, int32_t minutes,
                                        int64_t deadline) {
  const int64_t burns = field->fire_time[cell];
  return (deadline < burns ? deadline : burns) - minutes;
}

/* The same, for leaving the map by an exit. */
static inline int64_t fire_last_arrival_at_exit(const fire_field *field, int32_t exit) {
  return fire_last_arrival(field, exit, fire_minutes_on(field, exit, FIRE_UP), FIRE_NEVER);
}

/* Room for the cells that a batch improves. Each step's cell is written, and kept only if it was
 * improved, since no branch could predict that. */
enum { FIRE_MOST_IMPROVED = FIRE_BATCH_CELLS * FIRE_DIRECTIONS };

#endif
