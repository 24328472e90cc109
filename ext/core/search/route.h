/* Routes: of the quickest ways out, the first in dictionary order of its directions. */
#ifndef FIRE_ROUTE_H
#define FIRE_ROUTE_H

#include "core/search/field.h"

/* Fills in `on_route` for the one person, walking first if that has not been done. */
fire_status fire_trace_route(fire_field *field, fire_reach reach);

static inline bool fire_is_on_route(const fire_field *field, int32_t cell) {
  return field->on_route[cell / 8] >> cell % 8 & 1;
}

/* Gets the field ready to give the route of each person on it, by the cheapest search that can. */
fire_status fire_find_routes(fire_field *field);

/* Someone on the way out. */
typedef struct {
  int32_t cell;
  int64_t minute; /* Of arriving there. */
  int64_t out;    /* The minute of being out, or FIRE_NEVER. */
} fire_walker;

/* After fire_find_routes, the cell must be a person's. After fire_find_labels it may be any. */
fire_walker fire_start_route(const fire_field *field, int32_t cell);

enum { FIRE_ROUTE_ENDS = -1 };

/* Takes the walker to the next cell, and returns the direction; or FIRE_ROUTE_ENDS for one who is
 * on the exit, or has no way out. A long loop over it must report its work. */
int fire_follow_route(const fire_field *field, fire_walker *walker);

/* A route as a list. It lasts until the context makes another or ends its call. */
typedef struct {
  bool exists;
  size_t steps;
  uint8_t *directions; /* Unless there are no steps: a byte for each, and one to spare. */
} fire_route;

fire_status fire_list_route(const fire_field *field, int32_t cell, fire_route *route);

#endif
