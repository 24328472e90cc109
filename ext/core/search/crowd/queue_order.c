/* Turns a best plan into one that people would follow, and keeps the minutes at which they are out.
 *
 * First come, first served: at each door, people choose in the order in which they arrive. Each
 * takes the earliest turn that is free, or whose holder can safely wait and swap with them. The
 * rest of a chain stays with its turn, and no turn gets later, so every chain is still in time.
 *
 * No loops: whoever would come back to a cell waits there instead.
 *
 * Swapping turns can make loops, and cutting a loop frees turns, so the two alternate in rounds.
 * Each cut gives up a turn, so this ends. In the first round everyone chooses at every door. After
 * that, only those for whom something has changed are called back to choose again. */
#include "core/search/crowd/flow.h"

#include <string.h>

typedef struct {
  fire_flow *flow;
  bool is_first_round;
  int64_t swapped; /* The mark of the start of each chain that has swapped in this round. */

  /* A turn is settled once its holder is known to have come already. For each turn, this is 0 until
   * then, and afterwards a number of turns in a row, from this one on, that are settled. */
  int32_t *settled;
} plan_tidier;

/* Someone's coming to a door: the minute at which they could step onto it, and their turn before.
 */
static fire_heap_entry coming_from(const fire_flow *flow, int32_t from) {
  return (fire_heap_entry){fire_end_of_stage(flow->stages[from], flow->turns[from].minute), from};
}

static void expect_at_door(fire_flow *flow, int32_t from) {
  if (flow->turns[from].after != FIRE_NO_TURN)
    fire_flow_push(flow, &flow->heap, coming_from(flow, from).key, from);
}

static void call_back(const plan_tidier *tidier, int32_t from) {
  if (!tidier->is_first_round) expect_at_door(tidier->flow, from);
}

/* A turn has become free, so this calls back the holder of the next. Anyone further back came later
 * still, unless that holder could not wait, and was let in ahead of them. */
static void call_next_in_line(const plan_tidier *tidier, int32_t cell, int64_t minute) {
  fire_flow *flow = tidier->flow;
  const fire_door *door = flow->nodes[cell].door;
  if (tidier->is_first_round) return;
  for (int32_t place = fire_place_at_door(door, minute);
       place < door->count && fire_flow_goes_on(flow, 1); place++) {
    const int32_t from = flow->turns[door->taken[place].turn].before;
    expect_at_door(flow, from);
    if (flow->stages[from].last_turn >= door->taken[door->count - 1].minute) return;
  }
}

/* Returns the first entry of a door's list, from `entry` on, that is not settled. Like a union-find
 * structure, it lengthens the runs that it crosses, so a long queue is not crossed step by step. */
static const fire_taken_turn *skip_settled(int32_t *settled, const fire_taken_turn *entry) {
  for (; settled[entry->turn]; entry += settled[entry->turn])
    settled[entry->turn] += settled[entry[settled[entry->turn]].turn];
  return entry;
}

/* The first turn after someone's coming whose holder comes later, and could wait for their turn
 * instead; or else their own. All the turns up to their own must be taken. */
static int32_t first_turn_to_swap(const plan_tidier *tidier, fire_heap_entry coming) {
  fire_flow *flow = tidier->flow;
  const fire_turn *own = &flow->turns[flow->turns[coming.item].after];
  const fire_door *door = flow->nodes[own->cell].door;
  for (const fire_taken_turn *entry = door->taken + fire_place_at_door(door, coming.key);;
       entry++) {
    entry = skip_settled(tidier->settled, entry);
    const int32_t holder = flow->turns[entry->turn].before;
    if (fire_entry_is_less(coming_from(flow, holder), coming))
      tidier->settled[entry->turn] = 1;
    else if (flow->stages[holder].last_turn >= own->minute)
      return entry->turn;
    fire_flow_goes_on(flow, 1);
  }
}

/* Gives someone another turn, and marks their chain back to its start. */
static void swap_to(const plan_tidier *tidier, int32_t from, int32_t turn) {
  fire_turn *turns = tidier->flow->turns;
  fire_join_turns(tidier->flow, from, turn);
  for (; from != FIRE_NO_TURN && turns[from].mark != tidier->swapped; from = turns[from].before)
    turns[from].mark = tidier->swapped;
}

/* All who came before have chosen their turns. */
static void choose_turn(const plan_tidier *tidier, fire_heap_entry coming) {
  fire_flow *flow = tidier->flow;
  int32_t turn = flow->turns[coming.item].after;
  const int32_t cell = flow->turns[turn].cell;
  const int64_t minute = flow->turns[turn].minute, headway = fire_headway_at(flow, cell);
  if (!headway || minute - coming.key < headway) return;
  FIRE_ASSERT(!tidier->settled[turn]);
  const int64_t free = fire_first_free_turn(flow, cell, coming.key);
  if (free < minute) {
    fire_move_turn_earlier(flow, turn, free);
    call_back(tidier, turn);
    call_next_in_line(tidier, cell, minute);
  }
  for (int32_t earlier; (earlier = first_turn_to_swap(tidier, coming)) != turn; turn = earlier) {
    const int32_t holder = flow->turns[earlier].before;
    swap_to(tidier, holder, turn);
    swap_to(tidier, coming.item, earlier);
    call_back(tidier, holder);
  }
}

/* An entry of the heap is stale if its stage has been cut out, or now ends at another minute. */
static void queue_in_order(plan_tidier *tidier) {
  enum { CELLS_AS_SLOW_AS_A_TURN = 8 };
  fire_flow *flow = tidier->flow;
  memset(tidier->settled, 0, (size_t)flow->turn_count * sizeof *tidier->settled);
  tidier->swapped = ++flow->mark;
  while (flow->heap.count && fire_flow_goes_on(flow, CELLS_AS_SLOW_AS_A_TURN)) {
    const fire_heap_entry coming = fire_pop_heap(&flow->heap);
    const fire_turn *from = &flow->turns[coming.item];
    if (from->after == FIRE_NO_TURN || coming.key != coming_from(flow, coming.item).key) continue;
    choose_turn(tidier, coming);
    if (tidier->is_first_round) expect_at_door(flow, from->after);
  }
}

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
static void splice_stages(const plan_tidier *tidier, int32_t turn, int32_t later_turn,
                          int32_t later_leg) {
  fire_flow *flow = tidier->flow;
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
    call_next_in_line(tidier, flow->turns[skipped].cell, flow->turns[skipped].minute);
  }
  fire_join_turns(flow, turn, after);
  time_stage_again(flow, turn, flow->stages[later_turn].last_turn);
  expect_at_door(flow, turn);
}

/* Returns whether there was a loop. A cell's `onward` is the turn whose stage has passed it. */
static bool cut_first_loop(const plan_tidier *tidier, int32_t person) {
  fire_flow *flow = tidier->flow;
  flow->mark++;
  for (int32_t turn = person; flow->turns[turn].after != FIRE_NO_TURN;
       turn = flow->turns[turn].after) {
    for (int32_t next = flow->turns[turn].first_leg;
         next != FIRE_NO_LEG && fire_flow_goes_on(flow, 1);) {
      const fire_leg *leg = leg_of_plan(flow, next);
      fire_flow_node *at = &flow->nodes[leg->node];
      if (at->mark == flow->mark) {
        splice_stages(tidier, at->onward, turn, next);
        return true;
      }
      at->mark = flow->mark;
      at->onward = turn;
      next = leg->next;
    }
  }
  return false;
}

/* It skips a chain with only one stage, since a tree has no loops. */
static void cut_loops(plan_tidier *tidier) {
  const fire_flow *flow = tidier->flow;
  const bool cuts_all = tidier->is_first_round;
  tidier->is_first_round = false;
  for (int32_t person = 0; person < flow->graph->people; person++) {
    const fire_turn *start = &flow->turns[person];
    if (start->after == FIRE_NO_TURN || flow->turns[start->after].after == FIRE_NO_TURN ||
        (start->mark != tidier->swapped && !cuts_all))
      continue;
    while (flow->status == FIRE_OK && cut_first_loop(tidier, person)) continue;
  }
}

void fire_tidy_plan(fire_flow *flow) {
  plan_tidier tidier = {.flow = flow, .is_first_round = true};
  tidier.settled =
      fire_allocate(flow->graph->context, (size_t)flow->turn_count, sizeof *tidier.settled);
  if (!tidier.settled) flow->status = FIRE_NO_MEMORY;
  flow->heap.count = 0;
  for (int32_t person = 0; person < flow->graph->people && fire_flow_goes_on(flow, 1); person++)
    expect_at_door(flow, person);
  while (flow->status == FIRE_OK && flow->heap.count) {
    queue_in_order(&tidier);
    cut_loops(&tidier);
  }
  fire_free(flow->graph->context, tidier.settled);
}
