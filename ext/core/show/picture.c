/* The colour scale and the markers. */
#include "core/show/picture.h"

#include <inttypes.h>

fire_decimal fire_to_decimal(double number) {
  const int64_t millionths = (int64_t)(number * 1e6 + 0.5);
  fire_decimal decimal;
  int size = snprintf(decimal.text, sizeof decimal.text, "%" PRId64 ".%06d", millionths / 1000000,
                      (int)(millionths % 1000000));
  while (decimal.text[size - 1] == '0') size--;
  decimal.text[size - (decimal.text[size - 1] == '.')] = '\0';
  return decimal;
}

const char *fire_band_colour(const fire_picture *picture, int32_t band) {
  /* Equal steps in OKLCH, from (0.60, 0.185, 28) to (0.95, 0.077, 101.5). */
  static const char *const colours[FIRE_MOST_BANDS] = {"#d8463b", "#e26238", "#e97d3c", "#ed974a",
                                                       "#f0af5f", "#f2c67a", "#f5dc97", "#f9f1b5"};
  return colours[band ? band * ((FIRE_MOST_BANDS - 1) / (picture->bands - 1)) : 0];
}

void fire_paint_marker(fire_output *output, fire_marker marker, double x, double y, double size) {
  /* Each is drawn 20 units across. */
  static const char *const shapes[] = {
      [FIRE_MARKER_FLAME] =
          "<circle r='10' fill='" FIRE_SOURCE_COLOUR "'/><path fill='#fff' d='M0-7.5C1-4 5-2 5 2a5 "
          "5 0 0 1-10 0c0-2 1-3.5 2-4.5 0 1.5.6 2.4 1.4 2.7C-2.2-2.5-1.8-5.5 0-7.5z'/>",
      [FIRE_MARKER_EXIT] =
          "<g fill='none'><path stroke='#fff' stroke-width='5' d='M-8-8h16v16h-16z'/>"
          "<path stroke='" FIRE_EXIT_COLOUR "' stroke-width='3' d='M-8-8h16v16h-16z'/></g>",
      [FIRE_MARKER_START] =
          "<circle r='7' fill='#fff'/><circle r='4.6' fill='#fff' stroke='" FIRE_ROUTE_COLOUR
          "' stroke-width='2.4'/>",
      [FIRE_MARKER_PERSON] =
          "<circle r='9' fill='" FIRE_ROUTE_COLOUR
          "' stroke='#fff' stroke-width='1.6'/><g fill='#fff'>"
          "<circle cy='-2.8' r='2.5'/><path d='M-4.5 5a4.5 4.5 0 0 1 9 0z'/></g>"};
  fire_print(output, "<g transform='translate(%s %s) scale(%s)'>%s</g>\n", fire_to_decimal(x).text,
             fire_to_decimal(y).text, fire_to_decimal(size / 20).text, shapes[marker]);
}
