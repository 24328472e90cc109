/* fire_explain(grid [, options]): a row for each person, that says why they are safe or lost.
 *
 *     SELECT margin, tight_row, tight_col FROM fire_explain('J...E/###F#', '{"exit":"E"}') */
#include "sqlite/map_answer.h"

enum {
  EXPLAIN_ROW,
  EXPLAIN_COL,
  EXPLAIN_MARGIN,
  EXPLAIN_ROUTE,
  EXPLAIN_TIGHT_ROW,
  EXPLAIN_TIGHT_COL,
  EXPLAIN_FIRE_ROW,
  EXPLAIN_FIRE_COL,
  EXPLAIN_COLUMNS
};

typedef struct {
  fire_map_answer base;
  int32_t person, tight; /* The cell that was last explained, and its tight cell. */
} explain_answer;

static fire_status open_explain(fire_answer *answer) {
  ((explain_answer *)answer)->person = FIRE_NO_CELL;
  return fire_open_people_answer(answer);
}

static fire_status route_columns(explain_answer *answer, int32_t person, int column,
                                 sqlite3_context *sql) {
  fire_planner *planner = &answer->base.planner;
  const int32_t cols = planner->graph.cols;
  if (column == EXPLAIN_ROUTE || person != answer->person) {
    fire_path path;
    const fire_status status = fire_find_path(planner, FIRE_AT_LAST_MINUTE, person, &path);
    if (status != FIRE_OK) return status;
    answer->person = person;
    const fire_stop *tight = fire_tight_stop(planner, &path);
    answer->tight = tight ? tight->cell : FIRE_NO_CELL;
    if (column == EXPLAIN_ROUTE) return fire_result_route(sql, planner->graph.context, &path, cols);
    fire_trim_scratch(planner->graph.context);
  }
  int32_t cell = answer->tight;
  const fire_status status =
      column >= EXPLAIN_FIRE_ROW ? fire_find_culprit(planner, answer->tight, &cell) : FIRE_OK;
  fire_result_place(sql, cell, cols, column == EXPLAIN_TIGHT_ROW || column == EXPLAIN_FIRE_ROW);
  return status;
}

static fire_status explain_column(fire_answer *answer, int64_t row, int32_t col, int column,
                                  sqlite3_context *sql) {
  (void)col;
  fire_planner *planner = fire_planner_of(answer);
  const int32_t person = planner->people[row];
  if (column > EXPLAIN_MARGIN) return route_columns((explain_answer *)answer, person, column, sql);
  if (column < EXPLAIN_MARGIN) {
    fire_result_place(sql, person, planner->graph.cols, column == EXPLAIN_ROW);
    return FIRE_OK;
  }
  const fire_status status = fire_plan_leave_by(planner);
  if (status == FIRE_OK)
    fire_result_margin(sql, fire_margin_of(&planner->graph, planner->leave_by, person));
  return status;
}

const fire_table_kind fire_explain_table = {
    .name = "fire_explain",
    .schema = "CREATE TABLE x(row INTEGER, col INTEGER, margin INTEGER, route TEXT,"
              " tight_row INTEGER, tight_col INTEGER, fire_row INTEGER, fire_col INTEGER,"
              " fire_grid HIDDEN, fire_options HIDDEN)",
    .usage = "fire_explain(grid) or fire_explain(grid, options)",
    .columns = EXPLAIN_COLUMNS,
    .answer_size = sizeof(explain_answer),
    .open = open_explain,
    .column = explain_column,
    .close = fire_close_map_answer,
};
