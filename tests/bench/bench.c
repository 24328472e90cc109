/* The benchmark: bench EXTENSION [WORD]. Runs the sections, or the workloads of the first, whose
 * names hold WORD. */
#include "bench/bench.h"

#include "bench/yardsticks.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>
#include <time.h>

static const char *extension;

sqlite3 *open_bench_database(void) {
  sqlite3 *db = open_database();
  load_extension(db, extension);
  register_yardsticks(db);
  return db;
}

void make_maps(sqlite3 *db, fire_maze_settings settings, int count) {
  execute(db, "DROP TABLE IF EXISTS maps; CREATE TABLE maps(map TEXT); BEGIN");
  sqlite3_stmt *insert = prepare(db, "INSERT INTO maps VALUES (?)");
  const int32_t most_fires = settings.fires;
  for (int made = 0; made < count; made++, settings.seed++) {
    settings.fires = most_fires - made % (most_fires / 2 + 1);
    sqlite3_bind_text(insert, 1, generated_map(settings).text, -1, free);
    CHECK(sqlite3_step(insert) == SQLITE_DONE, "%s", sqlite3_errmsg(db));
    sqlite3_reset(insert);
  }
  sqlite3_finalize(insert);
  execute(db, "COMMIT");
}

int maps_for(int rows, int cols) {
  const int count = 4000000 / (rows * cols);
  return count < 12 ? 12 : count;
}

timing timing_of(const char *format, ...) {
  timing made = {0};
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(made.sql, sizeof made.sql, format, arguments);
  va_end(arguments);
  return made;
}

void time_queries(sqlite3 *db, timing *timings, int count, int rounds) {
  for (int round = 0; round < rounds; round++)
    for (timing *each = timings; each < timings + count; each++) {
      sqlite3_stmt *query = prepare(db, each->sql);
      const clock_t start = clock();
      CHECK(sqlite3_step(query) == SQLITE_ROW, "%s: %s", each->sql, sqlite3_errmsg(db));
      const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
      if (round == 0 || seconds < each->seconds) each->seconds = seconds;
      each->result = sqlite3_column_double(query, 0);
      sqlite3_finalize(query);
    }
}

void add_ratio(summary *ratios, double ratio) {
  if (!ratios->count || ratio < ratios->least) ratios->least = ratio;
  if (!ratios->count || ratio > ratios->most) ratios->most = ratio;
  ratios->logs += log(ratio);
  ratios->count++;
}

double mean_of(summary ratios) {
  return exp(ratios.logs / ratios.count);
}

int main(int count, char **arguments) {
  CHECK(count >= 2, "usage: bench EXTENSION [WORD]");
  extension = arguments[1];
  const char *word = count > 2 ? arguments[2] : "";
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
  printf("SQLite %s\n\n", sqlite3_libversion());
  report_solving(strstr("solving", word) ? "" : word);
  if (strstr("rules", word)) report_rules();
  if (strstr("quests", word)) report_quests();
  if (strstr("starts", word)) report_starts(1000);
  if (strstr("crowds", word)) report_crowds(false);
  if (strcmp("huge", word) == 0) {
    report_starts(3163);
    report_crowds(true);
  }
  if (strstr("functions", word)) report_functions();
  if (strstr("memory", word)) report_memory();
  return 0;
}
