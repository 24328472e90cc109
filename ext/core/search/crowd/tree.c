/* Grows a door's tree. It stores only minutes, and works out the steps from those. */
#include "core/search/crowd/tree.h"

#include <string.h>

FIRE_INLINE bool leads_on(const fire_flow *flow, int32_t cell) {
  return !fire_headway_at(flow, cell) && !fire_is_exit(flow->graph, cell);
}

static void add_to_tree(fire_door_tree *tree, const int32_t *cells, int32_t count) {
  fire_flow *flow = tree->flow;
  if (!fire_flow_entry(flow, &flow->stack, tree->touched + count, sizeof *cells)) return;
  memcpy((int32_t *)flow->stack.data + tree->touched, cells, (size_t)count * sizeof *cells);
  tree->touched += count;
  fire_enqueue(&tree->queue, cells, count);
}

static void offer_branch(fire_door_tree *tree, fire_step step, int64_t by) {
  const int64_t last = fire_last_arrival(fire_flow_end(tree->flow, step.cell), step.minutes, by);
  if (last <= tree->flow->tree_times[step.cell]) return;
  tree->flow->tree_times[step.cell] = last;
  add_to_tree(tree, &step.cell, 1);
}

/* People wait in front of the door, so that cell must last until the turn. */
static void offer_last_step(fire_door_tree *tree, fire_step step) {
  const int64_t end = fire_flow_end(tree->flow, step.cell);
  if (end < tree->minute) return;
  if (end < tree->last_wait) tree->last_wait = end;
  offer_branch(tree, step, tree->minute);
}

void fire_open_tree(fire_door_tree *tree, fire_flow *flow, int32_t door, int64_t minute) {
  const fire_graph *graph = flow->graph;
  tree->flow = flow;
  tree->door = door;
  tree->minute = minute;
  tree->last_wait = FIRE_NEVER;
  tree->touched = 0;
  for (int symbol = 0; graph->links && symbol < FIRE_SYMBOLS; symbol++)
    tree->hubs[symbol] = FIRE_NO_CELL;
  fire_open_buckets(&tree->queue, graph->context, flow->tree_times,
                    graph->rules->person.shortest_step, FIRE_LATEST_FIRST);
  fire_step steps[FIRE_MOST_STEPS];
  for (int i = fire_list_steps_to(graph, door, steps); i-- > 0;) offer_last_step(tree, steps[i]);
  fire_link_sources sources = {.target = fire_symbol_at(graph, door)};
  for (fire_step step; graph->rules->is_link_target[sources.target] &&
                       fire_next_link_source(graph, &sources, &step);)
    offer_last_step(tree, step);
}

void fire_close_tree(fire_door_tree *tree) {
  fire_flow *flow = tree->flow;
  for (int32_t i = 0; i < tree->touched; i++)
    flow->tree_times[((const int32_t *)flow->stack.data)[i]] = -FIRE_NEVER;
  const fire_status status = fire_close_buckets(&tree->queue);
  if (status != FIRE_OK) flow->status = status;
}

static void branch_through_hub(fire_door_tree *tree, int32_t cell) {
  const fire_graph *graph = tree->flow->graph;
  const int64_t *times = tree->flow->tree_times;
  fire_link_sources sources = {.target = fire_symbol_at(graph, cell)};
  int32_t *best = &tree->hubs[sources.target];
  if (!graph->rules->is_link_target[sources.target] ||
      (*best != FIRE_NO_CELL && times[*best] >= times[cell]))
    return;
  *best = cell;
  for (fire_step step; fire_next_link_source(graph, &sources, &step);)
    offer_branch(tree, step, times[cell]);
}

FIRE_INLINE void branch_from(fire_shape shape, fire_door_tree *tree, const fire_batch *batch) {
  const fire_flow *flow = tree->flow;
  int64_t *times = flow->tree_times;
  int32_t improved[FIRE_MOST_IMPROVED], *kept = improved;
  for (const int32_t *at = batch->cells, *stop = at + batch->count; at < stop; at++) {
    const int32_t cell = *at;
    if (!leads_on(flow, cell)) continue;
    const int64_t by = times[cell];
    fire_step steps[FIRE_MOST_STEPS];
    fire_steps_to(shape, flow->graph, cell, steps);
    FIRE_UNROLL
    for (int j = 0; j < fire_step_count(shape); j++) {
      const int32_t from = steps[j].cell;
      const int64_t end = fire_end_in_shape(shape, flow->graph, flow->crowd.fire_time, from);
      const int64_t known = times[from], last = fire_last_arrival(end, steps[j].minutes, by);
      times[from] = last > known ? last : known;
      *kept = from;
      kept += last > known;
    }
    if (flow->graph->links) branch_through_hub(tree, cell);
  }
  add_to_tree(tree, improved, (int32_t)(kept - improved));
}

const fire_batch *fire_grow_tree(fire_door_tree *tree, int64_t first) {
  const fire_batch *batch = fire_next_batch_by(&tree->queue, first);
  if (tree->queue.status != FIRE_OK) tree->flow->status = tree->queue.status;
  if (!batch || !fire_flow_goes_on(tree->flow, (size_t)batch->count)) return NULL;
  FIRE_CALL_WITH_SHAPE(tree->flow->graph->rules, person, branch_from, tree, batch);
  return batch;
}

static bool is_in_tree(const fire_door_tree *tree, int32_t from, fire_step step) {
  const fire_flow *flow = tree->flow;
  if (step.cell == tree->door)
    return fire_flow_end(flow, from) >= tree->minute &&
           flow->tree_times[from] == tree->minute - step.minutes;
  return flow->tree_times[from] == fire_last_arrival(fire_flow_end(flow, from), step.minutes,
                                                     flow->tree_times[step.cell]) &&
         leads_on(flow, step.cell);
}

fire_step fire_step_in_tree(const fire_door_tree *tree, int32_t cell) {
  const fire_graph *graph = tree->flow->graph;
  fire_step steps[FIRE_MOST_STEPS];
  const int count = fire_list_steps_from(graph, cell, steps);
  for (int i = 0; i < count; i++)
    if (is_in_tree(tree, cell, steps[i])) return steps[i];
  const int link = fire_tile_at(graph, cell)->link;
  fire_step step = {tree->door, FIRE_BY_LINK, fire_minutes_on(graph, cell, FIRE_BY_LINK)};
  FIRE_ASSERT(link);
  if (link != fire_symbol_at(graph, tree->door) || !is_in_tree(tree, cell, step))
    step.cell = tree->hubs[link];
  return step;
}
