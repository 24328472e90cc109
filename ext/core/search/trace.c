/* Finds one walk's route. It marks the nodes of every quickest route, backwards from the exits.
 * Then it goes forwards, and takes from each node the first step that keeps to those. */
#include "core/search/searches.h"
#include "core/search/steps.h"

typedef struct {
  const fire_graph *graph;
  const int64_t *times, *fire_time;
  uint8_t *is_quick; /* The marked nodes. */
  fire_buffer stack; /* Those whose predecessors have not been looked at. */
  size_t stacked;
  fire_status status;
} route_tracer;

/* Whether a step from a node arrives just when the walk first got to the step's node. */
static bool is_quickest_step(const route_tracer *tracer, int32_t from, fire_step step) {
  const int64_t end = fire_end_of(tracer->graph, tracer->fire_time, from);
  return fire_first_arrival(FIRE_ANY_WALK, tracer->graph, tracer->fire_time, tracer->times[from],
                            end, step) == tracer->times[step.node];
}

static void mark_as_quick(route_tracer *tracer, int32_t node) {
  int32_t *stack =
      fire_grow(tracer->graph->context, &tracer->stack, (tracer->stacked + 1) * sizeof *stack);
  if (stack)
    stack[tracer->stacked++] = node;
  else
    tracer->status = FIRE_NO_MEMORY;
  fire_add_to_set(tracer->is_quick, node);
}

static void mark_quickest_routes(route_tracer *tracer, int64_t out) {
  const fire_graph *graph = tracer->graph;
  for (int32_t exit = fire_next_exit(graph, 0); exit < graph->cells;
       exit = fire_next_exit(graph, exit + 1))
    if (tracer->times[exit] + fire_step_out(graph, exit).minutes == out &&
        out <= fire_end_of(graph, tracer->fire_time, exit))
      mark_as_quick(tracer, exit);
  while (tracer->stacked && !graph->context->interrupted) {
    const int32_t node = ((const int32_t *)tracer->stack.data)[--tracer->stacked];
    fire_step_list steps;
    fire_list_steps(graph, FIRE_WALK, node, FIRE_TO_NODE, &steps);
    for (fire_step step; fire_next_step(&steps, &step) && !fire_must_stop(graph->context, 1);)
      if (!fire_is_in_set(tracer->is_quick, step.node) &&
          is_quickest_step(tracer, step.node, (fire_step){node, step.move, step.minutes}))
        mark_as_quick(tracer, step.node);
  }
  tracer->status = fire_unless_interrupted(graph->context, tracer->status);
}

/* A marked node is an exit or has such a step. */
static fire_step first_quick_step(const route_tracer *tracer, int32_t node) {
  fire_step step = {node, FIRE_OFF_THE_MAP, 0};
  if (fire_is_exit(tracer->graph, node)) return step;
  fire_step_list steps;
  fire_list_steps(tracer->graph, FIRE_WALK, node, FIRE_FROM_NODE, &steps);
  while (fire_next_step(&steps, &step))
    if (fire_is_in_set(tracer->is_quick, step.node) && is_quickest_step(tracer, node, step)) break;
  return step;
}

/* Turns the legs from `first` on end for end, so that each leads to the one before it. */
static void reverse_legs(const fire_legs *legs, int32_t first) {
  for (int32_t low = first, high = legs->count - 1; low <= high; low++, high--) {
    fire_leg *one = fire_leg_numbered(legs, low), *other = fire_leg_numbered(legs, high);
    const fire_leg old = *one;
    *one = *other;
    *other = old;
    other->next = high - 1;
    one->next = low > first ? low - 1 : FIRE_NO_LEG;
  }
}

static fire_status follow_first_route(const route_tracer *tracer, int32_t node, uint8_t *on_route,
                                      fire_legs *legs, fire_outcome *outcome) {
  fire_context *context = tracer->graph->context;
  const int32_t first = legs ? legs->count : 0;
  for (fire_step step = {node, FIRE_UP, 0}; step.move != FIRE_OFF_THE_MAP; node = step.node) {
    step = first_quick_step(tracer, node);
    if (on_route) fire_add_to_set(on_route, node);
    if (legs && fire_add_leg(context, legs, node, step.move, FIRE_NO_LEG) == FIRE_NO_LEG)
      return FIRE_NO_MEMORY;
    if (fire_must_stop(context, 1)) return FIRE_INTERRUPTED;
  }
  if (!legs) return FIRE_OK;
  reverse_legs(legs, first);
  outcome->exit = node;
  outcome->first_leg = legs->count - 1;
  return FIRE_OK;
}

fire_status fire_trace_route(const fire_walk *walk, int32_t start, uint8_t *on_route,
                             fire_legs *legs, fire_outcome *outcome) {
  const fire_graph *graph = walk->fire->graph;
  route_tracer tracer = {.graph = graph, .times = walk->times, .fire_time = walk->fire->times};
  tracer.is_quick = fire_new_set(graph->context, graph->nodes);
  if (!tracer.is_quick) return FIRE_NO_MEMORY;
  mark_quickest_routes(&tracer, walk->out);
  fire_release(graph->context, &tracer.stack);
  if (tracer.status == FIRE_OK)
    tracer.status = follow_first_route(&tracer, start, on_route, legs, outcome);
  fire_free(graph->context, tracer.is_quick);
  return tracer.status;
}
