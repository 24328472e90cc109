/* The general searches. Each takes any rules, fills in arrays that its caller owns, and calls no
 * search that is declared after it. The planner decides which of them to run. */
#ifndef FIRE_SEARCHES_H
#define FIRE_SEARCHES_H

#include "core/search/inventories.h"
#include "core/search/legs.h"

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

/* walk.c: the earliest that the person can arrive on each node alive. */
typedef struct {
  fire_spread *fire; /* It is spread as far as the walk needs. */
  int64_t *times;    /* FIRE_NEVER for a node that is not reached. */
  int32_t start;
  int64_t out;    /* The earliest minute of being out, or FIRE_NEVER. */
  int32_t paid;   /* The least that is paid by someone who is out then. */
  int64_t visits; /* To nodes, as a measure of its work. */
  /* In a quest, `times` are those of the first of these. The caller closes them. */
  fire_inventories inventories;
} fire_walk;

/* For a walk whose first two members are set, and the rest zero. It finds the minutes of all the
 * nodes from which one could be out within `overtime` of `out`. */
#define FIRE_UNTIL_OUT 0
#define FIRE_EVERYWHERE (FIRE_NEVER / 2)
fire_status fire_walk_from(fire_walk *walk, int32_t cell, int64_t minute, int64_t overtime);

/* The same from every cell that has a minute in `times`. */
fire_status fire_walk_from_all(fire_walk *walk, int64_t overtime);

/* trace.c: the route of a walk from one cell. It fills in the outcome, and whichever of the other
 * parts are not NULL. */
typedef struct {
  fire_legs *legs;   /* The route is added to these. */
  uint8_t *nodes;    /* An empty set, for those on the route. */
  int64_t *arrivals; /* For each of those, the first minute that the person is there. */
  fire_outcome outcome;
} fire_route;

fire_status fire_trace_route(const fire_walk *walk, fire_route *route);

/* deadlines.c: the last minute at which someone on each cell can still get out. It may be negative;
 * it is FIRE_HOPELESS if no minute will do, and fire_is_never if there is no hurry.
 *
 * Deadlines before `first` may be left too early. So may all but that of `only_cell`, unless that
 * is FIRE_NO_CELL. */
fire_status fire_search_deadlines(const fire_graph *graph, const int64_t *fire_time, int64_t first,
                                  int32_t only_cell, int64_t *leave_by);

/* When someone sets off, who leaves it until the deadline. With no hurry, that is a minute after
 * every fire, closing and opening. */
static inline int64_t fire_last_start(int64_t deadline) {
  return fire_is_never(deadline) ? FIRE_NEVER / 4 : deadline;
}

/* The minute at which someone sets off from a cell: after its delay, or else at the last minute. */
static inline int64_t fire_start_minute(const fire_graph *graph, const int64_t *last_minutes,
                                        int32_t cell) {
  return last_minutes ? fire_last_start(last_minutes[cell])
                      : fire_number_at(graph, FIRE_DELAY, cell);
}

/* The minutes that someone who starts on a cell has to spare, beyond the delay. */
static inline int64_t fire_margin_of(const fire_graph *graph, const int64_t *leave_by,
                                     int32_t cell) {
  const int64_t deadline = leave_by[cell];
  return deadline - (deadline == FIRE_HOPELESS ? 0 : fire_number_at(graph, FIRE_DELAY, cell));
}

/* sweep.c: the outcomes of many cells at once. It needs routes that are the same for everyone,
 * and take as long at any minute. */
static inline bool fire_can_sweep(const fire_graph *graph) {
  return !graph->has_waits && !graph->quest;
}

typedef struct {
  fire_spread *fire; /* Wholly spread. */
  const int64_t *leave_by;
  bool only_people;       /* Or else every cell. */
  bool at_last_minute;    /* Or else at once. */
  bool keeps_exits_apart; /* Or else an outcome's exit may be FIRE_NO_CELL, which is quicker. */
  fire_legs *legs;        /* Gets the routes, unless it is NULL. */
  fire_outcome *outcomes; /* Gets an entry for each cell. */
} fire_sweep;

/* As an outcome's minutes: a start with a way out, which a walk will find for less. */
#define FIRE_NOT_SWEPT FIRE_HOPELESS

fire_status fire_run_sweep(const fire_sweep *sweep);

#endif
