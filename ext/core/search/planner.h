/* The planner: the one way to ask anything of a map. It chooses between the fast paths and the
 * general searches, and owns what has been worked out so far. All that it hands out is whole.
 *
 * Each file calls only those that are declared before it. */
#ifndef FIRE_PLANNER_H
#define FIRE_PLANNER_H

#include "core/search/crowd/evacuate.h"
#include "core/search/fast/fast.h"

/* solve.c: answers one question about the one person, and keeps nothing. */
fire_status fire_solve(fire_context *context, const fire_map *map, fire_question question,
                       fire_solution *solution);

/* How someone sets off. */
typedef enum {
  FIRE_AT_ONCE,        /* Alone, and as soon as they can. */
  FIRE_AT_LAST_MINUTE, /* Alone, at fire_last_start. */
  FIRE_IN_TURN         /* With all the people on the map, who queue at doors. Only for those. */
} fire_setting_off;

/* What is known of those who set off alone in one manner. It is private to starts.c. */
typedef struct {
  fire_buffer walked; /* The cells that have had a walk of their own, with their outcomes. */
  int32_t walks, walks_without_routes; /* Those are the oldest. */
  int64_t work;                        /* Of the walks. */
  bool wants_any_cell;                 /* A cell without a person has been asked for. */
  fire_need most_needed;               /* Since the last walk began. */
  bool keeps_routes;                   /* All the people's routes are wanted at once. */
  fire_outcome *swept;                 /* For each cell, or NULL. */
  bool swept_any_cell;
  fire_need swept_for;
  fire_legs legs;
} fire_starts;

/* The evacuation. It is private to queues.c. */
typedef struct {
  bool is_planned;
  bool *takes_part; /* For each person; NULL if the map has no door. The others walk as if alone. */
  fire_evacuation plan;
} fire_queues;

/* It borrows only its context and its rules, and may not be moved. */
typedef struct {
  fire_graph graph;

  /* Each has an entry for each cell, and is NULL until the function of its name has succeeded. */
  const int64_t *fire_time; /* FIRE_NEVER stands for no minute. */
  int64_t *leave_by;        /* As fire_search_deadlines gives them. */
  int32_t *people;          /* Their cells in reading order: an entry for each person. */

  /* The rest is private. */
  fire_spread fire; /* Its `times` are NULL until it has started. */
  fire_burnt_board burnt;
  fire_walk walk;   /* Of the one person, who walks on past the exits. */
  fire_route route; /* Of that walk. Its `nodes` are NULL until it is planned. */
  int32_t *sources; /* For explain.c: two entries for each cell, or NULL. */
  fire_starts at_once, at_last_minute;
  fire_queues queues;
} fire_planner;

/* cell_minutes.c: each works out its part, and any that it needs, unless that has been done. */
fire_status fire_plan_fire_time(fire_planner *planner);
fire_status fire_plan_leave_by(fire_planner *planner); /* And `fire_time`. */
fire_status fire_plan_people(fire_planner *planner);

/* For a map with at most one person. The first two must succeed before the third gives the earliest
 * arrival on a cell, or the first arrival on the route; or FIRE_NEVER. */
fire_status fire_plan_person_time(fire_planner *planner);
fire_status fire_plan_on_route(fire_planner *planner);

static inline int64_t fire_person_time(const fire_planner *planner, int32_t cell, bool on_route) {
  if (!planner->walk.times) return FIRE_NEVER;
  if (!on_route) return planner->walk.times[cell];
  return fire_is_in_set(planner->route.nodes, cell) ? planner->route.arrivals[cell] : FIRE_NEVER;
}

/* For the planner's own files: a walk under the planner's fire, whose `times` the caller frees. */
fire_status fire_plan_walk(fire_planner *planner, int32_t cell, int64_t minute, int64_t overtime,
                           fire_walk *walk);
void fire_forget_fire(fire_planner *planner);
void fire_forget_walk(fire_planner *planner);

/* explain.c: for the path of someone who sets off FIRE_AT_LAST_MINUTE, the first stop that is left
 * just as its cell burns or closes. NULL if there is no way out, or no hurry. */
const fire_stop *fire_tight_stop(const fire_planner *planner, const fire_path *path);

/* The self-igniting cell whose fire ends a tight cell; of several, the first in reading order.
 * FIRE_NO_CELL if the tight cell closes before it burns, or is itself FIRE_NO_CELL. */
fire_status fire_find_culprit(fire_planner *planner, int32_t tight, int32_t *source);

/* starts.c: how someone fares who starts alone on a cell. The first few cells are answered one by
 * one, and the rest all at once if a sweep can. A route's first leg is in the starts' legs. */
fire_status fire_find_lone_outcome(fire_planner *planner, fire_starts *starts, int32_t cell,
                                   fire_need need, fire_outcome *outcome);
fire_status fire_find_lone_path(fire_planner *planner, fire_starts *starts, int32_t cell,
                                fire_path *path);

/* Works out `people` and the routes of all who set off at once. Until a cell without a person is
 * asked for, their legs then stay as they are, and finding their outcomes cannot fail. */
fire_status fire_plan_routes(fire_planner *planner);

void fire_forget_starts(fire_context *context, fire_starts *starts);
size_t fire_starts_size(const fire_graph *graph, const fire_starts *starts);

/* all_routes.c: what the routes of all who set off at once have in common. The first fills in two
 * empty sets of nodes: those that someone has left by a minute, and those that someone is on. */
fire_status fire_mark_routes(fire_planner *planner, int64_t minute, uint8_t *passed,
                             uint8_t *occupied);

/* Clears the flag of each person whose route steps onto no door, whichever forks it takes. */
fire_status fire_find_who_meets_doors(fire_planner *planner, bool *meets_door);

/* queues.c: refuses a crowd that is too large to queue, or that has a quest. */
fire_status fire_check_queues(const fire_graph *graph);

/* Checks that, and works out the evacuation, unless that has been done. */
fire_status fire_plan_queues(fire_planner *planner);
void fire_forget_queues(fire_context *context, fire_queues *queues);

/* Once it has been: the number of the person on a cell, or FIRE_NO_TURN for one who walks alone. */
int32_t fire_place_in_queues(const fire_planner *planner, int32_t cell);

/* planner.c: whatever the status, the planner must be closed. So may one that is all zeros. */
fire_status fire_open_planner(fire_context *context, const fire_map *map, fire_planner *planner);
void fire_close_planner(fire_planner *planner);

/* The bytes that it holds by now. */
size_t fire_planner_size(const fire_planner *planner);

/* How someone fares who starts on a cell, and their timed path. */
fire_status fire_find_outcome(fire_planner *planner, fire_setting_off when, int32_t cell,
                              fire_need need, fire_outcome *outcome);
fire_status fire_find_path(fire_planner *planner, fire_setting_off when, int32_t cell,
                           fire_path *path);

#endif
