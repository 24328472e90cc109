/* Scenes: random maps under random rules, stated without the extension's help. */
#ifndef SCENES_H
#define SCENES_H

#include "support/maps.h"

enum { NEVER = -1, UNSTATED = -2 };
enum { WALK, BURN, IGNITE, CLOSE, OPEN, DELAY, TOLL, HEADWAY, NUMBERS };
enum { MOST_LAYERED = 100, MOST_BUDGET = 3 };

typedef struct {
  bool has_entry;       /* In the option `tiles`. */
  int numbers[NUMBERS]; /* Minutes, NEVER or UNSTATED. */
  bool is_stairs, is_collected;
  char link;                 /* Or 0. */
  const char *leave, *needs; /* NULL if they are unstated. */
} scene_tile;

typedef struct {
  test_map map;
  bool marked_exits;
  int periods[2], moves[2]; /* By WALK and BURN. */
  int corner_walls, diagonal_halves, floors, budget;
  scene_tile tiles[128];
  bool has_layer[NUMBERS];
  int layers[NUMBERS][MOST_LAYERED];
} scene;

/* Each option comes up alone as well as with others, so that a fast path taken by mistake shows.
 * The caller frees the map's text. */
scene random_scene(random_source *random, int rows, int cols, int people);

/* The same, with some of: floors and stairs, links, one-way cells and cells that close. */
scene random_building(random_source *random, int floor_rows, int cols, int people);

/* A building with many people, and with doors that have a headway. */
scene random_crowd(random_source *random, int floor_rows, int cols);

/* Adds some parts of each kind that is named. A map of over MOST_LAYERED cells gets no layers. */
enum { EXTRA_LAYERS = 1, EXTRA_WAITING = 2, EXTRA_QUEST = 4 };
void add_extras(random_source *random, scene *made, int kinds);

typedef struct {
  char text[9000];
} scene_options;

/* As JSON, with every minute multiplied by `scale`. */
scene_options options_of(const scene *given, int scale);

/* A cell is row * cols + col. */
char symbol_in(const scene *given, int cell);
const scene_tile *tile_in(const scene *given, int cell);
int number_in(const scene *given, int cell, int number);

#endif
