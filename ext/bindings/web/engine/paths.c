/* Hands the page the core's timed paths, which public SQL gives only as text. So the page plays
 * routes without knowing how cells are joined or how long a step takes.
 *
 * Each function returns a BLOB of doubles, with this for each path of n stops:
 *
 *     n | the minute of being out | n cells | n arrivals | n departures
 *
 * Someone who has no way out has one stop, and is out at infinity. */
#include "core/make/random.h"
#include "sqlite/call.h"

#include <math.h>
#include <string.h>

int fire_page_add_paths(sqlite3 *db);

static void write_number(fire_output *output, double number) {
  char *bytes = fire_extend(output, sizeof number);
  if (bytes) memcpy(bytes, &number, sizeof number);
}

static void keep_only_waits(fire_path *path) {
  size_t kept = 0;
  for (size_t i = 0; i < path->count; i++)
    if (path->stops[i].leave > path->stops[i].arrive) path->stops[kept++] = path->stops[i];
  path->count = kept;
}

static fire_status write_path(fire_planner *planner, fire_setting_off when, int32_t cell,
                              bool is_whole, fire_output *output) {
  fire_path path;
  const fire_status status = fire_find_path(planner, when, cell, &path);
  if (status != FIRE_OK) return status;
  const double out = path.count ? (double)path.out : (double)INFINITY;
  fire_stop stay = {.cell = cell};
  if (!path.count) path = (fire_path){.stops = &stay, .count = 1};
  if (!is_whole) keep_only_waits(&path);

  write_number(output, (double)path.count);
  write_number(output, out);
  for (size_t i = 0; i < path.count; i++) write_number(output, path.stops[i].cell);
  for (size_t i = 0; i < path.count; i++) write_number(output, (double)path.stops[i].arrive);
  for (size_t i = 0; i < path.count; i++) write_number(output, (double)path.stops[i].leave);
  return fire_output_status(output);
}

typedef fire_status paths_writer(fire_planner *planner, int32_t number, fire_output *output);

/* Writes a random sample of up to `most` people, or else all the others. The seed is fixed, so
 * every call draws the same sample. */
static fire_status write_people(fire_planner *planner, int32_t most, bool wants_sample,
                                fire_output *output) {
  const int32_t people = planner->graph.people;
  fire_random random = fire_seed_random(0);
  fire_status status = FIRE_OK;
  for (int32_t i = 0; i < people && status == FIRE_OK; i++) {
    const bool is_in_sample = fire_random_below(&random, people - i) < most;
    most -= is_in_sample;
    if (is_in_sample == wants_sample)
      status = write_path(planner, FIRE_IN_TURN, planner->people[i], is_in_sample, output);
  }
  return status;
}

static fire_status write_plan(fire_planner *planner, int32_t most, fire_output *output) {
  fire_status status = fire_plan_people(planner);
  if (status == FIRE_OK) status = write_people(planner, most, true, output);
  if (status == FIRE_OK && fire_uses(planner->graph.rules, FIRE_HEADWAY))
    status = write_people(planner, most, false, output);
  return status;
}

static fire_status write_last_chance(fire_planner *planner, int32_t cell, fire_output *output) {
  if (cell < 0 || cell >= planner->graph.cells)
    return fire_fail(planner->graph.context, "the map has no such cell");
  return write_path(planner, FIRE_AT_LAST_MINUTE, cell, true, output);
}

static fire_status return_paths(fire_call *call, paths_writer *write) {
  if (sqlite3_value_type(call->arguments[0]) == SQLITE_NULL) return FIRE_OK;
  fire_planner planner;
  fire_output output = {.context = call->core};
  fire_status status = fire_read_planner(call, FIRE_ANY_PEOPLE, &planner);
  if (status == FIRE_OK) status = write(&planner, sqlite3_value_int(call->arguments[1]), &output);
  fire_close_planner(&planner);
  if (status == FIRE_OK)
    sqlite3_result_blob64(call->sql, output.buffer.data, output.size, sqlite3_free);
  else
    fire_release(call->core, &output.buffer);
  return status;
}

/* page_plan(grid, most, options): the paths of fire_evacuate. A sample of `most` comes first. The
 * others have only their waits, and are left out if no tile has a headway. */
static fire_status sql_plan(fire_call *call) {
  return return_paths(call, write_plan);
}

/* page_last_chance(grid, cell, options): the path of fire_explain from a cell, counted from 0. */
static fire_status sql_last_chance(fire_call *call) {
  return return_paths(call, write_last_chance);
}

int fire_page_add_paths(sqlite3 *db) {
  static const fire_function functions[] = {
      {"page_plan", 3, 3, FIRE_MAY_CHANGE, FIRE_OPTIONS_LAST, sql_plan, NULL},
      {"page_last_chance", 3, 3, FIRE_MAY_CHANGE, FIRE_OPTIONS_LAST, sql_last_chance, NULL}};
  fire_connection *connection = fire_connect(db);
  if (!connection) return SQLITE_NOMEM;
  int result = SQLITE_OK;
  for (size_t i = 0; i < sizeof functions / sizeof *functions && result == SQLITE_OK; i++)
    result = fire_register_function(db, connection, &functions[i], functions[i].most_arguments);
  fire_disconnect(connection);
  return result;
}
