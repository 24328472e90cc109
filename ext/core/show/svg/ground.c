/* Paints the cells, in two coats: their colours, and over those the tints of marks that get no
 * markers. Walls are the background. Cells that look the same at all times share one path of
 * horizontal runs in relative coordinates. The worst run, "m123 0h1", takes 8 bytes for a cell. */
#include "core/show/svg/paint.h"

/* A coat has a path for each mark, and then paths that are told apart by a number. A colour's is
 * its band plus its frame: both grow with the minute, so their sum tells each pair apart. Tolls and
 * slow ground have SHADES, and cells that close or open have a path for each frame. */
enum { GRADED_MARKS = FIRE_MARK_SLOW - FIRE_MARK_CLOSES + 1, SHADES = 4, NO_PATH = -1 };
enum { COAT_PATHS = FIRE_CELL_MARKS + GRADED_MARKS * FIRE_MOST_FRAMES };

/* On a large map, tints that break into more runs than this are noise to the eye. They are then
 * sampled, one cell to a square whose side is a power of COARSER. */
enum { MOST_TINT_RUNS = 50000, COARSER = 4 };

/* These marks are colours. Fires that start late have none: they are shaded by their minutes. */
#define OPAQUE_MARKS                                                                               \
  (FIRE_ONLY(FIRE_MARK_EXIT) | FIRE_ONLY(FIRE_MARK_FIRE) | FIRE_ONLY(FIRE_MARK_WALL) |             \
   FIRE_ONLY(FIRE_MARK_FIREPROOF))
#define TINT_MARKS (~OPAQUE_MARKS & ~FIRE_ONLY(FIRE_MARK_LATE_FIRE))

typedef struct {
  fire_output runs;
  int32_t x, y; /* Where the last run ended. */
  int32_t cell; /* Any one in it. */
} coat_path;

static int colour_path(const fire_picture *picture, int32_t cell) {
  const uint32_t marks =
      fire_marks_at(picture, cell) & OPAQUE_MARKS & (picture->tinted | FIRE_ONLY(FIRE_MARK_FIRE));
  if (marks) return marks == FIRE_ONLY(FIRE_MARK_WALL) ? NO_PATH : fire_lowest_bit(marks);
  const int64_t burns = picture->fire_time[cell];
  if (burns > picture->minute) return FIRE_MARK_UNBURNT;
  return FIRE_CELL_MARKS + fire_interval_of(&picture->bands, burns) +
         (picture->is_film ? fire_interval_of(&picture->frames, burns) : 0);
}

static int tint_at(const fire_picture *picture, int32_t cell) {
  const uint32_t marks = fire_marks_at(picture, cell) & TINT_MARKS & picture->tinted;
  return marks ? fire_lowest_bit(marks) : NO_PATH;
}

static int grade_of_tint(const fire_picture *picture, fire_mark mark, int32_t cell) {
  const int64_t number = fire_number_at(picture->graph, fire_looks[mark].number, cell);
  const fire_tally range = picture->tallies[mark];
  if (mark >= FIRE_MARK_TOLL)
    return (int)(SHADES - 1 - (range.most - number) * SHADES / (range.most - range.least + 1));
  return picture->is_film ? fire_interval_of(&picture->frames, number) : number > picture->minute;
}

static int tint_path(const fire_picture *picture, int32_t cell) {
  const int mark = tint_at(picture, cell), graded = mark - FIRE_MARK_CLOSES;
  if (graded < 0 || graded >= GRADED_MARKS) return mark;
  return FIRE_CELL_MARKS + grade_of_tint(picture, (fire_mark)mark, cell) * GRADED_MARKS + graded;
}

/* Adds each whole square of `side` cells on a floor to the path of its first cell. It gives up, and
 * returns false, if that makes too many runs. */
FIRE_INLINE bool sort_into_paths(const fire_picture *picture,
                                 int (*path_of)(const fire_picture *, int32_t), int32_t side,
                                 int32_t most_runs, coat_path *paths) {
  const fire_graph *graph = picture->graph;
  for (int i = 0; i < COAT_PATHS; i++)
    paths[i] = (coat_path){.runs = {graph->context, .buffer = paths[i].runs.buffer}};
  for (int32_t row = 0; row < graph->rows; row++) {
    const int32_t on_floor = row % graph->floor_rows;
    if (on_floor % side || on_floor + side > graph->floor_rows) continue;
    const fire_point start = fire_top_left_of(picture, row * graph->cols);
    const int32_t x = (int32_t)start.x, y = (int32_t)start.y;
    for (int32_t col = 0, from = 0, current = NO_PATH; col <= graph->cols; col += side) {
      if (fire_must_stop(graph->context, 1)) return true;
      const int next =
          col + side <= graph->cols ? path_of(picture, row * graph->cols + col) : NO_PATH;
      if (next == current) continue;
      if (current != NO_PATH) {
        if (--most_runs < 0) return false;
        coat_path *path = &paths[current];
        fire_emit(&path->runs, "m%d %dh%d", x + from - path->x, y - path->y, col - from);
        path->x = x + col;
        path->y = y;
        path->cell = row * graph->cols + from;
      }
      current = next;
      from = col;
    }
  }
  return true;
}

/* Ends a <path> whose stroke has been written. */
static void emit_runs(fire_painter *painter, const coat_path *path, int32_t side) {
  fire_emit(painter->svg, " stroke-width='%d' d='M0 %f", side, side / 2.0);
  fire_insert_output(painter->svg, painter->svg->size, &path->runs);
  fire_emit(painter->svg, "'/>\n");
}

static void paint_colours(fire_painter *painter, coat_path *paths) {
  const fire_picture *picture = painter->picture;
  sort_into_paths(picture, colour_path, 1, INT32_MAX, paths);
  for (int i = 0; i < COAT_PATHS; i++) {
    if (!paths[i].runs.size && !paths[i].runs.failed) continue;
    fire_emit(painter->svg, "<path stroke='");
    if (i < FIRE_CELL_MARKS) {
      fire_emit_paint(painter, (fire_mark)i);
      fire_emit(painter->svg, "'");
    } else {
      const int64_t burns = picture->fire_time[paths[i].cell];
      const char *colour =
          fire_band_colour(fire_interval_of(&picture->bands, burns), picture->bands.count);
      fire_emit(painter->svg, "%s'", colour);
      if (picture->is_film) fire_play_catching(painter, burns, colour);
    }
    emit_runs(painter, &paths[i], 1);
    fire_release(picture->graph->context, &paths[i].runs.buffer);
  }
}

/* A cell that closes or opens is tinted while it is shut. */
static void paint_tints(fire_painter *painter, coat_path *paths) {
  const fire_picture *picture = painter->picture;
  const fire_graph *graph = picture->graph;
  const int32_t most_runs = graph->cells <= FIRE_MODEST_CELLS ? INT32_MAX : MOST_TINT_RUNS;
  int32_t side = 1;
  while (!sort_into_paths(picture, tint_path, side, most_runs, paths)) side *= COARSER;
  for (fire_mark mark = 0; mark < FIRE_CELL_MARKS; mark++)
    if (picture->tinted >> mark & 1 && fire_looks[mark].texture) fire_define_texture(painter, mark);
  for (int i = 0; i < COAT_PATHS; i++) {
    const int32_t cell = paths[i].cell;
    painter->svg->failed |= paths[i].runs.failed;
    if (!paths[i].runs.size) continue;
    const fire_mark mark = (fire_mark)tint_at(picture, cell);
    const int64_t from = mark == FIRE_MARK_CLOSES ? fire_number_at(graph, FIRE_CLOSE, cell) : 0;
    const int64_t until =
        mark == FIRE_MARK_OPENS ? fire_number_at(graph, FIRE_OPEN, cell) : FIRE_NEVER;
    if (!fire_open_period(painter, from, until, true)) continue;
    const bool is_shaded = mark == FIRE_MARK_TOLL || mark == FIRE_MARK_SLOW;
    fire_emit(painter->svg, "<path opacity='%.2f' stroke='",
              is_shaded ? 0.4 + 0.2 * grade_of_tint(picture, mark, cell) : 1);
    fire_emit_paint(painter, mark);
    fire_emit(painter->svg, "'");
    emit_runs(painter, &paths[i], side);
    fire_emit(painter->svg, "</g>");
  }
}

/* There may be a million floors, so each row of panels is one wide line, with a dash for each. */
static void paint_walls(fire_painter *painter) {
  const fire_graph *graph = painter->picture->graph;
  const fire_panels *panels = &painter->picture->panels;
  painter->has_shown[FIRE_MARK_WALL] = painter->picture->tallies[FIRE_MARK_WALL].count;
  for (int32_t row = 0; row < panels->down; row++) {
    const int32_t rest = graph->rules->floors - row * panels->across;
    const double width = (rest < panels->across ? rest : panels->across) * panels->pitch.x;
    fire_emit(painter->svg,
              "<path stroke='" FIRE_WALL_COLOUR
              "' stroke-width='%d' stroke-dasharray='%d %f' d='M0 %fh%f'/>\n",
              graph->floor_rows, graph->cols, panels->pitch.x - graph->cols,
              row * panels->pitch.y + graph->floor_rows / 2.0, width - 0.5);
  }
}

void fire_paint_ground(fire_painter *painter) {
  const fire_picture *picture = painter->picture;
  coat_path paths[COAT_PATHS] = {0};
  fire_emit(painter->svg, "<g fill='none' shape-rendering='%s'>\n",
            picture->scale >= 1 ? "crispEdges" : "auto");
  paint_walls(painter);
  paint_colours(painter, paths);
  if (picture->tinted & TINT_MARKS) paint_tints(painter, paths);
  fire_emit(painter->svg, "</g>\n");
  for (int i = 0; i < COAT_PATHS; i++) fire_release(picture->graph->context, &paths[i].runs.buffer);
}
