/* Reads SQL values, in a database of any encoding. */
#include "sqlite/values.h"

#include <string.h>

fire_status fire_bytes_from(sqlite3_value *value, fire_span *bytes) {
  const bool is_blob = sqlite3_value_type(value) == SQLITE_BLOB;
  const void *data = is_blob ? sqlite3_value_blob(value) : sqlite3_value_text(value);
  const int size = sqlite3_value_bytes(value);
  if (!data && (size > 0 || !is_blob)) return FIRE_NO_MEMORY; /* An empty BLOB has no pointer. */
  *bytes = fire_span_of(data, (size_t)size);
  return FIRE_OK;
}

fire_status fire_text_from(fire_context *context, sqlite3_value *value, const char *name,
                           fire_span *text) {
  const int type = sqlite3_value_type(value);
  if (type == SQLITE_TEXT || type == SQLITE_BLOB) return fire_bytes_from(value, text);
  return fire_fail(context, "the %s must be text or a blob, not a number", name);
}

bool fire_whole_number_from(sqlite3_value *value, int64_t *number) {
  const int type = sqlite3_value_type(value);
  if (type != SQLITE_INTEGER && type != SQLITE_FLOAT) return false;
  *number = sqlite3_value_int64(value);
  return *number == INT64_MAX || *number == INT64_MIN ||
         (double)*number == sqlite3_value_double(value);
}

bool fire_copy_value(sqlite3_value *value, sqlite3_value **copy) {
  *copy = fire_is_null(value) ? NULL : sqlite3_value_dup(value);
  return *copy || fire_is_null(value);
}

fire_status fire_compare_values(sqlite3_value *a, sqlite3_value *b, bool *same) {
  *same = fire_is_null(a) && fire_is_null(b);
  if (fire_is_null(a) || fire_is_null(b) || sqlite3_value_type(a) != sqlite3_value_type(b))
    return FIRE_OK;
  fire_span x, y;
  if (fire_bytes_from(a, &x) != FIRE_OK || fire_bytes_from(b, &y) != FIRE_OK) return FIRE_NO_MEMORY;
  *same = fire_size(x) == fire_size(y) && memcmp(x.at, y.at, fire_size(x)) == 0;
  return FIRE_OK;
}
