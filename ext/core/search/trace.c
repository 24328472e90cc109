/* Finds one walk's route. It marks the stops of every quickest route that pays least, backwards
 * from the exits. Then it goes forwards, and takes from each stop the first step that keeps to
 * those. */
#include "core/search/searches.h"
#include "core/search/steps.h"

/* A node of the graph, and the inventory that the person has once on it: 0 if there is no quest. */
typedef struct {
  int32_t node, inventory;
} route_stop;

typedef struct {
  const fire_graph *graph;
  const fire_walk *walk;
  const fire_inventories *quest; /* Or NULL. */
  uint8_t *is_quick;             /* The marked stops. */
  fire_buffer stack;             /* Those whose predecessors have not been looked at. */
  size_t stacked;
  fire_status status;
} route_tracer;

static int32_t number_of_stop(const route_tracer *tracer, route_stop stop) {
  return stop.inventory * tracer->graph->nodes + stop.node;
}

/* The inventories with which the person may have stepped onto a stop. Returns how many. */
static int inventories_before(const route_tracer *tracer, route_stop stop, int32_t *before) {
  *before = 0;
  return tracer->quest ? fire_inventories_before(tracer->quest, stop.inventory, stop.node, before)
                       : 1;
}

static int64_t arrival_at(const route_tracer *tracer, route_stop stop) {
  if (!tracer->quest) return tracer->walk->times[stop.node];
  int32_t before[FIRE_MOST_INVENTORIES_BEFORE];
  int64_t first = FIRE_NEVER;
  for (int i = inventories_before(tracer, stop, before); i-- > 0;)
    if (tracer->quest->minutes[before[i]][stop.node] < first)
      first = tracer->quest->minutes[before[i]][stop.node];
  return first;
}

static int64_t arrival_after(const route_tracer *tracer, route_stop from, fire_step step) {
  const int64_t *fire_time = tracer->walk->fire->times;
  return fire_first_arrival(FIRE_ANY_WALK, tracer->graph, fire_time, arrival_at(tracer, from),
                            fire_end_of(tracer->graph, fire_time, from.node), step);
}

static void mark_as_quick(route_tracer *tracer, route_stop stop) {
  route_stop *stack =
      fire_grow(tracer->graph->context, &tracer->stack, (tracer->stacked + 1) * sizeof *stack);
  if (stack)
    stack[tracer->stacked++] = stop;
  else
    tracer->status = FIRE_NO_MEMORY;
  fire_add_to_set(tracer->is_quick, number_of_stop(tracer, stop));
}

static bool is_way_out(const route_tracer *tracer, route_stop stop) {
  return fire_is_exit(tracer->graph, stop.node) &&
         (!tracer->quest || (tracer->quest->each[stop.inventory].paid == tracer->walk->paid &&
                             fire_may_leave_with(tracer->quest, stop.inventory)));
}

static void mark_quickest_exits(route_tracer *tracer) {
  const fire_graph *graph = tracer->graph;
  const int64_t out = tracer->walk->out;
  const int32_t inventories = tracer->quest ? tracer->quest->count : 1;
  for (int32_t exit = fire_next_exit(graph, 0); exit < graph->cells;
       exit = fire_next_exit(graph, exit + 1)) {
    if (out > fire_end_of(graph, tracer->walk->fire->times, exit)) continue;
    for (route_stop stop = {exit, 0}; stop.inventory < inventories; stop.inventory++)
      if (is_way_out(tracer, stop) &&
          arrival_at(tracer, stop) + fire_step_out(graph, exit).minutes == out)
        mark_as_quick(tracer, stop);
    fire_must_stop(graph->context, (size_t)inventories);
  }
}

static void mark_steps_to(route_tracer *tracer, route_stop stop) {
  const int64_t arrival = arrival_at(tracer, stop);
  int32_t before[FIRE_MOST_INVENTORIES_BEFORE];
  const int count = inventories_before(tracer, stop, before);
  fire_step_list steps;
  fire_list_steps(tracer->graph, FIRE_WALK, stop.node, FIRE_TO_NODE, &steps);
  for (fire_step step; fire_next_step(&steps, &step) && !fire_must_stop(tracer->graph->context, 1);)
    for (int i = 0; i < count; i++) {
      const route_stop from = {step.node, before[i]};
      if (!fire_is_in_set(tracer->is_quick, number_of_stop(tracer, from)) &&
          arrival_after(tracer, from, (fire_step){stop.node, step.move, step.minutes}) == arrival)
        mark_as_quick(tracer, from);
    }
}

/* Moves a marked stop on to the next, and returns that move. */
static int take_first_quick_step(const route_tracer *tracer, route_stop *stop) {
  fire_step_list steps;
  fire_list_steps(tracer->graph, FIRE_WALK, stop->node, FIRE_FROM_NODE, &steps);
  for (fire_step step; !is_way_out(tracer, *stop) && fire_next_step(&steps, &step);) {
    const route_stop next = {
        step.node,
        tracer->quest ? fire_inventory_after(tracer->quest, stop->inventory, step.node) : 0};
    if (next.inventory != FIRE_NO_INVENTORY &&
        fire_is_in_set(tracer->is_quick, number_of_stop(tracer, next)) &&
        arrival_after(tracer, *stop, step) == arrival_at(tracer, next)) {
      *stop = next;
      return step.move;
    }
  }
  return FIRE_OFF_THE_MAP;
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

static fire_status follow_first_route(const route_tracer *tracer, fire_route *route) {
  fire_context *context = tracer->graph->context;
  const int32_t start = tracer->walk->start, first_leg = route->legs ? route->legs->count : 0;
  route_stop stop = {start, tracer->quest ? fire_inventory_after(tracer->quest, 0, start) : 0};
  for (int move = FIRE_UP; move != FIRE_OFF_THE_MAP;) {
    const int32_t node = route->outcome.exit = stop.node;
    if (route->nodes && !fire_is_in_set(route->nodes, node)) {
      fire_add_to_set(route->nodes, node);
      route->arrivals[node] = arrival_at(tracer, stop);
    }
    move = take_first_quick_step(tracer, &stop);
    if (route->legs && fire_add_leg(context, route->legs, node, move, FIRE_NO_LEG) == FIRE_NO_LEG)
      return FIRE_NO_MEMORY;
    if (fire_must_stop(context, 1)) return FIRE_INTERRUPTED;
  }
  if (!route->legs) return FIRE_OK;
  reverse_legs(route->legs, first_leg);
  route->outcome.first_leg = route->legs->count - 1;
  return FIRE_OK;
}

fire_status fire_trace_route(const fire_walk *walk, fire_route *route) {
  const fire_graph *graph = walk->fire->graph;
  route->outcome = (fire_outcome){walk->out, FIRE_NO_CELL, FIRE_NO_LEG};
  if (walk->out == FIRE_NEVER) return FIRE_OK;
  route_tracer tracer = {graph, walk, .quest = graph->quest ? &walk->inventories : NULL};
  tracer.is_quick =
      fire_new_set(graph->context, (graph->quest ? walk->inventories.count : 1) * graph->nodes);
  if (!tracer.is_quick) return FIRE_NO_MEMORY;
  mark_quickest_exits(&tracer);
  while (tracer.stacked && !graph->context->interrupted)
    mark_steps_to(&tracer, ((const route_stop *)tracer.stack.data)[--tracer.stacked]);
  fire_release(graph->context, &tracer.stack);
  fire_status status = fire_unless_interrupted(graph->context, tracer.status);
  if (status == FIRE_OK) status = follow_first_route(&tracer, route);
  fire_free(graph->context, tracer.is_quick);
  return status;
}
