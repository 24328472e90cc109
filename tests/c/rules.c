/* Property test: under random rules, every function and column agrees with the simulation. Some
 * scenes are played with all their minutes multiplied, which must multiply every time. */
#include "support/linked.h"
#include "support/simulation.h"

#include <string.h>

typedef struct {
  sqlite3_stmt *scalars, *times, *starts;
} queries;

typedef struct {
  const simulation *run;
  int scale;
  scene_options options;
  sqlite3_stmt *query;
} trial;

static void start_query(trial *now, sqlite3_stmt *query) {
  now->query = query;
  sqlite3_reset(query);
  sqlite3_bind_text(query, 1, now->run->given->map.text, -1, SQLITE_TRANSIENT);
  sqlite3_bind_text(query, 2, now->options.text, -1, SQLITE_TRANSIENT);
}

static void next_row(const trial *now) {
  CHECK(sqlite3_step(now->query) == SQLITE_ROW, "%s with %s",
        sqlite3_errmsg(sqlite3_db_handle(now->query)), now->options.text);
}

/* `wanted` is NULL for SQL's. */
static void check_text(const trial *now, int column, const char *wanted) {
  const char *got = (const char *)sqlite3_column_text(now->query, column);
  CHECK(got && wanted ? strcmp(got, wanted) == 0 : got == wanted,
        "%s is %s, not %s, at row %d and col %d with %s on\n%s",
        sqlite3_column_name(now->query, column), got ? got : "NULL", wanted ? wanted : "NULL",
        sqlite3_column_int(now->query, 0), sqlite3_column_int(now->query, 1), now->options.text,
        now->run->given->map.text);
}

static void check_number(const trial *now, int column, int wanted) {
  char text[16];
  (void)snprintf(text, sizeof text, "%d", wanted);
  check_text(now, column, wanted < 0 ? NULL : text);
}

static void check_minute(const trial *now, int column, int wanted) {
  check_number(now, column, wanted * now->scale);
}

static void check_deadline(const trial *now, int column, int cell) {
  const int deadline = simulated_leave_by(now->run, cell);
  if (deadline == FOR_EVER)
    CHECK(sqlite3_column_double(now->query, column) > 1e308,
          "cell %d has a deadline with %s on\n%s", cell, now->options.text,
          now->run->given->map.text);
  else
    check_minute(now, column, deadline);
}

typedef struct {
  char *moves; /* NULL if there is no way. */
  int exit, *steps;
} simulated_route;

static simulated_route route_from(const simulation *run, int start) {
  simulated_route route = {NULL, NEVER, allocate((size_t)run->cells, sizeof(int))};
  for (int cell = 0; cell < run->cells; cell++) route.steps[cell] = NEVER;
  if (run->to_go[start] == NEVER) return route;
  route.moves = allocate((size_t)run->cells, 1);
  route.exit = simulate_route(run, start, route.moves, route.steps);
  return route;
}

static void free_route(simulated_route route) {
  free(route.moves);
  free(route.steps);
}

static void check_one_person(trial *now, const queries *all, int start) {
  const simulation *run = now->run;
  const simulated_route route = route_from(run, start);
  int *person_time = simulate_person_time(run, start);
  start_query(now, all->scalars);
  next_row(now);
  check_minute(now, 0, run->to_go[start]);
  check_text(now, 1, route.moves);
  check_deadline(now, 2, start);

  start_query(now, all->times);
  for (int cell = 0; cell < run->cells; cell++) {
    next_row(now);
    check_minute(now, 3, run->fire_time[cell]);
    check_minute(now, 4, person_time[cell]);
    check_minute(now, 5, route.steps[cell]);
    check_deadline(now, 6, cell);
    check_number(now, 7, is_exit_cell(run, cell));
  }
  free(person_time);
  free_route(route);
}

static void check_every_start(trial *now, const queries *all) {
  const simulation *run = now->run;
  const int cols = run->given->map.cols;
  start_query(now, all->starts);
  for (int cell = 0; cell < run->cells; cell++) {
    const simulated_route route = route_from(run, cell);
    next_row(now);
    check_minute(now, 3, run->fire_time[cell]);
    check_minute(now, 4, run->to_go[cell]);
    check_deadline(now, 5, cell);
    check_number(now, 6, route.moves ? route.exit / cols + 1 : NEVER);
    check_number(now, 7, route.moves ? route.exit % cols + 1 : NEVER);
    check_text(now, 8, route.moves);
    free_route(route);
  }
}

static void check_scene(random_source *random, const queries *all, int longest_side) {
  static const int people[] = {1, 1, 1, 1, 0, 3};
  const int rows = 1 + random_below(random, longest_side),
            cols = 1 + random_below(random, longest_side);
  scene given = random_scene(random, rows, cols, PICK(random, people));
  simulation run = simulate(&given);
  trial now = {.run = &run,
               .scale = random_percent(random, 70) ? 1 : 2 + random_below(random, 120)};
  now.options = options_of(&given, now.scale);

  const char *person = strchr(given.map.text, 'J');
  if (person && !strchr(person + 1, 'J')) {
    const int place = (int)(person - given.map.text);
    check_one_person(&now, all, place - place / (cols + 1));
  }
  check_every_start(&now, all);
  end_simulation(&run);
  free(given.map.text);
}

int main(void) {
  random_source random = seeded_random();
  sqlite3 *db = open_linked_database("UTF-8");
  const queries all = {
      prepare(db, "SELECT fire_escape(?1, ?2), fire_route(?1, ?2), fire_slack(?1, ?2)"),
      prepare(db, "SELECT * FROM fire_times(?1, ?2)"),
      prepare(db, "SELECT * FROM fire_starts(?1, ?2)")};
  for (int i = 0; i < 5000; i++) check_scene(&random, &all, 9);
  for (int i = 0; i < 150; i++) check_scene(&random, &all, 30);
  sqlite3_finalize(all.scalars);
  sqlite3_finalize(all.times);
  sqlite3_finalize(all.starts);
  close_database(db);
  return 0;
}
