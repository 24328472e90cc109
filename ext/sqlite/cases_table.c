/* fire_cases(file): a row for each map in a judge's input file. */
#include "sqlite/table.h"
#include "sqlite/values.h"

enum { CASES_NUMBER, CASES_LINE, CASES_MAP, CASES_COLUMNS };

static fire_status compute_cases(fire_answer *answer) {
  if (!answer->arguments[0]) return FIRE_OK;
  fire_context *core = &answer->connection->core;
  fire_span file;
  fire_status status = fire_text_from(core, answer->arguments[0], "file", &file);
  if (status == FIRE_OK) status = fire_split_cases(core, file, &answer->cases);
  answer->rows = answer->cases.count;
  answer->cols = 1;
  return status;
}

static fire_status cases_column(const fire_cursor *cursor, int column, sqlite3_context *sql) {
  const fire_case *each = &cursor->answer->cases.each[cursor->row];
  if (column == CASES_LINE)
    sqlite3_result_int64(sql, each->line);
  else
    sqlite3_result_text64(sql, (const char *)each->text.at, fire_size(each->text), SQLITE_TRANSIENT,
                          SQLITE_UTF8);
  return FIRE_OK;
}

const fire_table_kind fire_cases_table = {
    .name = "fire_cases",
    .schema = "CREATE TABLE x(number INTEGER, line INTEGER, map TEXT, fire_file HIDDEN)",
    .usage = "fire_cases(file), as in fire_cases(readfile('input.txt'))",
    .keys = 1,
    .columns = CASES_COLUMNS,
    .compute = compute_cases,
    .column = cases_column,
};
