/* Scenes: random maps under random rules, stated without the extension's help. */
#ifndef SCENES_H
#define SCENES_H

#include "support/maps.h"

enum { NEVER = -1, UNSTATED = -2 };
enum { WALK, BURN, IGNITE, NUMBERS };

typedef struct {
  test_map map;
  bool marked_exits;
  int periods[2], moves[2]; /* By WALK and BURN. */
  int corner_walls, diagonal_halves;
  int tiles[128][NUMBERS]; /* Minutes, NEVER or UNSTATED. */
} scene;

/* Takes over the map. */
scene classic_scene(test_map map, int fire_period, bool marked_exits);

/* Each option comes up alone as well as with others, so that a fast path taken by mistake shows. */
scene random_scene(random_source *random, int rows, int cols, int people);

typedef struct {
  char text[1000];
} scene_options;

/* As JSON, with every minute multiplied by `scale`. */
scene_options options_of(const scene *given, int scale);

/* A cell is row * cols + col. */
char symbol_in(const scene *given, int cell);
int number_in(const scene *given, int cell, int number);

#endif
