/* Grows a door's tree. It stores only minutes, and works out the steps from those. */
#include "core/search/crowd/tree.h"

static bool leads_on(const fire_flow *flow, int32_t node) {
  return !fire_headway_at(flow, node) && !fire_is_exit(flow->graph, node);
}

/* People wait in front of the door, so that cell must last until the turn. */
void fire_open_tree(fire_door_tree *tree, fire_flow *flow, int32_t door, int64_t minute) {
  tree->flow = flow;
  tree->door = door;
  tree->minute = minute;
  tree->first_turn = 0;
  tree->last_turn = FIRE_NEVER;
  fire_open_search(&tree->search, flow->graph, flow->crowd.fire_time, flow->tree_times,
                   FIRE_LATEST_FIRST);
  tree->search.changed = &flow->tree_nodes;
  fire_step_list steps;
  fire_list_steps(flow->graph, FIRE_WALK, door, FIRE_TO_NODE, &steps);
  fire_skip_hub(&steps);
  for (fire_step step; fire_next_step(&steps, &step) && fire_flow_goes_on(flow, 1);) {
    const int64_t end = fire_flow_end(flow, step.node);
    if (end < minute && end >= tree->first_turn) tree->first_turn = end + 1;
    if (end < minute) continue;
    if (end < tree->last_turn) tree->last_turn = end;
    fire_add_source(&tree->search, step.node, minute - step.minutes);
  }
}

void fire_close_tree(fire_door_tree *tree) {
  fire_undo_search(&tree->search, FIRE_HOPELESS);
  const fire_status status = fire_close_search(&tree->search);
  if (status != FIRE_OK) tree->flow->status = status;
}

/* The visits of the last call are stepped from only now, so that the caller has seen them all. */
bool fire_grow_tree(fire_door_tree *tree, int64_t first) {
  fire_search *search = &tree->search;
  int32_t kept = 0;
  for (int32_t i = 0; i < search->count; i++) {
    search->visits[kept] = search->visits[i];
    kept += leads_on(tree->flow, search->visits[i].node);
  }
  search->count = kept;
  fire_step_backwards(search);
  const bool has_more = fire_next_visits(search, first);
  if (search->queue.status != FIRE_OK) tree->flow->status = search->queue.status;
  return fire_flow_goes_on(tree->flow, (size_t)search->count) && has_more;
}

static bool is_in_tree(const fire_door_tree *tree, int32_t from, fire_step step) {
  const fire_flow *flow = tree->flow;
  if (step.node == tree->door)
    return fire_flow_end(flow, from) >= tree->minute &&
           flow->tree_times[from] == tree->minute - step.minutes;
  return flow->tree_times[from] ==
             fire_flow_last_arrival(flow, from, step, flow->tree_times[step.node]) &&
         leads_on(flow, step.node);
}

fire_step fire_step_in_tree(const fire_door_tree *tree, int32_t node) {
  const fire_graph *graph = tree->flow->graph;
  fire_step_list steps;
  fire_list_steps(graph, FIRE_WALK, node, FIRE_FROM_NODE, &steps);
  for (fire_step step; fire_next_step(&steps, &step);)
    if (is_in_tree(tree, node, step)) return step;
  /* A link to the door itself passes no hub. */
  FIRE_ASSERT(fire_tile_at(graph, node)->link == fire_symbol_at(graph, tree->door));
  return (fire_step){tree->door, FIRE_BY_LINK, fire_minutes_on(graph, node, FIRE_BY_LINK)};
}
