/* Reads each text of options once, however many rows and answers use it. */
#include "sqlite/connection.h"

#include <string.h>

/* Longer texts have layers, and would hold much memory between statements. Reading one again takes
 * a fraction of the search that follows. */
enum { LONGEST_REMEMBERED = 256 << 10 };

typedef struct fire_shared_options {
  fire_options options;
  int users;
  size_t size;
  uint8_t text[];
} fire_shared_options;

void fire_keep_options(const fire_connection *connection, const fire_options *options) {
  if (options != &connection->defaults) ((fire_shared_options *)options)->users++;
}

void fire_drop_options(fire_connection *connection, const fire_options *options) {
  fire_shared_options *shared = (fire_shared_options *)options;
  if (!shared || options == &connection->defaults || --shared->users > 0) return;
  fire_free_rules(&connection->core, &shared->options.rules);
  sqlite3_free(shared);
}

void fire_drop_long_options(fire_connection *connection) {
  fire_drop_options(connection, connection->long_options);
  connection->long_options = NULL;
}

static fire_status read_new_options(fire_connection *connection, fire_span json,
                                    const fire_options **options) {
  fire_shared_options **recent = connection->recent;
  const size_t size = fire_size(json) <= LONGEST_REMEMBERED ? fire_size(json) : 0;
  fire_shared_options *read = fire_allocate(&connection->core, 1, sizeof *read + size);
  if (!read) return FIRE_NO_MEMORY;
  const fire_status status = fire_read_options(&connection->core, json, &read->options);
  if (status != FIRE_OK) {
    sqlite3_free(read);
    return status;
  }
  *options = &read->options;
  read->users = 1;
  read->size = size;
  if (!size) {
    fire_drop_long_options(connection);
    connection->long_options = *options;
    return FIRE_OK;
  }
  memcpy(read->text, json.at, size);
  fire_drop_options(connection, (fire_options *)recent[FIRE_RECENT_OPTIONS - 1]);
  for (int i = FIRE_RECENT_OPTIONS - 1; i > 0; i--) recent[i] = recent[i - 1];
  recent[0] = read;
  return FIRE_OK;
}

fire_status fire_options_from(fire_connection *connection, sqlite3_value *value,
                              const fire_options **options) {
  *options = &connection->defaults;
  if (fire_is_null(value)) return FIRE_OK;

  fire_span json;
  const fire_status status =
      fire_text_from(&connection->core, value, "options, a JSON object,", &json);
  if (status != FIRE_OK) return status;
  for (int i = 0; i < FIRE_RECENT_OPTIONS && connection->recent[i]; i++) {
    const fire_shared_options *known = connection->recent[i];
    if (known->size != fire_size(json) || memcmp(known->text, json.at, known->size) != 0) continue;
    *options = &known->options;
    return FIRE_OK;
  }
  return read_new_options(connection, json, options);
}
