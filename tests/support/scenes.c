/* Draws scenes, and writes their options. */
#include "support/scenes.h"

#include <stdarg.h>
#include <string.h>

scene classic_scene(test_map map, int fire_period, bool marked_exits) {
  scene made = {map, marked_exits, {1, fire_period}, {4, 4}, 2, 2, {{0}}};
  for (int symbol = 0; symbol < COUNT_OF(made.tiles); symbol++)
    for (int number = 0; number < NUMBERS; number++) made.tiles[symbol][number] = UNSTATED;
  return made;
}

static void add_terrain(random_source *random, scene *made, int percent, int unit) {
  static const struct {
    char symbol;
    int numbers[NUMBERS];
  } terrain[] = {{'~', {UNSTATED, NEVER, UNSTATED}}, {'m', {3, UNSTATED, UNSTATED}},
                 {'w', {NEVER, 4, UNSTATED}},        {'g', {UNSTATED, 1, UNSTATED}},
                 {'L', {UNSTATED, UNSTATED, 5}},     {'s', {NEVER, NEVER, 2}},
                 {'F', {UNSTATED, UNSTATED, 2}},     {'J', {2, UNSTATED, UNSTATED}},
                 {'J', {UNSTATED, NEVER, 0}},        {'#', {UNSTATED, 5, UNSTATED}},
                 {'#', {4, UNSTATED, UNSTATED}},     {'E', {2, NEVER, UNSTATED}},
                 {'E', {UNSTATED, 2, UNSTATED}},     {'.', {1, UNSTATED, UNSTATED}}};
  for (int i = 0; i < COUNT_OF(terrain); i++) {
    const char symbol = terrain[i].symbol;
    const bool has_role = strchr("FJ#E.", symbol) != NULL;
    if (!random_percent(random, has_role ? percent / 3 : percent)) continue;
    for (int number = 0; number < NUMBERS; number++) {
      const int minutes = terrain[i].numbers[number];
      made->tiles[(int)symbol][number] = minutes > 0 ? minutes * unit : minutes;
    }
    const int share = terrain[i].numbers[IGNITE] == UNSTATED ? 15 : 3;
    for (char *at = made->map.text; *at && !has_role; at++)
      if (*at == '.' && random_percent(random, share)) *at = symbol;
  }
}

scene random_scene(random_source *random, int rows, int cols, int people) {
  static const int fires[] = {0, 1, 1, 2, 4};
  const int percent = random_percent(random, 50) ? 12 : 50;
  const int unit = 1 + random_percent(random, percent);
  fire_maze_settings settings = random_ground(random, rows, cols);
  settings.people = people;
  settings.fires = PICK(random, fires);
  settings.exits = random_percent(random, percent) ? 1 + random_below(random, 3) : 0;

  scene made = classic_scene(generated_map(settings), 1, settings.exits > 0);
  made.diagonal_halves = unit == 2 ? 3 : 2 + 2 * random_percent(random, percent);
  for (int number = WALK; number <= BURN; number++) {
    made.periods[number] =
        unit * (random_percent(random, percent) ? 2 + random_below(random, 3) : 1);
    if (random_percent(random, percent)) made.moves[number] = 8;
  }
  if (random_percent(random, percent)) made.corner_walls = random_below(random, 2);
  add_terrain(random, &made, percent, unit);
  return made;
}

FIRE_PRINTF(2) static void append(scene_options *options, const char *format, ...) {
  const size_t size = strlen(options->text);
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(options->text + size, sizeof options->text - size, format, arguments);
  va_end(arguments);
}

static void append_tile(scene_options *options, int symbol, const int *numbers, int scale) {
  static const char *const names[NUMBERS] = {"walk", "burn", "ignite"};
  bool opened = false;
  for (int number = 0; number < NUMBERS; number++) {
    if (numbers[number] == UNSTATED) continue;
    if (!opened) append(options, "%s\"%c\":", strchr(options->text, '}') ? "," : "", symbol);
    append(options, "%c\"%s\":", opened ? ',' : '{', names[number]);
    if (numbers[number] == NEVER)
      append(options, "\"never\"");
    else
      append(options, "%d", numbers[number] * scale);
    opened = true;
  }
  if (opened) append(options, "}");
}

scene_options options_of(const scene *given, int scale) {
  scene_options options = {""};
  append(&options,
         "{%s\"person_period\":%d,\"fire_period\":%d,\"moves\":%d,\"fire_moves\":%d,"
         "\"corner_walls\":%d,\"diagonal_cost\":%de-1,\"tiles\":{",
         given->marked_exits ? "\"exit\":\"E\"," : "", given->periods[WALK] * scale,
         given->periods[BURN] * scale, given->moves[WALK], given->moves[BURN], given->corner_walls,
         given->diagonal_halves * 5);
  for (int symbol = 0; symbol < COUNT_OF(given->tiles); symbol++)
    append_tile(&options, symbol, given->tiles[symbol], scale);
  append(&options, "}}");
  return options;
}

char symbol_in(const scene *given, int cell) {
  return given->map.text[cell + cell / given->map.cols];
}

int number_in(const scene *given, int cell, int number) {
  const char symbol = symbol_in(given, cell);
  if (given->tiles[(int)symbol][number] != UNSTATED) return given->tiles[(int)symbol][number];
  if (number == IGNITE) return symbol == 'F' ? 0 : NEVER;
  return symbol == '#' ? NEVER : given->periods[number];
}
