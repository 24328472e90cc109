/* The connection's life, its memory of the last options, and the core's failures as SQLite's. */
#include "sqlite/connection.h"

#include "sqlite/values.h"

#include <string.h>

static void *allocate_from_sqlite(size_t size) {
  return sqlite3_malloc64(size);
}

/* An interrupt lasts until the running statements end, and stops the parser too. That tells on
 * every SQLite, where sqlite3_is_interrupted needs 3.41 both to build and to run. Blank text makes
 * no statement, so no hook sees it. */
static bool is_sqlite_interrupted(void *db) {
  sqlite3_stmt *none = NULL;
  return sqlite3_prepare_v2(db, " ", -1, &none, NULL) == SQLITE_INTERRUPT;
}

fire_connection *fire_connect(sqlite3 *db) {
  fire_connection *connection = sqlite3_malloc64(sizeof *connection);
  if (!connection) return NULL;
  *connection = (fire_connection){.users = 1};
  fire_context_open(&connection->core,
                    (fire_host){allocate_from_sqlite, sqlite3_free, is_sqlite_interrupted, db});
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
  fire_release(&self->core, &self->options_text);
  fire_context_close(&self->core);
  sqlite3_free(self);
}

fire_status fire_options_from(fire_connection *connection, sqlite3_value *value,
                              const fire_options **options) {
  *options = &connection->defaults;
  if (fire_is_null(value)) return FIRE_OK;

  fire_span json;
  fire_status status = fire_text_from(&connection->core, value, "options, a JSON object,", &json);
  if (status != FIRE_OK) return status;
  *options = &connection->options;
  const size_t size = fire_size(json);
  if (size > 0 && size == connection->options_size &&
      memcmp(json.at, connection->options_text.data, size) == 0)
    return FIRE_OK;

  connection->options_size = 0;
  status = fire_read_options(&connection->core, json, &connection->options);
  if (status != FIRE_OK) return status;
  if (!fire_reserve(&connection->core, &connection->options_text, size)) return FIRE_NO_MEMORY;
  memcpy(connection->options_text.data, json.at, size);
  connection->options_size = size;
  return FIRE_OK;
}

int fire_end_sql_call(fire_connection *connection, fire_status status, const char *name,
                      char **message) {
  status = fire_end_call(&connection->core, status);
  if (status == FIRE_OK) return SQLITE_OK;
  if (status == FIRE_INTERRUPTED) return SQLITE_INTERRUPT;
  if (status == FIRE_NO_MEMORY) return SQLITE_NOMEM;
  sqlite3_free(*message);
  *message = sqlite3_mprintf("%s: %s", name, connection->core.message);
  return *message ? SQLITE_ERROR : SQLITE_NOMEM;
}
