/* leave_by: Dijkstra's algorithm backwards from the exits, latest first.
 *
 * A cell's deadline is the last arrival that still meets its best neighbour's. That is earlier by
 * at least a step, so the latest deadline in the queue can get no later. Where no fire comes, the
 * deadlines count down from FIRE_NEVER, and stay far above any real minute. */
#include "core/search/searches.h"
#include "core/search/steps.h"

typedef struct {
  const fire_graph *graph;
  const int64_t *fire_time;
  int64_t *leave_by;
  fire_bucket_queue queue;
  fire_hub_set reached;
  int64_t hub_deadlines[FIRE_SYMBOLS]; /* Set only if the rules have links. */
} deadline_search;

FIRE_INLINE void pass_deadlines_on(fire_shape shape, deadline_search *search,
                                   const fire_batch *batch) {
  const fire_graph *graph = search->graph;
  const int64_t *burns = search->fire_time;
  int64_t *leave_by = search->leave_by;
  int32_t improved[FIRE_MOST_IMPROVED], *kept = improved;
  fire_prefetch_around(graph, batch, leave_by);
  fire_prefetch_around(graph, batch, burns);
  for (const int32_t *at = batch->cells, *stop = at + batch->count; at < stop; at++) {
    const int64_t deadline = leave_by[*at];
    fire_step steps[FIRE_MOST_STEPS];
    fire_steps_to(shape, graph, *at, steps);
    FIRE_UNROLL
    for (int j = 0; j < fire_step_count(shape); j++) {
      const int32_t from = steps[j].cell;
      const int64_t known = leave_by[from], end = fire_end_in_shape(shape, graph, burns, from);
      const int64_t last = fire_last_arrival(end, steps[j].minutes, deadline);
      leave_by[from] = last > known ? last : known;
      *kept = from;
      kept += last > known;
    }
  }
  fire_enqueue(&search->queue, improved, (int32_t)(kept - improved));
}

static void offer_deadline(deadline_search *search, fire_step step, int64_t deadline) {
  const int64_t end = fire_end_of(search->graph, search->fire_time, step.cell);
  const int64_t last = fire_last_arrival(end, step.minutes, deadline);
  if (last <= search->leave_by[step.cell]) return;
  search->leave_by[step.cell] = last;
  fire_enqueue(&search->queue, &step.cell, 1);
}

static void pass_deadlines_by_links(deadline_search *search, const fire_batch *batch) {
  const fire_graph *graph = search->graph;
  for (int32_t i = 0; i < batch->count; i++) {
    const int symbol = fire_symbol_at(graph, batch->cells[i]);
    const int64_t deadline = search->leave_by[batch->cells[i]];
    if (!graph->rules->is_link_target[symbol] || deadline <= search->hub_deadlines[symbol])
      continue;
    search->hub_deadlines[symbol] = deadline;
    fire_add_hub(&search->reached, symbol);
  }
  if (!fire_tick_is_over(&search->queue)) return;
  for (int symbol; (symbol = fire_take_hub(&search->reached));) {
    fire_link_sources sources = {.target = symbol};
    for (fire_step step; fire_next_link_source(graph, &sources, &step);)
      offer_deadline(search, step, search->hub_deadlines[symbol]);
  }
}

fire_status fire_search_deadlines(const fire_graph *graph, const int64_t *fire_time, int64_t first,
                                  int32_t only_cell, int64_t *leave_by) {
  const fire_status status = fire_fill_minutes(graph, leave_by, FIRE_HOPELESS);
  if (status != FIRE_OK) return status;
  deadline_search search; /* Clearing it all would show in the time of a small map. */
  search.graph = graph;
  search.fire_time = fire_time;
  search.leave_by = leave_by;
  search.reached = (fire_hub_set){{0}};
  for (int symbol = 0; graph->links && symbol < FIRE_SYMBOLS; symbol++)
    search.hub_deadlines[symbol] = FIRE_HOPELESS;
  fire_open_buckets(&search.queue, graph->context, leave_by, graph->rules->person.shortest_step,
                    FIRE_LATEST_FIRST);
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++) {
    if (!fire_is_exit(graph, cell)) continue;
    const fire_step out = {cell, FIRE_OFF_THE_MAP, fire_minutes_on(graph, cell, FIRE_OFF_THE_MAP)};
    offer_deadline(&search, out, FIRE_NEVER);
  }
  for (const fire_batch *batch; (batch = fire_next_batch_by(&search.queue, first));) {
    FIRE_CALL_WITH_SHAPE(graph->rules, person, pass_deadlines_on, &search, batch);
    if (graph->links) pass_deadlines_by_links(&search, batch);
    if (only_cell != FIRE_NO_CELL && leave_by[only_cell] > first) first = leave_by[only_cell];
  }
  return fire_unless_interrupted(graph->context, fire_close_buckets(&search.queue));
}
