/* fire_times(grid [, options]) and fire_starts(grid [, options]): a row for each cell.
 *
 *     SELECT row, col FROM fire_starts('J.F/...') WHERE minutes IS NULL */
#include "sqlite/map_answer.h"

enum { CELL_ROW, CELL_COL, CELL_TILE, CELL_FIRE_TIME, CELL_COLUMNS };
enum { TIMES_PERSON_TIME = CELL_COLUMNS, TIMES_STEP, TIMES_LEAVE_BY, TIMES_IS_EXIT, TIMES_COLUMNS };
enum {
  STARTS_MINUTES = CELL_COLUMNS,
  STARTS_SLACK,
  STARTS_EXIT_ROW,
  STARTS_EXIT_COL,
  STARTS_ROUTE,
  STARTS_COLUMNS
};

static fire_status cell_column(fire_planner *planner, int32_t cell, int column,
                               sqlite3_context *sql) {
  if (column == CELL_TILE) {
    const char symbol = (char)fire_symbol_at(&planner->graph, cell);
    sqlite3_result_text(sql, &symbol, 1, SQLITE_TRANSIENT);
    return FIRE_OK;
  }
  const fire_status status = planner->fire_time ? FIRE_OK : fire_plan_fire_time(planner);
  if (status == FIRE_OK) fire_result_minute(sql, planner->fire_time[cell]);
  return status;
}

static fire_status deadline_column(fire_planner *planner, int32_t cell, bool is_slack,
                                   sqlite3_context *sql) {
  const fire_status status = fire_plan_leave_by(planner);
  if (status != FIRE_OK) return status;
  const int64_t *leave_by = planner->leave_by;
  fire_result_slack(sql,
                    is_slack ? fire_margin_of(&planner->graph, leave_by, cell) : leave_by[cell]);
  return FIRE_OK;
}

static fire_status times_column(fire_answer *answer, int64_t row, int32_t col, int column,
                                sqlite3_context *sql) {
  fire_planner *planner = fire_planner_of(answer);
  const int32_t cell = (int32_t)row * answer->cols + col;
  if (column < CELL_COLUMNS) return cell_column(planner, cell, column, sql);
  if (column == TIMES_LEAVE_BY) return deadline_column(planner, cell, false, sql);
  if (column == TIMES_IS_EXIT) {
    sqlite3_result_int(sql, fire_is_exit(&planner->graph, cell));
    return FIRE_OK;
  }
  fire_map map; /* Only the reader knows a second person's line, so it words the refusal. */
  if (planner->graph.people > 1) return fire_read_answer_map(answer, FIRE_AT_MOST_ONE_PERSON, &map);
  const bool is_step = column == TIMES_STEP;
  const fire_status status = is_step ? fire_plan_on_route(planner) : fire_plan_person_time(planner);
  if (status == FIRE_OK) fire_result_minute(sql, fire_person_time(planner, cell, is_step));
  return status;
}

static fire_status starts_column(fire_answer *answer, int64_t row, int32_t col, int column,
                                 sqlite3_context *sql) {
  fire_planner *planner = fire_planner_of(answer);
  const int32_t cell = (int32_t)row * answer->cols + col;
  if (column < CELL_COLUMNS) return cell_column(planner, cell, column, sql);
  if (column == STARTS_SLACK) return deadline_column(planner, cell, true, sql);
  if (column == STARTS_ROUTE) {
    fire_path path;
    const fire_status status = fire_find_path(planner, FIRE_AT_ONCE, cell, &path);
    return status == FIRE_OK ? fire_result_route(sql, planner->graph.context, &path, answer->cols)
                             : status;
  }
  fire_outcome outcome;
  const fire_need need = column == STARTS_MINUTES ? FIRE_NEED_MINUTES : FIRE_NEED_EXIT;
  const fire_status status = fire_find_outcome(planner, FIRE_AT_ONCE, cell, need, &outcome);
  if (status != FIRE_OK) return status;
  if (column == STARTS_MINUTES)
    fire_result_minute(sql, outcome.minutes);
  else
    fire_result_place(sql, outcome.exit, answer->cols, column == STARTS_EXIT_ROW);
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
    .answer_size = sizeof(fire_map_answer),
    .open = fire_open_map_answer,
    .column = times_column,
    .close = fire_close_map_answer,
    .size = fire_map_answer_size,
};

const fire_table_kind fire_starts_table = {
    .name = "fire_starts",
    .schema = "CREATE TABLE x(row INTEGER, col INTEGER, tile TEXT, fire_time INTEGER,"
              " minutes INTEGER, slack INTEGER, exit_row INTEGER, exit_col INTEGER, route TEXT,"
              " fire_grid HIDDEN, fire_options HIDDEN)",
    .usage = "fire_starts(grid) or fire_starts(grid, options)",
    .keys = 2,
    .columns = STARTS_COLUMNS,
    .answer_size = sizeof(fire_map_answer),
    .open = fire_open_map_answer,
    .column = starts_column,
    .close = fire_close_map_answer,
    .size = fire_map_answer_size,
};
