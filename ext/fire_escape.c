/* The entry point: checks SQLite's version and loads the extension. */
#include "sqlite/load.h"

#include <stddef.h>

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
  char *message = NULL;
  int result = SQLITE_ERROR;
  if (sqlite3_libversion_number() >= OLDEST_SQLITE)
    result = fire_load(db, &message);
  else
    message = sqlite3_mprintf("fire_escape needs SQLite 3.31.0 or later, but this is %s",
                              sqlite3_libversion());
  if (message && error)
    *error = message;
  else
    sqlite3_free(message);
  return result;
}
