/* Questions about everyone's routes at once. Routes from a sweep share their legs, and these
 * follow a shared stretch only once, so their time does not grow with the routes' lengths. */
#include "core/search/planner.h"

#include "core/search/steps.h"

#include <string.h>

static fire_outcome outcome_of_person(fire_planner *planner, int32_t person) {
  fire_outcome outcome;
  fire_find_lone_outcome(planner, &planner->at_once, planner->people[person], FIRE_NEED_ROUTE,
                         &outcome);
  return outcome;
}

/* From a leg that has been passed to a later one. `minutes` is negative for a leg that has not. */
typedef struct {
  int64_t minutes;
  int64_t fork_until; /* Whoever is at its start by then turns off somewhere. */
  int32_t to;
} leg_jump;

typedef struct {
  fire_planner *planner;
  int64_t until;
  uint8_t *passed, *occupied;
  leg_jump *jumps; /* For each leg. */
} route_marker;

/* For someone who has made a jump by `minute`: joins it to the next, as a union-find structure
 * halves its paths. One that starts at no fork ends at the next, so it never needs making again. */
static void lengthen_jump(leg_jump *jump, leg_jump next, int64_t minute) {
  if (next.minutes < 0 || minute <= next.fork_until) return;
  if (jump->fork_until == FIRE_NO_FORK && next.fork_until != FIRE_NO_FORK) return;
  if (jump->fork_until < next.fork_until - jump->minutes)
    jump->fork_until = next.fork_until - jump->minutes;
  jump->minutes += next.minutes;
  jump->to = next.to;
}

static int64_t end_of_leg(const fire_planner *planner, const fire_leg *leg, int64_t minute) {
  const int64_t minutes = fire_minutes_on(&planner->graph, leg->node, leg->move);
  if (leg->next == FIRE_NO_LEG) return minute + minutes;
  const fire_step step = {fire_leg_numbered(&planner->at_once.legs, leg->next)->node, leg->move,
                          minutes};
  return fire_end_of_step(FIRE_ANY_WALK, &planner->graph, minute, step);
}

/* People come latest out first, so each reaches a shared leg no later than those before, and gets
 * at least as far. */
static void mark_route(const route_marker *marker, int32_t person) {
  fire_planner *planner = marker->planner;
  const fire_graph *graph = &planner->graph;
  int64_t minute = fire_start_minute(graph, NULL, planner->people[person]);
  for (int32_t number = outcome_of_person(planner, person).first_leg;
       number != FIRE_NO_LEG && !fire_must_stop(graph->context, 1);) {
    leg_jump *jump = &marker->jumps[number];
    if (jump->minutes < 0 || minute <= jump->fork_until) {
      const fire_leg *leg = fire_leg_taken(&planner->at_once.legs, number, minute);
      const int64_t minutes = end_of_leg(planner, leg, minute) - minute;
      const bool is_passed = minute + minutes <= marker->until;
      fire_add_to_set(is_passed ? marker->passed : marker->occupied, leg->node);
      if (!is_passed) return;
      *jump = (leg_jump){minutes, leg->fork_until, leg->next};
    }
    if (jump->to != FIRE_NO_LEG)
      lengthen_jump(jump, marker->jumps[jump->to], minute + jump->minutes);
    minute += jump->minutes;
    number = jump->to;
  }
}

/* Someone with no way out stays put. */
static fire_status mark_latest_out_first(const route_marker *marker, int64_t *outs) {
  const fire_graph *graph = &marker->planner->graph;
  fire_bucket_queue queue;
  fire_open_buckets(&queue, graph->context, outs, 1, FIRE_LATEST_FIRST);
  for (int32_t person = 0; person < graph->people && !fire_stops_at(graph, person); person++) {
    outs[person] = outcome_of_person(marker->planner, person).minutes;
    if (outs[person] == FIRE_NEVER)
      fire_add_to_set(marker->occupied, marker->planner->people[person]);
    else
      fire_enqueue(&queue, &person, 1);
  }
  for (const fire_batch *batch; (batch = fire_next_batch(&queue));)
    for (int32_t i = 0; i < batch->count; i++) mark_route(marker, batch->nodes[i]);
  return fire_unless_interrupted(graph->context, fire_close_buckets(&queue));
}

fire_status fire_mark_routes(fire_planner *planner, int64_t minute, uint8_t *passed,
                             uint8_t *occupied) {
  fire_context *context = planner->graph.context;
  fire_status status = fire_plan_routes(planner);
  if (status != FIRE_OK) return status;
  const size_t legs = (size_t)planner->at_once.legs.count + 1;
  route_marker marker = {planner, minute, .jumps = fire_allocate(context, legs, sizeof(leg_jump))};
  marker.passed = passed;
  marker.occupied = occupied;
  int64_t *outs = fire_allocate(context, (size_t)planner->graph.people + 1, sizeof *outs);
  if (marker.jumps) memset(marker.jumps, -1, legs * sizeof *marker.jumps);
  status = marker.jumps && outs ? mark_latest_out_first(&marker, outs) : FIRE_NO_MEMORY;
  fire_free(context, marker.jumps);
  fire_free(context, outs);
  return status;
}

/* Each leg leads to an earlier one, so one pass in order covers all the routes. */
fire_status fire_find_who_meets_doors(fire_planner *planner, bool *meets_door) {
  const fire_graph *graph = &planner->graph;
  const fire_legs *legs = &planner->at_once.legs;
  const fire_status status = fire_plan_routes(planner);
  if (status != FIRE_OK) return status;
  uint8_t *before_door = fire_new_set(graph->context, legs->count);
  if (!before_door) return FIRE_NO_MEMORY;
  for (int32_t number = 0; number < legs->count && !fire_stops_at(graph, number); number++) {
    const fire_leg *leg = fire_leg_numbered(legs, number);
    if ((leg->fork_until != FIRE_NO_FORK && fire_is_in_set(before_door, number - 1)) ||
        (leg->next != FIRE_NO_LEG &&
         (fire_is_in_set(before_door, leg->next) ||
          fire_number_at(graph, FIRE_HEADWAY, fire_leg_numbered(legs, leg->next)->node))))
      fire_add_to_set(before_door, number);
  }
  for (int32_t person = 0; person < graph->people && !fire_stops_at(graph, person); person++)
    if (meets_door[person])
      meets_door[person] =
          fire_is_in_set(before_door, outcome_of_person(planner, person).first_leg);
  fire_free(graph->context, before_door);
  return fire_unless_interrupted(graph->context, FIRE_OK);
}
