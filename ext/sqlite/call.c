/* The steps that every scalar function on a grid shares. */
#include "sqlite/call.h"

#include "sqlite/values.h"

#include <math.h>

/* A registered function's user data. */
typedef struct {
  const fire_scalar *scalar;
  fire_connection *connection;
} scalar_binding;

static void raise_from_scalar(sqlite3_context *sql, const scalar_binding *binding,
                              fire_status status) {
  char *message = NULL;
  if (status == FIRE_BAD_INPUT)
    message = sqlite3_mprintf("%s: %s", binding->scalar->name, binding->connection->core.message);
  if (message)
    sqlite3_result_error(sql, message, -1);
  else
    sqlite3_result_error_nomem(sql);
  sqlite3_free(message);
}

static void call_scalar(sqlite3_context *sql, int count, sqlite3_value **arguments) {
  const scalar_binding *binding = sqlite3_user_data(sql);
  fire_call call;
  call.sql = sql;
  call.core = &binding->connection->core;
  call.arguments = arguments;
  call.count = count;
  sqlite3_value *options = count == binding->scalar->most_arguments ? arguments[count - 1] : NULL;
  fire_status status = fire_options_from(binding->connection, options, &call.options);
  if (status == FIRE_OK) status = binding->scalar->run(&call);
  if (status != FIRE_OK) raise_from_scalar(sql, binding, status);
  fire_context_trim(call.core);
}

static void unbind_scalar(void *binding) {
  fire_disconnect(((scalar_binding *)binding)->connection);
  sqlite3_free(binding);
}

int fire_register_scalar(sqlite3 *db, fire_connection *connection, const fire_scalar *scalar) {
  int result = SQLITE_OK;
  for (int count = scalar->fewest_arguments; count <= scalar->most_arguments && result == SQLITE_OK;
       count++) {
    scalar_binding *binding = sqlite3_malloc64(sizeof *binding);
    if (!binding) return SQLITE_NOMEM;
    *binding = (scalar_binding){scalar, fire_share(connection)};
    /* SQLite unbinds even when this fails. */
    result = sqlite3_create_function_v2(db, scalar->name, count, scalar->flags, binding,
                                        call_scalar, NULL, NULL, unbind_scalar);
  }
  return result;
}

fire_status fire_read_grid(fire_call *call, bool needs_person) {
  fire_span text;
  fire_status status = fire_text_from(call->core, call->arguments[0], "grid", &text);
  if (status == FIRE_OK) status = fire_read_map(call->core, call->options, text, &call->map);
  if (status == FIRE_OK && needs_person)
    status = fire_require_person(call->core, call->options, &call->map);
  return status;
}

fire_status fire_return_output(fire_call *call, fire_status status, fire_output *output) {
  if (status != FIRE_OK)
    fire_release(call->core, &output->buffer);
  else if (output->buffer.data)
    sqlite3_result_text64(call->sql, output->buffer.data, output->size, sqlite3_free, SQLITE_UTF8);
  else
    sqlite3_result_text(call->sql, "", 0, SQLITE_STATIC);
  return status;
}

void fire_result_deadline(sqlite3_context *sql, int64_t deadline) {
  if (deadline == FIRE_NO_DEADLINE)
    sqlite3_result_double(sql, (double)INFINITY);
  else if (deadline != FIRE_TOO_LATE)
    sqlite3_result_int64(sql, deadline);
}
