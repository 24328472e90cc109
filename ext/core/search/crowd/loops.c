/* Cuts a loop out of a chain: whoever would come back to a cell goes straight on from it. */
#include "core/search/crowd/flow.h"

static fire_leg *leg_of_plan(const fire_flow *flow, int32_t number) {
  return fire_leg_numbered(&flow->plan->legs, number);
}

static void time_stage_again(fire_flow *flow, int32_t turn, int64_t last_turn) {
  fire_stage_times stage = {0, last_turn, 0};
  for (int32_t next = flow->turns[turn].first_leg; next != FIRE_NO_LEG;) {
    const fire_leg *leg = leg_of_plan(flow, next);
    next = leg->next;
    const int32_t to = next == FIRE_NO_LEG ? flow->turns[flow->turns[turn].after].cell
                                           : leg_of_plan(flow, next)->node;
    const fire_step step = {to, leg->move, fire_minutes_on(flow->graph, leg->node, leg->move)};
    stage.minutes += step.minutes;
    stage.first_turn = fire_end_of_step(FIRE_ANY_WALK, flow->graph, stage.first_turn, step);
  }
  flow->stages[turn] = stage;
}

/* Two stages of one chain pass the same cell. This makes the earlier turn's stage go on from that
 * cell by `later_leg`, and gives up the turns in between. Other stages may share the legs before
 * the cell, so those are copied. */
static void splice_stages(fire_flow *flow, int32_t turn, int32_t later_turn, int32_t later_leg) {
  fire_legs *legs = &flow->plan->legs;
  const int32_t cell = leg_of_plan(flow, later_leg)->node;
  int32_t *link = &flow->turns[turn].first_leg;
  for (fire_leg leg; (leg = *leg_of_plan(flow, *link)).node != cell;
       link = &leg_of_plan(flow, *link)->next) {
    *link = fire_add_leg(flow->graph->context, legs, leg.node, leg.move, leg.next);
    if (*link == FIRE_NO_LEG) flow->status = FIRE_NO_MEMORY;
    if (!fire_flow_goes_on(flow, 1)) return;
  }
  *link = later_leg;
  const int32_t after = flow->turns[later_turn].after;
  for (int32_t skipped = later_turn, before = 0; skipped != turn; skipped = before) {
    before = flow->turns[skipped].before;
    fire_give_up_turn(flow, skipped);
  }
  fire_join_turns(flow, turn, after);
  time_stage_again(flow, turn, flow->stages[later_turn].last_turn);
}

/* A cell's `onward` is the turn whose stage has passed it. */
int32_t fire_cut_first_loop(fire_flow *flow, int32_t person) {
  flow->mark++;
  for (int32_t turn = person; flow->turns[turn].after != FIRE_NO_TURN;
       turn = flow->turns[turn].after) {
    for (int32_t next = flow->turns[turn].first_leg;
         next != FIRE_NO_LEG && fire_flow_goes_on(flow, 1);) {
      const fire_leg *leg = leg_of_plan(flow, next);
      fire_flow_node *at = &flow->nodes[leg->node];
      if (at->mark == flow->mark) {
        splice_stages(flow, at->onward, turn, next);
        return at->onward;
      }
      at->mark = flow->mark;
      at->onward = turn;
      next = leg->next;
    }
  }
  return FIRE_NO_TURN;
}
