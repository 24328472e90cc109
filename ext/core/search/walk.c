/* person_time: Dijkstra's algorithm from the person, over the steps that beat the fire.
 *
 * Waiting never helps, since a cell that is safe at one minute was safe at every minute before. So
 * the earliest arrival on a cell is the only one that matters. */
#include "core/search/searches.h"
#include "core/search/steps.h"

#define HUB_IS_DONE FIRE_HOPELESS

typedef struct {
  fire_walk *walk;
  const fire_graph *graph;
  const int64_t *fire_time;
  fire_bucket_queue queue;
  /* Set only if the rules have links. A hub that has been walked from is HUB_IS_DONE. */
  int64_t hub_times[FIRE_SYMBOLS];
  int next_hub; /* The earliest of the others that has been reached, or 0. */
} walk_search;

/* The fire must be known up to here before a batch's steps can be judged. */
static int64_t last_departure(const walk_search *search, const fire_batch *batch) {
  const int longest = search->graph->rules->person.directions - 1;
  int64_t last = 0;
  for (int32_t i = 0; i < batch->count; i++) {
    const int32_t cell = batch->cells[i];
    const int64_t departure =
        search->walk->times[cell] + fire_minutes_on(search->graph, cell, longest);
    if (departure > last) last = departure;
  }
  return last;
}

/* When the person who has reached a cell is through its exit or its link; or FIRE_NEVER. */
static int64_t departure_from(const fire_walk *walk, int32_t cell) {
  const fire_graph *graph = walk->fire->graph;
  const int64_t minute = walk->times[cell] + fire_minutes_on(graph, cell, FIRE_OFF_THE_MAP);
  return minute <= fire_end_of(graph, walk->fire->times, cell) ? minute : FIRE_NEVER;
}

static void note_exits(const walk_search *search, const fire_batch *batch) {
  for (int32_t i = 0; i < batch->count; i++) {
    if (!fire_is_exit(search->graph, batch->cells[i])) continue;
    const int64_t out = departure_from(search->walk, batch->cells[i]);
    if (out < search->walk->out) search->walk->out = out;
  }
}

FIRE_INLINE void walk_from(fire_shape shape, walk_search *search, const fire_batch *batch) {
  const fire_graph *graph = search->graph;
  const int64_t *burns = search->fire_time;
  int64_t *times = search->walk->times;
  int32_t improved[FIRE_MOST_IMPROVED], *kept = improved;
  fire_prefetch_around(graph, batch, times);
  fire_prefetch_around(graph, batch, burns);
  for (const int32_t *at = batch->cells, *stop = at + batch->count; at < stop; at++) {
    const int32_t cell = *at;
    const int64_t now = times[cell], end = fire_end_in_shape(shape, graph, burns, cell);
    fire_step steps[FIRE_MOST_STEPS];
    fire_steps_from(shape, graph, cell, steps);
    FIRE_UNROLL
    for (int j = 0; j < fire_step_count(shape); j++) {
      const int32_t next = steps[j].cell;
      const int64_t known = times[next], arrival = now + steps[j].minutes;
      const int64_t next_end = fire_end_in_shape(shape, graph, burns, next);
      const int64_t too_late = next_end <= end ? next_end : end + 1;
      const int64_t offered = arrival < too_late ? arrival : FIRE_NEVER;
      times[next] = offered < known ? offered : known;
      *kept = next;
      kept += offered < known;
    }
  }
  fire_enqueue(&search->queue, improved, (int32_t)(kept - improved));
}

static void note_hubs(walk_search *search, const fire_batch *batch) {
  int64_t *hub_times = search->hub_times;
  for (int32_t i = 0; i < batch->count; i++) {
    const int symbol = fire_tile_at(search->graph, batch->cells[i])->link;
    if (!symbol) continue;
    const int64_t arrival = departure_from(search->walk, batch->cells[i]);
    if (arrival >= hub_times[symbol]) continue;
    if (arrival < hub_times[search->next_hub]) search->next_hub = symbol;
    hub_times[symbol] = arrival;
  }
}

static void walk_from_next_hub(walk_search *search) {
  const fire_graph *graph = search->graph;
  int64_t *times = search->walk->times, *hub_times = search->hub_times;
  const int64_t arrival = hub_times[search->next_hub];
  for (fire_cell_list ends = fire_link_ends(graph, search->next_hub);
       ends.at < ends.end && !fire_must_stop(graph->context, 1); ends.at++) {
    if (arrival >= times[*ends.at] || arrival >= fire_end_of(graph, search->fire_time, *ends.at))
      continue;
    times[*ends.at] = arrival;
    fire_enqueue(&search->queue, ends.at, 1);
  }
  hub_times[search->next_hub] = HUB_IS_DONE;
  search->next_hub = 0;
  for (int symbol = 1; symbol < FIRE_SYMBOLS; symbol++)
    if (hub_times[symbol] != HUB_IS_DONE && hub_times[symbol] < hub_times[search->next_hub])
      search->next_hub = symbol;
}

/* The next cells that could lead to an exit by the minute `last`. A cell of that very minute leads
 * nowhere in time, so it needs only its minute and no visit.
 *
 * A hub waits until no cell is earlier. It is final then, so its ends are queued only once. */
static const fire_batch *next_walked_batch(walk_search *search, int64_t last) {
  while (search->next_hub && search->hub_times[search->next_hub] <= last) {
    const fire_batch *batch =
        fire_next_batch_by(&search->queue, search->hub_times[search->next_hub]);
    if (batch) return batch;
    walk_from_next_hub(search);
  }
  return fire_next_batch_by(&search->queue, last - 1);
}

static void open_walk(walk_search *search, fire_walk *walk) {
  const fire_graph *graph = search->graph = walk->fire->graph;
  walk->out = FIRE_NEVER;
  walk->visits = 0;
  search->walk = walk;
  search->fire_time = walk->fire->times;
  search->next_hub = 0;
  for (int symbol = 0; graph->links && symbol < FIRE_SYMBOLS; symbol++)
    search->hub_times[symbol] = FIRE_NEVER;
  fire_open_buckets(&search->queue, graph->context, walk->times, graph->rules->person.shortest_step,
                    FIRE_EARLIEST_FIRST);
}

/* Finds the minutes of all who can be out within `overtime` of the first, and closes the queue. */
static fire_status finish_walk(walk_search *search, int64_t overtime) {
  fire_walk *walk = search->walk;
  fire_spread *fire = walk->fire;
  const int64_t last_step = search->graph->rules->person.shortest_step;
  fire_status status = FIRE_OK;
  for (const fire_batch *batch;
       (batch = next_walked_batch(search, walk->out + overtime - last_step));) {
    if (fire->queue) status = fire_spread_until(fire, last_departure(search, batch));
    if (status != FIRE_OK) break;
    walk->visits += batch->count;
    note_exits(search, batch);
    FIRE_CALL_WITH_SHAPE(search->graph->rules, person, walk_from, search, batch);
    if (search->graph->links) note_hubs(search, batch);
  }
  const fire_status of_queue = fire_close_buckets(&search->queue);
  return fire_unless_interrupted(search->graph->context, status == FIRE_OK ? of_queue : status);
}

fire_status fire_walk_from(fire_walk *walk, int32_t cell, int64_t minute, fire_reach reach) {
  const fire_graph *graph = walk->fire->graph;
  fire_status status = fire_fill_minutes(graph, walk->times, FIRE_NEVER);
  if (status == FIRE_OK) status = fire_spread_until(walk->fire, minute);
  if (status != FIRE_OK) return status;
  walk_search search;
  open_walk(&search, walk);
  if (fire_is_open(&graph->rules->person, fire_symbol_at(graph, cell)) &&
      minute < fire_end_of(graph, search.fire_time, cell)) {
    walk->times[cell] = minute;
    fire_enqueue(&search.queue, &cell, 1);
  }
  return finish_walk(&search, reach == FIRE_UNTIL_OUT ? 0 : FIRE_NEVER / 2);
}

fire_status fire_walk_from_all(fire_walk *walk, int64_t overtime) {
  walk_search search;
  open_walk(&search, walk);
  for (int32_t cell = 0; cell < search.graph->cells && !fire_stops_at(search.graph, cell); cell++)
    if (walk->times[cell] != FIRE_NEVER) fire_enqueue(&search.queue, &cell, 1);
  return finish_walk(&search, overtime);
}

void fire_find_hub_times(const fire_walk *walk, int64_t *times) {
  const fire_graph *graph = walk->fire->graph;
  for (int symbol = 0; symbol < FIRE_SYMBOLS; symbol++) {
    times[symbol] = FIRE_NEVER;
    if (!graph->rules->is_link_target[symbol]) continue;
    fire_link_sources sources = {.target = symbol};
    for (fire_step step; fire_next_link_source(graph, &sources, &step);) {
      const int64_t arrival = departure_from(walk, step.cell);
      if (arrival < times[symbol]) times[symbol] = arrival;
    }
  }
}
