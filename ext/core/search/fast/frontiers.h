/* The race's two queues. They grow towards each other in one buffer, so that together they never
 * need more than one entry for each cell; and as they slide back when they meet, they seldom need
 * more than their frontiers. */
#ifndef FIRE_FRONTIERS_H
#define FIRE_FRONTIERS_H

#include "core/context.h"

/* The cells from `head` up to, but not including, `tail`. */
typedef struct {
  int32_t *head, *tail;
} fire_frontier;

enum { FIRE_UPWARDS = 1, FIRE_DOWNWARDS = -1 };

typedef struct {
  fire_frontier fire;   /* Grows upwards. */
  fire_frontier person; /* Grows downwards. */
} fire_frontiers;

static inline ptrdiff_t fire_frontier_cells(fire_frontiers frontiers) {
  return (frontiers.fire.tail - frontiers.fire.head) +
         (frontiers.person.head - frontiers.person.tail);
}

static inline ptrdiff_t fire_frontier_room(fire_frontiers frontiers) {
  return frontiers.person.tail - frontiers.fire.tail;
}

/* Both return frontiers in the context's queue, with room for `room` more cells or for every one of
 * the map's `cells` that is not yet queued. When memory runs out or the race is interrupted, their
 * pointers are NULL. */
fire_frontiers fire_open_frontiers(fire_context *context, ptrdiff_t room, ptrdiff_t cells);
fire_frontiers fire_make_room(fire_context *context, fire_frontiers frontiers, ptrdiff_t room,
                              ptrdiff_t cells);

#endif
