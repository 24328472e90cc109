/* The planner: the one way to ask anything of a map. It chooses between the fast paths and the
 * general searches, and owns what has been worked out so far. All that it hands out is whole. */
#ifndef FIRE_PLANNER_H
#define FIRE_PLANNER_H

#include "core/search/crowd/evacuate.h"
#include "core/search/fast/fast.h"

/* Answers one question about the one person, and keeps nothing. */
fire_status fire_solve(fire_context *context, const fire_map *map, fire_question question,
                       fire_solution *solution);

/* How someone sets off. */
typedef enum {
  FIRE_AT_ONCE,        /* Alone, at minute 0. */
  FIRE_AT_LAST_MINUTE, /* Alone, at fire_last_start. */
  FIRE_IN_TURN         /* With all the people on the map, who queue at doors. Only for those. */
} fire_setting_off;

enum { FIRE_SETTING_OFFS = FIRE_IN_TURN }; /* Those of someone who is alone. */

enum { FIRE_MOST_WALKS = 16 };

/* The ways that are known for one setting off. They are private to ways.c. */
typedef struct {
  struct fire_walked_way {
    int32_t cell;
    fire_outcome way;
  } * walked; /* Room for FIRE_MOST_WALKS, or NULL. */
  int walks;
  int64_t work;        /* Of those. */
  bool wants_any_cell; /* A cell without a person has been asked for. */
  bool wants_routes;   /* The route has been asked for, since the last walk began. */
  fire_outcome *swept; /* For each cell, or NULL. */
  bool swept_any_cell, swept_routes;
  fire_legs legs;
} fire_known_ways;

/* The evacuation. It is private to queues.c. */
typedef struct {
  bool is_planned;
  bool *takes_part; /* For each person; NULL if the map has no door. The others walk as if alone. */
  fire_evacuation plan;
} fire_known_queues;

/* It borrows only its context and its rules, and may not be moved. */
typedef struct {
  fire_graph graph;

  /* Each has an entry for each cell, and is NULL until the function of its name has succeeded. */
  const int64_t *fire_time; /* FIRE_NEVER stands for no minute. */
  int64_t *person_time;     /* For at most one person, who walks on past the exits. */
  uint8_t *on_route;        /* A set of cells, for that person. */
  int64_t *leave_by;        /* As fire_search_deadlines gives them. */
  int32_t *people;          /* Their cells in reading order: an entry for each person. */

  /* The rest is private. */
  fire_spread fire; /* Its `times` are NULL until it has started. */
  fire_burnt_board burnt;
  int64_t person_out;
  int32_t *sources; /* For explain.c: two entries for each cell, or NULL. */
  fire_known_ways ways[FIRE_SETTING_OFFS];
  fire_known_queues queues;
} fire_planner;

/* Whatever the status, the planner must be closed. So may one that is all zeros. */
fire_status fire_open_planner(fire_context *context, const fire_map *map, fire_planner *planner);
void fire_close_planner(fire_planner *planner);

/* The bytes that it holds by now. */
size_t fire_planner_size(const fire_planner *planner);

/* Each works out its part, and any that it needs, unless that has been done. */
fire_status fire_plan_fire_time(fire_planner *planner);
fire_status fire_plan_person_time(fire_planner *planner);
fire_status fire_plan_on_route(fire_planner *planner); /* And `person_time`. */
fire_status fire_plan_leave_by(fire_planner *planner); /* And `fire_time`. */
fire_status fire_plan_people(fire_planner *planner);

/* For the planner's own files: a walk for fire_free(walk->times), under a fire that has started. */
fire_status fire_plan_walk(fire_planner *planner, int32_t cell, int64_t minute, fire_reach reach,
                           fire_walk *walk);

/* ways.c: how someone fares who starts on a cell, and does not set off FIRE_IN_TURN. The first few
 * cells are answered one by one, and the rest all at once. */
fire_status fire_find_lone_way(fire_planner *planner, fire_setting_off when, int32_t cell,
                               fire_outcome *way);
fire_status fire_find_lone_path(fire_planner *planner, fire_setting_off when, int32_t cell,
                                fire_path *path);

/* Works out `people` and the routes of all who set off at once. Their ways then have a first leg in
 * the legs that this gives, until a cell without a person is asked for. */
fire_status fire_plan_routes(fire_planner *planner, const fire_legs **legs);

void fire_forget_ways(fire_context *context, fire_known_ways *known);
size_t fire_known_ways_size(const fire_graph *graph, const fire_known_ways *known);

/* explain.c: for the path of someone who sets off FIRE_AT_LAST_MINUTE, the first cell that is left
 * just as it burns or closes. FIRE_NO_CELL if there is no way, or no hurry. */
int32_t fire_tight_cell(const fire_planner *planner, const fire_path *path);

/* The self-igniting cell whose fire ends a tight cell; of several, the first in reading order.
 * FIRE_NO_CELL if the tight cell closes before it burns, or is itself FIRE_NO_CELL. */
fire_status fire_find_culprit(fire_planner *planner, int32_t tight, int32_t *source);

/* queues.c: works out the evacuation, unless that has been done. It refuses too large a crowd. */
fire_status fire_plan_queues(fire_planner *planner);
void fire_forget_queues(fire_context *context, fire_known_queues *queues);

/* Once it has been: the number of the person on a cell, or FIRE_NO_TURN for one who walks alone. */
int32_t fire_place_in_queues(const fire_planner *planner, int32_t cell);

/* As fire_find_lone_way and fire_find_lone_path, for any setting off. */
fire_status fire_find_outcome(fire_planner *planner, fire_setting_off when, int32_t cell,
                              fire_outcome *way);
fire_status fire_find_path(fire_planner *planner, fire_setting_off when, int32_t cell,
                           fire_path *path);

#endif
