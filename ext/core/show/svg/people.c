/* Paints a marker or a dot for each figure. One with no way out stays put, and is caught when the
 * fire comes. In a film, those who get out but have no route are shown at minute 0 alone. */
#include "core/show/svg/paint.h"

/* More would hide the map. */
enum { MOST_HOURGLASSES = 120 };

/* What stays on a start: someone who is trapped, or a ring once they have left. */
static void paint_start(fire_painter *painter, const fire_figure *figure, double size) {
  const fire_picture *picture = painter->picture;
  const fire_point at = fire_middle_of(picture, figure->start);
  const int64_t burns = picture->fire_time[figure->start];
  const bool has_left = picture->is_film || figure->cell != figure->start;
  if (figure->out == FIRE_NEVER && picture->as_dots)
    fire_paint_marker(painter, FIRE_MARK_TRAPPED_DOT, at, size, "");
  else if (figure->out == FIRE_NEVER)
    fire_paint_change(painter, FIRE_MARK_TRAPPED, burns, at, size, "");
  else if (has_left && !picture->as_dots && picture->setting_off != FIRE_IN_TURN)
    fire_paint_marker(painter, FIRE_MARK_START, at, size, "");
}

static void paint_figure(fire_painter *painter, const fire_figure *figure, double size) {
  const fire_picture *picture = painter->picture;
  const fire_mark mark = fire_number_at(picture->graph, FIRE_DELAY, figure->start)
                             ? FIRE_MARK_DELAYED
                             : FIRE_MARK_PERSON;
  fire_paint_marker(painter, picture->as_dots ? FIRE_MARK_PERSON_DOT : mark,
                    fire_middle_of(picture, figure->cell), size, "");
}

/* An hourglass beside each place where a route waits, unless the queues' discs show that. */
static void paint_waits(fire_painter *painter, double size) {
  const fire_picture *picture = painter->picture;
  int32_t left = picture->setting_off == FIRE_IN_TURN ? 0 : MOST_HOURGLASSES;
  for (int32_t i = 0; i < picture->figure_count; i++) {
    const fire_corner *corners = picture->figures[i].route.corners.data;
    for (int32_t j = 0; j < picture->figures[i].route.count && left; j++) {
      if (corners[j].leave == corners[j].arrive) continue;
      const fire_point at = {corners[j].at.x + size / 3, corners[j].at.y - size / 2};
      fire_paint_marker(painter, FIRE_MARK_WAIT, at, 0.8 * size, "");
      left--;
    }
  }
}

void fire_paint_people(fire_painter *painter) {
  const fire_picture *picture = painter->picture;
  const fire_figure *figures = picture->figures;
  const double size = fire_at_least(picture, 0.6, picture->graph->people <= FIRE_FEW ? 18 : 13);
  for (int32_t i = 0; i < picture->figure_count; i++) paint_start(painter, &figures[i], size);
  fire_open_period(painter, 0, picture->is_film ? 1 : FIRE_NEVER, true);
  for (int32_t i = 0; i < picture->figure_count; i++) {
    const bool walks = picture->is_film && figures[i].route.count;
    if (figures[i].out != FIRE_NEVER && figures[i].cell != FIRE_NO_CELL && !walks)
      paint_figure(painter, &figures[i], size);
  }
  fire_emit(painter->svg, "</g>\n");
  for (int32_t i = 0; picture->is_film && i < picture->figure_count; i++) {
    if (!figures[i].route.count) continue;
    fire_open_period(painter, 0, figures[i].out, true);
    fire_open_walk(painter, &figures[i].route);
    paint_figure(painter, &figures[i], size);
    fire_emit(painter->svg, "</g></g>\n");
  }
  paint_waits(painter, size);
}
