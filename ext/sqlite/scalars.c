/* The scalar SQL functions. One that sets no result returns NULL. */
#include "sqlite/scalars.h"

#include "core/search/solve.h"
#include "core/show/plain.h"
#include "core/show/svg.h"
#include "sqlite/call.h"
#include "sqlite/values.h"

/* fire_escape(grid [, options]) */
static fire_status sql_escape(fire_call *call) {
  if (fire_is_null(call->arguments[0])) return FIRE_OK;
  const fire_status status = fire_read_grid(call, true);
  if (status != FIRE_OK) return status;
  const int32_t minutes = fire_solve(call->core, &call->map.board);
  if (minutes > 0) sqlite3_result_int(call->sql, minutes);
  return minutes == FIRE_OUT_OF_MEMORY ? FIRE_NO_MEMORY : FIRE_OK;
}

/* Whatever the status, the field must be closed. */
static fire_status read_field(fire_call *call, bool needs_person, fire_field *field) {
  *field = (fire_field){0};
  const fire_status status = fire_read_grid(call, needs_person);
  return status == FIRE_OK ? fire_open_field(call->core, &call->map, field) : status;
}

/* fire_route(grid [, options]) */
static fire_status sql_route(fire_call *call) {
  if (fire_is_null(call->arguments[0])) return FIRE_OK;
  fire_field field;
  fire_status status = read_field(call, true, &field);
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
  fire_status status = read_field(call, true, &field);
  if (status == FIRE_OK) status = fire_find_deadlines(call->core, &field);
  if (status == FIRE_OK) fire_result_deadline(call->sql, field.leave_by[field.person]);
  fire_close_field(call->core, &field);
  return status;
}

/* fire_error(grid [, options]) */
static fire_status sql_error(fire_call *call) {
  const fire_status status =
      fire_is_null(call->arguments[0])
          ? fire_fail(call->core, "the grid is NULL; if it comes from readfile(), check the path")
          : fire_read_grid(call, true);
  if (status != FIRE_BAD_INPUT) return status;
  sqlite3_result_text(call->sql, call->core->message, -1, SQLITE_TRANSIENT);
  return FIRE_OK;
}

/* fire_set(grid, row, col, tile [, options]) */
static fire_status sql_set(fire_call *call) {
  for (int i = 0; i < 4; i++)
    if (fire_is_null(call->arguments[i])) return FIRE_OK;
  int64_t row = 0, col = 0;
  if (!fire_whole_number_from(call->arguments[1], &row))
    return fire_fail(call->core, "row must be a whole number");
  if (!fire_whole_number_from(call->arguments[2], &col))
    return fire_fail(call->core, "col must be a whole number");
  fire_span tile;
  fire_output output = {.context = call->core};
  fire_status status = fire_bytes_from(call->arguments[3], &tile);
  if (status == FIRE_OK) status = fire_read_grid(call, false);
  if (status == FIRE_OK)
    status = fire_write_changed(call->options, &call->map, row, col, tile, &output);
  return fire_return_output(call, status, &output);
}

static fire_status read_minute(fire_call *call, int64_t *minute) {
  *minute = FIRE_OVERVIEW;
  if (call->count < 2 || fire_is_null(call->arguments[1])) return FIRE_OK;
  if (fire_whole_number_from(call->arguments[1], minute) && *minute >= 0) return FIRE_OK;
  return fire_fail(call->core,
                   "minute must be a whole number from 0 up, or NULL; options come third");
}

static fire_status return_picture(fire_call *call, fire_status (*write)(const fire_field *, int64_t,
                                                                        fire_output *)) {
  int64_t minute = 0;
  fire_status status = read_minute(call, &minute);
  if (status != FIRE_OK || fire_is_null(call->arguments[0])) return status;
  fire_field field;
  fire_output output = {.context = call->core};
  status = read_field(call, false, &field);
  if (status == FIRE_OK) status = fire_walk(call->core, &field);
  if (status == FIRE_OK) status = write(&field, minute, &output);
  fire_close_field(call->core, &field);
  return fire_return_output(call, status, &output);
}

/* fire_draw(grid [, minute [, options]]) */
static fire_status sql_draw(fire_call *call) {
  return return_picture(call, fire_write_drawing);
}

/* fire_svg(grid [, minute [, options]]) */
static fire_status sql_svg(fire_call *call) {
  return return_picture(call, fire_write_svg);
}

/* fire_version() */
static void sql_version(sqlite3_context *sql, int count, sqlite3_value **arguments) {
  (void)count;
  (void)arguments;
  sqlite3_result_text(sql, FIRE_ESCAPE_VERSION, -1, SQLITE_STATIC);
}

/* A result that may change between releases is not deterministic, so no index can hold it. */
enum { MAY_CHANGE = SQLITE_UTF8 | SQLITE_INNOCUOUS, PERMANENT = MAY_CHANGE | SQLITE_DETERMINISTIC };

static const fire_scalar scalars[] = {
    {"fire_escape", 1, 2, PERMANENT, sql_escape}, {"fire_route", 1, 2, PERMANENT, sql_route},
    {"fire_slack", 1, 2, PERMANENT, sql_slack},   {"fire_error", 1, 2, PERMANENT, sql_error},
    {"fire_set", 4, 5, PERMANENT, sql_set},       {"fire_draw", 1, 3, PERMANENT, sql_draw},
    {"fire_svg", 1, 3, MAY_CHANGE, sql_svg},
};

int fire_register_scalars(sqlite3 *db, fire_connection *connection) {
  int result =
      sqlite3_create_function(db, "fire_version", 0, MAY_CHANGE, NULL, sql_version, NULL, NULL);
  for (size_t i = 0; i < sizeof scalars / sizeof *scalars && result == SQLITE_OK; i++)
    result = fire_register_scalar(db, connection, &scalars[i]);
  return result;
}

void fire_unregister_scalars(sqlite3 *db) {
  sqlite3_create_function(db, "fire_version", 0, SQLITE_UTF8, NULL, NULL, NULL, NULL);
  for (size_t i = 0; i < sizeof scalars / sizeof *scalars; i++)
    for (int count = scalars[i].fewest_arguments; count <= scalars[i].most_arguments; count++)
      sqlite3_create_function(db, scalars[i].name, count, SQLITE_UTF8, NULL, NULL, NULL, NULL);
}

bool fire_is_loaded(sqlite3 *db) {
  sqlite3_stmt *query = NULL;
  const bool loaded =
      sqlite3_prepare_v2(db, "SELECT 1 WHERE fire_version() = '" FIRE_ESCAPE_VERSION "'", -1,
                         &query, NULL) == SQLITE_OK &&
      sqlite3_step(query) == SQLITE_ROW;
  sqlite3_finalize(query);
  return loaded;
}
