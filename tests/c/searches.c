/* Property test: on random maps, every search agrees with the simulation. */
#include "support/paths.h"
#include "support/simulation.h"

static map_family *const families[] = {open_map,  rubble_map, rubble_map, ruin_map,   maze_map,
                                       rooms_map, city_map,   snake_map,  tunnels_map};

typedef struct {
  test_map map;
  fire_options options;
  uint8_t
      *bytes; /* The text with nothing after it, so that a sanitizer sees a read past the end. */
  fire_span text;
} puzzle;

static void read_test_options(fire_options *options, int period, bool marked_exits) {
  char json[64];
  const int size = snprintf(json, sizeof json, "{\"fire_period\":%d%s}", period,
                            marked_exits ? ",\"exit\":\"E\"" : "");
  fire_context context = open_test_context(false);
  CHECK(fire_read_options(&context, fire_span_of(json, (size_t)size), options) == FIRE_OK, "%s",
        json);
  fire_context_close(&context);
}

static puzzle puzzle_of(test_map map, int period, bool marked_exits, bool crlf) {
  puzzle made = {.map = map};
  read_test_options(&made.options, period, marked_exits);
  const size_t size = map_size(&map) + (crlf ? (size_t)map.rows - 1 : 0);
  uint8_t *out = made.bytes = allocate(size, 1);
  for (const char *at = map.text; *at; at++) {
    if (crlf && *at == '\n') *out++ = '\r';
    *out++ = (uint8_t)*at;
  }
  made.text = fire_span_of(made.bytes, size);
  return made;
}

static puzzle make_puzzle(random_source *random, map_family *family, int rows, int cols) {
  const int fire_counts[] = {
      0, 1, 1, 1, 2, 2, 3, 6, FIRE_FEW, FIRE_FEW + 1, rows * cols / 150, rows * cols / 8};
  const int exit_counts[] = {0, 1, 1, 2, 2, 3, 5, FIRE_FEW, FIRE_FEW + 1};
  const int periods[] = {1, 1, 1, 1, 1, 2, 2, 3, 7};
  const bool marked_exits = random_percent(random, 35), crlf = random_percent(random, 20);

  test_map map = family(random, rows, cols);
  if (!place_tile(random, &map, 'J', random_below(random, 4))) map.text[0] = 'J';
  for (int count = PICK(random, fire_counts); count > 0; count--) place_tile(random, &map, 'F', 0);
  for (int count = marked_exits ? PICK(random, exit_counts) : 0; count > 0; count--)
    place_tile(random, &map, 'E', 0);
  return puzzle_of(map, PICK(random, periods), marked_exits, crlf);
}

/* Person and fire run at one door from the two ends of a corridor, and it is close. Random maps
 * seldom are, so they would not notice a minute lost in a corridor, or a door run past. */
static puzzle make_close_finish(random_source *random) {
  const int period = 1 + random_below(random, 4), fire_run = 3 + random_below(random, 150);
  const int person_run = period * fire_run - random_below(random, 3),
            length = person_run + fire_run + 3;
  const bool vertical = random_percent(random, 50), mirrored = random_percent(random, 50);
  const int door_side = random_below(random, 3); /* 1 is a marked exit in the corridor itself. */
  test_map map = filled_map(vertical ? length : 3, vertical ? 3 : length, '#');
  for (int run = 0; run < length - 2; run++) {
    const int along = mirrored ? length - 2 - run : run + 1;
    char *cell = vertical ? tile_at(&map, along, 1) : tile_at(&map, 1, along);
    *cell = ".JF"[(run == 0) + 2 * (run == length - 3)];
    const ptrdiff_t aside = vertical ? 1 : length + 1;
    if (run == person_run) cell[(door_side - 1) * aside] = door_side == 1 ? 'E' : '.';
  }
  return puzzle_of(map, period, door_side == 1, false);
}

static fire_field solved_field(fire_context *context, const puzzle *given) {
  fire_map map;
  fire_field field = {0};
  CHECK(fire_read_map(context, &given->options, given->text, FIRE_AT_MOST_ONE_PERSON, &map) ==
                FIRE_OK &&
            fire_open_field(context, &map, &field) == FIRE_OK &&
            fire_walk(context, &field) == FIRE_OK &&
            fire_find_deadlines(context, &field) == FIRE_OK,
        "%s", given->map.text);
  return field;
}

static void check_times(const fire_field *field, const simulation *run) {
  CHECK(field->escape == run->escape, "%s", run->map->text);
  for (int32_t cell = 0; cell < field->cells; cell++) {
    const int64_t burns =
        field->fire_distance[cell] == FIRE_NEVER ? NEVER : fire_burn_minute(field, cell);
    const int32_t walks = field->person_time[cell] == FIRE_NEVER ? NEVER : field->person_time[cell];
    CHECK(burns == run->fire_time[cell] && walks == run->person_time[cell] &&
              !(field->traits[cell] & FIRE_IS_EXIT) == !is_exit_cell(run, cell),
          "cell %d of\n%s", cell, run->map->text);
  }
}

static void check_route_and_deadlines(const fire_field *field, const simulation *run) {
  int *steps = simulate_steps(run), *leave_by = simulate_leave_by(run);
  for (int32_t cell = 0; cell < field->cells; cell++) {
    const int32_t step = field->traits[cell] & FIRE_ON_ROUTE ? field->person_time[cell] : NEVER;
    const int64_t deadline =
        field->leave_by[cell] == FIRE_NO_DEADLINE ? FOR_EVER : field->leave_by[cell];
    CHECK(step == steps[cell] && deadline == leave_by[cell], "cell %d at period %d of\n%s", cell,
          field->period, run->map->text);
  }
  free(steps);
  free(leave_by);
}

/* The simulation is too slow for large maps. There the field, which has passed on the small ones,
 * stands in for it. */
static void check_puzzle(puzzle given, bool simulated, int decided[PATH_COUNT]) {
  fire_context context = open_test_context(true);
  fire_field field = solved_field(&context, &given);
  if (simulated) {
    simulation run = simulate(&given.map, given.options.period, given.options.marked_exits);
    check_times(&field, &run);
    if (field.cells <= 150) check_route_and_deadlines(&field, &run);
    end_simulation(&run);
  }
  check_all_paths(&given.options, given.text, field.escape, decided);
  fire_close_field(&context, &field);
  fire_context_close(&context);
  free(given.bytes);
  free(given.map.text);
}

int main(void) {
  static const int kernel_limits[] = {1, 2, 15, 16, 17, 31, 32, 33, 47, 48, 63, 64, 65};
  static const int large_sides[] = {3, 65, 100, 127, 128, 129, 200, 257, 400};
  random_source random = seeded_random();
  int decided[PATH_COUNT] = {0};

  for (int i = 0; i < 6000; i++) {
    const int rows = 1 + random_below(&random, 12), cols = 1 + random_below(&random, 12);
    check_puzzle(make_puzzle(&random, PICK(&random, families), rows, cols), true, decided);
  }
  for (int i = 0; i < 6000; i++) {
    const int rows = PICK(&random, kernel_limits), cols = PICK(&random, kernel_limits);
    check_puzzle(make_puzzle(&random, PICK(&random, families), rows, cols), i % 5 == 0, decided);
  }
  for (int i = 0; i < 1500; i++) {
    const int rows = PICK(&random, large_sides), cols = PICK(&random, large_sides);
    check_puzzle(make_puzzle(&random, PICK(&random, families), rows, cols), i % 100 == 0, decided);
  }
  for (int i = 0; i < 4000; i++) {
    const int rows = 3 + random_below(&random, 90), cols = 3 + random_below(&random, 90);
    check_puzzle(make_puzzle(&random, tunnels_map, rows, cols), false, decided);
  }

  for (int i = 0; i < 1000; i++) check_puzzle(make_close_finish(&random), false, decided);
  for (int i = 0; i < 150; i++) { /* Long enough for the dash to run out of room. */
    const int length = 3000 + random_below(&random, 15000), width = 2 + random_below(&random, 3);
    check_puzzle(make_puzzle(&random, open_map, i % 2 ? length : width, i % 2 ? width : length),
                 false, decided);
  }

  /* A search that always gave up would have passed everything above. */
  const bool has_vectors = open_test_context(true).avx2;
  for (int path = 0; path < PATH_COUNT; path++)
    CHECK(decided[path] > 3000 || (path == PATH_BIT_ROWS && !has_vectors),
          "path %d decided only %d maps", path, decided[path]);
  return 0;
}
