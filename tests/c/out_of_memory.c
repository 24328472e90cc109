/* Fails each allocation in turn, under every function and table. The statement must give the
 * out-of-memory error, leak nothing, and work the next time. */
#include "support/linked.h"
#include "support/maps.h"

#include <string.h>

static sqlite3_mem_methods real;
static struct {
  long countdown; /* The allocation that takes it to 0 fails; negative when none is to. */
  bool lasting;   /* So do all after it. */
  bool struck;
  long live;
} faults = {.countdown = -1};

static bool must_fail(void) {
  if (faults.countdown > 0 && --faults.countdown == 0) {
    faults.struck = true;
    return true;
  }
  return faults.countdown == 0 && faults.lasting;
}

static void *faulty_malloc(int size) {
  void *memory = must_fail() ? NULL : real.xMalloc(size);
  faults.live += memory != NULL;
  return memory;
}

static void *faulty_realloc(void *memory, int size) {
  return must_fail() ? NULL : real.xRealloc(memory, size);
}

static void counting_free(void *memory) {
  faults.live--;
  real.xFree(memory);
}

static void install_faults(void) {
  sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real);
  sqlite3_mem_methods faulty = real;
  faulty.xMalloc = faulty_malloc;
  faulty.xRealloc = faulty_realloc;
  faulty.xFree = counting_free;
  CHECK(sqlite3_config(SQLITE_CONFIG_MALLOC, &faulty) == SQLITE_OK, "cannot replace malloc");
  sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0);
  sqlite3_initialize();
}

static void arm(long countdown, bool lasting) {
  faults.countdown = countdown;
  faults.lasting = lasting;
  faults.struck = false;
}

static int run_query(sqlite3 *db, const char *sql, const char *map, uint64_t *digest) {
  sqlite3_stmt *query = NULL;
  int result = sqlite3_prepare_v2(db, sql, -1, &query, NULL);
  if (result == SQLITE_OK && map) result = sqlite3_bind_text(query, 1, map, -1, SQLITE_STATIC);
  if (result == SQLITE_OK) result = digest_rows(query, digest);
  sqlite3_finalize(query);
  return result;
}

/* SQLite does without some of its allocations, so a statement may also just succeed. Returns how
 * many times it did not. */
static int fail_in_turn(const char *encoding, bool lasting, const char *sql, const char *map) {
  int failures = 0;
  for (long countdown = 1;; countdown++) {
    const long live = faults.live;
    sqlite3 *db = open_linked_database(encoding);
    uint64_t first = 0, second = 0;
    arm(countdown, lasting);
    const int result = run_query(db, sql, map, &first);
    const bool struck = faults.struck;
    arm(-1, false);
    const int normal = run_query(db, sql, map, &second);
    CHECK(normal == (strstr(sql, "raises") ? SQLITE_ERROR : SQLITE_OK), "%s: %s", sql,
          sqlite3_errmsg(db));
    CHECK(result == SQLITE_NOMEM || (result == normal && first == second),
          "%s: result %d at allocation %ld", sql, result, countdown);
    close_database(db);
    CHECK(faults.live == live, "%s leaks at allocation %ld", sql, countdown);
    failures += result == SQLITE_NOMEM;
    if (!struck) return failures;
  }
}

static void check_in_encoding(const char *encoding, const char *sql, const char *map) {
  for (int lasting = 0; lasting <= 1; lasting++)
    CHECK(fail_in_turn(encoding, lasting, sql, map) > 0, "%s never failed", sql);
}

static void check_query(const char *sql, const char *map) {
  check_in_encoding("UTF-8", sql, map);
  check_in_encoding("UTF-16", sql, map);
}

static void check_search(fire_ground ground, int side, int fires, int clearing) {
  test_map map = generated_map((fire_maze_settings){ground, side, side, 0, 0, fires, 0, 1});
  for (int row = -clearing; row <= clearing; row++)
    memset(tile_at(&map, side / 2 + row, side / 2 - clearing), '.', 2 * (size_t)clearing + 1);
  *tile_at(&map, side / 2, side / 2) = 'J';
  check_in_encoding(
      "UTF-8", "SELECT fire_escape(?1), fire_route(?1), fire_slack(?1), fire_margin(?1)", map.text);
  check_in_encoding("UTF-8", "SELECT fire_margin(?, '{\"fire_period\":2}')", map.text);
  if (side < 100)
    check_in_encoding("UTF-8", "SELECT count(route) FROM fire_starts(?) WHERE row = 9", map.text);
  free(map.text);
}

/* Enough people for some to be answered one by one, and the rest all at once. */
static void check_building(void) {
  static const char *const crowd = "#####D#/#HJJ>J#/#J.a.F#/#######/"
                                   "#######/#H.JJJ#/#JJa.J#/#######";
  static const char *const options =
      "{\"floors\":2,\"fire_period\":9,\"tiles\":{\"H\":{\"stairs\":true,\"headway\":1},"
      "\"a\":{\"link\":\"a\"},\">\":{\"leave\":\"R\"},\"D\":{\"close\":20,\"headway\":2}}}";
  static const char *const selects[] = {
      "fire_escape(one, o), fire_route(one, o), fire_slack(one, o), fire_margin(one, o) FROM m",
      "t.* FROM m, fire_times(one, o) t",
      "t.* FROM m, fire_starts(map, o) t",
      "t.* FROM m, fire_explain(map, o) t",
      "fire_row FROM m, fire_explain(map, o)",
      "t.* FROM m, fire_evacuate(map, o) t",
      "route FROM m, fire_evacuate(map, o)",
      "t.* FROM m, fire_evacuate(replace(map, 'D', '.'), o) t",
      "hex(fire_array(one, 'step', o)), hex(fire_array(map, 'exit_row', o)) FROM m",
      "hex(fire_array(one, 'fire_time', o)), hex(fire_array(map, 'slack', o)) FROM m",
      "fire_draw(map, 2, o), fire_set(map, 1, 1, 'H', o) FROM m",
      "fire_svg(one, NULL, o), fire_svg(map, 3, o) FROM m",
      "fire_animate(map, o) FROM m",
      "fire_animate(replace(one, '>', 'F'), replace(o, 'headway', 'walk')) FROM m",
      "fire_svg(map, NULL, replace(o, 'headway', 'walk')) FROM m"};
  for (int i = 0; i < COUNT_OF(selects); i++) {
    char sql[600];
    (void)snprintf(
        sql, sizeof sql,
        "WITH m(map, one, o) AS (SELECT ?1, replace(replace(?1, 'J', '.'), 'a..', 'a.J'),"
        " '%s') SELECT %s",
        options, selects[i]);
    check_in_encoding("UTF-8", sql, crowd);
  }
}

/* It has more inventories than their table holds at first. */
static void check_quest(void) {
  static const char *const selects[] = {
      "fire_route(one, o), fire_slack(one, o), fire_error(one, o) FROM m",
      "t.* FROM m, fire_times(one, o) t",
      "t.* FROM m, fire_starts(map, o) t WHERE col = 2",
      "t.* FROM m, fire_explain(map, o) t",
      "t.* FROM m, fire_paths(map, o) t",
      "fire_draw(map, 2, o), fire_animate(one, o) FROM m",
      ("t.* FROM m, fire_paths(replace(replace(replace(map, 'c', '.'), 'D', 'd'), '#', '.'),"
       " replace(o, '\"toll\":[', '\"delay\":[')) t"),
      "fire_escape(one, o || printf('%.*c', 300000, ' ')) FROM m"};
  for (int i = 0; i < COUNT_OF(selects); i++) {
    char sql[900];
    (void)snprintf(sql, sizeof sql,
                   "WITH m(map, one, o) AS (SELECT ?1, replace(?1, 'JJ', 'J.'), '%s') SELECT %s",
                   "{\"exit\":\"E\",\"budget\":3,\"fire_period\":9,\"labels\":{\"unit\":\"s\"},"
                   "\"tiles\":{\"c\":{\"collect\":true},\"k\":{},\"D\":{\"needs\":\"k\"},"
                   "\"#\":{\"walk\":1},\"d\":{\"headway\":2},\"E\":{\"open\":12}},\"layers\":{"
                   "\"toll\":[0,0,0,1,0,0,0,1,0,0,0,0],\"walk\":[[1,1,2,1,1,1],[1,1,1,1,3,1]]}}",
                   selects[i]);
    check_in_encoding("UTF-8", sql, "cJJ#DE/k#c..F");
  }
}

/* fire_draw asks for each way again, and trusts that to need no memory, even if the last walk found
 * no way out. On a much smaller map, the second person would be swept and not walked. */
static void check_trapped_last(void) {
  test_map map = filled_map(20, 20, '#');
  memset(tile_at(&map, 1, 0), '.', 2);
  *tile_at(&map, 1, 2) = *tile_at(&map, 9, 9) = 'J';
  check_in_encoding("UTF-8", "SELECT fire_draw(?)", map.text);
  free(map.text);
}

/* A failed load must leave nothing behind, since SQLite would unload its code. */
static void check_loading(void) {
  for (long countdown = 1;; countdown++) {
    const long live = faults.live;
    sqlite3 *db = open_database();
    char *error = NULL;
    uint64_t digest = 0;
    arm(countdown, false);
    const int result = sqlite3_fireescape_init(db, countdown % 2 ? &error : NULL, NULL);
    const bool struck = faults.struck;
    arm(-1, false);
    sqlite3_free(error);
    CHECK(result == SQLITE_OK || result == SQLITE_NOMEM, "result %d", result);
    CHECK((run_query(db, "SELECT fire_version()", NULL, &digest) == SQLITE_OK) ==
                  (result == SQLITE_OK) &&
              (run_query(db, "SELECT * FROM fire_times('J')", NULL, &digest) == SQLITE_OK) ==
                  (result == SQLITE_OK),
          "half loaded at allocation %ld", countdown);
    close_database(db);
    CHECK(faults.live == live, "loading leaks at allocation %ld", countdown);
    if (!struck) return;
  }
}

int main(void) {
  static const char *const queries[] = {
      "SELECT fire_escape(?1), fire_escape(?1, '{\"exit\":\"E\",\"fire_period\":2}')",
      "SELECT fire_route(?1), fire_slack(?1), fire_error(?1), fire_error(?1 || 'x')",
      "SELECT fire_set(?1, 1, 1, 'J'), fire_draw(?1, 1), fire_version()",
      "SELECT fire_svg(?1)",
      "SELECT rowid, *, hex(fire_array(?1, 'minutes')) FROM fire_explain(?1)",
      "SELECT rowid, * FROM fire_evacuate(?1)",
      "SELECT fire_array(?1, 'tile') AS raises",
      "SELECT fire_animate(?1, '{\"tiles\":{\"#\":{\"burn\":3},\".\":{\"walk\":2}}}')",
      ("SELECT fire_svg(m, 1), fire_animate(m) FROM (SELECT printf('%.*c', 130, 'J') m) WHERE ?1 "
       "NOT NULL"),
      "SELECT rowid, *, fire_grid FROM fire_times(?1, '{\r}')",
      "SELECT leave_by, step FROM (SELECT 1 r UNION SELECT 2), fire_times(?1) WHERE row = r",
      "SELECT step FROM fire_times(?1)",
      ("SELECT step FROM (SELECT 1 r UNION SELECT 2) CROSS JOIN (SELECT ?1 m UNION SELECT 'J')"
       " CROSS JOIN fire_times(m) WHERE row = r"),
      ("SELECT fire_escape(?1, o), fire_route(?1, o), fire_slack(?1, o)"
       " FROM (SELECT '{\"moves\":8,\"tiles\":{\"#\":{\"burn\":3}}}' o)"),
      "SELECT * FROM fire_starts(?1, '{\"fire_period\":2}')",
      "SELECT fire_draw(fire_set_all(?1, row, col, 'J', '{}')) FROM fire_times(?1) WHERE row = 3",
      "SELECT fire_set_all(?1, row, 4 * col, 'J') AS raises FROM fire_times(?1)",
      "SELECT rowid, * FROM fire_mazes(2, '{\"kind\":\"cave\"}') WHERE ?1 NOT NULL",
      "SELECT fire_escape(?1 || 'x') AS raises",
      "SELECT row AS raises FROM fire_times(?1 || 'x')",
      "SELECT rowid, * FROM fire_cases(replace(hex(zeroblob(9)), '00', ?1 || char(13, 13)))",
  };
  install_faults();
  check_loading();
  for (int i = 0; i < COUNT_OF(queries); i++) check_query(queries[i], "####\n#JF#\n#..#\n#..#");
  check_query("SELECT fire_escape(?)", "[\"J.\",\r\"..\"]");
  check_query("SELECT fire_escape(?)", "J./..");
  check_query("SELECT fire_escape(?)", "[['J','\\x2e'],\r[\"\\u002e\",\".\"]]");
  check_query("SELECT fire_escape(?)", "[\"\\u004a\"]");
  check_query("SELECT fire_import(?, '{\"#\":[1,\"x\",{\"min\":3}],\r\"J\":2,\"pad\":\".\"}')",
              "[[1,\"\\u0032\"],\r[3]]");
  check_query("SELECT fire_import(x'fffe31002c003200', '{\"else\":\".\"}', 1)", NULL);
  check_query("SELECT fire_import(?, '{\"#\":1}') AS raises", "1,2\r3,4");
  check_query("SELECT fire_escape(x'fffe4a000d002e00')", NULL);
  check_trapped_last();
  check_building();
  check_quest();
  check_search(FIRE_RUBBLE, 70, 1, 0);      /* Chunks, and more than a page of labels. */
  check_search(FIRE_MAZE, 71, 0, 0);        /* The board, and a long route. */
  check_search(FIRE_MAZE, 31, 1, 0);        /* A bitboard, whose rewind keeps a history. */
  check_search(FIRE_RUBBLE, 100, 30, 2);    /* A binary search for the margin. */
  check_search(FIRE_RUBBLE, 200, 400, 0);   /* A window. */
  check_search(FIRE_RUBBLE, 200, 1100, 50); /* Too many fires for chunks. */
  return 0;
}
