/* Takes the person's steps, a batch of nodes at a time. */
#include "core/search/dijkstra.h"

#include <string.h>

void fire_open_search(fire_search *search, const fire_graph *graph, const int64_t *fire_time,
                      int64_t *minutes, fire_order order) {
  search->graph = graph;
  search->fire_time = fire_time;
  search->minutes = minutes;
  search->count = 0;
  search->inventories = NULL;
  search->changed = NULL;
  search->changes = 0;
  fire_open_buckets(&search->queue, graph->context, minutes, graph->rules->person.shortest_step,
                    order);
}

fire_status fire_close_search(fire_search *search) {
  return fire_unless_interrupted(search->graph->context, fire_close_buckets(&search->queue));
}

void fire_undo_search(const fire_search *search, int64_t none) {
  const int32_t *changed = search->changed->data;
  for (size_t i = 0; i < search->changes; i++) search->minutes[changed[i]] = none;
}

static void queue_improved(fire_search *search, const int32_t *nodes, int32_t count) {
  fire_enqueue(&search->queue, nodes, count);
  if (!search->changed || !count) return;
  const size_t changes = search->changes + (size_t)count;
  int32_t *changed = fire_grow(search->graph->context, search->changed, changes * sizeof *nodes);
  if (!changed) {
    search->queue.status = FIRE_NO_MEMORY;
    return;
  }
  memcpy(changed + search->changes, nodes, (size_t)count * sizeof *nodes);
  search->changes = changes;
}

void fire_add_source(fire_search *search, int32_t node, int64_t minute) {
  int64_t *known = fire_minute_of(&search->queue, node);
  if (!fire_comes_before(&search->queue, minute, *known)) return;
  *known = minute;
  queue_improved(search, &node, 1);
}

/* The visits may have added inventories, and so moved the list of their minutes. */
static bool visit_quest(fire_search *search, const fire_batch *batch) {
  fire_inventories *all = search->inventories;
  search->count = fire_visit_quest(all, batch, search->visits);
  search->queue.pages = all->minutes;
  search->queue.page_bits = all->bits;
  search->queue.status = all->status;
  return all->status == FIRE_OK;
}

bool fire_next_visits(fire_search *search, int64_t last) {
  const fire_batch *batch = fire_next_batch_by(&search->queue, last);
  search->count = batch ? batch->count : 0;
  if (!batch) return false;
  if (search->inventories) return visit_quest(search, batch);
  fire_prefetch_around(search->graph, FIRE_WALK, batch->nodes, batch->count, search->minutes,
                       search->fire_time);
  for (int32_t i = 0; i < batch->count; i++)
    search->visits[i] = (fire_visit){batch->nodes[i], 0, search->minutes[batch->nodes[i]]};
  return true;
}

/* What limits all the steps of a visit: its node's end going forwards, and its opening backwards.
 */
FIRE_INLINE int64_t limit_of_visit(fire_shape shape, fire_heading heading, const fire_graph *graph,
                                   const int64_t *fire_time, fire_visit visit) {
  return heading == FIRE_FROM_NODE ? fire_end_in_shape(shape, graph, fire_time, visit.node)
                                   : fire_opening(shape, graph, visit.node);
}

/* The minute that a visit gives to the other end of one of its steps. */
FIRE_INLINE int64_t minute_by_step(fire_shape shape, fire_heading heading, const fire_graph *graph,
                                   const int64_t *fire_time, fire_visit visit, int64_t limit,
                                   fire_step step) {
  return heading == FIRE_FROM_NODE
             ? fire_first_arrival(shape, graph, fire_time, visit.minute, limit, step)
             : fire_last_arrival(shape, graph, fire_time, visit.minute, limit, step);
}

/* Each step's node is written to `improved`, and kept only if its minute was, since no branch could
 * predict that. */
FIRE_INLINE void take_near_steps(fire_shape shape, fire_heading heading, fire_search *search) {
  const fire_graph *graph = search->graph;
  const int64_t *fire_time = search->fire_time;
  int32_t improved[FIRE_BATCH_NODES * FIRE_DIRECTIONS], *kept = improved;
  for (const fire_visit *at = search->visits, *stop = at + search->count; at < stop; at++) {
    const fire_visit visit = *at;
    int64_t *minutes = search->queue.pages[visit.inventory];
    const int32_t first = visit.inventory << search->queue.page_bits;
    const int64_t limit = limit_of_visit(shape, heading, graph, fire_time, visit);
    fire_step steps[FIRE_DIRECTIONS];
    fire_near_steps(shape, graph, visit.node, heading, steps);
    FIRE_UNROLL
    for (int i = 0; i < shape.directions; i++) {
      const int64_t known = minutes[steps[i].node];
      const int64_t minute =
          minute_by_step(shape, heading, graph, fire_time, visit, limit, steps[i]);
      const bool is_better = heading == FIRE_FROM_NODE ? minute < known : minute > known;
      minutes[steps[i].node] = is_better ? minute : known;
      *kept = first + steps[i].node;
      kept += is_better;
    }
  }
  queue_improved(search, improved, (int32_t)(kept - improved));
}

FIRE_INLINE void take_far_steps(fire_heading heading, fire_search *search) {
  const fire_graph *graph = search->graph;
  for (const fire_visit *visit = search->visits; visit < search->visits + search->count; visit++) {
    if (!fire_has_far_steps(graph, visit->node)) continue;
    const int64_t limit = limit_of_visit(FIRE_ANY_WALK, heading, graph, search->fire_time, *visit);
    fire_step_list steps;
    fire_list_far_steps(graph, FIRE_WALK, visit->node, heading, &steps);
    for (fire_step step; fire_next_step(&steps, &step) && !fire_must_stop(graph->context, 1);)
      fire_add_source(
          search, (visit->inventory << search->queue.page_bits) + step.node,
          minute_by_step(FIRE_ANY_WALK, heading, graph, search->fire_time, *visit, limit, step));
  }
}

void fire_step_forwards(fire_search *search) {
  FIRE_CALL_WITH_SHAPE(search->graph, FIRE_WALK, take_near_steps, FIRE_FROM_NODE, search);
  if (search->graph->rules->has_far_steps) take_far_steps(FIRE_FROM_NODE, search);
}

void fire_step_backwards(fire_search *search) {
  FIRE_CALL_WITH_SHAPE(search->graph, FIRE_WALK, take_near_steps, FIRE_TO_NODE, search);
  if (search->graph->rules->has_far_steps) take_far_steps(FIRE_TO_NODE, search);
}
