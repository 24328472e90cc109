/* Turns a best plan into one that people would follow, and keeps the minutes at which they are out.
 *
 * First come, first served: at each door, people choose in the order in which they arrive. Each
 * takes the earliest turn that is free, or whose holder can safely wait and swap with them. The
 * rest of a chain stays with its turn, and no turn gets later, so every chain is still in time.
 *
 * No loops: whoever would come back to a cell waits there instead. */
#include "core/search/crowd/flow.h"

#include <string.h>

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

/* Returns whether there was a loop. A cell's `onward` is the turn whose stage has passed it. */
static bool cut_first_loop(fire_flow *flow, int32_t person) {
  flow->mark++;
  for (int32_t turn = person; flow->turns[turn].after != FIRE_NO_TURN;
       turn = flow->turns[turn].after) {
    for (int32_t next = flow->turns[turn].first_leg;
         next != FIRE_NO_LEG && fire_flow_goes_on(flow, 1);) {
      const fire_leg *leg = leg_of_plan(flow, next);
      fire_flow_node *at = &flow->nodes[leg->node];
      if (at->mark == flow->mark) {
        splice_stages(flow, at->onward, turn, next);
        return true;
      }
      at->mark = flow->mark;
      at->onward = turn;
      next = leg->next;
    }
  }
  return false;
}

/* Returns whether it cut any. It skips a chain with only one stage, since a tree has no loops. */
static bool cut_loops(fire_flow *flow) {
  bool has_cut = false;
  for (int32_t person = 0; person < flow->graph->people; person++) {
    const int32_t first = flow->turns[person].after;
    if (first == FIRE_NO_TURN || flow->turns[first].after == FIRE_NO_TURN) continue;
    while (flow->status == FIRE_OK && cut_first_loop(flow, person)) has_cut = true;
  }
  return has_cut;
}

/* A turn is settled once someone has chosen it. For each turn, `settled` is 0 until then, and
 * afterwards a number of turns in a row, from this one on, that are known to be settled.
 *
 * Returns the first entry of a door's list, from `entry` on, that is not settled. Like a union-find
 * structure, it lengthens the runs that it crosses, so a long queue is not crossed step by step. */
static const int32_t *skip_settled(int32_t *settled, const int32_t *entry) {
  for (; settled[*entry]; entry += settled[*entry])
    settled[*entry] += settled[entry[settled[*entry]]];
  return entry;
}

/* The first turn from `ready` on that is not settled, and whose holder could wait for the turn
 * `own` instead. That may be `own` itself. All the turns from `ready` to `own` must be taken. */
static int32_t first_turn_to_swap(fire_flow *flow, int32_t *settled, int32_t own, int64_t ready) {
  const fire_turn *turns = flow->turns;
  const fire_door *door = flow->nodes[turns[own].cell].door;
  const int32_t *entry = skip_settled(settled, door->turns + fire_place_at_door(flow, door, ready));
  while (flow->stages[turns[*entry].before].last_turn < turns[own].minute) {
    entry = skip_settled(settled, entry + 1);
    fire_flow_goes_on(flow, 1);
  }
  return *entry;
}

/* Someone comes from a turn, and could step onto the next door at `ready`. All who came before have
 * chosen their turns. Returns the turn that this person chooses. */
static int32_t let_through(fire_flow *flow, int32_t *settled, int32_t from, int64_t ready) {
  int32_t turn = flow->turns[from].after;
  const int32_t cell = flow->turns[turn].cell;
  if (!fire_headway_at(flow, cell)) return turn;
  const int64_t free = fire_first_free_turn(flow, cell, ready);
  if (free < flow->turns[turn].minute) fire_move_turn_earlier(flow, turn, free);
  for (int32_t earlier; (earlier = first_turn_to_swap(flow, settled, turn, ready)) != turn;
       turn = earlier) {
    fire_join_turns(flow, flow->turns[earlier].before, turn);
    fire_join_turns(flow, from, earlier);
  }
  settled[turn] = 1;
  return turn;
}

static void expect_at_door(fire_flow *flow, int32_t from) {
  if (flow->turns[from].after != FIRE_NO_TURN)
    fire_flow_push(flow, &flow->heap,
                   fire_end_of_stage(flow->stages[from], flow->turns[from].minute), from);
}

static void queue_in_order(fire_flow *flow, int32_t *settled) {
  enum { CELLS_AS_SLOW_AS_A_TURN = 8 };
  memset(settled, 0, (size_t)flow->turn_count * sizeof *settled);
  flow->heap.count = 0;
  for (int32_t person = 0; person < flow->graph->people && fire_flow_goes_on(flow, 1); person++)
    expect_at_door(flow, person);
  while (flow->heap.count && fire_flow_goes_on(flow, CELLS_AS_SLOW_AS_A_TURN)) {
    const fire_heap_entry next = fire_pop_heap(&flow->heap);
    expect_at_door(flow, let_through(flow, settled, next.item, next.key));
  }
}

/* Swapping turns can make loops, and cutting a loop changes who comes first, so the two alternate.
 * Each cut gives up a turn, so this ends. */
void fire_tidy_plan(fire_flow *flow) {
  int32_t *settled = fire_allocate(flow->graph->context, (size_t)flow->turn_count, sizeof *settled);
  if (!settled) flow->status = FIRE_NO_MEMORY;
  while (settled && flow->status == FIRE_OK) {
    queue_in_order(flow, settled);
    if (!cut_loops(flow)) break;
  }
  fire_free(flow->graph->context, settled);
}
