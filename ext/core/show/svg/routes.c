/* Paints the routes, and turns their corners into motion. Where a line takes stairs or a link, it
 * breaks, and an arrow joins the two stretches. */
#include "core/show/svg/paint.h"

/* All lines together may cover 1 / INK_PARTS of the map. A side of the map counts as at least
 * LEAST_SIDE pixels, since a line on a narrow map lies mostly beside it. */
enum { INK_PARTS = 4, LEAST_SIDE = 200 };

/* More routes or arrows than MOST_BOLD are drawn thinner. More arrows than MOST_JUMPS would hide
 * the map, and could not be followed. Then there are none. */
enum { MOST_BOLD = 8, MOST_JUMPS = 48 };

/* Widths are in cells. */
typedef struct {
  double width, casing, opacity;
  bool grows; /* Behind its figure, in a film. */
  bool is_dashed;
} line_style;

/* Writes the keyframes between two corners: for the figure that walks them, or else for the line
 * that grows behind it. With more corners than its share of keyframes, it skips close ones. */
static int32_t animate_corners(fire_painter *painter, const fire_corner *first,
                               const fire_corner *last, int32_t corners, bool is_figure) {
  const fire_picture *picture = painter->picture;
  const int32_t animation = fire_begin_animation(painter), share = picture->route_keyframes;
  const double least_apart = corners > share ? fire_moment_of(picture, last->arrive) / share : 0;
  double written = 0;
  for (const fire_corner *it = first; it <= last; it++) {
    if (it != first && it != last && fire_moment_of(picture, it[1].arrive) - written <= least_apart)
      continue;
    if (it == first) fire_emit(&painter->keyframes, "0%%,");
    if (it->leave > it->arrive)
      fire_emit(&painter->keyframes, "%.2f%%,", fire_moment_of(picture, it->arrive));
    written = fire_moment_of(picture, it->leave);
    fire_emit(&painter->keyframes, it == last ? "%.2f%%,to" : "%.2f%%", written);
    if (is_figure)
      fire_emit(&painter->keyframes, "{transform:translate(%.2fpx,%.2fpx)}", it->at.x - first->at.x,
                it->at.y - first->at.y);
    else
      fire_emit(&painter->keyframes, "{stroke-dasharray:%.2f 1e9}", it->along - first->along);
  }
  fire_emit(&painter->keyframes, "}");
  return animation;
}

void fire_open_walk(fire_painter *painter, const fire_line *line) {
  const fire_corner *first = line->corners.data, *last = first + line->count - 1;
  fire_emit(painter->svg, "<g");
  fire_play(painter, animate_corners(painter, first, last, line->count, true), "linear");
  fire_emit(painter->svg, ">");
}

/* A stretch is the part of a line between two jumps. If the line grows, `trail` is the number of
 * the stretch's animation, and is moved on to the next; otherwise it is NULL. The casing is painted
 * first and writes the animation, and the line on top of it plays the same one. */
static void paint_stretch(fire_painter *painter, const fire_corner *first, const fire_corner *last,
                          int32_t corners, int32_t *trail) {
  fire_emit(painter->svg, "<path");
  if (trail) {
    if (*trail == painter->animations) animate_corners(painter, first, last, corners, false);
    fire_play(painter, (*trail)++, "linear");
    fire_emit(painter->svg, " pathLength='%.2f'", last->along - first->along);
  }
  fire_emit(painter->svg, " d='M%.2f %.2f", first->at.x, first->at.y);
  for (const fire_corner *it = first; it < last; it++) {
    const double right = it[1].at.x - it->at.x, down = it[1].at.y - it->at.y;
    if (right != 0 && down != 0)
      fire_emit(painter->svg, "l%.2f %.2f", right, down);
    else if (right != 0 || down != 0)
      fire_emit(painter->svg, right != 0 ? "h%.2f" : "v%.2f", right + down);
  }
  fire_emit(painter->svg, "'/>\n");
}

static void paint_stretches(fire_painter *painter, const fire_line *line, int32_t *trail) {
  const fire_corner *corners = line->corners.data;
  for (int32_t first = 0, next = 1; next <= line->count; next++) {
    if (next < line->count && !corners[next].is_jump) continue;
    if (corners[next - 1].along > corners[first].along)
      paint_stretch(painter, &corners[first], &corners[next - 1], line->count, trail);
    first = next;
  }
}

/* A route can wind through every other row of a large map. It then loses its casing, and at last
 * lets the map show through. */
static line_style choose_style(const fire_picture *picture, const fire_figure *figures,
                               int32_t count, bool is_bold) {
  double length = 1;
  for (const fire_figure *it = figures; it < figures + count; it++)
    if (it->route.count)
      length += ((const fire_corner *)it->route.corners.data)[it->route.count - 1].along;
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
            style.is_dashed ? "" : " stroke-linecap='round'",
            style.opacity < 1 ? style.opacity : 1);
  const int32_t first_trail = painter->animations;
  for (int is_casing = style.casing > 0; is_casing >= 0; is_casing--) {
    fire_emit(painter->svg, "<g stroke='%s' stroke-width='%f'",
              is_casing ? "#fff" : FIRE_ROUTE_COLOUR, is_casing ? style.casing : style.width);
    if (style.is_dashed && !is_casing)
      fire_emit(painter->svg, " stroke-dasharray='%f %f'", style.width + 7 * pixel,
                style.width + 2 * pixel);
    fire_emit(painter->svg, ">\n");
    for (int32_t i = 0, trail = first_trail; i < count; i++)
      paint_stretches(painter, &figures[i].route, style.grows ? &trail : NULL);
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

static void paint_jumps(fire_painter *painter) {
  const fire_picture *picture = painter->picture;
  jump_list jumps = {0};
  add_jumps(&jumps, &picture->close_call.route);
  for (int32_t i = 0; i < picture->figure_count; i++) add_jumps(&jumps, &picture->figures[i].route);
  for (int32_t i = 0; i < jumps.count && jumps.count <= MOST_JUMPS; i++)
    fire_paint_arrow(painter, FIRE_MARK_JUMP, jumps.to[i][-1].at, jumps.to[i]->at,
                     jumps.count <= MOST_BOLD ? 3.5 : 2.5);
}

/* The route of the last minute is dashed, since nobody walks it. Where many people queue, their
 * routes are only a faint guide to who takes which door. */
void fire_paint_routes(fire_painter *painter) {
  const fire_picture *picture = painter->picture;
  const fire_figure late = {.route = picture->close_call.route};
  if (late.route.count) {
    line_style style = choose_style(picture, &late, 1, true);
    style.is_dashed = true;
    paint_lines(painter, &late, 1, style);
    painter
        ->has_shown[picture->close_call.margin < 0 ? FIRE_MARK_NEAR_MISS : FIRE_MARK_LAST_MINUTE] =
        true;
  }
  if (picture->routes) {
    const bool is_bold = picture->routes <= MOST_BOLD;
    line_style style = choose_style(picture, picture->figures, picture->figure_count, is_bold);
    style.grows = picture->is_film;
    if (picture->setting_off == FIRE_IN_TURN && !is_bold)
      style = (line_style){.width = 2 / picture->scale, .opacity = 0.4};
    paint_lines(painter, picture->figures, picture->figure_count, style);
    painter->has_shown[FIRE_MARK_ROUTE] = true;
  }
  paint_jumps(painter);
}
