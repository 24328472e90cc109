/* Property tests of fire_import: a random grid of numbers, saved in any format, gives the map that
 * its legend spells; numbers round as strtod does; and only the result takes memory. */
#include "core/read/input.h"
#include "support/linked.h"

#include <math.h>
#include <string.h>

enum { SYMBOLS = 6, MOST_SIDE = 9 };
static const char symbols[] = "#.JFE~";

typedef struct {
  const char *start, *row_start, *quote, *gap, *row_end, *row_gap, *end;
  bool needs_cols;
} source_format;

static const source_format formats[] = {
    {"[", "[", "", ",", "]", ",\n", "]", false},
    {"[\r\n", " [", "'", ", ", ",]", ", ", ",]\n", false},
    {"[", "", "", ", ", "", ",", "]", true},
    {"", "", "", ",", "", "\n", "", false},
    {"\n", "\t", "", ",", "", ",\r\n", "\n", false},
    {"sep=;\r\n", "", "\"", ";", ";", "\r\n", "\r\n", false},
    {"\xef\xbb\xbf", "", "", "\t", "", "\r\r\n", "\r\r\n", false},
    {"", "  ", "", "   ", " ", "\r", "", false},
    {"", "", "", "\n", "", "\n", "\n", true},
    {"NROWS %d\nncols %d\ncellsize 30\n", "", "", " ", "", "\n", "\n", false},
};

/* Symbol i stands for a number of its own and for a range, in which its neighbour's number lies. */
static void write_legend(char *legend, size_t size, double step) {
  int used = 0;
  for (int i = 0; i < SYMBOLS - 1; i++)
    used += snprintf(legend + used, size - (size_t)used,
                     "%c\"%c\":[%.17g,{\"min\":%.17g,\"max\":%.17g}]", i ? ',' : '{', symbols[i],
                     (4 * i - 3) * step, (4 * i - 8) * step, (4 * i - 6) * step);
  (void)snprintf(legend + used, size - (size_t)used, ",\"else\":\"%c\"}", symbols[SYMBOLS - 1]);
}

/* The legend again, for a value of `steps` times the step. */
static char symbol_of(int steps) {
  for (int i = 0; i < SYMBOLS - 1; i++)
    if (steps == 4 * i - 3) return symbols[i];
  for (int i = 0; i < SYMBOLS - 1; i++)
    if (steps >= 4 * i - 8 && steps <= 4 * i - 6) return symbols[i];
  return symbols[SYMBOLS - 1];
}

static void put_number(random_source *random, sqlite3_str *text, const char *quote, double number) {
  char digits[64];
  if (random_percent(random, 70))
    (void)snprintf(digits, sizeof digits, "%.17g", number);
  else
    (void)snprintf(digits, sizeof digits, "%+.18e", number);
  sqlite3_str_appendf(text, "%s%s%s", quote, digits, quote);
}

static void check_source(random_source *random, sqlite3_stmt *query) {
  static const double steps[] = {1, 0.1, 101, 268435456, 1e-30};
  const source_format format = PICK(random, formats);
  const double step = PICK(random, steps);
  const int rows = 1 + random_below(random, MOST_SIDE),
            cols = 2 + random_below(random, MOST_SIDE - 1);
  char legend[600], map[MOST_SIDE * (MOST_SIDE + 1)], *out = map;
  write_legend(legend, sizeof legend, step);

  sqlite3_str *text = sqlite3_str_new(NULL);
  sqlite3_str_appendf(text, format.start, rows, cols);
  for (int row = 0; row < rows; row++) {
    sqlite3_str_appendf(text, "%s%s", row ? format.row_gap : "", format.row_start);
    for (int col = 0; col < cols; col++) {
      const int value = random_below(random, 26) - 10;
      sqlite3_str_appendall(text, col ? format.gap : "");
      put_number(random, text, format.quote, value * step);
      *out++ = symbol_of(value);
    }
    sqlite3_str_appendall(text, format.row_end);
    *out++ = row + 1 < rows ? '\n' : '\0';
  }
  sqlite3_str_appendall(text, format.end);

  char *source = sqlite3_str_finish(text);
  sqlite3_bind_text(query, 1, source, -1, SQLITE_TRANSIENT);
  sqlite3_bind_text(query, 2, legend, -1, SQLITE_TRANSIENT);
  if (format.needs_cols || random_percent(random, 20)) sqlite3_bind_int(query, 3, cols);
  CHECK(sqlite3_step(query) == SQLITE_ROW &&
            strcmp((const char *)sqlite3_column_text(query, 0), map) == 0,
        "%s\n<%s>\n%s", sqlite3_errmsg(sqlite3_db_handle(query)), source, legend);
  sqlite3_reset(query);
  sqlite3_clear_bindings(query);
  sqlite3_free(source);
}

static void check_rounding(random_source *random) {
  char text[64];
  const int digits = 1 + random_below(random, 22), point = random_below(random, digits + 1);
  int size = 0;
  for (int i = 0; i < digits; i++) {
    if (i == point) text[size++] = '.';
    text[size++] = (char)('0' + random_below(random, 10));
  }
  const int spread = random_percent(random, 80) ? 30 : 340;
  size += snprintf(text + size, 8, "e%d", random_below(random, 2 * spread) - spread);
  double number = NAN;
  CHECK(fire_read_number(fire_span_of(text, (size_t)size), &number) && number == strtod(text, NULL),
        "%s reads as %.17g", text, number);
}

static void check_memory(sqlite3 *db, const char *row, const char *start, const char *end) {
  /* SMALL leaves room for the statement that a slow call runs for the progress handler. */
  enum { ROWS = 100000, RESULT = ROWS * 3, SMALL = 150000 };
  sqlite3_str *text = sqlite3_str_new(NULL);
  sqlite3_str_appendall(text, start);
  for (int i = 0; i < ROWS; i++) sqlite3_str_appendall(text, row);
  sqlite3_str_appendall(text, end);
  const int size = sqlite3_str_length(text), copy = strchr(row, '\r') ? size : 0;

  sqlite3_stmt *query = prepare(db, "SELECT fire_import(?, '{\"#\":101,\"else\":\".\"}') IS NULL");
  sqlite3_bind_blob(query, 1, sqlite3_str_finish(text), size, sqlite3_free);
  const sqlite3_int64 before = sqlite3_memory_used();
  sqlite3_memory_highwater(1);
  CHECK(sqlite3_step(query) == SQLITE_ROW, "%s", sqlite3_errmsg(db));
  const sqlite3_int64 taken = sqlite3_memory_highwater(0) - before;
  CHECK(taken >= RESULT && taken <= RESULT + copy + SMALL, "rows like %s take %lld bytes", row,
        taken);
  sqlite3_finalize(query);
}

int main(void) {
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
  random_source random = seeded_random();
  sqlite3 *db = open_linked_database("UTF-8");
  sqlite3_stmt *query = prepare(db, "SELECT fire_import(?, ?, ?)");
  for (int count = 0; count < 5000; count++) check_source(&random, query);
  sqlite3_finalize(query);
  for (int count = 0; count < 100000; count++) check_rounding(&random);
  check_memory(db, "101,-9999\n", "", "");
  check_memory(db, "101 -9999\r\n", "", "");
  check_memory(db, "[101,\"\\u0031\"],", "[", "]");
  close_database(db);
  return 0;
}
