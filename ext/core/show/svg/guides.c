/* Paints what helps to read the ground: grid lines, bars beside open edges, and each cell's minute
 * if it fits. */
#include "core/show/svg/paint.h"

/* In pixels. */
enum { LEAST_TYPE = 7 };

static void paint_grid_lines(fire_painter *painter) {
  const fire_graph *graph = painter->picture->graph;
  fire_emit(painter->svg, "<path stroke='" FIRE_WALL_COLOUR "' opacity='.14' stroke-width='%f' d='",
            1 / painter->picture->scale);
  for (int32_t first = 0; first < graph->cells; first += graph->floor_cells) {
    const fire_point at = fire_top_left_of(painter->picture, first);
    for (int32_t row = 0; row <= graph->floor_rows; row++)
      fire_emit(painter->svg, "M%f %fh%d", at.x, at.y + row, graph->cols);
    for (int32_t col = 0; col <= graph->cols; col++)
      fire_emit(painter->svg, "M%f %fv%d", at.x + col, at.y, graph->floor_rows);
  }
  fire_emit(painter->svg, "'/>\n");
}

/* A bar outside each open stretch of one side, whose cells start at `first`. */
static void paint_open_side(fire_painter *painter, int32_t first, bool is_across, double offset) {
  const fire_graph *graph = painter->picture->graph;
  const int32_t count = is_across ? graph->cols : graph->floor_rows;
  const int32_t step = is_across ? 1 : graph->cols;
  fire_emit(painter->svg, is_across ? "M0 %f" : "M%f 0", offset);
  for (int32_t at = 0, from = 0, pen = 0; at <= count && !fire_stops_at(graph, at); at++) {
    if (at < count && fire_is_exit(graph, first + at * step)) continue;
    if (at > from) {
      fire_emit(painter->svg, is_across ? "m%d 0h%d" : "m0 %dv%d", from - pen, at - from);
      painter->has_shown[FIRE_MARK_OPEN_EDGE] = true;
      pen = at;
    }
    from = at + 1;
  }
}

static void paint_open_edges(fire_painter *painter) {
  const fire_graph *graph = painter->picture->graph;
  const double width = 6 / painter->picture->scale, out = 4 / painter->picture->scale;
  fire_emit(painter->svg, "<path stroke='" FIRE_EXIT_COLOUR "' stroke-width='%f' d='", width);
  paint_open_side(painter, 0, true, -out);
  paint_open_side(painter, graph->floor_cells - graph->cols, true, graph->floor_rows + out);
  paint_open_side(painter, 0, false, -out);
  paint_open_side(painter, graph->cols - 1, false, graph->cols + out);
  fire_emit(painter->svg, "'/>\n");
}

/* In hundredths of a cell. A long number gets smaller type, or is left out if that is too small. */
static void paint_fire_minute(fire_painter *painter, int32_t cell) {
  const fire_picture *picture = painter->picture;
  const int64_t burns = picture->fire_time[cell];
  const fire_phrase number = fire_bare_time(picture, burns);
  const int32_t width = fire_text_width(number.text), type = width <= 50 ? 25 : 1250 / width;
  if (type * picture->scale < LEAST_TYPE * 100) return;
  if (!fire_open_period(painter, burns, FIRE_NEVER, true)) return;
  const bool is_on_tint =
      fire_marks_at(picture, cell) & picture->tinted & ~FIRE_ONLY(FIRE_MARK_LATE_FIRE);
  const fire_point at = fire_top_left_of(picture, cell);
  fire_emit(painter->svg, "<text x='%f' y='%f' font-size='%d'%s>%s</text></g>\n", at.x * 100 + 5,
            at.y * 100 + type, type, is_on_tint ? " stroke='#fff'" : "", number.text);
}

void fire_paint_guides(fire_painter *painter) {
  const fire_picture *picture = painter->picture;
  if (picture->scale >= FIRE_ROOMY) paint_grid_lines(painter);
  if (!picture->graph->rules->marked_exits) paint_open_edges(painter);
  if (picture->scale < FIRE_ROOMY_FOR_NUMBERS) return;
  fire_emit(painter->svg, "<g transform='scale(.01)' stroke-width='6' stroke-linejoin='round' "
                          "paint-order='stroke'>\n");
  for (int32_t cell = 0; cell < picture->graph->cells; cell++)
    if (picture->fire_time[cell] != 0 && picture->fire_time[cell] != FIRE_NEVER)
      paint_fire_minute(painter, cell);
  fire_emit(painter->svg, "</g>\n");
}
