/* fire_cases(file): a row for each map in a judge's input file. */
#include "core/read/read.h"
#include "sqlite/answer.h"

enum { CASES_NUMBER, CASES_LINE, CASES_MAP, CASES_COLUMNS };

typedef struct {
  fire_answer base;
  fire_case_list cases;
} cases_answer;

static fire_status open_cases_answer(fire_answer *answer) {
  if (!answer->arguments[0]) return FIRE_OK;
  fire_context *core = &answer->connection->core;
  fire_case_list *cases = &((cases_answer *)answer)->cases;
  fire_span file;
  fire_status status = fire_text_from(core, answer->arguments[0], "file", &file);
  if (status == FIRE_OK) status = fire_split_cases(core, file, cases);
  answer->rows = cases->count;
  answer->cols = 1;
  return status;
}

static fire_status cases_column(fire_answer *answer, int64_t row, int32_t col, int column,
                                sqlite3_context *sql) {
  (void)col;
  const fire_case *each = &((cases_answer *)answer)->cases.each[row];
  if (column == CASES_LINE)
    sqlite3_result_int64(sql, each->line);
  else
    sqlite3_result_text64(sql, (const char *)each->text.at, fire_size(each->text), SQLITE_TRANSIENT,
                          SQLITE_UTF8);
  return FIRE_OK;
}

static void close_cases_answer(fire_answer *answer) {
  fire_close_cases(&answer->connection->core, &((cases_answer *)answer)->cases);
}

static size_t cases_answer_size(const fire_answer *answer) {
  const fire_case_list *cases = &((const cases_answer *)answer)->cases;
  return cases->list.capacity + cases->decoded.capacity;
}

const fire_table_kind fire_cases_table = {
    .name = "fire_cases",
    .schema = "CREATE TABLE x(number INTEGER, line INTEGER, map TEXT, fire_file HIDDEN)",
    .usage = "fire_cases(file), as in fire_cases(readfile('input.txt'))",
    .keys = 1,
    .columns = CASES_COLUMNS,
    .answer_size = sizeof(cases_answer),
    .open = open_cases_answer,
    .column = cases_column,
    .close = close_cases_answer,
    .size = cases_answer_size,
};
