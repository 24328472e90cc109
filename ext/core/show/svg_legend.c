/* Paints the legend: a line of keys and, if any floor burns, the fire's scale below it. */
#include "core/show/picture.h"

#include <inttypes.h>
#include <string.h>

enum { KEYS_HEIGHT = 18, SCALE_HEIGHT = 62, BAND_WIDTH = FIRE_LEGEND_WIDTH / FIRE_MOST_BANDS - 2 };

int32_t fire_legend_height(const fire_picture *picture) {
  return KEYS_HEIGHT + (picture->bands ? SCALE_HEIGHT : 0);
}

/* Labels the key at `x`, and returns where the next may start in any common typeface. */
static int label_key(fire_output *output, int x, const char *label) {
  fire_print(output, "<text x='%d' y='14'>%s</text>\n", x + 23, label);
  return x + 38 + 7 * (int)strlen(label);
}

static int swatch_key(fire_output *output, int x, const char *colour, int height,
                      const char *label) {
  fire_print(output, "<rect x='%d' y='%d' width='18' height='%d' rx='2' fill='%s'/>\n", x,
             (KEYS_HEIGHT - height) / 2, height, colour);
  return label_key(output, x, label);
}

static int marker_key(fire_output *output, int x, fire_marker marker, const char *label) {
  fire_paint_marker(output, marker, x + 9, 9, 19);
  return label_key(output, x, label);
}

static void paint_keys(const fire_picture *picture) {
  const fire_field *field = picture->field;
  fire_output *output = picture->output;
  const bool overview = picture->minute == FIRE_OVERVIEW;
  int x = 0;
  if (picture->person != FIRE_NOBODY)
    x = marker_key(output, x, FIRE_MARKER_PERSON, overview ? "start" : "person");
  if (picture->person != field->person) x = marker_key(output, x, FIRE_MARKER_START, "start");
  if (field->escape != FIRE_NEVER) x = swatch_key(output, x, FIRE_ROUTE_COLOUR, 4, "route");
  x = field->rules->marked_exits ? marker_key(output, x, FIRE_MARKER_EXIT, "exit")
                                 : swatch_key(output, x, FIRE_EXIT_COLOUR, 8, "exit");
  if (picture->sources) x = marker_key(output, x, FIRE_MARKER_FLAME, "fire");
  x = swatch_key(output, x, FIRE_WALL_COLOUR, KEYS_HEIGHT, "wall");
  swatch_key(output, x, FIRE_UNBURNT_COLOUR, KEYS_HEIGHT, overview ? "never burns" : "unburnt");
}

static void paint_scale(const fire_picture *picture) {
  fire_output *output = picture->output;
  fire_print(output, "<text y='42'>Floor catches fire by minute</text>\n");
  for (int32_t band = 0; band < picture->bands; band++) {
    const int64_t last = (int64_t)(band + 1) * picture->band_steps;
    fire_print(output,
               "<rect x='%" PRId32 "' y='50' width='%d' height='14' fill='%s'/><text x='%" PRId32
               "' y='79' text-anchor='end'%s>%" PRId64 "</text>\n",
               band * BAND_WIDTH, BAND_WIDTH, fire_band_colour(picture, band),
               (band + 1) * BAND_WIDTH, last < 1000000 ? "" : " font-size='8'", last);
  }
}

void fire_paint_legend(const fire_picture *picture) {
  paint_keys(picture);
  if (picture->bands) paint_scale(picture);
}
