/* Draws scenes, and writes their options. */
#include "support/scenes.h"

#include <stdarg.h>
#include <string.h>

static scene classic_scene(test_map map, bool marked_exits) {
  scene made = {map,        marked_exits, {1, 1}, {4, 4}, .corner_walls = 2, .diagonal_halves = 2,
                .floors = 1};
  for (int symbol = 0; symbol < COUNT_OF(made.tiles); symbol++)
    for (int number = 0; number < NUMBERS; number++) made.tiles[symbol].numbers[number] = UNSTATED;
  return made;
}

static scene_tile *entry_for(scene *made, char symbol) {
  scene_tile *tile = &made->tiles[(int)symbol];
  tile->has_entry = true;
  return tile;
}

static void add_terrain(random_source *random, scene *made, int percent, int unit) {
  static const struct {
    char symbol;
    int numbers[IGNITE + 1];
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
    for (int number = WALK; number <= IGNITE; number++) {
      const int minutes = terrain[i].numbers[number];
      entry_for(made, symbol)->numbers[number] = minutes > 0 ? minutes * unit : minutes;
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

  scene made = classic_scene(generated_map(settings), settings.exits > 0);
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

/* People, fires and exits stay where they are. */
static void put_symbol(scene *made, int row, int col, char symbol) {
  char *at = tile_at(&made->map, row, col);
  if (!strchr("JFE", *at)) *at = symbol;
}

static void scatter_symbol(random_source *random, scene *made, char symbol) {
  const int most = random_percent(random, 70) ? 3 : 1 + made->map.rows * made->map.cols / 5;
  for (int left = 1 + random_below(random, most); left > 0; left--) {
    const int row = random_below(random, made->map.rows);
    put_symbol(made, row, random_below(random, made->map.cols), symbol);
  }
}

/* Some stairwells miss a floor. */
static void add_stairs(random_source *random, scene *made) {
  const int floor_rows = made->map.rows / made->floors;
  entry_for(made, 'H')->is_stairs = true;
  for (int wells = 1 + random_below(random, 4); wells > 0; wells--) {
    const int col = random_below(random, made->map.cols);
    for (int row = random_below(random, floor_rows); row < made->map.rows; row += floor_rows)
      if (random_percent(random, 90)) put_symbol(made, row, col, 'H');
  }
}

/* Gives a tile any of the keys, each with this chance. Its minutes stay whole on a diagonal. */
static void add_keys(random_source *random, scene *made, char symbol, int percent) {
  static const char *const leaves[] = {"",      "R",    "UL",     "DR3",    "URDL",
                                       "URDL-", "LDU+", "9317+-", "L7D1R-", "URDL9317+-"};
  scene_tile *tile = entry_for(made, symbol);
  const int unit = made->diagonal_halves == 3 ? 2 : 1;
  if (random_percent(random, percent)) tile->numbers[WALK] = unit * (1 + random_below(random, 5));
  if (random_percent(random, percent)) tile->numbers[BURN] = PICK(random, ((int[]){NEVER, 2, 4}));
  if (random_percent(random, percent)) tile->numbers[CLOSE] = random_below(random, 16) + NEVER;
  if (random_percent(random, percent)) tile->leave = PICK(random, leaves);
  if (random_percent(random, percent)) tile->is_stairs = true;
  if (!random_percent(random, percent)) return;
  tile->link = PICK(random, ((char[]){symbol, 'a', 'b', 'o', '.', '#', 'J', 'F'}));
  entry_for(made, tile->link);
}

scene random_building(random_source *random, int floor_rows, int cols, int people) {
  const int floors = PICK(random, ((int[]){1, 1, 2, 2, 3, 5}));
  const int percent = random_percent(random, 50) ? 12 : 50;
  scene made = random_scene(random, floors * floor_rows, cols, people);
  made.floors = floors;
  if (floors > 1) add_stairs(random, &made);
  if (random_percent(random, percent)) entry_for(&made, 'a')->link = 'a';
  if (random_percent(random, percent)) {
    entry_for(&made, 'o')->link = 'b';
    entry_for(&made, 'b');
  }
  if (random_percent(random, percent)) entry_for(&made, '>')->leave = "R";
  if (random_percent(random, percent))
    entry_for(&made, 'c')->numbers[CLOSE] = random_below(random, 12);
  for (const char *symbol = made.marked_exits ? "Habo>c.JF#E" : "Habo>c.JF#"; *symbol; symbol++)
    if (random_percent(random, percent / 2)) add_keys(random, &made, *symbol, 25);
  for (const char *symbol = "abo>c"; *symbol; symbol++)
    if (made.tiles[(int)*symbol].has_entry) scatter_symbol(random, &made, *symbol);
  return made;
}

scene random_crowd(random_source *random, int floor_rows, int cols) {
  scene made = random_building(random, floor_rows, cols, 1);
  if (random_percent(random, 70)) made.periods[BURN] = 8; /* So that there is time to queue. */
  for (int exits = random_below(random, 4); exits > 0; exits--) {
    const int row = random_below(random, made.map.rows);
    *tile_at(&made.map, row, random_below(random, cols)) = 'E';
    made.marked_exits = true;
  }
  const int people = 5 + random_below(random, 70), doors = random_below(random, 30);
  for (char *at = made.map.text; *at; at++) {
    if (*at == '.' && random_percent(random, people)) *at = 'J';
    if (*at == '.' && random_percent(random, doors)) *at = 'd';
  }
  for (const char *symbol = made.marked_exits ? "dEEE.JHab" : "d.JHab"; *symbol; symbol++)
    if (*symbol == 'd' || random_percent(random, 40))
      entry_for(&made, *symbol)->numbers[HEADWAY] = PICK(random, ((int[]){1, 1, 2, 3, 5}));
  return made;
}

static void add_waiting(random_source *random, scene *made, int percent) {
  for (const char *symbol = made->marked_exits ? "OOTaHbE" : "OOTaHb"; *symbol; symbol++)
    if (random_percent(random, percent))
      entry_for(made, *symbol)->numbers[OPEN] = random_below(random, 14);
  if (made->tiles['T'].has_entry) made->tiles['T'].numbers[CLOSE] = random_below(random, 20);
  for (const char *symbol = "J."; *symbol; symbol++)
    if (random_percent(random, percent))
      entry_for(made, *symbol)->numbers[DELAY] = random_below(random, 6);
  for (const char *symbol = "OT"; *symbol; symbol++)
    if (made->tiles[(int)*symbol].has_entry) scatter_symbol(random, made, *symbol);
}

/* The keys are `k` and `q`, and there are at most two `$` to collect. */
static void add_quest(random_source *random, scene *made, int percent) {
  static const char *const needs[] = {"k", "k", "k", "q", "kq", "$", "A", ""};
  entry_for(made, 'k');
  entry_for(made, 'q');
  entry_for(made, 'A');
  entry_for(made, '$')->is_collected = random_percent(random, percent);
  const bool has_tolls = random_percent(random, percent);
  made->budget = has_tolls ? random_below(random, MOST_BUDGET + 1) : 0;
  for (const char *symbol = made->marked_exits ? "AABaHkJE" : "AABaHkJ"; *symbol; symbol++) {
    if (random_percent(random, percent / 2)) entry_for(made, *symbol)->needs = PICK(random, needs);
    if (has_tolls && random_percent(random, percent))
      entry_for(made, *symbol)->numbers[TOLL] = random_below(random, 3);
  }
  if (has_tolls && random_percent(random, percent)) {
    entry_for(made, '#')->numbers[WALK] = made->periods[WALK];
    made->tiles['#'].numbers[TOLL] = 1;
  }
  for (const char *symbol = "AB"; *symbol; symbol++)
    if (made->tiles[(int)*symbol].has_entry) scatter_symbol(random, made, *symbol);
  for (const char *symbol = "kkq$$"; *symbol; symbol++) {
    const int row = random_below(random, made->map.rows);
    put_symbol(made, row, random_below(random, made->map.cols), *symbol);
  }
}

static void add_layers(random_source *random, scene *made, int kinds, int percent) {
  static const int choices[HEADWAY][5] = {
      [WALK] = {NEVER, 2, 2, 4, 6},     [BURN] = {NEVER, 2, 2, 4, 10},
      [IGNITE] = {NEVER, 0, 7, 12, 19}, [CLOSE] = {NEVER, 0, 9, 14, 25},
      [OPEN] = {0, 0, 3, 8, 11},        [DELAY] = {0, 1, 2, 3, 6},
      [TOLL] = {0, 0, 0, 1, 2}};
  const int cells = made->map.rows * made->map.cols;
  for (int number = 0; number < HEADWAY && cells <= MOST_LAYERED; number++) {
    const int kind = number == TOLL ? EXTRA_QUEST : number >= OPEN ? EXTRA_WAITING : EXTRA_LAYERS;
    made->has_layer[number] = kinds & kind && random_percent(random, percent);
    const int share = number == IGNITE || number == CLOSE ? 10 : 50 + 50 * random_below(random, 2);
    for (int cell = 0; cell < cells; cell++) {
      const bool is_stated = random_percent(random, share);
      const int value = is_stated ? PICK(random, choices[number]) : UNSTATED;
      made->layers[number][cell] =
          number == WALK && value == NEVER && symbol_in(made, cell) == 'J' ? UNSTATED : value;
    }
  }
  if (random_percent(random, percent / 3)) made->moves[BURN] = 0;
}

void add_extras(random_source *random, scene *made, int kinds) {
  const int percent = random_percent(random, 50) ? 25 : 60;
  if (random_percent(random, 50)) made->periods[BURN] = 6; /* So that there is time to wait. */
  if (kinds & EXTRA_WAITING) add_waiting(random, made, percent);
  if (kinds & EXTRA_QUEST) add_quest(random, made, percent);
  if (kinds & EXTRA_LAYERS) add_layers(random, made, kinds, percent);
}

FIRE_PRINTF(2) static void append(scene_options *options, const char *format, ...) {
  const size_t size = strlen(options->text);
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(options->text + size, sizeof options->text - size, format, arguments);
  va_end(arguments);
}

static const char *const number_names[NUMBERS] = {"walk", "burn",  "ignite", "close",
                                                  "open", "delay", "toll",   "headway"};

static void append_number(scene_options *options, int number, int value, int scale) {
  if (value >= 0)
    append(options, "%d", number == TOLL ? value : value * scale);
  else
    append(options, value == NEVER ? "\"never\"" : "null");
}

static void append_tile(scene_options *options, const scene_tile *tile, int scale) {
  append(options, "{\"stairs\":%s", tile->is_stairs ? "true" : "false");
  for (int number = 0; number < NUMBERS; number++) {
    if (tile->numbers[number] == UNSTATED) continue;
    append(options, ",\"%s\":", number_names[number]);
    append_number(options, number, tile->numbers[number], scale);
  }
  if (tile->link) append(options, ",\"link\":\"%c\"", tile->link);
  if (tile->leave) append(options, ",\"leave\":\"%s\"", tile->leave);
  if (tile->needs) append(options, ",\"needs\":\"%s\"", tile->needs);
  append(options, tile->is_collected ? ",\"collect\":true}" : "}");
}

/* Every other kind is written in rows, and the rest flat. */
static void append_layers(scene_options *options, const scene *given, int scale) {
  const char *before = ",\"layers\":{";
  for (int number = 0; number < NUMBERS; number++) {
    if (!given->has_layer[number]) continue;
    append(options, "%s\"%s\":%s", before, number_names[number], number % 2 ? "[" : "[[");
    for (int cell = 0; cell < given->map.rows * given->map.cols; cell++) {
      if (cell) append(options, number % 2 || cell % given->map.cols ? "," : "], [");
      append_number(options, number, given->layers[number][cell], scale);
    }
    append(options, number % 2 ? "]" : "]]");
    before = ",";
  }
  if (!before[1]) append(options, "}");
}

scene_options options_of(const scene *given, int scale) {
  scene_options options = {""};
  append(&options,
         "{%s\"person_period\":%d,\"fire_period\":%d,\"moves\":%d,\"fire_moves\":%d,"
         "\"corner_walls\":%d,\"diagonal_cost\":%de-1,\"floors\":%d,\"tiles\":{",
         given->marked_exits ? "\"exit\":\"E\"," : "", given->periods[WALK] * scale,
         given->periods[BURN] * scale, given->moves[WALK], given->moves[BURN], given->corner_walls,
         given->diagonal_halves * 5, given->floors);
  for (int symbol = 0; symbol < COUNT_OF(given->tiles); symbol++) {
    if (!given->tiles[symbol].has_entry) continue;
    append(&options, "%s\"%c\":", strchr(options.text, '}') ? "," : "", symbol);
    append_tile(&options, &given->tiles[symbol], scale);
  }
  append(&options, "},\"budget\":%d", given->budget);
  append_layers(&options, given, scale);
  append(&options, "}");
  return options;
}

char symbol_in(const scene *given, int cell) {
  return given->map.text[cell + cell / given->map.cols];
}

const scene_tile *tile_in(const scene *given, int cell) {
  return &given->tiles[(int)symbol_in(given, cell)];
}

static int number_of_tile(const scene *given, char symbol, int number) {
  const int own = given->tiles[(int)symbol].numbers[number];
  if (own != UNSTATED) return own;
  if ((number == IGNITE && symbol == 'F') || (number >= OPEN && number <= TOLL)) return 0;
  return number >= IGNITE || symbol == '#' ? NEVER : given->periods[number];
}

int number_in(const scene *given, int cell, int number) {
  const int of_tile = number_of_tile(given, symbol_in(given, cell), number);
  const int own = given->has_layer[number] ? given->layers[number][cell] : UNSTATED;
  return own == UNSTATED || (number <= BURN && of_tile == NEVER) ? of_tile : own;
}
