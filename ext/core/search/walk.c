/* person_time: Dijkstra's algorithm from the person, over the steps that beat the fire.
 *
 * Waiting never helps, since a cell that is safe at one minute was safe at every minute before. So
 * the earliest arrival on a cell is the only one that matters. */
#include "core/search/steps.h"

/* The fire must be known up to here before a batch's steps can be judged. */
static int64_t last_departure(const fire_field *field, const fire_batch *batch) {
  const int longest = field->rules->person.directions - 1;
  int64_t last = 0;
  for (int32_t i = 0; i < batch->count; i++) {
    const int32_t cell = batch->cells[i];
    const int64_t departure = field->person_time[cell] + fire_minutes_on(field, cell, longest);
    if (departure > last) last = departure;
  }
  return last;
}

static void note_exits(fire_field *field, const fire_batch *batch) {
  for (int32_t i = 0; i < batch->count; i++) {
    const int32_t cell = batch->cells[i];
    if (!fire_is_exit(field, cell)) continue;
    const int64_t now = field->person_time[cell], out = now + fire_minutes_on(field, cell, FIRE_UP);
    if (now <= fire_last_arrival_at_exit(field, cell) && out < field->escape) field->escape = out;
  }
}

FIRE_INLINE void walk_from(const fire_field *field, const fire_batch *batch, int directions,
                           fire_queue *queue) {
  const fire_mover *person = &field->rules->person;
  const int64_t *burns = field->fire_time;
  int64_t *times = field->person_time;
  int32_t improved[FIRE_MOST_IMPROVED], count = 0;
  fire_prefetch_around(field, batch, times);
  fire_prefetch_around(field, batch, burns);
  for (int32_t i = 0; i < batch->count; i++) {
    const int32_t cell = batch->cells[i];
    const int64_t now = times[cell], burns_here = burns[cell];
    const uint8_t symbol = fire_symbol_at(field, cell);
    int32_t neighbours[FIRE_DIRECTIONS];
    fire_find_neighbours(field, person, directions, cell, neighbours);
    FIRE_UNROLL
    for (int direction = 0; direction < directions; direction++) {
      const int32_t next = neighbours[direction];
      const int64_t known = times[next],
                    arrival = now + fire_step_minutes(person, direction, symbol);
      const int taken = fire_is_open(person, fire_symbol_at(field, next)) &
                        (arrival <= burns_here) & (arrival < burns[next]) & (arrival < known);
      times[next] = known + ((arrival - known) & -taken);
      improved[count] = next;
      count += taken;
    }
  }
  fire_enqueue(queue, improved, count);
}

static fire_status walk_from_start(fire_field *field, fire_reach reach) {
  fire_status status = reach == FIRE_EVERYWHERE ? fire_spread(field) : fire_spread_until(field, 0);
  if (status != FIRE_OK || field->fire_time[field->person] == 0) return status;
  fire_queue queue;
  fire_open_queue(&queue, field->context, field->person_time, &field->rules->person,
                  FIRE_EARLIEST_FIRST);
  field->person_time[field->person] = 0;
  fire_enqueue(&queue, &field->person, 1);
  for (const fire_batch *batch;
       (batch =
            fire_next_batch_by(&queue, reach == FIRE_UNTIL_OUT ? field->escape : FIRE_NEVER));) {
    if (field->spreading) status = fire_spread_until(field, last_departure(field, batch));
    if (status != FIRE_OK) break;
    note_exits(field, batch);
    if (field->rules->person.directions == FIRE_DIRECTIONS)
      walk_from(field, batch, FIRE_DIRECTIONS, &queue);
    else
      walk_from(field, batch, FIRE_STRAIGHT_DIRECTIONS, &queue);
  }
  const fire_status of_queue = fire_close_queue(&queue);
  return status == FIRE_OK ? of_queue : status;
}

fire_status fire_walk(fire_field *field, fire_reach reach) {
  FIRE_ASSERT(field->people <= 1);
  if (field->person_time) return FIRE_OK;
  fire_status status = FIRE_OK;
  field->person_time = fire_new_minutes(field, FIRE_NEVER, &status);
  if (status == FIRE_OK && field->people) status = walk_from_start(field, reach);
  if (status != FIRE_OK) field->escape = FIRE_NEVER;
  return fire_keep_part(field, &field->person_time, status);
}
