/* Maps for the tests and the benchmark. The random ones come from the extension's own generator. */
#ifndef MAPS_H
#define MAPS_H

#include "core/make/generate.h"
#include "support/check.h"

/* Clean text in the default symbols, with E for a marked exit. The caller frees `text`. */
typedef struct {
  char *text;
  int rows, cols;
} test_map;

static inline char *tile_at(const test_map *map, int row, int col) {
  return &map->text[(size_t)row * (size_t)(map->cols + 1) + (size_t)col];
}

static inline size_t map_size(const test_map *map) {
  return (size_t)map->rows * (size_t)(map->cols + 1) - 1;
}

/* A context on malloc, which is never interrupted. */
fire_context open_test_context(void);

test_map filled_map(int rows, int cols, char tile);

/* Takes fewer fires and exits than the settings ask for, if there is no room for them. */
test_map generated_map(fire_maze_settings settings);

/* Any kind of ground, with nothing on it yet. */
fire_maze_settings random_ground(random_source *random, int rows, int cols);

/* A quarter walls, one person and some fires. */
test_map rubble_map(random_source *random, int rows, int cols, int fires);

#endif
