/* That a statement searches a map once however often it comes back to it, and keeps no more than it
 * says. Nothing is timed: a search shows as the array of minutes that it allocates,
 * and fire_starts needs five. */
#include "support/linked.h"

static sqlite3_mem_methods real;
static int searches;

enum { SIDE = 200, CELLS = SIDE * SIDE, MAPS = 6 };

static void *counting_malloc(int size) {
  searches += size >= CELLS * (int)sizeof(int64_t);
  return real.xMalloc(size);
}

static int count_searches(sqlite3 *db, const char *sql) {
  const sqlite3_int64 before = sqlite3_memory_used();
  searches = 0;
  sqlite3_memory_highwater(1);
  execute(db, sql);
  CHECK(sqlite3_memory_used() - before < CELLS, "%s keeps a map after it has ended", sql);
  return searches;
}

static void check_searches(sqlite3 *db, int wanted, const char *sql) {
  const int counted = count_searches(db, sql);
  CHECK(counted == wanted, "%d searches, not %d, in %s", counted, wanted, sql);
}

static sqlite3_int64 peak_above_now(void) {
  return sqlite3_memory_highwater(0) - sqlite3_memory_used();
}

#define TAKING_TURNS                                                                               \
  "SELECT sum(fire_time) FROM points CROSS JOIN levels CROSS JOIN fire_times(map)"                 \
  " WHERE row = r AND col = c"

int main(void) {
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
  sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real);
  sqlite3_mem_methods counting = real;
  counting.xMalloc = counting_malloc;
  CHECK(sqlite3_config(SQLITE_CONFIG_MALLOC, &counting) == SQLITE_OK, "cannot replace malloc");
  sqlite3 *db = open_linked_database("UTF-8");
  execute(db, "CREATE TABLE levels AS SELECT map FROM fire_mazes(6, '{\"rows\":200,\"cols\":200}');"
              "CREATE TABLE points AS SELECT seed r, seed c FROM fire_mazes(20);"
              "SELECT max(leave_by) FROM levels, fire_times(map) /* Takes the scratch memory. */");

  check_searches(db, MAPS, TAKING_TURNS);
  check_searches(
      db, MAPS,
      "SELECT sum(fire_time) FROM points, levels, fire_times(map) WHERE row = r AND col = c");
  check_searches(db, MAPS,
                 "SELECT sum(fire_time) FROM levels CROSS JOIN points CROSS JOIN fire_times(map) "
                 "WHERE row = r");
  check_searches(db, MAPS,
                 "SELECT (SELECT fire_time FROM fire_times(map) WHERE row = r AND col = c) FROM "
                 "points CROSS JOIN levels");
  check_searches(db, 5 * MAPS,
                 "SELECT sum(minutes) FROM points CROSS JOIN levels CROSS JOIN fire_starts(map) "
                 "WHERE row = r AND col = c");
  check_searches(db, MAPS,
                 "SELECT sum(a.fire_time + b.fire_time) FROM levels, fire_times(map) a CROSS JOIN "
                 "fire_times(map) b"
                 " WHERE a.row = 1 AND a.col < 9 AND b.row = 2 AND b.col = a.col");
  check_searches(db, 0, "SELECT max(tile) FROM levels, fire_starts(map)");

  const sqlite3_int64 one_map = (sqlite3_int64)CELLS * 11;
  check_searches(db, MAPS, "SELECT sum(fire_time) FROM levels, fire_times(map)");
  CHECK(peak_above_now() < 2 * one_map, "a scan keeps its maps");

  /* A quarter of this limit holds two maps, and of the next none. */
  sqlite3_soft_heap_limit64(10 * one_map);
  CHECK(count_searches(db, TAKING_TURNS) > MAPS && peak_above_now() < 4 * one_map,
        "over the budget");
  sqlite3_soft_heap_limit64(2 * one_map);
  CHECK(count_searches(db, TAKING_TURNS) > MAPS && peak_above_now() < 2 * one_map,
        "over the budget");
  close_database(db);
  return 0;
}
