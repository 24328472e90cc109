/* Registers every function and table on a connection, or none.
 *
 * While a statement runs, such as SELECT load_extension(), SQLite will neither replace a function
 * nor remove one. So the names are cleared before any is taken: one that is in use then stops the
 * load while it has changed nothing. */
#include "sqlite/load.h"

#include "sqlite/answer.h"

/* fire_version goes in last of all, as the sign of a whole load. */
static const fire_function *const all_families[] = {
    fire_search_functions, fire_edit_functions, fire_picture_functions, fire_text_functions, NULL};
static const fire_table_kind *const all_tables[] = {
    &fire_times_table, &fire_starts_table, &fire_explain_table, &fire_evacuate_table,
    &fire_paths_table, &fire_cases_table,  &fire_mazes_table,   NULL};

/* SELECT fire_times(map), which would otherwise be "no such function". */
static void refuse_table_as_function(sqlite3_context *sql, int count, sqlite3_value **arguments) {
  (void)count, (void)arguments;
  const fire_table_kind *kind = sqlite3_user_data(sql);
  char message[300];
  sqlite3_snprintf(sizeof message, message,
                   "%s: this is a table, so call it in FROM, after any table that supplies its "
                   "arguments: SELECT * FROM %s",
                   kind->name, kind->usage);
  sqlite3_result_error(sql, message, -1);
}

/* Each registers with `connection`, or removes if that is NULL. */

static int set_functions(sqlite3 *db, fire_connection *connection, const char **failed) {
  for (const fire_table_kind *const *kind = all_tables; *kind; kind++) {
    *failed = (*kind)->name;
    const int result =
        sqlite3_create_function(db, (*kind)->name, -1, FIRE_MAY_CHANGE, (void *)*kind,
                                connection ? refuse_table_as_function : NULL, NULL, NULL);
    if (result != SQLITE_OK) return result;
  }
  for (const fire_function *const *family = all_families; *family; family++)
    for (const fire_function *function = *family; function->name; function++) {
      *failed = function->name;
      for (int count = function->fewest_arguments; count <= function->most_arguments; count++) {
        const int result = connection
                               ? fire_register_function(db, connection, function, count)
                               : sqlite3_create_function(db, function->name, count, SQLITE_UTF8,
                                                         NULL, NULL, NULL, NULL);
        if (result != SQLITE_OK) return result;
      }
    }
  return SQLITE_OK;
}

static int set_tables(sqlite3 *db, fire_connection *connection) {
  int result = SQLITE_OK;
  for (const fire_table_kind *const *kind = all_tables; *kind && result == SQLITE_OK; kind++)
    result = connection ? fire_register_table(db, connection, *kind)
                        : sqlite3_create_module(db, (*kind)->name, NULL, NULL);
  return result;
}

static bool is_loaded(sqlite3 *db) {
  static const char sql[] =
      "SELECT 1 FROM fire_times('J') WHERE fire_version() = '" FIRE_ESCAPE_VERSION "'";
  sqlite3_stmt *query = NULL;
  const bool loaded = sqlite3_prepare_v2(db, sql, -1, &query, NULL) == SQLITE_OK &&
                      sqlite3_step(query) == SQLITE_ROW;
  sqlite3_finalize(query);
  return loaded;
}

static int register_all(sqlite3 *db) {
  fire_pin_library();
  fire_connection *connection = fire_connect(db);
  if (!connection) return SQLITE_NOMEM;
  const char *failed = NULL;
  int result = set_tables(db, connection);
  if (result == SQLITE_OK) result = set_functions(db, connection, &failed);
  fire_disconnect(connection);
  if (result == SQLITE_OK) return SQLITE_OK;

  /* SQLite unloads a library that fails, so nothing may be left pointing into it. */
  set_functions(db, NULL, &failed);
  set_tables(db, NULL);
  return result;
}

int fire_load(sqlite3 *db, char **error) {
  const char *failed = NULL;
  int result = set_functions(db, NULL, &failed);
  if (result == SQLITE_BUSY) {
    if (is_loaded(db)) return SQLITE_OK;
    *error = sqlite3_mprintf("fire_escape cannot replace the function %s while a statement is "
                             "running; load it with .load or sqlite3_load_extension()",
                             failed);
    return result;
  }
  if (result == SQLITE_OK) result = register_all(db);
  if (result != SQLITE_OK) *error = sqlite3_mprintf("%s", sqlite3_errstr(result));
  return result;
}
