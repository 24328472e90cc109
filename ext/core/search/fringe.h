/* Keeps a quest's walk heading for the exits, as the fringe search of the A* family does.
 *
 * A visit's promise is its minute plus the time from there to be out, if no fire, lock or toll were
 * in the way. No step improves a promise. So if visits that promise worse than a bound are put off,
 * all the others still get their true minutes, and whoever is out by the bound is out soonest.
 * Until someone is, the bound is raised. Each pick-up starts a new wave, and this keeps most of
 * them small. */
#ifndef FIRE_FRINGE_H
#define FIRE_FRINGE_H

#include "core/search/dijkstra.h"

typedef struct {
  int64_t *before_out; /* For each node, that time as a negative minute. */
  int64_t farthest; /* The start's. It stands in for any that is earlier, and may be unfinished. */
  int64_t first_bound, bound;
  fire_buffer put_off; /* Of visits. */
  size_t count;
} fire_fringe;

/* For a search from one cell, where no cell opens late. Whatever the status, it must be closed. */
fire_status fire_open_fringe(fire_fringe *fringe, const fire_search *search, int32_t cell,
                             int64_t minute);
void fire_close_fringe(fire_fringe *fringe, fire_context *context);

/* Takes those of a search's visits away that are beyond the bound. */
void fire_put_off_visits(fire_fringe *fringe, fire_search *search);

/* For a search that has no visits left: raises the bound, and steps from those that are now in it.
 */
void fire_widen_fringe(fire_fringe *fringe, fire_search *search);

#endif
