/* A connection with the statically linked extension. */
#ifndef LINKED_H
#define LINKED_H

#include "fire_escape.h"
#include "support/database.h"

/* `encoding` is as PRAGMA encoding names it. */
static inline sqlite3 *open_linked_database(const char *encoding) {
  char pragma[40];
  (void)snprintf(pragma, sizeof pragma, "PRAGMA encoding = '%s'", encoding);
  sqlite3 *db = open_database();
  execute(db, pragma);
  CHECK(sqlite3_fireescape_init(db, NULL, NULL) == SQLITE_OK, "cannot register");
  return db;
}

#endif
