/* Finds the stage from each turn to the next, once the flow is complete.
 *
 * Each door gets a tree for its first turn. Later turns take their stages from the same tree for as
 * long as those are safe. When one is not, a new tree is grown for that turn's own minute. This has
 * a safe stage, because the search that made the chain found one. */
#include "core/search/crowd/tree.h"

/* The rest of a stage, from one of its legs. Stages share legs, so each leg is timed only once. */
typedef struct {
  fire_stage_times stage;
  int64_t last_start; /* The last minute at which it is safe to start on the leg. */
} leg_times;

typedef struct {
  fire_door_tree tree;
  int32_t first_leg; /* The first that was made for this tree. */
  fire_buffer times; /* A leg_times for each leg from that one on. */
} stage_finder;

/* Makes legs for the stage from a cell to the tree's door, and returns the first. A cell that has
 * the flow's mark has a leg already, whose number is in `onward`. */
static int32_t make_legs(const fire_door_tree *tree, int32_t first) {
  fire_flow *flow = tree->flow;
  fire_legs *legs = &flow->plan->legs;
  for (int32_t cell = first; cell != tree->door && flow->nodes[cell].mark != flow->mark;) {
    const fire_step step = fire_step_in_tree(tree, cell);
    const fire_flow_node *next = &flow->nodes[step.node];
    int32_t after = FIRE_NO_LEG;
    if (step.node != tree->door) after = next->mark == flow->mark ? next->onward : legs->count + 1;
    flow->nodes[cell].mark = flow->mark;
    flow->nodes[cell].onward = fire_add_leg(flow->graph->context, legs, cell, step.move, after);
    if (flow->nodes[cell].onward == FIRE_NO_LEG) flow->status = FIRE_NO_MEMORY;
    if (!fire_flow_goes_on(flow, 1)) return FIRE_NO_LEG;
    cell = step.node;
  }
  return flow->nodes[first].onward;
}

/* Times the legs from `first` on, which must be one stage's new legs. */
static void time_legs(stage_finder *finder, int32_t first) {
  fire_flow *flow = finder->tree.flow;
  const fire_legs *legs = &flow->plan->legs;
  if (!fire_flow_entry(flow, &finder->times, legs->count - finder->first_leg, sizeof(leg_times)))
    return;
  leg_times *times = finder->times.data;
  for (int32_t number = legs->count; number-- > first && fire_flow_goes_on(flow, 1);) {
    const fire_leg *leg = fire_leg_numbered(legs, number);
    const bool is_last = leg->next == FIRE_NO_LEG;
    const fire_step step = {is_last ? finder->tree.door : fire_leg_numbered(legs, leg->next)->node,
                            leg->move, fire_minutes_on(flow->graph, leg->node, leg->move)};
    const int64_t end = fire_flow_end(flow, leg->node);
    const leg_times rest =
        is_last ? (leg_times){{0, end, 0}, end} : times[leg->next - finder->first_leg];
    const int64_t opens = fire_number_at(flow->graph, FIRE_OPEN, step.node);
    times[number - finder->first_leg] =
        (leg_times){{step.minutes + rest.stage.minutes, rest.stage.last_turn,
                     fire_end_of_stage(rest.stage, opens)},
                    fire_flow_last_arrival(flow, leg->node, step, rest.last_start)};
  }
}

/* Gives the tree's stage to the turn before this one. Returns whether it is safe and in time.
 *
 * The tree need only grow as far as the end of the stage's first step. Growing it back to the start
 * of a slow step could cover the whole map. */
static bool take_stage_from_tree(stage_finder *finder, const fire_turn *turn) {
  fire_flow *flow = finder->tree.flow;
  fire_turn *from = &flow->turns[turn->before];
  const int32_t first_new_leg = flow->plan->legs.count;
  const int64_t first_step = fire_minutes_on(flow->graph, from->cell, FIRE_UP);
  while (fire_grow_tree(&finder->tree, flow->tree_times[from->cell] + first_step)) continue;
  if (flow->tree_times[from->cell] == FIRE_HOPELESS) return false; /* Some cell opens too late. */
  if (fire_flow_goes_on(flow, 1)) from->first_leg = make_legs(&finder->tree, from->cell);
  time_legs(finder, first_new_leg);
  if (flow->status != FIRE_OK) return false;
  const leg_times *times = finder->times.data, own = times[from->first_leg - finder->first_leg];
  flow->stages[turn->before] = own.stage;
  return from->minute <= own.last_start &&
         fire_end_of_stage(own.stage, from->minute) <= turn->minute &&
         turn->minute <= own.stage.last_turn;
}

void fire_find_stages(fire_flow *flow) {
  fire_context *context = flow->graph->context;
  stage_finder finder = {.first_leg = 0};
  flow->stages = fire_allocate(context, (size_t)flow->turn_count, sizeof *flow->stages);
  if (!flow->stages) flow->status = FIRE_NO_MEMORY;
  for (int32_t cell = 0; cell < flow->graph->cells && fire_flow_goes_on(flow, 1); cell++) {
    fire_door *door = flow->nodes[cell].door;
    for (int32_t place = 0; door && place < door->count && fire_flow_goes_on(flow, 1);) {
      const int32_t first = place;
      finder.first_leg = flow->plan->legs.count;
      flow->mark++;
      fire_open_tree(&finder.tree, flow, cell, flow->turns[door->taken[first].turn].minute);
      while (place < door->count &&
             take_stage_from_tree(&finder, &flow->turns[door->taken[place].turn]))
        place++;
      fire_close_tree(&finder.tree);
      FIRE_ASSERT(place > first || flow->status != FIRE_OK);
    }
  }
  fire_release(context, &finder.times);
}
