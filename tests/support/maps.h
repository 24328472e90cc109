/* Families of random maps, for the tests and the benchmark. */
#ifndef MAPS_H
#define MAPS_H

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

test_map filled_map(int rows, int cols, char tile);

/* Walls and floor only. */
typedef test_map map_family(random_source *random, int rows, int cols);
map_family open_map;    /* No walls. */
map_family rubble_map;  /* A quarter of the cells are walls. */
map_family ruin_map;    /* Two in five are, so that the floor barely hangs together. */
map_family maze_map;    /* One way between any two cells, and two doors. */
map_family rooms_map;   /* Rooms of 7 by 7, with a door in most walls. */
map_family city_map;    /* Blocks of all sizes on open ground. */
map_family snake_map;   /* One corridor that winds through the whole map. */
map_family tunnels_map; /* A few long straight corridors that cross. */

/* Puts the tile on random floor, at least `margin` eighths of the way in, if it finds any there. */
bool place_tile(random_source *random, test_map *map, char tile, int margin);

#endif
