/* leave_by: Dijkstra's algorithm backwards from the exits, latest first.
 *
 * A cell's deadline is the last arrival that still meets its best neighbour's. That is earlier by
 * at least a step, so the latest deadline in the queue can get no later. Where no fire comes, the
 * deadlines count down from FIRE_NEVER, and stay far above any real minute. */
#include "core/search/fast/rewind.h"
#include "core/search/steps.h"

FIRE_INLINE void pass_deadlines_on(const fire_field *field, const fire_batch *batch, int directions,
                                   fire_queue *queue) {
  int64_t *leave_by = field->leave_by;
  int32_t improved[FIRE_MOST_IMPROVED], count = 0;
  fire_prefetch_around(field, batch, leave_by);
  fire_prefetch_around(field, batch, field->fire_time);
  for (int32_t i = 0; i < batch->count; i++) {
    const int32_t cell = batch->cells[i];
    const int64_t deadline = leave_by[cell];
    int32_t neighbours[FIRE_DIRECTIONS];
    fire_find_neighbours(field, &field->rules->person, directions, cell, neighbours);
    FIRE_UNROLL
    for (int direction = 0; direction < directions; direction++) {
      const int32_t from = neighbours[direction];
      const int64_t known = leave_by[from];
      const int64_t last =
          fire_last_arrival(field, from, fire_minutes_on(field, from, direction), deadline);
      leave_by[from] = last > known ? last : known;
      improved[count] = from;
      count += last > known;
    }
  }
  fire_enqueue(queue, improved, count);
}

static fire_status search_deadlines(fire_field *field) {
  fire_queue queue;
  fire_open_queue(&queue, field->context, field->leave_by, &field->rules->person,
                  FIRE_LATEST_FIRST);
  for (int32_t cell = 0; cell < field->cells && queue.status == FIRE_OK; cell++) {
    if (fire_stops_at(field, cell)) queue.status = FIRE_INTERRUPTED;
    if (!fire_is_exit(field, cell) || fire_last_arrival_at_exit(field, cell) < 0) continue;
    field->leave_by[cell] = fire_last_arrival_at_exit(field, cell);
    fire_enqueue(&queue, &cell, 1);
  }
  for (const fire_batch *batch; (batch = fire_next_batch(&queue));) {
    if (field->rules->person.directions == FIRE_DIRECTIONS)
      pass_deadlines_on(field, batch, FIRE_DIRECTIONS, &queue);
    else
      pass_deadlines_on(field, batch, FIRE_STRAIGHT_DIRECTIONS, &queue);
  }
  return fire_close_queue(&queue);
}

fire_status fire_find_deadlines(fire_field *field) {
  if (field->leave_by) return FIRE_OK;
  const bool rewinds = fire_can_rewind(field);
  fire_status status = rewinds ? FIRE_OK : fire_spread(field);
  if (status == FIRE_OK) field->leave_by = fire_new_minutes(field, FIRE_TOO_LATE, &status);
  if (status == FIRE_OK)
    status = rewinds ? fire_rewind_for_deadlines(field) : search_deadlines(field);
  return fire_keep_part(field, &field->leave_by, status);
}
