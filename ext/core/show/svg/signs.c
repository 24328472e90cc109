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
    const fire_point at = fire_top_left_of(picture, floor * picture->graph->floor_cells);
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
                      is_alone ? size : 0.65 * size, "");
    fire_emit(painter->svg, "</g>");
  }
}

/* A link is named by the symbol that it leads to. Two that lead to each other share a name. */
static char name_of_link(const fire_rules *rules, uint8_t target) {
  const uint8_t next = rules->tiles[target].link;
  return (char)(next && next < target && rules->tiles[next].link == target ? next : target);
}

/* A key has its symbol, and a lock those of its keys. Stairs that may be taken only up, or only
 * down, have an arrow, which is written in UTF-8. */
static fire_phrase label_of_sign(const fire_picture *picture, fire_mark mark, int32_t cell) {
  const fire_graph *graph = picture->graph;
  const fire_tile *tile = fire_tile_at(graph, cell);
  const uint8_t symbol = fire_symbol_at(graph, cell);
  const int64_t number = fire_number_at(graph, fire_looks[mark].number, cell);
  const int barred_stairs = tile->barred_moves >> FIRE_UPSTAIRS & 3;
  fire_phrase label = {""};
  switch (mark) {
  case FIRE_MARK_CLOSES:
  case FIRE_MARK_OPENS: return fire_bare_time(picture, number);
  case FIRE_MARK_TOLL: fire_add_words(&label, "%d", (int)number); break;
  case FIRE_MARK_LINK: label.text[0] = name_of_link(graph->rules, tile->link); break;
  case FIRE_MARK_LINK_END: label.text[0] = name_of_link(graph->rules, symbol); break;
  case FIRE_MARK_STAIRS:
    fire_add_words(&label, "%s",
                   (const char *[]){"", "\xe2\x86\x93", "\xe2\x86\x91", ""}[barred_stairs]);
    break;
  case FIRE_MARK_LOCK:
    for (int key = 0; key < FIRE_SYMBOLS; key++)
      if (fire_needs(tile, key)) fire_add_words(&label, "%c", key);
    break;
  default: label.text[0] = (char)symbol;
  }
  return label;
}

/* When the one person takes what is on a cell, or else a key with a symbol; or FIRE_NEVER. In a
 * crowd each has their own keys, so none goes. */
static int64_t minute_of_taking(const fire_picture *picture, int32_t cell, int symbol) {
  if (picture->graph->people != 1) return FIRE_NEVER;
  const fire_corner *corners = picture->figures->route.corners.data;
  for (int32_t i = 0; i < picture->figures->route.count; i++) {
    const int32_t taken = corners[i].takes;
    if (taken != FIRE_NO_CELL && (taken == cell || fire_symbol_at(picture->graph, taken) == symbol))
      return corners[i].arrive;
  }
  return FIRE_NEVER;
}

static int64_t minute_of_change(const fire_picture *picture, fire_mark mark, int32_t cell) {
  const fire_look *look = &fire_looks[mark];
  if (!look->becomes) return FIRE_NEVER;
  if (look->range) return fire_number_at(picture->graph, look->number, cell);
  if (mark != FIRE_MARK_LOCK) return minute_of_taking(picture, cell, 0);
  fire_tally keys = {0};
  for (int key = 0; key < FIRE_SYMBOLS; key++)
    if (fire_needs(fire_tile_at(picture->graph, cell), key))
      fire_add_to_tally(&keys, 1, minute_of_taking(picture, FIRE_NO_CELL, key));
  return keys.most;
}

static void paint_sign(fire_painter *painter, fire_mark mark, int32_t cell, fire_point at,
                       double size) {
  const fire_picture *picture = painter->picture;
  painter->has_shown[mark] = true;
  if (mark == FIRE_MARK_ONE_WAY)
    paint_one_way(painter, fire_tile_at(picture->graph, cell), at, size);
  else
    fire_paint_change(painter, mark, minute_of_change(picture, mark, cell), at, size,
                      label_of_sign(picture, mark, cell).text);
}

/* An exit is a frame around the other markers. Several of those share the cell along a diagonal. */
static void paint_cell_signs(fire_painter *painter, int32_t cell, uint32_t marks) {
  const fire_picture *picture = painter->picture;
  const fire_point at = fire_middle_of(picture, cell);
  const double roomy = picture->scale < FIRE_ROOMY_FOR_NUMBERS ? 0.84 : 0.66;
  const double size = picture->scale < FIRE_ROOMY ? FIRE_LEAST_MARKER / picture->scale : roomy;
  const uint32_t inner = marks & ~FIRE_ONLY(FIRE_MARK_EXIT);
  if (inner != marks) fire_paint_marker(painter, FIRE_MARK_EXIT, at, inner ? 1.3 * size : size, "");
  int count = 0, place = 0;
  for (uint32_t rest = inner; rest; rest &= rest - 1) count++;
  for (uint32_t rest = inner; rest; rest &= rest - 1) {
    const double shift = count > 1 ? size * (0.5 * place++ / (count - 1) - 0.25) : 0;
    paint_sign(painter, (fire_mark)fire_lowest_bit(rest), cell,
               (fire_point){at.x + shift, at.y + shift}, count > 1 ? 0.7 * size : size);
  }
}

/* The ring leaves the cell's own marker in view. In a film, a cut appears when it happens. */
static void paint_close_call(fire_painter *painter, const fire_close_call *call) {
  const fire_picture *picture = painter->picture;
  const fire_point tight = fire_middle_of(picture, call->tight);
  fire_open_period(painter, call->margin < 0 ? picture->tallies[call->mark].most : 0, FIRE_NEVER,
                   true);
  if (call->culprit != FIRE_NO_CELL) {
    const fire_point culprit = fire_middle_of(picture, call->culprit);
    fire_paint_marker(painter, FIRE_MARK_CULPRIT, culprit, fire_at_least(picture, 1, 28), "");
    fire_paint_arrow(painter, FIRE_MARK_CULPRIT, culprit, tight, 3);
  }
  fire_paint_marker(painter, call->mark, tight, fire_at_least(picture, 1.2, 38), "");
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
