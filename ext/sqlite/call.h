/* One call of a scalar function: its arguments in, its result or error out. */
#ifndef FIRE_CALL_H
#define FIRE_CALL_H

#include "sqlite/connection.h"

#include "core/search/field.h"
#include "core/show/output.h"

typedef struct {
  sqlite3_context *sql;
  fire_context *core;
  sqlite3_value **arguments;
  int count;
  const fire_options *options;
  fire_map map;
} fire_call;

/* A function whose first argument is a grid and whose last, if all are given, is the options. */
typedef struct {
  const char *name;
  int fewest_arguments, most_arguments;
  int flags; /* For sqlite3_create_function. */
  fire_status (*run)(fire_call *call);
} fire_scalar;

/* Registers it for each number of arguments, and returns an SQLite result code. Every call reads
 * the options, runs the function, and raises any failure under the function's name. */
int fire_register_scalar(sqlite3 *db, fire_connection *connection, const fire_scalar *scalar);

/* Reads the first argument, which is not NULL, into `call->map`. */
fire_status fire_read_grid(fire_call *call, bool needs_person);

/* Makes the text the call's result if `status` is FIRE_OK, and in any case takes its memory. */
fire_status fire_return_output(fire_call *call, fire_status status, fire_output *output);

/* A deadline from fire_field.leave_by as SQL sees it. */
void fire_result_deadline(sqlite3_context *sql, int64_t deadline);

#endif
