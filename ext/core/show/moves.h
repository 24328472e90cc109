/* A route as text. */
#ifndef FIRE_MOVES_H
#define FIRE_MOVES_H

#include "core/search/route.h"

/* Writes a letter or a digit over each of the route's directions, and returns that text. */
const char *fire_write_moves(fire_route route);

#endif
