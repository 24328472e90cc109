/* Searches backwards from an exit's turn for an augmenting path. Each cell that it reaches gets the
 * last minute by which someone is needed there. It succeeds on reaching an unsaved person's cell.
 *
 * Any path will do, so the search is greedy at first. A cell is promising if, by the `direct`
 * bound, someone can be there in time. Promising cells are visited as by weighted A*, and divert
 * nobody. When none is left, it tries everything, by Dijkstra's algorithm with the latest first.
 *
 * If that fails too, nobody can ever be on the visited cells by their minutes. This raises their
 * `earliest` bounds, so later searches do not repeat the work.
 *
 * At a door with a cache it leaps over whole stages. If one passes someone's start, it may miss a
 * path that diverts that person. So after such a failure it searches again, without those leaps. */
#include "core/search/crowd/stage_cache.h"

/* One thing that a path does to the flow. A cell's `onward` is the first of a list of these, which
 * lead from that cell to the exit. */
typedef struct {
  enum { TAKE_FREE_TURN, TAKE_OVER_TURN, GIVE_UP_TURN } kind;
  int32_t door;
  int64_t minute;
  int32_t turn;   /* Unless it is free. */
  int32_t next;   /* Or NO_CHANGE. */
  int32_t visits; /* Of the cells other than doors that have had it as their `onward`. */
} flow_change;

enum { NO_CHANGE = -1 };

/* A marked cell's `state`. It is ASKED once its `latest` has been offered to its predecessors. */
enum { PROMISING, IN_THE_HEAP, ASKED };

/* How many times the `direct` bound counts. With 1 the search would be A*, which is slow once the
 * bound is stale. With much more, routes take detours, and every door on those costs a turn. */
enum { GREED = 2 };

typedef struct {
  fire_flow *flow;
  int32_t visited;  /* How many cells are in the flow's list, which holds all the marked ones. */
  int32_t changes;  /* How many are in the flow's changes. */
  int32_t found;    /* The cell of someone who can be saved, or FIRE_NO_CELL. */
  bool is_thorough; /* It may not leap over anyone's start. */
  bool has_leapt;   /* It has, and so may have missed a path that diverts that person. */
} path_search;

static int32_t add_change(path_search *search, flow_change change) {
  flow_change *added =
      fire_flow_entry(search->flow, &search->flow->changes, search->changes, sizeof change);
  if (!added) return NO_CHANGE;
  *added = change;
  return search->changes++;
}

/* Whether the search gains by needing someone on a cell by a minute. The bounds must allow that
 * minute, and it must be later than the cell's `latest`. No path has to pass another exit. */
FIRE_INLINE bool is_of_use(const fire_flow *flow, int32_t cell, int64_t minute) {
  const fire_flow_node *at = &flow->nodes[cell];
  return minute >= flow->earliest[cell] &&
         (at->mark != flow->mark || minute > flow->latest[cell]) &&
         !fire_is_exit(flow->graph, cell);
}

/* The latest minute goes first. */
static void add_to_heap(fire_flow *flow, int32_t cell) {
  fire_flow_push(flow, &flow->heap, -flow->latest[cell], cell);
}

/* Gives a cell a new `latest`, which must be of use, and puts it in line to be visited. */
FIRE_INLINE void need_someone_by(path_search *search, int32_t cell, int64_t minute,
                                 int32_t onward) {
  fire_flow *flow = search->flow;
  fire_flow_node *at = &flow->nodes[cell];
  const bool is_new = at->mark != flow->mark;
  flow->latest[cell] = minute;
  at->onward = onward;
  if (fire_has_unsaved_person(flow, cell, minute)) search->found = cell;
  if (is_new) {
    int32_t *entry = fire_flow_entry(flow, &flow->list, search->visited++, sizeof cell);
    if (entry) *entry = cell;
    at->mark = flow->mark;
  }
  if (is_new && minute >= flow->direct[cell]) {
    at->state = PROMISING;
    fire_flow_push(flow, &flow->promising, GREED * flow->direct[cell] - minute, cell);
  } else if (is_new || at->state != PROMISING) {
    at->state = IN_THE_HEAP;
    add_to_heap(flow, cell);
  }
}

/* Someone is needed to step onto a cell. If `is_exact`, the turn at that minute is set aside for
 * them. If not, any minute up to it will do, and at a door they need a free turn. */
typedef struct {
  int32_t cell, onward;
  int64_t minute;
  bool is_exact;
} needed_arrival;

/* The last minute up to `end` at which the arrival can be made. It is negative if there is none. */
FIRE_INLINE int64_t last_arrival_by(const fire_flow *flow, needed_arrival needed, int64_t end) {
  if (needed.is_exact) return needed.minute <= end ? needed.minute : -1;
  int64_t last = needed.minute < end ? needed.minute : end;
  if (fire_headway_at(flow, needed.cell)) last = fire_last_free_turn(flow, needed.cell, last);
  return last >= fire_number_at(flow->graph, FIRE_OPEN, needed.cell) ? last : -1;
}

/* Looks for someone to make the arrival at a minute that it allows, by one step. */
FIRE_INLINE void offer_arrival_at(path_search *search, needed_arrival needed, int64_t arrival,
                                  fire_step step) {
  if (!is_of_use(search->flow, step.node, arrival - step.minutes)) return;
  if (fire_headway_at(search->flow, needed.cell) && !needed.is_exact)
    needed.onward = add_change(search, (flow_change){TAKE_FREE_TURN, needed.cell, arrival,
                                                     FIRE_NO_TURN, needed.onward, 0});
  need_someone_by(search, step.node, arrival - step.minutes, needed.onward);
}

/* The same at the last minute that the step allows. The test only saves time. */
FIRE_INLINE void offer_arrival(path_search *search, needed_arrival needed, fire_step step) {
  const fire_flow *flow = search->flow;
  if (is_of_use(flow, step.node, needed.minute - step.minutes))
    offer_arrival_at(search, needed, last_arrival_by(flow, needed, fire_flow_end(flow, step.node)),
                     step);
}

/* Offers whole stages from a door's cache. Returns whether that makes single steps needless. */
static bool ask_cache(path_search *search, needed_arrival needed, fire_stage_cache *cache) {
  fire_flow *flow = search->flow;
  const int64_t arrival = needed.minute;
  if (arrival < cache->first_turn || arrival > cache->last_turn) return false;
  const fire_step *stage = fire_nearest_cached_person(flow, cache);
  if (stage && fire_has_unsaved_person(flow, stage->node, arrival - stage->minutes))
    offer_arrival_at(search, needed, arrival, *stage);
  cache->hits += search->found != FIRE_NO_CELL;
  if (search->found != FIRE_NO_CELL) return true;
  if (arrival > cache->last_whole_turn || (cache->has_people && search->is_thorough)) return false;
  search->has_leapt |= cache->has_people;
  stage = cache->doors.steps.data;
  for (int32_t i = cache->doors.count; i-- > 0;)
    offer_arrival_at(search, needed, arrival, stage[i]);
  fire_flow_goes_on(flow, (size_t)cache->doors.count / FIRE_STRAIGHT_DIRECTIONS);
  return true;
}

static bool search_goes_on(const path_search *search) {
  return fire_flow_goes_on(search->flow, 1) && search->found == FIRE_NO_CELL;
}

/* A busy door's last free turn is often too early for anyone, and then no step need be tried.
 * Someone who takes a turn waits for it on the cell before, which therefore cannot be a hub. */
FIRE_INLINE void ask_predecessors(path_search *search, needed_arrival needed) {
  fire_flow *flow = search->flow;
  const fire_door *door = flow->nodes[needed.cell].door;
  if (door && !needed.is_exact) {
    needed.minute = last_arrival_by(flow, needed, FIRE_NEVER);
    if (needed.minute < flow->earliest[needed.cell]) return;
  }
  if (door && door->cache && ask_cache(search, needed, door->cache)) return;
  fire_step_list steps;
  fire_list_steps(flow->graph, FIRE_WALK, needed.cell, FIRE_TO_NODE, &steps);
  for (int i = steps.count; i-- > 0;) offer_arrival(search, needed, steps.listed[i]);
  if (steps.linked.at == steps.linked.end) return;
  if (needed.is_exact || fire_headway_at(flow, needed.cell)) fire_skip_hub(&steps);
  steps.count = 0;
  for (fire_step step; fire_next_step(&steps, &step) && search_goes_on(search);)
    offer_arrival(search, needed, step);
}

/* The holder of a turn is where the path needs someone, and can be diverted if someone else takes
 * over the rest of the chain. Returns false if this search has tried that already. */
static bool try_to_divert(path_search *search, int32_t turn, int32_t onward) {
  fire_flow *flow = search->flow;
  if (flow->turns[turn].mark == flow->mark) return false;
  flow->turns[turn].mark = flow->mark;
  const int32_t next = flow->turns[turn].after, cell = flow->turns[next].cell;
  const int64_t minute = flow->turns[next].minute;
  /* An exit without a headway takes any number, so no unsaved person can reach it this early. */
  if (!fire_headway_at(flow, cell)) return true;
  if (is_of_use(flow, cell, minute))
    need_someone_by(search, cell, minute,
                    add_change(search, (flow_change){GIVE_UP_TURN, cell, minute, next, onward, 0}));
  const int32_t change =
      add_change(search, (flow_change){TAKE_OVER_TURN, cell, minute, next, onward, 0});
  ask_predecessors(search, (needed_arrival){cell, change, minute, true});
  return fire_flow_goes_on(flow, 1);
}

/* Tries to divert the person who starts on a cell, and all who step onto it by its `latest`. It
 * takes the turns latest first, so if one has been tried before, the rest have too. */
static void try_to_divert_all(path_search *search, int32_t cell) {
  fire_flow *flow = search->flow;
  const fire_flow_node at = flow->nodes[cell];
  const int64_t last = flow->latest[cell];
  if (at.person != FIRE_NO_TURN && flow->turns[at.person].minute <= last)
    try_to_divert(search, at.person, at.onward);
  for (int32_t place = at.door ? fire_place_at_door(at.door, last + 1) : 0; place-- > 0;) {
    const int32_t turn = at.door->taken[place].turn;
    if (flow->turns[turn].minute < flow->earliest[cell] || search->found != FIRE_NO_CELL ||
        !try_to_divert(search, turn, at.onward))
      return;
  }
}

/* Asks a cell's predecessors, unless that has been done. Returns whether the search should go on to
 * divert people from the cell. */
FIRE_INLINE bool visit_cell(path_search *search, int32_t cell) {
  fire_flow_node *at = &search->flow->nodes[cell];
  if (at->state != ASKED) {
    at->state = ASKED;
    flow_change *changes = search->flow->changes.data;
    changes[at->onward].visits += !fire_headway_at(search->flow, cell);
    ask_predecessors(search, (needed_arrival){cell, at->onward, search->flow->latest[cell], false});
  }
  return (at->person != FIRE_NO_TURN || at->door) && search->found == FIRE_NO_CELL;
}

static void take_promising(path_search *search) {
  const int32_t cell = fire_pop_heap(&search->flow->promising).item;
  if (visit_cell(search, cell)) add_to_heap(search->flow, cell);
}

/* No cell may be promising. An entry is stale if the cell has been given a later minute since. */
static void take_from_heap(path_search *search) {
  const fire_heap_entry entry = fire_pop_heap(&search->flow->heap);
  if (entry.key == -search->flow->latest[entry.item] && visit_cell(search, entry.item))
    try_to_divert_all(search, entry.item);
}

/* Follows the path forwards. At each change, `loose` is the last turn of the one chain that does
 * not end at an exit: at first the new person's, and later that of whoever was just diverted. */
static void apply_changes(fire_flow *flow, int32_t loose, int32_t first) {
  const flow_change *changes = flow->changes.data;
  for (int32_t at = first; at != NO_CHANGE; at = changes[at].next) {
    const flow_change change = changes[at];
    const int32_t turn = change.kind == TAKE_FREE_TURN
                             ? fire_take_turn(flow, change.door, change.minute)
                             : change.turn;
    if (turn == FIRE_NO_TURN) return;
    const int32_t next_loose = change.kind == TAKE_FREE_TURN ? turn : flow->turns[turn].before;
    if (change.kind != GIVE_UP_TURN) {
      fire_join_turns(flow, loose, turn);
    } else {
      if (loose != turn) fire_join_turns(flow, loose, flow->turns[turn].after);
      fire_give_up_turn(flow, turn);
    }
    loose = next_loose;
  }
}

static void search_from_exit(path_search *search, int32_t exit, int64_t minute) {
  fire_flow *flow = search->flow;
  flow->mark++;
  flow->heap.count = flow->promising.count = 0;
  const int32_t change =
      add_change(search, (flow_change){TAKE_FREE_TURN, exit, minute, FIRE_NO_TURN, NO_CHANGE, 0});
  ask_predecessors(search, (needed_arrival){exit, change, minute, true});
  while (search_goes_on(search) && (flow->promising.count || flow->heap.count)) {
    if (flow->promising.count)
      take_promising(search);
    else
      take_from_heap(search);
  }
}

static void pay_towards_caches(const path_search *search) {
  const flow_change *change = search->flow->changes.data;
  for (int32_t i = 0; i < search->changes && search->flow->status == FIRE_OK; i++, change++)
    if (change->visits)
      fire_pay_towards_cache(search->flow, change->door, change->minute, change->visits);
}

bool fire_save_one_more(fire_flow *flow, int32_t exit, int64_t minute) {
  path_search search = {.flow = flow, .found = FIRE_NO_CELL};
  search_from_exit(&search, exit, minute);
  if (search.found != FIRE_NO_CELL) pay_towards_caches(&search);
  if (search.found == FIRE_NO_CELL && search.has_leapt) {
    search = (path_search){.flow = flow, .found = FIRE_NO_CELL, .is_thorough = true};
    search_from_exit(&search, exit, minute);
  }
  if (flow->status != FIRE_OK) return false;
  if (search.found == FIRE_NO_CELL) {
    for (const int32_t *cell = flow->list.data; search.visited > 0; search.visited--, cell++)
      flow->earliest[*cell] = flow->latest[*cell] + 1;
    return false;
  }
  apply_changes(flow, flow->nodes[search.found].person, flow->nodes[search.found].onward);
  return true;
}
