/* Property test: a random map, written in a random mix of the accepted forms, gives the clean
 * map's fire_times. */
#include "support/linked.h"
#include "support/maps.h"

#include <string.h>

typedef struct {
  random_source *random;
  const test_map *map;
  sqlite3_str *text;
  const char *line_end;
  const char *cell_separator; /* "" for plain rows. */
  int floors;
  bool lower_case, quoted, padded, spare_column, spare_rows;
} writer;

static void put(writer *out, const char *text) {
  sqlite3_str_appendall(out->text, text);
}

static bool is_spreadsheet(const writer *out) {
  return *out->cell_separator && *out->cell_separator != ' ';
}

static void put_padding(writer *out) {
  static const char *const paddings[] = {"", " ", "   ", "\xc2\xa0", "\t", " \t"};
  const int choices = COUNT_OF(paddings) - (*out->cell_separator == '\t' ? 2 : 0);
  if (out->padded) put(out, paddings[random_below(out->random, choices)]);
}

static void put_line(writer *out, const char *text) {
  put_padding(out);
  put(out, text);
  put_padding(out);
  put(out, out->line_end);
}

static void put_blank_line(writer *out) {
  const bool empty_cells = out->spare_rows && random_percent(out->random, 50);
  for (int col = 1; empty_cells && col < out->map->cols; col++) put(out, out->cell_separator);
  put_line(out, "");
}

static void put_row(writer *out, int row) {
  for (int col = 0; col < out->map->cols; col++) {
    const char tile = *tile_at(out->map, row, col);
    const bool lower = out->lower_case && (tile == 'J' || tile == 'F');
    if (col > 0) put(out, out->cell_separator);
    if (is_spreadsheet(out)) put_padding(out);
    sqlite3_str_appendf(out->text, out->quoted ? "\"%c\"" : "%c", lower ? tile | 0x20 : tile);
  }
  if (out->spare_column) put(out, out->cell_separator);
}

/* Returns whether it gave the size. */
static bool put_header(writer *out) {
  const int rows = out->map->rows, cols = out->map->cols, kind = random_below(out->random, 8);
  const char *end = out->line_end;
  if (random_percent(out->random, 30)) put_blank_line(out);
  if (random_percent(out->random, 30)) {
    put_line(out, "Level 7: the cellar");
    if (kind > 3 || random_percent(out->random, 50)) put_blank_line(out);
  }
  if (kind == 0) put_line(out, "1");
  if (kind <= 1) sqlite3_str_appendf(out->text, "%d %d%s", rows, cols, end);
  if (kind == 2) sqlite3_str_appendf(out->text, " %d   %d %s", cols, rows, end);
  if (kind == 3)
    sqlite3_str_appendf(out->text, "type octile%sheight %d%swidth %d%smap%s", end, rows, end, cols,
                        end, end);
  return kind <= 3;
}

static void put_as_lines(writer *out, bool sized) {
  const bool double_spaced = random_percent(out->random, 20);
  for (int row = 0; row < out->map->rows; row++) {
    if (row > 0) put(out, out->line_end);
    const bool spaced = out->floors > 1
                            ? row % (out->map->rows / out->floors) == 0
                            : double_spaced || (sized && random_percent(out->random, 20));
    for (int blanks = 1 + random_below(out->random, 2); row > 0 && spaced && blanks > 0; blanks--)
      put_blank_line(out);
    put_padding(out);
    put_row(out, row);
    put_padding(out);
  }
}

static void put_on_one_line(writer *out) {
  /* With a comma or a space, a column would be taken for a row. */
  static const char *const separators[] = {"\\n", "/", " | ", ",", ", ", " "};
  const bool any_will_do = !*out->cell_separator && out->map->cols > 1;
  const char *separator = separators[random_below(out->random, any_will_do ? 6 : 3)];
  for (int row = 0; row < out->map->rows; row++) {
    if (row > 0) put(out, separator);
    put_row(out, row);
  }
}

static void put_as_json(writer *out) {
  const char *gap = random_percent(out->random, 50) ? out->line_end : "";
  for (int row = 0; row < out->map->rows; row++) {
    sqlite3_str_appendf(out->text, "%c%s  \"", row ? ',' : '[', gap);
    put_row(out, row);
    put(out, "\"");
  }
  sqlite3_str_appendf(out->text, "%s]", gap);
}

static void put_as_nested(writer *out) {
  const char quote = random_percent(out->random, 50) ? '"' : '\'';
  const char *last_comma = random_percent(out->random, 30) ? "," : "";
  for (int row = 0; row < out->map->rows; row++) {
    put(out, row ? "," : "[");
    for (int col = 0; col < out->map->cols; col++)
      sqlite3_str_appendf(out->text, "%s%c%c%c", col ? ", " : "[", quote,
                          *tile_at(out->map, row, col), quote);
    sqlite3_str_appendf(out->text, "%s]%s", last_comma, out->padded ? out->line_end : "");
  }
  sqlite3_str_appendf(out->text, "%s]", last_comma);
}

static void put_as_quoted_rows(writer *out) {
  const char *comma = random_percent(out->random, 50) ? "," : "";
  for (int row = 0; row < out->map->rows; row++) {
    if (row > 0) put(out, out->line_end);
    put_padding(out);
    sqlite3_str_appendf(out->text, "\"%.*s\"%s", out->map->cols, tile_at(out->map, row, 0), comma);
  }
}

static void put_as_pandas(writer *out) {
  /* Before a lone label, a tab would be taken for padding. */
  const bool indexed =
      random_percent(out->random, 50) && (out->map->cols > 1 || *out->cell_separator != '\t');
  for (int col = 0; col < out->map->cols; col++)
    sqlite3_str_appendf(out->text, "%s%d", indexed || col ? out->cell_separator : "", col);
  for (int row = 0; row < out->map->rows; row++) {
    put(out, out->line_end);
    if (indexed) sqlite3_str_appendf(out->text, "%d%s", row, out->cell_separator);
    put_row(out, row);
  }
}

static void put_rows(writer *out, int layout, bool sized) {
  const bool rare = out->floors == 1 && random_percent(out->random, 25);
  if (layout == 0)
    (rare ? put_as_nested : put_as_json)(out);
  else if (layout == 1)
    put_on_one_line(out);
  else if (rare && !*out->cell_separator)
    put_as_quoted_rows(out);
  else if (rare && is_spreadsheet(out) && !out->spare_column)
    put_as_pandas(out);
  else
    put_as_lines(out, sized);
}

static sqlite3_str *write_somehow(random_source *random, const test_map *map, int floors) {
  static const char *const line_ends[] = {"\n", "\r\n", "\r"};
  static const char *const cell_separators[] = {"", "", "", "", ",", ";", "\t", " ", "  "};
  const int layout = floors > 1 ? 2 : random_below(random, 5);
  writer out = {.random = random, .map = map, .floors = floors, .text = sqlite3_str_new(NULL)};
  out.line_end = PICK(random, line_ends);
  out.cell_separator = layout == 0 ? "" : PICK(random, cell_separators);
  out.lower_case = random_percent(random, 30);
  out.padded = random_percent(random, 40);
  out.quoted = *out.cell_separator && random_percent(random, 30);
  out.spare_column = is_spreadsheet(&out) && random_percent(random, 30);
  out.spare_rows = is_spreadsheet(&out) && layout > 1;

  if (random_percent(random, 20)) put(&out, "\xef\xbb\xbf");
  const bool fenced = random_percent(random, 10);
  if (fenced) put_line(&out, "```text");
  put_rows(&out, layout, put_header(&out));
  if (fenced) sqlite3_str_appendf(out.text, "%s```", out.line_end);
  out.spare_rows &= !fenced;
  if (random_percent(random, 60)) {
    put(&out, out.line_end);
    if (random_percent(random, 40)) put_blank_line(&out);
  }
  if (random_percent(random, 5)) put(&out, "\x1a");
  return out.text;
}

static void bind_as_utf16(sqlite3_stmt *query, const char *text, bool big_endian) {
  uint8_t *start = allocate(strlen(text) + 1, 2), *out = start;
  if (strncmp(text, "\xef\xbb\xbf", 3) == 0) text += 3;
  for (unsigned unit = 0xfeff; unit; out += 2) {
    out[big_endian] = (uint8_t)unit;
    out[!big_endian] = (uint8_t)(unit >> 8);
    text += *text == '\xc2'; /* The no-break space is the only other character beyond ASCII. */
    unit = (uint8_t)*text++;
  }
  sqlite3_bind_blob(query, 1, start, (int)(out - start), free);
}

static void check_forms(random_source *random, sqlite3_stmt *query) {
  const int rows = 1 + random_below(random, 12), cols = 1 + random_below(random, 12);
  test_map map = rubble_map(random, rows, cols, 1);
  const int wanted = random_percent(random, 40) ? 2 + random_below(random, 3) : 1;
  const int floors = rows % wanted ? 1 : wanted;
  sqlite3_bind_text(query, 2, sqlite3_mprintf("{\"floors\":%d}", floors), -1, sqlite3_free);
  uint64_t clean = 0, written = 0;
  sqlite3_bind_text(query, 1, map.text, -1, SQLITE_TRANSIENT);
  CHECK(digest_rows(query, &clean) == SQLITE_OK && clean != 0, "%s", map.text);

  char *text = sqlite3_str_finish(write_somehow(random, &map, floors));
  const int binding = random_below(random, 6);
  if (binding <= 1)
    bind_as_utf16(query, text, binding);
  else if (binding == 2)
    sqlite3_bind_blob(query, 1, text, (int)strlen(text), SQLITE_TRANSIENT);
  else
    sqlite3_bind_text(query, 1, text, -1, SQLITE_TRANSIENT);
  CHECK(digest_rows(query, &written) == SQLITE_OK && written == clean, "%s\n<%s>",
        sqlite3_errmsg(sqlite3_db_handle(query)), text);
  sqlite3_free(text);
  free(map.text);
}

static int deny_all(void *user, int action, const char *a, const char *b, const char *c,
                    const char *d) {
  (void)user, (void)action, (void)a, (void)b, (void)c, (void)d;
  return SQLITE_DENY;
}

/* SQLite converts UTF-16 in a statement. If that is forbidden, the message says what to do. */
static void check_forbidden_conversion(void) {
  sqlite3 *db = open_linked_database("UTF-8");
  sqlite3_stmt *query =
      prepare(db, "SELECT fire_escape(column1) FROM (VALUES ('J'), (x'fffe4a00'))");
  CHECK(sqlite3_step(query) == SQLITE_ROW, "%s", sqlite3_errmsg(db));
  sqlite3_set_authorizer(db, deny_all, NULL);
  CHECK(sqlite3_step(query) == SQLITE_ERROR && strstr(sqlite3_errmsg(db), "pass UTF-8"), "%s",
        sqlite3_errmsg(db));
  sqlite3_finalize(query);
  close_database(db);
}

int main(void) {
  static const char *const encodings[] = {"UTF-8", "UTF-16le", "UTF-16be"};
  random_source random = seeded_random();
  for (int i = 0; i < COUNT_OF(encodings); i++) {
    sqlite3 *db = open_linked_database(encodings[i]);
    sqlite3_stmt *query = prepare(db, "SELECT * FROM fire_times(?, ?)");
    for (int count = 0; count < 10000; count++) check_forms(&random, query);
    sqlite3_finalize(query);
    close_database(db);
  }
  check_forbidden_conversion();
  return 0;
}
