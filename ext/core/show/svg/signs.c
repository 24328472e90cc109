/* Paints the markers that belong to places: the floors' labels, what each cell is, and the cells of
 * the close call. */
#include "core/show/svg/paint.h"

/* In pixels. */
enum { ABOVE_PANEL = 11 };

static void paint_floor_labels(fire_painter *painter) {
  const fire_picture *picture = painter->picture;
  fire_emit(painter->svg,
            "<g transform='scale(%f)' font-weight='bold' stroke='#fff' stroke-width='4' "
            "paint-order='stroke'>\n",
            1 / picture->scale);
  for (int32_t floor = 0; floor < picture->graph->rules->floors; floor++) {
    const fire_point at = fire_corner_of(picture, floor * picture->graph->floor_cells);
    fire_emit(painter->svg, "<text x='%.0f' y='%.0f'>Floor %d</text>\n", at.x * picture->scale,
              at.y * picture->scale - ABOVE_PANEL, floor + 1);
  }
  fire_emit(painter->svg, "</g>\n");
}

/* One arrow fills the cell. Several are smaller, and each lies on its own side. */
static void paint_one_way(fire_painter *painter, const fire_tile *tile, fire_point at,
                          double size) {
  const int open =
      ~tile->barred_moves & ((1 << painter->picture->graph->rules->person.directions) - 1);
  for (int direction = 0; direction < FIRE_DIRECTIONS; direction++) {
    if (!(open >> direction & 1)) continue;
    const bool is_alone = open == 1 << direction;
    fire_emit(painter->svg, "<g transform='rotate(%d %.2f %.2f)'>",
              direction % 4 * 90 - (fire_is_diagonal(direction) ? 45 : 90), at.x, at.y);
    fire_paint_marker(painter, FIRE_MARK_ONE_WAY,
                      (fire_point){at.x + (is_alone ? 0 : 0.3 * size), at.y},
                      is_alone ? size : 0.65 * size, NULL);
    fire_emit(painter->svg, "</g>");
  }
}

/* Stairs that may be taken only up, or only down, have an arrow: these are two in UTF-8. */
static const char *arrow_of_stairs(const fire_tile *tile) {
  const bool goes_up = !(tile->barred_moves >> FIRE_UPSTAIRS & 1);
  const bool goes_down = !(tile->barred_moves >> FIRE_DOWNSTAIRS & 1);
  if (goes_up == goes_down) return NULL;
  return goes_up ? "\xe2\x86\x91" : "\xe2\x86\x93";
}

static void paint_sign(fire_painter *painter, fire_mark mark, int32_t cell, fire_point at,
                       double size) {
  const fire_graph *graph = painter->picture->graph;
  const fire_tile *tile = fire_tile_at(graph, cell);
  const int64_t number = fire_number_at(graph, fire_look_of(mark)->number, cell);
  if (mark == FIRE_MARK_ONE_WAY) {
    paint_one_way(painter, tile, at, size);
  } else if (mark == FIRE_MARK_CLOSES) {
    fire_paint_change(painter, (fire_change){mark, FIRE_MARK_CLOSED, number, false}, at, size,
                      fire_bare_time(number).text);
  } else if (mark == FIRE_MARK_LINK || mark == FIRE_MARK_LINK_END) {
    const uint8_t target = mark == FIRE_MARK_LINK ? tile->link : fire_symbol_at(graph, cell);
    const char name[] = {(char)fire_name_of_link(graph->rules, target), '\0'};
    fire_paint_marker(painter, mark, at, size, name);
  } else {
    fire_paint_marker(painter, mark, at, size,
                      mark == FIRE_MARK_STAIRS ? arrow_of_stairs(tile) : NULL);
  }
  painter->has_shown[mark] = true;
}

/* An exit is a frame around the other markers. Several of those share the cell along a diagonal. */
static void paint_cell_signs(fire_painter *painter, int32_t cell, uint32_t marks) {
  const fire_picture *picture = painter->picture;
  const fire_point at = fire_middle_of(picture, cell);
  const double size = picture->scale < FIRE_ROOMY ? FIRE_LEAST_MARKER / picture->scale : 0.84;
  const uint32_t inner = marks & ~FIRE_ONLY(FIRE_MARK_EXIT);
  if (inner != marks)
    fire_paint_marker(painter, FIRE_MARK_EXIT, at, inner ? 1.25 * size : size, NULL);
  int count = 0, place = 0;
  for (uint32_t rest = inner; rest; rest &= rest - 1) count++;
  for (uint32_t rest = inner; rest; rest &= rest - 1) {
    const double shift = count > 1 ? size * (0.5 * place++ / (count - 1) - 0.25) : 0;
    paint_sign(painter, (fire_mark)fire_lowest_bit(rest), cell,
               (fire_point){at.x + shift, at.y + shift}, count > 1 ? 0.7 * size : size);
  }
}

/* A film shows the cut from the minute at which it happens. */
static void paint_close_call(fire_painter *painter, const fire_close_call *call) {
  const fire_picture *picture = painter->picture;
  const fire_point tight = fire_middle_of(picture, call->tight);
  if (call->margin >= 0) {
    fire_paint_marker(painter, FIRE_MARK_TIGHT, tight, fire_at_least(picture, 1.1, 36), NULL);
    return;
  }
  fire_open_period(painter, call->end, FIRE_NEVER, true);
  if (call->culprit != FIRE_NO_CELL) {
    const fire_point culprit = fire_middle_of(picture, call->culprit);
    fire_paint_marker(painter, FIRE_MARK_CULPRIT, culprit, fire_at_least(picture, 1, 28), NULL);
    fire_paint_arrow(painter, FIRE_MARK_CULPRIT, culprit, tight, 3);
  }
  fire_paint_marker(painter, FIRE_MARK_CUT, tight, fire_at_least(picture, 0.6, 28), NULL);
  fire_emit(painter->svg, "</g>\n");
}

void fire_paint_signs(fire_painter *painter) {
  const fire_picture *picture = painter->picture;
  if (picture->panels.has_labels) paint_floor_labels(painter);
  for (int32_t cell = 0; cell < picture->graph->cells && !fire_stops_at(picture->graph, cell);
       cell++) {
    const uint32_t marks = fire_marks_at(picture, cell) & ~picture->tinted;
    if (marks) paint_cell_signs(painter, cell, marks);
  }
  if (picture->close_call.tight != FIRE_NO_CELL) paint_close_call(painter, &picture->close_call);
}
