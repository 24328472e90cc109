/* The nodes of a quest. An inventory is a set of things and a toll. A search has a copy of the
 * graph's nodes for each inventory that it reaches, and node n of inventory i is i << bits | n.
 *
 * Forwards, a node's inventory is what has been picked up and paid before its cell. Backwards, it
 * is what is needed and paid after its cell. So a cell changes the inventory as the search leaves
 * it, and all the steps from a node lead into one copy. They are the steps of a plain walk.
 *
 *     the map          J   k   .   D   E
 *     nothing held     0   1
 *     k held           2   3   2   3   4      Only the reached copies take memory. */
#ifndef FIRE_INVENTORIES_H
#define FIRE_INVENTORIES_H

#include "core/search/bucket_queue.h"
#include "core/search/quest.h"

typedef struct {
  uint64_t things;
  int32_t paid;
  int32_t cheapest; /* With tolls, the entry that notes who has paid least for the same things. */
} fire_inventory;

enum { FIRE_NO_INVENTORY = -1, FIRE_MOST_INVENTORIES_BEFORE = 5 };

typedef struct {
  const fire_graph *graph;
  fire_status status;
  int32_t start; /* The person's cell; or FIRE_NO_CELL, for a search backwards. */
  int bits;
  int32_t count;
  fire_inventory *each;
  int64_t **minutes; /* For each inventory, those of its nodes. */
  int32_t *table;    /* A hash table of the inventories, with twice their capacity. */
  int32_t capacity;
  int32_t in_scratch; /* So many after the first have their minutes in the context's `board`. */
} fire_inventories;

/* Makes the first inventory, with the caller's minutes. Whatever the status, it must be closed. So
 * may one that is all zeros. */
fire_status fire_open_inventories(fire_inventories *all, const fire_graph *graph, int32_t start,
                                  int64_t *minutes);
void fire_close_inventories(fire_inventories *all);

/* A node whose minute is final, as a node of the graph, and the inventory that its steps lead to.
 */
typedef struct {
  int32_t node, inventory;
  int64_t minute;
} fire_visit;

/* Writes a visit for each node of a batch that leads anywhere, and returns how many those are. */
int32_t fire_visit_quest(fire_inventories *all, const fire_batch *batch, fire_visit *visits);

/* Of a search forwards: the inventory that a node leads to, if it has been made, and those whose
 * nodes lead to one. The second returns how many it has written. */
int32_t fire_inventory_after(const fire_inventories *all, int32_t inventory, int32_t node);
int fire_inventories_before(const fire_inventories *all, int32_t inventory, int32_t node,
                            int32_t *before);

static inline bool fire_may_leave_with(const fire_inventories *all, int32_t inventory) {
  return !(all->graph->quest->to_collect & ~all->each[inventory].things);
}

/* Leaves in the caller's minutes each cell's best: its earliest arrival with anything held, or its
 * latest deadline for someone who starts there. */
fire_status fire_merge_inventories(const fire_inventories *all);

#endif
