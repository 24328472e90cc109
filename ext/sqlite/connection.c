/* The connection's life, what it lends the core, and the core's failures as SQLite's. */
#include "sqlite/connection.h"

#include "sqlite/cache.h"

static void *allocate_from_sqlite(size_t size) {
  return sqlite3_malloc64(size);
}

static bool give_up_caches(void *connection) {
  return fire_empty_caches(connection);
}

fire_connection *fire_connect(sqlite3 *db) {
  fire_connection *connection = sqlite3_malloc64(sizeof *connection);
  if (!connection) return NULL;
  fire_claim_sqlite(NULL);
  *connection = (fire_connection){.db = db, .users = 1};
  fire_context_open(&connection->core, (fire_host){.allocate = allocate_from_sqlite,
                                                   .release = sqlite3_free,
                                                   .is_interrupted = fire_user_wants_stop,
                                                   .user = connection,
                                                   .make_room = give_up_caches});
  fire_default_options(&connection->defaults);
  return connection;
}

fire_connection *fire_share(fire_connection *connection) {
  connection->users++;
  return connection;
}

void fire_disconnect(void *connection) {
  fire_connection *self = connection;
  if (--self->users > 0) return;
  for (int i = 0; i < FIRE_RECENT_OPTIONS; i++)
    fire_drop_options(self, (fire_options *)self->recent[i]);
  fire_context_close(&self->core);
  sqlite3_free(self);
  fire_unclaim_sqlite();
}

fire_binding *fire_bind(fire_connection *connection, const void *definition) {
  fire_binding *binding = sqlite3_malloc64(sizeof *binding);
  if (binding) *binding = (fire_binding){definition, fire_share(connection)};
  return binding;
}

void fire_unbind(void *binding) {
  fire_connection *connection = ((fire_binding *)binding)->connection;
  sqlite3_free(binding);
  fire_disconnect(connection);
}

int fire_end_sql_call(fire_connection *connection, fire_status status, const char *name,
                      char **message) {
  if (connection->progress.has_asked) fire_end_progress(&connection->progress);
  if (connection->long_options) fire_drop_long_options(connection);
  status = fire_end_call(&connection->core, status);
  if (status == FIRE_OK) return SQLITE_OK;
  if (status == FIRE_INTERRUPTED) return SQLITE_INTERRUPT;
  if (status == FIRE_NO_MEMORY) return SQLITE_NOMEM;
  sqlite3_free(*message);
  *message = sqlite3_mprintf("%s: %s", name, connection->core.message);
  return *message ? SQLITE_ERROR : SQLITE_NOMEM;
}
