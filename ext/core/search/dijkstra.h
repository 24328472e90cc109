/* The person's search: Dijkstra's algorithm on a graph's nodes, from sources that each have a
 * minute. Forwards it finds the earliest arrival on each node. Backwards it finds each node's
 * deadline: the last arrival from which some source is still reached by its minute.
 *
 * One minute for each node is enough. A cell is usable for one stretch of time and the person may
 * wait, so being somewhere earlier is never worse.
 *
 * The caller drives it, and so can look at the nodes, drop some, add sources, or stop:
 *
 *     while (fire_next_visits(&search, last_minute)) fire_step_forwards(&search); */
#ifndef FIRE_DIJKSTRA_H
#define FIRE_DIJKSTRA_H

#include "core/search/inventories.h"
#include "core/search/steps.h"

typedef struct {
  const fire_graph *graph;
  const int64_t *fire_time;
  int64_t *minutes;
  fire_bucket_queue queue;
  int32_t count; /* Of the visits. A node may be visited more than once. */
  fire_visit visits[FIRE_BATCH_NODES];

  fire_inventories *inventories; /* In a quest, the caller sets this before any visit. */

  /* If the caller sets this, it gets each node whose minute changes, for fire_undo_search. */
  fire_buffer *changed;
  size_t changes;
} fire_search;

/* Each node's minute must be FIRE_NEVER for a search FIRE_EARLIEST_FIRST, and FIRE_HOPELESS for one
 * FIRE_LATEST_FIRST; or one that an earlier search has found. */
void fire_open_search(fire_search *search, const fire_graph *graph, const int64_t *fire_time,
                      int64_t *minutes, fire_order order);

/* Returns its status. Closing and undoing sets the minutes that it changed back to `none`. */
fire_status fire_close_search(fire_search *search);
void fire_undo_search(const fire_search *search, int64_t none);

/* Gives a node this minute, unless it has a better one. */
void fire_add_source(fire_search *search, int32_t node, int64_t minute);

/* Fills in the next visits. False if there are none up to the minute `last`, or after a failure. */
bool fire_next_visits(fire_search *search, int64_t last);

/* Each takes every step from the visits, or to them. */
void fire_step_forwards(fire_search *search);
void fire_step_backwards(fire_search *search);

#endif
