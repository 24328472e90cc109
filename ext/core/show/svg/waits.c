/* Counts the people who wait at each door, from everyone's timed path. The counts are exact even
 * where the figures are a sample. */
#include "core/search/crowd/heap.h"
#include "core/show/svg/picture.h"

#include <string.h>

/* Doors that touch are one wide door, as far as this many pixels or cells, whichever is more. */
enum { WIDEST_DOOR_PIXELS = 100, WIDEST_DOOR_CELLS = 8, NO_QUEUE = -1 };

typedef struct {
  fire_picture *picture;
  int32_t *doorway;  /* For each cell, the first of its wide door, or the cell itself. */
  int32_t *queue_at; /* For each such first cell, its place in `queues`, or NO_QUEUE. */
  fire_buffer queues;

  /* Someone joins or leaves the queue `item`. The key is twice the minute, plus 1 for joining, so
   * that within a minute people leave first. */
  fire_heap changes;
} wait_counter;

static bool can_widen(const wait_counter *counter, int32_t door, int32_t cell) {
  const fire_picture *picture = counter->picture;
  const fire_point first = fire_point_of(&picture->panels, counter->doorway[door]);
  const fire_point at = fire_point_of(&picture->panels, cell);
  const double widest = fire_at_least(picture, WIDEST_DOOR_CELLS, WIDEST_DOOR_PIXELS);
  return fire_number_at(picture->graph, FIRE_HEADWAY, door) && at.x - first.x < widest &&
         at.y - first.y < widest;
}

static void find_doorways(const wait_counter *counter) {
  const fire_graph *graph = counter->picture->graph;
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++) {
    counter->doorway[cell] = cell;
    counter->queue_at[cell] = NO_QUEUE;
    if (!fire_number_at(graph, FIRE_HEADWAY, cell)) continue;
    if (cell % graph->cols && can_widen(counter, cell - 1, cell))
      counter->doorway[cell] = counter->doorway[cell - 1];
    else if (cell % graph->floor_cells >= graph->cols &&
             can_widen(counter, cell - graph->cols, cell))
      counter->doorway[cell] = counter->doorway[cell - graph->cols];
  }
}

/* Someone who waits for stairs or a link is far from the door, and is counted where they stand. */
static bool add_wait(wait_counter *counter, const fire_stop *stop) {
  const fire_picture *picture = counter->picture;
  fire_context *context = picture->graph->context;
  const int32_t door = stop->move < FIRE_DIRECTIONS ? stop[1].cell : stop->cell;
  int32_t *number = &counter->queue_at[counter->doorway[door]];
  const bool is_new = *number == NO_QUEUE;
  if (is_new) *number = picture->queues->count++;
  fire_door_queue *queue =
      fire_grow(context, &counter->queues, ((size_t)*number + 1) * sizeof *queue);
  if (!queue) return false;
  queue += *number;
  if (is_new) *queue = (fire_door_queue){0};
  const fire_point at = fire_point_of(&picture->panels, stop->cell);
  const fire_point front = fire_point_of(&picture->panels, door);
  queue->x += front.x;
  queue->y += front.y;
  queue->back_x += at.x - front.x;
  queue->back_y += at.y - front.y;
  queue->waits++;
  return fire_push_heap(context, &counter->changes, 2 * stop->arrive + 1, *number) &&
         fire_push_heap(context, &counter->changes, 2 * stop->leave, *number);
}

static fire_status gather_waits(wait_counter *counter) {
  const fire_picture *picture = counter->picture;
  for (int32_t i = 0; i < picture->graph->people && !fire_stops_at(picture->graph, i); i++) {
    const int32_t start = picture->planner->people[i];
    if (fire_place_in_queues(picture->planner, start) == FIRE_NO_TURN) continue;
    fire_path path;
    const fire_status status = fire_find_path(picture->planner, FIRE_IN_TURN, start, &path);
    if (status != FIRE_OK) return status;
    int64_t waited = 0;
    for (size_t stop = 0; stop < path.count; stop++) {
      const int64_t wait = path.stops[stop].leave - path.stops[stop].arrive;
      if (wait && !add_wait(counter, &path.stops[stop])) return FIRE_NO_MEMORY;
      waited += wait;
    }
    if (waited > picture->queues->longest_wait) picture->queues->longest_wait = waited;
  }
  return FIRE_OK;
}

/* Plays the changes in order of time, and returns their number. As in heapsort, each is put in the
 * slot that it frees, so they end up sorted with the latest first. */
static size_t measure_queues(wait_counter *counter) {
  const fire_picture *picture = counter->picture;
  fire_heap_entry *played = counter->changes.entries.data;
  const size_t count = counter->changes.count;
  while (counter->changes.count && !fire_must_stop(picture->graph->context, 1)) {
    const fire_heap_entry change = fire_pop_heap(&counter->changes);
    fire_door_queue *queue = (fire_door_queue *)counter->queues.data + change.item;
    queue->waiting += change.key % 2 ? 1 : -1;
    if (queue->waiting > queue->longest) queue->longest = queue->waiting;
    if (change.key / 2 <= picture->minute)
      queue->shown = picture->overview ? queue->longest : queue->waiting;
    played[counter->changes.count] = change;
  }
  return count;
}

static void choose_longest(const wait_counter *counter) {
  fire_door_queues *all = counter->picture->queues;
  fire_door_queue *queues = counter->queues.data;
  while (all->drawn < all->count && all->drawn < FIRE_MOST_QUEUES) {
    int32_t best = 0;
    for (int32_t i = 1; i < all->count; i++)
      if (queues[best].rank || (!queues[i].rank && queues[i].longest > queues[best].longest))
        best = i;
    all->longest[all->drawn++] = queues[best];
    queues[best].rank = all->drawn;
  }
}

static void count_in_frames(const wait_counter *counter, size_t changes) {
  const fire_picture *picture = counter->picture;
  const fire_heap_entry *played = counter->changes.entries.data;
  const fire_door_queue *queues = counter->queues.data;
  int32_t lengths[FIRE_MOST_QUEUES + 1] = {0}, waiting = 0;
  for (int32_t frame = 0; frame < picture->frames.count; frame++) {
    for (; changes && played[changes - 1].key / 2 <= picture->frames.ends[frame]; changes--) {
      const fire_heap_entry change = played[changes - 1];
      lengths[queues[change.item].rank] += change.key % 2 ? 1 : -1;
      waiting += change.key % 2 ? 1 : -1;
    }
    memcpy(picture->queues->lengths[frame], lengths + 1, sizeof picture->queues->lengths[frame]);
    picture->queues->waiting[frame] = waiting;
  }
}

fire_status fire_count_queues(fire_picture *picture) {
  fire_context *context = picture->graph->context;
  const size_t cells = (size_t)picture->graph->cells;
  wait_counter counter = {picture, .doorway = fire_allocate(context, cells, 2 * sizeof(int32_t))};
  picture->queues = fire_allocate(context, 1, sizeof *picture->queues);
  fire_status status = counter.doorway && picture->queues ? FIRE_OK : FIRE_NO_MEMORY;
  if (status == FIRE_OK) {
    memset(picture->queues, 0, sizeof *picture->queues);
    counter.queue_at = counter.doorway + cells;
    find_doorways(&counter);
    status = context->interrupted ? FIRE_INTERRUPTED : gather_waits(&counter);
  }
  const size_t changes = status == FIRE_OK ? measure_queues(&counter) : 0;
  status = fire_unless_interrupted(context, status);
  if (status == FIRE_OK && counter.queues.data) {
    choose_longest(&counter);
    count_in_frames(&counter, changes);
  }
  fire_free(context, counter.doorway);
  fire_release(context, &counter.queues);
  fire_release(context, &counter.changes.entries);
  return status;
}
