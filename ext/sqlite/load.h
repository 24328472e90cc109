/* Puts every function and table on a connection, or none. */
#ifndef FIRE_LOAD_H
#define FIRE_LOAD_H

#include "sqlite/api.h"

/* Returns an SQLite result code. On failure `*error` may be set to a message for sqlite3_free. */
int fire_load(sqlite3 *db, char **error);

#endif
