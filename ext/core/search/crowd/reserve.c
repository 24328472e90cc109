/* A shortcut for an exit with a long queue. Everyone who could have walked straight to it in time
 * for one turn can take any later turn, for as long as it is safe to wait. So one search lists many
 * such people, and the next turns need no search. That list is the exit's reserve. Its people are
 * not set aside, and another exit may save any of them first. */
#include "core/search/crowd/tree.h"

#include <string.h>

/* Larger reserves mean fewer searches, but more work is lost when other exits take their people. So
 * gathering stops at the first of two limits:
 *
 * - RESERVE_GROWTH times the cells that it visited to find its first person, plus LEAST_CELLS.
 * - RESERVE_GROWTH times the people whom the exit has let out, plus LEAST_PEOPLE. */
enum { RESERVE_GROWTH = 4, LEAST_CELLS = 2000, LEAST_PEOPLE = 100 };

typedef struct fire_reserve_list {
  int64_t last_turn;   /* Until when all of them can wait in front of the exit. */
  int32_t next, count; /* Those before `next` have been used. */
  int32_t people[];    /* The nearest first. */
} fire_reserve_list;

bool fire_save_from_reserve(fire_flow *flow, int32_t exit, int64_t minute) {
  fire_reserve_list *reserve = flow->nodes[exit].door ? flow->nodes[exit].door->reserve : NULL;
  while (reserve && reserve->next < reserve->count && minute <= reserve->last_turn) {
    const int32_t person = reserve->people[reserve->next++];
    if (flow->turns[person].after != FIRE_NO_TURN) continue;
    const int32_t turn = fire_take_turn(flow, exit, minute);
    if (turn != FIRE_NO_TURN) fire_join_turns(flow, person, turn);
    return true;
  }
  return false;
}

/* Puts the unsaved people nearest to the tree's door in the flow's list. Returns how many. */
static int32_t list_nearest(fire_door_tree *tree, int32_t most) {
  fire_flow *flow = tree->flow;
  int32_t count = 0;
  int64_t cells = 0, most_cells = INT64_MAX;
  const fire_search *search = &tree->search;
  while (count < most && cells < most_cells && fire_grow_tree(tree, 0)) {
    cells += search->count;
    for (const fire_visit *visit = search->visits; visit < search->visits + search->count;
         visit++) {
      const int32_t person = flow->nodes[visit->node].person;
      if (person == FIRE_NO_TURN || flow->turns[person].after != FIRE_NO_TURN ||
          visit->minute < flow->turns[person].minute)
        continue;
      int32_t *entry = fire_flow_entry(flow, &flow->list, count, sizeof *entry);
      if (!entry) return 0;
      *entry = person;
      if (count++ == 0) most_cells = RESERVE_GROWTH * cells + LEAST_CELLS;
    }
  }
  return count;
}

void fire_gather_reserve(fire_flow *flow, int32_t exit, int64_t minute) {
  fire_door *door = flow->nodes[exit].door;
  fire_door_tree tree;
  const int64_t work = flow->work;
  fire_open_tree(&tree, flow, exit, minute);
  const int32_t count = list_nearest(&tree, RESERVE_GROWTH * door->count + LEAST_PEOPLE);
  fire_close_tree(&tree);
  flow->work = work; /* Not counted, since fresh bounds would not make it quicker. */
  if (!count) return;
  const size_t size = (size_t)count * sizeof *door->reserve->people;
  fire_free(flow->graph->context, door->reserve);
  door->reserve = fire_allocate(flow->graph->context, 1, sizeof *door->reserve + size);
  if (!door->reserve) {
    flow->status = FIRE_NO_MEMORY;
    return;
  }
  *door->reserve = (fire_reserve_list){tree.last_wait, 0, count};
  memcpy(door->reserve->people, flow->list.data, size);
}
