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

/* A square, or else the shape of the first layer. */
static test_map map_to_fit(const fire_rules *rules, char symbol) {
  enum { SIDE = 12 };
  for (const fire_layer *layer = rules->layers; layer < rules->layers + FIRE_LAYERED; layer++) {
    const int rows = layer->rows ? layer->rows : 1;
    if (layer->values) return filled_map(rows, layer->count / rows, symbol);
  }
  return filled_map((SIDE + rules->floors - 1) / rules->floors * rules->floors, SIDE, symbol);
}

static void check_map_of_symbols(const fire_options *options) {
  enum { MOST_FLOORS = 40 };
  char symbols[FIRE_SYMBOLS];
  int count = 0;
  for (int byte = 0; byte < 256; byte++) {
    const fire_role role = fire_role_of(options, (uint8_t)byte);
    CHECK(role == FIRE_NO_ROLE || (byte >= ' ' && byte <= '~'), "byte %d is a symbol", byte);
    if (role != FIRE_NO_ROLE && role != FIRE_PERSON) symbols[count++] = (char)byte;
  }
  const char person = (char)options->first[FIRE_PERSON];
  if (count == 0 || !person || options->rules.floors > MOST_FLOORS) return;
  test_map map = map_to_fit(&options->rules, symbols[0]);
  const fire_span text = fire_span_of(map.text, map_size(&map));
  for (int cell = 0; cell < map.rows * map.cols; cell++)
    *tile_at(&map, cell / map.cols, cell % map.cols) = symbols[cell % count];
  *tile_at(&map, map.rows * 3 / 4, map.cols / 2) = person;
  int runs[FIRE_RACE_KINDS] = {0};
  if (is_quick_to_search(options, text)) check_all_paths(options, text, runs);
  for (int row = 0; row < map.rows; row++) *tile_at(&map, row, row * 5 % map.cols) = person;
  if (is_quick_to_search(options, text)) check_crowd(options, text);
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
  if (status == FIRE_OK) check_map_of_symbols(&options);
  if (status == FIRE_OK) fire_free_rules(&context, &options.rules);

  fire_maze_settings settings;
  status = fire_read_maze_settings(&context, fire_span_of(data, size), &settings);
  check_outcome(&context, status);
  if (status == FIRE_OK) check_generated_map(&settings);
  fire_context_close(&context);
  return 0;
}
