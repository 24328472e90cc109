/* The steps between a graph's nodes. No search knows what follows or precedes a node but through
 * these functions.
 *
 * Near steps go to a cell's four or eight neighbours, and there are always that many. One that
 * cannot be taken leads to the cell itself or takes FIRE_BARRED. No search gains by either, so none
 * needs a branch for them.
 *
 * Far steps go by stairs and links. Few nodes have any, and a plain grid has none. */
#ifndef FIRE_STEPS_H
#define FIRE_STEPS_H

#include "core/search/graph.h"

typedef struct {
  int32_t node; /* At its other end. */
  int move;
  int64_t minutes;
} fire_step;

/* The steps that leave a node, or those that arrive on it. */
typedef enum { FIRE_FROM_NODE, FIRE_TO_NODE } fire_heading;

/* What a search's inner loop must allow for. That loop is compiled for each shape, so a plain grid
 * pays nothing for the rest. */
typedef struct {
  fire_key mover; /* FIRE_WALK for the person, and FIRE_BURN for the fire. */
  int directions;
  fire_detail detail;
} fire_shape;

/* For code that is not worth compiling for each shape, and finds no near steps itself. */
#define FIRE_ANY_WALK ((fire_shape){FIRE_WALK, 0, FIRE_ANY_CELLS})

static inline const fire_mover *fire_mover_of(const fire_graph *graph, fire_key mover) {
  return mover == FIRE_WALK ? &graph->rules->person : &graph->rules->fire;
}

#define FIRE_CALL_IN_DETAIL(graph, mover, detail, function, ...)                                   \
  (fire_mover_of(graph, mover)->directions == FIRE_DIRECTIONS                                      \
       ? function((fire_shape){mover, FIRE_DIRECTIONS, detail}, __VA_ARGS__)                       \
       : function((fire_shape){mover, FIRE_STRAIGHT_DIRECTIONS, detail}, __VA_ARGS__))

/* Calls function(shape, ...) with a constant shape. The fire never needs FIRE_ANY_CELLS. */
#define FIRE_CALL_WITH_SHAPE(graph, mover, function, ...)                                          \
  (fire_mover_of(graph, mover)->detail == FIRE_PLAIN_TILES                                         \
       ? FIRE_CALL_IN_DETAIL(graph, mover, FIRE_PLAIN_TILES, function, __VA_ARGS__)                \
   : fire_mover_of(graph, mover)->detail == FIRE_PACED_CELLS || (mover) == FIRE_BURN               \
       ? FIRE_CALL_IN_DETAIL(graph, mover, FIRE_PACED_CELLS, function, __VA_ARGS__)                \
       : FIRE_CALL_IN_DETAIL(graph, mover, FIRE_ANY_CELLS, function, __VA_ARGS__))

/* A cell's walk or burn, for a straight move or a diagonal one. */
FIRE_INLINE int64_t fire_pace(fire_shape shape, const fire_graph *graph, int32_t cell, int move) {
  const fire_mover *mover = fire_mover_of(graph, shape.mover);
  const int32_t *paces = graph->paces[shape.mover];
  if (shape.detail == FIRE_PLAIN_TILES || (shape.detail == FIRE_ANY_CELLS && !paces))
    return mover->minutes[fire_is_diagonal(move)][fire_symbol_at(graph, cell)];
  const int64_t minutes = paces[cell] & (FIRE_BARRED | INT32_MAX);
  if (!fire_is_diagonal(move)) return minutes;
  return (int64_t)((uint32_t)minutes * (uint32_t)mover->diagonal_thousandths / FIRE_THOUSAND) |
         (minutes & FIRE_BARRED);
}

/* The person's minutes on a node before a move that is allowed. */
static inline int64_t fire_minutes_on(const fire_graph *graph, int32_t node, int move) {
  return node < graph->cells ? fire_pace(FIRE_ANY_WALK, graph, node, move) : 0;
}

/* The step between a cell and the one that `move` leads to from there. The person takes the walk
 * of the cell that is left, and the fire the burn of the cell that is entered. */
FIRE_INLINE fire_step fire_step_beside(fire_shape shape, const fire_graph *graph, int32_t cell,
                                       fire_heading heading, int move, int32_t other) {
  const bool leaves = heading == FIRE_FROM_NODE;
  const int32_t from = leaves ? cell : other, to = leaves ? other : cell;
  if (!leaves) move = fire_opposite_move(move);
  fire_step step = {other, move,
                    fire_pace(shape, graph, shape.mover == FIRE_WALK ? from : to, move)};
  if (shape.mover == FIRE_WALK && leaves)
    step.minutes |= fire_pace(shape, graph, to, FIRE_UP) & FIRE_BARRED;
  if (shape.mover == FIRE_WALK && shape.detail == FIRE_ANY_CELLS)
    step.minutes |= (fire_tile_at(graph, from)->barred_moves >> move & 1) * FIRE_BARRED;
  return step;
}

/* Writes a step for each direction. The person's steps to a cell assume that it is walkable. */
FIRE_INLINE void fire_near_steps(fire_shape shape, const fire_graph *graph, int32_t cell,
                                 fire_heading heading, fire_step *steps) {
  int32_t on_edge[FIRE_DIRECTIONS];
  const int32_t *offsets = graph->offsets;
  if (graph->tiles[cell] >= FIRE_ON_EDGE) offsets = fire_offsets_on_edge(graph, cell, on_edge);
  FIRE_UNROLL
  for (int move = 0; move < shape.directions; move++)
    steps[move] = fire_step_beside(shape, graph, cell, heading, move, cell + offsets[move]);
  if (shape.directions < FIRE_DIRECTIONS || graph->rules->corner_walls == 2) return;
  /* Each closed cell beside a diagonal adds FIRE_BARRED to the sum, so half of it has that bit if
   * there are too many. This is far quicker than counting them. */
  const int64_t head_start = (1 - graph->rules->corner_walls) * FIRE_BARRED;
  FIRE_UNROLL
  for (int straight = 0; straight < FIRE_STRAIGHT_DIRECTIONS; straight++) {
    const int64_t sum = head_start + fire_pace(shape, graph, steps[straight].node, FIRE_UP) +
                        fire_pace(shape, graph, steps[(straight + 1) % 4].node, FIRE_UP);
    steps[straight + FIRE_STRAIGHT_DIRECTIONS].minutes |= sum >> 1 & FIRE_BARRED;
  }
}

static inline bool fire_has_far_steps(const fire_graph *graph, int32_t node) {
  return fire_tile_at(graph, node)->has_far_steps;
}

/* The steps that can be taken, for fire_next_step. From a node they come in the order that routes
 * prefer. */
typedef struct {
  const fire_graph *graph;
  int32_t node;
  fire_heading heading;
  int count, taken;
  fire_step listed[FIRE_BY_LINK];
  fire_node_list linked; /* They come after those that are listed. */
} fire_step_list;

/* `mover` is FIRE_WALK or FIRE_BURN. */
void fire_list_steps(const fire_graph *graph, fire_key mover, int32_t node, fire_heading heading,
                     fire_step_list *list);
void fire_list_far_steps(const fire_graph *graph, fire_key mover, int32_t node,
                         fire_heading heading, fire_step_list *list);

/* Makes a cell's list go straight to the cells at the other ends of its links, and not to a hub.
 * Someone who must wait for a cell needs that, since nobody can wait on a hub. */
void fire_skip_hub(fire_step_list *list);

static inline bool fire_next_step(fire_step_list *list, fire_step *step) {
  if (list->taken < list->count) {
    *step = list->listed[list->taken++];
    return true;
  }
  if (list->linked.at != list->linked.end && *list->linked.at == list->node) list->linked.at++;
  if (list->linked.at == list->linked.end) return false;
  const int32_t other = *list->linked.at++;
  const int32_t from = list->heading == FIRE_FROM_NODE ? list->node : other;
  *step = (fire_step){other, FIRE_BY_LINK, fire_minutes_on(list->graph, from, FIRE_BY_LINK)};
  return true;
}

static inline fire_step fire_step_out(const fire_graph *graph, int32_t exit) {
  return (fire_step){exit, FIRE_OFF_THE_MAP, fire_minutes_on(graph, exit, FIRE_OFF_THE_MAP)};
}

/* A node's end: the minute from which the person cannot be on it, because it burns or is closed. */
FIRE_INLINE int64_t fire_end_in_shape(fire_shape shape, const fire_graph *graph,
                                      const int64_t *fire_time, int32_t node) {
  if (shape.detail != FIRE_ANY_CELLS) return fire_time[node];
  const int64_t close = fire_number_at(graph, FIRE_CLOSE, node);
  return close < fire_time[node] ? close : fire_time[node];
}

static inline int64_t fire_end_of(const fire_graph *graph, const int64_t *fire_time, int32_t node) {
  return fire_end_in_shape(FIRE_ANY_WALK, graph, fire_time, node);
}

/* The first minute at which the person may step onto a node. */
FIRE_INLINE int64_t fire_opening(fire_shape shape, const fire_graph *graph, int32_t node) {
  const int64_t open = shape.detail == FIRE_ANY_CELLS ? fire_number_at(graph, FIRE_OPEN, node) : 0;
  return open ? open : FIRE_HOPELESS;
}

/* When someone who arrives somewhere at `minute` has made a step, after any wait for its node. */
FIRE_INLINE int64_t fire_end_of_step(fire_shape shape, const fire_graph *graph, int64_t minute,
                                     fire_step step) {
  const int64_t arrival = minute + step.minutes, opens = fire_opening(shape, graph, step.node);
  return shape.detail == FIRE_ANY_CELLS && arrival < opens ? opens : arrival;
}

/* The rule, forwards. Someone arrives at `minute` on a node that lasts until `end`. This is when
 * they have made a step from it, or FIRE_NEVER if that is too late for either node. */
FIRE_INLINE int64_t fire_first_arrival(fire_shape shape, const fire_graph *graph,
                                       const int64_t *fire_time, int64_t minute, int64_t end,
                                       fire_step step) {
  const int64_t arrival = fire_end_of_step(shape, graph, minute, step);
  const int64_t next_end = fire_end_in_shape(shape, graph, fire_time, step.node);
  return arrival < (next_end <= end ? next_end : end + 1) ? arrival : FIRE_NEVER;
}

/* The rule, backwards. Someone must step onto a node by `deadline`, and not before it `opens`. This
 * is the last minute to arrive on the node that the step comes from; at most FIRE_HOPELESS if none.
 */
FIRE_INLINE int64_t fire_last_arrival(fire_shape shape, const fire_graph *graph,
                                      const int64_t *fire_time, int64_t deadline, int64_t opens,
                                      fire_step step) {
  const int64_t end = fire_end_in_shape(shape, graph, fire_time, step.node);
  const int64_t last = deadline < end ? deadline : end;
  return shape.detail == FIRE_ANY_CELLS && last < opens ? FIRE_HOPELESS : last - step.minutes;
}

#endif
