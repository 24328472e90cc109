/* Lists a node's steps, for the loops that are not compiled for each shape. */
#include "core/search/steps.h"

#include "core/search/links.h"

FIRE_INLINE void list_step_if_real(fire_step_list *list, fire_step step) {
  list->listed[list->count] = step;
  list->count += (step.node != list->node) & (step.minutes < FIRE_BARRED);
}

FIRE_INLINE void list_near_steps(fire_shape shape, fire_step_list *list) {
  fire_step steps[FIRE_DIRECTIONS];
  if (list->heading == FIRE_FROM_NODE)
    fire_near_steps(shape, list->graph, list->node, FIRE_FROM_NODE, steps);
  else
    fire_near_steps(shape, list->graph, list->node, FIRE_TO_NODE, steps);
  FIRE_UNROLL
  for (int i = 0; i < shape.directions; i++) list_step_if_real(list, steps[i]);
}

static void list_far_steps(fire_key mover, fire_step_list *list) {
  const fire_graph *graph = list->graph;
  const fire_shape shape = {mover, 0, FIRE_ANY_CELLS};
  const bool is_stairs = fire_tile_at(graph, list->node)->is_stairs;
  for (int move = FIRE_UPSTAIRS; is_stairs && move <= FIRE_DOWNSTAIRS; move++) {
    const int32_t other = list->node + graph->offsets[move];
    if (other >= 0 && other < graph->cells && fire_tile_at(graph, other)->is_stairs)
      list_step_if_real(list,
                        fire_step_beside(shape, graph, list->node, list->heading, move, other));
  }
  const int kind = list->heading == FIRE_FROM_NODE ? FIRE_LINK_ENDS : FIRE_LINK_STARTS;
  if (graph->links && mover == FIRE_WALK) list->linked = fire_linked_nodes(graph, kind, list->node);
}

static void start_step_list(const fire_graph *graph, int32_t node, fire_heading heading,
                            fire_step_list *list) {
  list->graph = graph;
  list->node = node;
  list->heading = heading;
  list->count = list->taken = 0;
  list->linked = (fire_node_list){NULL, NULL};
}

void fire_list_steps(const fire_graph *graph, fire_key mover, int32_t node, fire_heading heading,
                     fire_step_list *list) {
  start_step_list(graph, node, heading, list);
  if (!fire_mover_of(graph, mover)->directions) return;
  if (mover == FIRE_WALK)
    FIRE_CALL_WITH_SHAPE(graph, FIRE_WALK, list_near_steps, list);
  else
    FIRE_CALL_IN_DETAIL(graph, FIRE_BURN, FIRE_ANY_CELLS, list_near_steps, list);
  if (fire_has_far_steps(graph, node)) list_far_steps(mover, list);
}

void fire_list_far_steps(const fire_graph *graph, fire_key mover, int32_t node,
                         fire_heading heading, fire_step_list *list) {
  start_step_list(graph, node, heading, list);
  list_far_steps(mover, list);
}

void fire_skip_hub(fire_step_list *list) {
  const fire_node_list linked = list->linked;
  if (linked.at == linked.end || *linked.at < list->graph->cells) return;
  const int kind = list->heading == FIRE_FROM_NODE ? FIRE_LINK_ENDS : FIRE_LINK_STARTS;
  list->linked = fire_linked_nodes(list->graph, kind, *linked.at);
}
