/* Paints the routes, and turns their corners into motion. Where a line takes stairs or a link, it
 * breaks, and an arrow joins the two parts. */
#include "core/show/svg/paint.h"

/* All lines together may cover 1 / INK_PARTS of the map. A side of the map counts as at least
 * LEAST_SIDE pixels, since a line on a narrow map lies mostly beside it. */
enum { INK_PARTS = 4, LEAST_SIDE = 200 };

/* More routes or arrows than MOST_BOLD are drawn thinner. More arrows than MOST_JUMPS would hide
 * the map, and could not be followed. Then there are none. */
enum { MOST_BOLD = 8, MOST_JUMPS = 48, NO_TRAIL = -1 };

/* Widths are in cells. */
typedef struct {
  double width, casing, opacity;
  bool grows; /* Behind its figure, in a film. */
  bool is_dashed;
} line_style;

/* Writes the keyframes of the figure that walks a line, or else of the line that grows behind it.
 * With more corners than its share of keyframes, it skips those that are close together. */
static int32_t animate_line(fire_painter *painter, const fire_line *line, bool is_figure) {
  const fire_picture *picture = painter->picture;
  const fire_corner *first = line->corners.data, *last = first + line->count - 1;
  const int32_t animation = fire_begin_animation(painter), share = picture->route_keyframes;
  const double least_apart =
      line->count > share ? fire_moment_of(picture, last->arrive) / share : 0;
  double written = 0;
  fire_emit(&painter->keyframes, "0%%,");
  for (const fire_corner *it = first; it <= last; it++) {
    if (it != first && it != last && fire_moment_of(picture, it[1].arrive) - written < least_apart)
      continue;
    if (it->leave > it->arrive)
      fire_emit(&painter->keyframes, "%.2f%%,", fire_moment_of(picture, it->arrive));
    const bool changes_lanes = it != first && it[-1].takes != FIRE_NO_CELL; /* In an instant. */
    written = fire_moment_of(picture, it->leave) + 0.02 * changes_lanes;
    fire_emit(&painter->keyframes, it == last ? "%.2f%%,to" : "%.2f%%", written);
    if (is_figure)
      fire_emit(&painter->keyframes, "{transform:translate(%.2fpx,%.2fpx)}", it->at.x - first->at.x,
                it->at.y - first->at.y);
    else
      fire_emit(&painter->keyframes, "{stroke-dasharray:%.2f 1e9}", it->along);
  }
  fire_emit(&painter->keyframes, "}");
  return animation;
}

void fire_open_walk(fire_painter *painter, const fire_line *line) {
  fire_emit(painter->svg, "<g");
  fire_play(painter, animate_line(painter, line, true), "linear");
  fire_emit(painter->svg, ">");
}

static double length_of_line(const fire_line *line) {
  const fire_corner *corners = line->corners.data;
  return line->count ? corners[line->count - 1].along : 0;
}

/* `trail` is the animation by which it grows, or NO_TRAIL. */
static void paint_line(fire_painter *painter, const fire_line *line, int32_t trail) {
  const fire_corner *corners = line->corners.data;
  fire_emit(painter->svg, "<path");
  if (trail != NO_TRAIL) {
    fire_play(painter, trail, "linear");
    fire_emit(painter->svg, " pathLength='%.2f'", length_of_line(line));
  }
  fire_emit(painter->svg, " d='M%.2f %.2f", corners->at.x, corners->at.y);
  for (const fire_corner *it = corners + 1; it < corners + line->count; it++)
    fire_emit(painter->svg, it->is_jump ? "m%.2f %.2f" : "l%.2f %.2f", it->at.x - it[-1].at.x,
              it->at.y - it[-1].at.y);
  fire_emit(painter->svg, "'/>\n");
}

/* A route can wind through every other row of a large map. It then loses its casing, and at last
 * lets the map show through. */
static line_style choose_style(const fire_picture *picture, const fire_figure *figures,
                               int32_t count, bool is_bold) {
  double length = 1;
  for (int32_t i = 0; i < count; i++) length += length_of_line(&figures[i].route);
  const double room = fire_at_least(picture, picture->panels.size.x, LEAST_SIDE) *
                      fire_at_least(picture, picture->panels.size.y, LEAST_SIDE) / INK_PARTS /
                      length;
  const line_style style = {.width = fire_at_least(picture, 0.13, is_bold ? 3.5 : 2),
                            .casing = fire_at_least(picture, 0.22, is_bold ? 6.5 : 3.6),
                            .opacity = 1};
  if (room >= style.casing || picture->scale >= FIRE_ROOMY) return style;
  const double width = fire_at_least(picture, 0.3, 1);
  return (line_style){.width = width, .opacity = fire_larger(room / width / 2, 0.2)};
}

/* All casings go first, so that routes which meet run together. */
static void paint_lines(fire_painter *painter, const fire_figure *figures, int32_t count,
                        line_style style) {
  const double pixel = 1 / painter->picture->scale;
  fire_emit(painter->svg, "<g fill='none' stroke-linejoin='round'%s opacity='%.2f'>\n",
            style.is_dashed ? "" : " stroke-linecap='round'", style.opacity);
  const int32_t first_trail = painter->animations;
  for (int32_t i = 0; i < count && style.grows; i++)
    if (figures[i].route.count) animate_line(painter, &figures[i].route, false);
  for (int is_casing = style.casing > 0; is_casing >= 0; is_casing--) {
    fire_emit(painter->svg, "<g stroke='%s' stroke-width='%f'",
              is_casing ? "#fff" : FIRE_ROUTE_COLOUR, is_casing ? style.casing : style.width);
    if (style.is_dashed && !is_casing)
      fire_emit(painter->svg, " stroke-dasharray='%f %f'", style.width + 7 * pixel,
                style.width + 2 * pixel);
    fire_emit(painter->svg, ">\n");
    for (int32_t i = 0, trail = first_trail; i < count; i++)
      if (figures[i].route.count)
        paint_line(painter, &figures[i].route, style.grows ? trail++ : NO_TRAIL);
    fire_emit(painter->svg, "</g>\n");
  }
  fire_emit(painter->svg, "</g>\n");
}

/* The different jumps of some lines, each as the corner that it leads to. */
typedef struct {
  int32_t count;
  const fire_corner *to[MOST_JUMPS + 1];
} jump_list;

static void add_jumps(jump_list *jumps, const fire_line *line) {
  const fire_corner *corners = line->corners.data;
  for (int32_t i = 1; i < line->count && jumps->count <= MOST_JUMPS; i++) {
    bool is_new = corners[i].is_jump;
    for (int32_t j = 0; j < jumps->count && is_new; j++)
      is_new = fire_distance(jumps->to[j]->at, corners[i].at) > 0 ||
               fire_distance(jumps->to[j][-1].at, corners[i - 1].at) > 0;
    if (is_new) jumps->to[jumps->count++] = &corners[i];
  }
}

/* The route of the last minute is dashed, since nobody walks it. Where many people queue, their
 * routes are only a faint guide to who takes which door. A line grows by its dashes, which start
 * afresh at each break, so lines with jumps are drawn whole. */
void fire_paint_routes(fire_painter *painter) {
  const fire_picture *picture = painter->picture;
  const fire_figure late = {.route = picture->close_call.route};
  jump_list jumps = {0};
  add_jumps(&jumps, &late.route);
  for (int32_t i = 0; i < picture->figure_count; i++) add_jumps(&jumps, &picture->figures[i].route);
  if (late.route.count) {
    line_style style = choose_style(picture, &late, 1, true);
    style.is_dashed = true;
    paint_lines(painter, &late, 1, style);
    const bool is_miss = picture->close_call.margin < 0;
    painter->has_shown[is_miss ? FIRE_MARK_NEAR_MISS : FIRE_MARK_LAST_MINUTE] = true;
  }
  if (picture->routes) {
    const bool is_bold = picture->routes <= MOST_BOLD;
    line_style style = choose_style(picture, picture->figures, picture->figure_count, is_bold);
    style.grows = picture->is_film && !jumps.count;
    if (picture->setting_off == FIRE_IN_TURN && !is_bold)
      style = (line_style){.width = 2 / picture->scale, .opacity = 0.4};
    paint_lines(painter, picture->figures, picture->figure_count, style);
    painter->has_shown[FIRE_MARK_ROUTE] = true;
  }
  for (int32_t i = 0; i < jumps.count && jumps.count <= MOST_JUMPS; i++)
    fire_paint_arrow(painter, FIRE_MARK_JUMP, jumps.to[i][-1].at, jumps.to[i]->at,
                     jumps.count <= MOST_BOLD ? 3.5 : 2.5);
}
