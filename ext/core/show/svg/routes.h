/* A figure's route, as a line and as motion. Both are for a figure whose `stride` is not 0. */
#ifndef FIRE_ROUTES_H
#define FIRE_ROUTES_H

#include "core/show/svg/picture.h"

/* Writes a <path> as far as the picture's minute. In a film it plays the figure's `trail`. */
void fire_paint_route(const fire_picture *picture, const fire_figure *figure);

/* Each writes an animation and returns its number. The first draws the line behind the figure, and
 * the second moves what is painted on the start. */
int32_t fire_animate_trail(const fire_picture *picture, const fire_figure *figure);
int32_t fire_animate_walk(const fire_picture *picture, const fire_figure *figure);

#endif
