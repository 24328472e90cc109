/* The planner's part in an evacuation: it sets aside the people who need no turn at a door.
 *
 * Someone whose route when alone passes no door takes nothing from anyone, and cannot be out
 * sooner. So a best plan may keep that route. */
#include "core/search/planner.h"

#include <inttypes.h>

/* Each person may cost many searches of the whole map, and a turn at every door. These limits let
 * 200,000 people leave 1000 by 1000 cells. They are no promise of speed: sql/README.md describes
 * maps within them that take hours or days. */
#define MOST_PEOPLE_TIMES_CELLS INT64_C(200000000000)
#define MOST_PEOPLE_TIMES_DOORS INT64_C(5000000000)

typedef struct {
  int64_t doors, open_exits; /* The cells with a headway, and the exits without. */
} door_count;

static door_count count_doors(const fire_graph *graph) {
  door_count count = {0, 0};
  for (int32_t cell = 0;
       graph->rules->has_headways && cell < graph->cells && !fire_stops_at(graph, cell); cell++) {
    const bool is_door = fire_tile_at(graph, cell)->headway > 0;
    count.doors += is_door;
    count.open_exits += !is_door && fire_is_exit(graph, cell);
  }
  return count;
}

/* Whether a route meets a door after a given leg. After a fork, that may depend on the minute. */
enum { MEETS_A_DOOR = 1, MEETS_NO_DOOR = 2, MAY_MEET_A_DOOR = MEETS_A_DOOR | MEETS_NO_DOOR };

/* A sweep's legs lead to legs with lower numbers, so one pass in order covers all its routes. The
 * few routes that were walked lead to higher numbers, and get MAY_MEET_A_DOOR. */
static void look_for_doors(const fire_graph *graph, const fire_legs *legs, uint8_t *meets) {
  for (int32_t number = 0; number < legs->count && !fire_stops_at(graph, number); number++) {
    const fire_leg *leg = fire_leg_numbered(legs, number);
    if (leg->move == FIRE_OFF_THE_MAP)
      meets[number] = MEETS_NO_DOOR;
    else if (fire_tile_at(graph, fire_leg_numbered(legs, leg->next)->cell)->headway)
      meets[number] = MEETS_A_DOOR;
    else
      meets[number] = leg->next < number ? meets[leg->next] : MAY_MEET_A_DOOR;
    if (fire_is_fork(legs, number)) meets[number] |= meets[number - 1];
  }
}

static fire_status find_door_on_path(fire_planner *planner, int32_t start, bool *has_door) {
  fire_path path;
  const fire_status status = fire_find_lone_path(planner, FIRE_AT_ONCE, start, &path);
  *has_door = false;
  for (size_t stop = 1; status == FIRE_OK && stop < path.count; stop++)
    *has_door |= fire_tile_at(&planner->graph, path.stops[stop].cell)->headway > 0;
  return status;
}

static fire_status leave_out_those_who_meet_no_door(fire_planner *planner) {
  const fire_graph *graph = &planner->graph;
  const fire_legs *legs = NULL;
  fire_status status = fire_plan_routes(planner, &legs);
  if (status != FIRE_OK || !legs->count) return status;
  uint8_t *meets = fire_allocate(graph->context, (size_t)legs->count, sizeof *meets);
  if (!meets) return FIRE_NO_MEMORY;
  look_for_doors(graph, legs, meets);
  status = fire_unless_interrupted(graph->context, FIRE_OK);
  for (int32_t i = 0; i < graph->people && status == FIRE_OK; i++) {
    bool *takes_part = &planner->queues.takes_part[i];
    if (!*takes_part) continue;
    fire_outcome way;
    status = fire_find_lone_way(planner, FIRE_AT_ONCE, planner->people[i], &way);
    if (status != FIRE_OK) break;
    *takes_part = meets[way.first_leg] == MEETS_A_DOOR;
    if (meets[way.first_leg] == MAY_MEET_A_DOOR)
      status = find_door_on_path(planner, planner->people[i], takes_part);
  }
  fire_free(graph->context, meets);
  return fire_unless_interrupted(graph->context, status);
}

/* If every exit has a headway then every route meets a door, and the routes are not needed. */
static fire_status choose_who_takes_part(fire_planner *planner, bool has_open_exit) {
  const fire_status status = fire_plan_leave_by(planner);
  if (status != FIRE_OK) return status;
  for (int32_t i = 0; i < planner->graph.people; i++) {
    const int32_t cell = planner->people[i];
    planner->queues.takes_part[i] =
        planner->leave_by[cell] >= 0 && !fire_is_exit(&planner->graph, cell);
  }
  return has_open_exit ? leave_out_those_who_meet_no_door(planner) : FIRE_OK;
}

void fire_forget_queues(fire_context *context, fire_known_queues *queues) {
  if (!queues->takes_part) return;
  fire_free(context, queues->takes_part);
  fire_free_evacuation(context, &queues->plan);
  *queues = (fire_known_queues){0};
}

static fire_status evacuate_crowd(fire_planner *planner, bool has_open_exit) {
  const fire_graph *graph = &planner->graph;
  fire_known_queues *queues = &planner->queues;
  queues->takes_part = fire_allocate(graph->context, (size_t)graph->people, sizeof(bool));
  fire_status status = queues->takes_part ? fire_plan_people(planner) : FIRE_NO_MEMORY;
  if (status == FIRE_OK) status = choose_who_takes_part(planner, has_open_exit);
  const fire_crowd crowd = {graph, planner->fire_time, planner->leave_by, planner->people,
                            queues->takes_part};
  if (status == FIRE_OK) status = fire_evacuate(&crowd, &queues->plan);
  if (status != FIRE_OK) fire_forget_queues(graph->context, queues);
  return status;
}

fire_status fire_plan_queues(fire_planner *planner) {
  if (planner->queues.is_planned) return FIRE_OK;
  const fire_graph *graph = &planner->graph;
  const door_count count = count_doors(graph);
  fire_status status = fire_unless_interrupted(graph->context, FIRE_OK);
  if (status == FIRE_OK && count.doors && graph->people) {
    const bool has_many_cells = (int64_t)graph->people * graph->cells > MOST_PEOPLE_TIMES_CELLS;
    if (has_many_cells || graph->people * count.doors > MOST_PEOPLE_TIMES_DOORS)
      return fire_fail(graph->context,
                       "%" PRId32 " people times %" PRId64
                       " cells%s is over the limit of %s for queues",
                       graph->people, has_many_cells ? graph->cells : count.doors,
                       has_many_cells ? "" : " with a headway",
                       has_many_cells ? "200,000,000,000" : "5,000,000,000");
    status = evacuate_crowd(planner, count.open_exits > 0);
  }
  planner->queues.is_planned = status == FIRE_OK;
  return status;
}

int32_t fire_place_in_queues(const fire_planner *planner, int32_t cell) {
  if (!planner->queues.takes_part) return FIRE_NO_TURN;
  int32_t low = 0;
  for (int32_t high = planner->graph.people - 1; low < high;) {
    const int32_t middle = low + (high - low) / 2;
    if (planner->people[middle] < cell)
      low = middle + 1;
    else
      high = middle;
  }
  FIRE_ASSERT(planner->people[low] == cell);
  return planner->queues.takes_part[low] ? low : FIRE_NO_TURN;
}

/* Gives the number of someone who queues, or FIRE_NO_TURN and the way to set off alone. */
static fire_status find_in_queues(fire_planner *planner, fire_setting_off *when, int32_t cell,
                                  int32_t *person) {
  *person = FIRE_NO_TURN;
  if (*when != FIRE_IN_TURN) return FIRE_OK;
  *when = FIRE_AT_ONCE;
  const fire_status status = fire_plan_queues(planner);
  if (status == FIRE_OK) *person = fire_place_in_queues(planner, cell);
  return status;
}

fire_status fire_find_outcome(fire_planner *planner, fire_setting_off when, int32_t cell,
                              fire_outcome *way) {
  *way = FIRE_NO_WAY_OUT;
  int32_t person = FIRE_NO_TURN;
  const fire_status status = find_in_queues(planner, &when, cell, &person);
  if (status != FIRE_OK) return status;
  if (person == FIRE_NO_TURN) return fire_find_lone_way(planner, when, cell, way);
  *way = fire_planned_outcome(&planner->graph, &planner->queues.plan, person);
  return FIRE_OK;
}

fire_status fire_find_path(fire_planner *planner, fire_setting_off when, int32_t cell,
                           fire_path *path) {
  *path = (fire_path){0};
  int32_t person = FIRE_NO_TURN;
  const fire_status status = find_in_queues(planner, &when, cell, &person);
  if (status != FIRE_OK) return status;
  return person == FIRE_NO_TURN
             ? fire_find_lone_path(planner, when, cell, path)
             : fire_planned_path(&planner->graph, &planner->queues.plan, person, path);
}
