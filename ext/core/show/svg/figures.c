/* Chooses whom to draw, and whose routes. All routes together can be as long as the square of the
 * cells, and would hide the map, so a crowd is sampled. Its counts stay exact. */
#include "core/show/svg/picture.h"

/* Beyond MOST_MARKED on a map that is not roomy, people are dots, at most one to a square of
 * DOT_PITCH pixels. Beyond MOST_CLOSE_DOTS the squares are wider, so that the map shows. */
enum { MOST_MARKED = 120, MOST_ROOMY_ROUTES = 400, DOT_PITCH = 7, MOST_CLOSE_DOTS = 2500 };

/* Budgets for all routes together. Steps cost time; corners and keyframes cost bytes. A map of up
 * to FIRE_MODEST_CELLS may have MODEST_TIMES as many corners and keyframes. */
enum { MOST_STEPS = 4000000, MOST_KEYFRAMES = 4000, MODEST_TIMES = 5 };

/* The figure of a square is its first person who is trapped, or else its first person. */
static fire_status gather_figures(fire_picture *picture) {
  const fire_graph *graph = picture->graph;
  const int32_t pitch = graph->people > MOST_CLOSE_DOTS ? 3 * DOT_PITCH : DOT_PITCH;
  const int32_t side = fire_cells_for(pitch, picture->scale);
  const int32_t across = (int32_t)picture->panels.size.x / side + 1;
  const int32_t down = (int32_t)picture->panels.size.y / side + 1;
  const int32_t places = picture->as_dots ? across * down : graph->people;
  fire_figure *figures = fire_allocate(graph->context, (size_t)places, sizeof *figures);
  if (!figures) return FIRE_NO_MEMORY;
  picture->figures = figures;
  for (int32_t place = 0; place < places; place++) figures[place].start = FIRE_NO_CELL;
  for (int32_t i = 0; i < graph->people; i++) {
    if (fire_stops_at(graph, i)) return FIRE_INTERRUPTED;
    const int32_t cell = picture->planner->people[i];
    fire_outcome way;
    const fire_status status =
        fire_find_outcome(picture->planner, picture->setting_off, cell, FIRE_NEED_MINUTES, &way);
    if (status != FIRE_OK) return status;
    if (way.minutes != FIRE_NEVER) fire_add_to_tally(&picture->out, 1, way.minutes);
    const int64_t delay = fire_number_at(graph, FIRE_DELAY, cell);
    if (way.minutes != FIRE_NEVER && delay)
      fire_add_to_tally(&picture->tallies[FIRE_MARK_DELAYED], 1, delay);
    const fire_point at = fire_top_left_of(picture, cell);
    fire_figure *figure =
        &figures[picture->as_dots ? (int32_t)at.y / side * across + (int32_t)at.x / side : i];
    if (figure->start == FIRE_NO_CELL || (way.minutes == FIRE_NEVER && figure->out != FIRE_NEVER))
      *figure = (fire_figure){.start = cell, .cell = cell, .out = way.minutes};
  }
  for (int32_t place = 0; place < places; place++)
    if (figures[place].start != FIRE_NO_CELL) figures[picture->figure_count++] = figures[place];
  return FIRE_OK;
}

static void tally_waits_and_tolls(fire_picture *picture, const fire_path *path) {
  int64_t paid = 0;
  for (const fire_stop *stop = path->stops; stop + 1 < path->stops + path->count; stop++) {
    paid += fire_number_at(picture->graph, FIRE_TOLL, stop[1].cell);
    if (stop->leave > stop->arrive)
      fire_add_to_tally(&picture->tallies[FIRE_MARK_WAIT], 1, stop->leave - stop->arrive);
  }
  if (paid > picture->paid) picture->paid = paid;
}

/* Takes a figure as far as the picture's minute, and its steps out of the budget. */
static fire_status follow_figure(fire_picture *picture, fire_figure *figure, bool wants_line,
                                 int64_t *steps) {
  fire_path path;
  const fire_status status =
      fire_find_path(picture->planner, picture->setting_off, figure->start, &path);
  if (status != FIRE_OK) return status;
  *steps -= (int64_t)path.count;
  tally_waits_and_tolls(picture, &path);
  while (path.count > 1 && path.stops[path.count - 1].arrive > picture->minute) path.count--;
  if (!picture->is_overview && figure->out > picture->minute)
    figure->cell = path.stops[path.count - 1].cell;
  return wants_line ? fire_outline_path(picture, &path, &figure->route) : FIRE_OK;
}

/* The figures are taken in steps of the golden ratio of a power of 2, so that the first few,
 * however many that is, are from all over the map. An odd step comes to each of them once. */
static fire_status choose_routes(fire_picture *picture) {
  const int32_t spare = picture->graph->cells <= FIRE_MODEST_CELLS ? MODEST_TIMES : 1;
  const int32_t most_routes = picture->scale >= FIRE_ROOMY ? MOST_ROOMY_ROUTES : MOST_MARKED;
  int64_t steps = MOST_STEPS, corners = (int64_t)spare * FIRE_MOST_CORNERS;
  picture->drawn = picture->figure_count;
  const int32_t circle = 2 << fire_highest_bit((uint64_t)picture->figure_count);
  for (int32_t turn = 0; turn < circle; turn++) {
    const int32_t i = turn * ((int32_t)(circle * 0.618) | 1) % circle;
    if (i >= picture->figure_count || picture->figures[i].out == FIRE_NEVER) continue;
    fire_figure *figure = &picture->figures[i];
    const bool wants_line = picture->routes < most_routes && corners > 0;
    const bool is_under_way = figure->out > picture->minute;
    if (!picture->is_overview) figure->cell = FIRE_NO_CELL;
    if (steps <= 0) picture->drawn -= is_under_way;
    if (steps <= 0 || (!wants_line && !is_under_way)) continue;
    const fire_status status = follow_figure(picture, figure, wants_line, &steps);
    if (status != FIRE_OK) return status;
    corners -= figure->route.count;
    if (corners < 0 && picture->routes) figure->route.count = 0;
    picture->routes += figure->route.count > 0;
  }
  if (picture->routes) picture->route_keyframes = spare * MOST_KEYFRAMES / picture->routes;
  return FIRE_OK;
}

fire_status fire_plan_figures(fire_picture *picture) {
  if (!picture->graph->people) return FIRE_OK;
  picture->as_dots = picture->scale < FIRE_ROOMY && picture->graph->people > MOST_MARKED;
  fire_status status =
      picture->setting_off == FIRE_IN_TURN ? FIRE_OK : fire_plan_routes(picture->planner);
  if (status == FIRE_OK) status = gather_figures(picture);
  return status == FIRE_OK ? choose_routes(picture) : status;
}
