/* The outcomes of many cells at once: Dijkstra's algorithm with two criteria, backwards from the
 * exits in order of minutes to go.
 *
 * The later one is on a cell, the fewer routes are left. So a cell takes an offer whenever that has
 * a later deadline than the quicker ones before it, passes it on to its predecessors, and forgets
 * it. Equally quick offers go in the order of their moves, so routes come first in dictionary
 * order.
 *
 * Most offers would serve only latecomers who do not exist. So the sweep goes in bands: each is for
 * the starts that are left, if they are out within so many minutes of the first of them. A walk
 * from those starts shows how early anyone can be on each cell, and offers with an earlier deadline
 * are dropped. A band of one minute leaves a cell just one offer. So a band that takes more than
 * linear time or memory is given up, and tried again narrower. And where bands find only a start
 * or two each, the last few starts are left to be walked. */
#include "core/search/offers.h"
#include "core/search/searches.h"
#include "core/search/steps.h"

#include <string.h>

/* The limits of a band, in offers or legs for each cell. Higher ones waste more on a band that is
 * given up, and lower ones give up bands that were nearly done. */
enum { WANTED_TAKEN = 1, MOST_TAKEN = 16, MOST_PASSED = 128, MOST_WAITING = 1, MOST_LEGS = 3 };
enum { SPARE_OFFERS = 4000 }; /* May wait as well: for the hubs, and what one batch adds. */

/* New legs for each cell, before the unused ones are dropped. More saves time and costs memory. */
enum { LOOSE_LEGS = 1 };

/* In a row, on one node. Links can make a run very long, and a route passes its forks one by one.
 */
enum { MOST_FORKS = 15 };

/* A band costs about WALKS_PER_BAND walks, and WALKS_PER_TAKEN more for each offer that a cell
 * takes. It wastes as many as it finds fewer starts than that. The sweep ends once the starts that
 * are left are no more than STARTS_PER_WASTED_WALK times all its waste. */
enum { WALKS_PER_BAND = 4, WALKS_PER_TAKEN = 10, STARTS_PER_WASTED_WALK = 8 };

enum { MOST_UNQUEUED = 1000 };

typedef struct {
  const fire_sweep *sweep;
  const fire_graph *graph;
  const int64_t *fire_time;
  int32_t starts_left;
  /* For each node. */
  uint8_t *is_wanted;  /* The starts that have a way out, which has not been found yet. */
  int64_t *first_late; /* The first minute at which someone may be there and lack an offer. */
  fire_offer **offers;
  int64_t *quickest; /* The first offer's minutes to go, for the queue. */

  fire_offer_pool pool;
  int64_t band_end;  /* The last minute of being out. */
  int64_t taken;     /* Offers, in this band. */
  int32_t used_legs; /* Those that were left when the unused ones were last dropped. */
  fire_bucket_queue queue;
  int32_t unqueued[MOST_UNQUEUED]; /* The queue is quicker with many cells at once. */
  int32_t unqueued_count;
} sweep_search;

static int64_t start_minute(const fire_sweep *sweep, int32_t cell) {
  return fire_start_minute(sweep->fire->graph, sweep->at_last_minute ? sweep->leave_by : NULL,
                           cell);
}

static bool is_too_wide(const sweep_search *search) {
  const int64_t cells = search->graph->cells;
  return (int64_t)search->pool.capacity > MOST_WAITING * cells + SPARE_OFFERS ||
         search->taken > MOST_TAKEN * cells || search->pool.passed > MOST_PASSED * cells ||
         (search->sweep->legs &&
          search->sweep->legs->count - search->used_legs > MOST_LEGS * cells);
}

FIRE_INLINE bool add_offer(sweep_search *search, fire_offer **list, fire_offer offer) {
  if (search->pool.spare || fire_grow_offer_pool(&search->pool))
    return fire_add_offer(&search->pool, list, offer);
  search->queue.status = FIRE_NO_MEMORY;
  return false;
}

static void queue_cells(sweep_search *search) {
  fire_enqueue(&search->queue, search->unqueued, search->unqueued_count);
  search->unqueued_count = 0;
}

/* For a cell whose first offer has changed. */
FIRE_INLINE void queue_later(sweep_search *search, int32_t cell, int64_t to_go) {
  search->quickest[cell] = to_go;
  search->unqueued[search->unqueued_count++] = cell;
  if (search->unqueued_count == MOST_UNQUEUED) queue_cells(search);
}

/* Makes an offer to the node that a step comes from, out of one that its other end has taken. */
FIRE_INLINE void offer_by_step(fire_shape shape, sweep_search *search, fire_step step,
                               const fire_offer *taken) {
  const int64_t deadline = fire_last_arrival(shape, search->graph, search->fire_time,
                                             taken->deadline, FIRE_HOPELESS, step);
  if (deadline < search->first_late[step.node]) return;
  const fire_offer offer = {
      taken->to_go + step.minutes, deadline, step.move, taken->exit, taken->next_leg, NULL};
  const bool is_queued = search->offers[step.node] && search->quickest[step.node] == offer.to_go;
  if (add_offer(search, &search->offers[step.node], offer) && !is_queued)
    queue_later(search, step.node, offer.to_go);
}

static void offer_far_steps(sweep_search *search, int32_t node, const fire_offer *taken) {
  fire_step_list steps;
  fire_list_far_steps(search->graph, FIRE_WALK, node, FIRE_TO_NODE, &steps);
  for (fire_step step; fire_next_step(&steps, &step) && !is_too_wide(search) &&
                       !fire_must_stop(search->graph->context, 1);) {
    if (step.node >= search->graph->cells) step.move = node; /* As the offer's rank. */
    offer_by_step(FIRE_ANY_WALK, search, step, taken);
  }
}

/* Takes a node's first offer off its list. It gives one offer for a run of them that are equally
 * quick: their routes differ, but only from this node on, so forks can tell them apart. On open
 * ground, that saves most of the offers. If their exits differ, the one offer has none. */
FIRE_INLINE fire_offer pop_offer(sweep_search *search, int32_t node) {
  fire_legs *legs = search->sweep->legs;
  fire_offer **list = &search->offers[node];
  int64_t fork_until = FIRE_NO_FORK;
  int32_t exit = (*list)->exit;
  for (int forks = 0;; forks++) {
    fire_offer offer = **list;
    offer.exit = exit = offer.exit == exit ? exit : FIRE_NO_CELL;
    fire_drop_first_offer(&search->pool, list);
    if (legs) {
      const int move = node < search->graph->cells ? offer.rank : FIRE_BY_LINK;
      offer.next_leg = fire_add_leg(search->graph->context, legs, node, move, offer.next_leg);
      if (offer.next_leg == FIRE_NO_LEG)
        search->queue.status = FIRE_NO_MEMORY;
      else
        fire_leg_numbered(legs, offer.next_leg)->fork_until = fork_until;
    }
    const bool runs_on = *list && (*list)->to_go == offer.to_go &&
                         ((*list)->exit == exit || !search->sweep->keeps_exits_apart);
    if (!runs_on || forks == MOST_FORKS) return offer;
    fork_until = offer.deadline;
  }
}

FIRE_INLINE void take_first_offer(fire_shape shape, sweep_search *search, int32_t node) {
  const fire_offer taken = pop_offer(search, node);
  search->first_late[node] = taken.deadline + 1;
  search->taken++;
  if (fire_is_in_set(search->is_wanted, node)) {
    const int64_t start = start_minute(search->sweep, node);
    if (start <= taken.deadline) {
      search->sweep->outcomes[node] =
          (fire_outcome){start + taken.to_go, taken.exit, taken.next_leg};
      fire_take_from_set(search->is_wanted, node);
      search->starts_left--;
    }
  }
  fire_step steps[FIRE_DIRECTIONS];
  fire_near_steps(shape, search->graph, node, FIRE_TO_NODE, steps);
  FIRE_UNROLL
  for (int i = 0; i < shape.directions; i++) offer_by_step(shape, search, steps[i], &taken);
  if (fire_has_far_steps(search->graph, node)) offer_far_steps(search, node, &taken);
}

/* A hub gets offers from the cells of its own tick, so it takes them only when that is over. */
FIRE_INLINE void take_offers(fire_shape shape, sweep_search *search, const fire_batch *batch) {
  const fire_graph *graph = search->graph;
  const int32_t *const stop = batch->nodes + batch->count;
  const int64_t end = fire_end_of_tick(&search->queue);
  fire_prefetch_around(graph, FIRE_WALK, batch->nodes, batch->count, search->first_late,
                       search->fire_time);
  for (const int32_t *node = batch->nodes; node < stop; node++) {
    fire_offer *const *list = &search->offers[*node];
    if (!*list || (*list)->to_go >= end || *node >= graph->cells) continue;
    do take_first_offer(shape, search, *node);
    while (*list && (*list)->to_go < end);
    if (*list) queue_later(search, *node, (*list)->to_go);
  }
  for (int32_t hub = graph->cells; hub < graph->nodes && fire_tick_is_over(&search->queue); hub++)
    while (search->offers[hub]) take_first_offer(FIRE_ANY_WALK, search, hub);
}

static fire_status start_band(sweep_search *search, int64_t width) {
  const fire_graph *graph = search->graph;
  for (int32_t node = 0; node < graph->nodes && !fire_stops_at(graph, node); node++) {
    search->offers[node] = NULL;
    search->first_late[node] =
        fire_is_in_set(search->is_wanted, node) ? start_minute(search->sweep, node) : FIRE_NEVER;
  }
  if (graph->context->interrupted) return FIRE_INTERRUPTED;
  fire_walk walk = {.fire = search->sweep->fire, .times = search->first_late};
  const fire_status status = fire_walk_from_all(&walk, width - 1);
  search->band_end = walk.out + width - 1;
  search->taken = 0;
  return status;
}

/* It gives up, having found some of the outcomes, if the band is too wide. */
static fire_status sweep_band(sweep_search *search) {
  const fire_graph *graph = search->graph;
  fire_bucket_queue *queue = &search->queue;
  fire_open_buckets(queue, graph->context, search->quickest, graph->rules->person.shortest_step,
                    FIRE_EARLIEST_FIRST);
  for (int32_t exit = fire_next_exit(graph, 0); exit < graph->cells;
       exit = fire_next_exit(graph, exit + 1))
    offer_by_step(
        FIRE_ANY_WALK, search, fire_step_out(graph, exit),
        &(fire_offer){.deadline = search->band_end, .exit = exit, .next_leg = FIRE_NO_LEG});
  queue_cells(search);
  for (const fire_batch *batch;
       search->starts_left > 0 && !is_too_wide(search) && (batch = fire_next_batch(queue));) {
    const int64_t passed = search->pool.passed;
    FIRE_CALL_WITH_SHAPE(graph, FIRE_WALK, take_offers, search, batch);
    queue_cells(search);
    if (fire_must_stop(graph->context, (size_t)(search->pool.passed - passed))) break;
  }
  return fire_unless_interrupted(graph->context, fire_close_buckets(queue));
}

static int64_t first_band_width(const sweep_search *search) {
  const fire_graph *graph = search->graph;
  const int32_t side = graph->floor_rows < graph->cols ? graph->floor_rows : graph->cols;
  return (int64_t)(side / 8 + 16) * graph->rules->person.shortest_step;
}

/* A narrow band drops more offers, but each band takes a few passes over the map. So the width is
 * steered towards bands that take the wanted number of offers. */
static int64_t next_band_width(const sweep_search *search, int64_t width) {
  const int64_t wanted = WANTED_TAKEN * (int64_t)search->graph->cells;
  if (is_too_wide(search) || search->taken > wanted) return (width + 1) / 2;
  width *= search->taken < wanted / 4 ? 8 : 2;
  return width < FIRE_NEVER / 4 ? width : FIRE_NEVER / 4;
}

static fire_status sweep_in_bands(sweep_search *search) {
  const fire_sweep *sweep = search->sweep;
  const int64_t cells = search->graph->cells;
  int64_t width = first_band_width(search);
  fire_status status = FIRE_OK;
  for (int64_t wasted = 0;
       status == FIRE_OK && search->starts_left > STARTS_PER_WASTED_WALK * wasted;) {
    const int32_t starts = search->starts_left;
    status = start_band(search, width);
    if (status == FIRE_OK) status = sweep_band(search);
    const int32_t found = starts - search->starts_left;
    const int64_t walks = WALKS_PER_BAND + WALKS_PER_TAKEN * search->taken / cells;
    if (found < walks) wasted += walks - found;
    width = next_band_width(search, width);
    fire_empty_offer_pool(&search->pool);
    if (status != FIRE_OK || !sweep->legs ||
        sweep->legs->count - search->used_legs < LOOSE_LEGS * cells)
      continue;
    status = fire_drop_unused_legs(search->graph, sweep->legs, search->used_legs, sweep->outcomes);
    search->used_legs = sweep->legs->count;
  }
  return status;
}

static void choose_starts(sweep_search *search) {
  const fire_graph *graph = search->graph;
  const fire_sweep *sweep = search->sweep;
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++) {
    sweep->outcomes[cell] = FIRE_NO_WAY_OUT;
    if (sweep->leave_by[cell] == FIRE_HOPELESS ||
        sweep->leave_by[cell] < start_minute(sweep, cell) ||
        (sweep->only_people && fire_role_at(graph, cell) != FIRE_PERSON))
      continue;
    fire_add_to_set(search->is_wanted, cell);
    sweep->outcomes[cell].minutes = FIRE_NOT_SWEPT;
    search->starts_left++;
  }
}

fire_status fire_run_sweep(const fire_sweep *sweep) {
  const fire_graph *graph = sweep->fire->graph;
  fire_context *context = graph->context;
  sweep_search search = {
      .sweep = sweep, .graph = graph, .fire_time = sweep->fire->times, .pool.context = context};
  search.is_wanted = fire_new_set(context, graph->nodes);
  search.first_late = fire_allocate_minutes(graph, 1);
  search.quickest = fire_allocate_minutes(graph, 1);
  search.offers = fire_allocate(context, (size_t)graph->nodes, sizeof(fire_offer *));
  fire_status status = FIRE_NO_MEMORY;
  if (search.is_wanted && search.first_late && search.quickest && search.offers) {
    choose_starts(&search);
    status = context->interrupted ? FIRE_INTERRUPTED : sweep_in_bands(&search);
  }
  void *const arrays[] = {search.is_wanted, search.first_late, search.quickest,
                          (void *)search.offers};
  for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) fire_free(context, arrays[i]);
  return status;
}
