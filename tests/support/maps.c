/* Two fixed shapes, and calls of the generator. */
#include "support/maps.h"

#include <string.h>

static bool is_never_interrupted(void *user) {
  (void)user;
  return false;
}

fire_context open_test_context(void) {
  fire_context context;
  fire_context_open(&context, (fire_host){malloc, free, is_never_interrupted, NULL, NULL, NULL});
  return context;
}

test_map filled_map(int rows, int cols, char tile) {
  test_map map = {NULL, rows, cols};
  map.text = allocate(map_size(&map) + 1, 1);
  memset(map.text, tile, map_size(&map));
  for (int row = 0; row + 1 < rows; row++) *tile_at(&map, row, cols) = '\n';
  return map;
}

static int32_t take_room(int32_t *room, int32_t wanted) {
  const int32_t taken = wanted < *room ? wanted : *room;
  *room -= taken;
  return taken;
}

test_map generated_map(fire_maze_settings settings) {
  int32_t room = fire_room_on_map(&settings);
  settings.people = take_room(&room, settings.people);
  settings.exits = take_room(&room, settings.exits);
  settings.fires = take_room(&room, settings.fires);
  fire_context context = open_test_context();
  fire_output output = {.context = &context};
  CHECK(fire_generate(&settings, &output) == FIRE_OK && fire_extend(&output, 1), "no map");
  const test_map map = {output.buffer.data, settings.rows, settings.cols};
  map.text[map_size(&map)] = '\0';
  return map;
}

fire_maze_settings random_ground(random_source *random, int rows, int cols) {
  static const fire_ground grounds[] = {FIRE_RUBBLE, FIRE_RUBBLE, FIRE_CAVE, FIRE_DUNGEON,
                                        FIRE_MAZE};
  static const int32_t walls[] = {0, 1000, 2500, 4000};
  fire_maze_settings settings = {.rows = rows, .cols = cols};
  settings.ground = PICK(random, grounds);
  settings.walls_in_10000 = PICK(random, walls);
  settings.seed = random_below(random, INT32_MAX);
  return settings;
}

test_map rubble_map(random_source *random, int rows, int cols, int fires) {
  return generated_map((fire_maze_settings){FIRE_RUBBLE, rows, cols, 2500, 1, fires, 0,
                                            random_below(random, INT32_MAX)});
}
