/* Connections and queries for the C tests. */
#ifndef DATABASE_H
#define DATABASE_H

#include "support/check.h"

#include <sqlite3.h>

/* In memory, with no extension yet. */
sqlite3 *open_database(void);
void close_database(sqlite3 *db);
void load_extension(sqlite3 *db, const char *path);

/* These abort on an error. */
sqlite3_stmt *prepare(sqlite3 *db, const char *sql);
void execute(sqlite3 *db, const char *sql);

/* Steps to the end and resets, and returns SQLite's result. `digest` sums up every value. */
int digest_rows(sqlite3_stmt *statement, uint64_t *digest);

#endif
