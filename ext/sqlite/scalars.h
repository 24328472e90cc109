/* The scalar SQL functions. */
#ifndef FIRE_SCALARS_H
#define FIRE_SCALARS_H

#include "sqlite/connection.h"

/* Returns an SQLite result code. */
int fire_register_scalars(sqlite3 *db, fire_connection *connection);
void fire_unregister_scalars(sqlite3 *db);

/* Whether this release's functions are already there. */
bool fire_is_loaded(sqlite3 *db);

#endif
