/* person_time: the search forwards, from the person, while the fire spreads just ahead of it. */
#include "core/search/dijkstra.h"
#include "core/search/searches.h"

static void note_exits(fire_walk *walk, const fire_search *search) {
  const fire_graph *graph = search->graph;
  for (const fire_visit *visit = search->visits; visit < search->visits + search->count; visit++) {
    if (!fire_is_exit(graph, visit->node)) continue;
    const int64_t out = visit->minute + fire_step_out(graph, visit->node).minutes;
    const fire_inventories *quest = search->inventories;
    if (out > walk->out || out > fire_end_of(graph, search->fire_time, visit->node) ||
        (quest && !fire_may_leave_with(quest, visit->inventory)))
      continue;
    const int32_t paid = quest ? quest->each[visit->inventory].paid : 0;
    if (out < walk->out || paid < walk->paid) walk->paid = paid;
    walk->out = out;
  }
}

/* Closes the search too. */
static fire_status finish_walk(fire_walk *walk, fire_search *search, int64_t overtime) {
  const fire_mover *person = &search->graph->rules->person;
  fire_status status = FIRE_OK;
  walk->out = FIRE_NEVER;
  while (fire_next_visits(search, walk->out + overtime - person->shortest_step)) {
    status = fire_spread_until(walk->fire, fire_end_of_tick(&search->queue) + person->longest_step);
    if (status != FIRE_OK) break;
    walk->visits += search->count;
    note_exits(walk, search);
    fire_step_forwards(search);
  }
  const fire_status of_search = fire_close_search(search);
  return status == FIRE_OK ? of_search : status;
}

fire_status fire_walk_from(fire_walk *walk, int32_t cell, int64_t minute, int64_t overtime) {
  const fire_graph *graph = walk->fire->graph;
  const int64_t last_opening = graph->rules->last_opening;
  fire_status status = fire_fill_minutes(graph, walk->times, FIRE_NEVER);
  if (status == FIRE_OK)
    status = fire_spread_until(walk->fire,
                               graph->has_waits && minute < last_opening ? last_opening : minute);
  if (status == FIRE_OK && graph->quest)
    status = fire_open_inventories(&walk->inventories, graph, cell, walk->times);
  if (status != FIRE_OK) return status;
  fire_search search;
  fire_open_search(&search, graph, walk->fire->times, walk->times, FIRE_EARLIEST_FIRST);
  if (graph->quest) search.inventories = &walk->inventories;
  walk->start = cell;
  if (fire_is_walkable(graph, cell) && minute < fire_end_of(graph, search.fire_time, cell))
    fire_add_source(&search, cell, minute);
  return finish_walk(walk, &search, overtime);
}

fire_status fire_walk_from_all(fire_walk *walk, int64_t overtime) {
  const fire_graph *graph = walk->fire->graph;
  fire_search search;
  fire_open_search(&search, graph, walk->fire->times, walk->times, FIRE_EARLIEST_FIRST);
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++)
    if (walk->times[cell] != FIRE_NEVER) fire_enqueue(&search.queue, &cell, 1);
  return finish_walk(walk, &search, overtime);
}
