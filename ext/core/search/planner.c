/* Every choice between a fast path and a general search, and the results for each cell. */
#include "core/search/planner.h"

static fire_status trace_path(const fire_walk *walk, fire_path *path) {
  const fire_graph *graph = walk->fire->graph;
  fire_legs legs = {0};
  fire_outcome way = FIRE_NO_WAY_OUT;
  fire_status status = fire_trace_route(walk, graph->person, NULL, &legs, &way);
  if (status == FIRE_OK) status = fire_follow_legs(graph, &legs, way.first_leg, 0, path);
  fire_free_legs(graph->context, &legs);
  return status;
}

static fire_status solve_by_walk(fire_spread *fire, fire_question question, int64_t *times,
                                 fire_solution *solution) {
  fire_walk walk = {.fire = fire};
  walk.times = times;
  const fire_status status = fire_walk_from(&walk, fire->graph->person, 0, FIRE_UNTIL_OUT);
  solution->minutes = walk.out;
  const bool has_route = status == FIRE_OK && question == FIRE_ASK_ROUTE && walk.out != FIRE_NEVER;
  return has_route ? trace_path(&walk, &solution->path) : status;
}

static fire_status solve_by_deadlines(fire_spread *fire, fire_question question, int64_t *leave_by,
                                      fire_solution *solution) {
  const fire_graph *graph = fire->graph;
  const int64_t first = question == FIRE_ASK_SLACK ? 0 : FIRE_HOPELESS;
  fire_status status = fire_spread_until(fire, FIRE_NEVER);
  if (status == FIRE_OK)
    status = fire_search_deadlines(graph, fire->times, first, graph->person, leave_by);
  if (status == FIRE_OK) solution->minutes = leave_by[graph->person];
  return status;
}

/* The fire's times and the person's are one allocation. An allocator is likelier to keep one block
 * for the next map than two, and fresh pages can cost as much as the search. */
static fire_status solve_on_graph(const fire_graph *graph, fire_question question,
                                  fire_solution *solution) {
  fire_spread fire = {.graph = graph, .times = fire_allocate_minutes(graph, 2)};
  fire_status status = fire_start_spread(&fire);
  if (status == FIRE_OK)
    status = question <= FIRE_ASK_ROUTE
                 ? solve_by_walk(&fire, question, fire.times + graph->cells, solution)
                 : solve_by_deadlines(&fire, question, fire.times + graph->cells, solution);
  fire_stop_spread(&fire);
  fire_free(graph->context, fire.times);
  return status;
}

fire_status fire_solve(fire_context *context, const fire_map *map, fire_question question,
                       fire_solution *solution) {
  FIRE_ASSERT(map->people == 1);
  *solution = (fire_solution){0};
  bool is_solved = false;
  fire_status status = fire_try_fast_paths(context, map, question, solution, &is_solved);
  if (is_solved) return status;
  fire_graph graph;
  status = fire_open_graph(context, map, &graph);
  if (status == FIRE_OK) status = solve_on_graph(&graph, question, solution);
  fire_close_graph(&graph);
  return status;
}

fire_status fire_open_planner(fire_context *context, const fire_map *map, fire_planner *planner) {
  *planner = (fire_planner){.fire.graph = &planner->graph};
  return fire_open_graph(context, map, &planner->graph);
}

static void forget_fire(fire_planner *planner) {
  fire_stop_spread(&planner->fire);
  fire_free(planner->graph.context, planner->fire.times);
  fire_release(planner->graph.context, &planner->burnt.memory);
  planner->fire.times = NULL;
}

void fire_close_planner(fire_planner *planner) {
  fire_context *context = planner->graph.context;
  if (!context) return;
  forget_fire(planner);
  for (int when = 0; when < FIRE_SETTING_OFFS; when++)
    fire_forget_ways(context, &planner->ways[when]);
  fire_forget_queues(context, &planner->queues);
  void *const parts[] = {planner->person_time, planner->on_route, planner->leave_by,
                         planner->sources, planner->people};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
    if (parts[i]) fire_free(context, parts[i]);
  fire_close_graph(&planner->graph);
}

size_t fire_planner_size(const fire_planner *planner) {
  const fire_graph *graph = &planner->graph;
  const size_t cells = (size_t)graph->cells;
  const size_t arrays = (size_t) !!planner->fire.times + !!planner->person_time +
                        !!planner->leave_by + !!planner->sources;
  size_t size = fire_graph_size(graph) + cells / 8 + arrays * cells * sizeof(int64_t) +
                planner->burnt.memory.capacity;
  for (int when = 0; when < FIRE_SETTING_OFFS; when++)
    size += fire_known_ways_size(graph, &planner->ways[when]);
  return size;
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
  if (status != FIRE_OK) forget_fire(planner);
  return status;
}

fire_status fire_plan_fire_time(fire_planner *planner) {
  if (planner->fire_time) return FIRE_OK;
  fire_status status = start_fire(planner);
  if (status == FIRE_OK) status = fire_spread_until(&planner->fire, FIRE_NEVER);
  if (status != FIRE_OK) forget_fire(planner);
  planner->fire_time = planner->fire.times;
  return status;
}

fire_status fire_plan_walk(fire_planner *planner, int32_t cell, int64_t minute, fire_reach reach,
                           fire_walk *walk) {
  *walk = (fire_walk){.fire = &planner->fire, .out = FIRE_NEVER};
  fire_status status =
      reach == FIRE_EVERYWHERE ? fire_plan_fire_time(planner) : start_fire(planner);
  if (status != FIRE_OK) return status;
  walk->times = fire_allocate_minutes(&planner->graph, 1);
  status = fire_walk_from(walk, cell, minute, reach);
  if (status != FIRE_OK && !planner->fire_time) forget_fire(planner);
  return status;
}

/* Returns a part if its search has succeeded, and otherwise frees it. */
static void *part_if_whole(const fire_planner *planner, void *part, fire_status status) {
  if (status == FIRE_OK) return part;
  fire_free(planner->graph.context, part);
  return NULL;
}

fire_status fire_plan_person_time(fire_planner *planner) {
  const fire_graph *graph = &planner->graph;
  FIRE_ASSERT(graph->people <= 1);
  if (planner->person_time) return FIRE_OK;
  fire_walk walk = {.out = FIRE_NEVER};
  fire_status status = FIRE_OK;
  if (graph->people) {
    status = fire_plan_walk(planner, graph->person, 0, FIRE_EVERYWHERE, &walk);
  } else {
    walk.times = fire_allocate_minutes(graph, 1);
    status = fire_fill_minutes(graph, walk.times, FIRE_NEVER);
  }
  planner->person_time = part_if_whole(planner, walk.times, status);
  planner->person_out = walk.out;
  return status;
}

fire_status fire_plan_on_route(fire_planner *planner) {
  if (planner->on_route) return FIRE_OK;
  fire_status status = fire_plan_person_time(planner);
  if (status != FIRE_OK) return status;
  const fire_walk walk = {&planner->fire, planner->person_time, planner->person_out, 0};
  uint8_t *on_route = fire_new_cell_set(&planner->graph);
  if (!on_route) return FIRE_NO_MEMORY;
  if (walk.out != FIRE_NEVER)
    status = fire_trace_route(&walk, planner->graph.person, on_route, NULL, NULL);
  planner->on_route = part_if_whole(planner, on_route, status);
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
