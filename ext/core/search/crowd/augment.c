/* Searches backwards from an exit's turn for an augmenting path. Each cell that it reaches gets the
 * last minute by which someone is needed there. It succeeds on reaching an unsaved person's cell.
 *
 * Any path will do, so the search is greedy at first. A cell is promising if, by the `direct`
 * bound, someone can be there in time. Promising cells are visited depth first, and divert nobody.
 * When none is left, it goes on as Dijkstra's algorithm, latest first, and tries everything.
 *
 * If that fails too, nobody can ever be on the visited cells by their minutes. This raises their
 * `earliest` bounds, so later searches do not repeat the work. */
#include "core/search/crowd/flow.h"

/* One thing that a path does to the flow. A cell's `onward` is the first of a list of these, which
 * lead from that cell to the exit. */
typedef struct {
  enum { TAKE_FREE_TURN, TAKE_OVER_TURN, GIVE_UP_TURN } kind;
  int32_t subject; /* The door's cell for TAKE_FREE_TURN, and otherwise the turn. */
  int32_t next;    /* Or NO_CHANGE. */
  int64_t minute;  /* For TAKE_FREE_TURN. */
} flow_change;

enum { NO_CHANGE = -1, ONLY_THE_EXIT = 0 }; /* A search's first change is its exit's turn. */

/* A marked cell's `state`. It is ASKED once its `latest` has been offered to its predecessors. */
enum { ON_THE_STACK, IN_THE_HEAP, ASKED };

typedef struct {
  fire_flow *flow;
  int32_t visited;   /* How many cells are in the flow's list, which holds all the marked ones. */
  int32_t changes;   /* How many are in the flow's changes. */
  int32_t promising; /* How many cells are on the flow's stack. */
  int32_t siblings;  /* Where on the stack the cells start that the current visit has added. */
  int32_t found;     /* The cell of someone who can be saved, or FIRE_NO_CELL. */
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

/* Of the cells that one visit adds to the stack, the one with the lowest bound ends up on top. */
FIRE_INLINE void add_promising(path_search *search, int32_t cell) {
  fire_flow *flow = search->flow;
  if (!fire_flow_entry(flow, &flow->stack, search->promising, sizeof cell)) return;
  int32_t *stack = flow->stack.data;
  const int32_t top = search->promising++;
  stack[top] = cell;
  if (top == search->siblings || flow->direct[stack[top - 1]] >= flow->direct[cell]) return;
  stack[top] = stack[top - 1];
  stack[top - 1] = cell;
}

/* Gives a cell a new `latest`, which must be of use, and puts it in line to be visited. */
FIRE_INLINE void need_someone_by(path_search *search, int32_t cell, int64_t minute,
                                 int32_t onward) {
  fire_flow *flow = search->flow;
  fire_flow_node *at = &flow->nodes[cell];
  const bool is_new = at->mark != flow->mark;
  flow->latest[cell] = minute;
  at->onward = onward;
  if (at->person != FIRE_NO_TURN && flow->turns[at->person].after == FIRE_NO_TURN &&
      flow->turns[at->person].minute <= minute)
    search->found = cell;
  if (is_new) {
    int32_t *entry = fire_flow_entry(flow, &flow->list, search->visited++, sizeof cell);
    if (entry) *entry = cell;
    at->mark = flow->mark;
  }
  if (is_new && minute >= flow->direct[cell]) {
    at->state = ON_THE_STACK;
    add_promising(search, cell);
  } else if (is_new || at->state != ON_THE_STACK) {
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

/* Looks for someone to make the arrival by one step. The first test only saves time. */
FIRE_INLINE void offer_arrival(path_search *search, needed_arrival needed, fire_step step) {
  fire_flow *flow = search->flow;
  if (!is_of_use(flow, step.node, needed.minute - step.minutes)) return;
  const int64_t arrival = last_arrival_by(flow, needed, fire_flow_end(flow, step.node));
  if (!is_of_use(flow, step.node, arrival - step.minutes)) return;
  if (fire_headway_at(flow, needed.cell) && !needed.is_exact)
    needed.onward =
        add_change(search, (flow_change){TAKE_FREE_TURN, needed.cell, needed.onward, arrival});
  need_someone_by(search, step.node, arrival - step.minutes, needed.onward);
}

static bool search_goes_on(const path_search *search) {
  return fire_flow_goes_on(search->flow, 1) && search->found == FIRE_NO_CELL;
}

/* Someone who takes a turn waits for it on the cell before, which therefore cannot be a hub. */
FIRE_INLINE void ask_predecessors(path_search *search, needed_arrival needed) {
  fire_flow *flow = search->flow;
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
                    add_change(search, (flow_change){GIVE_UP_TURN, next, onward, 0}));
  const int32_t change = add_change(search, (flow_change){TAKE_OVER_TURN, next, onward, 0});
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
  for (int32_t place = at.door ? fire_place_at_door(flow, at.door, last + 1) : 0; place-- > 0;) {
    const int32_t turn = at.door->turns[place];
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
    ask_predecessors(search, (needed_arrival){cell, at->onward, search->flow->latest[cell], false});
  }
  return (at->person != FIRE_NO_TURN || at->door) && search->found == FIRE_NO_CELL;
}

static void take_from_stack(path_search *search) {
  const int32_t cell = ((const int32_t *)search->flow->stack.data)[--search->promising];
  search->siblings = search->promising;
  if (visit_cell(search, cell)) add_to_heap(search->flow, cell);
}

/* The stack must be empty. An entry is stale if the cell has been given a later minute since. */
static void take_from_heap(path_search *search) {
  const fire_heap_entry entry = fire_pop_heap(&search->flow->heap);
  search->siblings = 0;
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
                             ? fire_take_turn(flow, change.subject, change.minute)
                             : change.subject;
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

bool fire_save_one_more(fire_flow *flow, int32_t exit, int64_t minute, int64_t *wait) {
  path_search search = {.flow = flow, .found = FIRE_NO_CELL};
  flow->mark++;
  flow->heap.count = 0;
  add_change(&search, (flow_change){TAKE_FREE_TURN, exit, NO_CHANGE, minute});
  ask_predecessors(&search, (needed_arrival){exit, ONLY_THE_EXIT, minute, true});
  while (search_goes_on(&search) && (search.promising || flow->heap.count)) {
    if (search.promising)
      take_from_stack(&search);
    else
      take_from_heap(&search);
  }
  *wait = 0;
  if (flow->status != FIRE_OK) return false;
  if (search.found == FIRE_NO_CELL) {
    for (const int32_t *cell = flow->list.data; search.visited > 0; search.visited--, cell++)
      flow->earliest[*cell] = flow->latest[*cell] + 1;
    return false;
  }
  const fire_flow_node *start = &flow->nodes[search.found];
  if (start->onward == ONLY_THE_EXIT)
    *wait = flow->latest[search.found] - flow->turns[start->person].minute;
  apply_changes(flow, start->person, start->onward);
  return true;
}
