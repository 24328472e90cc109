/* The general searches. Each takes any rules, fills in arrays that its caller owns, and calls no
 * search that is declared after it. The planner decides which of them to run. */
#ifndef FIRE_SEARCHES_H
#define FIRE_SEARCHES_H

#include "core/search/bucket_queue.h"
#include "core/search/path.h"

/* spread.c: when each cell catches fire, worked out only as far as it is needed. */
typedef struct {
  const fire_graph *graph;
  int64_t *times;           /* Right up to `known_until`. The others are later than that. */
  int64_t known_until;      /* FIRE_NEVER once all are known. */
  fire_bucket_queue *queue; /* NULL from then on. */
} fire_spread;

/* For a spread whose `graph` and `times` are set. After any failure it can only be stopped. */
fire_status fire_start_spread(fire_spread *spread);
fire_status fire_spread_until(fire_spread *spread, int64_t minute);
void fire_stop_spread(fire_spread *spread);

/* walk.c: the earliest that the person can arrive on each cell alive. */
typedef struct {
  fire_spread *fire; /* It is spread as far as the walk needs. */
  int64_t *times;    /* FIRE_NEVER for a cell that is not reached. */
  int64_t out;       /* The earliest minute of being out, or FIRE_NEVER. */
  int64_t visits;    /* To cells, as a measure of its work. */
} fire_walk;

/* For a walk whose first two members are set. With FIRE_UNTIL_OUT, `times` are right up to the
 * shortest step before `out`, which is as late as a quickest route can reach its exit. */
typedef enum { FIRE_UNTIL_OUT, FIRE_EVERYWHERE } fire_reach;
fire_status fire_walk_from(fire_walk *walk, int32_t cell, int64_t minute, fire_reach reach);

/* From every cell that has a minute in `times`, and `overtime` minutes further than that. */
fire_status fire_walk_from_all(fire_walk *walk, int64_t overtime);

/* By symbol, the earliest that a walk has come through its hub, or FIRE_NEVER. */
void fire_find_hub_times(const fire_walk *walk, int64_t *times);

/* trace.c: the route of a walk from one cell that got out. It either puts its cells in an empty
 * set, or adds it to some legs and sets the way's exit and first leg. The other is NULL. */
fire_status fire_trace_route(const fire_walk *walk, int32_t start, uint8_t *on_route,
                             fire_legs *legs, fire_outcome *way);

/* deadlines.c: the last minute at which someone on each cell can still get out. It may be negative;
 * it is FIRE_HOPELESS if no minute will do, and fire_is_never if there is no hurry. */
#define FIRE_HOPELESS (-FIRE_NEVER)

/* Deadlines before `first` may be left too early. So may all but that of `only_cell`, unless that
 * is FIRE_NO_CELL. */
fire_status fire_search_deadlines(const fire_graph *graph, const int64_t *fire_time, int64_t first,
                                  int32_t only_cell, int64_t *leave_by);

/* When someone sets off, who leaves it until the deadline. With no hurry, that is a minute after
 * every fire and every closing. */
static inline int64_t fire_last_start(int64_t deadline) {
  return fire_is_never(deadline) ? FIRE_NEVER / 4 : deadline;
}

/* sweep.c: the ways out of many cells at once. */
typedef struct {
  fire_spread *fire; /* Wholly spread. */
  const int64_t *leave_by;
  bool only_people;    /* Or else every cell. */
  bool at_last_minute; /* Each sets off at fire_last_start, and not at minute 0. */
  fire_legs *legs;     /* Gets the routes, unless it is NULL. */
  fire_outcome *ways;  /* Gets an entry for each cell. */
} fire_sweep;

fire_status fire_run_sweep(const fire_sweep *sweep);

#endif
