/* What the functions and tables of one database connection share. SQLite lets only one thread at a
 * time into a connection, so nothing here needs a lock. */
#ifndef FIRE_CONNECTION_H
#define FIRE_CONNECTION_H

#include "sqlite/values.h"

#include "core/read/options.h"

/* So many rules can take turns in a query without being read again. Each takes about 15 kB, and
 * its layers. */
enum { FIRE_RECENT_OPTIONS = 8 };

typedef struct {
  sqlite3_stmt *idle; /* What a progress handler counts; or NULL. */
  bool has_asked;     /* This call has asked whether to stop. */
  int64_t asked_at;   /* When any call last did, in milliseconds. */
  int64_t worked;     /* The milliseconds since `idle` last ran, but for pauses. */
} fire_stopwatch;

typedef struct {
  fire_context core;
  fire_stopwatch progress;
  sqlite3 *db;
  int users;
  struct fire_cache *caches; /* A list, with one for each table function in use. */
  fire_options defaults;
  struct fire_shared_options *recent[FIRE_RECENT_OPTIONS]; /* The newest first; or NULL. */
  const fire_options *long_options; /* Of this call, if they are too long to remember; or NULL. */
} fire_connection;

/* The caller is its first user; NULL when memory runs out. The last user to disconnect frees it,
 * and may not call SQLite afterwards. */
fire_connection *fire_connect(sqlite3 *db);
void fire_disconnect(void *connection);

/* The user data of a registered function or table. It is a user of the connection. */
typedef struct {
  const void *definition;
  fire_connection *connection;
} fire_binding;

/* NULL when memory runs out. SQLite unbinds it, even if the registration fails. */
fire_binding *fire_bind(fire_connection *connection, const void *definition);
void fire_unbind(void *binding);

/* Ends a call into the core and returns its SQLite result code. For bad input, replaces `*message`
 * by one that starts with `name`, for sqlite3_free. */
int fire_end_sql_call(fire_connection *connection, fire_status status, const char *name,
                      char **message);

/* progress.c: the core's question, and what must follow before a call that asked it returns. */
bool fire_user_wants_stop(void *connection);
void fire_end_progress(fire_stopwatch *watch);

/* The options that a value holds; the defaults if it is SQL's NULL or C's. They last until this is
 * next called or the call ends, or for as long as they are kept. */
fire_status fire_options_from(fire_connection *connection, sqlite3_value *value,
                              const fire_options **options);
void fire_keep_options(const fire_connection *connection, const fire_options *options);
void fire_drop_options(fire_connection *connection, const fire_options *options);
void fire_drop_long_options(fire_connection *connection);

#endif
