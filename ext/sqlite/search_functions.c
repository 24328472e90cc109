/* The functions that say how one person fares. */
#include "core/search/solve.h"
#include "core/show/plain.h"
#include "sqlite/functions.h"
#include "sqlite/values.h"

/* fire_escape(grid [, options]) */
static fire_status sql_escape(fire_call *call) {
  if (fire_is_null(call->arguments[0])) return FIRE_OK;
  const fire_status status = fire_read_grid(call, FIRE_ONE_PERSON);
  if (status != FIRE_OK) return status;
  const int32_t minutes = fire_solve(call->core, &call->map.board);
  if (minutes > 0) sqlite3_result_int(call->sql, minutes);
  return minutes == FIRE_OUT_OF_MEMORY ? FIRE_NO_MEMORY : FIRE_OK;
}

/* fire_route(grid [, options]) */
static fire_status sql_route(fire_call *call) {
  if (fire_is_null(call->arguments[0])) return FIRE_OK;
  fire_field field;
  fire_status status = fire_read_field(call, FIRE_ONE_PERSON, &field);
  if (status == FIRE_OK) status = fire_walk(call->core, &field);
  if (status == FIRE_OK && field.escape) {
    fire_output output = {.context = call->core};
    status = fire_return_output(call, fire_write_moves(&field, &output), &output);
  }
  fire_close_field(call->core, &field);
  return status;
}

/* fire_slack(grid [, options]) */
static fire_status sql_slack(fire_call *call) {
  if (fire_is_null(call->arguments[0])) return FIRE_OK;
  fire_field field;
  fire_status status = fire_read_field(call, FIRE_ONE_PERSON, &field);
  if (status == FIRE_OK) status = fire_find_deadlines(call->core, &field);
  if (status == FIRE_OK) fire_result_deadline(call->sql, field.leave_by[field.person]);
  fire_close_field(call->core, &field);
  return status;
}

static const fire_function search_functions[] = {
    {"fire_escape", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_escape, NULL},
    {"fire_route", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_route, NULL},
    {"fire_slack", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_slack, NULL},
};

const fire_family fire_search_family = FIRE_FAMILY(search_functions);
