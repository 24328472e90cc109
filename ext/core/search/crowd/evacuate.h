/* The best evacuation of a crowd through doors: by every minute, as many people are out as under
 * any plan.
 *
 * A door is a cell with a headway. A turn is a minute at which one person may step onto a door. A
 * person's start and arrival at an exit are stored as turns too, whether or not those cells are
 * doors. A chain is one person's turns in order, and a stage is the walk from one turn to the next:
 *
 *     start, minute 0  --stage-->  door, minute 6  --stage-->  exit, minute 12
 *
 * A plan is a chain for each person whom it saves. */
#ifndef FIRE_EVACUATE_H
#define FIRE_EVACUATE_H

#include "core/search/legs.h"

/* Person i starts with turn i, which has no turn after it unless the person is saved. */
typedef struct {
  int64_t minute;
  int32_t cell;
  int32_t before, after; /* In the chain, or FIRE_NO_TURN. */
  int32_t first_leg;     /* Of the stage to the turn after. Its last leg's `next` is FIRE_NO_LEG. */
  int64_t mark;          /* The number of the last search that visited it. */
} fire_turn;

enum { FIRE_NO_TURN = -1 };

/* All zeros is empty. */
typedef struct {
  fire_buffer turns;
  fire_legs legs;
} fire_evacuation;

typedef struct {
  const fire_graph *graph;
  const int64_t *fire_time, *leave_by;
  const int32_t *people;
  const bool *takes_part; /* For each person. One who does has a way out, and starts on no exit. */
} fire_crowd;

/* Whatever the status, the plan must be freed. */
fire_status fire_evacuate(const fire_crowd *crowd, fire_evacuation *plan);
void fire_free_evacuation(fire_context *context, fire_evacuation *plan);

/* How a person fares under the plan, from start to exit. The fire_outcome has no first leg. */
fire_outcome fire_planned_outcome(const fire_graph *graph, const fire_evacuation *plan,
                                  int32_t person);
fire_status fire_planned_path(const fire_graph *graph, const fire_evacuation *plan, int32_t person,
                              fire_path *path);

#endif
