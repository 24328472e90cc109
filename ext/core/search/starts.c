/* The planner's choice between a walk for each start and one sweep for all.
 *
 * A query does not say how many cells it will ask for. So they are walked one by one until that has
 * cost about as much as a cheap sweep. A few cells then never pay for a dear sweep, and many pay
 * little for their walks. The walks also show what the query reads: a sweep is for people only, and
 * for their minutes only, unless more has been asked for.
 *
 * Where no sweep is possible, each start has a walk. */
#include "core/search/planner.h"

enum {
  MOST_WALKS = 16,
  WALKED_WORK_PER_CELL = 6, /* The visits to each cell that all walks together may make. */
  WORK_OF_ANY_WALK = 200    /* In visits, and beside half a visit for each cell of the map. */
};

typedef struct {
  int32_t cell;
  fire_outcome outcome;
} walked_start;

void fire_forget_starts(fire_context *context, fire_starts *starts) {
  fire_release(context, &starts->walked);
  fire_free(context, starts->swept);
  fire_free_legs(context, &starts->legs);
  *starts = (fire_starts){.wants_any_cell = starts->wants_any_cell};
}

size_t fire_starts_size(const fire_graph *graph, const fire_starts *starts) {
  const size_t legs = starts->legs.count ? (size_t)starts->legs.count + FIRE_LEGS_PER_PAGE : 0;
  return (starts->swept ? (size_t)graph->cells * sizeof *starts->swept : 0) +
         legs * sizeof(fire_leg) + starts->walked.capacity;
}

static int64_t minute_of_setting_off(const fire_planner *planner, const fire_starts *starts,
                                     int32_t cell) {
  const bool is_late = starts == &planner->at_last_minute;
  return fire_start_minute(&planner->graph, is_late ? planner->leave_by : NULL, cell);
}

static fire_status walk_one_start(fire_planner *planner, fire_starts *starts, int32_t cell,
                                  fire_outcome *outcome) {
  const fire_graph *graph = &planner->graph;
  walked_start *walked =
      fire_grow(graph->context, &starts->walked, ((size_t)starts->walks + 1) * sizeof *walked);
  if (!walked) return FIRE_NO_MEMORY;
  fire_walk walk;
  fire_status status = fire_plan_walk(planner, cell, minute_of_setting_off(planner, starts, cell),
                                      FIRE_UNTIL_OUT, &walk);
  fire_route route = {.legs = &starts->legs, .outcome = FIRE_NO_WAY_OUT};
  if (status == FIRE_OK) status = fire_trace_route(&walk, &route);
  *outcome = route.outcome;
  fire_close_inventories(&walk.inventories);
  fire_free(graph->context, walk.times);
  starts->work += WORK_OF_ANY_WALK + graph->cells / 2 + walk.visits;
  if (status == FIRE_OK) walked[starts->walks++] = (walked_start){cell, *outcome};
  return status;
}

static fire_status sweep_all_starts(fire_planner *planner, fire_starts *starts, fire_need need) {
  const fire_graph *graph = &planner->graph;
  fire_status status = fire_plan_leave_by(planner);
  if (status != FIRE_OK) return status;
  fire_forget_starts(graph->context, starts);
  starts->swept = fire_allocate(graph->context, (size_t)graph->cells, sizeof *starts->swept);
  if (!starts->swept) return FIRE_NO_MEMORY;
  starts->swept_any_cell = starts->wants_any_cell;
  starts->swept_for = need;
  status = fire_run_sweep(&(fire_sweep){.fire = &planner->fire,
                                        .leave_by = planner->leave_by,
                                        .only_people = !starts->swept_any_cell,
                                        .at_last_minute = starts == &planner->at_last_minute,
                                        .keeps_exits_apart = need == FIRE_NEED_EXIT,
                                        .legs = need == FIRE_NEED_ROUTE ? &starts->legs : NULL,
                                        .outcomes = starts->swept});
  if (status != FIRE_OK) fire_forget_starts(graph->context, starts);
  return status;
}

static bool surely_has_no_way_out(const fire_planner *planner, const fire_starts *starts,
                                  int32_t cell) {
  if (!planner->leave_by) return !fire_is_walkable(&planner->graph, cell);
  return planner->leave_by[cell] == FIRE_HOPELESS ||
         planner->leave_by[cell] < minute_of_setting_off(planner, starts, cell);
}

/* Where one start has no way out, many often have none. The deadlines show all of those at once. */
static bool follows_a_vain_walk(const fire_starts *starts) {
  const walked_start *walked = starts->walked.data;
  return starts->walks && walked[starts->walks - 1].outcome.minutes == FIRE_NEVER;
}

static bool is_swept(const fire_starts *starts, bool is_person, fire_need need) {
  return starts->swept && (is_person || starts->swept_any_cell) && need <= starts->swept_for;
}

/* False if the outcome is not known. The newest walks come first, since a row's columns all ask for
 * the same cell. */
static bool look_up_start(const fire_starts *starts, int32_t cell, bool is_person, fire_need need,
                          fire_outcome *outcome) {
  if (is_swept(starts, is_person, need) && starts->swept[cell].minutes != FIRE_NOT_SWEPT) {
    *outcome = starts->swept[cell];
    return true;
  }
  const walked_start *walked = starts->walked.data;
  int32_t place = starts->walks - 1;
  const int32_t oldest = need == FIRE_NEED_ROUTE ? starts->walks_without_routes : 0;
  while (place >= oldest && walked[place].cell != cell) place--;
  *outcome = place >= oldest ? walked[place].outcome : FIRE_NO_WAY_OUT;
  return place >= oldest;
}

/* Walked routes share no legs, so they must not pile up. The people's outcomes are kept, since a
 * join may ask for them again and again. */
static void make_room_for_route(fire_context *context, fire_starts *starts, bool is_person) {
  if (!is_person) {
    fire_forget_starts(context, starts);
  } else if (!starts->keeps_routes) {
    fire_free_legs(context, &starts->legs);
    starts->walks_without_routes = starts->walks;
  }
}

static bool is_worth_a_sweep(const fire_graph *graph, const fire_starts *starts) {
  return fire_can_sweep(graph) && (starts->walks >= MOST_WALKS ||
                                   starts->work >= (int64_t)WALKED_WORK_PER_CELL * graph->cells);
}

static fire_status sweep_or_walk(fire_planner *planner, fire_starts *starts, int32_t cell,
                                 fire_need need, fire_outcome *outcome) {
  const fire_graph *graph = &planner->graph;
  const bool is_person = fire_role_at(graph, cell) == FIRE_PERSON;
  if (need > starts->most_needed) starts->most_needed = need;
  if (look_up_start(starts, cell, is_person, need, outcome)) return FIRE_OK;
  const bool needs_deadlines = starts == &planner->at_last_minute || follows_a_vain_walk(starts);
  fire_status status = needs_deadlines ? fire_plan_leave_by(planner) : FIRE_OK;
  if (status != FIRE_OK || surely_has_no_way_out(planner, starts, cell)) return status;

  starts->wants_any_cell |= !is_person;
  if (!is_swept(starts, is_person, need) && is_worth_a_sweep(graph, starts)) {
    status = sweep_all_starts(planner, starts, starts->most_needed);
    if (status != FIRE_OK || look_up_start(starts, cell, is_person, need, outcome)) return status;
  }
  if (!fire_can_sweep(graph) && starts->legs.count > graph->cells)
    make_room_for_route(graph->context, starts, is_person);
  starts->most_needed = need;
  return walk_one_start(planner, starts, cell, outcome);
}

/* A sweep for routes may leave an exit to be read off the route. */
fire_status fire_find_lone_outcome(fire_planner *planner, fire_starts *starts, int32_t cell,
                                   fire_need need, fire_outcome *outcome) {
  const fire_status status = sweep_or_walk(planner, starts, cell, need, outcome);
  if (status != FIRE_OK || need != FIRE_NEED_EXIT || outcome->minutes == FIRE_NEVER ||
      outcome->exit != FIRE_NO_CELL)
    return status;
  outcome->exit = fire_exit_of_legs(&planner->graph, &starts->legs, outcome->first_leg,
                                    minute_of_setting_off(planner, starts, cell));
  if (planner->graph.context->interrupted) return FIRE_INTERRUPTED;
  starts->swept[cell].exit = outcome->exit;
  return FIRE_OK;
}

fire_status fire_find_lone_path(fire_planner *planner, fire_starts *starts, int32_t cell,
                                fire_path *path) {
  fire_outcome outcome;
  const fire_status status =
      fire_find_lone_outcome(planner, starts, cell, FIRE_NEED_ROUTE, &outcome);
  if (status != FIRE_OK || outcome.minutes == FIRE_NEVER) return status;
  path->out = minute_of_setting_off(planner, starts, cell);
  return fire_follow_legs(&planner->graph, &starts->legs, outcome.first_leg, path);
}

fire_status fire_plan_routes(fire_planner *planner) {
  fire_starts *starts = &planner->at_once;
  starts->keeps_routes = true;
  fire_status status = fire_plan_people(planner);
  const bool is_crowd = planner->graph.people > MOST_WALKS && fire_can_sweep(&planner->graph);
  if (status == FIRE_OK && starts->swept_for != FIRE_NEED_ROUTE && (starts->swept || is_crowd))
    status = sweep_all_starts(planner, starts, FIRE_NEED_ROUTE);
  for (int32_t i = 0; i < planner->graph.people && status == FIRE_OK; i++) {
    const fire_need swept_for = starts->swept_for;
    fire_outcome outcome;
    status = fire_find_lone_outcome(planner, starts, planner->people[i], FIRE_NEED_ROUTE, &outcome);
    /* A sweep forgets the walks before it, and may leave their starts to be walked again. */
    if (starts->swept_for != swept_for) i = -1;
  }
  return status;
}
