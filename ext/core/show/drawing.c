/* Draws the ground, and then each person's way over it: fire over person over route.
 *
 * Routes share their legs, and a shared stretch is drawn only once. People are taken latest out
 * first, so each comes to a leg no later than those before. They therefore pass all of a drawn
 * stretch, and can jump to its end, unless they are early enough to turn off at a fork in it. */
#include "core/show/show.h"

#include "core/search/steps.h"

#include <string.h>

/* From a leg that has been drawn to a later one. `minutes` is 0 for a leg that has not. */
typedef struct {
  int64_t minutes;
  int64_t fork_until; /* Whoever is at its start by then goes another way. */
  int32_t to;         /* FIRE_NO_LEG is off the map. */
} leg_jump;

typedef struct {
  fire_planner *planner;
  const fire_legs *legs;
  leg_jump *jumps; /* For each leg. */
  int64_t until;   /* The last minute that is drawn. */
  char *text;
} text_drawing;

static char drawn_ground(const fire_rules *rules, uint8_t symbol, int64_t minute) {
  const int role = rules->role[symbol];
  if (role == FIRE_EXIT) return 'E';
  if (role == FIRE_FIRE) return minute == FIRE_OVERVIEW ? 'F' : '.';
  if (role == FIRE_PERSON) return minute == FIRE_OVERVIEW ? 'J' : '.';
  if (rules->has_own_entry[symbol] && !strchr("#.JF*E", symbol)) return (char)symbol;
  return role == FIRE_WALL ? '#' : '.';
}

/* A blank line stands between two floors. */
static size_t place_of_cell(const fire_graph *graph, int32_t cell) {
  return (size_t)cell + (size_t)(cell / graph->cols) + (size_t)(cell / graph->floor_cells);
}

static void draw_over(const text_drawing *drawing, int32_t cell, char drawn) {
  char *at = &drawing->text[place_of_cell(&drawing->planner->graph, cell)];
  if (*at != 'F' && *at != 'J') *at = drawn;
}

/* For someone who comes to a leg at `minute`. False if the picture's time ends on that cell. */
static bool draw_leg(const text_drawing *drawing, int32_t number, int64_t minute) {
  const fire_legs *legs = drawing->legs;
  const fire_leg *leg = fire_leg_numbered(legs, fire_pass_forks(legs, number, minute));
  const int64_t minutes = fire_minutes_on(&drawing->planner->graph, leg->cell, leg->move);
  const bool is_passed = minute + minutes <= drawing->until;
  draw_over(drawing, leg->cell, is_passed ? '*' : 'J');
  if (is_passed)
    drawing->jumps[number] = (leg_jump){minutes, leg->fork_until,
                                        leg->move == FIRE_OFF_THE_MAP ? FIRE_NO_LEG : leg->next};
  return is_passed;
}

/* Lengthens the jumps of a trail, which runs backwards by `to` from `last`, the leg before `end`.
 * Those from forks go all the way. The others go to the next fork, so they never need redoing. */
static void join_jumps(leg_jump *jumps, int32_t last, int32_t end) {
  leg_jump to_end = {0, FIRE_NO_FORK, end}, to_fork = to_end;
  while (last != FIRE_NO_LEG) {
    const leg_jump jump = jumps[last];
    const bool is_fork = jump.fork_until != FIRE_NO_FORK;
    to_fork.minutes += jump.minutes;
    to_end.minutes += jump.minutes;
    to_end.fork_until -= jump.minutes;
    if (to_end.fork_until < jump.fork_until) to_end.fork_until = jump.fork_until;
    jumps[last] = is_fork ? to_end : to_fork;
    if (is_fork) to_fork = (leg_jump){0, FIRE_NO_FORK, last};
    last = jump.to;
  }
}

static void draw_route(const text_drawing *drawing, int32_t leg) {
  fire_context *context = drawing->planner->graph.context;
  int32_t last = FIRE_NO_LEG;
  for (int64_t minute = 0; leg != FIRE_NO_LEG && !fire_must_stop(context, 1);) {
    leg_jump *jump = &drawing->jumps[leg];
    const bool can_jump = jump->minutes && minute > jump->fork_until;
    if (!can_jump && !draw_leg(drawing, leg, minute)) break;
    const int32_t next = jump->to;
    minute += jump->minutes;
    jump->to = last;
    last = leg;
    leg = next;
  }
  join_jumps(drawing->jumps, last, leg);
}

/* One with no way out stays put, and is drawn over by the fire. */
static fire_status draw_people(const text_drawing *drawing, int64_t *outs) {
  fire_planner *planner = drawing->planner;
  fire_bucket_queue queue;
  fire_open_buckets(&queue, planner->graph.context, outs, 1, FIRE_LATEST_FIRST);
  fire_outcome way;
  for (int32_t i = 0; i < planner->graph.people && !fire_stops_at(&planner->graph, i); i++) {
    fire_find_outcome(planner, FIRE_AT_ONCE, planner->people[i], &way);
    outs[i] = way.minutes;
    if (way.minutes == FIRE_NEVER)
      draw_over(drawing, planner->people[i], 'J');
    else
      fire_enqueue(&queue, &i, 1);
  }
  for (const fire_batch *batch; (batch = fire_next_batch(&queue));)
    for (int32_t i = 0; i < batch->count; i++) {
      fire_find_outcome(planner, FIRE_AT_ONCE, planner->people[batch->cells[i]], &way);
      draw_route(drawing, way.first_leg);
    }
  return fire_close_buckets(&queue);
}

static void draw_ground(const fire_planner *planner, int64_t minute, char *text) {
  const fire_graph *graph = &planner->graph;
  for (int32_t row = 0, cell = 0; row < graph->rows; row++) {
    if (row > 0) *text++ = '\n';
    if (row > 0 && row % graph->floor_rows == 0) *text++ = '\n';
    for (int32_t col = 0; col < graph->cols; col++, cell++) {
      if (fire_stops_at(graph, cell)) return;
      *text++ = (char)(planner->fire_time[cell] <= minute
                           ? 'F'
                           : drawn_ground(graph->rules, fire_symbol_at(graph, cell), minute));
    }
  }
}

fire_status fire_write_drawing(fire_planner *planner, int64_t minute, fire_output *output) {
  const fire_graph *graph = &planner->graph;
  fire_context *context = graph->context;
  if (minute >= FIRE_NEVER) minute = FIRE_NEVER - 1;
  text_drawing drawing = {planner, .until = minute == FIRE_OVERVIEW ? FIRE_NEVER : minute};
  fire_status status = fire_plan_fire_time(planner);
  if (status == FIRE_OK) status = fire_plan_routes(planner, &drawing.legs);
  if (status != FIRE_OK) return status;

  const size_t legs = (size_t)drawing.legs->count + 1;
  drawing.text = fire_extend(output, place_of_cell(graph, graph->cells - 1) + 1);
  drawing.jumps = fire_allocate(context, legs, sizeof *drawing.jumps);
  int64_t *outs = fire_allocate(context, (size_t)graph->people + 1, sizeof *outs);
  status = FIRE_NO_MEMORY;
  if (drawing.text && drawing.jumps && outs) {
    memset(drawing.jumps, 0, legs * sizeof *drawing.jumps);
    draw_ground(planner, minute, drawing.text);
    if (!context->interrupted) status = draw_people(&drawing, outs);
  }
  fire_free(context, drawing.jumps);
  fire_free(context, outs);
  return fire_unless_interrupted(context, status);
}
