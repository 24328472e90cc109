/* The functions that say how one person fares. */
#include "sqlite/load.h"

static fire_status return_answer(fire_call *call, fire_question question) {
  if (fire_is_null(call->arguments[0])) return FIRE_OK;
  fire_solution found;
  fire_status status = fire_read_grid(call, FIRE_ONE_PERSON);
  if (status == FIRE_OK) status = fire_solve(call->core, &call->map, question, &found);
  if (status != FIRE_OK) return status;
  switch (question) {
  case FIRE_ASK_MINUTES: fire_result_minute(call->sql, found.minutes); break;
  case FIRE_ASK_SLACK: fire_result_slack(call->sql, found.minutes); break;
  case FIRE_ASK_MARGIN: fire_result_margin(call->sql, found.minutes); break;
  case FIRE_ASK_ROUTE:
    return fire_result_route(call->sql, call->core, &found.path, call->map.grid.cols);
  }
  return FIRE_OK;
}

/* fire_escape(grid [, options]) */
static fire_status sql_escape(fire_call *call) {
  return return_answer(call, FIRE_ASK_MINUTES);
}

/* fire_route(grid [, options]) */
static fire_status sql_route(fire_call *call) {
  return return_answer(call, FIRE_ASK_ROUTE);
}

/* fire_slack(grid [, options]) */
static fire_status sql_slack(fire_call *call) {
  return return_answer(call, FIRE_ASK_SLACK);
}

/* fire_margin(grid [, options]) */
static fire_status sql_margin(fire_call *call) {
  return return_answer(call, FIRE_ASK_MARGIN);
}

const fire_function fire_search_functions[FIRE_FAMILY_SIZE] = {
    {"fire_escape", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_escape, NULL},
    {"fire_route", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_route, NULL},
    {"fire_slack", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_slack, NULL},
    {"fire_margin", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_margin, NULL},
    {0},
};
