/* fire_times(grid [, options]): a row for each cell. A search waits until it is needed. */
#include "sqlite/call.h"
#include "sqlite/table.h"
#include "sqlite/values.h"

enum {
  TIMES_ROW,
  TIMES_COL,
  TIMES_TILE,
  TIMES_FIRE_TIME,
  TIMES_PERSON_TIME,
  TIMES_STEP,
  TIMES_LEAVE_BY,
  TIMES_IS_EXIT,
  TIMES_COLUMNS
};

typedef struct {
  fire_answer base;
  fire_field field;
} field_answer;

static void close_times(fire_answer *answer) {
  fire_close_field(&answer->connection->core, &((field_answer *)answer)->field);
}

static size_t times_size(const fire_answer *answer) {
  const fire_field *field = &((const field_answer *)answer)->field;
  return (size_t)field->cells * (2U + (field->fire_distance ? 8U : 0) +
                                 (field->person_time ? 4U : 0) + (field->leave_by ? 8U : 0));
}

static fire_status open_times(fire_answer *answer) {
  fire_field *field = &((field_answer *)answer)->field;
  fire_context *core = &answer->connection->core;
  const fire_options *options = NULL;
  fire_status status = fire_options_from(answer->connection, answer->arguments[1], &options);
  if (status != FIRE_OK || !answer->arguments[0]) return status;

  fire_span text;
  fire_map map;
  status = fire_text_from(core, answer->arguments[0], "grid", &text);
  if (status == FIRE_OK) status = fire_read_map(core, options, text, FIRE_AT_MOST_ONE_PERSON, &map);
  if (status == FIRE_OK) status = fire_open_field(core, &map, field);
  answer->rows = field->rows;
  answer->cols = field->cols;
  return status;
}

static fire_status times_column(fire_answer *answer, int64_t row, int32_t col, int column,
                                sqlite3_context *sql) {
  fire_context *core = &answer->connection->core;
  fire_field *field = &((field_answer *)answer)->field;
  const int32_t cell = (int32_t)row * field->cols + col;
  switch (column) {
  case TIMES_TILE:
    sqlite3_result_text(sql, (const char *)&field->tiles[cell], 1, SQLITE_TRANSIENT);
    break;
  case TIMES_FIRE_TIME:
    if (fire_spread(core, field) != FIRE_OK) return FIRE_NO_MEMORY;
    if (field->fire_distance[cell] != FIRE_NEVER)
      sqlite3_result_int64(sql, fire_burn_minute(field, cell));
    break;
  case TIMES_PERSON_TIME:
  case TIMES_STEP:
    if (fire_walk(core, field) != FIRE_OK) return FIRE_NO_MEMORY;
    if (column == TIMES_STEP ? field->traits[cell] & FIRE_ON_ROUTE
                             : field->person_time[cell] != FIRE_NEVER)
      sqlite3_result_int(sql, field->person_time[cell]);
    break;
  case TIMES_LEAVE_BY:
    if (fire_find_deadlines(core, field) != FIRE_OK) return FIRE_NO_MEMORY;
    fire_result_deadline(sql, field->leave_by[cell]);
    break;
  default: sqlite3_result_int(sql, (field->traits[cell] & FIRE_IS_EXIT) != 0);
  }
  return FIRE_OK;
}

const fire_table_kind fire_times_table = {
    .name = "fire_times",
    .schema = "CREATE TABLE x(row INTEGER, col INTEGER, tile TEXT, fire_time INTEGER,"
              " person_time INTEGER, step INTEGER, leave_by INTEGER, is_exit INTEGER,"
              " fire_grid HIDDEN, fire_options HIDDEN)",
    .usage = "fire_times(grid) or fire_times(grid, options)",
    .keys = 2,
    .columns = TIMES_COLUMNS,
    .answer_size = sizeof(field_answer),
    .open = open_times,
    .column = times_column,
    .close = close_times,
    .size = times_size,
};
