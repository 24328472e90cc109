/* The planner's part in an evacuation: it sets aside the people who need no turn at a door.
 *
 * Someone whose route when alone passes no door takes nothing from anyone, and cannot be out
 * sooner. So a best plan may keep that route. */
#include "core/search/planner.h"

#include <inttypes.h>

/* Each person may cost many searches of the whole map, and a turn at every door. So a crowd beyond
 * these limits would only meet the limit on work, minutes later. */
#define MOST_PEOPLE_TIMES_CELLS INT64_C(200000000000)
#define MOST_PEOPLE_TIMES_DOORS INT64_C(5000000000)

/* The flow's largest array must fit in the 2 GB that SQLite allocates in one piece. */
enum { MOST_CELLS_WITH_QUEUES = 67000000 };

typedef struct {
  int64_t doors, open_exits; /* The cells with a headway, and the exits without. */
} door_count;

static door_count count_doors(const fire_graph *graph) {
  door_count count = {0, 0};
  for (int32_t cell = 0;
       fire_uses(graph->rules, FIRE_HEADWAY) && cell < graph->cells && !fire_stops_at(graph, cell);
       cell++) {
    const bool is_door = fire_number_at(graph, FIRE_HEADWAY, cell);
    count.doors += is_door;
    count.open_exits += !is_door && fire_is_exit(graph, cell);
  }
  return count;
}

/* If every exit has a headway then every route meets a door, and the routes are not needed. */
static fire_status choose_who_takes_part(fire_planner *planner, bool has_open_exit) {
  const fire_status status = fire_plan_leave_by(planner);
  if (status != FIRE_OK) return status;
  for (int32_t i = 0; i < planner->graph.people; i++) {
    const int32_t cell = planner->people[i];
    planner->queues.takes_part[i] = fire_margin_of(&planner->graph, planner->leave_by, cell) >= 0 &&
                                    !fire_is_exit(&planner->graph, cell);
  }
  return has_open_exit ? fire_find_who_meets_doors(planner, planner->queues.takes_part) : FIRE_OK;
}

void fire_forget_queues(fire_context *context, fire_queues *queues) {
  if (!queues->takes_part) return;
  fire_free(context, queues->takes_part);
  fire_free_evacuation(context, &queues->plan);
  *queues = (fire_queues){0};
}

static fire_status evacuate_crowd(fire_planner *planner, bool has_open_exit) {
  const fire_graph *graph = &planner->graph;
  fire_queues *queues = &planner->queues;
  queues->takes_part = fire_allocate(graph->context, (size_t)graph->people, sizeof(bool));
  fire_status status = queues->takes_part ? fire_plan_people(planner) : FIRE_NO_MEMORY;
  if (status == FIRE_OK) status = choose_who_takes_part(planner, has_open_exit);
  const fire_crowd crowd = {graph, planner->fire_time, planner->leave_by, planner->people,
                            queues->takes_part};
  if (status == FIRE_OK) status = fire_evacuate(&crowd, &queues->plan);
  if (status != FIRE_OK) fire_forget_queues(graph->context, queues);
  return status;
}

static fire_status check_crowd(const fire_graph *graph, int64_t doors) {
  if (!doors || !graph->people) return FIRE_OK;
  if (graph->quest)
    return fire_fail(graph->context,
                     "people cannot both queue and have something to hold or pay; leave out "
                     "\"headway\", or else \"needs\", \"collect\" and \"toll\"");
  if (graph->cells > MOST_CELLS_WITH_QUEUES)
    return fire_fail(graph->context, "%" PRId32 " cells is over the limit of 67,000,000 for queues",
                     graph->cells);
  const bool has_many_cells = (int64_t)graph->people * graph->cells > MOST_PEOPLE_TIMES_CELLS;
  if (!has_many_cells && graph->people * doors <= MOST_PEOPLE_TIMES_DOORS) return FIRE_OK;
  return fire_fail(
      graph->context,
      "%" PRId32 " people times %" PRId64 " cells%s is over the limit of %s for queues",
      graph->people, has_many_cells ? graph->cells : doors, has_many_cells ? "" : " with a headway",
      has_many_cells ? "200,000,000,000" : "5,000,000,000");
}

fire_status fire_check_queues(const fire_graph *graph) {
  return fire_unless_interrupted(graph->context, check_crowd(graph, count_doors(graph).doors));
}

fire_status fire_plan_queues(fire_planner *planner) {
  if (planner->queues.is_planned) return FIRE_OK;
  const fire_graph *graph = &planner->graph;
  const door_count count = count_doors(graph);
  fire_status status = fire_unless_interrupted(graph->context, check_crowd(graph, count.doors));
  if (status == FIRE_OK && count.doors && graph->people)
    status = evacuate_crowd(planner, count.open_exits > 0);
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
