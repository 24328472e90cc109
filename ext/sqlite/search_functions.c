/* The functions that say how one person fares. */
#include "core/search/solve.h"
#include "sqlite/functions.h"
#include "sqlite/values.h"

/* fire_escape(grid [, options]) */
static fire_status sql_escape(fire_call *call) {
  if (fire_is_null(call->arguments[0])) return FIRE_OK;
  int64_t minutes = 0;
  fire_status status = fire_read_grid(call, FIRE_ONE_PERSON);
  if (status == FIRE_OK) status = fire_solve_escape(call->core, &call->map, &minutes);
  if (status == FIRE_OK) fire_result_minute(call->sql, minutes);
  return status;
}

/* fire_route(grid [, options]) */
static fire_status sql_route(fire_call *call) {
  if (fire_is_null(call->arguments[0])) return FIRE_OK;
  fire_route route = {0};
  fire_status status = fire_read_grid(call, FIRE_ONE_PERSON);
  if (status == FIRE_OK) status = fire_solve_route(call->core, &call->map, &route);
  if (status == FIRE_OK) fire_result_route(call->sql, route);
  return status;
}

/* fire_slack(grid [, options]) */
static fire_status sql_slack(fire_call *call) {
  if (fire_is_null(call->arguments[0])) return FIRE_OK;
  int64_t slack = 0;
  fire_status status = fire_read_grid(call, FIRE_ONE_PERSON);
  if (status == FIRE_OK) status = fire_solve_slack(call->core, &call->map, &slack);
  if (status == FIRE_OK) fire_result_deadline(call->sql, slack);
  return status;
}

static const fire_function search_functions[] = {
    {"fire_escape", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_escape, NULL},
    {"fire_route", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_route, NULL},
    {"fire_slack", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_slack, NULL},
};

const fire_family fire_search_family = FIRE_FAMILY(search_functions);
