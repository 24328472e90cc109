/* fire_time: Dijkstra's algorithm from every cell that ignites by itself. It can be taken up again
 * where it stopped, so a person who is soon out does not wait for the whole map to burn. */
#include "core/search/searches.h"
#include "core/search/steps.h"

#include <string.h>

fire_status fire_start_spread(fire_spread *spread) {
  const fire_graph *graph = spread->graph;
  spread->known_until = -1;
  spread->queue = NULL;
  const fire_status status = fire_fill_minutes(graph, spread->times, FIRE_NEVER);
  if (status != FIRE_OK) return status;
  fire_bucket_queue *queue = spread->queue = fire_allocate(graph->context, 1, sizeof *queue);
  if (!queue) return FIRE_NO_MEMORY;
  fire_open_buckets(queue, graph->context, spread->times, graph->rules->fire.shortest_step,
                    FIRE_EARLIEST_FIRST);
  /* memchr finds a tile far faster than a loop over the cells, and few kinds of tile ignite. */
  for (int tile = 0; tile < FIRE_ON_EDGE + FIRE_SYMBOLS; tile++) {
    const int64_t ignite = graph->rules->tiles[tile % FIRE_ON_EDGE].ignite;
    if (ignite == FIRE_NEVER) continue;
    const uint8_t *at = graph->tiles, *end = at + graph->cells;
    for (; (at = memchr(at, tile, (size_t)(end - at))); at++) {
      const int32_t cell = (int32_t)(at - graph->tiles);
      spread->times[cell] = ignite;
      fire_enqueue(queue, &cell, 1);
      if (fire_must_stop(graph->context, 1)) return FIRE_INTERRUPTED;
    }
    if (fire_must_stop(graph->context, (size_t)graph->cells / 8)) return FIRE_INTERRUPTED;
  }
  return queue->status;
}

FIRE_INLINE void spread_from(fire_shape shape, const fire_spread *spread, const fire_batch *batch) {
  const fire_graph *graph = spread->graph;
  int64_t *times = spread->times;
  int32_t improved[FIRE_MOST_IMPROVED], *kept = improved;
  fire_prefetch_around(graph, batch, times);
  for (const int32_t *at = batch->cells, *stop = at + batch->count; at < stop; at++) {
    const int64_t now = times[*at];
    fire_step steps[FIRE_MOST_STEPS];
    fire_spreading_steps(shape, graph, *at, FIRE_FROM_CELL, steps);
    FIRE_UNROLL
    for (int j = 0; j < fire_step_count(shape); j++) {
      const int32_t next = steps[j].cell;
      const int64_t known = times[next], burns = now + steps[j].minutes;
      times[next] = burns < known ? burns : known;
      *kept = next;
      kept += burns < known;
    }
  }
  fire_enqueue(spread->queue, improved, (int32_t)(kept - improved));
}

void fire_stop_spread(fire_spread *spread) {
  if (!spread->queue) return;
  fire_close_buckets(spread->queue);
  fire_free(spread->graph->context, spread->queue);
  spread->queue = NULL;
}

fire_status fire_spread_until(fire_spread *spread, int64_t minute) {
  if (minute <= spread->known_until) return FIRE_OK;
  for (const fire_batch *batch; (batch = fire_next_batch_by(spread->queue, minute));)
    FIRE_CALL_WITH_SHAPE(spread->graph->rules, fire, spread_from, spread, batch);
  if (spread->queue->status != FIRE_OK) return spread->queue->status;
  spread->known_until = minute;
  if (minute == FIRE_NEVER) fire_stop_spread(spread);
  return FIRE_OK;
}
