/* Finds one walk's route. It marks every quickest way, backwards from the exits, and then goes
 * forwards, taking on each cell the first move that keeps to those. */
#include "core/search/searches.h"
#include "core/search/steps.h"

typedef struct {
  const fire_graph *graph;
  const int64_t *times, *fire_time;
  uint8_t *is_quick; /* The cells on quickest ways. */
  fire_bucket_queue queue;
  int64_t hub_times[FIRE_SYMBOLS]; /* Set only if the rules have links. */
} route_tracer;

/* When the person who has reached a cell has made a step from it, or FIRE_NEVER. */
static int64_t arrival_after(const route_tracer *tracer, int32_t from, int64_t minutes) {
  const int64_t arrival = tracer->times[from] + minutes;
  return arrival <= fire_end_of(tracer->graph, tracer->fire_time, from) ? arrival : FIRE_NEVER;
}

static void mark_if_quick(route_tracer *tracer, fire_step step, int64_t arrival) {
  if (arrival_after(tracer, step.cell, step.minutes) != arrival ||
      fire_is_in_set(tracer->is_quick, step.cell))
    return;
  fire_flip_in_set(tracer->is_quick, step.cell);
  fire_enqueue(&tracer->queue, &step.cell, 1);
}

static void mark_ways_to(route_tracer *tracer, int32_t cell, bool *hub_is_marked) {
  const fire_graph *graph = tracer->graph;
  const int64_t arrival = tracer->times[cell];
  fire_step steps[FIRE_MOST_STEPS];
  for (int i = fire_list_steps_to(graph, cell, steps); i-- > 0;)
    mark_if_quick(tracer, steps[i], arrival);
  const int symbol = fire_symbol_at(graph, cell);
  if (!graph->links || hub_is_marked[symbol] || arrival != tracer->hub_times[symbol]) return;
  hub_is_marked[symbol] = true;
  fire_link_sources sources = {.target = symbol};
  for (fire_step step; fire_next_link_source(graph, &sources, &step);)
    mark_if_quick(tracer, step, arrival);
}

static fire_status mark_quickest_ways(route_tracer *tracer, int64_t out) {
  const fire_graph *graph = tracer->graph;
  bool hub_is_marked[FIRE_SYMBOLS] = {false};
  fire_open_buckets(&tracer->queue, graph->context, tracer->times,
                    graph->rules->person.shortest_step, FIRE_LATEST_FIRST);
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++) {
    if (!fire_is_exit(graph, cell)) continue;
    const fire_step step = {cell, FIRE_OFF_THE_MAP, fire_minutes_on(graph, cell, FIRE_OFF_THE_MAP)};
    mark_if_quick(tracer, step, out);
  }
  for (const fire_batch *batch; (batch = fire_next_batch(&tracer->queue));)
    for (int32_t i = 0; i < batch->count; i++) mark_ways_to(tracer, batch->cells[i], hub_is_marked);
  return fire_unless_interrupted(graph->context, fire_close_buckets(&tracer->queue));
}

static bool keeps_to_quickest(const route_tracer *tracer, int32_t from, fire_step step) {
  return fire_is_in_set(tracer->is_quick, step.cell) &&
         arrival_after(tracer, from, step.minutes) == tracer->times[step.cell];
}

/* A route takes each hub at most once, so looking through its cells is linear too. */
static fire_step first_quick_step(const route_tracer *tracer, int32_t cell) {
  const fire_graph *graph = tracer->graph;
  if (fire_is_exit(graph, cell)) return (fire_step){cell, FIRE_OFF_THE_MAP, 0};
  fire_step steps[FIRE_MOST_STEPS];
  const int count = fire_list_steps_from(graph, cell, steps);
  for (int i = 0; i < count; i++)
    if (keeps_to_quickest(tracer, cell, steps[i])) return steps[i];
  fire_step link = {cell, FIRE_BY_LINK, fire_minutes_on(graph, cell, FIRE_BY_LINK)};
  fire_cell_list ends = fire_link_ends(graph, fire_tile_at(graph, cell)->link);
  do {
    FIRE_ASSERT(ends.at < ends.end); /* A cell on a quickest way has a next step. */
    link.cell = *ends.at++;
  } while (!keeps_to_quickest(tracer, cell, link));
  return link;
}

static fire_status follow_first_way(const route_tracer *tracer, int32_t cell, uint8_t *on_route,
                                    fire_legs *legs, fire_outcome *way) {
  fire_context *context = tracer->graph->context;
  if (legs) way->first_leg = legs->count;
  for (fire_step step = {cell, FIRE_UP, 0}; step.move != FIRE_OFF_THE_MAP; cell = step.cell) {
    step = first_quick_step(tracer, cell);
    if (on_route) fire_flip_in_set(on_route, cell);
    if (legs && fire_add_leg(context, legs, cell, step.move, legs->count + 1) == FIRE_NO_LEG)
      return FIRE_NO_MEMORY;
    if (fire_must_stop(context, 1)) return FIRE_INTERRUPTED;
  }
  if (legs) way->exit = cell;
  return FIRE_OK;
}

fire_status fire_trace_route(const fire_walk *walk, int32_t start, uint8_t *on_route,
                             fire_legs *legs, fire_outcome *way) {
  route_tracer tracer;
  tracer.graph = walk->fire->graph;
  tracer.times = walk->times;
  tracer.fire_time = walk->fire->times;
  if (tracer.graph->links) fire_find_hub_times(walk, tracer.hub_times);
  tracer.is_quick = fire_new_cell_set(tracer.graph);
  fire_status status = tracer.is_quick ? mark_quickest_ways(&tracer, walk->out) : FIRE_NO_MEMORY;
  if (status == FIRE_OK) status = follow_first_way(&tracer, start, on_route, legs, way);
  fire_free(tracer.graph->context, tracer.is_quick);
  return status;
}
