/* One question about one person: by a fast path if one knows the rules, and else on the graph. */
#include "core/search/planner.h"

static fire_status solve_by_walk(fire_walk *walk, fire_question question, fire_solution *solution) {
  const fire_graph *graph = walk->fire->graph;
  const int64_t start = fire_start_minute(graph, NULL, graph->person);
  fire_status status = fire_walk_from(walk, graph->person, start, FIRE_UNTIL_OUT);
  solution->minutes = walk->out;
  fire_legs legs = {0};
  fire_route route = {.legs = &legs, .outcome = FIRE_NO_WAY_OUT};
  if (status == FIRE_OK && question == FIRE_ASK_ROUTE) status = fire_trace_route(walk, &route);
  fire_close_inventories(&walk->inventories);
  solution->path.out = start;
  if (status == FIRE_OK)
    status = fire_follow_legs(graph, &legs, route.outcome.first_leg, &solution->path);
  fire_free_legs(graph->context, &legs);
  return status;
}

static fire_status solve_by_deadlines(fire_spread *fire, fire_question question, int64_t *leave_by,
                                      fire_solution *solution) {
  const fire_graph *graph = fire->graph;
  const int64_t first =
      question == FIRE_ASK_SLACK ? fire_start_minute(graph, NULL, graph->person) : FIRE_HOPELESS;
  fire_status status = fire_spread_until(fire, FIRE_NEVER);
  if (status == FIRE_OK)
    status = fire_search_deadlines(graph, fire->times, first, graph->person, leave_by);
  if (status == FIRE_OK) solution->minutes = fire_margin_of(graph, leave_by, graph->person);
  return status;
}

/* The fire's times and the person's are one allocation. An allocator is likelier to keep one block
 * for the next map than two, and fresh pages can cost as much as the search. */
static fire_status solve_on_graph(const fire_graph *graph, fire_question question,
                                  fire_solution *solution) {
  fire_spread fire = {.graph = graph, .times = fire_allocate_minutes(graph, 2)};
  fire_status status = fire_start_spread(&fire);
  if (status == FIRE_OK) {
    fire_walk walk = {.fire = &fire, .times = fire.times + graph->nodes};
    status = question <= FIRE_ASK_ROUTE ? solve_by_walk(&walk, question, solution)
                                        : solve_by_deadlines(&fire, question, walk.times, solution);
  }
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
