/* A door's tree: the routes to one door or exit that pass no other, for someone who steps onto it
 * at a given minute. Each node in it has the last minute at which one can set off from there. The
 * search backwards grows it from the door, and only as far as the caller needs. */
#ifndef FIRE_TREE_H
#define FIRE_TREE_H

#include "core/search/crowd/flow.h"
#include "core/search/dijkstra.h"

/* Its minutes are in the flow's `tree_times`. */
typedef struct {
  fire_flow *flow;
  int32_t door;
  int64_t minute;
  int64_t first_turn; /* By when the cells in front of the door that it leaves out have ended. */
  int64_t last_turn;  /* Until when one can wait on any of the others. */
  fire_search search;
} fire_door_tree;

/* No other search may run on the flow until the tree is closed. */
void fire_open_tree(fire_door_tree *tree, fire_flow *flow, int32_t door, int64_t minute);
void fire_close_tree(fire_door_tree *tree);

/* Makes the minutes of some more nodes final, which are then the search's visits. False once all
 * the minutes from `first` on are final. */
bool fire_grow_tree(fire_door_tree *tree, int64_t first);

/* The first step from a node whose minute is final. */
fire_step fire_step_in_tree(const fire_door_tree *tree, int32_t node);

#endif
