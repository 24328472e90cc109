/* Makes timed paths. */
#include "core/search/path.h"

#include "core/search/steps.h"

bool fire_reserve_path(fire_context *context, int32_t minutes, fire_path *path) {
  const bool fits = (size_t)minutes <= SIZE_MAX / sizeof *path->stops;
  *path = (fire_path){.count = (size_t)minutes, .out = minutes};
  path->stops =
      fits ? fire_reserve(context, &context->route, path->count * sizeof *path->stops) : NULL;
  return path->stops;
}

fire_status fire_add_stop(const fire_graph *graph, fire_path *path, int32_t cell, int move) {
  fire_context *context = graph->context;
  const size_t size = (path->count + 1) * sizeof *path->stops;
  path->stops = size <= context->route.capacity ? context->route.data
                                                : fire_grow(context, &context->route, size);
  if (!path->stops) return FIRE_NO_MEMORY;
  const int64_t wait = fire_opening(FIRE_ANY_WALK, graph, cell) - path->out;
  if (path->count && wait > 0) {
    path->stops[path->count - 1].leave += wait;
    path->out += wait;
  }
  path->stops[path->count++] = (fire_stop){cell, move, path->out, path->out};
  path->out += fire_minutes_on(graph, cell, move);
  return fire_must_stop(context, 1) ? FIRE_INTERRUPTED : FIRE_OK;
}
