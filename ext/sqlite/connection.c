/* The connection's life, what it lends the core, and the core's failures as SQLite's. */
#include "sqlite/connection.h"

#include "sqlite/cache.h"

#include <string.h>

static void *allocate_from_sqlite(size_t size) {
  return sqlite3_malloc64(size);
}

static bool give_up_caches(void *connection) {
  return fire_empty_caches(connection);
}

static fire_status copy_utf8(fire_context *core, sqlite3_stmt *query, fire_span *text,
                             fire_buffer *store) {
  const void *utf8 = sqlite3_column_text(query, 0);
  const size_t size = (size_t)sqlite3_column_bytes(query, 0);
  if (!utf8 || !fire_reserve(core, store, size + 1)) return FIRE_NO_MEMORY;
  *text = fire_span_of(memcpy(store->data, utf8, size), size);
  return FIRE_OK;
}

/* SQLite converts a bound text, and takes its byte order from the mark. */
static fire_status convert_to_utf8(void *user, fire_span *text, fire_buffer *store) {
  fire_connection *connection = user;
  sqlite3_stmt *query = NULL;
  int result = sqlite3_prepare_v2(connection->db, "SELECT ?", -1, &query, NULL);
  if (result == SQLITE_OK)
    result = sqlite3_bind_text16(query, 1, text->at, (int)fire_size(*text), SQLITE_STATIC);
  if (result == SQLITE_OK) result = sqlite3_step(query);
  fire_status status = result == SQLITE_INTERRUPT ? FIRE_INTERRUPTED : FIRE_NO_MEMORY;
  if (result == SQLITE_ROW)
    status = copy_utf8(&connection->core, query, text, store);
  else if (result != SQLITE_INTERRUPT && result != SQLITE_NOMEM)
    status = fire_fail(&connection->core, "SQLite cannot convert the UTF-16 text (%s); pass UTF-8",
                       sqlite3_errstr(result));
  sqlite3_finalize(query);
  return status;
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
                                                   .make_room = give_up_caches,
                                                   .to_utf8 = convert_to_utf8});
  fire_default_options(&connection->defaults);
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
  if (binding) *binding = (fire_binding){definition, connection};
  connection->users += binding != NULL;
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
