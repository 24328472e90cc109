/* Timed paths: the form in which routes leave the searches. Whoever reads one needs to know nothing
 * of the rule. */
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

/* Adds a stop, which starts at `out`, or after a wait on the last stop for its cell to open. */
fire_status fire_add_stop(const fire_graph *graph, fire_path *path, int32_t cell, int move);

/* The minute at which the person is no longer on the cell of a stop. */
static inline int64_t fire_end_of_stop(const fire_path *path, size_t stop) {
  return stop + 1 < path->count ? path->stops[stop + 1].arrive : path->out;
}

#endif
