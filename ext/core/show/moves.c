/* Straight steps are their initials, and diagonals their keys on a number pad. */
#include "core/show/moves.h"

const char *fire_write_moves(fire_route route) {
  static const uint8_t names[FIRE_DIRECTIONS] = {'U', 'R', 'D', 'L', '9', '3', '1', '7'};
  if (!route.steps) return "";
  for (size_t i = 0; i < route.steps; i++) route.directions[i] = names[route.directions[i]];
  route.directions[route.steps] = '\0';
  return (const char *)route.directions;
}
