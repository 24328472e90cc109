/* person_time: the search forwards, from the person, while the fire spreads just ahead of it. */
#include "core/search/fringe.h"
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

/* `fringe` may be NULL. */
static fire_status walk_on(fire_walk *walk, fire_search *search, fire_fringe *fringe,
                           int64_t overtime) {
  const fire_mover *person = &search->graph->rules->person;
  while (fire_next_visits(search, walk->out + overtime - person->shortest_step)) {
    const fire_status status =
        fire_spread_until(walk->fire, fire_end_of_tick(&search->queue) + person->longest_step);
    if (status != FIRE_OK) return status;
    walk->visits += search->count;
    note_exits(walk, search);
    if (fringe) fire_put_off_visits(fringe, search);
    fire_step_forwards(search);
  }
  return search->queue.status;
}

static fire_status end_walk(fire_search *search, fire_status status) {
  const fire_status of_search = fire_close_search(search);
  return status == FIRE_OK ? of_search : status;
}

/* Whatever the status, the walk must be ended. */
static fire_status start_walk(fire_walk *walk, fire_search *search, int32_t cell, int64_t minute) {
  const fire_graph *graph = walk->fire->graph;
  const int64_t last_opening = graph->has_waits ? graph->rules->last_opening : minute;
  walk->start = cell;
  walk->out = FIRE_NEVER;
  fire_open_search(search, graph, walk->fire->times, walk->times, FIRE_EARLIEST_FIRST);
  fire_status status = fire_fill_minutes(graph, walk->times, FIRE_NEVER);
  if (status == FIRE_OK)
    status = fire_spread_until(walk->fire, minute < last_opening ? last_opening : minute);
  if (status == FIRE_OK && fire_is_walkable(graph, cell) &&
      minute < fire_end_of(graph, search->fire_time, cell))
    fire_add_source(search, cell, minute);
  return status;
}

/* Whether the fire leaves any way out, to someone who ignores the quest. */
static fire_status check_way_out(const fire_walk *walk, int64_t minute, bool *has_way_out) {
  const fire_graph *graph = walk->fire->graph;
  fire_walk plain = {.fire = walk->fire, .times = fire_allocate_minutes(graph, 1)};
  fire_search search;
  fire_status status = start_walk(&plain, &search, walk->start, minute);
  if (status == FIRE_OK) status = walk_on(&plain, &search, NULL, FIRE_UNTIL_OUT);
  *has_way_out = plain.out != FIRE_NEVER;
  fire_free(graph->context, plain.times);
  return end_walk(&search, status);
}

/* On a lost map it would try every inventory everywhere. So once it has cost as much as a plain
 * walk, it takes one of those too. */
static fire_status walk_towards_exits(fire_walk *walk, fire_search *search, int64_t minute) {
  fire_fringe fringe;
  fire_status status = fire_open_fringe(&fringe, search, walk->start, minute);
  bool has_way_out = fringe.farthest != FIRE_HOPELESS, is_checked = false;
  while (status == FIRE_OK && has_way_out) {
    status = walk_on(walk, search, &fringe, FIRE_UNTIL_OUT);
    if (status != FIRE_OK || !fringe.count || walk->out <= fringe.bound) break;
    if (!is_checked && walk->visits > search->graph->cells / 2) {
      status = check_way_out(walk, minute, &has_way_out);
      is_checked = true;
    }
    fire_widen_fringe(&fringe, search);
  }
  fire_close_fringe(&fringe, search->graph->context);
  return status;
}

fire_status fire_walk_from(fire_walk *walk, int32_t cell, int64_t minute, int64_t overtime) {
  const fire_graph *graph = walk->fire->graph;
  fire_search search;
  fire_status status = start_walk(walk, &search, cell, minute);
  if (status == FIRE_OK && graph->quest) {
    search.inventories = &walk->inventories;
    status = fire_open_inventories(&walk->inventories, graph, cell, walk->times);
  }
  const bool has_fringe = graph->quest && !graph->has_waits && overtime == FIRE_UNTIL_OUT;
  if (status == FIRE_OK)
    status = has_fringe ? walk_towards_exits(walk, &search, minute)
                        : walk_on(walk, &search, NULL, overtime);
  return end_walk(&search, status);
}

fire_status fire_walk_from_all(fire_walk *walk, int64_t overtime) {
  const fire_graph *graph = walk->fire->graph;
  fire_search search;
  fire_open_search(&search, graph, walk->fire->times, walk->times, FIRE_EARLIEST_FIRST);
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++)
    if (walk->times[cell] != FIRE_NEVER) fire_enqueue(&search.queue, &cell, 1);
  walk->out = FIRE_NEVER;
  return end_walk(&search, walk_on(walk, &search, NULL, overtime));
}
