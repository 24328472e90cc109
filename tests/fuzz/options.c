/* Fuzzes the options, and the settings of generated maps. Under whatever options it accepts, a map
 * of all their symbols must be read as it is, get one answer from every search, and have a sound
 * evacuation. */
#include "core/make/generate.h"
#include "core/show/show.h"
#include "support/agreement.h"
#include "support/fuzz.h"
#include "support/maps.h"
#include "support/paths.h"

static void check_crowd(const fire_options *options, fire_span text) {
  fire_context context = open_test_context();
  fire_output film = {.context = &context};
  fire_map map;
  fire_planner planner;
  CHECK(fire_read_map(&context, options, text, FIRE_ANY_PEOPLE, &map) == FIRE_OK &&
            fire_open_planner(&context, &map, &planner) == FIRE_OK &&
            fire_write_film(&planner, &film) == FIRE_OK,
        "%s", context.message);
  check_sweeps(&planner);
  check_evacuation(&planner);
  fire_release(&context, &film.buffer);
  fire_close_planner(&planner);
  fire_context_close(&context);
}

static void check_map_of_symbols(const fire_options *options) {
  enum { SIDE = 12, MOST_FLOORS = 40 };
  char symbols[FIRE_SYMBOLS];
  int count = 0;
  for (int byte = 0; byte < 256; byte++) {
    const fire_role role = fire_role_of(options, (uint8_t)byte);
    CHECK(role == FIRE_NO_ROLE || (byte >= ' ' && byte <= '~'), "byte %d is a symbol", byte);
    if (role != FIRE_NO_ROLE && role != FIRE_PERSON) symbols[count++] = (char)byte;
  }
  const int floors = options->rules.floors, rows = (SIDE + floors - 1) / floors * floors;
  const char person = (char)options->first[FIRE_PERSON];
  if (count == 0 || !person || floors > MOST_FLOORS || fire_lacks_floors(&options->rules)) return;
  test_map map = filled_map(rows, SIDE, symbols[0]);
  const fire_span text = fire_span_of(map.text, map_size(&map));
  for (int cell = 0; cell < rows * SIDE; cell++)
    *tile_at(&map, cell / SIDE, cell % SIDE) = symbols[cell % count];
  *tile_at(&map, rows - 3, SIDE / 2) = person;
  int runs[FIRE_RACE_KINDS] = {0};
  check_all_paths(options, text, runs);
  for (int row = 0; row < rows; row++) *tile_at(&map, row, row * 5 % SIDE) = person;
  check_crowd(options, text);
  free(map.text);
}

static void check_generated_map(const fire_maze_settings *settings) {
  if (settings->rows * settings->cols > 10000) return;
  test_map map = generated_map(*settings);
  int placed = 0;
  for (const char *at = map.text; *at; at++) placed += strchr("JFE", *at) != NULL;
  CHECK(placed == settings->people + settings->fires + settings->exits, "%s", map.text);
  free(map.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  fire_context context = open_test_context();
  fire_options options;
  fire_status status = fire_read_options(&context, fire_span_of(data, size), &options);
  check_outcome(&context, status);
  if (status == FIRE_OK && !fire_uses(&options.rules, FIRE_KEY_LAYERS))
    check_map_of_symbols(&options);
  if (status == FIRE_OK) fire_free_rules(&context, &options.rules);

  fire_maze_settings settings;
  status = fire_read_maze_settings(&context, fire_span_of(data, size), &settings);
  check_outcome(&context, status);
  if (status == FIRE_OK) check_generated_map(&settings);
  fire_context_close(&context);
  return 0;
}
