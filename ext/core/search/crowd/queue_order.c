/* Turns a best plan into one that people would follow, and keeps the minutes at which they are out.
 *
 * First come, first served: at each door, people choose in the order in which they arrive. Each
 * takes the earliest turn that is free, or whose holder can safely wait and swap with them. The
 * rest of a chain stays with its turn, and no turn gets later, so every chain is still in time.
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

/* Someone's coming to a door: the first minute to step onto it, and the turn that they come from.
 */
static fire_heap_entry coming_from(const fire_flow *flow, int32_t from) {
  return (fire_heap_entry){fire_end_of_stage(flow->stages[from], flow->turns[from].minute), from};
}

static void expect_at_door(fire_flow *flow, int32_t from) {
  if (flow->turns[from].after != FIRE_NO_TURN)
    fire_flow_push(flow, &flow->heap, coming_from(flow, from).key, from);
}

/* A turn has become free, so this calls back the holder of the next. Anyone further back came later
 * still, unless that holder could not wait, and was let in ahead of them. */
static void call_next_in_line(fire_flow *flow, int32_t cell, int64_t minute) {
  fire_door *door = flow->nodes[cell].door;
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
  fire_door *door = flow->nodes[own->cell].door;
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

/* All who came before have chosen their turns. Returns the turn that this person chooses. */
static int32_t choose_turn(const plan_tidier *tidier, fire_heap_entry coming) {
  fire_flow *flow = tidier->flow;
  int32_t turn = flow->turns[coming.item].after;
  const int32_t cell = flow->turns[turn].cell;
  const int64_t minute = flow->turns[turn].minute, headway = fire_headway_at(flow, cell);
  if (!headway || minute - coming.key < headway || tidier->settled[turn]) return turn;
  const int64_t free = fire_first_free_turn(flow, cell, coming.key);
  if (free < minute) fire_move_turn_earlier(flow, turn, free);
  if (free < minute && !tidier->is_first_round) {
    expect_at_door(flow, turn);
    call_next_in_line(flow, cell, minute);
  }
  for (int32_t earlier; (earlier = first_turn_to_swap(tidier, coming)) != turn; turn = earlier) {
    const int32_t holder = flow->turns[earlier].before;
    swap_to(tidier, holder, turn);
    swap_to(tidier, coming.item, earlier);
    if (!tidier->is_first_round) expect_at_door(flow, holder);
  }
  return turn;
}

/* An entry of the heap is stale if its stage has been cut out, or now ends at another minute. */
static void queue_in_order(plan_tidier *tidier) {
  enum { CELLS_AS_SLOW_AS_A_TURN = 16 };
  fire_flow *flow = tidier->flow;
  memset(tidier->settled, 0, (size_t)flow->turn_count * sizeof *tidier->settled);
  tidier->swapped = ++flow->mark;
  while (flow->heap.count && fire_flow_goes_on(flow, CELLS_AS_SLOW_AS_A_TURN)) {
    const fire_heap_entry coming = fire_pop_heap(&flow->heap);
    const fire_turn *from = &flow->turns[coming.item];
    if (from->after == FIRE_NO_TURN || coming.key != coming_from(flow, coming.item).key) continue;
    tidier->settled[choose_turn(tidier, coming)] = 1;
    if (tidier->is_first_round) expect_at_door(flow, from->after);
  }
}

/* A chain of one stage has no loop, since that is from a tree or has been cut already. */
static bool may_have_loops(const plan_tidier *tidier, int32_t person) {
  const fire_turn *turns = tidier->flow->turns, *start = &turns[person];
  return (tidier->is_first_round || start->mark == tidier->swapped) &&
         start->after != FIRE_NO_TURN && turns[start->after].after != FIRE_NO_TURN;
}

/* Every turn that a cut gives up goes to the front of the spare ones. */
static void cut_loops(const plan_tidier *tidier) {
  fire_flow *flow = tidier->flow;
  const int32_t old_spare = flow->spare_turn;
  for (int32_t person = 0; person < flow->graph->people; person++) {
    if (!may_have_loops(tidier, person)) continue;
    for (int32_t turn;
         (turn = fire_cut_first_loop(flow, person)) != FIRE_NO_TURN && flow->status == FIRE_OK;)
      expect_at_door(flow, turn);
  }
  for (int32_t turn = flow->spare_turn; turn != old_spare; turn = flow->turns[turn].before)
    call_next_in_line(flow, flow->turns[turn].cell, flow->turns[turn].minute);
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
    tidier.is_first_round = false;
  }
  fire_free(flow->graph->context, tidier.settled);
}
