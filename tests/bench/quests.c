/* fire_escape with keys and with tolls, against the search that people write for those. */
#include "bench/bench.h"

/* Puts each of these symbols on a cell of floor, drawn at random. */
static void scatter_on_floor(sqlite3_context *sql, int count, sqlite3_value **arguments) {
  (void)count;
  random_source *random = sqlite3_user_data(sql);
  char *map = sqlite3_mprintf("%s", sqlite3_value_text(arguments[0]));
  for (const unsigned char *symbol = sqlite3_value_text(arguments[1]); *symbol;) {
    char *at = &map[random_below(random, sqlite3_value_bytes(arguments[0]))];
    if (*at == '.') *at = (char)*symbol++;
  }
  sqlite3_result_text(sql, map, -1, sqlite3_free);
}

/* Returns the extension's time over the yardstick's. */
static double time_quest(sqlite3 *db, const char *map, const char *rule, const char *yardstick) {
  char *copy = sqlite3_mprintf(
      "DROP TABLE IF EXISTS levels; CREATE TABLE levels AS SELECT %s map FROM maps", map);
  execute(db, copy);
  sqlite3_free(copy);
  timing times[] = {timing_of("SELECT total(rowid * fire_escape(map, "
                              "'{\"exit\":\"E\",\"fire_period\":8,%s}')) FROM levels",
                              rule),
                    timing_of("SELECT total(rowid * %s(map, 8, 1)) FROM levels", yardstick)};
  time_queries(db, times, COUNT_OF(times), 3);
  CHECK(times[0].result == times[1].result, "%s gives other answers", yardstick);
  return times[0].seconds / times[1].seconds;
}

void report_quests(void) {
  static const int sides[] = {20, 50, 120, 300};
  random_source random = seeded_random();
  summary keys = {0}, tolls = {0};
  sqlite3 *db = open_bench_database();
  sqlite3_create_function(db, "scatter", 2, SQLITE_UTF8, &random, scatter_on_floor, NULL, NULL);
  for (int ground = FIRE_RUBBLE; ground <= FIRE_MAZE; ground++)
    for (int size = 0; size < COUNT_OF(sides); size++) {
      const int side = sides[size];
      make_maps(db,
                (fire_maze_settings){(fire_ground)ground, side, side, 2500, 1, 1, 1,
                                     random_below(&random, 1000000)},
                maps_for(4 * side, side));
      add_ratio(
          &keys,
          time_quest(
              db, "scatter(map, 'abcdAABBCCDD')",
              "\"floor\":\".abcd\",\"tiles\":{\"A\":{\"needs\":\"a\"},\"B\":{\"needs\":\"b\"},"
              "\"C\":{\"needs\":\"c\"},\"D\":{\"needs\":\"d\"}}",
              "with_keys"));
      add_ratio(&tolls,
                time_quest(db, "map", "\"budget\":5,\"tiles\":{\"#\":{\"walk\":1,\"toll\":1}}",
                           "with_breaks"));
    }
  close_database(db);
  puts("| `fire_escape` with | time / the usual search: mean (worst) |\n|---|--:|");
  printf("| four keys, each with two locks | %.2f (%.2f) |\n", mean_of(keys), keys.most);
  printf("| five walls to break | %.2f (%.2f) |\n\n", mean_of(tolls), tolls.most);
}
