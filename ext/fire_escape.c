/* The entry point: checks SQLite's version and registers everything. */
#include "sqlite/api.h"
#include "sqlite/scalars.h"
#include "sqlite/table.h"

#ifndef SQLITE_CORE
fire_api_pointer fire_sqlite_api;
#endif

enum { OLDEST_SQLITE = 3031000 }; /* The first that knows what is innocuous. */

int sqlite3_fireescape_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
#ifdef SQLITE_CORE
  (void)api;
#else
  fire_sqlite_api = api;
#endif
  if (sqlite3_libversion_number() < OLDEST_SQLITE) {
    if (error)
      *error = sqlite3_mprintf("fire_escape needs SQLite 3.31.0 or later, but this is %s",
                               sqlite3_libversion());
    return SQLITE_ERROR;
  }

  fire_connection *connection = fire_connect();
  if (!connection) return SQLITE_NOMEM;
  int result = fire_register_scalars(db, connection);
  if (result == SQLITE_OK) result = fire_register_table(db, connection, &fire_times_table);
  if (result == SQLITE_OK) result = fire_register_table(db, connection, &fire_cases_table);
  fire_disconnect(connection);

  /* SQLite will not replace a function during a statement, such as SELECT load_extension(). */
  if (result == SQLITE_OK || (result == SQLITE_BUSY && fire_is_loaded(db))) return SQLITE_OK;

  /* SQLite unloads a library that fails, so nothing may be left pointing into it. */
  fire_unregister_scalars(db);
  fire_unregister_table(db, &fire_times_table);
  fire_unregister_table(db, &fire_cases_table);
  if (error) *error = sqlite3_mprintf("%s", sqlite3_errstr(result));
  return result;
}
