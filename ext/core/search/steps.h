/* The steps that the rules allow on a field. Every general search is made of these. */
#ifndef FIRE_STEPS_H
#define FIRE_STEPS_H

#include "core/search/field.h"

/* Gives the neighbour in each of the mover's `directions`, or the cell itself where the edge or a
 * corner is in the way. No search gains by a step that goes nowhere, or by one that takes
 * FIRE_NEVER, so none needs a branch for those. Between cells that are open to the mover, a step
 * can be taken either way or not at all. */
FIRE_INLINE void fire_find_neighbours(const fire_field *field, const fire_mover *mover,
                                      int directions, int32_t cell, int32_t *neighbours) {
  int32_t on_edge[FIRE_DIRECTIONS];
  const int32_t *offsets = field->offsets;
  if (field->tiles[cell] >= FIRE_ON_EDGE) offsets = fire_offsets_on_edge(field, cell, on_edge);
  FIRE_UNROLL
  for (int direction = 0; direction < directions; direction++)
    neighbours[direction] = cell + offsets[direction];
  const int corner_walls = field->rules->corner_walls;
  if (directions < FIRE_DIRECTIONS || corner_walls == 2) return;
  FIRE_UNROLL
  for (int straight = 0; straight < FIRE_STRAIGHT_DIRECTIONS; straight++) {
    const int closed = !fire_is_open(mover, fire_symbol_at(field, neighbours[straight])) +
                       !fire_is_open(mover, fire_symbol_at(field, neighbours[(straight + 1) % 4]));
    const int diagonal = straight + FIRE_STRAIGHT_DIRECTIONS;
    neighbours[diagonal] = cell + (offsets[diagonal] & -(closed <= corner_walls));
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

/* The person's minutes on a cell before a step in a direction. Leaving the map is straight. */
static inline int64_t fire_minutes_on(const fire_field *field, int32_t cell, int direction) {
  return fire_step_minutes(&field->rules->person, direction, fire_symbol_at(field, cell));
}

/* The last minute at which the person can arrive on a cell, take `minutes` over it before it burns,
 * and be wherever that leads by `deadline`. */
static inline int64_t fire_last_arrival(const fire_field *field, int32_t cell, int64_t minutes,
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
