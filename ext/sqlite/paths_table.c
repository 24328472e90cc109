/* fire_paths(grid [, options]): a row for each stop of each person whom fire_evacuate gets out.
 *
 *     SELECT row, col, sum(waited) FROM fire_paths('JJE', '{"exit":"E"}') GROUP BY row, col */
#include "sqlite/map_answer.h"

enum {
  PATHS_START_ROW,
  PATHS_START_COL,
  PATHS_STOP,
  PATHS_ROW,
  PATHS_COL,
  PATHS_ARRIVAL,
  PATHS_DEPARTURE,
  PATHS_WAITED,
  PATHS_COLUMNS
};

typedef struct {
  int64_t person; /* From 1; or 0 for none. */
  fire_path path;
  fire_buffer memory; /* Of the path's stops. */
} kept_path;

/* Its rows are the people, and their columns the stops. It keeps the two paths that were last read,
 * since both sides of a self-join may share it. */
typedef struct {
  fire_map_answer base;
  kept_path kept[2];
  int newest;
} paths_answer;

static fire_status find_kept_path(fire_answer *answer, int64_t row, const fire_path **path) {
  paths_answer *paths = (paths_answer *)answer;
  fire_planner *planner = fire_planner_of(answer);
  if (paths->kept[paths->newest].person != row + 1) paths->newest = !paths->newest;
  kept_path *kept = &paths->kept[paths->newest];
  *path = &kept->path;
  if (kept->person == row + 1) return FIRE_OK;

  /* The path is made in the context's scratch memory, so that is exchanged for the older path's. */
  fire_context *context = planner->graph.context;
  const fire_status status =
      fire_find_path(planner, FIRE_IN_TURN, planner->people[row], &kept->path);
  const fire_buffer older = kept->memory;
  kept->memory = context->route;
  context->route = older;
  kept->person = status == FIRE_OK ? row + 1 : 0;
  return status;
}

static fire_status open_paths(fire_answer *answer) {
  const fire_status status = fire_open_people_answer(answer);
  answer->cols = INT32_MAX;
  return status;
}

static fire_status count_stops(fire_answer *answer, int64_t row, int32_t *cols) {
  const fire_path *path = NULL;
  const fire_status status = find_kept_path(answer, row, &path);
  *cols = (int32_t)path->count;
  return status;
}

static fire_status paths_column(fire_answer *answer, int64_t row, int32_t col, int column,
                                sqlite3_context *sql) {
  const int32_t cols = fire_planner_of(answer)->graph.cols;
  const fire_path *path = NULL;
  const fire_status status = find_kept_path(answer, row, &path);
  if (status != FIRE_OK) return status;
  const fire_stop *stop = &path->stops[col];
  switch (column) {
  case PATHS_START_ROW:
  case PATHS_START_COL:
    fire_result_place(sql, path->stops->cell, cols, column == PATHS_START_ROW);
    break;
  case PATHS_STOP: sqlite3_result_int(sql, col + 1); break;
  case PATHS_ARRIVAL: sqlite3_result_int64(sql, stop->arrive); break;
  case PATHS_DEPARTURE: sqlite3_result_int64(sql, fire_end_of_stop(path, (size_t)col)); break;
  case PATHS_WAITED: sqlite3_result_int64(sql, stop->leave - stop->arrive); break;
  default: fire_result_place(sql, stop->cell, cols, column == PATHS_ROW);
  }
  return FIRE_OK;
}

static void close_paths(fire_answer *answer) {
  for (int i = 0; i < 2; i++)
    fire_release(&answer->connection->core, &((paths_answer *)answer)->kept[i].memory);
  fire_close_map_answer(answer);
}

const fire_table_kind fire_paths_table = {
    .name = "fire_paths",
    .schema = "CREATE TABLE x(start_row INTEGER, start_col INTEGER, stop INTEGER, row INTEGER,"
              " col INTEGER, arrival INTEGER, departure INTEGER, waited INTEGER,"
              " fire_grid HIDDEN, fire_options HIDDEN)",
    .usage = "fire_paths(grid) or fire_paths(grid, options)",
    .columns = PATHS_COLUMNS,
    .answer_size = sizeof(paths_answer),
    .open = open_paths,
    .width = count_stops,
    .column = paths_column,
    .close = close_paths,
};
