/* Measures the bounds, by Dijkstra's algorithm from all the people who are not yet saved.
 *
 * It goes in rounds. The first diverts nobody, and so gives `direct`. Each round notes the taken
 * turns that it could take over, and the next starts from the people whom that would divert. */
#include "core/search/crowd/flow.h"

/* For one hub: the arrivals from minute `from` to minute `until` have all been tried. */
typedef struct {
  int64_t from, until;
} tried_arrivals;

typedef struct {
  fire_flow *flow;
  int64_t *times;
  fire_bucket_queue queue;
  int32_t reached; /* How many turns are in the flow's list, with holders yet to be diverted. */
  tried_arrivals hubs[FIRE_SYMBOLS];
} bounds_search;

static void be_there_by(bounds_search *search, int32_t cell, int64_t minute) {
  if (minute >= search->times[cell]) return;
  search->times[cell] = minute;
  fire_enqueue(&search->queue, &cell, 1);
}

static void reach_taken_turns(bounds_search *search, int32_t cell, int64_t first, int64_t last) {
  fire_flow *flow = search->flow;
  const fire_door *door = flow->cells[cell].door;
  if (!door) return;
  for (int32_t place = fire_place_at_door(flow, door, first); place < door->count; place++) {
    fire_turn *turn = &flow->turns[door->turns[place]];
    if (turn->minute > last || !fire_flow_goes_on(flow, 1)) return;
    if (turn->mark == flow->mark) continue;
    turn->mark = flow->mark;
    int32_t *entry = fire_flow_entry(flow, &flow->list, search->reached, sizeof *entry);
    if (!entry) return;
    *entry = door->turns[place];
    search->reached++;
  }
}

/* Someone can step onto a cell at any minute from `first` to `last`. Returns true if none of those
 * is a free turn, but a later turn would still be in time to get out. */
static bool step_onto(bounds_search *search, int32_t cell, int64_t first, int64_t last) {
  fire_flow *flow = search->flow;
  const int64_t leave_by = flow->crowd.leave_by[cell];
  if (first >= search->times[cell] || first > leave_by) return false;
  const int64_t turn =
      fire_headway_at(flow, cell) ? fire_first_free_turn(flow, cell, first) : first;
  if (turn > first) reach_taken_turns(search, cell, first, turn < last ? turn : last);
  if (turn <= last && turn <= leave_by) be_there_by(search, cell, turn);
  return turn > last && last < leave_by;
}

/* Steps onto every cell with a symbol, but skips the minutes that were tried last time. If they are
 * doors, they all have their turns at the same minutes, so one check can rule them all out. */
static void step_through_hub(bounds_search *search, int symbol, int64_t first, int64_t last) {
  fire_flow *flow = search->flow;
  const int32_t headway = flow->graph->rules->tiles[symbol].headway;
  if (headway && fire_round_up(first, headway) > last) return;
  tried_arrivals *tried = &search->hubs[symbol];
  if (first >= tried->from && last <= tried->until) return;
  if (first >= tried->from && first <= tried->until + 1)
    first = tried->until + 1;
  else
    tried->from = first;
  tried->until = FIRE_NEVER;
  for (fire_cell_list ends = fire_link_ends(flow->graph, symbol);
       ends.at < ends.end && fire_flow_goes_on(flow, 1); ends.at++)
    if (step_onto(search, *ends.at, first, last))
      tried->until = fire_round_up(last + 1, fire_headway_at(flow, *ends.at)) - 1;
}

/* Most steps are onto cells without a headway, and are taken without a branch. */
FIRE_INLINE void go_on_from(fire_shape shape, bounds_search *search, const fire_batch *batch) {
  const fire_flow *flow = search->flow;
  const fire_graph *graph = flow->graph;
  int64_t *times = search->times;
  int32_t improved[FIRE_MOST_IMPROVED], count = 0;
  for (int32_t i = 0; i < batch->count; i++) {
    const int32_t cell = batch->cells[i];
    if (fire_is_exit(graph, cell)) continue;
    const int64_t now = times[cell], end = fire_flow_end(flow, cell);
    if (fire_headway_at(flow, cell)) reach_taken_turns(search, cell, now, FIRE_NEVER);
    fire_step steps[FIRE_MOST_STEPS];
    fire_steps_from(shape, graph, cell, steps);
    FIRE_UNROLL
    for (int j = 0; j < fire_step_count(shape); j++) {
      const int32_t next = steps[j].cell;
      const int64_t known = times[next], arrival = now + steps[j].minutes;
      if (fire_headway_at(flow, next)) {
        if (arrival <= end) step_onto(search, next, arrival, end);
        continue;
      }
      const int taken =
          (arrival <= end) & (arrival < known) & (arrival <= flow->crowd.leave_by[next]);
      times[next] = known + ((arrival - known) & -taken);
      improved[count] = next;
      count += taken;
    }
    const int link = fire_tile_at(graph, cell)->link;
    const int64_t arrival = now + fire_minutes_on(graph, cell, FIRE_BY_LINK);
    if (link && arrival <= end) step_through_hub(search, link, arrival, end);
  }
  fire_enqueue(&search->queue, improved, count);
}

static void open_round(bounds_search *search) {
  const fire_graph *graph = search->flow->graph;
  fire_open_buckets(&search->queue, graph->context, search->times,
                    graph->rules->person.shortest_step, FIRE_EARLIEST_FIRST);
}

static void finish_round(bounds_search *search) {
  fire_flow *flow = search->flow;
  for (const fire_batch *batch;
       (batch = fire_next_batch(&search->queue)) && fire_flow_goes_on(flow, (size_t)batch->count);)
    FIRE_CALL_WITH_SHAPE(flow->graph->rules, person, go_on_from, search, batch);
  const fire_status status = fire_close_buckets(&search->queue);
  if (status != FIRE_OK) flow->status = status;
}

/* Whoever is diverted can give up the turn before as well, and so on back to the start. */
static void divert_people(bounds_search *search) {
  fire_flow *flow = search->flow;
  for (; search->reached > 0; search->reached--) {
    int32_t turn = flow->turns[((const int32_t *)flow->list.data)[search->reached - 1]].before;
    while (turn != FIRE_NO_TURN && fire_flow_goes_on(flow, 1)) {
      fire_turn *earlier = &flow->turns[turn];
      be_there_by(search, earlier->cell, earlier->minute);
      turn = earlier->mark == flow->mark ? FIRE_NO_TURN : earlier->before;
      earlier->mark = flow->mark;
    }
  }
}

void fire_measure_bounds(fire_flow *flow, bool only_direct) {
  const fire_graph *graph = flow->graph;
  bounds_search search = {.flow = flow, .times = flow->direct};
  for (int symbol = 0; symbol < FIRE_SYMBOLS; symbol++) search.hubs[symbol].from = FIRE_NEVER;
  flow->mark++;
  flow->status = fire_fill_minutes(graph, search.times, FIRE_NEVER);
  open_round(&search);
  for (int32_t person = 0; person < graph->people && fire_flow_goes_on(flow, 1); person++)
    if (flow->crowd.takes_part[person] && flow->turns[person].after == FIRE_NO_TURN)
      be_there_by(&search, flow->turns[person].cell, 0);
  fire_flow_goes_on(flow, (size_t)graph->cells / 16);
  finish_round(&search);
  if (only_direct) return;
  search.times = flow->earliest;
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++)
    flow->earliest[cell] = flow->direct[cell];
  while (fire_flow_goes_on(flow, 1) && search.reached) {
    open_round(&search);
    divert_people(&search);
    finish_round(&search);
  }
}
