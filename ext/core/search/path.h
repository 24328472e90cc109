/* Routes. Of the quickest ways out, a route is the one whose moves come first in dictionary order.
 *
 * The searches store routes as legs, which routes that end alike can share. Everything after them
 * reads timed paths, and needs to know nothing of how cells are joined. */
#ifndef FIRE_PATH_H
#define FIRE_PATH_H

#include "core/search/graph.h"

/* A cell on a timed path. The person arrives, waits until `leave`, and then makes the move, which
 * lasts until the next stop's arrival. */
typedef struct {
  int32_t cell;
  int32_t move; /* FIRE_OFF_THE_MAP at the last stop. */
  int64_t arrive, leave;
} fire_stop;

/* It lies in the context's scratch memory, until the next path is made or the call ends. */
typedef struct {
  fire_stop *stops;
  size_t count; /* 0 if there is no way out. */
  int64_t out;  /* The minute at which the last move ends. */
} fire_path;

/* Makes room for a path of so many one-minute stops, for the caller to fill. False on failure. */
bool fire_reserve_path(fire_context *context, int32_t minutes, fire_path *path);

/* Adds a stop, which starts at `out` and has no wait. */
fire_status fire_add_stop(const fire_graph *graph, fire_path *path, int32_t cell, int move);

/* The minute at which the person is no longer on the cell of a stop. */
static inline int64_t fire_end_of_stop(const fire_path *path, size_t stop) {
  return stop + 1 < path->count ? path->stops[stop + 1].arrive : path->out;
}

/* One move of a route, and the number of the leg after it.
 *
 * A leg may be a fork: someone who is on its cell by `fork_until` takes the leg with the number
 * before this one instead, which may be a fork too. Routes that differ only for latecomers can then
 * share the legs that lead here. */
typedef struct {
  signed int cell : 28;
  unsigned move : 4;
  int32_t next; /* It means nothing after FIRE_OFF_THE_MAP. */
  int64_t fork_until;
} fire_leg;

#define FIRE_NO_FORK (-FIRE_BARRED) /* Before any minute, and with room to take from it. */

enum { FIRE_MOST_FORKS = 15 }; /* In a row, on one cell. */

/* All zeros is none. They lie in pages, so that none is copied and no allocation is huge. */
enum { FIRE_LEGS_PER_PAGE = 512, FIRE_NO_LEG = -1 };
typedef struct {
  fire_buffer pages;
  int32_t count;
} fire_legs;

static inline fire_leg *fire_leg_numbered(const fire_legs *legs, int32_t number) {
  fire_leg *const *pages = legs->pages.data;
  return &pages[(uint32_t)number / FIRE_LEGS_PER_PAGE][(uint32_t)number % FIRE_LEGS_PER_PAGE];
}

static inline bool fire_is_fork(const fire_legs *legs, int32_t number) {
  return fire_leg_numbered(legs, number)->fork_until != FIRE_NO_FORK;
}

/* The leg that someone takes, who comes to a leg's cell at `minute`. */
static inline int32_t fire_pass_forks(const fire_legs *legs, int32_t number, int64_t minute) {
  while (minute <= fire_leg_numbered(legs, number)->fork_until) number--;
  return number;
}

/* Adds one that is no fork. Returns its number, or FIRE_NO_LEG when memory runs out. */
int32_t fire_add_leg(fire_context *context, fire_legs *legs, int32_t cell, int move, int32_t next);
void fire_free_legs(fire_context *context, fire_legs *legs);

/* How someone fares. */
typedef struct {
  int64_t minutes; /* From setting off to being out. FIRE_NEVER if there is no way. */
  int32_t exit;
  int32_t first_leg; /* FIRE_NO_LEG if the route was not kept. */
} fire_outcome;

#define FIRE_NO_WAY_OUT ((fire_outcome){FIRE_NEVER, FIRE_NO_CELL, FIRE_NO_LEG})

/* Of the legs from `first` on, keeps those on the ways of the cells, and numbers them afresh. Each
 * must lead to an earlier leg or to FIRE_NO_LEG. After a failure, the legs can only be freed. */
fire_status fire_drop_unused_legs(const fire_graph *graph, fire_legs *legs, int32_t first,
                                  fire_outcome *ways);

/* The path of someone who sets off at `minute` on a leg. */
fire_status fire_follow_legs(const fire_graph *graph, const fire_legs *legs, int32_t first,
                             int64_t minute, fire_path *path);

#endif
