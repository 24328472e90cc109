/* fire_mazes(count [, settings]): a row for each generated map, which is made when it is read. */
#include "core/make/generate.h"
#include "sqlite/answer.h"

enum { MAZES_SEED, MAZES_MAP, MAZES_COLUMNS };

#define MOST_MAZES INT64_C(1000000000000000000)

typedef struct {
  fire_answer base;
  fire_maze_settings settings;
  fire_output map; /* The last one made, since a query may read it many times; or empty. */
  int64_t map_seed;
} mazes_answer;

static fire_status open_mazes(fire_answer *answer) {
  fire_context *core = &answer->connection->core;
  mazes_answer *mazes = (mazes_answer *)answer;
  fire_span json = fire_span_of("{}", 2);
  fire_status status = FIRE_OK;
  if (answer->arguments[1])
    status = fire_text_from(core, answer->arguments[1], "settings, a JSON object,", &json);
  if (status == FIRE_OK) status = fire_read_maze_settings(core, json, &mazes->settings);
  if (status != FIRE_OK || !answer->arguments[0]) return status;

  answer->cols = 1;
  if (!fire_whole_number_from(answer->arguments[0], &answer->rows) || answer->rows < 0 ||
      answer->rows > MOST_MAZES)
    return fire_fail(core, "count must be a whole number from 0 to 1e18");
  if (answer->rows > 0 && mazes->settings.seed > INT64_MAX - (answer->rows - 1))
    return fire_fail(core, "the last seed would be too large for SQLite's INTEGER");
  return FIRE_OK;
}

static fire_status mazes_column(fire_answer *answer, int64_t row, int32_t col, int column,
                                sqlite3_context *sql) {
  (void)col;
  mazes_answer *mazes = (mazes_answer *)answer;
  fire_maze_settings settings = mazes->settings;
  settings.seed += row;
  if (column == MAZES_SEED) {
    sqlite3_result_int64(sql, settings.seed);
    return FIRE_OK;
  }
  if (!mazes->map.size || mazes->map_seed != settings.seed) {
    mazes->map = (fire_output){.context = &answer->connection->core, .buffer = mazes->map.buffer};
    mazes->map_seed = settings.seed;
    const fire_status status = fire_generate(&settings, &mazes->map);
    if (status != FIRE_OK) {
      mazes->map.size = 0;
      return status;
    }
  }
  sqlite3_result_text64(sql, mazes->map.buffer.data, mazes->map.size, SQLITE_TRANSIENT,
                        SQLITE_UTF8);
  return FIRE_OK;
}

static void close_mazes(fire_answer *answer) {
  fire_release(&answer->connection->core, &((mazes_answer *)answer)->map.buffer);
}

const fire_table_kind fire_mazes_table = {
    .name = "fire_mazes",
    .schema = "CREATE TABLE x(seed INTEGER, map TEXT, fire_count HIDDEN, fire_settings HIDDEN)",
    .usage = "fire_mazes(count) or fire_mazes(count, settings)",
    .columns = MAZES_COLUMNS,
    .answer_size = sizeof(mazes_answer),
    .open = open_mazes,
    .column = mazes_column,
    .close = close_mazes,
};
