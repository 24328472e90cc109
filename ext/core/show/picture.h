/* What the parts of an SVG picture share: the scene, the colours and the markers. */
#ifndef FIRE_PICTURE_H
#define FIRE_PICTURE_H

#include "core/show/drawing.h"

/* The route is told by its white casing and the rest by lightness or shape, never by hue alone. */
#define FIRE_INK "#1f2733"
#define FIRE_WALL_COLOUR "#2b3442"
#define FIRE_UNBURNT_COLOUR "#e4ebf3"
#define FIRE_SOURCE_COLOUR "#a8112d"
#define FIRE_EXIT_COLOUR "#00a3a3"
#define FIRE_ROUTE_COLOUR "#1348c9"

enum { FIRE_MOST_BANDS = 8, FIRE_LEGEND_WIDTH = 520 };

typedef struct {
  const fire_field *field;
  fire_output *output;
  int64_t minute;
  int32_t person; /* Where the person is in this scene, or FIRE_NOBODY. */
  double scale;   /* Pixels for each cell. */
  int32_t sources, exits;
  /* Floor that burns falls into bands of equally many steps of the fire. */
  int32_t bands;
  int64_t band_steps;
} fire_picture;

typedef enum {
  FIRE_MARKER_FLAME,
  FIRE_MARKER_EXIT,
  FIRE_MARKER_START,
  FIRE_MARKER_PERSON
} fire_marker;

/* A number that is not negative, written the same in every locale. */
typedef struct {
  char text[32];
} fire_decimal;
fire_decimal fire_to_decimal(double number);

const char *fire_band_colour(const fire_picture *picture, int32_t band);

/* Centred on (x, y), and about `size` across. */
void fire_paint_marker(fire_output *output, fire_marker marker, double x, double y, double size);

/* In units of cells, from the map's top left corner. */
void fire_paint_map(const fire_picture *picture);

/* In pixels, from the legend's top left corner. */
void fire_paint_legend(const fire_picture *picture);
int32_t fire_legend_height(const fire_picture *picture);

#endif
