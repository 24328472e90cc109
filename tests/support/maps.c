/* The generators. */
#include "support/maps.h"

#include <string.h>

test_map filled_map(int rows, int cols, char tile) {
  test_map map = {NULL, rows, cols};
  map.text = allocate(map_size(&map) + 1, 1);
  memset(map.text, tile, map_size(&map));
  for (int row = 0; row + 1 < rows; row++) *tile_at(&map, row, cols) = '\n';
  return map;
}

/* Clipped to the map. */
static void fill_box(test_map *map, int top, int left, int rows, int cols, char tile) {
  for (int row = top; row < top + rows && row < map->rows; row++)
    for (int col = left; col < left + cols && col < map->cols; col++)
      if (row >= 0 && col >= 0) *tile_at(map, row, col) = tile;
}

static test_map scattered_map(random_source *random, int rows, int cols, int percent) {
  test_map map = filled_map(rows, cols, '.');
  for (int row = 0; row < rows && percent > 0; row++)
    for (int col = 0; col < cols; col++)
      if (random_percent(random, percent)) *tile_at(&map, row, col) = '#';
  return map;
}

test_map open_map(random_source *random, int rows, int cols) {
  return scattered_map(random, rows, cols, 0);
}

test_map rubble_map(random_source *random, int rows, int cols) {
  return scattered_map(random, rows, cols, 25);
}

test_map ruin_map(random_source *random, int rows, int cols) {
  return scattered_map(random, rows, cols, 40);
}

/* Digs depth first, two cells at a step. */
test_map maze_map(random_source *random, int rows, int cols) {
  static const int steps[4][2] = {{-2, 0}, {2, 0}, {0, -2}, {0, 2}};
  test_map map = filled_map(rows, cols, '#');
  int(*trail)[2] = allocate((size_t)rows * (size_t)cols, sizeof *trail);
  trail[0][0] = trail[0][1] = 1;
  fill_box(&map, 0, 1, 2, 1, '.');
  for (int depth = 1; depth > 0 && cols > 1 && rows > 1;) {
    const int row = trail[depth - 1][0], col = trail[depth - 1][1];
    int fresh[4], count = 0;
    for (int i = 0; i < 4; i++) {
      const int r = row + steps[i][0], c = col + steps[i][1];
      if (r > 0 && r < rows - 1 && c > 0 && c < cols - 1 && *tile_at(&map, r, c) == '#')
        fresh[count++] = i;
    }
    if (count == 0) {
      depth--;
      continue;
    }
    const int *step = steps[fresh[random_below(random, count)]];
    *tile_at(&map, row + step[0] / 2, col + step[1] / 2) = '.';
    *tile_at(&map, row + step[0], col + step[1]) = '.';
    trail[depth][0] = row + step[0];
    trail[depth++][1] = col + step[1];
  }
  fill_box(&map, rows - 2, cols - 3 + cols % 2, 2, 1, '.');
  free(trail);
  return map;
}

test_map rooms_map(random_source *random, int rows, int cols) {
  test_map map = filled_map(rows, cols, '#');
  for (int top = 0; top < rows; top += 8)
    for (int left = 0; left < cols; left += 8) {
      fill_box(&map, top + 1, left + 1, 7, 7, '.');
      if (random_percent(random, 80))
        fill_box(&map, top, left + 1 + random_below(random, 7), 1, 1, '.');
      if (random_percent(random, 80))
        fill_box(&map, top + 1 + random_below(random, 7), left, 1, 1, '.');
    }
  return map;
}

test_map city_map(random_source *random, int rows, int cols) {
  test_map map = filled_map(rows, cols, '.');
  for (int blocks = rows * cols / 500 + 1; blocks > 0; blocks--) {
    const int top = random_below(random, rows), left = random_below(random, cols);
    const int height = 2 + random_below(random, 22), width = 2 + random_below(random, 22);
    fill_box(&map, top - height / 2, left - width / 2, height, width, '#');
  }
  return map;
}

test_map snake_map(random_source *random, int rows, int cols) {
  test_map map = filled_map(rows, cols, '#');
  bool on_left = random_percent(random, 50);
  for (int row = 1; row < rows - 1; row += 2, on_left = !on_left) {
    fill_box(&map, row, 1, 1, cols - 2, '.');
    fill_box(&map, row + 1, on_left ? 1 : cols - 2, 1, 1, '.');
  }
  return map;
}

test_map tunnels_map(random_source *random, int rows, int cols) {
  test_map map = filled_map(rows, cols, '#');
  int row = random_below(random, rows), col = random_below(random, cols);
  for (int turns = 1 + random_below(random, 5); turns > 0; turns--) {
    const int next_row = random_below(random, rows), next_col = random_below(random, cols);
    fill_box(&map, row < next_row ? row : next_row, col, abs(row - next_row) + 1, 1, '.');
    fill_box(&map, next_row, col < next_col ? col : next_col, 1, abs(col - next_col) + 1, '.');
    row = next_row;
    col = next_col;
  }
  fill_box(&map, row, col, rows, 1, '.');
  return map;
}

bool place_tile(random_source *random, test_map *map, char tile, int margin) {
  const int top = map->rows * margin / 8, left = map->cols * margin / 8;
  for (int tries = 0; tries < 300; tries++) {
    const int row = top + random_below(random, map->rows - 2 * top);
    char *at = tile_at(map, row, left + random_below(random, map->cols - 2 * left));
    if (*at != '.') continue;
    *at = tile;
    return true;
  }
  return false;
}
