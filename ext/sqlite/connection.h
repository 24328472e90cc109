/* What the functions and tables of one database connection share. SQLite lets only one thread at a
 * time into a connection, so nothing here needs a lock. */
#ifndef FIRE_CONNECTION_H
#define FIRE_CONNECTION_H

#include "sqlite/api.h"

#include "core/read/options.h"

typedef struct {
  fire_context core;
  int users;
  fire_options defaults;
  fire_options options; /* Read from `options_text`, if `options_size` is not 0. */
  fire_buffer options_text;
  size_t options_size;
} fire_connection;

/* The caller is its first user; NULL when memory runs out. The last user to disconnect frees it. */
fire_connection *fire_connect(sqlite3 *db);
fire_connection *fire_share(fire_connection *connection);
void fire_disconnect(void *connection);

/* The options that a value holds; the defaults if it is SQL's NULL or C's. They last until the next
 * call. */
fire_status fire_options_from(fire_connection *connection, sqlite3_value *value,
                              const fire_options **options);

/* Ends a call into the core and returns its SQLite result code. For bad input, replaces `*message`
 * by one that starts with `name`, for sqlite3_free. */
int fire_end_sql_call(fire_connection *connection, fire_status status, const char *name,
                      char **message);

#endif
