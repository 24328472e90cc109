/* The planner's choice between a walk for each start and one sweep for all.
 *
 * A query does not say how many cells it will ask for. So they are walked one by one until that has
 * cost about as much as a cheap sweep. A few cells then never pay for a dear sweep, and many pay
 * little for their walks. The walks also show what the query reads: a sweep is for people only, and
 * keeps no routes, unless more has been asked for. */
#include "core/search/planner.h"

enum {
  WALKED_WORK_PER_CELL = 6, /* The visits to each cell that all walks together may make. */
  WORK_OF_ANY_WALK = 200    /* In visits, and beside half a visit for each cell of the map. */
};

void fire_forget_ways(fire_context *context, fire_known_ways *known) {
  if (known->walked) fire_free(context, known->walked);
  if (known->swept) fire_free(context, known->swept);
  if (known->legs.pages.data) fire_free_legs(context, &known->legs);
  *known = (fire_known_ways){.wants_any_cell = known->wants_any_cell};
}

size_t fire_known_ways_size(const fire_graph *graph, const fire_known_ways *known) {
  const size_t legs = known->legs.count ? (size_t)known->legs.count + FIRE_LEGS_PER_PAGE : 0;
  return (known->swept ? (size_t)graph->cells * sizeof *known->swept : 0) + legs * sizeof(fire_leg);
}

static int64_t minute_of_setting_off(const fire_planner *planner, fire_setting_off when,
                                     int32_t cell) {
  return when == FIRE_AT_ONCE ? 0 : fire_last_start(planner->leave_by[cell]);
}

static fire_status walk_one_way(fire_planner *planner, fire_setting_off when, int32_t cell,
                                fire_outcome *way) {
  const fire_graph *graph = &planner->graph;
  fire_known_ways *known = &planner->ways[when];
  if (!known->walked)
    known->walked = fire_allocate(graph->context, FIRE_MOST_WALKS, sizeof *known->walked);
  if (!known->walked) return FIRE_NO_MEMORY;
  const int64_t minute = minute_of_setting_off(planner, when, cell);
  fire_walk walk;
  fire_status status = fire_plan_walk(planner, cell, minute, FIRE_UNTIL_OUT, &walk);
  if (status == FIRE_OK && walk.out != FIRE_NEVER) {
    way->minutes = walk.out - minute;
    status = fire_trace_route(&walk, cell, NULL, &known->legs, way);
  }
  fire_free(graph->context, walk.times);
  known->work += WORK_OF_ANY_WALK + graph->cells / 2 + walk.visits;
  if (status == FIRE_OK) known->walked[known->walks++] = (struct fire_walked_way){cell, *way};
  return status;
}

static fire_status sweep_all_ways(fire_planner *planner, fire_setting_off when, bool with_routes) {
  const fire_graph *graph = &planner->graph;
  fire_known_ways *known = &planner->ways[when];
  fire_status status = fire_plan_leave_by(planner);
  if (status != FIRE_OK) return status;
  fire_forget_ways(graph->context, known);
  known->swept = fire_allocate(graph->context, (size_t)graph->cells, sizeof *known->swept);
  if (!known->swept) return FIRE_NO_MEMORY;
  known->swept_any_cell = known->wants_any_cell;
  known->swept_routes = with_routes;
  status = fire_run_sweep(&(fire_sweep){.fire = &planner->fire,
                                        .leave_by = planner->leave_by,
                                        .only_people = !known->swept_any_cell,
                                        .at_last_minute = when == FIRE_AT_LAST_MINUTE,
                                        .legs = with_routes ? &known->legs : NULL,
                                        .ways = known->swept});
  if (status != FIRE_OK) fire_forget_ways(graph->context, known);
  return status;
}

static bool surely_has_no_way(const fire_planner *planner, fire_setting_off when, int32_t cell) {
  const fire_graph *graph = &planner->graph;
  if (!planner->leave_by) return !fire_is_open(&graph->rules->person, fire_symbol_at(graph, cell));
  return when == FIRE_AT_ONCE ? planner->leave_by[cell] < 0
                              : planner->leave_by[cell] == FIRE_HOPELESS;
}

static const fire_outcome *find_walked_way(const fire_known_ways *known, int32_t cell) {
  for (int i = 0; i < known->walks; i++)
    if (known->walked[i].cell == cell) return &known->walked[i].way;
  return NULL;
}

/* Where one start has no way out, many often have none. The deadlines show all of those at once.
 * A start that has been walked must not plan them, since callers rely on its answer not failing. */
static bool follows_a_vain_walk(const fire_known_ways *known, int32_t cell) {
  return known->walks && known->walked[known->walks - 1].way.minutes == FIRE_NEVER &&
         !find_walked_way(known, cell);
}

static bool is_swept(const fire_known_ways *known, bool is_person, bool with_route) {
  return known->swept && (is_person || known->swept_any_cell) &&
         (!with_route || known->swept_routes);
}

static fire_status find_any_way(fire_planner *planner, fire_setting_off when, int32_t cell,
                                bool with_route, fire_outcome *way) {
  const fire_graph *graph = &planner->graph;
  fire_known_ways *known = &planner->ways[when];
  *way = FIRE_NO_WAY_OUT;
  const bool needs_deadlines = when == FIRE_AT_LAST_MINUTE || follows_a_vain_walk(known, cell);
  fire_status status = needs_deadlines ? fire_plan_leave_by(planner) : FIRE_OK;
  if (status != FIRE_OK || surely_has_no_way(planner, when, cell)) return status;

  const bool is_person = fire_role_at(graph, cell) == FIRE_PERSON;
  known->wants_any_cell |= !is_person;
  known->wants_routes |= with_route;
  if (!is_swept(known, is_person, with_route)) {
    const fire_outcome *walked = find_walked_way(known, cell);
    if (walked) {
      *way = *walked;
      return FIRE_OK;
    }
    if (known->walks < FIRE_MOST_WALKS &&
        known->work < (int64_t)WALKED_WORK_PER_CELL * graph->cells) {
      known->wants_routes = with_route;
      return walk_one_way(planner, when, cell, way);
    }
    status = sweep_all_ways(planner, when, known->wants_routes);
  }
  if (status == FIRE_OK) *way = known->swept[cell];
  return status;
}

fire_status fire_find_lone_way(fire_planner *planner, fire_setting_off when, int32_t cell,
                               fire_outcome *way) {
  return find_any_way(planner, when, cell, false, way);
}

fire_status fire_find_lone_path(fire_planner *planner, fire_setting_off when, int32_t cell,
                                fire_path *path) {
  fire_outcome way;
  const fire_status status = find_any_way(planner, when, cell, true, &way);
  *path = (fire_path){0};
  if (status != FIRE_OK || way.minutes == FIRE_NEVER) return status;
  return fire_follow_legs(&planner->graph, &planner->ways[when].legs, way.first_leg,
                          minute_of_setting_off(planner, when, cell), path);
}

fire_status fire_plan_routes(fire_planner *planner, const fire_legs **legs) {
  fire_known_ways *known = &planner->ways[FIRE_AT_ONCE];
  *legs = &known->legs;
  fire_status status = fire_plan_people(planner);
  if (status != FIRE_OK || known->swept_routes) return status;
  if (known->swept || planner->graph.people > FIRE_MOST_WALKS)
    return sweep_all_ways(planner, FIRE_AT_ONCE, true);
  for (int32_t i = 0; i < planner->graph.people && status == FIRE_OK; i++) {
    fire_outcome way;
    status = find_any_way(planner, FIRE_AT_ONCE, planner->people[i], true, &way);
  }
  return status;
}
