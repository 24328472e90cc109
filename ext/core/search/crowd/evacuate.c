/* Builds an earliest-arrival flow. It goes through the exits' turns in order of time, and for each
 * tries to save one more person. An exit without a headway has unlimited turns at every minute.
 *
 * Why that is best for every minute at once: an augmenting path never gives up a turn at an exit,
 * so the sets of such turns that can be used together form a matroid. Greedily taking the earliest
 * that still fits then gives, for every minute, a largest set among the turns up to that minute.
 *
 * As the bounds go stale, more tries fail and searches wander further. So the bounds are measured
 * again whenever the searches have cost as much as measuring does. The first try after that always
 * succeeds. So however large the minutes are, there is at most one measuring for each person. */
#include "core/search/crowd/flow.h"
#include "core/search/crowd/stage_cache.h"

/* Adds an exit to the heap, under the first minute at which someone might yet be out by it. */
static void expect_at_exit(fire_flow *flow, fire_heap *exits, int32_t exit) {
  const int64_t headway = fire_headway_at(flow, exit);
  const int64_t minute = fire_round_up(flow->earliest[exit], headway ? headway : 1);
  if (minute < FIRE_NEVER && minute <= flow->crowd.leave_by[exit])
    fire_flow_push(flow, exits, minute + fire_minutes_on(flow->graph, exit, FIRE_OFF_THE_MAP),
                   exit);
}

/* Returns how many cells the searches may visit before it is time to measure again. That is half of
 * what measuring visited, since a search takes about twice as long for each cell. */
static int64_t measure_again(fire_flow *flow, bool only_direct) {
  const int64_t before = flow->work;
  fire_measure_bounds(flow, only_direct);
  return (flow->work - before) / 2;
}

/* Measures the bounds, and saves people until too much work has gone into tries that failed. If
 * the work goes into tries that succeed, only `direct` is measured again, which costs less.
 * Returns false once everyone is saved, or no exit has a turn left. */
static bool save_under_fresh_bounds(fire_flow *flow, fire_heap *exits, int32_t *unsaved) {
  const fire_graph *graph = flow->graph;
  int64_t left_for_failures = measure_again(flow, false), left_for_successes = left_for_failures;
  exits->count = 0;
  for (int32_t exit = fire_next_exit(graph, 0); flow->status == FIRE_OK && exit < graph->cells;
       exit = fire_next_exit(graph, exit + 1))
    expect_at_exit(flow, exits, exit);
  while (*unsaved && exits->count && fire_flow_goes_on(flow, 1)) {
    if (left_for_failures < 0) return true;
    const fire_heap_entry next = fire_pop_heap(exits);
    const int32_t exit = next.item;
    const int64_t minute = next.key - fire_minutes_on(graph, exit, FIRE_OFF_THE_MAP),
                  before = flow->work;
    const bool is_saved = fire_save_one_more(flow, exit, minute);
    *(is_saved ? &left_for_successes : &left_for_failures) -= flow->work - before + 1;
    *unsaved -= is_saved;
    if (!is_saved || fire_headway_at(flow, exit)) flow->earliest[exit] = minute + 1;
    expect_at_exit(flow, exits, exit);
    if (left_for_successes < 0 && flow->status == FIRE_OK)
      left_for_successes = measure_again(flow, true);
  }
  return false;
}

fire_status fire_evacuate(const fire_crowd *crowd, fire_evacuation *plan) {
  int32_t unsaved = 0;
  for (int32_t person = 0; person < crowd->graph->people; person++)
    unsaved += crowd->takes_part[person];
  fire_flow flow;
  fire_heap exits = {0};
  fire_open_flow(&flow, crowd, plan);
  while (flow.status == FIRE_OK && save_under_fresh_bounds(&flow, &exits, &unsaved)) continue;
  fire_release(crowd->graph->context, &exits.entries);
  if (flow.status == FIRE_OK) fire_find_stages(&flow);
  if (flow.status == FIRE_OK) fire_tidy_plan(&flow);
  fire_free_stage_caches(&flow);
  fire_close_flow(&flow);
  return fire_unless_interrupted(crowd->graph->context, flow.status);
}

void fire_free_evacuation(fire_context *context, fire_evacuation *plan) {
  fire_release(context, &plan->turns);
  fire_free_legs(context, &plan->legs);
}

fire_outcome fire_planned_outcome(const fire_graph *graph, const fire_evacuation *plan,
                                  int32_t person) {
  const fire_turn *turns = plan->turns.data, *last = &turns[person];
  if (last->after == FIRE_NO_TURN) return FIRE_NO_WAY_OUT;
  while (last->after != FIRE_NO_TURN) last = &turns[last->after];
  return (fire_outcome){last->minute + fire_minutes_on(graph, last->cell, FIRE_OFF_THE_MAP),
                        last->cell, FIRE_NO_LEG};
}

fire_status fire_planned_path(const fire_graph *graph, const fire_evacuation *plan, int32_t person,
                              fire_path *path) {
  const fire_turn *turns = plan->turns.data, *turn = &turns[person];
  *path = (fire_path){.out = turn->minute};
  if (turn->after == FIRE_NO_TURN) return FIRE_OK;
  for (; turn->after != FIRE_NO_TURN; turn = &turns[turn->after]) {
    const fire_status status = fire_follow_legs(graph, &plan->legs, turn->first_leg, path);
    if (status != FIRE_OK) return status;
    path->stops[path->count - 1].leave += turns[turn->after].minute - path->out;
    path->out = turns[turn->after].minute;
  }
  return fire_add_stop(graph, path, turn->cell, FIRE_OFF_THE_MAP);
}
