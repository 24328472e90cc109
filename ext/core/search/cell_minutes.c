/* The planner's minutes for each cell. Each part is worked out when it is first asked for. */
#include "core/search/planner.h"

void fire_forget_fire(fire_planner *planner) {
  fire_stop_spread(&planner->fire);
  fire_free(planner->graph.context, planner->fire.times);
  fire_release(planner->graph.context, &planner->burnt.memory);
  planner->fire.times = NULL;
}

/* The fast path burns the whole map in less time than the general search takes for part of it. */
static fire_status start_fire(fire_planner *planner) {
  fire_spread *fire = &planner->fire;
  if (fire->times) return FIRE_OK;
  fire->times = fire_allocate_minutes(&planner->graph, 1);
  fire->known_until = FIRE_NEVER;
  const fire_status status = fire_can_burn_board(&planner->graph)
                                 ? fire_burn_board(&planner->graph, fire->times, &planner->burnt)
                                 : fire_start_spread(fire);
  if (status != FIRE_OK) fire_forget_fire(planner);
  return status;
}

fire_status fire_plan_fire_time(fire_planner *planner) {
  if (planner->fire_time) return FIRE_OK;
  fire_status status = start_fire(planner);
  if (status == FIRE_OK) status = fire_spread_until(&planner->fire, FIRE_NEVER);
  if (status != FIRE_OK) fire_forget_fire(planner);
  planner->fire_time = planner->fire.times;
  return status;
}

fire_status fire_plan_walk(fire_planner *planner, int32_t cell, int64_t minute, int64_t overtime,
                           fire_walk *walk) {
  *walk = (fire_walk){.fire = &planner->fire, .out = FIRE_NEVER};
  fire_status status =
      overtime == FIRE_EVERYWHERE ? fire_plan_fire_time(planner) : start_fire(planner);
  if (status != FIRE_OK) return status;
  walk->times = fire_allocate_minutes(&planner->graph, 1);
  status = fire_walk_from(walk, cell, minute, overtime);
  if (status != FIRE_OK && !planner->fire_time) fire_forget_fire(planner);
  return status;
}

/* Returns a part if its search has succeeded, and otherwise frees it. */
static void *part_if_whole(const fire_planner *planner, void *part, fire_status status) {
  if (status == FIRE_OK) return part;
  fire_free(planner->graph.context, part);
  return NULL;
}

void fire_forget_walk(fire_planner *planner) {
  fire_context *context = planner->graph.context;
  if (planner->graph.quest) fire_free(context, planner->route.arrivals);
  fire_free(context, planner->route.nodes);
  fire_free(context, planner->walk.times);
  planner->route = (fire_route){0};
  planner->walk.times = NULL;
}

/* Only in a quest may a route reach a cell later than the person could. */
static fire_status trace_own_route(fire_planner *planner) {
  const fire_graph *graph = &planner->graph;
  fire_route *route = &planner->route;
  route->nodes = fire_new_set(graph->context, graph->nodes);
  route->arrivals = graph->quest ? fire_allocate_minutes(graph, 1) : planner->walk.times;
  return route->nodes && route->arrivals ? fire_trace_route(&planner->walk, route) : FIRE_NO_MEMORY;
}

/* A quest's route is traced at once, so that its inventories need not be kept. */
fire_status fire_plan_person_time(fire_planner *planner) {
  const fire_graph *graph = &planner->graph;
  FIRE_ASSERT(graph->people <= 1);
  if (planner->walk.times || !graph->people) return FIRE_OK;
  const int64_t start = fire_start_minute(graph, NULL, graph->person);
  fire_status status =
      fire_plan_walk(planner, graph->person, start, FIRE_EVERYWHERE, &planner->walk);
  if (status == FIRE_OK && graph->quest) status = trace_own_route(planner);
  if (status == FIRE_OK && graph->quest)
    status = fire_merge_inventories(&planner->walk.inventories);
  fire_close_inventories(&planner->walk.inventories);
  if (status != FIRE_OK) fire_forget_walk(planner);
  return status;
}

fire_status fire_plan_on_route(fire_planner *planner) {
  fire_status status = fire_plan_person_time(planner);
  if (status != FIRE_OK || planner->route.nodes || !planner->graph.people) return status;
  status = trace_own_route(planner);
  if (status != FIRE_OK) fire_forget_walk(planner);
  return status;
}

fire_status fire_plan_leave_by(fire_planner *planner) {
  if (planner->leave_by) return FIRE_OK;
  const fire_graph *graph = &planner->graph;
  fire_status status = fire_plan_fire_time(planner);
  if (status != FIRE_OK) return status;
  int64_t *leave_by = fire_allocate_minutes(graph, 1);
  status =
      planner->burnt.memory.data
          ? fire_rewind_board(graph, &planner->burnt, leave_by)
          : fire_search_deadlines(graph, planner->fire_time, FIRE_HOPELESS, FIRE_NO_CELL, leave_by);
  fire_release(graph->context, &planner->burnt.memory);
  planner->leave_by = part_if_whole(planner, leave_by, status);
  return status;
}

fire_status fire_plan_people(fire_planner *planner) {
  if (planner->people) return FIRE_OK;
  const fire_graph *graph = &planner->graph;
  int32_t *people = fire_allocate(graph->context, (size_t)graph->people + 1, sizeof *people);
  if (!people) return FIRE_NO_MEMORY;
  for (int32_t cell = 0, count = 0; count < graph->people && !fire_stops_at(graph, cell); cell++) {
    people[count] = cell;
    count += fire_role_at(graph, cell) == FIRE_PERSON;
  }
  const fire_status status = fire_unless_interrupted(graph->context, FIRE_OK);
  planner->people = part_if_whole(planner, people, status);
  return status;
}
