/* fire_evacuate(grid [, options]): a row for each person, under the best plan for the whole crowd.
 *
 *     SELECT minutes, route FROM fire_evacuate('JJE', '{"exit":"E","tiles":{"E":{"headway":3}}}')
 */
#include "sqlite/map_answer.h"

enum {
  EVACUATE_ROW,
  EVACUATE_COL,
  EVACUATE_MINUTES,
  EVACUATE_WAITED,
  EVACUATE_EXIT_ROW,
  EVACUATE_EXIT_COL,
  EVACUATE_ROUTE,
  EVACUATE_COLUMNS
};

/* A map that cannot be evacuated is refused, whichever columns are read. */
static fire_status open_evacuation(fire_answer *answer) {
  const fire_status status = fire_open_people_answer(answer);
  if (status != FIRE_OK || !answer->rows) return status;
  return fire_check_queues(&fire_planner_of(answer)->graph);
}

static fire_status path_column(fire_planner *planner, int32_t person, int column,
                               sqlite3_context *sql) {
  fire_path path;
  const fire_status status = fire_find_path(planner, FIRE_IN_TURN, person, &path);
  if (status != FIRE_OK || !path.count) return status;
  if (column == EVACUATE_ROUTE)
    return fire_result_route(sql, planner->graph.context, &path, planner->graph.cols);
  int64_t waited = 0;
  for (size_t stop = 0; stop < path.count; stop++)
    waited += path.stops[stop].leave - path.stops[stop].arrive;
  sqlite3_result_int64(sql, waited);
  fire_trim_scratch(planner->graph.context);
  return FIRE_OK;
}

static fire_status evacuate_column(fire_answer *answer, int64_t row, int32_t col, int column,
                                   sqlite3_context *sql) {
  (void)col;
  fire_planner *planner = fire_planner_of(answer);
  const int32_t person = planner->people[row], cols = planner->graph.cols;
  if (column == EVACUATE_ROUTE) return path_column(planner, person, column, sql);
  if (column <= EVACUATE_COL) {
    fire_result_place(sql, person, cols, column == EVACUATE_ROW);
    return FIRE_OK;
  }
  fire_outcome outcome;
  const fire_need need = column <= EVACUATE_WAITED ? FIRE_NEED_MINUTES : FIRE_NEED_EXIT;
  const fire_status status = fire_find_outcome(planner, FIRE_IN_TURN, person, need, &outcome);
  if (status != FIRE_OK || outcome.minutes == FIRE_NEVER) return status;
  if (column == EVACUATE_MINUTES)
    sqlite3_result_int64(sql, outcome.minutes);
  else if (column != EVACUATE_WAITED)
    fire_result_place(sql, outcome.exit, cols, column == EVACUATE_EXIT_ROW);
  else if (!planner->graph.has_waits && fire_place_in_queues(planner, person) == FIRE_NO_TURN)
    sqlite3_result_int(sql, 0);
  else
    return path_column(planner, person, column, sql);
  return FIRE_OK;
}

const fire_table_kind fire_evacuate_table = {
    .name = "fire_evacuate",
    .schema = "CREATE TABLE x(row INTEGER, col INTEGER, minutes INTEGER, waited INTEGER,"
              " exit_row INTEGER, exit_col INTEGER, route TEXT,"
              " fire_grid HIDDEN, fire_options HIDDEN)",
    .usage = "fire_evacuate(grid) or fire_evacuate(grid, options)",
    .columns = EVACUATE_COLUMNS,
    .answer_size = sizeof(fire_map_answer),
    .open = open_evacuation,
    .column = evacuate_column,
    .close = fire_close_map_answer,
};
