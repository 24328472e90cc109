/* Paints the map itself. Walls are the background, and each other colour is one path of horizontal
 * runs with relative coordinates, which keeps the worst map to about 7 bytes a cell. */
#include "core/show/picture.h"

#include <inttypes.h>

/* A cell's paint: a band of the fire's scale, or one of these. */
enum { PAINT_UNBURNT = FIRE_MOST_BANDS, PAINT_SOURCE, PAINT_EXIT, PAINT_WALL };

/* In pixels for each cell. */
enum { ROOMY = 12, ROOMY_FOR_NUMBERS = 36 };

/* What is `cells` across, but must not be thinner than `pixels`. */
static double at_least(const fire_picture *picture, double cells, double pixels) {
  return cells * picture->scale > pixels ? cells : pixels / picture->scale;
}

/* Many markers would hide a map whose cells are smaller than they are. */
static bool gets_markers(const fire_picture *picture, int32_t count) {
  return picture->scale >= ROOMY || count <= 32;
}

static int paint_of(const fire_picture *picture, int32_t cell) {
  const fire_field *field = picture->field;
  const int64_t distance = field->fire_time[cell];
  if (fire_role_at(field, cell) == FIRE_WALL) return PAINT_WALL;
  if (distance == 0) return PAINT_SOURCE;
  if (field->rules->marked_exits && fire_is_exit(field, cell) &&
      !gets_markers(picture, picture->exits))
    return PAINT_EXIT;
  if (distance == FIRE_NEVER || (picture->minute != FIRE_OVERVIEW && distance > picture->minute))
    return PAINT_UNBURNT;
  return (int)((distance - 1) / picture->band_steps);
}

static void paint_runs(const fire_picture *picture, int paint, const char *colour) {
  const fire_field *field = picture->field;
  fire_output *output = picture->output;
  int32_t x = 0, y = 0;
  fire_print(output, "<path stroke='%s' d='M0 .5", colour);
  for (int32_t row = 0; row < field->rows; row++) {
    for (int32_t col = 0; col < field->cols; col++) {
      const int32_t start = col;
      while (col < field->cols && paint_of(picture, row * field->cols + col) == paint) col++;
      if (col == start) continue;
      fire_print_command(output, 'm', start - x);
      fire_print_command(output, ' ', row - y);
      fire_print_command(output, 'h', col - start);
      x = col;
      y = row;
    }
  }
  fire_print(output, "'/>\n");
}

static void paint_cells(const fire_picture *picture) {
  const fire_field *field = picture->field;
  fire_print(picture->output,
             "<g fill='none' shape-rendering='%s'>\n<rect width='%" PRId32 "' height='%" PRId32
             "' fill='" FIRE_WALL_COLOUR "'/>\n",
             picture->scale >= 1 ? "crispEdges" : "auto", field->cols, field->rows);
  for (int32_t band = 0; band < picture->bands; band++)
    paint_runs(picture, band, fire_band_colour(picture, band));
  paint_runs(picture, PAINT_UNBURNT, FIRE_UNBURNT_COLOUR);
  paint_runs(picture, PAINT_SOURCE, FIRE_SOURCE_COLOUR);
  if (field->rules->marked_exits) paint_runs(picture, PAINT_EXIT, FIRE_EXIT_COLOUR);
  fire_print(picture->output, "</g>\n");
}

static void paint_grid_lines(const fire_picture *picture) {
  const int32_t rows = picture->field->rows, cols = picture->field->cols;
  fire_print(picture->output,
             "<path stroke='" FIRE_WALL_COLOUR "' opacity='.14' stroke-width='%s' d='",
             fire_to_decimal(1 / picture->scale).text);
  for (int32_t row = 0; row <= rows; row++)
    fire_print(picture->output, "M0 %" PRId32 "h%" PRId32, row, cols);
  for (int32_t col = 0; col <= cols; col++)
    fire_print(picture->output, "M%" PRId32 " 0v%" PRId32, col, rows);
  fire_print(picture->output, "'/>\n");
}

/* A bar outside each open stretch of one side, whose cells start at `first`. */
static void paint_open_side(const fire_picture *picture, int32_t first, int direction,
                            double offset) {
  const fire_field *field = picture->field;
  const bool across = direction == FIRE_RIGHT;
  const int32_t count = across ? field->cols : field->rows, step = field->offsets[direction];
  fire_print(picture->output, across ? "M0 %s%s" : "M%s%s 0", offset < 0 ? "-" : "",
             fire_to_decimal(offset < 0 ? -offset : offset).text);
  for (int32_t at = 0, pen = 0; at < count; at++) {
    const int32_t start = at;
    while (at < count && fire_is_exit(field, first + at * step)) at++;
    if (at == start) continue;
    fire_print_command(picture->output, 'm', across ? start - pen : 0);
    fire_print_command(picture->output, ' ', across ? 0 : start - pen);
    fire_print_command(picture->output, across ? 'h' : 'v', at - start);
    pen = at;
  }
}

static void paint_open_edges(const fire_picture *picture) {
  const fire_field *field = picture->field;
  const double width = 6 / picture->scale, out = 4 / picture->scale;
  fire_print(picture->output, "<path stroke='" FIRE_EXIT_COLOUR "' stroke-width='%s' d='",
             fire_to_decimal(width).text);
  paint_open_side(picture, 0, FIRE_RIGHT, -out);
  paint_open_side(picture, field->cells - field->cols, FIRE_RIGHT, field->rows + out);
  paint_open_side(picture, 0, FIRE_DOWN, -out);
  paint_open_side(picture, field->cols - 1, FIRE_DOWN, field->cols + out);
  fire_print(picture->output, "'/>\n");
}

static void paint_fire_minutes(const fire_picture *picture) {
  const fire_field *field = picture->field;
  fire_print(picture->output, "<g transform='scale(.01)' font-size='25' fill='" FIRE_INK "'>\n");
  for (int32_t cell = 0; cell < field->cells; cell++)
    if (paint_of(picture, cell) < FIRE_MOST_BANDS)
      fire_print(picture->output, "<text x='%" PRId32 "' y='%" PRId32 "'>%" PRId64 "</text>\n",
                 cell % field->cols * 100 + 5, cell / field->cols * 100 + 25,
                 field->fire_time[cell]);
  fire_print(picture->output, "</g>\n");
}

/* Goes as far as the scene's minute. Once the person is out by the edge, so does the line. */
static void paint_route(const fire_picture *picture, const char *colour, double width) {
  const fire_field *field = picture->field;
  fire_output *output = picture->output;
  const bool whole = picture->minute == FIRE_OVERVIEW || picture->minute >= field->escape;
  int32_t cell = field->person;
  fire_print(output,
             "<path fill='none' stroke='%s' stroke-width='%s' stroke-linecap='round' "
             "stroke-linejoin='round' d='M%" PRId32 ".5 %" PRId32 ".5",
             colour, fire_to_decimal(width).text, cell % field->cols, cell / field->cols);
  fire_walker walker = fire_start_route(field, cell);
  for (int direction; (direction = fire_follow_route(field, &walker)) != FIRE_ROUTE_ENDS &&
                      (whole || walker.minute <= picture->minute);
       cell = walker.cell) {
    fire_print_command(output, 'l', fire_cols_right(direction));
    fire_print_command(output, ' ', fire_rows_down(direction));
  }
  if (whole && !field->rules->marked_exits) {
    const char *way = cell < field->cols                   ? "v-"
                      : cell >= field->cells - field->cols ? "v"
                      : cell % field->cols                 ? "h"
                                                           : "h-";
    fire_print(output, "%s%s", way, fire_to_decimal(0.5 + 12 / picture->scale).text);
  }
  fire_print(output, "'/>\n");
}

static void mark_cell(const fire_picture *picture, fire_marker marker, int32_t cell, double size) {
  const int32_t row = cell / picture->field->cols, col = cell % picture->field->cols;
  fire_paint_marker(picture->output, marker, col + 0.5, row + 0.5, at_least(picture, size, 18));
}

static void mark_each(const fire_picture *picture, fire_marker marker, fire_role role,
                      double size) {
  for (int32_t cell = 0; cell < picture->field->cells; cell++)
    if (fire_role_at(picture->field, cell) == role) mark_cell(picture, marker, cell, size);
}

void fire_paint_map(const fire_picture *picture) {
  const fire_field *field = picture->field;
  paint_cells(picture);
  if (picture->scale >= ROOMY) paint_grid_lines(picture);
  if (!field->rules->marked_exits)
    paint_open_edges(picture);
  else if (gets_markers(picture, picture->exits))
    mark_each(picture, FIRE_MARKER_EXIT, FIRE_EXIT, 0.56);
  if (gets_markers(picture, picture->sources))
    mark_each(picture, FIRE_MARKER_FLAME, FIRE_FIRE, 0.9);
  if (picture->scale >= ROOMY_FOR_NUMBERS) paint_fire_minutes(picture);
  if (field->escape != FIRE_NEVER) {
    paint_route(picture, "#fff", at_least(picture, 0.22, 6.5));
    paint_route(picture, FIRE_ROUTE_COLOUR, at_least(picture, 0.13, 3.5));
  }
  if (field->person != picture->person) mark_cell(picture, FIRE_MARKER_START, field->person, 0.6);
  if (picture->person != FIRE_NOBODY) mark_cell(picture, FIRE_MARKER_PERSON, picture->person, 0.6);
}
