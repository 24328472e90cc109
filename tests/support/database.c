/* Thin wrappers that turn SQLite's errors into failed checks. */
#include "support/database.h"

sqlite3 *open_database(void) {
  sqlite3 *db = NULL;
  CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK, "cannot open a database");
  return db;
}

void close_database(sqlite3 *db) {
  CHECK(sqlite3_close(db) == SQLITE_OK, "%s", sqlite3_errmsg(db));
}

void load_extension(sqlite3 *db, const char *path) {
  char *error = NULL;
  CHECK(path, "no path to the loadable extension");
  sqlite3_enable_load_extension(db, 1);
  CHECK(sqlite3_load_extension(db, path, NULL, &error) == SQLITE_OK, "%s", error);
}

sqlite3_stmt *prepare(sqlite3 *db, const char *sql) {
  sqlite3_stmt *statement = NULL;
  CHECK(sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK, "%s: %s", sql,
        sqlite3_errmsg(db));
  return statement;
}

void execute(sqlite3 *db, const char *sql) {
  CHECK(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK, "%s: %s", sql, sqlite3_errmsg(db));
}

int digest_rows(sqlite3_stmt *statement, uint64_t *digest) {
  *digest = 0;
  bool lost_text = false;
  while (sqlite3_step(statement) == SQLITE_ROW)
    for (int column = 0; column < sqlite3_column_count(statement); column++) {
      const int type = sqlite3_column_type(statement, column);
      const unsigned char *text = sqlite3_column_text(statement, column);
      lost_text |= !text && type != SQLITE_NULL;
      *digest = *digest * 1000003 + (uint64_t)type;
      while (text && *text) *digest = *digest * 1000003 + *text++;
    }
  const int result = sqlite3_reset(statement);
  return lost_text ? SQLITE_NOMEM : result;
}
