/* The functions that search no map. */
#include "core/import/import.h"
#include "sqlite/load.h"

/* Only a graph finds out that a quest is too large. */
static fire_status check_grid(fire_call *call) {
  if (!fire_uses_quests(&call->options->rules)) return fire_read_grid(call, FIRE_ONE_PERSON);
  fire_planner planner;
  const fire_status status = fire_read_planner(call, FIRE_ONE_PERSON, &planner);
  fire_close_planner(&planner);
  return status;
}

/* fire_error(grid [, options]) */
static fire_status sql_error(fire_call *call) {
  const fire_status status =
      fire_is_null(call->arguments[0])
          ? fire_fail(call->core, "the grid is NULL; if it comes from readfile(), check the path")
          : check_grid(call);
  if (status != FIRE_BAD_INPUT) return status;
  sqlite3_result_text(call->sql, call->core->message, -1, SQLITE_TRANSIENT);
  return FIRE_OK;
}

static fire_status read_cols(fire_call *call, int64_t *cols) {
  if (call->count < 3 || fire_is_null(call->arguments[2])) return FIRE_OK;
  if (fire_whole_number_from(call->arguments[2], cols) && *cols >= 1 && *cols <= FIRE_MOST_CELLS)
    return FIRE_OK;
  return fire_fail(call->core, "cols must be a whole number from 1 to 100,000,000, or NULL");
}

static fire_status read_legend_argument(fire_call *call, fire_legend **legend) {
  fire_span json;
  const fire_status status = fire_text_from(call->core, call->arguments[1], "legend", &json);
  return status == FIRE_OK ? fire_read_legend(call->core, json, legend) : status;
}

/* fire_import(source, legend [, cols]) */
static fire_status sql_import(fire_call *call) {
  if (fire_is_null(call->arguments[0]) || fire_is_null(call->arguments[1])) return FIRE_OK;
  int64_t cols = 0;
  fire_span source;
  fire_legend *kept = sqlite3_get_auxdata(call->sql, 1), *fresh = NULL;
  fire_output output = {.context = call->core};
  fire_status status = read_cols(call, &cols);
  if (status == FIRE_OK) status = fire_text_from(call->core, call->arguments[0], "source", &source);
  if (status == FIRE_OK && !kept) status = read_legend_argument(call, &fresh);
  if (status == FIRE_OK) status = fire_import(source, kept ? kept : fresh, cols, &output);
  /* SQLite keeps a constant legend for the next row. It may free it at once, so this comes last. */
  if (status == FIRE_OK && fresh)
    sqlite3_set_auxdata(call->sql, 1, fresh, fire_free_legend);
  else
    fire_free_legend(fresh);
  return fire_result_output(call->sql, status, &output);
}

/* fire_version() */
static fire_status sql_version(fire_call *call) {
  sqlite3_result_text(call->sql, FIRE_ESCAPE_VERSION, -1, SQLITE_STATIC);
  return FIRE_OK;
}

const fire_function fire_text_functions[FIRE_FAMILY_SIZE] = {
    {"fire_error", 1, 2, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_error, NULL},
    {"fire_import", 2, 3, FIRE_PERMANENT, FIRE_NO_OPTIONS, sql_import, NULL},
    {"fire_version", 0, 0, FIRE_MAY_CHANGE, FIRE_NO_OPTIONS, sql_version, NULL},
    {0},
};
