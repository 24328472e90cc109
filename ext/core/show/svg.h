/* A map as a standalone SVG picture, still or moving. No text of the user's goes into either. */
#ifndef FIRE_SVG_H
#define FIRE_SVG_H

#include "core/show/drawing.h"

/* Both are for a field after fire_spread and fire_find_routes. `minute` may be FIRE_OVERVIEW. */
fire_status fire_write_svg(const fire_field *field, int64_t minute, fire_output *output);
fire_status fire_write_film(const fire_field *field, fire_output *output);

#endif
