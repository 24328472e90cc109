/* The steps that every SQL function shares. */
#include "sqlite/call.h"

static void end_function(sqlite3_context *sql, const fire_binding *binding, fire_status status) {
  const fire_function *function = binding->definition;
  char *message = NULL;
  const int result = fire_end_sql_call(binding->connection, status, function->name, &message);
  if (message)
    sqlite3_result_error(sql, message, -1);
  else if (result == SQLITE_NOMEM)
    sqlite3_result_error_nomem(sql);
  else if (result != SQLITE_OK)
    sqlite3_result_error_code(sql, result);
  if (message) sqlite3_free(message);
}

static void run_function(sqlite3_context *sql, int count, sqlite3_value **arguments) {
  const fire_binding *binding = sqlite3_user_data(sql);
  const fire_function *function = binding->definition;
  fire_call call; /* Clearing its map would show in the time of a small one. */
  call.sql = sql;
  call.core = &binding->connection->core;
  call.arguments = arguments;
  call.count = count;
  const bool has_options =
      function->options == FIRE_OPTIONS_LAST && count == function->most_arguments;
  fire_status status = fire_options_from(binding->connection,
                                         has_options ? arguments[count - 1] : NULL, &call.options);
  if (status == FIRE_OK) status = function->run(&call);
  end_function(sql, binding, status);
}

static void finish_function(sqlite3_context *sql) {
  const fire_binding *binding = sqlite3_user_data(sql);
  const fire_function *function = binding->definition;
  fire_call call = {.sql = sql, .core = &binding->connection->core};
  end_function(sql, binding, function->finish(&call));
}

int fire_register_function(sqlite3 *db, fire_connection *connection, const fire_function *function,
                           int count) {
  fire_binding *binding = fire_bind(connection, function);
  if (!binding) return SQLITE_NOMEM;
  const bool is_aggregate = function->finish != NULL;
  return sqlite3_create_function_v2(
      db, function->name, count, function->flags, binding, is_aggregate ? NULL : run_function,
      is_aggregate ? run_function : NULL, is_aggregate ? finish_function : NULL, fire_unbind);
}

fire_status fire_read_grid(fire_call *call, fire_people people) {
  fire_span text;
  const fire_status status = fire_text_from(call->core, call->arguments[0], "grid", &text);
  return status == FIRE_OK ? fire_read_map(call->core, call->options, text, people, &call->map)
                           : status;
}

fire_status fire_read_planner(fire_call *call, fire_people people, fire_planner *planner) {
  planner->graph.context = NULL;
  const fire_status status = fire_read_grid(call, people);
  return status == FIRE_OK ? fire_open_planner(call->core, &call->map, planner) : status;
}
