/* One call of an SQL function: its arguments in, its result or error out. */
#ifndef FIRE_CALL_H
#define FIRE_CALL_H

#include "sqlite/connection.h"

#include "core/read/read.h"

typedef struct {
  sqlite3_context *sql;
  fire_context *core;
  sqlite3_value **arguments;
  int count;
  const fire_options *options;
  fire_map map;
} fire_call;

/* A result that may change between releases is not deterministic, so no index can hold it. */
enum {
  FIRE_MAY_CHANGE = SQLITE_UTF8 | SQLITE_INNOCUOUS,
  FIRE_PERMANENT = FIRE_MAY_CHANGE | SQLITE_DETERMINISTIC
};

typedef struct {
  const char *name;
  int fewest_arguments, most_arguments;
  int flags;
  enum { FIRE_NO_OPTIONS, FIRE_OPTIONS_LAST } options; /* Last if all arguments are given. */
  fire_status (*run)(fire_call *call);                 /* Of an aggregate, for each row. */
  fire_status (*finish)(fire_call *call);              /* NULL, unless it is an aggregate. */
} fire_function;

/* Registers it for one number of arguments, and returns an SQLite result code. Every call reads
 * the options, runs the function, and raises any failure under the function's name. */
int fire_register_function(sqlite3 *db, fire_connection *connection, const fire_function *function,
                           int count);

/* Reads the first argument, which is not NULL, into `call->map`. */
fire_status fire_read_grid(fire_call *call, fire_people people);

/* The same, and opens a planner on it. Whatever the status, the planner must be closed. */
fire_status fire_read_planner(fire_call *call, fire_people people, fire_planner *planner);

#endif
