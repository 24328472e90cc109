/* A route as text. */
#ifndef FIRE_MOVES_H
#define FIRE_MOVES_H

#include "core/output.h"
#include "core/search/route.h"

/* Writes a letter or a digit for each step. The output takes over the route's memory. */
fire_output fire_write_moves(fire_context *context, fire_route route);

#endif
