/* The kinds of ground that maps are generated on. Each fills a canvas with wall and floor. */
#ifndef FIRE_GROUNDS_H
#define FIRE_GROUNDS_H

#include "core/make/generate.h"
#include "core/make/random.h"

typedef struct {
  fire_context *context;
  fire_random random;
  char *text; /* Rows joined by LF. */
  int32_t rows, cols;
} fire_canvas;

static inline char *fire_canvas_at(const fire_canvas *canvas, int32_t row, int32_t col) {
  return &canvas->text[(ptrdiff_t)row * (canvas->cols + 1) + col];
}

/* Fills the box that has these two cells for corners. */
void fire_fill_box(fire_canvas *canvas, int32_t row, int32_t col, int32_t other_row,
                   int32_t other_col, char tile);

/* The thickness of the outer wall around so many rows or columns. */
static inline int32_t fire_outer_wall(int32_t size) {
  return size >= 3;
}

/* Each stops early if it is interrupted. */
void fire_scatter_walls(fire_canvas *canvas, int32_t walls);
void fire_grow_cave(fire_canvas *canvas);
void fire_dig_dungeon(fire_canvas *canvas, bool opens_to_edge);
void fire_dig_maze(fire_canvas *canvas, bool opens_to_edge);

/* The floor of a maze, without its openings. */
int32_t fire_floor_of_maze(int32_t rows, int32_t cols);

#endif
