/* A map as a standalone SVG picture. */
#ifndef FIRE_SVG_H
#define FIRE_SVG_H

#include "core/show/drawing.h"

/* For a field that has been walked. `minute` may be FIRE_OVERVIEW. */
fire_status fire_write_svg(const fire_field *field, int64_t minute, fire_output *output);

#endif
