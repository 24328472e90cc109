/* The methods of the virtual table. */
#include "sqlite/table.h"

#include "sqlite/plan.h"
#include "sqlite/values.h"

/* A registered module's user data. */
typedef struct {
  const fire_table_kind *kind;
  fire_connection *connection;
} table_binding;

typedef struct {
  sqlite3_vtab base;
  table_binding binding;
  int cursors;
  /* Kept while any cursor is open. A correlated subquery opens a new cursor for each outer row, but
   * before it closes the old one. */
  fire_answer *last;
} function_table;

static function_table *table_of(sqlite3_vtab_cursor *cursor) {
  return (function_table *)cursor->pVtab;
}

static int connect_table(sqlite3 *db, void *user_data, int count, const char *const *arguments,
                         sqlite3_vtab **out, char **error) {
  (void)count, (void)arguments, (void)error;
  const table_binding *binding = user_data;
  int result = sqlite3_declare_vtab(db, binding->kind->schema);
  if (result == SQLITE_OK) result = sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
  if (result != SQLITE_OK) return result;
  function_table *table = sqlite3_malloc64(sizeof *table);
  if (!table) return SQLITE_NOMEM;
  *table = (function_table){.binding = {binding->kind, fire_share(binding->connection)}};
  *out = &table->base;
  return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *table) {
  fire_disconnect(((function_table *)table)->binding.connection);
  sqlite3_free(table);
  return SQLITE_OK;
}

static int best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
  return fire_choose_plan(((function_table *)table)->binding.kind, info);
}

static int open_cursor(sqlite3_vtab *table, sqlite3_vtab_cursor **out) {
  fire_cursor *cursor = sqlite3_malloc64(sizeof *cursor);
  if (!cursor) return SQLITE_NOMEM;
  *cursor = (fire_cursor){0};
  ((function_table *)table)->cursors++;
  *out = &cursor->base;
  return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *base) {
  fire_cursor *cursor = (fire_cursor *)base;
  function_table *table = table_of(base);
  /* Its successor, if it has one, is the next to ask, and likely for the same map. */
  fire_hold_answer(&table->last, --table->cursors > 0 ? cursor->answer : NULL);
  fire_hold_answer(&cursor->answer, NULL);
  sqlite3_free(cursor);
  return SQLITE_OK;
}

static fire_status find_answer(function_table *table, fire_cursor *cursor, sqlite3_value **inputs) {
  if (fire_answers(cursor->answer, inputs)) return FIRE_OK;
  if (table->last != cursor->answer && fire_answers(table->last, inputs)) {
    fire_hold_answer(&cursor->answer, table->last);
    return FIRE_OK;
  }
  fire_hold_answer(&table->last, NULL);
  fire_hold_answer(&cursor->answer, NULL);
  cursor->answer = fire_new_answer(table->binding.connection, inputs);
  const fire_status status =
      cursor->answer ? table->binding.kind->compute(cursor->answer) : FIRE_NO_MEMORY;

  if (status != FIRE_OK) fire_hold_answer(&cursor->answer, NULL);
  fire_hold_answer(&table->last, cursor->answer);
  return status;
}

/* Narrows 0 up to `*end` to the one index, if any, whose key could equal `wanted`. */
static int32_t narrow_to(sqlite3_value *wanted, int32_t *end) {
  if (!wanted) return 0;
  const double near = sqlite3_value_double(wanted);
  *end = near >= 1 && near <= *end ? (int32_t)near : 0;
  return *end ? *end - 1 : 0;
}

static int filter_rows(sqlite3_vtab_cursor *base, int plan, const char *plan_text, int count,
                       sqlite3_value **values) {
  (void)plan_text, (void)count;
  fire_cursor *cursor = (fire_cursor *)base;
  function_table *table = table_of(base);
  const fire_table_kind *kind = table->binding.kind;
  fire_context *core = &table->binding.connection->core;
  sqlite3_value *inputs[FIRE_INPUTS];
  fire_unpack_plan(plan, values, inputs);

  cursor->row = cursor->end_row = 0;
  const fire_status status = inputs[FIRE_INPUT_TEXT]
                                 ? find_answer(table, cursor, inputs)
                                 : fire_fail(core, "an argument is missing; write %s", kind->usage);
  const int result =
      fire_end_sql_call(table->binding.connection, status, kind->name, &table->base.zErrMsg);
  if (result != SQLITE_OK) return result;

  cursor->end_row = cursor->answer->rows;
  cursor->end_col = cursor->answer->cols;
  cursor->row = narrow_to(inputs[FIRE_INPUT_ROW], &cursor->end_row);
  cursor->col = cursor->first_col = narrow_to(inputs[FIRE_INPUT_COL], &cursor->end_col);
  if (cursor->end_col == 0) cursor->end_row = 0;
  return SQLITE_OK;
}

static int next_row(sqlite3_vtab_cursor *base) {
  fire_cursor *cursor = (fire_cursor *)base;
  if (++cursor->col == cursor->end_col) {
    cursor->col = cursor->first_col;
    cursor->row++;
  }
  return SQLITE_OK;
}

static int is_at_end(sqlite3_vtab_cursor *base) {
  const fire_cursor *cursor = (fire_cursor *)base;
  return cursor->row >= cursor->end_row;
}

static int column_value(sqlite3_vtab_cursor *base, sqlite3_context *sql, int column) {
  const fire_cursor *cursor = (fire_cursor *)base;
  const fire_table_kind *kind = table_of(base)->binding.kind;
  if (column < kind->keys)
    sqlite3_result_int(sql, (column == 0 ? cursor->row : cursor->col) + 1);
  else if (column < kind->columns)
    return kind->column(cursor, column, sql) == FIRE_OK ? SQLITE_OK : SQLITE_NOMEM;
  else if (cursor->answer->arguments[column - kind->columns])
    sqlite3_result_value(sql, cursor->answer->arguments[column - kind->columns]);
  return SQLITE_OK;
}

static int row_id(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
  const fire_cursor *cursor = (fire_cursor *)base;
  if (fire_first_rowid(cursor->answer, rowid) != FIRE_OK) return SQLITE_NOMEM;
  *rowid += (sqlite3_int64)cursor->row * cursor->answer->cols + cursor->col;
  return SQLITE_OK;
}

static void unbind_table(void *binding) {
  fire_disconnect(((table_binding *)binding)->connection);
  sqlite3_free(binding);
}

int fire_register_table(sqlite3 *db, fire_connection *connection, const fire_table_kind *kind) {
  /* With no xCreate, the table exists only as a function. */
  static const sqlite3_module module = {
      .xConnect = connect_table,
      .xBestIndex = best_index,
      .xDisconnect = disconnect_table,
      .xOpen = open_cursor,
      .xClose = close_cursor,
      .xFilter = filter_rows,
      .xNext = next_row,
      .xEof = is_at_end,
      .xColumn = column_value,
      .xRowid = row_id,
  };
  table_binding *binding = sqlite3_malloc64(sizeof *binding);
  if (!binding) return SQLITE_NOMEM;
  *binding = (table_binding){kind, fire_share(connection)};
  /* SQLite unbinds even when this fails. */
  return sqlite3_create_module_v2(db, kind->name, &module, binding, unbind_table);
}
