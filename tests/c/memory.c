/* The promises about memory, by SQLite's own count: bytes for each cell on maps of every shape, no
 * search for a column that is not read, and nothing huge kept afterwards. */
#include "core/vector/vector.h"
#include "support/footprint.h"
#include "support/linked.h"

#include <string.h>

enum { SIDE = 1500, CELLS = SIDE * SIDE };

static void check_at_most(double most, const char *sql, const test_map *map) {
  sqlite3 *db = open_linked_database("UTF-8");
  const double bytes = bytes_per_cell(db, sql, map);
  CHECK(bytes > 0 && bytes <= most, "%s takes %.2f bytes a cell on %d by %d", sql, bytes, map->rows,
        map->cols);
  close_database(db);
}

static void check_shape(test_map map, double most_for_escape) {
  check_at_most(most_for_escape, ESCAPE_QUERY, &map);
  check_at_most(32, EVERY_COLUMN_QUERY, &map);
  check_at_most(48, WHOLE_RULE_QUERY, &map);
  free(map.text);
}

static void check_lazy_columns(void) {
  test_map map = usual_map(SIDE);
  check_at_most(2.5, "SELECT tile, is_exit FROM fire_times(?) LIMIT 1", &map);
  check_at_most(15.5, "SELECT fire_time FROM fire_times(?) LIMIT 1", &map);
  free(map.text);
}

/* Frees the map. */
static void check_every_start(test_map map, const char *options) {
  char *sql = sqlite3_mprintf(
      "SELECT sum(minutes), total(slack), sum(exit_row + exit_col) FROM fire_starts(?, %Q)",
      options);
  check_at_most(128, sql, &map);
  sqlite3_free(sql);
  free(map.text);
}

/* The later one comes to a cell of these maps, the further one must go round the fire. So a cell
 * has many ways out, which must not all be kept. */
static void check_every_start_on_hard_maps(void) {
  enum { HARD_SIDE = 250 };
  test_map field = filled_map(HARD_SIDE, HARD_SIDE, '.');
  *tile_at(&field, HARD_SIDE / 3, HARD_SIDE / 3) = 'F';
  *tile_at(&field, 0, 0) = 'E';
  check_every_start(
      field, "{\"exit\":\"E\",\"moves\":8,\"fire_moves\":8,\"diagonal_cost\":1.414,"
             "\"person_period\":1000,\"tiles\":{\".\":{\"burn\":9000}},\"fire_period\":1000}");
  check_every_start(usual_map(HARD_SIDE), "{\"person_period\":3,\"fire_period\":2,\"moves\":8}");
  check_every_start(usual_map(HARD_SIDE), "{\"floors\":5,\"tiles\":{\".\":{\"stairs\":true,"
                                          "\"link\":\"#\"},\"#\":{\"walk\":7,\"link\":\".\"}}}");
}

/* Few of the routes that a search tries are anyone's, and only those may be kept. */
static void check_routes_of_a_crowd(void) {
  test_map map = usual_map(250);
  for (char *at = map.text; (at = strchr(at, '.'));) *at = 'J';
  check_at_most(250,
                "SELECT fire_draw(?, NULL, '{\"person_period\":3,\"fire_period\":2,\"moves\":8}')",
                &map);
  free(map.text);
}

/* Where a cell opens late, each of the people has a walk, whose route must not be kept. */
static void check_crowd_that_waits(void) {
  test_map map = filled_map(1, 2000, 'J');
  memcpy(map.text, "EO", 2);
  check_at_most(250,
                "SELECT sum(minutes), sum(length(route)) FROM fire_evacuate(?, "
                "'{\"exit\":\"E\",\"tiles\":{\"O\":{\"open\":5}}}')",
                &map);
  free(map.text);
}

/* Each letter is reached later than the one before, but its link is quicker by more than that. */
static void check_link_that_keeps_improving(void) {
  enum { LINK_SIDE = 300 };
  static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDGHIKLMNOPQRSTUVWXYZ";
  test_map map = filled_map(LINK_SIDE, LINK_SIDE, '0');
  for (int row = 0; row < 3; row++) memset(tile_at(&map, row, 0), row ? '#' : '.', LINK_SIDE);
  *tile_at(&map, 0, 0) = 'J';
  *tile_at(&map, LINK_SIDE - 1, 0) = 'E';
  sqlite3_str *options = sqlite3_str_new(NULL);
  sqlite3_str_appendall(options, "{\"exit\":\"E\",\"tiles\":{\"0\":{}");
  for (int i = 0; letters[i]; i++) {
    *tile_at(&map, 1, i) = letters[i];
    sqlite3_str_appendf(options, ",\"%c\":{\"link\":\"0\",\"walk\":%d}", letters[i], 999 - 9 * i);
  }
  sqlite3_str_appendall(options, "}}");
  check_every_start(map, sqlite3_str_value(options));
  sqlite3_free(sqlite3_str_finish(options));
}

/* A corridor in which each cell to collect, or each toll, makes one more inventory. The fire, the
 * first inventory and the way to the exit take three arrays of minutes, and tolls a fourth. */
static void check_quest(void) {
  test_map map = filled_map(1, 600000, '.');
  memcpy(map.text, "Jccccccc", 8);
  *tile_at(&map, 0, map.cols - 1) = 'E';
  check_at_most((3 + 7) * 8 + 2,
                "SELECT fire_escape(?, '{\"exit\":\"E\",\"tiles\":{\"c\":{\"collect\":true}}}')",
                &map);
  memset(map.text + 1, '.', 7);
  memset(map.text + 100, '#', 3);
  check_at_most((4 + 3) * 8 + 2,
                "SELECT fire_escape(?, '{\"exit\":\"E\",\"budget\":150,"
                "\"tiles\":{\"#\":{\"walk\":1,\"toll\":1}}}')",
                &map);
  free(map.text);
}

/* Beside the layer, there are two arrays of minutes and the tiles. One wall makes it take a copy.
 */
static void check_layer(void) {
  test_map map = filled_map(1, 600000, '.');
  *tile_at(&map, 0, 0) = 'J';
  sqlite3_str *sql = sqlite3_str_new(NULL);
  sqlite3_str_appendall(sql, "SELECT fire_escape(?, '{\"layers\":{\"walk\":[2");
  for (int col = 1; col < map.cols; col++) sqlite3_str_appendall(sql, ",2");
  sqlite3_str_appendall(sql, "]}}')");
  check_at_most(2 * 8 + 2 + 4, sqlite3_str_value(sql), &map);
  *tile_at(&map, 0, 1) = '#';
  check_at_most(2 * 8 + 2 + 8, sqlite3_str_value(sql), &map);
  sqlite3_free(sqlite3_str_finish(sql));
  free(map.text);
}

static void check_nothing_huge_is_kept(void) {
  sqlite3 *db = open_linked_database("UTF-8");
  test_map map = blazing_map(3000, 3000);
  const sqlite3_int64 before = sqlite3_memory_used();
  bytes_per_cell(db, ESCAPE_QUERY, &map);
  CHECK(sqlite3_memory_used() - before < 4000000, "the board of 9 million cells is kept");
  close_database(db);
  free(map.text);
}

static void check_limit_comes_first(void) {
  sqlite3 *db = open_linked_database("UTF-8");
  test_map map = filled_map(10001, 10000, '.');
  const double bytes = bytes_per_cell(db, "SELECT 1 WHERE fire_error(?) LIKE '%limit%'", &map);
  CHECK(bytes < 0.003, "refusing a map took %f bytes a cell", bytes);
  close_database(db);
  free(map.text);
}

int main(void) {
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
  check_shape(usual_map(SIDE), vector_is_supported() ? 2 : 8);
  check_shape(blazing_map(SIDE, SIDE), 8);
  check_shape(blazing_map(1, CELLS), 8);
  check_shape(blazing_map(CELLS, 1), 8);
  check_lazy_columns();
  check_every_start_on_hard_maps();
  check_link_that_keeps_improving();
  check_routes_of_a_crowd();
  check_crowd_that_waits();
  check_quest();
  check_layer();
  check_nothing_huge_is_kept();
  check_limit_comes_first();
  return 0;
}
