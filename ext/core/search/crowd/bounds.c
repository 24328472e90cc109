/* Measures the bounds, by the search forwards from all the people who are not yet saved. That
 * search knows nothing of turns, so the steps from the cells in front of a door are taken here.
 *
 * It goes in rounds. The first diverts nobody, and so gives `direct`. Each round notes the taken
 * turns that it could take over, and the next starts from the people whom that would divert. */
#include "core/search/crowd/flow.h"
#include "core/search/dijkstra.h"

typedef struct {
  fire_flow *flow;
  fire_search forwards;
  int32_t reached; /* How many turns are in the flow's list, with holders yet to be diverted. */
} bounds_search;

static void reach_taken_turns(bounds_search *search, int32_t cell, int64_t first, int64_t last) {
  fire_flow *flow = search->flow;
  fire_door *door = flow->nodes[cell].door;
  if (!door) return;
  for (int32_t place = fire_place_at_door(door, first); place < door->count; place++) {
    fire_turn *turn = &flow->turns[door->taken[place].turn];
    if (turn->minute > last || !fire_flow_goes_on(flow, 1)) return;
    if (turn->mark == flow->mark) continue;
    turn->mark = flow->mark;
    int32_t *entry = fire_flow_entry(flow, &flow->list, search->reached, sizeof *entry);
    if (!entry) return;
    *entry = door->taken[place].turn;
    search->reached++;
  }
}

/* Someone can step onto a node at any minute from `first` to `last`. */
static void step_onto(bounds_search *search, int32_t node, int64_t first, int64_t last) {
  fire_flow *flow = search->flow;
  const int64_t leave_by = flow->crowd.leave_by[node];
  if (first >= search->forwards.minutes[node] || first > leave_by) return;
  const int64_t turn =
      fire_headway_at(flow, node) ? fire_first_free_turn(flow, node, first) : first;
  if (turn > first) reach_taken_turns(search, node, first, turn < last ? turn : last);
  if (turn <= last && turn <= leave_by) fire_add_source(&search->forwards, node, turn);
}

static void step_towards_doors(bounds_search *search, fire_visit visit) {
  fire_flow *flow = search->flow;
  const fire_graph *graph = flow->graph;
  const int64_t end = fire_flow_end(flow, visit.node);
  fire_step_list steps;
  fire_list_steps(graph, FIRE_WALK, visit.node, FIRE_FROM_NODE, &steps);
  if (fire_links_to_a_door(graph, visit.node)) fire_skip_hub(&steps);
  for (fire_step step; fire_next_step(&steps, &step) && !fire_must_stop(graph->context, 1);)
    step_onto(
        search, step.node,
        fire_first_arrival(FIRE_ANY_WALK, graph, flow->crowd.fire_time, visit.minute, end, step),
        end);
}

/* Leaves to the search only the visits that lead to no door. Nobody need walk on past an exit. */
static void sort_out_visits(bounds_search *search) {
  const fire_flow *flow = search->flow;
  fire_search *forwards = &search->forwards;
  int32_t kept = 0;
  for (int32_t i = 0; i < forwards->count; i++) {
    const fire_visit visit = forwards->visits[i];
    if (visit.minute > flow->crowd.leave_by[visit.node] || fire_is_exit(flow->graph, visit.node))
      continue;
    if (fire_headway_at(flow, visit.node))
      reach_taken_turns(search, visit.node, visit.minute, FIRE_NEVER);
    if (fire_is_in_set(flow->faces_door, visit.node))
      step_towards_doors(search, visit);
    else
      forwards->visits[kept++] = visit;
  }
  forwards->count = kept;
}

static void open_round(bounds_search *search, int64_t *bounds) {
  const fire_flow *flow = search->flow;
  fire_open_search(&search->forwards, flow->graph, flow->crowd.fire_time, bounds,
                   FIRE_EARLIEST_FIRST);
}

static void finish_round(bounds_search *search) {
  fire_search *forwards = &search->forwards;
  while (fire_next_visits(forwards, FIRE_NEVER) &&
         fire_flow_goes_on(search->flow, (size_t)forwards->count)) {
    sort_out_visits(search);
    fire_step_forwards(forwards);
  }
  const fire_status status = fire_close_search(forwards);
  if (status != FIRE_OK) search->flow->status = status;
}

/* Whoever is diverted can give up the turn before as well, and so on back to the start. */
static void divert_people(bounds_search *search) {
  fire_flow *flow = search->flow;
  for (; search->reached > 0; search->reached--) {
    int32_t turn = flow->turns[((const int32_t *)flow->list.data)[search->reached - 1]].before;
    while (turn != FIRE_NO_TURN && fire_flow_goes_on(flow, 1)) {
      fire_turn *earlier = &flow->turns[turn];
      fire_add_source(&search->forwards, earlier->cell, earlier->minute);
      turn = earlier->mark == flow->mark ? FIRE_NO_TURN : earlier->before;
      earlier->mark = flow->mark;
    }
  }
}

void fire_measure_bounds(fire_flow *flow, bool only_direct) {
  const fire_graph *graph = flow->graph;
  bounds_search search = {.flow = flow};
  flow->mark++;
  flow->status = fire_fill_minutes(graph, flow->direct, FIRE_NEVER);
  open_round(&search, flow->direct);
  for (int32_t person = 0; person < graph->people && fire_flow_goes_on(flow, 1); person++) {
    const fire_turn *start = &flow->turns[person];
    if (flow->crowd.takes_part[person] && start->after == FIRE_NO_TURN)
      fire_add_source(&search.forwards, start->cell, start->minute);
  }
  fire_flow_goes_on(flow, (size_t)graph->nodes / 16);
  finish_round(&search);
  if (only_direct) return;
  for (int32_t node = 0; node < graph->nodes && !fire_stops_at(graph, node); node++)
    flow->earliest[node] = flow->direct[node];
  while (fire_flow_goes_on(flow, 1) && search.reached) {
    open_round(&search, flow->earliest);
    divert_people(&search);
    finish_round(&search);
  }
}
