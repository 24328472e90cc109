/* The time and memory of questions about a crowd: the best evacuation, and everyone's margin. */
#include "bench/bench.h"

typedef struct {
  const char *name, *query;
  int side, people, exits, fires;
  bool has_rooms;
  const char *tiles;
} crowd_load;

/* Divides a hall into rooms, with a door `d` in the middle of each wall. */
static void add_rooms(const test_map *map) {
  enum { ROOM = 12 };
  for (int row = 2; row < map->rows - 2; row++)
    for (int col = 2; col < map->cols - 2; col++) {
      char *tile = tile_at(map, row, col);
      if (*tile != '.' || (row % ROOM && col % ROOM)) continue;
      *tile = row % ROOM == ROOM / 2 || col % ROOM == ROOM / 2 ? 'd' : '#';
    }
}

/* A connection whose table `maps` holds the one map, which this frees. */
static sqlite3 *database_of(test_map map) {
  sqlite3 *db = open_bench_database();
  char *fill = sqlite3_mprintf("CREATE TABLE maps AS SELECT %Q map", map.text);
  execute(db, fill);
  sqlite3_free(fill);
  free(map.text);
  return db;
}

static void report_load(const crowd_load *load) {
  const test_map map = generated_map(
      (fire_maze_settings){FIRE_RUBBLE, load->side, load->side, load->has_rooms ? 0 : 1000,
                           load->people, load->fires, load->exits, (int64_t)seeded_random().state});
  if (load->has_rooms) add_rooms(&map);
  sqlite3 *db = database_of(map);
  timing time = timing_of("SELECT %s(map, '{\"exit\":\"E\",\"fire_period\":50,\"tiles\":{%s}}')",
                          load->query, load->tiles);
  const sqlite3_int64 before = sqlite3_memory_used();
  sqlite3_memory_highwater(1);
  time_queries(db, &time, 1, 1);
  printf("| %s | %d | %d | %d | %.0f | %.1f | %.1f |\n", load->name, load->side, load->people,
         load->exits, time.result, time.seconds * 1e3,
         (double)(sqlite3_memory_highwater(0) - before) / 1e6);
  (void)fflush(stdout);
  close_database(db);
}

#define EVACUATE "count(route) FROM maps, fire_evacuate"
#define EXPLAIN(column) "count(" column ") FROM maps, fire_explain"
#define DOOR(symbol, headway) "\"" symbol "\":{\"headway\":" #headway "}"
#define INNER_DOORS DOOR("E", 4) "," DOOR("d", 2)
#define EVERY_CELL DOOR("E", 1) "," DOOR(".", 1) "," DOOR("J", 1)

/* Rows of 12 seats between aisles `a` two cells wide, with a door from each aisle to a foyer. */
static char theatre_symbol(int row, int col, int side) {
  if (row == side - 1) return col % 8 == 4 ? 'E' : '#';
  if (row > side - 8) return '.';
  if (row == side - 8) return col % 14 == 0 ? 'd' : '#';
  if (col % 14 < 2) return 'a';
  return row % 2 ? '#' : 'J';
}

/* A hall with a person on one cell in seven, a row of 12 turnstiles, and a concourse. */
static char station_symbol(int row, int col, int side) {
  if (row == side - 1) return col % (side / 10) == 5 ? 'E' : '#';
  if (row == side / 2) return col % 2 && abs(col - side / 3) <= 12 ? 'd' : '#';
  return row < side / 2 && (3 * row + col) % 7 == 0 ? 'J' : '.';
}

/* The yardstick is timed on a sample of the people, each alone on the map. */
static void report_venue(const char *name, char (*symbol_at)(int, int, int), int side,
                         const char *tiles) {
  enum { SAMPLE = 200 };
  const test_map map = filled_map(side, side, '#');
  for (int cell = 0; cell < side * side; cell++)
    *tile_at(&map, cell / side, cell % side) = symbol_at(cell / side, cell % side, side);
  sqlite3 *db = database_of(map);
  char *options = sqlite3_mprintf("{\"exit\":\"E\",\"tiles\":{%s}}", tiles);
  char *sample = sqlite3_mprintf(
      "CREATE TABLE alone AS SELECT fire_set(replace(map, 'J', '.'), row, col, 'J', %Q) map "
      "FROM maps, (SELECT row, col FROM maps, fire_explain(map, %Q) "
      "ORDER BY (row * 7919 + col * 104729) %% 1009 LIMIT %d)",
      options, options, SAMPLE);
  execute(db, sample);
  timing times[] = {timing_of("SELECT " EVACUATE "(map, '%s')", options),
                    timing_of("SELECT count(textbook(map, 1, 1)) FROM alone")};
  time_queries(db, times, COUNT_OF(times), 2);
  printf("| %s | %d | %.0f | %.1f | %.2f |\n", name, side, times[0].result, times[0].seconds * 1e3,
         times[0].seconds / times[0].result / (times[1].seconds / SAMPLE));
  sqlite3_free(sample);
  sqlite3_free(options);
  close_database(db);
}

void report_crowds(bool is_huge) {
  static const crowd_load loads[] = {
      {"a headway at the exits", EVACUATE, 40, 200, 4, 1, false, DOOR("E", 4)},
      {"the same", EVACUATE, 300, 5000, 24, 1, false, DOOR("E", 4)},
      {"the same", EVACUATE, 1000, 100000, 100, 1, false, DOOR("E", 4)},
      {"the same, with short queues", EVACUATE, 1000, 2000, 100, 1, false, DOOR("E", 1)},
      {"and at the doors of rooms", EVACUATE, 300, 5000, 24, 1, true, INNER_DOORS},
      {"on every cell", EVACUATE, 100, 1000, 8, 1, false, EVERY_CELL},
      {"`fire_explain`, `margin`", EXPLAIN("margin"), 1400, 1000000, 100, 3, false, ""},
      {"`fire_explain`, `route`", EXPLAIN("route"), 300, 5000, 24, 3, false, ""}};
  static const crowd_load huge_loads[] = {
      {"at the exits and the doors of rooms", EVACUATE, 1000, 100000, 100, 1, true, INNER_DOORS},
      {"on every cell", EVACUATE, 300, 9000, 24, 1, false, EVERY_CELL},
      {"on every cell", EVACUATE, 1000, 5000, 100, 1, false, EVERY_CELL},
      {"`fire_explain`, `route`", EXPLAIN("route"), 1400, 1000000, 100, 3, false, ""}};
  puts("| Crowd | side | people | exits | saved | ms | MB |\n|---|--:|--:|--:|--:|--:|--:|");
  for (int i = 0; i < (is_huge ? COUNT_OF(huge_loads) : COUNT_OF(loads)); i++)
    report_load(is_huge ? &huge_loads[i] : &loads[i]);
  puts("");
  if (is_huge) return;
  puts("| Venue | side | people | ms | time / textbook for each person |\n|---|--:|--:|--:|--:|");
  report_venue("a theatre", theatre_symbol, 114, INNER_DOORS "," DOOR("a", 2) "," DOOR("J", 2));
  report_venue("a station", station_symbol, 250, DOOR("E", 4) "," DOOR("d", 4));
  puts("");
}
