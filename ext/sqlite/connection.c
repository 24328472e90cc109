/* The connection's life, and its memory of the last options. */
#include "sqlite/connection.h"

#include "sqlite/values.h"

#include <string.h>

static void *allocate_from_sqlite(size_t size) {
  return sqlite3_malloc64(size);
}

fire_connection *fire_connect(void) {
  fire_connection *connection = sqlite3_malloc64(sizeof *connection);
  if (!connection) return NULL;
  *connection = (fire_connection){.users = 1};
  fire_context_open(&connection->core, (fire_allocator){allocate_from_sqlite, sqlite3_free});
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
