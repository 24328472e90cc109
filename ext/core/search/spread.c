/* fire_time: Dijkstra's algorithm from every cell that ignites by itself. It can be taken up again
 * where it stopped, so a person who is soon out does not wait for the whole map to burn. */
#include "core/search/searches.h"
#include "core/search/steps.h"

#include <string.h>

static bool ignite_cell(fire_spread *spread, int32_t cell, int64_t minute) {
  spread->times[cell] = minute;
  if (spread->queue && minute != FIRE_NEVER) fire_enqueue(spread->queue, &cell, 1);
  return !fire_must_stop(spread->graph->context, 1);
}

/* memchr finds a tile far faster than a loop over the cells, and few kinds of tile ignite. */
static void ignite_tiles(fire_spread *spread) {
  const fire_graph *graph = spread->graph;
  for (int tile = 0; tile < FIRE_ON_EDGE + FIRE_SYMBOLS; tile++) {
    const int64_t ignite = graph->rules->numbers[FIRE_IGNITE][tile % FIRE_ON_EDGE];
    if (ignite == FIRE_NEVER) continue;
    const uint8_t *at = graph->tiles, *end = at + graph->cells;
    for (; (at = memchr(at, tile, (size_t)(end - at))); at++)
      if (!ignite_cell(spread, (int32_t)(at - graph->tiles), ignite)) return;
    if (fire_must_stop(graph->context, (size_t)graph->cells / 8)) return;
  }
}

fire_status fire_start_spread(fire_spread *spread) {
  const fire_graph *graph = spread->graph;
  const fire_mover *fire = &graph->rules->fire;
  spread->known_until = fire->directions ? -1 : FIRE_NEVER;
  spread->queue = NULL;
  const fire_status status = fire_fill_minutes(graph, spread->times, FIRE_NEVER);
  if (status != FIRE_OK) return status;
  if (fire->directions) {
    spread->queue = fire_allocate(graph->context, 1, sizeof *spread->queue);
    if (!spread->queue) return FIRE_NO_MEMORY;
    fire_open_buckets(spread->queue, graph->context, spread->times, fire->shortest_step,
                      FIRE_EARLIEST_FIRST);
  }
  if (!graph->rules->layers[FIRE_IGNITE].values)
    ignite_tiles(spread);
  else
    for (int32_t cell = 0; cell < graph->cells; cell++)
      if (!ignite_cell(spread, cell, fire_number_at(graph, FIRE_IGNITE, cell))) break;
  return fire_unless_interrupted(graph->context, spread->queue ? spread->queue->status : FIRE_OK);
}

/* Each step's cell is written to `improved`, and kept only if its time was. */
FIRE_INLINE int32_t *spread_by(int64_t *times, int64_t now, fire_step step, int32_t *improved) {
  const int64_t known = times[step.node], burns = now + step.minutes;
  times[step.node] = burns < known ? burns : known;
  *improved = step.node;
  return improved + (burns < known);
}

FIRE_INLINE void spread_from(fire_shape shape, const fire_spread *spread, const fire_batch *batch) {
  const fire_graph *graph = spread->graph;
  const int32_t *const stop = batch->nodes + batch->count;
  int64_t *times = spread->times;
  int32_t improved[FIRE_BATCH_NODES * FIRE_BY_LINK], *kept = improved;
  fire_prefetch_around(graph, FIRE_BURN, batch->nodes, batch->count, times, NULL);
  for (const int32_t *at = batch->nodes; at < stop; at++) {
    const int64_t now = times[*at];
    fire_step steps[FIRE_DIRECTIONS];
    fire_near_steps(shape, graph, *at, FIRE_FROM_NODE, steps);
    FIRE_UNROLL
    for (int i = 0; i < shape.directions; i++) kept = spread_by(times, now, steps[i], kept);
  }
  for (const int32_t *at = batch->nodes; graph->rules->floors > 1 && at < stop; at++) {
    if (!fire_tile_at(graph, *at)->is_stairs) continue;
    fire_step_list steps;
    fire_list_far_steps(graph, FIRE_BURN, *at, FIRE_FROM_NODE, &steps);
    for (fire_step step; fire_next_step(&steps, &step);)
      kept = spread_by(times, times[*at], step, kept);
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
    FIRE_CALL_WITH_SHAPE(spread->graph, FIRE_BURN, spread_from, spread, batch);
  if (spread->queue->status != FIRE_OK) return spread->queue->status;
  spread->known_until = minute;
  if (minute == FIRE_NEVER) fire_stop_spread(spread);
  return FIRE_OK;
}
