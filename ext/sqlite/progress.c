/* Lets the user stop a long call, by sqlite3_interrupt or by a progress handler.
 *
 * SQLite calls a progress handler once in so many instructions of a statement, and a whole call is
 * one instruction. So as the core works, an idle statement is run for the handler to count. */
#include "sqlite/connection.h"

/* About 220,000 instructions, in a millisecond or two. It reads no table, calls no function and
 * does not recurse, so the usual authorizers allow it. */
static const char idle_sql[] =
    "/* fire_escape is busy */"
    " WITH ten AS (VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9))"
    " SELECT 1 FROM ten a, ten b, ten c, ten d, ten e LIMIT 1 OFFSET 100000";

/* Fewer would reach the handler sooner, but cost more than a hundredth of the time. */
enum { MILLISECONDS_PER_RUN = 150 };

/* Calls that follow one another without a pause this long count as one long call. */
enum { MILLISECONDS_OF_A_PAUSE = 100 };

/* A SQLite that has no clock always gives 0. */
static int64_t milliseconds_now(void) {
  sqlite3_vfs *vfs = sqlite3_vfs_find(NULL);
  sqlite3_int64 now = 0;
  if (vfs && vfs->iVersion >= 2 && vfs->xCurrentTimeInt64) vfs->xCurrentTimeInt64(vfs, &now);
  return now;
}

/* The statement is kept until the call ends, since SQLite counts on from its last run. Any other
 * failure, such as an authorizer's refusal, only leaves the handler out. */
static bool handler_says_stop(sqlite3 *db, sqlite3_stmt **idle) {
  int result = *idle ? SQLITE_OK : sqlite3_prepare_v2(db, idle_sql, -1, idle, NULL);
  if (*idle) result = sqlite3_step(*idle);
  sqlite3_reset(*idle);
  return result == SQLITE_INTERRUPT;
}

/* An interrupt lasts until the running statements end, and stops the parser too. That tells at once
 * on every SQLite, where sqlite3_is_interrupted needs 3.41 both to build and to run. Blank text
 * makes no statement, so no hook sees it. */
static bool was_interrupted(sqlite3 *db) {
  sqlite3_stmt *none = NULL;
  return sqlite3_prepare_v2(db, " ", -1, &none, NULL) == SQLITE_INTERRUPT;
}

bool fire_user_wants_stop(void *connection) {
  sqlite3 *db = ((fire_connection *)connection)->db;
  fire_stopwatch *watch = &((fire_connection *)connection)->progress;
  if (was_interrupted(db)) return true;
  const int64_t now = milliseconds_now(), passed = now - watch->asked_at;
  if (passed > 0 && (watch->has_asked || passed < MILLISECONDS_OF_A_PAUSE)) watch->worked += passed;
  watch->has_asked = true;
  watch->asked_at = now;
  if (watch->worked < MILLISECONDS_PER_RUN) return false;
  const bool stops = handler_says_stop(db, &watch->idle);
  watch->worked = 0;
  watch->asked_at = milliseconds_now(); /* A slow handler's own time is no work. */
  return stops;
}

void fire_end_progress(fire_stopwatch *watch) {
  sqlite3_finalize(watch->idle);
  watch->idle = NULL;
  watch->has_asked = false;
}
