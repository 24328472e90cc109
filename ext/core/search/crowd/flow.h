/* The evacuation as a network flow, which the files of this folder build and then tidy.
 *
 * The textbook network has a node for each cell at each minute. But people may wait anywhere, and
 * only turns are scarce. So the flow is stored as just the chains of the turns that are taken, and
 * a search needs only one minute for each cell.
 *
 * An augmenting path saves one more person, and may undo some of the flow to do so. Say that B
 * holds a turn at a door. Then A can take over the rest of B's chain in either of two cases:
 *
 * - A steps onto the door at that minute, and so takes over the turn too.
 * - A is on the door already by then, and the turn is given up.
 *
 * In both, B is diverted: B's chain ends at the turn before, and the path goes on from there. */
#ifndef FIRE_FLOW_H
#define FIRE_FLOW_H

#include "core/search/crowd/evacuate.h"
#include "core/search/crowd/heap.h"
#include "core/search/steps.h"

/* It repeats the turn's minute, so that a binary search stays within one array. */
typedef struct {
  int64_t minute;
  int32_t turn;
} fire_taken_turn;

/* The turns that are taken at one door or exit, in order of time. */
typedef struct {
  int32_t count, capacity;
  int32_t finger;                 /* The place that was last looked up. */
  struct fire_stage_cache *cache; /* Or NULL. */
  fire_taken_turn taken[];
} fire_door;

typedef struct {
  fire_door *door; /* NULL until a turn is taken here. */
  int32_t person;  /* Whoever starts here and takes part, or FIRE_NO_TURN. */

  /* A search marks the cells that it visits with its own number, so nothing has to be cleared. */
  int32_t onward; /* How to go on from here. Each kind of search says what this means for it. */
  int64_t mark;
  int state; /* For augment.c. */
} fire_flow_node;

/* The times of the stage from one turn to the next. */
typedef struct {
  int64_t minutes;    /* Of walking. */
  int64_t last_turn;  /* Until when one can wait at its end, in front of the door. */
  int64_t first_turn; /* Before which nobody is at its end, because of the cells that open late. */
} fire_stage_times;

/* When someone who starts a stage at `minute` could step onto the door at its end. */
static inline int64_t fire_end_of_stage(fire_stage_times stage, int64_t minute) {
  return minute + stage.minutes > stage.first_turn ? minute + stage.minutes : stage.first_turn;
}

typedef struct {
  fire_crowd crowd;
  const fire_graph *graph;
  fire_status status; /* Once it is not FIRE_OK, every loop ends early. */
  fire_flow_node *nodes;
  uint8_t *faces_door; /* The set of cells from which a step leads onto a door. */

  /* The bounds: how early someone who is not yet saved can be on each cell. Saving people only
   * makes that later, so stale values are still lower bounds. */
  int64_t *earliest; /* By any augmenting path. */
  int64_t *direct;   /* Without diverting anyone. It only guides the searches. */

  int64_t *latest;     /* For augment.c: the last minute at which a marked cell is of use. */
  int64_t *tree_times; /* The same for tree.c, and FIRE_HOPELESS for a node outside the tree. */

  fire_evacuation *plan;
  fire_turn *turns; /* In the plan's buffer. Taking a turn may move them. */
  int32_t turn_count;
  int32_t spare_turn; /* The first of those that were given up, which are linked by `before`. */
  fire_stage_times
      *stages; /* For each turn that has a next one. NULL until the stages are found. */

  int64_t mark; /* The number of the current search. */
  int64_t work; /* How many cells the searches have visited. */
  fire_heap heap, promising;
  fire_buffer list, changes, tree_nodes; /* Scratch memory for one search. */
} fire_flow;

/* flow.c. Whatever the status, the flow must be closed. That leaves the plan. */
void fire_open_flow(fire_flow *flow, const fire_crowd *crowd, fire_evacuation *plan);
void fire_close_flow(fire_flow *flow);

/* Reports some work, and returns whether all is well. */
static inline bool fire_flow_goes_on(fire_flow *flow, size_t work) {
  flow->work += (int64_t)work;
  if (fire_must_stop(flow->graph->context, 2 * work)) flow->status = FIRE_INTERRUPTED;
  return flow->status == FIRE_OK;
}

static inline void fire_flow_push(fire_flow *flow, fire_heap *heap, int64_t key, int32_t item) {
  if (!fire_push_heap(flow->graph->context, heap, key, item)) flow->status = FIRE_NO_MEMORY;
}

bool fire_grow_flow_buffer(fire_flow *flow, fire_buffer *buffer, int32_t place, size_t size);

/* Makes room for entry number `place` in a buffer, and returns that; or NULL. */
static inline void *fire_flow_entry(fire_flow *flow, fire_buffer *buffer, int32_t place,
                                    size_t size) {
  const bool has_room =
      (size_t)place < buffer->capacity / size || fire_grow_flow_buffer(flow, buffer, place, size);
  return has_room ? (uint8_t *)buffer->data + (size_t)place * size : NULL;
}

static inline int64_t fire_headway_at(const fire_flow *flow, int32_t cell) {
  return fire_number_at(flow->graph, FIRE_HEADWAY, cell);
}

/* Whether someone who is not yet saved starts on a node by a minute. */
static inline bool fire_has_unsaved_person(const fire_flow *flow, int32_t node, int64_t minute) {
  const int32_t person = flow->nodes[node].person;
  return person != FIRE_NO_TURN && flow->turns[person].after == FIRE_NO_TURN &&
         flow->turns[person].minute <= minute;
}

static inline bool fire_links_to_a_door(const fire_graph *graph, int32_t cell) {
  return graph->rules->numbers[FIRE_HEADWAY][fire_tile_at(graph, cell)->link];
}

static inline int64_t fire_flow_end(const fire_flow *flow, int32_t cell) {
  return fire_end_of(flow->graph, flow->crowd.fire_time, cell);
}

/* The last arrival on a node, for someone who must have made a step from it by `deadline`. */
static inline int64_t fire_flow_last_arrival(const fire_flow *flow, int32_t from, fire_step step,
                                             int64_t deadline) {
  const int64_t opens = fire_opening(FIRE_ANY_WALK, flow->graph, step.node);
  step.node = from;
  return fire_last_arrival(FIRE_ANY_WALK, flow->graph, flow->crowd.fire_time, deadline, opens,
                           step);
}

/* The minute must not be negative. */
static inline int64_t fire_round_up(int64_t minute, int64_t unit) {
  return (minute + unit - 1) / unit * unit;
}

/* Where in a door's list the first turn at or after a minute is; or the list's length. */
int32_t fire_place_at_door(fire_door *door, int64_t minute);

/* A door's first free turn at or after a minute, and its last free turn at or before a minute. Each
 * returns the turn's minute. The second returns a negative number if there is none. */
int64_t fire_first_free_turn(const fire_flow *flow, int32_t cell, int64_t minute);
int64_t fire_last_free_turn(const fire_flow *flow, int32_t cell, int64_t minute);

/* Takes a turn, which is in no chain yet; or returns FIRE_NO_TURN when memory runs out. */
int32_t fire_take_turn(fire_flow *flow, int32_t cell, int64_t minute);
void fire_give_up_turn(fire_flow *flow, int32_t turn);
void fire_move_turn_earlier(fire_flow *flow, int32_t turn, int64_t minute);

static inline void fire_join_turns(const fire_flow *flow, int32_t before, int32_t after) {
  flow->turns[before].after = after;
  flow->turns[after].before = before;
}

/* bounds.c: makes the bounds exact again. */
void fire_measure_bounds(fire_flow *flow, bool only_direct);

/* augment.c: tries to save one more person, who steps onto an exit at exactly this minute. All the
 * turns that get someone out sooner must have been tried. */
bool fire_save_one_more(fire_flow *flow, int32_t exit, int64_t minute);

/* stages.c: gives each turn its stage to the turn after. */
void fire_find_stages(fire_flow *flow);

/* loops.c: returns the turn whose stage it has changed, or FIRE_NO_TURN if there was no loop. */
int32_t fire_cut_first_loop(fire_flow *flow, int32_t person);

/* queue_order.c: cuts all loops, and lets people through each door in the order that they came. */
void fire_tidy_plan(fire_flow *flow);

#endif
