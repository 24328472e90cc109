/* How the one person on a map fares: by a fast path under the classic rule, and otherwise by the
 * general searches. */
#ifndef FIRE_SOLVE_H
#define FIRE_SOLVE_H

#include "core/search/route.h"

/* FIRE_NEVER if there is no way out. */
fire_status fire_solve_escape(fire_context *context, const fire_map *map, int64_t *minutes);

fire_status fire_solve_route(fire_context *context, const fire_map *map, fire_route *route);

/* As the person's `leave_by` on a field. */
fire_status fire_solve_slack(fire_context *context, const fire_map *map, int64_t *slack);

#endif
