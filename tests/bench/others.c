/* The times of the other rules, the tables, and the ways to read and make maps. */
#include "bench/bench.h"

static fire_maze_settings rubble(int side, int fires) {
  return (fire_maze_settings){FIRE_RUBBLE, side,  side, 2500,
                              1,           fires, 0,    (int64_t)seeded_random().state};
}

#define TERRAIN(scale)                                                                             \
  "\"tiles\":{\"m\":{\"walk\":3" scale "},\"~\":{\"burn\":\"never\"},\"#\":{\"burn\":20" scale "}" \
  "}"
#define DIAGONALS "\"moves\":8,\"fire_moves\":8"

void report_rules(void) {
  static const char *const rules[][2] = {
      {"water", "\"floor\":\".m\",\"tiles\":{\"~\":{\"burn\":\"never\"}}"},
      {"terrain", TERRAIN("")},
      {"diagonals", "\"floor\":\".m~\"," DIAGONALS},
      {"both, in thousandths",
       TERRAIN("000") "," DIAGONALS ",\"person_period\":1000,\"fire_period\":1000,"
                      "\"corner_walls\":0,\"diagonal_cost\":1.414"},
      {"four floors, with stairs",
       "\"floor\":\".m~\",\"floors\":4,\"tiles\":{\"m\":{\"stairs\":true}}"},
      {"links and one-way cells", "\"tiles\":{\"~\":{\"link\":\"~\"},\"m\":{\"leave\":\"RD\"}}"},
      {"cells that open", "\"floor\":\".~\",\"tiles\":{\"m\":{\"open\":30}}"},
      {"fires that start at minute 10", "\"floor\":\".m~\",\"tiles\":{\"F\":{\"ignite\":10}}"},
      {"fires that start at minute 1e9", "\"floor\":\".m~\",\"tiles\":{\"F\":{\"ignite\":1e9}}"}};
  static const int sides[] = {32, 100, 316, 1000};
  enum { RULES = COUNT_OF(rules) };
  summary ratios[RULES] = {{0}};
  for (int size = 0; size < COUNT_OF(sides); size++) {
    timing times[RULES + 1];
    for (int i = 0; i < RULES; i++)
      times[i] = timing_of("SELECT count(fire_escape(map, '{%s}')) FROM maps", rules[i][1]);
    times[RULES] = timing_of("SELECT count(textbook(map)) FROM maps");
    sqlite3 *db = open_bench_database();
    make_maps(db, rubble(sides[size], 4), maps_for(sides[size], sides[size]));
    execute(db, "UPDATE maps SET map = replace(replace(map, '#..', '#m.'), '.#.', '~#.')");
    time_queries(db, times, RULES + 1, 3);
    close_database(db);
    for (int i = 0; i < RULES; i++) add_ratio(&ratios[i], times[i].seconds / times[RULES].seconds);
  }
  puts("| `fire_escape` with | time / textbook on the classic rule: mean (worst) |\n|---|--:|");
  for (int i = 0; i < RULES; i++)
    printf("| %s | %.2f (%.2f) |\n", rules[i][0], mean_of(ratios[i]), ratios[i].most);
  puts("");
}

static void report_starts_on(const char *name, const char *options, fire_maze_settings settings) {
  enum { WITHOUT_ROUTES = 2 };
  const int maps = settings.rows > 1000 ? 1 : 2;
  const double cells = (double)settings.rows * settings.cols;
  timing times[] = {
      timing_of("SELECT sum(minutes) FROM maps, fire_starts(map, '%s')", options),
      timing_of("SELECT sum(exit_row) FROM maps, fire_starts(map, '%s')", options),
      timing_of("SELECT sum(length(route)) FROM maps, fire_starts(map, '%s') WHERE row = 400",
                options),
      timing_of("SELECT sum(fire_time), sum(person_time), sum(step), sum(leave_by) FROM maps, "
                "fire_times(map, '%s')",
                options)};
  sqlite3 *db = open_bench_database();
  make_maps(db, settings, maps);
  const sqlite3_int64 before = sqlite3_memory_used();
  sqlite3_memory_highwater(1);
  time_queries(db, times, WITHOUT_ROUTES, 1);
  const double bytes = (double)(sqlite3_memory_highwater(0) - before);
  time_queries(db, times + WITHOUT_ROUTES, COUNT_OF(times) - WITHOUT_ROUTES, 1);
  printf("| %s |", name);
  for (int each = 0; each < COUNT_OF(times); each++)
    printf(" %.0f |", times[each].seconds * 1e9 / maps / cells);
  printf(" %.0f | %.0f |\n", bytes / cells, (double)(sqlite3_memory_highwater(0) - before) / cells);
  (void)fflush(stdout);
  close_database(db);
}

#define TRUE_DIAGONALS                                                                             \
  "{" DIAGONALS ",\"person_period\":500,\"fire_period\":1000,\"diagonal_cost\":1.414}"

void report_starts(int side) {
  static const struct {
    const char *name, *options;
    fire_maze_settings settings;
  } loads[] = {
      {"dungeon, 1 fire, 12 doors, period 3",
       "{\"fire_period\":3,\"exit\":\"E\"}",
       {FIRE_DUNGEON, 0, 0, 0, 1, 1, 12, 1}},
      {"cave, 10 fires, period 2", "{\"fire_period\":2}", {FIRE_CAVE, 0, 0, 0, 1, 10, 0, 1}},
      {"open field, 1 fire, period 2", "{\"fire_period\":2}", {FIRE_RUBBLE, 0, 0, 0, 1, 1, 0, 1}},
      {"rubble, 3 fires", "{}", {FIRE_RUBBLE, 0, 0, 2000, 1, 3, 0, 1}},
      {"that field, diagonals of 1.414", TRUE_DIAGONALS, {FIRE_RUBBLE, 0, 0, 0, 1, 1, 0, 1}},
      {"that rubble, diagonals of 1.414", TRUE_DIAGONALS, {FIRE_RUBBLE, 0, 0, 2000, 1, 3, 0, 1}}};
  puts("| ms for each million cells | `minutes` | `exit_row` | a row of routes | all of "
       "`fire_times` | bytes a cell | with routes |\n"
       "|---|--:|--:|--:|--:|--:|--:|");
  for (int i = 0; i < COUNT_OF(loads); i++) {
    fire_maze_settings settings = loads[i].settings;
    settings.rows = settings.cols = side;
    report_starts_on(loads[i].name, loads[i].options, settings);
  }
  puts("");
}

void report_functions(void) {
  static const char *const calls[][2] = {
      {"`fire_escape`", "total(fire_escape(map)) FROM maps"},
      {"`fire_escape`, CRLF", "total(fire_escape(map)) FROM crlf"},
      {"`fire_escape`, indented", "total(fire_escape(map)) FROM indented"},
      {"`fire_escape` over `fire_cases`",
       "total(fire_escape(map)) FROM fire_cases((SELECT file FROM judge))"},
      {"`fire_times`, `fire_time`", "sum(fire_time) FROM maps, fire_times(map)"},
      {"`fire_times`, all four times",
       "sum(fire_time), sum(person_time), sum(step), sum(leave_by) FROM maps, fire_times(map)"},
      {"`fire_array`, `fire_time`", "sum(length(fire_array(map, 'fire_time'))) FROM maps"},
      {"`fire_import`, short numbers between commas",
       "count(fire_import(map, '{\"#\":[101,102],\".\":-1,\"J\":7,\"F\":{\"min\":200}}')) FROM "
       "numbers"},
      {"`fire_mazes`, rubble", "count(map) FROM shape, fire_mazes(count, settings)"},
      {"`fire_mazes`, maze",
       "count(map) FROM shape, fire_mazes(count, json_set(settings, '$.kind', 'maze'))"}};
  static const int sides[] = {16, 1000};
  enum { CALLS = COUNT_OF(calls) };
  double nanoseconds[CALLS][COUNT_OF(sides)];
  for (int size = 0; size < COUNT_OF(sides); size++) {
    const int side = sides[size], maps = maps_for(side, side);
    sqlite3 *db = open_bench_database();
    make_maps(db, rubble(side, 2), maps);
    char *copies = sqlite3_mprintf(
        "CREATE TABLE crlf AS SELECT replace(map, char(10), char(13, 10)) map FROM maps;"
        "CREATE TABLE indented AS SELECT replace(map, char(10), char(10, 32, 32)) map FROM maps;"
        "CREATE TABLE judge AS SELECT group_concat('%d %d' || char(10) || map, char(10)) file FROM "
        "maps;"
        "CREATE TABLE numbers AS SELECT replace(replace(replace(replace(map, '#', '101,'), '.', "
        "'-1,'), 'J', '7,'), 'F', '250,') map FROM maps;"
        "CREATE TABLE shape AS SELECT %d count, json_object('rows', %d, 'cols', %d) settings",
        side, side, maps, side, side);
    execute(db, copies);
    sqlite3_free(copies);
    timing times[CALLS];
    for (int i = 0; i < CALLS; i++) times[i] = timing_of("SELECT %s", calls[i][1]);
    time_queries(db, times, CALLS, 3);
    close_database(db);
    for (int i = 0; i < CALLS; i++)
      nanoseconds[i][size] = times[i].seconds * 1e9 / maps / side / side;
  }
  puts("| ns per cell, on rubble | 16 × 16 | 1000 × 1000 |\n|---|--:|--:|");
  for (int i = 0; i < CALLS; i++)
    printf("| %s | %.1f | %.1f |\n", calls[i][0], nanoseconds[i][0], nanoseconds[i][1]);
  puts("");
}
