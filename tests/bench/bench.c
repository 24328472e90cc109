/* The benchmark: bench EXTENSION [WORD]. Prints Markdown tables for the workloads and sections
 * whose names hold WORD. Every time is the least CPU time of several interleaved runs. */
#include "bench/yardsticks.h"
#include "support/footprint.h"

#include <math.h>
#include <string.h>
#include <time.h>

typedef struct {
  const char *name;
  map_family *family;
  int rows, cols, maps, fires;
  int exits, period; /* Marked exits and the fire's period; 0 for no options. */
} workload;

static const workload workloads[] = {
    {"rubble-16", rubble_map, 16, 16, 30000, 2, 0, 0},
    {"rubble-32", rubble_map, 32, 32, 10000, 2, 0, 0},
    {"rubble-64", rubble_map, 64, 64, 2500, 2, 0, 0},
    {"maze-31", maze_map, 31, 31, 10000, 1, 0, 0},
    {"maze-63", maze_map, 63, 63, 2500, 1, 0, 0},
    {"rubble-100", rubble_map, 100, 100, 1000, 2, 0, 0},
    {"city-256", city_map, 256, 256, 150, 2, 0, 0},
    {"rooms-512", rooms_map, 512, 512, 40, 1, 0, 0},
    {"open-1000", open_map, 1000, 1000, 24, 2, 0, 0},
    {"rubble-1000", rubble_map, 1000, 1000, 24, 2, 0, 0},
    {"blaze-1000", rubble_map, 1000, 1000, 24, 1000, 0, 0},
    {"maze-999", maze_map, 999, 999, 24, 1, 0, 0},
    {"snake-999", snake_map, 999, 999, 24, 1, 0, 0},
    {"doors-25x40", rooms_map, 25, 40, 10000, 2, 2, 2},
    {"doors-512", city_map, 512, 512, 40, 2, 3, 2},
};

static void add_map(sqlite3 *db, const char *text) {
  sqlite3_stmt *insert = prepare(db, "INSERT INTO maps VALUES (?)");
  sqlite3_bind_text(insert, 1, text, -1, SQLITE_STATIC);
  CHECK(sqlite3_step(insert) == SQLITE_DONE, "%s", sqlite3_errmsg(db));
  sqlite3_finalize(insert);
}

/* The person starts near the middle; fires and marked exits are anywhere. */
static sqlite3 *open_workload(const char *extension, const workload *load) {
  random_source random = seeded_random();
  sqlite3 *db = open_database();
  load_extension(db, extension);
  register_yardsticks(db);
  execute(db, "CREATE TABLE maps(map TEXT)");
  for (int made = 0; made < load->maps;) {
    test_map map = load->family(&random, load->rows, load->cols);
    if (place_tile(&random, &map, 'J', 3)) {
      for (int i = 0; i < load->fires; i++) place_tile(&random, &map, 'F', 0);
      for (int i = 0; i < load->exits; i++) place_tile(&random, &map, 'E', 0);
      add_map(db, map.text);
      made++;
    }
    free(map.text);
  }
  return db;
}

typedef struct {
  char sql[200];
  double seconds, result;
} timing;

static void time_queries(sqlite3 *db, timing *timings, int count, int rounds) {
  for (int round = 0; round < rounds; round++)
    for (timing *each = timings; each < timings + count; each++) {
      sqlite3_stmt *query = prepare(db, each->sql);
      const clock_t start = clock();
      CHECK(sqlite3_step(query) == SQLITE_ROW, "%s", sqlite3_errmsg(db));
      const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
      if (round == 0 || seconds < each->seconds) each->seconds = seconds;
      each->result = sqlite3_column_double(query, 0);
      sqlite3_finalize(query);
    }
}

/* Returns how many times faster than the race the extension is. */
static double report_workload(const char *extension, const workload *load) {
  enum { OURS, RACE, SCAN, TEXTBOOK, FUNCTIONS };
  static const char *const names[] = {"fire_escape", "race", "scan", "textbook"};
  char options[64] = "", arguments[32] = "";
  if (load->exits) {
    (void)snprintf(options, sizeof options, ", '{\"exit\":\"E\",\"fire_period\":%d}'",
                   load->period);
    (void)snprintf(arguments, sizeof arguments, ", %d, 1", load->period);
  }
  timing times[FUNCTIONS];
  for (int i = 0; i < FUNCTIONS; i++)
    (void)snprintf(times[i].sql, sizeof times[i].sql, "SELECT total(rowid * %s(map%s)) FROM maps",
                   names[i], i == OURS ? options : arguments);

  sqlite3 *db = open_workload(extension, load);
  time_queries(db, times, TEXTBOOK, 9);
  time_queries(db, &times[TEXTBOOK], 1, 2);
  close_database(db);
  CHECK(times[OURS].result == times[RACE].result && times[OURS].result == times[TEXTBOOK].result,
        "the answers differ on %s", load->name);

  const double ours = times[OURS].seconds;
  printf("| %-12s | %10.2f | %10.1f | %6.2f | %11.1f |\n", load->name, ours / load->maps * 1e6,
         times[TEXTBOOK].seconds / ours, times[RACE].seconds / ours, ours / times[SCAN].seconds);
  (void)fflush(stdout);
  return times[RACE].seconds / ours;
}

static void report_workloads(const char *extension, const char *word) {
  double logs = 0;
  int count = 0;
  for (int i = 0; i < COUNT_OF(workloads); i++) {
    if (!strstr(workloads[i].name, word) && !strstr("solving", word)) continue;
    if (count++ == 0)
      puts("| Workload     | µs per map | × textbook | × race | time / scan "
           "|\n|---|--:|--:|--:|--:|");
    logs += log(report_workload(extension, &workloads[i]));
  }
  if (count) printf("\n%.2f times the race in the geometric mean.\n\n", exp(logs / count));
}

static void report_functions(const char *extension, const workload *load) {
  static const char *const names[] = {"`fire_escape`",
                                      "`fire_escape`, CRLF",
                                      "`fire_escape`, indented",
                                      "`fire_escape` over `fire_cases`",
                                      "`fire_route`",
                                      "`fire_slack`",
                                      "`fire_times`, `fire_time`",
                                      "`fire_times`, all four times"};
  timing times[] = {
      {.sql = "SELECT total(fire_escape(map)) FROM maps"},
      {.sql = "SELECT total(fire_escape(map)) FROM crlf"},
      {.sql = "SELECT total(fire_escape(map)) FROM indented"},
      {.sql = "SELECT total(fire_escape(map)) FROM fire_cases((SELECT file FROM judge))"},
      {.sql = "SELECT count(fire_route(map)) FROM maps"},
      {.sql = "SELECT count(fire_slack(map)) FROM maps"},
      {.sql = "SELECT sum(fire_time) FROM maps, fire_times(map)"},
      {.sql = "SELECT sum(fire_time), sum(person_time), sum(step), sum(leave_by) FROM maps, "
              "fire_times(map)"}};
  sqlite3 *db = open_workload(extension, load);
  char *copies = sqlite3_mprintf(
      "CREATE TABLE crlf AS SELECT replace(map, char(10), char(13, 10)) map FROM maps;"
      "CREATE TABLE indented AS SELECT replace(map, char(10), char(10, 32, 32)) map FROM maps;"
      "CREATE TABLE judge AS SELECT group_concat('%d %d' || char(10) || map, char(10)) file FROM "
      "maps",
      load->rows, load->cols);
  execute(db, copies);
  sqlite3_free(copies);
  time_queries(db, times, COUNT_OF(times), 5);
  close_database(db);
  printf("| On %s | ns per cell |\n|---|--:|\n", load->name);
  for (int i = 0; i < COUNT_OF(times); i++)
    printf("| %s | %.1f |\n", names[i],
           times[i].seconds * 1e9 / load->maps / load->rows / load->cols);
  puts("");
}

static void report_memory(const char *extension, const char *name, test_map map) {
  sqlite3 *db = open_database();
  load_extension(db, extension);
  const double times = bytes_per_cell(db, EVERY_COLUMN_QUERY, &map);
  printf("| %s | %.2f | %.2f |\n", name, bytes_per_cell(db, ESCAPE_QUERY, &map), times);
  close_database(db);
  free(map.text);
}

int main(int count, char **arguments) {
  CHECK(count >= 2, "usage: bench EXTENSION [WORD]");
  const char *extension = arguments[1], *word = count > 2 ? arguments[2] : "";
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
  printf("SQLite %s\n\n", sqlite3_libversion());
  report_workloads(extension, word);
  if (strstr("functions", word)) {
    report_functions(extension, &workloads[0]);
    report_functions(extension, &(workload){"rubble-1000", rubble_map, 1000, 1000, 4, 2, 0, 0});
  }
  if (strstr("memory", word)) {
    puts("| Bytes per cell, 10 million cells | `fire_escape` | `fire_times`, every column "
         "|\n|---|--:|--:|");
    report_memory(extension, "rubble, two fires", usual_map(3163));
    report_memory(extension, "full of fire", blazing_map(3163, 3163));
    report_memory(extension, "one row, full of fire", blazing_map(1, 10000000));
    report_memory(extension, "one column, full of fire", blazing_map(10000000, 1));
  }
  return 0;
}
