/* Paints one thing from the table of marks: a marker, an arrow or a texture. */
#include "core/show/svg/paint.h"

/* In a marker's units. A longer label gets smaller type, or is left out if that is too small. */
enum { LABEL_TYPE = 10, LEAST_LABEL_TYPE = 4, LABEL_ROOM = 190 };

/* In pixels: how far an arrow may bend. */
enum { MOST_BOW = 70 };

void fire_paint_marker(fire_painter *painter, fire_mark mark, fire_point at, double size,
                       const char *label) {
  const fire_look *look = &fire_looks[mark];
  painter->has_shown[mark] = true;
  fire_emit(painter->svg, "<g transform='translate(%.2f %.2f) scale(%.4f)'>%s", at.x, at.y,
            size / 20, look->shape);
  const int32_t type = look->label && *label ? LABEL_ROOM / fire_text_width(label) : 0;
  if (type >= LEAST_LABEL_TYPE) {
    fire_emit(painter->svg, "<text %s font-size='%d' font-weight='bold' text-anchor='middle'>",
              look->label, type < LABEL_TYPE ? type : LABEL_TYPE);
    fire_emit_text(painter->svg, label);
    fire_emit(painter->svg, "</text>");
  }
  fire_emit(painter->svg, "</g>\n");
}

/* An overview shows the map as it is at minute 0, but shows who is caught in the end. */
void fire_paint_change(fire_painter *painter, fire_mark mark, int64_t minute, fire_point at,
                       double size, const char *label) {
  const bool shows_after = minute == 0 || mark == FIRE_MARK_TRAPPED;
  if (minute == FIRE_NEVER) {
    fire_paint_marker(painter, mark, at, size, label);
    return;
  }
  if (fire_open_period(painter, 0, minute, !shows_after)) {
    fire_paint_marker(painter, mark, at, size, label);
    fire_emit(painter->svg, "</g>");
  }
  if (fire_open_period(painter, minute, FIRE_NEVER, shows_after)) {
    fire_paint_marker(painter, fire_looks[mark].becomes, at, size, label);
    fire_emit(painter->svg, "</g>");
  }
}

/* It is drawn in pixels, along the x axis from the origin, and turned into place. */
void fire_paint_arrow(fire_painter *painter, fire_mark mark, fire_point from, fire_point to,
                      double width) {
  const fire_picture *picture = painter->picture;
  const double right = to.x - from.x, down = to.y - from.y;
  const double length = fire_distance(from, to) * picture->scale;
  const double marker = fire_larger(0.8 * picture->scale, FIRE_LEAST_MARKER);
  const double clear = marker * (mark == FIRE_MARK_JUMP ? 0.55 : 0.9);
  const double head = 6 + 2 * width, end = length - clear - head;
  if (end < clear) return; /* The two markers touch. */

  /* It bows towards the middle of the map, and so stays on the card. */
  const fire_point size = picture->panels.size;
  const bool bows_left = (size.y - from.y - to.y) * right < (size.x - from.x - to.x) * down;
  const double bow = (length / 4 < MOST_BOW ? length / 4 : MOST_BOW) * (bows_left ? -1 : 1);
  const double slope = 2 * bow / length;
  const char *colour = mark == FIRE_MARK_JUMP ? FIRE_ROUTE_COLOUR : FIRE_SOURCE_COLOUR;
  painter->has_shown[mark] = true;
  fire_emit(painter->svg,
            "<g transform='matrix(%f %f %f %f %.2f %.2f)' fill='none' stroke='#fff' "
            "stroke-linecap='round'>",
            right / length, down / length, -down / length, right / length, from.x, from.y);
  for (int is_casing = 1; is_casing >= 0; is_casing--)
    fire_emit(painter->svg,
              "<path stroke='%s' stroke-width='%f'%s d='M%.1f %.1fQ%.1f %.1f %.1f %.1f'/>",
              is_casing ? "#fff" : colour, width + 2.5 * is_casing,
              mark == FIRE_MARK_JUMP && !is_casing ? " stroke-dasharray='0 6'" : "", clear,
              clear * slope, length / 2, bow, end, (length - end) * slope);
  fire_emit(painter->svg,
            "<path transform='translate(%.1f %.1f) rotate(%.0f) scale(%f)' fill='%s' "
            "stroke-width='.8' d='M-1-4.5L10 0-1 4.5z'/></g>\n",
            end, (length - end) * slope, -54 * slope, head / 10, colour);
}

#define TEXTURE_ID "fire-" FIRE_PICTURE_NAME "-%d"

void fire_define_texture(fire_painter *painter, fire_mark mark) {
  const int32_t side = fire_cells_for(FIRE_ROOMY, painter->picture->scale);
  fire_emit(painter->svg,
            "<pattern id='" TEXTURE_ID "' width='%d' height='%d' viewBox='0 0 12 12' "
            "patternUnits='userSpaceOnUse'>%s</pattern>\n",
            (int)mark, side, side, fire_looks[mark].texture);
}

/* If a page holds the same picture twice and hides the first, browsers lose the pattern. They then
 * use the colour after it. */
void fire_emit_paint(fire_painter *painter, fire_mark mark) {
  painter->has_shown[mark] = true;
  if (fire_looks[mark].texture) fire_emit(painter->svg, "url(#" TEXTURE_ID ") ", (int)mark);
  fire_emit(painter->svg, "%s", fire_looks[mark].paint);
}
