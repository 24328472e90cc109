/* A door's tree: the ways to one door or exit that pass no other, for someone who steps onto it at
 * a given minute. Each cell in it has the last minute at which one can set off from there.
 * Dijkstra's algorithm grows it backwards from the door, and only as far as the caller needs. */
#ifndef FIRE_TREE_H
#define FIRE_TREE_H

#include "core/search/crowd/flow.h"

/* Its minutes are in the flow's `tree_times`. */
typedef struct {
  fire_flow *flow;
  int32_t door;
  int64_t minute;
  int64_t last_wait; /* Until when one can wait in front of the door, on any of the ways. */
  int32_t touched;   /* How many cells are on the flow's stack, to be reset at the end. */
  fire_bucket_queue queue;
  int32_t hubs[FIRE_SYMBOLS]; /* The best cell with each symbol, if there are links. */
} fire_door_tree;

/* No other search may run on the flow until the tree is closed. */
void fire_open_tree(fire_door_tree *tree, fire_flow *flow, int32_t door, int64_t minute);
void fire_close_tree(fire_door_tree *tree);

/* Makes the minutes of some more cells final, and returns those cells. A cell may be returned more
 * than once. The result is NULL once all the minutes from `first` on are final. */
const fire_batch *fire_grow_tree(fire_door_tree *tree, int64_t first);

/* The first step from a cell whose minute is final. */
fire_step fire_step_in_tree(const fire_door_tree *tree, int32_t cell);

#endif
