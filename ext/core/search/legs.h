/* How the searches store routes: as legs, which routes that end alike can share. Of the quickest
 * ways out, a route is the one whose moves come first in dictionary order. */
#ifndef FIRE_LEGS_H
#define FIRE_LEGS_H

#include "core/search/path.h"

/* One move of a route, and the number of the leg after it, or FIRE_NO_LEG.
 *
 * A leg may be a fork: someone who is on its node by `fork_until` takes the leg with the number
 * before this one instead, which may be a fork too. Routes that differ only for latecomers can then
 * share the legs that lead here. Without forks, a crowd's routes on 800 by 800 open cells with
 * diagonals of 1.414 take 40 times as long, and 8 times the memory. */
typedef struct {
  signed int node : 28;
  unsigned move : 4;
  int32_t next;
  int64_t fork_until;
} fire_leg;

#define FIRE_NO_FORK (-FIRE_BARRED) /* Before any minute, and with room to take from it. */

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

/* The leg that someone takes, who comes to a leg's node at `minute`. */
static inline const fire_leg *fire_leg_taken(const fire_legs *legs, int32_t number,
                                             int64_t minute) {
  while (minute <= fire_leg_numbered(legs, number)->fork_until) number--;
  return fire_leg_numbered(legs, number);
}

/* Adds one that is no fork. Returns its number, or FIRE_NO_LEG when memory runs out. */
int32_t fire_add_leg(fire_context *context, fire_legs *legs, int32_t node, int move, int32_t next);
void fire_free_legs(fire_context *context, fire_legs *legs);

/* How someone fares. */
typedef struct {
  int64_t minutes;   /* The minute of being out. FIRE_NEVER if there is no way out. */
  int32_t exit;      /* It may be FIRE_NO_CELL, unless it was the part that was needed. */
  int32_t first_leg; /* FIRE_NO_LEG if the route was not kept. */
} fire_outcome;

/* The part of an outcome that is needed. What is worked out for each serves those before it too. */
typedef enum { FIRE_NEED_MINUTES, FIRE_NEED_EXIT, FIRE_NEED_ROUTE } fire_need;

#define FIRE_NO_WAY_OUT ((fire_outcome){FIRE_NEVER, FIRE_NO_CELL, FIRE_NO_LEG})

/* Of the legs from `first` on, keeps those on the routes of the cells, and numbers them afresh.
 * Each must lead to an earlier leg, or to none. After a failure, the legs can only be freed. */
fire_status fire_drop_unused_legs(const fire_graph *graph, fire_legs *legs, int32_t first,
                                  fire_outcome *outcomes);

/* The exit of someone who sets off at `minute` on the leg `first`, and never waits. */
int32_t fire_exit_of_legs(const fire_graph *graph, const fire_legs *legs, int32_t first,
                          int64_t minute);

/* Adds the stops of the legs from `first` on to a path. */
fire_status fire_follow_legs(const fire_graph *graph, const fire_legs *legs, int32_t first,
                             fire_path *path);

#endif
