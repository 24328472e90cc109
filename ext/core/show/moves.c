/* Straight steps are their initials, and diagonals their keys on a number pad. */
#include "core/show/moves.h"

fire_output fire_write_moves(fire_context *context, fire_route route) {
  static const uint8_t names[FIRE_DIRECTIONS] = {'U', 'R', 'D', 'L', '9', '3', '1', '7'};
  uint8_t *steps = route.directions.data;
  for (size_t i = 0; i < route.steps; i++) steps[i] = names[steps[i]];
  return (fire_output){.context = context, .buffer = route.directions, .size = route.steps};
}
