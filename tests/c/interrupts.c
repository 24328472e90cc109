/* Interrupts each long call as it starts, which it must notice, and then at each of its large
 * allocations in turn. It must never give a wrong result, leak, or harm the connection. A
 * progress handler must stop a call too. */
#include "support/linked.h"

#include <string.h>

static sqlite3_mem_methods real;
static struct {
  sqlite3 *db;
  int countdown; /* Large allocations until the interrupt; or -1 to have it come from stop(). */
} trigger;
static bool has_returned;

static void *interrupting_malloc(int size) {
  if (size > 200000 && trigger.countdown > 0 && --trigger.countdown == 0)
    sqlite3_interrupt(trigger.db);
  return real.xMalloc(size);
}

/* SQLite looks for an interrupt only between rows. So stop(x) interrupts within a row, and
 * returned(x) is reached unless the extension itself has noticed. */
static void sql_stop(sqlite3_context *sql, int count, sqlite3_value **arguments) {
  (void)count;
  if (trigger.countdown < 0) sqlite3_interrupt(trigger.db);
  sqlite3_result_value(sql, arguments[0]);
}

static void sql_returned(sqlite3_context *sql, int count, sqlite3_value **arguments) {
  (void)count;
  has_returned = true;
  sqlite3_result_int(sql, sqlite3_value_bytes(arguments[0]));
}

static int run(sqlite3 *db, const char *sql, int countdown, uint64_t *digest) {
  sqlite3_stmt *query = prepare(db, sql);
  trigger.db = db;
  trigger.countdown = countdown;
  has_returned = false;
  const int result = digest_rows(query, digest);
  sqlite3_finalize(query);
  return result;
}

static void check_query(sqlite3 *db, const char *select) {
  char *sql = sqlite3_mprintf("SELECT returned%s %s LIMIT 1", select,
                              strstr(select, "FROM") ? "" : "FROM maps");
  uint64_t wanted = 0, digest = 0;
  CHECK(run(db, sql, 0, &wanted) == SQLITE_OK && has_returned, "%s: %s", sql, sqlite3_errmsg(db));
  CHECK(run(db, sql, -1, &digest) == SQLITE_INTERRUPT && !has_returned, "%s runs on", sql);
  for (int countdown = 1, left = 0; left == 0; countdown++) {
    const int result = run(db, sql, countdown, &digest);
    left = trigger.countdown;
    CHECK(result == SQLITE_INTERRUPT || (result == SQLITE_OK && digest == wanted),
          "%s: result %d at allocation %d", sql, result, countdown);
  }
  CHECK(run(db, sql, 0, &digest) == SQLITE_OK && digest == wanted, "%s differs afterwards", sql);
  sqlite3_free(sql);
}

/* Each reading is much later, so every call seems long, on any machine. */
static int hasty_clock(sqlite3_vfs *vfs, sqlite3_int64 *now) {
  static sqlite3_int64 milliseconds;
  (void)vfs;
  *now = milliseconds += 90;
  return SQLITE_OK;
}

/* It says stop only once, and only inside the idle statement. */
static int stop_once(void *calls) {
  int running = 0;
  for (sqlite3_stmt *each = NULL; (each = sqlite3_next_stmt(trigger.db, each));)
    running += sqlite3_stmt_busy(each);
  return running == 2 && ++*(int *)calls == 2;
}

static int deny_all_while_running(void *unused, int action, const char *first, const char *second,
                                  const char *schema, const char *view) {
  (void)unused, (void)action, (void)first, (void)second, (void)schema, (void)view;
  sqlite3_stmt *query = sqlite3_next_stmt(trigger.db, NULL);
  while (query && !sqlite3_stmt_busy(query)) query = sqlite3_next_stmt(trigger.db, query);
  return query ? SQLITE_DENY : SQLITE_OK;
}

static void check_progress_handler(sqlite3 *db, const char *sql) {
  static const int periods[] = {1, 100, 1000, 10000, 200000};
  uint64_t wanted = 0, digest = 0;
  CHECK(run(db, sql, 0, &wanted) == SQLITE_OK, "%s: %s", sql, sqlite3_errmsg(db));
  int calls = 0;
  for (int i = 0; i < COUNT_OF(periods); i++) {
    calls = 0;
    sqlite3_progress_handler(db, periods[i], stop_once, &calls);
    CHECK(run(db, sql, 0, &digest) == SQLITE_INTERRUPT && !has_returned && calls == 2,
          "%s runs on, with a period of %d", sql, periods[i]);
  }
  CHECK(run(db, sql, 0, &digest) == SQLITE_OK && digest == wanted && calls > 2,
        "%s differs under a handler that lets it run", sql);
  sqlite3_set_authorizer(db, deny_all_while_running, NULL);
  calls = 0;
  CHECK(run(db, sql, 0, &digest) == SQLITE_OK && digest == wanted && calls == 0,
        "%s differs under an authorizer", sql);
  sqlite3_set_authorizer(db, NULL, NULL);
  sqlite3_progress_handler(db, 0, NULL, NULL);
  CHECK(!sqlite3_next_stmt(db, NULL), "%s leaves a statement open", sql);
}

/* Every wall is a flight of stairs and an end of one link. */
#define TOWER                                                                                      \
  "'{\"floors\":3,\"exit\":\"E\",\"tiles\":{\"#\":{\"walk\":9,\"stairs\":true,\"link\":\"#\"},"    \
  "\"J\":{\"leave\":\"RD\"},\"E\":{\"close\":999}}}'"
#define QUEST                                                                                      \
  "'{\"exit\":\"E\",\"budget\":2,\"fire_period\":99,\"tiles\":{\"#\":{\"walk\":1,\"toll\":1},"     \
  "\"E\":{\"needs\":\"J\",\"open\":500}}}'"
#define DOORS "'{\"exit\":\"E\",\"tiles\":{\"E\":{\"headway\":2}}}'"

int main(void) {
  static const char *const selects[] = {
      "(fire_escape(stop(maze)))",
      "(fire_escape(stop(vast), '{\"exit\":\"E\"}'))",
      "(fire_route(stop(maze)))",
      "(fire_slack(stop(maze), '{\"fire_period\":9}'))",
      "(fire_margin(stop(vast), '{\"exit\":\"E\",\"fire_period\":9}'))",
      "(fire_route(stop(vast), '{\"exit\":\"E\"}'))",
      "(fire_margin(stop(vast), '{\"exit\":\"E\"}'))",
      "(fire_route(stop(maze), '{\"moves\":8}'))",
      "(fire_escape(stop(open), '{\"fire_moves\":8}'))",
      "(fire_route(stop(maze), '{\"fire_moves\":8}'))",
      "(fire_slack(stop(open), '{\"moves\":8}'))",
      "(fire_error(stop(vast), '{\"exit\":\"E\"}'))",
      "(fire_error(stop(replace(open, char(10), char(10, 32)))))",
      "(fire_import(stop(open), '{\"else\":\".\"}'))",
      "(line) FROM maps, fire_cases(stop(replace(open, char(10), char(13, 13))))",
      "(fire_set(stop(open), 1, 1, '#'))",
      "(fire_draw(stop(crowd)))",
      "(fire_svg(stop(crowd), 50))",
      "(fire_animate(stop(crowd), '{\"tiles\":{\"#\":{\"burn\":3}}}'))",
      "(fire_set_all(stop(open), 1, 1, '#'))",
      "(step + leave_by) FROM maps, fire_times(stop(maze))",
      "(leave_by) FROM maps, fire_times(stop(open))",
      "(route) FROM maps, fire_starts(stop(open))",
      ("(fire_margin(stop(tower), " TOWER "))"),
      ("(fire_route(stop(tower), " TOWER "))"),
      "(fire_array(stop(open), 'step'))",
      ("(fire_array(stop(hall), 'minutes', " TOWER "))"),
      ("(fire_row) FROM maps, fire_explain(stop(tower), " TOWER ")"),
      ("(sum(tight_row)) FROM maps, fire_explain(stop(hall), " TOWER ")"),
      ("(route) FROM maps, fire_evacuate(stop(hall), " DOORS ")"),
      ("(sum(stop)) FROM maps, fire_paths(stop(hall), " DOORS ")"),
      ("(fire_route(stop(tower), " QUEST "))"),
      ("(step + leave_by) FROM maps, fire_times(stop(tower), " QUEST ")"),
      ("(fire_array(open, 'step', stop('{\"layers\":{\"walk\":[' ||"
       " replace(hex(zeroblob(359999)), '00', '2,') || '2]}}')))"),
      "(map) FROM fire_mazes(1, stop('{\"rows\":600,\"cols\":600}'))",
      "(map) FROM fire_mazes(1, stop('{\"rows\":600,\"cols\":600,\"kind\":\"cave\"}'))",
      "(map) FROM fire_mazes(1, stop('{\"rows\":600,\"cols\":600,\"kind\":\"dungeon\"}'))",
      "(map) FROM fire_mazes(1, stop('{\"rows\":600,\"cols\":600,\"kind\":\"maze\"}'))",
  };
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
  sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real);
  sqlite3_mem_methods interrupting = real;
  interrupting.xMalloc = interrupting_malloc;
  CHECK(sqlite3_config(SQLITE_CONFIG_MALLOC, &interrupting) == SQLITE_OK, "cannot replace malloc");
  sqlite3_initialize();
  const sqlite3_int64 before = sqlite3_memory_used();

  sqlite3 *db = open_linked_database("UTF-8");
  sqlite3_create_function(db, "stop", 1, SQLITE_UTF8, NULL, sql_stop, NULL, NULL);
  sqlite3_create_function(db, "returned", 1, SQLITE_UTF8, NULL, sql_returned, NULL, NULL);
  execute(db, "CREATE TABLE maps AS SELECT a.map open, b.map maze, c.map vast, d.map crowd,"
              " e.map tower, f.map hall FROM"
              " fire_mazes(1, '{\"rows\":600,\"cols\":600,\"walls\":0}') a,"
              " fire_mazes(1, '{\"rows\":1201,\"cols\":1201,\"kind\":\"maze\",\"fires\":0}') b,"
              " fire_mazes(1, '{\"rows\":1500,\"cols\":1500,\"exits\":1}') c,"
              " fire_mazes(1, '{\"rows\":600,\"cols\":600,\"people\":3000}') d,"
              " fire_mazes(1, '{\"rows\":300,\"cols\":400,\"exits\":1}') e,"
              " fire_mazes(1, '{\"rows\":300,\"cols\":200,\"exits\":3,\"people\":30}') f");
  for (int i = 0; i < COUNT_OF(selects); i++) check_query(db, selects[i]);
  sqlite3_vfs_find(NULL)->xCurrentTimeInt64 = hasty_clock;
  check_progress_handler(db, "SELECT returned(fire_array(maze, 'leave_by')) FROM maps");
  check_progress_handler(db, "SELECT returned(leave_by) FROM maps, fire_times(maze) LIMIT 1");
  check_progress_handler(db, "SELECT returned(count(fire_escape(map))) FROM fire_mazes(2000, "
                             "'{\"rows\":40,\"cols\":40}')");
  close_database(db);
  CHECK(sqlite3_memory_used() == before, "an interrupted call leaks");
  return 0;
}
