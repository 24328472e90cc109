/* Property test: under random rules, fire_evacuate gets people out at the same minutes as a plain
 * maximum flow does, by a plan that can be played step by step. Some scenes are played with all
 * their minutes multiplied, which must multiply every time. */
#include "support/linked.h"
#include "support/network.h"

#include <string.h>

enum { ROW, COL, MINUTES, WAITED, EXIT_ROW, EXIT_COL, ROUTE };
enum { MOST_CELLS = 400 };

/* Someone stands on `from`, could step onto a door at `ready`, and does so at `minute`. */
typedef struct {
  int from, door, ready, minute;
} turn;

typedef struct {
  const simulation *run;
  int scale;
  scene_options options;
  sqlite3_stmt *query;
  turn turns[MOST_CELLS * MOST_CELLS];
  int turn_count;
  int all_waited; /* In all the scenes. */
} trial;

#define EXPECT(now, condition)                                                                     \
  CHECK(condition, "with %s on\n%s", (now)->options.text, (now)->run->given->map.text)

static int cell_in_columns(const trial *now, int first) {
  return (sqlite3_column_int(now->query, first) - 1) * now->run->given->map.cols +
         sqlite3_column_int(now->query, first + 1) - 1;
}

/* Reads the number after an opening character, and leaves `text` on the closing one. */
static int read_number(const char **text) {
  char *end = NULL;
  const long number = strtol(*text + 1, &end, 10);
  *text = end;
  return (int)number;
}

static int read_wait(const trial *now, const char **text) {
  if (**text != '[') return 0;
  const int wait = read_number(text);
  EXPECT(now, *(*text)++ == ']' && wait > 0 && wait % now->scale == 0);
  return wait / now->scale;
}

/* Reads a move that the rule must allow. The end of the text is the move off the map. */
static scene_move read_move(const trial *now, int cell, const char **text) {
  const bool is_letter = **text && **text != '(';
  int to = NO_CELL;
  if (**text == '(') {
    to = (read_number(text) - 1) * now->run->given->map.cols;
    to += read_number(text) - 1;
  }
  const scene_moves moves = now->run->moves[WALK][cell];
  int i = 0;
  while (i < moves.count &&
         (is_letter ? moves.at[i].letter != **text : moves.at[i].letter || moves.at[i].to != to))
    i++;
  EXPECT(now, i < moves.count);
  *text += **text != '\0';
  return moves.at[i];
}

/* Plays the route of the query's row, adds its turns, and returns the minute of being out. */
static int play_route(trial *now) {
  const char *text = (const char *)sqlite3_column_text(now->query, ROUTE);
  bool is_visited[MOST_CELLS] = {false};
  const scene *given = now->run->given;
  int cell = cell_in_columns(now, ROW);
  int minute = number_in(given, cell, DELAY), waited = 0, exit = NO_CELL;
  while (cell != NO_CELL) {
    const int wait = read_wait(now, &text);
    const scene_move move = read_move(now, cell, &text);
    EXPECT(now, !is_visited[cell] && survives(now->run, cell, minute + wait, move));
    is_visited[cell] = true;
    waited += wait;
    const int opens = move.to == NO_CELL ? 0 : number_in(given, move.to, OPEN);
    const int ready = minute + move.minutes > opens ? minute + move.minutes : opens;
    minute += wait + move.minutes;
    const bool is_door = move.to != NO_CELL && number_in(given, move.to, HEADWAY) != NEVER;
    EXPECT(now, is_door ? minute >= ready : minute == ready);
    if (is_door) now->turns[now->turn_count++] = (turn){cell, move.to, ready, minute};
    exit = cell;
    cell = move.to;
  }
  EXPECT(now, sqlite3_column_int(now->query, MINUTES) == minute * now->scale);
  EXPECT(now, sqlite3_column_int(now->query, WAITED) == waited * now->scale);
  EXPECT(now, cell_in_columns(now, EXIT_ROW) == exit);
  now->all_waited += waited;
  return minute;
}

/* The turn is this person's alone, none went unused during the wait, and whoever came later and
 * went first could not have waited. */
static void check_turn(const trial *now, const turn *own) {
  const int headway = number_in(now->run->given, own->door, HEADWAY);
  int others = 0;
  for (const turn *other = now->turns; other < now->turns + now->turn_count; other++) {
    if (other == own || other->door != own->door || other->minute > own->minute) continue;
    const int end = now->run->end[other->from];
    EXPECT(now, other->minute != own->minute);
    EXPECT(now, other->ready <= own->ready || (end != NEVER && end < own->minute));
    others += other->minute >= own->ready;
  }
  EXPECT(now, own->minute % headway == 0 && others == (own->minute - own->ready) / headway);
}

static int compare_minutes(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

static void check_plan(trial *now) {
  int minutes[MOST_CELLS], best[MOST_CELLS], saved = 0;
  now->turn_count = 0;
  for (int cell = 0; cell < now->run->cells; cell++) {
    if (symbol_in(now->run->given, cell) != 'J') continue;
    EXPECT(now, sqlite3_step(now->query) == SQLITE_ROW && cell_in_columns(now, ROW) == cell);
    const bool is_lost = sqlite3_column_type(now->query, MINUTES) == SQLITE_NULL;
    for (int column = WAITED; column <= ROUTE; column++)
      EXPECT(now, (sqlite3_column_type(now->query, column) == SQLITE_NULL) == is_lost);
    if (!is_lost) minutes[saved++] = play_route(now);
  }
  EXPECT(now, sqlite3_step(now->query) == SQLITE_DONE);
  for (int i = 0; i < now->turn_count; i++) check_turn(now, &now->turns[i]);
  qsort(minutes, (size_t)saved, sizeof *minutes, compare_minutes);
  EXPECT(now, best_minutes_out(now->run, best) == saved);
  EXPECT(now, memcmp(minutes, best, (size_t)saved * sizeof *best) == 0);
}

static void check_scene(trial *now, random_source *random, scene *given) {
  if (random_percent(random, 50))
    add_extras(random, given,
               PICK(random, ((int[]){EXTRA_LAYERS, EXTRA_WAITING, EXTRA_LAYERS | EXTRA_WAITING})));
  simulation run = simulate(given);
  CHECK(run.cells <= MOST_CELLS, "too large a scene");
  now->run = &run;
  now->scale = PICK(random, ((int[]){1, 1, 7, 100}));
  now->options = options_of(given, now->scale);
  sqlite3_bind_text(now->query, 1, given->map.text, -1, SQLITE_TRANSIENT);
  sqlite3_bind_text(now->query, 2, now->options.text, -1, SQLITE_TRANSIENT);
  check_plan(now);
  sqlite3_reset(now->query);
  end_simulation(&run);
  free(given->map.text);
  now->run = NULL;
}

static void check_crowds(trial *now, random_source *random, int count, int floor_rows, int cols) {
  for (int i = 0; i < count; i++) {
    const int rows = 1 + random_below(random, floor_rows);
    scene given = random_crowd(random, rows, 2 + random_below(random, cols));
    check_scene(now, random, &given);
  }
}

/* One of a station's symbols. Its rows are a crowd, gates, a concourse and exits. */
static char station_symbol(random_source *random, int row) {
  static const char *const rows[] = {"JJJJJ.", "JJJJ.d", "JJJJ..", "##d", NULL,
                                     NULL,     NULL,     NULL,     "##E"};
  const char *symbols = rows[row] ? rows[row] : "JdcF#";
  if (!rows[row] && random_percent(random, 96)) return '.';
  return symbols[random_below(random, (int)strlen(symbols))];
}

/* Many people pass the same doors one after another, so the doors' caches fill. */
static void check_stations(trial *now, random_source *random, int count) {
  enum { ROWS = 9, COLS = 11 };
  for (int i = 0; i < count; i++) {
    scene given = random_scene(random, ROWS, COLS, 1);
    for (int cell = 0; cell < ROWS * COLS; cell++)
      *tile_at(&given.map, cell / COLS, cell % COLS) = station_symbol(random, cell / COLS);
    given.marked_exits = true;
    given.periods[BURN] = 8;
    for (const char *symbol = "dEc"; *symbol; symbol++) given.tiles[(int)*symbol].has_entry = true;
    given.tiles['d'].numbers[HEADWAY] = 1 + random_below(random, 5);
    given.tiles['E'].numbers[HEADWAY] = 1 + random_below(random, 5);
    given.tiles['c'].numbers[random_percent(random, 50) ? OPEN : CLOSE] = random_below(random, 50);
    check_scene(now, random, &given);
  }
}

int main(void) {
  static trial now;
  random_source random = seeded_random();
  sqlite3 *db = open_linked_database("UTF-8");
  now.query = prepare(db, "SELECT * FROM fire_evacuate(?, ?)");
  check_crowds(&now, &random, 3000, 5, 6);
  check_crowds(&now, &random, 60, 6, 12);
  check_stations(&now, &random, 400);
  CHECK(now.all_waited > 5000, "the scenes have too few queues: %d minutes", now.all_waited);
  sqlite3_finalize(now.query);
  close_database(db);
  return 0;
}
