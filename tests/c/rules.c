/* Property test: under random rules, every function and column agrees with the simulation. Some
 * scenes are played with all their minutes multiplied, which must multiply every time.
 *
 * A table answers the first people that it is asked about one by one, and the rest all at once. So
 * each is read whole, and also asked about a single person. */
#include "support/agreement.h"
#include "support/linked.h"
#include "support/paths.h"
#include "support/simulation.h"

#include <math.h>
#include <string.h>

enum {
  ONE_PERSON,
  TIMES,
  STARTS,
  ONE_START,
  PEOPLE,
  EXPLAIN,
  EVACUATE,
  PATHS,
  ARRAY,
  DRAW,
  QUERIES
};

static const char *const query_texts[QUERIES] = {
    [ONE_PERSON] = ("SELECT fire_escape(?1, ?2), fire_route(?1, ?2), fire_slack(?1, ?2),"
                    " fire_margin(?1, ?2)"),
    [TIMES] = "SELECT * FROM fire_times(?1, ?2)",
    [STARTS] = "SELECT * FROM fire_starts(?1, ?2)",
    [ONE_START] = "SELECT * FROM fire_starts(?1, ?2) WHERE row = ?3 AND col = ?4",
    [PEOPLE] =
        "SELECT row, col, minutes, exit_row, exit_col FROM fire_starts(?1, ?2) WHERE tile = 'J'",
    [EXPLAIN] = "SELECT * FROM fire_explain(?1, ?2)",
    [EVACUATE] = "SELECT * FROM fire_evacuate(?1, ?2)",
    [PATHS] = "SELECT * FROM fire_paths(?1, ?2)",
    [ARRAY] = "SELECT fire_array(?1, ?3, ?2)",
    [DRAW] = "SELECT fire_draw(?1, ?3, ?2)"};

typedef struct {
  sqlite3_stmt *queries[QUERIES], *query;
  const simulation *run;
  int scale;
  scene_options options;
  simulated_route *routes; /* From each cell, after its delay. */
} trial;

static void start_query(trial *now, int query) {
  if (now->query) sqlite3_reset(now->query);
  now->query = now->queries[query];
  sqlite3_bind_text(now->query, 1, now->run->given->map.text, -1, SQLITE_TRANSIENT);
  sqlite3_bind_text(now->query, 2, now->options.text, -1, SQLITE_TRANSIENT);
}

static void check_step(const trial *now, int wanted) {
  CHECK(sqlite3_step(now->query) == wanted, "%s: %s with %s on\n%s", sqlite3_sql(now->query),
        sqlite3_errmsg(sqlite3_db_handle(now->query)), now->options.text,
        now->run->given->map.text);
}

/* `wanted` is NULL for SQL's. */
static void check_text(const trial *now, int column, const char *wanted) {
  const char *got = (const char *)sqlite3_column_text(now->query, column);
  CHECK(got && wanted ? strcmp(got, wanted) == 0 : got == wanted,
        "%s: %s is %s, not %s, at row %d and col %d with %s on\n%s", sqlite3_sql(now->query),
        sqlite3_column_name(now->query, column), got ? got : "NULL", wanted ? wanted : "NULL",
        sqlite3_column_int(now->query, 0), sqlite3_column_int(now->query, 1), now->options.text,
        now->run->given->map.text);
}

/* From here on a number is a double, as in fire_array, with NAN for NULL. */
static bool is_same_number(double a, double b) {
  return a == b || (isnan(a) && isnan(b));
}

static void check_number(const trial *now, int column, double wanted) {
  const int type = isnan(wanted) ? SQLITE_NULL : isinf(wanted) ? SQLITE_FLOAT : SQLITE_INTEGER;
  if (sqlite3_column_type(now->query, column) == type &&
      (isnan(wanted) || sqlite3_column_double(now->query, column) == wanted))
    return;
  char text[40];
  (void)snprintf(text, sizeof text, "the number %.0f", wanted);
  check_text(now, column, text);
}

static double minute_of(const trial *now, int minute) {
  return minute == NEVER ? (double)NAN : (double)minute * now->scale;
}

static double deadline_of(const trial *now, int cell) {
  const int margin = simulated_margin(now->run, cell);
  if (margin == HOPELESS) return (double)NAN;
  return margin == FOR_EVER ? (double)INFINITY : (double)margin * now->scale;
}

static double margin_of(const trial *now, int cell) {
  return deadline_of(now, cell) - minute_of(now, number_in(now->run->given, cell, DELAY));
}

static double unless_negative(double number) {
  return number >= 0 ? number : (double)NAN;
}

static double slack_of(const trial *now, int cell) {
  return unless_negative(margin_of(now, cell));
}

static double row_of(const trial *now, int cell) {
  const int row = cell / now->run->given->map.cols;
  return cell == NO_CELL ? (double)NAN : row + 1;
}

static double col_of(const trial *now, int cell) {
  return cell == NO_CELL ? (double)NAN : cell % now->run->given->map.cols + 1;
}

/* A column and the next. */
static void check_place(const trial *now, int column, int cell) {
  check_number(now, column, row_of(now, cell));
  check_number(now, column + 1, col_of(now, cell));
}

static void check_row_is_for(const trial *now, int cell) {
  check_step(now, SQLITE_ROW);
  check_place(now, 0, cell);
}

static int next_person(const trial *now, int after) {
  for (int cell = after + 1; cell < now->run->cells; cell++)
    if (symbol_in(now->run->given, cell) == 'J') return cell;
  return NO_CELL;
}

static void check_one_person(trial *now, int start) {
  const simulation *run = now->run;
  const simulated_route *route = &now->routes[start];
  start_query(now, ONE_PERSON);
  check_step(now, SQLITE_ROW);
  check_number(now, 0, minute_of(now, route->out));
  check_text(now, 1, route->letters);
  check_number(now, 2, slack_of(now, start));
  check_number(now, 3, margin_of(now, start));

  int *person_time = simulate_person_time(run, start);
  start_query(now, TIMES);
  for (int cell = 0; cell < run->cells; cell++) {
    check_row_is_for(now, cell);
    check_number(now, 3, minute_of(now, run->fire_time[cell]));
    check_number(now, 4, minute_of(now, person_time[cell]));
    check_number(now, 5, minute_of(now, arrival_on_route(route, cell)));
    check_number(now, 6, unless_negative(deadline_of(now, cell)));
    check_number(now, 7, is_exit_cell(run, cell));
  }
  free(person_time);
}

static void check_start(const trial *now, int cell) {
  check_row_is_for(now, cell);
  check_number(now, 3, minute_of(now, now->run->fire_time[cell]));
  check_number(now, 4, minute_of(now, now->routes[cell].out));
  check_number(now, 5, slack_of(now, cell));
  check_place(now, 6, now->routes[cell].exit);
  check_text(now, 8, now->routes[cell].letters);
}

/* The look-up comes first, or it would find the map that the scan has worked out. */
static void check_starts(trial *now, int lone_cell) {
  start_query(now, ONE_START);
  sqlite3_bind_double(now->query, 3, row_of(now, lone_cell));
  sqlite3_bind_double(now->query, 4, col_of(now, lone_cell));
  check_start(now, lone_cell);

  start_query(now, PEOPLE);
  for (int person = NO_CELL; (person = next_person(now, person)) != NO_CELL;) {
    check_row_is_for(now, person);
    check_number(now, 2, minute_of(now, now->routes[person].out));
    check_place(now, 3, now->routes[person].exit);
  }
  start_query(now, STARTS);
  for (int cell = 0; cell < now->run->cells; cell++) check_start(now, cell);
  check_step(now, SQLITE_DONE);
}

static void check_explain(trial *now) {
  const simulation *run = now->run;
  start_query(now, EXPLAIN);
  for (int person = NO_CELL; (person = next_person(now, person)) != NO_CELL;) {
    const simulated_route route =
        simulate_route(run, person, simulated_margin(run, person), now->scale);
    const bool burns =
        route.tight != NO_CELL && run->fire_time[route.tight] == run->end[route.tight];
    check_row_is_for(now, person);
    check_number(now, 2, margin_of(now, person));
    check_text(now, 3, route.letters);
    check_place(now, 4, route.tight);
    check_place(now, 6, burns ? run->source[route.tight] : NO_CELL);
    free_route(route);
  }
  check_step(now, SQLITE_DONE);
}

/* With no headway, everyone goes as if alone. */
static void check_evacuate(trial *now) {
  start_query(now, EVACUATE);
  for (int person = NO_CELL; (person = next_person(now, person)) != NO_CELL;) {
    const simulated_route *route = &now->routes[person];
    check_row_is_for(now, person);
    check_number(now, 2, minute_of(now, route->out));
    int waited = route->letters ? 0 : NEVER;
    for (int i = 0; i < route->count; i++) waited += route->stops[i].waited;
    check_number(now, 3, minute_of(now, waited));
    check_place(now, 4, route->exit);
    check_text(now, 6, route->letters);
  }
  check_step(now, SQLITE_DONE);
}

static void check_paths(trial *now) {
  start_query(now, PATHS);
  for (int person = NO_CELL; (person = next_person(now, person)) != NO_CELL;)
    for (int i = 0; i < now->routes[person].count; i++) {
      const simulated_stop stop = now->routes[person].stops[i];
      check_row_is_for(now, person);
      check_number(now, 2, i + 1);
      check_place(now, 3, stop.cell);
      check_number(now, 5, minute_of(now, stop.arrival));
      check_number(now, 6, minute_of(now, stop.departure));
      check_number(now, 7, minute_of(now, stop.waited));
    }
  check_step(now, SQLITE_DONE);
}

static double little_endian_double(const uint8_t *bytes) {
  uint64_t bits = 0;
  for (int i = 8; i-- > 0;) bits = bits << 8 | bytes[i];
  double number = 0;
  memcpy(&number, &bits, sizeof number);
  return number;
}

/* `person` is NO_CELL unless there is just one. */
static void check_array(trial *now, random_source *random, int person) {
  static const char *const names[] = {"fire_time", "leave_by", "is_exit",     "minutes", "slack",
                                      "exit_row",  "exit_col", "person_time", "step"};
  const simulation *run = now->run;
  const int column = random_below(random, COUNT_OF(names) - (person == NO_CELL ? 2 : 0));
  const int start = person == NO_CELL ? 0 : person;
  int *person_time = simulate_person_time(run, start);
  start_query(now, ARRAY);
  sqlite3_bind_text(now->query, 3, names[column], -1, SQLITE_STATIC);
  check_step(now, SQLITE_ROW);
  const uint8_t *bytes = sqlite3_column_blob(now->query, 0);
  bytes += sqlite3_column_bytes(now->query, 0) - 8 * run->cells;
  for (int cell = 0; cell < run->cells; cell++, bytes += 8) {
    const simulated_route *route = &now->routes[cell];
    const double wanted[] = {minute_of(now, run->fire_time[cell]),
                             unless_negative(deadline_of(now, cell)),
                             is_exit_cell(run, cell),
                             minute_of(now, route->out),
                             slack_of(now, cell),
                             row_of(now, route->exit),
                             col_of(now, route->exit),
                             minute_of(now, person_time[cell]),
                             minute_of(now, arrival_on_route(&now->routes[start], cell))};
    CHECK(is_same_number(little_endian_double(bytes), wanted[column]),
          "the array of %s differs at cell %d with %s on\n%s", names[column], cell,
          now->options.text, run->given->map.text);
  }
  free(person_time);
}

/* Without a minute, which NEVER stands for, nothing burns and everyone is at the start. */
static char drawn_at(const trial *now, int cell, int minute) {
  const simulation *run = now->run;
  const char symbol = symbol_in(run->given, cell);
  if (minute == NEVER && strchr("JF", symbol)) return symbol;
  if (run->fire_time[cell] != NEVER && run->fire_time[cell] <= minute) return 'F';
  if (symbol == 'J' && !now->routes[cell].letters) return 'J';
  char drawn = (char)(strchr("JF", symbol) ? '.' : symbol);
  for (int person = NO_CELL; (person = next_person(now, person)) != NO_CELL;)
    for (int i = 0; i < now->routes[person].count; i++) {
      const simulated_stop stop = now->routes[person].stops[i];
      if (stop.cell != cell) continue;
      if (minute == NEVER || stop.departure <= minute)
        drawn = '*';
      else if (i == 0 || stop.arrival <= minute)
        return 'J';
    }
  return drawn;
}

static void check_drawing(trial *now, int minute) {
  const scene *given = now->run->given;
  char *wanted = allocate(3, (size_t)now->run->cells), *at = wanted;
  for (int cell = 0; cell < now->run->cells; cell++) {
    if (cell > 0 && cell % given->map.cols == 0) *at++ = '\n';
    if (cell > 0 && cell % (now->run->cells / given->floors) == 0) *at++ = '\n';
    *at++ = drawn_at(now, cell, minute);
  }
  start_query(now, DRAW);
  sqlite3_bind_double(now->query, 3, minute_of(now, minute));
  check_step(now, SQLITE_ROW);
  check_text(now, 0, wanted);
  free(wanted);
}

static void check_scene(trial *now, random_source *random, scene given) {
  simulation run = simulate(&given);
  now->run = &run;
  now->scale = random_percent(random, 70) ? 1 : 2 + random_below(random, 120);
  now->options = options_of(&given, now->scale);
  now->routes = allocate((size_t)run.cells, sizeof *now->routes);
  for (int cell = 0; cell < run.cells; cell++)
    now->routes[cell] = simulate_route(&run, cell, number_in(&given, cell, DELAY), now->scale);

  int person = next_person(now, NO_CELL);
  if (next_person(now, person) != NO_CELL) person = NO_CELL;
  if (person != NO_CELL) check_one_person(now, person);
  check_starts(now, random_below(random, run.cells));
  check_explain(now);
  check_evacuate(now);
  check_paths(now);
  check_array(now, random, person);
  check_drawing(now, NEVER + random_below(random, 12));

  for (int cell = 0; cell < run.cells; cell++) free_route(now->routes[cell]);
  free(now->routes);
  end_simulation(&run);
  free(given.map.text);
  now->run = NULL;
}

typedef scene scene_maker(random_source *random, int rows, int cols, int people);

static void check_scenes(trial *now, random_source *random, scene_maker *make, int count,
                         int most_rows, int most_cols, int extras) {
  static const int people[] = {1, 1, 1, 1, 1, 0, 3, 8, 25};
  for (int i = 0; i < count; i++) {
    const int rows = 1 + random_below(random, most_rows),
              cols = 1 + random_below(random, most_cols);
    scene given = make(random, rows, cols, PICK(random, people));
    if (extras) add_extras(random, &given, extras);
    check_scene(now, random, given);
  }
}

/* Too large for the simulation, and large enough for the sweep to need many bands. */
static void check_large_scene(scene given) {
  const fire_options options = options_from(options_of(&given, 1).text);
  const fire_span text = fire_span_of(given.map.text, map_size(&given.map));
  fire_context context = open_test_context();
  fire_map map;
  fire_planner planner;
  CHECK(fire_read_map(&context, &options, text, FIRE_ANY_PEOPLE, &map) == FIRE_OK &&
            fire_open_planner(&context, &map, &planner) == FIRE_OK,
        "%s", context.message);
  check_sweeps(&planner);
  fire_close_planner(&planner);
  fire_context_close(&context);
  free(given.map.text);
}

int main(void) {
  random_source random = seeded_random();
  sqlite3 *db = open_linked_database("UTF-8");
  trial now = {0};
  for (int i = 0; i < QUERIES; i++) now.queries[i] = prepare(db, query_texts[i]);
  check_scenes(&now, &random, random_scene, 3000, 9, 9, 0);
  check_scenes(&now, &random, random_scene, 100, 30, 30, 0);
  check_scenes(&now, &random, random_building, 4000, 6, 8, 0);
  check_scenes(&now, &random, random_building, 100, 12, 24, 0);
  for (int extras = 1; extras <= (EXTRA_LAYERS | EXTRA_WAITING | EXTRA_QUEST); extras++) {
    check_scenes(&now, &random, random_scene, extras & EXTRA_QUEST ? 100 : 400, 7, 8, extras);
    check_scenes(&now, &random, random_building, extras & EXTRA_QUEST ? 100 : 400, 4, 6, extras);
  }
  for (int i = 0; i < 20; i++) check_large_scene(random_building(&random, 60, 120, 1));
  for (int i = 0; i < QUERIES; i++) sqlite3_finalize(now.queries[i]);
  close_database(db);
  return 0;
}
