/* Keeps the turns, and each door's list of those that are taken. */
#include "core/search/crowd/flow.h"

#include "core/search/searches.h"

#include <string.h>

/* Returns NULL if memory runs out, or if it is interrupted. */
static fire_flow_node *new_flow_nodes(const fire_graph *graph) {
  fire_flow_node *nodes = fire_allocate(graph->context, (size_t)graph->nodes, sizeof *nodes);
  for (int32_t node = 0; nodes && node < graph->nodes; node++) {
    nodes[node] = (fire_flow_node){.person = FIRE_NO_TURN};
    if (fire_stops_at(graph, node)) {
      fire_free(graph->context, nodes);
      return NULL;
    }
  }
  return nodes;
}

static void find_cells_facing_doors(const fire_flow *flow) {
  const fire_graph *graph = flow->graph;
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++) {
    if (fire_links_to_a_door(graph, cell)) fire_add_to_set(flow->faces_door, cell);
    if (!fire_headway_at(flow, cell)) continue;
    fire_step_list steps;
    fire_list_steps(graph, FIRE_WALK, cell, FIRE_TO_NODE, &steps);
    for (int i = 0; i < steps.count; i++) fire_add_to_set(flow->faces_door, steps.listed[i].node);
  }
}

void fire_open_flow(fire_flow *flow, const fire_crowd *crowd, fire_evacuation *plan) {
  const fire_graph *graph = crowd->graph;
  *flow = (fire_flow){.crowd = *crowd,
                      .graph = graph,
                      .plan = plan,
                      .turn_count = graph->people,
                      .spare_turn = FIRE_NO_TURN};
  const size_t people = (size_t)graph->people;
  flow->turns = fire_reserve(graph->context, &plan->turns, people * sizeof *flow->turns);
  flow->earliest = fire_allocate_minutes(graph, 1);
  flow->latest = fire_allocate_minutes(graph, 1);
  flow->tree_times = fire_allocate_minutes(graph, 1);
  flow->direct = fire_allocate_minutes(graph, 1);
  flow->faces_door = fire_new_set(graph->context, graph->nodes);
  flow->nodes = new_flow_nodes(graph);
  if (!flow->turns || !flow->earliest || !flow->latest || !flow->tree_times || !flow->direct ||
      !flow->faces_door || !flow->nodes) {
    flow->status = fire_failure(graph->context);
    return;
  }
  find_cells_facing_doors(flow);
  flow->status = fire_fill_minutes(graph, flow->tree_times, FIRE_HOPELESS);
  for (int32_t person = 0; person < graph->people; person++) {
    const int32_t cell = crowd->people[person];
    flow->turns[person] = (fire_turn){
        fire_start_minute(graph, NULL, cell), cell, FIRE_NO_TURN, FIRE_NO_TURN, FIRE_NO_LEG, 0};
    if (crowd->takes_part[person]) flow->nodes[cell].person = person;
  }
}

void fire_close_flow(fire_flow *flow) {
  fire_context *context = flow->graph->context;
  for (int32_t cell = 0; flow->nodes && cell < flow->graph->cells; cell++) {
    if (!flow->nodes[cell].door) continue;
    fire_free(context, flow->nodes[cell].door);
  }
  fire_free(context, flow->nodes);
  fire_free(context, flow->earliest);
  fire_free(context, flow->latest);
  fire_free(context, flow->tree_times);
  fire_free(context, flow->direct);
  fire_free(context, flow->stages);
  fire_free(context, flow->faces_door);
  fire_release(context, &flow->tree_nodes);
  fire_release(context, &flow->heap.entries);
  fire_release(context, &flow->promising.entries);
  fire_release(context, &flow->list);
  fire_release(context, &flow->changes);
}

bool fire_grow_flow_buffer(fire_flow *flow, fire_buffer *buffer, int32_t place, size_t size) {
  if (place < INT32_MAX - 1 && (size_t)place < SIZE_MAX / size &&
      fire_grow(flow->graph->context, buffer, ((size_t)place + 1) * size))
    return true;
  flow->status = FIRE_NO_MEMORY;
  return false;
}

static bool falls_short(fire_door *door, int32_t place, int64_t slope, int64_t least) {
  return door->taken[place].minute - slope * place < least;
}

/* Finds the first place at which minute - slope * place is at least `least`. A slope of 0 finds a
 * minute. If the slope is the headway, that difference is constant along an unbroken run of taken
 * turns, and so the search finds the run's ends. It gallops from the last place that was found,
 * which is mostly near, and then bisects. */
static int32_t search_door(fire_door *door, int64_t slope, int64_t least) {
  int32_t low = door->finger < door->count ? door->finger : door->count, high = low;
  for (int32_t reach = 1; low > 0 && !falls_short(door, low - 1, slope, least); reach *= 2) {
    high = low - 1;
    low = high > reach ? high - reach : 0;
  }
  for (int32_t reach = 1; high < door->count && falls_short(door, high, slope, least); reach *= 2) {
    low = high + 1;
    high = door->count - low > reach ? low + reach : door->count;
  }
  while (low < high) {
    const int32_t middle = low + (high - low) / 2;
    if (falls_short(door, middle, slope, least))
      low = middle + 1;
    else
      high = middle;
  }
  return door->finger = low;
}

int32_t fire_place_at_door(fire_door *door, int64_t minute) {
  return search_door(door, 0, minute);
}

/* From a turn, the nearest free one in a direction, which is 1 or -1. */
static int64_t free_turn_from(const fire_flow *flow, int32_t cell, int64_t turn, int direction) {
  fire_door *door = flow->nodes[cell].door;
  const int32_t place = door ? fire_place_at_door(door, turn) : 0;
  if (!door || place == door->count || door->taken[place].minute != turn) return turn;
  const int64_t headway = fire_headway_at(flow, cell), run = turn - headway * place;
  const int32_t beyond =
      direction > 0 ? search_door(door, headway, run + 1) : search_door(door, headway, run) - 1;
  return run + headway * beyond;
}

int64_t fire_first_free_turn(const fire_flow *flow, int32_t cell, int64_t minute) {
  return free_turn_from(flow, cell, fire_round_up(minute, fire_headway_at(flow, cell)), 1);
}

int64_t fire_last_free_turn(const fire_flow *flow, int32_t cell, int64_t minute) {
  return free_turn_from(flow, cell, minute - minute % fire_headway_at(flow, cell), -1);
}

static fire_door *door_with_room(fire_flow *flow, int32_t cell) {
  fire_door *old = flow->nodes[cell].door;
  if (old && old->count < old->capacity) return old;
  const int32_t count = old ? old->count : 0, capacity = 2 * count + 3;
  fire_door *door =
      fire_allocate(flow->graph->context, 1, sizeof *door + (size_t)capacity * sizeof *door->taken);
  if (!door) return NULL;
  if (old)
    memcpy(door, old, sizeof *door + (size_t)count * sizeof *door->taken);
  else
    *door = (fire_door){0};
  door->capacity = capacity;
  fire_free(flow->graph->context, old);
  return flow->nodes[cell].door = door;
}

/* Moves some entries of a door's list. That can take long, so it is reported as work. */
static void shift_turns(const fire_flow *flow, fire_door *door, int32_t to, int32_t from,
                        int32_t count) {
  enum { ENTRIES_AS_SLOW_AS_A_CELL = 16 };
  memmove(door->taken + to, door->taken + from, (size_t)count * sizeof *door->taken);
  fire_must_stop(flow->graph->context, (size_t)count / ENTRIES_AS_SLOW_AS_A_CELL);
}

int32_t fire_take_turn(fire_flow *flow, int32_t cell, int64_t minute) {
  fire_door *door = door_with_room(flow, cell);
  if (!door || !fire_flow_entry(flow, &flow->plan->turns, flow->turn_count, sizeof *flow->turns)) {
    flow->status = FIRE_NO_MEMORY;
    return FIRE_NO_TURN;
  }
  flow->turns = flow->plan->turns.data;
  const int32_t turn = flow->spare_turn == FIRE_NO_TURN ? flow->turn_count++ : flow->spare_turn;
  if (turn == flow->spare_turn) flow->spare_turn = flow->turns[turn].before;
  flow->turns[turn] = (fire_turn){minute, cell, FIRE_NO_TURN, FIRE_NO_TURN, FIRE_NO_LEG, 0};
  const int32_t place = fire_place_at_door(door, minute + 1);
  shift_turns(flow, door, place + 1, place, door->count++ - place);
  door->taken[place] = (fire_taken_turn){minute, turn};
  return turn;
}

void fire_give_up_turn(fire_flow *flow, int32_t turn) {
  fire_door *door = flow->nodes[flow->turns[turn].cell].door;
  const int32_t place = fire_place_at_door(door, flow->turns[turn].minute);
  FIRE_ASSERT(door->taken[place].turn == turn);
  shift_turns(flow, door, place, place + 1, --door->count - place);
  flow->turns[turn].after = FIRE_NO_TURN;
  flow->turns[turn].before = flow->spare_turn;
  flow->spare_turn = turn;
}

void fire_move_turn_earlier(fire_flow *flow, int32_t turn, int64_t minute) {
  fire_door *door = flow->nodes[flow->turns[turn].cell].door;
  const int32_t from = fire_place_at_door(door, flow->turns[turn].minute),
                to = fire_place_at_door(door, minute);
  shift_turns(flow, door, to + 1, to, from - to);
  door->taken[to] = (fire_taken_turn){minute, turn};
  flow->turns[turn].minute = minute;
}
