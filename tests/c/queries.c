/* Property test: a generated query gives the same rows from a table function as from a plain table
 * that holds a copy of them, whichever plan SQLite picks. */
#include "support/database.h"

#include <string.h>

typedef struct {
  const char *name, *keys[2], *value; /* `value` is a column that is no key. */
  const char *first, *second;         /* Its arguments. The second may be NULL. */
  const char *hidden;                 /* The second one's hidden column, if that is from `m`. */
  bool takes_random;                  /* Its first argument is text, which random() may pad. */
} table_function;

static const table_function functions[] = {
    {"fire_times", {"row", "col"}, "fire_time", "m.map", "m.o", "fire_options", true},
    {"fire_times", {"row", "col"}, "fire_time", "m.map", NULL, NULL, true},
    {"fire_times", {"row", "col"}, "fire_time", "m.map", "NULL", NULL, true},
    {"fire_starts", {"row", "col"}, "minutes", "m.map", "m.o", "fire_options", true},
    {"fire_starts", {"row", "col"}, "minutes", "m.map", "'{\"moves\":8}'", NULL, true},
    {"fire_starts", {"row", "col"}, "minutes", "m.crowd", "m.rule", "fire_options", false},
    {"fire_explain", {"row", "col"}, "tight_col", "m.crowd", "m.rule", "fire_options", true},
    {"fire_evacuate", {"row", "col"}, "minutes", "m.crowd", "m.rule", "fire_options", false},
    {"fire_cases", {"number", "line"}, "length(t.map)", "m.file", NULL, NULL, true},
    {"fire_mazes",
     {"seed", "seed"},
     "instr(t.map, 'J') % 3",
     "m.count",
     "m.settings",
     "fire_settings",
     false},
};

static const char *const schema =
    "CREATE TABLE m(id INTEGER PRIMARY KEY, map, o, file, count, settings, crowd, rule);"
    "INSERT INTO m(map, o) VALUES ('J./.F', NULL), ('J./.F', '{\"fire_period\":2}'),"
    "  ('F../.#./..J', NULL), ('J', '{}'), (NULL, NULL), ('J./.F', NULL);"
    "UPDATE m SET file = replace(map, '/', char(10, 10)), count = nullif(id % 4, 3),"
    "  settings = CASE WHEN o NOT NULL THEN '{\"seed\":2}' END,"
    "  crowd = replace(map, '.', 'J') || '/' || replace(map, 'F', 'J'),"
    "  rule = CASE WHEN id % 3 THEN '{\"floors\":2,\"fire_period\":3,\"tiles\":{\"J\":'"
    "    || '{\"stairs\":true,\"link\":\"F\",\"leave\":\"RD-\",\"close\":9,\"headway\":2}}}' END;"
    "CREATE TABLE p(r, c); INSERT INTO p VALUES (1, 1), (2, 2), (2, 3), (NULL, 1), ('2', 1.0);"
    "CREATE TABLE q(k INTEGER PRIMARY KEY, r, c); INSERT INTO q(r, c) SELECT * FROM p;"
    "CREATE INDEX by_cell ON q(r, c);";

/* A query is written twice over: `sides[0]` calls the function, and `sides[1]` reads its copy. */
typedef struct {
  random_source *random;
  const table_function *function;
  sqlite3_str *sides[2];
} query_writer;

static void put(query_writer *out, const char *text) {
  for (int side = 0; side < 2; side++) sqlite3_str_appendall(out->sides[side], text);
}

static void put_comparison(query_writer *out) {
  static const char *const tests[] = {" = 1",
                                      " = 2",
                                      " = p.r",
                                      " = p.c",
                                      " = p.c + 1",
                                      " IS p.r",
                                      " IN (1, 3)",
                                      " IN (1, p.r)",
                                      " = '2'",
                                      " > 1",
                                      " IS NULL",
                                      " = NULL",
                                      " = m.id",
                                      " <> p.c",
                                      " IN (1.2, 1.5)",
                                      " = ?2",
                                      " IN (SELECT c FROM p)"};
  const int column = random_below(out->random, 7);
  const char *name = column < 6 ? out->function->keys[column % 2] : out->function->value;
  put(out, strchr(name, '(') ? "" : "t.");
  put(out, name);
  put(out, PICK(out->random, tests));
}

static void put_conjunction(query_writer *out) {
  put_comparison(out);
  while (random_percent(out->random, 30)) {
    put(out, " AND ");
    put_comparison(out);
  }
}

static void put_condition(query_writer *out) {
  put(out, "(");
  put_conjunction(out);
  for (int chance = 80; random_percent(out->random, chance); chance = 30) {
    put(out, " OR ");
    put_conjunction(out);
  }
  put(out, ")");
  if (!random_percent(out->random, 30)) return;
  put(out, " AND ");
  put_conjunction(out);
}

/* The function as `t`, called on the row of `m`. Parameter 1 is NULL. */
static void put_call(query_writer *out) {
  const table_function *function = out->function;
  sqlite3_str *call = out->sides[0];
  const int form = random_below(out->random, 4);
  sqlite3_str_appendf(call, "%s(%s", function->name, function->first);
  if (form == 0 && function->takes_random) /* Never the same text twice. */
    sqlite3_str_appendall(call,
                          " || substr(replace(hex(zeroblob(99)), '0', char(10)), random() & 127)");
  if (function->second)
    sqlite3_str_appendf(call, form == 1 ? ", coalesce(%s, ?1)" : ", %s", function->second);
  sqlite3_str_appendall(call, ") t");
  sqlite3_str_appendall(out->sides[1], "copy t");
}

/* In a shape, T is the table, C a condition, P the points and S what is selected. */
static void put_query(query_writer *out) {
  static const char *const shapes[] = {
      "S m, P, T WHERE C",
      "S P, m, T WHERE C",
      "S T, m, P WHERE C",
      "S P, T, m WHERE C",
      "S m, T, P WHERE C ORDER BY 4, 5",
      "S m CROSS JOIN T CROSS JOIN P WHERE C",
      "S P CROSS JOIN m CROSS JOIN T WHERE C",
      "S m, P LEFT JOIN T ON C",
      "S m, P LEFT JOIN T ON C WHERE t.rowid NOT NULL",
      "S m, T LEFT JOIN P ON 1 WHERE C",
      "S m, P, T, q a, q b WHERE C",
      "S m, P, T WHERE C GROUP BY 1, 2, 3, 4, 5",
      "select * from (S m, P, T WHERE C) where 1",
      "select m.id, p.r, (select count(*) from T where C) from m, P",
      "select m.id, p.r, (select count(*) from T, q where C) from m, P",
      "select m.id, p.c from P, m where exists (select 1 from T where C)"};
  static const char *const points[] = {"p", "q p", "(SELECT 1 r, 2 c UNION ALL VALUES (2, 2)) p"};
  for (const char *at = PICK(out->random, shapes); *at;) {
    const size_t size = strcspn(at + 1, " ,()") + 1;
    char word[24];
    (void)snprintf(word, sizeof word, "%.*s", strchr(" ,()", *at) ? 1 : (int)size, at);
    at += strlen(word);
    if (strcmp(word, "T") == 0) {
      put_call(out);
    } else if (strcmp(word, "P") == 0) {
      put(out, PICK(out->random, points));
    } else if (strcmp(word, "C") == 0) {
      sqlite3_str_appendall(out->sides[1], "t.source = m.id AND ");
      put_condition(out);
    } else if (strcmp(word, "S") == 0) {
      for (int side = 0; side < 2; side++)
        sqlite3_str_appendf(out->sides[side], "SELECT m.id, p.r, p.c, t.%s, t.%s FROM",
                            out->function->keys[0], out->function->keys[1]);
    } else {
      put(out, word);
    }
  }
}

/* The same for the same rows in any order, and 0 for none. */
static uint64_t digest_as_set(sqlite3 *db, const char *sql) {
  sqlite3_stmt *query = prepare(db, sql);
  sqlite3_bind_int(query, 2, 2);
  uint64_t sum = 0;
  while (sqlite3_step(query) == SQLITE_ROW) {
    uint64_t row = 1;
    for (int column = 0; column < sqlite3_column_count(query); column++)
      row = (row ^ row >> 29 ^ (uint64_t)sqlite3_column_int(query, column)) * 0x9e3779b97f4a7c15U;
    sum += row;
  }
  CHECK(sqlite3_finalize(query) == SQLITE_OK, "%s: %s", sql, sqlite3_errmsg(db));
  return sum;
}

static bool check_same_rows(sqlite3 *db, char *called, char *copied) {
  const uint64_t digest = digest_as_set(db, copied);
  CHECK(digest_as_set(db, called) == digest, "on SQLite %s: %s", sqlite3_libversion(), called);
  sqlite3_free(called);
  sqlite3_free(copied);
  return digest != 0;
}

/* The options as a condition, with IS, which NULL passes too. */
static void check_hidden_column(sqlite3 *db, const table_function *function) {
  for (int with_call = 0; with_call <= 1; with_call++)
    check_same_rows(db,
                    sqlite3_mprintf("SELECT m.id, t.%s FROM %s(%s%s%s) t, m WHERE t.%s IS %s",
                                    function->keys[0], function->name, function->first,
                                    with_call ? ", " : "", with_call ? function->second : "",
                                    function->hidden, function->second),
                    sqlite3_mprintf("SELECT source, %s FROM copy", function->keys[0]));
}

static void check_function(sqlite3 *db, random_source *random, const table_function *function) {
  enum { QUERIES = 1000 };
  char *copy = sqlite3_mprintf("DROP TABLE IF EXISTS copy;"
                               "CREATE TABLE copy AS SELECT m.id source, t.* FROM m, %s(%s%s%s) t",
                               function->name, function->first, function->second ? ", " : "",
                               function->second ? function->second : "");
  execute(db, copy);
  sqlite3_free(copy);
  int with_rows = 0;
  for (int i = 0; i < QUERIES; i++) {
    query_writer out = {random, function, {sqlite3_str_new(db), sqlite3_str_new(db)}};
    put_query(&out);
    with_rows +=
        check_same_rows(db, sqlite3_str_finish(out.sides[0]), sqlite3_str_finish(out.sides[1]));
  }
  CHECK(with_rows > QUERIES / 2, "only %d queries on %s gave rows", with_rows, function->name);
  if (function->hidden) check_hidden_column(db, function);
}

/* Frees `sql`. */
static void check_steps(sqlite3 *db, char *sql, int most) {
  sqlite3_stmt *query = prepare(db, sql);
  CHECK(sqlite3_step(query) == SQLITE_ROW &&
            sqlite3_stmt_status(query, SQLITE_STMTSTATUS_VM_STEP, 0) < most,
        "on SQLite %s, this reads too many cells: %s", sqlite3_libversion(), sql);
  sqlite3_finalize(query);
  sqlite3_free(sql);
}

static void check_reads_few_rows(sqlite3 *db, const char *options, const char *where) {
  char *sql = sqlite3_mprintf("SELECT sum(fire_time) FROM wide, p, fire_times(map%s) WHERE %s",
                              options, where);
  check_steps(db, sql, 100 * 100);
}

/* A cell or its neighbour: what the branches have in common narrows the scan. */
static void check_joined_or_looks_up(sqlite3 *db) {
  static const char *const in_one_column = "(row = r AND col = c) OR (row = r + 1 AND col = c)";
  execute(db, "CREATE TABLE wide AS SELECT map FROM fire_mazes(1, '{\"rows\":100,\"cols\":100}')");
  check_reads_few_rows(db, "", in_one_column);
  check_reads_few_rows(db, ", '{}'", in_one_column);
  check_reads_few_rows(db, ", NULL", in_one_column);
}

static void check_refused(sqlite3 *db, const char *from, const char *cause) {
  char *sql = sqlite3_mprintf("SELECT count(*) FROM %s", from);
  CHECK(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_ERROR &&
            strstr(sqlite3_errmsg(db), cause),
        "on SQLite %s, %s: %s", sqlite3_libversion(), sql, sqlite3_errmsg(db));
  sqlite3_free(sql);
}

static void check_same_count(sqlite3 *db, const char *called, const char *copied) {
  check_same_rows(db, sqlite3_mprintf("SELECT count(*) FROM %s", called),
                  sqlite3_mprintf("SELECT count(*) FROM %s", copied));
}

#define FOUR_CONDITIONS "row > 0 AND row < 9 AND col > 0 AND col < 9"
#define MANY_CONDITIONS                                                                            \
  FOUR_CONDITIONS " AND " FOUR_CONDITIONS " AND " FOUR_CONDITIONS " AND " FOUR_CONDITIONS

/* What only later SQLites allow, or let the extension see. */
static void check_by_version(sqlite3 *db) {
  const int version = sqlite3_libversion_number();
  if (version < 3038000) return;
  check_refused(db, "fire_explain('J', '{}') WHERE row = x'01'", "blob");
  check_refused(db, "fire_evacuate('J', trim('{}')) WHERE row = zeroblob(1)", "blob");
  check_refused(db, "fire_paths(trim('J'), trim('{}')) WHERE row = x'01'", "blob");
  check_same_count(db, "fire_times('J./..', '{}') WHERE " MANY_CONDITIONS, "fire_times('J./..')");
  check_refused(db, "fire_times('J./..', NULL) WHERE " MANY_CONDITIONS, "so many conditions");
  if (version < 3039000) return;
  const bool has_arguments = version >= 3041000;
  const char *cause = has_arguments ? "RIGHT or FULL JOIN" : "an argument is missing";
  check_refused(db, "m RIGHT JOIN fire_starts(map) s ON s.col = 1", cause);
  check_refused(db, "m FULL JOIN fire_times('J.', o) s ON s.col = 1", "RIGHT or FULL JOIN");
  if (!has_arguments) return;
  execute(db, "CREATE TABLE strip AS SELECT * FROM fire_times('J...')");
  check_same_count(db, "p RIGHT JOIN fire_times('J...', NULL) ON col = c",
                   "p RIGHT JOIN strip ON col = c");
}

/* A literal cannot be random, so SQLite may look up each branch of an OR. */
static void check_literal_or_looks_up(sqlite3 *db) {
  if (sqlite3_libversion_number() < 3047000) return;
  char *sql = sqlite3_mprintf("SELECT sum(fire_time) FROM p, fire_times('%.10000c') WHERE "
                              "(row = r AND col = c + 1) OR (row = r + 1 AND col = c)",
                              '.');
  check_steps(db, sql, 100 * 100);
}

/* A list on columns that are no keys must not make a scan for each of its entries. */
static void check_lists_scan_once(sqlite3 *db) {
  execute(db, "CREATE TABLE list AS SELECT seed FROM fire_mazes(50)");
  static const char *const lists[] = {"fire_time IN list",
                                      "(fire_time, step) IN (SELECT seed, 1 FROM list)"};
  for (int i = 0; i < COUNT_OF(lists); i++) {
    char *sql = sqlite3_mprintf("SELECT count(*) FROM wide, fire_times(map) WHERE %s", lists[i]);
    check_steps(db, sql, 50 * 100 * 100);
  }
}

int main(void) {
  random_source random = seeded_random();
  sqlite3 *db = open_database();
  load_extension(db, getenv("EXTENSION"));
  execute(db, schema);
  check_by_version(db);
  /* Statistics change the plans. */
  for (int analysed = 0; analysed <= 1; analysed++) {
    if (analysed) execute(db, "ANALYZE");
    for (int i = 0; i < COUNT_OF(functions); i++) check_function(db, &random, &functions[i]);
  }
  check_joined_or_looks_up(db);
  check_literal_or_looks_up(db);
  check_lists_scan_once(db);
  close_database(db);
  return 0;
}
