/* From SQL values to the core's types (values.c), and from its results to SQL values (results.c).
 */
#ifndef FIRE_VALUES_H
#define FIRE_VALUES_H

#include "sqlite/api.h"

#include "core/output.h"
#include "core/search/planner.h"
#include "core/text.h"

/* An argument that was left out is C's NULL, and means the same as SQL's. */
static inline bool fire_is_null(sqlite3_value *value) {
  return !value || sqlite3_value_type(value) == SQLITE_NULL;
}

/* A BLOB's bytes as they are, or any other value's as UTF-8. They belong to the value. */
fire_status fire_bytes_from(sqlite3_value *value, fire_span *bytes);

/* The same, but a number is refused in a message that starts with `name`. */
fire_status fire_text_from(fire_context *context, sqlite3_value *value, const char *name,
                           fire_span *text);

/* False unless the value is an INTEGER or a REAL with no fraction. A huge REAL is clamped. */
bool fire_whole_number_from(sqlite3_value *value, int64_t *number);

/* For sqlite3_value_free, and C's NULL for either kind of NULL. False when memory runs out. */
bool fire_copy_value(sqlite3_value *value, sqlite3_value **copy);

/* Values are the same if they have one type and the same bytes. */
fire_status fire_compare_values(sqlite3_value *a, sqlite3_value *b, bool *same);

/* FIRE_NEVER is NULL. */
static inline void fire_result_minute(sqlite3_context *sql, int64_t minute) {
  if (minute != FIRE_NEVER) sqlite3_result_int64(sql, minute);
}

/* No hurry is infinity, and no hope is NULL. So is a negative slack. */
void fire_result_margin(sqlite3_context *sql, int64_t deadline);

static inline void fire_result_slack(sqlite3_context *sql, int64_t deadline) {
  if (deadline >= 0) fire_result_margin(sql, deadline);
}

/* A cell's row or its column, from 1. FIRE_NO_CELL is NULL. */
static inline void fire_result_place(sqlite3_context *sql, int32_t cell, int32_t cols,
                                     bool is_row) {
  if (cell != FIRE_NO_CELL) sqlite3_result_int(sql, (is_row ? cell / cols : cell % cols) + 1);
}

/* No way out is NULL. The path is not valid afterwards. */
fire_status fire_result_route(sqlite3_context *sql, fire_context *context, const fire_path *path,
                              int32_t cols);

/* Sets the result if `status` is FIRE_OK, takes the memory in any case, and returns `status`. */
fire_status fire_result_output(sqlite3_context *sql, fire_status status, fire_output *output);

#endif
