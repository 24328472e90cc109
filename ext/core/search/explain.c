/* Finds the cause of a margin: the tight cell on the route of the last minute, and its fire. */
#include "core/search/planner.h"

#include "core/search/steps.h"

#include <string.h>

const fire_stop *fire_tight_stop(const fire_planner *planner, const fire_path *path) {
  for (size_t i = 0; i < path->count; i++)
    if (fire_end_of_stop(path, i) ==
        fire_end_of(&planner->graph, planner->fire_time, path->stops[i].cell))
      return &path->stops[i];
  return NULL;
}

/* A cell's source is the first among itself, if it ignites by itself, and the sources of the
 * neighbours whose fire reaches it first. This stores that, and returns FIRE_NO_CELL; or it returns
 * such a neighbour whose source is not known yet. */
static int32_t try_to_find_source(const fire_planner *planner, int32_t cell) {
  const int64_t *fire_time = planner->fire_time;
  int32_t first =
      fire_time[cell] == fire_number_at(&planner->graph, FIRE_IGNITE, cell) ? cell : INT32_MAX;
  fire_step_list steps;
  fire_list_steps(&planner->graph, FIRE_BURN, cell, FIRE_TO_NODE, &steps);
  for (fire_step step; fire_next_step(&steps, &step);) {
    const int32_t from = step.node;
    if (fire_time[from] + step.minutes != fire_time[cell]) continue;
    if (planner->sources[from] == FIRE_NO_CELL) return from;
    if (planner->sources[from] < first) first = planner->sources[from];
  }
  planner->sources[cell] = first;
  return FIRE_NO_CELL;
}

/* A depth-first search backwards along the fire. It keeps what it finds, so one cell costs only the
 * steps by which the fire comes to it, and all cells together take linear time. */
fire_status fire_find_culprit(fire_planner *planner, int32_t tight, int32_t *source) {
  const fire_graph *graph = &planner->graph;
  *source = FIRE_NO_CELL;
  if (tight == FIRE_NO_CELL || fire_number_at(graph, FIRE_CLOSE, tight) < planner->fire_time[tight])
    return FIRE_OK;
  if (!planner->sources) {
    planner->sources = fire_allocate(graph->context, 2 * (size_t)graph->cells, sizeof(int32_t));
    if (!planner->sources) return FIRE_NO_MEMORY;
    memset(planner->sources, FIRE_NO_CELL, (size_t)graph->cells * sizeof(int32_t));
  }
  int32_t *stack = planner->sources + graph->cells;
  stack[0] = tight;
  for (int32_t count = 1; planner->sources[tight] == FIRE_NO_CELL;) {
    const int32_t needed = try_to_find_source(planner, stack[count - 1]);
    if (needed == FIRE_NO_CELL)
      count--;
    else
      stack[count++] = needed;
    if (fire_must_stop(graph->context, 1)) return FIRE_INTERRUPTED;
  }
  *source = planner->sources[tight];
  return FIRE_OK;
}
