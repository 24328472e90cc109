/* Hands a question about one person to the fast paths, or else to the general searches. */
#include "core/search/solve.h"

#include "core/search/fast/choose.h"

/* Each question needs the fire's times, and either the person's or the deadlines. */
static fire_status open_pooled_field(fire_context *context, const fire_map *map,
                                     fire_field *field) {
  const fire_status status = fire_open_field(context, map, field);
  return status == FIRE_OK ? fire_pool_minutes(field, 2) : status;
}

fire_status fire_solve_escape(fire_context *context, const fire_map *map, int64_t *minutes) {
  FIRE_ASSERT(map->people == 1);
  if (map->rules->classic_period) return fire_solve_classic(context, map, minutes, NULL);
  fire_field field;
  fire_status status = open_pooled_field(context, map, &field);
  if (status == FIRE_OK) status = fire_walk(&field, FIRE_UNTIL_OUT);
  *minutes = field.escape;
  fire_close_field(&field);
  return status;
}

fire_status fire_solve_route(fire_context *context, const fire_map *map, fire_route *route) {
  FIRE_ASSERT(map->people == 1);
  *route = (fire_route){0};
  int64_t minutes = 0;
  if (map->rules->classic_period) return fire_solve_classic(context, map, &minutes, route);
  fire_field field;
  fire_status status = open_pooled_field(context, map, &field);
  if (status == FIRE_OK) status = fire_find_routes(&field);
  if (status == FIRE_OK) status = fire_list_route(&field, field.person, route);
  fire_close_field(&field);
  return status;
}

fire_status fire_solve_slack(fire_context *context, const fire_map *map, int64_t *slack) {
  FIRE_ASSERT(map->people == 1);
  if (map->rules->classic_period) return fire_solve_classic_slack(context, map, slack);
  fire_field field;
  fire_status status = open_pooled_field(context, map, &field);
  if (status == FIRE_OK) status = fire_find_deadlines(&field);
  *slack = status == FIRE_OK ? field.leave_by[field.person] : FIRE_TOO_LATE;
  fire_close_field(&field);
  return status;
}
