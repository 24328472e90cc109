/* fire_time: Dijkstra's algorithm from every cell that ignites by itself. It can be taken up again
 * where it stopped, so a person who is soon out does not wait for the whole map to burn. */
#include "core/search/fast/rewind.h"
#include "core/search/steps.h"

#include <string.h>

static fire_status light_fires(fire_field *field) {
  fire_status status = FIRE_OK;
  int64_t *times = field->fire_time = fire_new_minutes(field, FIRE_NEVER, &status);
  if (!times) return status;
  fire_queue *queue = field->spreading = fire_allocate(field->context, 1, sizeof *queue);
  if (!queue) return FIRE_NO_MEMORY;
  fire_open_queue(queue, field->context, times, &field->rules->fire, FIRE_EARLIEST_FIRST);
  /* memchr finds a tile far faster than a loop over the cells, and few kinds of tile ignite. */
  for (int tile = 0; tile < FIRE_ON_EDGE + FIRE_SYMBOLS; tile++) {
    const int64_t ignite = field->rules->ignite[tile % FIRE_ON_EDGE];
    const uint8_t *at = field->tiles, *end = at + field->cells;
    for (; ignite != FIRE_NEVER && (at = memchr(at, tile, (size_t)(end - at))); at++) {
      const int32_t cell = (int32_t)(at - field->tiles);
      times[cell] = ignite;
      fire_enqueue(queue, &cell, 1);
      if (fire_must_stop(field->context, 1)) return FIRE_INTERRUPTED;
    }
    if (ignite != FIRE_NEVER && fire_must_stop(field->context, (size_t)field->cells / 8))
      return FIRE_INTERRUPTED;
  }
  return FIRE_OK;
}

FIRE_INLINE void spread_from(const fire_field *field, const fire_batch *batch, int directions) {
  const fire_mover *fire = &field->rules->fire;
  int64_t *times = field->fire_time;
  int32_t improved[FIRE_MOST_IMPROVED], count = 0;
  fire_prefetch_around(field, batch, times);
  for (int32_t i = 0; i < batch->count; i++) {
    const int32_t cell = batch->cells[i];
    const int64_t now = times[cell];
    int32_t neighbours[FIRE_DIRECTIONS];
    fire_find_neighbours(field, fire, directions, cell, neighbours);
    FIRE_UNROLL
    for (int direction = 0; direction < directions; direction++) {
      const int32_t next = neighbours[direction];
      const int64_t known = times[next];
      const int64_t burns = now + fire_step_minutes(fire, direction, fire_symbol_at(field, next));
      times[next] = burns < known ? burns : known;
      improved[count] = next;
      count += burns < known;
    }
  }
  fire_enqueue(field->spreading, improved, count);
}

static void stop_spreading(fire_field *field) {
  if (field->spreading) fire_close_queue(field->spreading);
  fire_free(field->context, field->spreading);
  field->spreading = NULL;
}

fire_status fire_spread_until(fire_field *field, int64_t minute) {
  fire_status status = field->fire_time ? FIRE_OK : light_fires(field);
  if (status == FIRE_OK && field->spreading) {
    for (const fire_batch *batch; (batch = fire_next_batch_by(field->spreading, minute));) {
      if (field->rules->fire.directions == FIRE_DIRECTIONS)
        spread_from(field, batch, FIRE_DIRECTIONS);
      else
        spread_from(field, batch, FIRE_STRAIGHT_DIRECTIONS);
    }
    status = field->spreading->status;
    if (minute == FIRE_NEVER) stop_spreading(field);
  }
  if (status != FIRE_OK) stop_spreading(field);
  return fire_keep_part(field, &field->fire_time, status);
}

fire_status fire_spread(fire_field *field) {
  if (field->fire_time || !fire_can_rewind(field)) return fire_spread_until(field, FIRE_NEVER);
  fire_status status = FIRE_OK;
  field->fire_time = fire_new_minutes(field, FIRE_NEVER, &status);
  if (status == FIRE_OK) status = fire_burn_for_fire_times(field);
  return fire_keep_part(field, &field->fire_time, status);
}
