/* Chooses whom to draw, and whose routes. All routes together can be as long as the square of the
 * cells, and would hide the map, so a crowd is sampled. Its counts stay exact. */
#include "core/make/random.h"
#include "core/show/svg/routes.h"

/* Beyond MOST_MARKED on a map that is not roomy, people are dots, at most one to a square of
 * DOT_PITCH pixels. Beyond MOST_CLOSE_DOTS the squares are twice as wide, so that the map shows. */
enum { MOST_MARKED = 120, MOST_ROOMY_ROUTES = 400, DOT_PITCH = 7, MOST_CLOSE_DOTS = 4000 };

/* Budgets for all routes together. Steps cost time; corners and keyframes cost bytes. A map of up
 * to FIRE_MODEST_CELLS may have MODEST_TIMES as many corners and keyframes. */
enum { MOST_STEPS = 4000000, MOST_CORNERS = 20000, MOST_KEYFRAMES = 4000, MODEST_TIMES = 5 };

int64_t fire_minute_out(const fire_picture *picture, int32_t start) {
  fire_outcome way;
  fire_find_outcome(picture->planner, picture->setting_off, start, &way); /* It has been planned. */
  return way.minutes;
}

/* The figure of a square is its first person who is trapped, or else its first person. */
static fire_status gather_figures(fire_picture *picture) {
  const fire_graph *graph = picture->graph;
  const int32_t pitch = graph->people > MOST_CLOSE_DOTS ? 2 * DOT_PITCH : DOT_PITCH;
  const int32_t side = (int32_t)(pitch / picture->scale + 0.999);
  const fire_point size = picture->panels.size;
  const int32_t across = size.x / side + 1;
  const int32_t places = picture->as_dots ? across * (size.y / side + 1) : graph->people;
  fire_figure *figures = fire_allocate(graph->context, (size_t)places, sizeof *figures);
  if (!figures) return FIRE_NO_MEMORY;
  picture->figures = figures;
  for (int32_t place = 0; place < places; place++) figures[place].start = FIRE_NO_CELL;
  for (int32_t i = 0; i < graph->people; i++) {
    if (fire_stops_at(graph, i)) return FIRE_INTERRUPTED;
    const int32_t cell = picture->planner->people[i];
    const fire_point at = fire_point_of(&picture->panels, cell);
    fire_figure *figure = &figures[picture->as_dots ? at.y / side * across + at.x / side : i];
    const int64_t out = fire_minute_out(picture, cell);
    if (figure->start == FIRE_NO_CELL || (out == FIRE_NEVER && figure->out != FIRE_NEVER))
      *figure = (fire_figure){.start = cell, .cell = cell, .out = out};
  }
  for (int32_t place = 0; place < places; place++)
    if (figures[place].start != FIRE_NO_CELL) figures[picture->figure_count++] = figures[place];
  return FIRE_OK;
}

/* So that the first few, however many that is, are from all over the map. */
static void shuffle_figures(fire_picture *picture) {
  fire_random random = fire_seed_random(0);
  for (int32_t i = 1; i < picture->figure_count; i++) {
    const int32_t other = fire_random_below(&random, i + 1);
    const fire_figure figure = picture->figures[i];
    picture->figures[i] = picture->figures[other];
    picture->figures[other] = figure;
  }
}

typedef struct {
  int64_t steps, corners;
} route_budget;

/* Takes a figure as far as the picture's minute. The first route is drawn in any case, if need be
 * with corners cut. */
static fire_status follow_figure(fire_picture *picture, fire_figure *figure, bool wants_line,
                                 route_budget *left) {
  fire_path path;
  fire_status status = fire_find_path(picture->planner, picture->setting_off, figure->start, &path);
  if (status != FIRE_OK) return status;
  left->steps -= (int64_t)path.count;
  while (path.count > 1 && path.stops[path.count - 1].arrive > picture->minute) path.count--;
  if (!picture->overview) figure->cell = path.stops[path.count - 1].cell;
  if (!wants_line) return FIRE_OK;
  status = fire_outline_path(picture, &path, &figure->route);
  const int64_t cost = fire_cost_of_line(&figure->route);
  if (!picture->routes) {
    fire_cut_corners(&figure->route, left->corners);
  } else if (cost > left->corners) {
    fire_release(picture->graph->context, &figure->route.corners);
    figure->route.count = 0;
  }
  picture->routes += figure->route.count > 0;
  left->corners -= cost;
  return status;
}

static fire_status choose_routes(fire_picture *picture) {
  const int32_t spare = picture->graph->cells <= FIRE_MODEST_CELLS ? MODEST_TIMES : 1;
  const int32_t most_routes = picture->scale >= FIRE_ROOMY ? MOST_ROOMY_ROUTES : MOST_MARKED;
  route_budget left = {MOST_STEPS, (int64_t)spare * MOST_CORNERS};
  picture->drawn = picture->figure_count;
  for (int32_t i = 0; i < picture->figure_count; i++) {
    fire_figure *figure = &picture->figures[i];
    if (figure->out == FIRE_NEVER) continue;
    const bool wants_line = picture->routes < most_routes && left.corners > 0;
    const bool is_out = !picture->overview && figure->out <= picture->minute;
    const bool is_under_way = !picture->overview && !is_out;
    if (left.steps > 0 && (wants_line || is_under_way)) {
      const fire_status status = follow_figure(picture, figure, wants_line, &left);
      if (status != FIRE_OK) return status;
    } else if (is_under_way) {
      figure->cell = FIRE_NO_CELL;
      picture->drawn--;
    }
    if (is_out) figure->cell = FIRE_NO_CELL;
  }
  if (picture->routes) picture->route_keyframes = spare * MOST_KEYFRAMES / picture->routes;
  return FIRE_OK;
}

fire_status fire_choose_figures(fire_picture *picture) {
  if (!picture->graph->people) return FIRE_OK;
  picture->as_dots = picture->scale < FIRE_ROOMY && picture->graph->people > MOST_MARKED;
  const fire_status status = gather_figures(picture);
  if (status != FIRE_OK) return status;
  shuffle_figures(picture);
  return choose_routes(picture);
}
