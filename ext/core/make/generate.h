/* Generated maps. One seed and the same settings always give the same map. */
#ifndef FIRE_GENERATE_H
#define FIRE_GENERATE_H

#include "core/output.h"

typedef enum { FIRE_RUBBLE, FIRE_CAVE, FIRE_DUNGEON, FIRE_MAZE, FIRE_GROUNDS } fire_ground;

typedef struct {
  fire_ground ground;
  int32_t rows, cols;
  int32_t walls_in_10000; /* Of rubble. */
  int32_t people, fires, exits;
  int64_t seed;
} fire_maze_settings;

/* How many people, fires and exits the map can hold, whatever its seed. */
int32_t fire_room_on_map(const fire_maze_settings *settings);

/* Adds the map, as clean text. It has at most FIRE_MOST_CELLS cells, and room for what it holds. */
fire_status fire_generate(const fire_maze_settings *settings, fire_output *output);

#endif
