/* The methods of the virtual table. */
#include "sqlite/cache.h"
#include "sqlite/plan.h"

typedef struct {
  sqlite3_vtab base;
  const fire_table_kind *kind;
  fire_connection *connection;
  int cursors;
  fire_loop_history *unstarted; /* Of the newest cursor, until its first xFilter; or NULL. */
  /* It is whole while any cursor is open. A correlated subquery opens a new cursor for each outer
   * row, but before it closes the old one. */
  fire_cache cache;
} function_table;

typedef struct {
  sqlite3_vtab_cursor base;
  fire_answer *answer;
  int64_t row, end_row;
  int32_t col, first_col, end_col;
  fire_loop_history history;
  bool has_options;
  bool looks_up; /* A scan costs more than its search, so only a look-up gains by the cache. */
} table_cursor;

static function_table *table_of(const sqlite3_vtab_cursor *cursor) {
  return (function_table *)cursor->pVtab;
}

static int connect_table(sqlite3 *db, void *user_data, int count, const char *const *arguments,
                         sqlite3_vtab **out, char **error) {
  (void)count, (void)arguments, (void)error;
  const fire_binding *binding = user_data;
  const fire_table_kind *kind = binding->definition;
  int result = sqlite3_declare_vtab(db, kind->schema);
  if (result == SQLITE_OK) result = sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
  if (result != SQLITE_OK) return result;
  function_table *table = sqlite3_malloc64(sizeof *table);
  if (!table) return SQLITE_NOMEM;
  *table = (function_table){.kind = kind, .connection = binding->connection};
  binding->connection->users++;
  fire_open_cache(&table->cache, binding->connection);
  *out = &table->base;
  return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *table) {
  fire_connection *connection = ((function_table *)table)->connection;
  fire_close_cache(&((function_table *)table)->cache, connection);
  sqlite3_free(table);
  fire_disconnect(connection);
  return SQLITE_OK;
}

static int best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
  return fire_choose_plan(((function_table *)table)->kind, info);
}

static int open_cursor(sqlite3_vtab *table, sqlite3_vtab_cursor **out) {
  table_cursor *cursor = sqlite3_malloc64(sizeof *cursor);
  if (!cursor) return SQLITE_NOMEM;
  *cursor = (table_cursor){0};
  ((function_table *)table)->cursors++;
  ((function_table *)table)->unstarted = &cursor->history;
  *out = &cursor->base;
  return SQLITE_OK;
}

/* Lets go of the cursor's answer, but for the cache. */
static void put_aside(table_cursor *cursor) {
  if (cursor->looks_up) fire_offer_to_cache(&table_of(&cursor->base)->cache, cursor->answer);
  fire_hold_answer(&cursor->answer, NULL);
}

static int close_cursor(sqlite3_vtab_cursor *base) {
  table_cursor *cursor = (table_cursor *)base;
  function_table *table = table_of(base);
  /* Some SQLites start each loop by opening a new cursor and then closing the old one. */
  if (table->unstarted) *table->unstarted = cursor->history;
  table->unstarted = NULL;
  /* Its successor, in this statement or a later one, is likely to ask for the same map. */
  if (cursor->answer) fire_hold_answer(&table->cache.last, cursor->answer);
  if (--table->cursors > 0) put_aside(cursor);
  fire_hold_answer(&cursor->answer, NULL);
  if (table->cursors == 0) fire_rest_cache(&table->cache, cursor->looks_up);
  sqlite3_free(cursor);
  return SQLITE_OK;
}

static fire_status find_answer(function_table *table, table_cursor *cursor,
                               sqlite3_value **arguments) {
  if (fire_has_arguments(cursor->answer, arguments)) return FIRE_OK;
  fire_cache *cache = &table->cache;
  const bool is_last = cache->last != cursor->answer && fire_has_arguments(cache->last, arguments);
  fire_answer *found = NULL;
  fire_hold_answer(&found, is_last ? cache->last : fire_find_cached(cache, arguments));
  fire_hold_answer(&cache->last, NULL);
  put_aside(cursor);
  cursor->answer = found;
  fire_status status = FIRE_OK;
  while (!cursor->answer) {
    status = fire_open_answer(table->kind, table->connection, arguments, &cursor->answer);
    if (status != FIRE_NO_MEMORY || !fire_empty_caches(table->connection)) break;
  }
  fire_hold_answer(&cache->last, cursor->answer);
  return status;
}

/* Narrows 0 up to `*end` to the one index, if any, whose key could equal `wanted`. */
static int64_t narrow_to(sqlite3_value *wanted, int64_t *end) {
  if (!wanted) return 0;
  const double near = sqlite3_value_double(wanted);
  *end = near >= 1 && near <= (double)*end && near == (double)(int64_t)near ? (int64_t)near : 0;
  return *end ? *end - 1 : 0;
}

static int end_table_call(function_table *table, fire_status status) {
  return fire_end_sql_call(table->connection, status, table->kind->name, &table->base.zErrMsg);
}

/* Where rows differ in width, moves on from the start of one to the first that is not empty. */
static int enter_row(table_cursor *cursor) {
  fire_answer *answer = cursor->answer;
  if (!answer->kind->width) return SQLITE_OK;
  fire_status status = FIRE_OK;
  for (; cursor->row < cursor->end_row; cursor->row++) {
    status = answer->kind->width(answer, cursor->row, &cursor->end_col);
    if (status != FIRE_OK || cursor->end_col) break;
  }
  return end_table_call(table_of(&cursor->base), status);
}

static int filter_rows(sqlite3_vtab_cursor *base, int plan, const char *loop, int count,
                       sqlite3_value **values) {
  table_cursor *cursor = (table_cursor *)base;
  function_table *table = table_of(base);
  sqlite3_value *inputs[FIRE_INPUTS];
  fire_context *core = &table->connection->core;
  fire_status status = fire_unpack_plan(core, table->kind, plan, count, values, inputs);
  if (status == FIRE_OK) status = fire_check_loop(core, &cursor->history, loop, inputs);
  table->unstarted = NULL;
  cursor->row = cursor->end_row = 0;
  cursor->has_options = inputs[FIRE_INPUT_OPTIONS] != NULL;
  cursor->looks_up = inputs[FIRE_INPUT_ROW] || inputs[FIRE_INPUT_COL];
  if (status == FIRE_OK) status = find_answer(table, cursor, inputs);
  const int result = end_table_call(table, status);
  if (result != SQLITE_OK) return result;

  int64_t end_col = cursor->answer->cols;
  cursor->col = cursor->first_col = (int32_t)narrow_to(inputs[FIRE_INPUT_COL], &end_col);
  cursor->end_col = (int32_t)end_col;
  cursor->end_row = end_col ? cursor->answer->rows : 0;
  cursor->row = narrow_to(inputs[FIRE_INPUT_ROW], &cursor->end_row);
  return enter_row(cursor);
}

static int next_row(sqlite3_vtab_cursor *base) {
  table_cursor *cursor = (table_cursor *)base;
  if (++cursor->col < cursor->end_col) return SQLITE_OK;
  cursor->col = cursor->first_col;
  cursor->row++;
  return enter_row(cursor);
}

static int is_at_end(sqlite3_vtab_cursor *base) {
  const table_cursor *cursor = (table_cursor *)base;
  return cursor->row >= cursor->end_row;
}

static int column_value(sqlite3_vtab_cursor *base, sqlite3_context *sql, int column) {
  const table_cursor *cursor = (table_cursor *)base;
  fire_answer *answer = cursor->answer;
  const fire_table_kind *kind = answer->kind;
  if (column < kind->keys) {
    sqlite3_result_int64(sql, (column == 0 ? cursor->row : cursor->col) + 1);
  } else if (column < kind->columns) {
    const fire_status status = kind->column(answer, cursor->row, cursor->col, column, sql);
    if (status != FIRE_OK || answer->connection->progress.has_asked)
      return end_table_call(table_of(base), status);
  } else if (column - kind->columns == FIRE_INPUT_OPTIONS && !cursor->has_options) {
    return end_table_call(table_of(base), fire_refuse_absent_options(&answer->connection->core));
  } else if (answer->arguments[column - kind->columns]) {
    sqlite3_result_value(sql, answer->arguments[column - kind->columns]);
  }
  return SQLITE_OK;
}

/* The planner drops rows with equal rowids when it splits an OR of different arguments, so rowids
 * must agree for equal arguments and differ for others. They count up from the arguments' hash. */
static int row_id(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
  const table_cursor *cursor = (table_cursor *)base;
  const uint64_t hash = fire_answer_hash(cursor->answer);
  *rowid = (sqlite3_int64)(hash >> 2) + cursor->row * cursor->answer->cols + cursor->col;
  return hash ? SQLITE_OK : SQLITE_NOMEM;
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
  fire_binding *binding = fire_bind(connection, kind);
  if (!binding) return SQLITE_NOMEM;
  return sqlite3_create_module_v2(db, kind->name, &module, binding, fire_unbind);
}
