/* Sets a function's result. Long text is not copied, since the core's memory is SQLite's. */
#include "sqlite/values.h"

#include "core/show/show.h"

#include <math.h>

void fire_result_margin(sqlite3_context *sql, int64_t deadline) {
  if (fire_is_never(deadline))
    sqlite3_result_double(sql, (double)INFINITY);
  else if (deadline != FIRE_HOPELESS)
    sqlite3_result_int64(sql, deadline);
}

fire_status fire_result_output(sqlite3_context *sql, fire_status status, fire_output *output) {
  if (status != FIRE_OK)
    fire_release(output->context, &output->buffer);
  else if (output->buffer.data)
    sqlite3_result_text64(sql, output->buffer.data, output->size, sqlite3_free, SQLITE_UTF8);
  else
    sqlite3_result_text(sql, "", 0, SQLITE_STATIC);
  return status;
}

/* Most routes are short, so they are written in scratch memory and copied. SQLite reuses its own
 * buffer for that, and a small map is solved in the time that a new one would take. */
fire_status fire_result_route(sqlite3_context *sql, fire_context *context, const fire_path *path,
                              int32_t cols) {
  if (!path->count) return FIRE_OK;
  fire_output output = {.context = context, .buffer = context->queue};
  char *end = fire_write_moves(path, cols, &output) == FIRE_OK ? fire_extend(&output, 1) : NULL;
  if (end) {
    *end = '\0';
    sqlite3_result_text(sql, output.buffer.data, -1, SQLITE_TRANSIENT);
  }
  context->queue = output.buffer;
  fire_trim_scratch(context);
  return fire_output_status(&output);
}
