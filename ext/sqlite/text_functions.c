/* The functions that only read text. */
#include "sqlite/functions.h"
#include "sqlite/values.h"

/* fire_error(grid [, options]) */
static fire_status sql_error(fire_call *call) {
  const fire_status status =
      fire_is_null(call->arguments[0])
          ? fire_fail(call->core, "the grid is NULL; if it comes from readfile(), check the path")
          : fire_read_grid(call, FIRE_ONE_PERSON);
  if (status != FIRE_BAD_INPUT) return status;
  sqlite3_result_text(call->sql, call->core->message, -1, SQLITE_TRANSIENT);
  return FIRE_OK;
}

static const fire_function text_functions[] = {
    {"fire_error", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_error, NULL},
};

const fire_family fire_text_family = FIRE_FAMILY(text_functions);
