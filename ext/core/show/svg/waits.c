/* Counts the people who wait at each door, from everyone's timed path. The counts are exact even
 * where the figures are a sample. */
#include "core/search/bucket_queue.h"
#include "core/show/svg/picture.h"

#include <string.h>

/* A wait is recorded as three numbers. The first two are twice the minute of leaving the queue,
 * and twice that of joining it plus 1, so that within a minute people leave first. */
enum { LEAVES, JOINS, WHICH_QUEUE, WAIT_NUMBERS };

typedef struct {
  fire_picture *picture;
  int32_t *queue_at; /* For each cell, the number of its queue, from 1; or 0. */
  fire_buffer waits;
  int32_t numbers; /* In those. */
} wait_counter;

/* Door cells that touch are one door, which is known by its top left cell. */
static int32_t first_cell_of_door(const fire_graph *graph, int32_t cell) {
  while (fire_number_at(graph, FIRE_HEADWAY, cell) && !fire_must_stop(graph->context, 1)) {
    const bool has_row_above = cell % graph->floor_cells >= graph->cols;
    if (cell % graph->cols && fire_number_at(graph, FIRE_HEADWAY, cell - 1))
      cell--;
    else if (has_row_above && fire_number_at(graph, FIRE_HEADWAY, cell - graph->cols))
      cell -= graph->cols;
    else
      break;
  }
  return cell;
}

/* Someone who waits for stairs or a link is far from the door, and is counted where they stand. */
static bool add_wait(wait_counter *counter, const fire_stop *stop) {
  fire_picture *picture = counter->picture;
  fire_context *context = picture->graph->context;
  const int32_t door = stop->move < FIRE_DIRECTIONS ? stop[1].cell : stop->cell;
  int32_t *number = &counter->queue_at[first_cell_of_door(picture->graph, door)];
  fire_door_queue *queues =
      fire_grow(context, &picture->queues, ((size_t)picture->queue_count + 1) * sizeof *queues);
  int64_t *wait =
      fire_grow(context, &counter->waits, ((size_t)counter->numbers + WAIT_NUMBERS) * sizeof *wait);
  if (!queues || !wait) return false;
  if (!*number) {
    *number = ++picture->queue_count;
    queues[*number - 1] = (fire_door_queue){.door = door, .front = stop->cell};
  }
  wait += counter->numbers;
  counter->numbers += WAIT_NUMBERS;
  wait[LEAVES] = 2 * stop->leave;
  wait[JOINS] = 2 * stop->arrive + 1;
  wait[WHICH_QUEUE] = *number - 1;
  const fire_intervals *frames = &picture->frames;
  for (int32_t frame = fire_interval_of(frames, stop->arrive); frames->ends[frame] < stop->leave;
       frame++) {
    queues[*number - 1].lengths[frame]++;
    picture->waiting[frame]++;
  }
  return true;
}

static fire_status gather_waits(wait_counter *counter) {
  fire_picture *picture = counter->picture;
  for (int32_t i = 0; i < picture->graph->people && !fire_stops_at(picture->graph, i); i++) {
    const int32_t start = picture->planner->people[i];
    if (!picture->graph->has_waits && fire_place_in_queues(picture->planner, start) == FIRE_NO_TURN)
      continue;
    fire_path path;
    const fire_status status = fire_find_path(picture->planner, FIRE_IN_TURN, start, &path);
    if (status != FIRE_OK) return status;
    int64_t waited = 0;
    for (size_t stop = 0; stop < path.count; stop++) {
      const int64_t wait = path.stops[stop].leave - path.stops[stop].arrive;
      if (wait && !add_wait(counter, &path.stops[stop])) return FIRE_NO_MEMORY;
      waited += wait;
    }
    if (waited > picture->longest_wait) picture->longest_wait = waited;
  }
  return FIRE_OK;
}

/* Plays the waits through in order of time. */
static fire_status measure_queues(const wait_counter *counter) {
  const fire_picture *picture = counter->picture;
  int64_t *numbers = counter->waits.data;
  fire_bucket_queue changes;
  fire_open_buckets(&changes, picture->graph->context, numbers, 1, FIRE_EARLIEST_FIRST);
  for (int32_t wait = 0; wait < counter->numbers; wait += WAIT_NUMBERS)
    fire_enqueue(&changes, (int32_t[]){wait + LEAVES, wait + JOINS}, 2);
  for (const fire_batch *batch; (batch = fire_next_batch(&changes));)
    for (int32_t i = 0; i < batch->count; i++) {
      const int32_t change = batch->nodes[i], kind = change % WAIT_NUMBERS;
      fire_door_queue *queue =
          (fire_door_queue *)picture->queues.data + numbers[change - kind + WHICH_QUEUE];
      queue->playing += kind == JOINS ? 1 : -1;
      if (queue->playing > queue->longest) queue->longest = queue->playing;
      if (numbers[change] / 2 <= picture->minute)
        queue->shown = picture->is_overview ? queue->longest : queue->playing;
    }
  return fire_close_buckets(&changes);
}

static void put_longest_first(fire_picture *picture) {
  fire_door_queue *queues = picture->queues.data;
  for (int32_t first = 0; first < picture->queue_count && first < FIRE_MOST_QUEUES; first++) {
    int32_t best = first;
    for (int32_t i = first; i < picture->queue_count; i++)
      if (queues[i].longest > queues[best].longest) best = i;
    const fire_door_queue longest = queues[best];
    queues[best] = queues[first];
    queues[first] = longest;
    picture->drawn_queues++;
  }
}

fire_status fire_plan_waits(fire_picture *picture) {
  fire_context *context = picture->graph->context;
  const size_t cells = (size_t)picture->graph->cells;
  wait_counter counter = {picture, .queue_at = fire_allocate(context, cells, sizeof(int32_t))};
  if (!counter.queue_at) return FIRE_NO_MEMORY;
  memset(counter.queue_at, 0, cells * sizeof(int32_t));
  fire_status status = gather_waits(&counter);
  if (status == FIRE_OK && counter.waits.data) status = measure_queues(&counter);
  put_longest_first(picture);
  fire_free(context, counter.queue_at);
  fire_release(context, &counter.waits);
  return status;
}
