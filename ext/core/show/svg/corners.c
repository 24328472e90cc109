/* Reduces a timed path to its corners, and those to as many as a picture can afford. A line runs
 * through the middles of its cells, and by an exit on the edge it goes on off the map. */
#include "core/show/svg/picture.h"

/* In pixels: how far a line goes beyond the edge, and the least width of a lane. */
enum { BEYOND_EDGE = 12, LANE = 6 };

/* Flights of stairs in a row are one jump, since they all pass the same place. */
static inline bool is_corner(const fire_path *path, size_t i) {
  const fire_stop *stop = &path->stops[i];
  return i == 0 || i + 1 == path->count || stop->move != stop[-1].move ||
         stop->move == FIRE_BY_LINK || stop->leave > stop->arrive ||
         stop[1].arrive - stop->leave != stop->arrive - stop[-1].leave;
}

static bool add_corner(fire_context *context, fire_line *line, fire_corner corner) {
  fire_corner *corners =
      fire_grow(context, &line->corners, ((size_t)line->count + 1) * sizeof corner);
  if (!corners) return false;
  if (line->count) {
    const fire_corner *last = &corners[line->count - 1];
    corner.along = last->along + (corner.is_jump ? 0 : fire_distance(last->at, corner.at));
  }
  corners[line->count++] = corner;
  return true;
}

static bool add_point(fire_context *context, fire_line *line, fire_point at, int64_t minute) {
  return add_corner(context, line, (fire_corner){at, minute, minute, .takes = FIRE_NO_CELL});
}

/* Where someone is once they are out: on a marked exit, or else beyond the nearest edge. */
static fire_point end_of_line(const fire_picture *picture, int32_t exit, fire_point at) {
  const fire_graph *graph = picture->graph;
  const double beyond = graph->rules->marked_exits ? 0 : 0.5 + BEYOND_EDGE / picture->scale;
  if (exit < graph->cols) return (fire_point){at.x, at.y - beyond};
  if (exit >= graph->floor_cells - graph->cols) return (fire_point){at.x, at.y + beyond};
  return (fire_point){exit % graph->cols ? at.x + beyond : at.x - beyond, at.y};
}

/* A route doubles back only after taking something. It then changes lanes, to stay readable. */
static fire_point place_in_lane(const fire_picture *picture, int32_t cell, int32_t taken) {
  const double shift = ((taken + 1) % 3 - 1) * fire_at_least(picture, 0.24, LANE);
  const fire_point middle = fire_middle_of(picture, cell);
  return (fire_point){middle.x + shift, middle.y + shift};
}

/* A line with too many corners keeps one in `stride`, which takes over the jumps before it. */
fire_status fire_outline_path(const fire_picture *picture, const fire_path *path, fire_line *line) {
  fire_context *context = picture->graph->context;
  size_t corners = 0;
  for (size_t i = 0; path->count > FIRE_MOST_CORNERS && i < path->count; i++)
    corners += is_corner(path, i);
  const size_t stride = corners / FIRE_MOST_CORNERS + 1;
  bool has_been_on[FIRE_SYMBOLS] = {false}, has_jumped = false, is_ok = true;
  int32_t taken = 0;
  for (size_t i = 0, seen = 0; i < path->count && is_ok && !fire_must_stop(context, 1); i++) {
    const fire_stop *stop = &path->stops[i];
    const uint32_t marks = fire_marks_at(picture, stop->cell);
    const uint8_t symbol = fire_symbol_at(picture->graph, stop->cell);
    const bool takes = marks & FIRE_ONLY(FIRE_MARK_TO_COLLECT) ||
                       (marks & FIRE_ONLY(FIRE_MARK_KEY) && !has_been_on[symbol]);
    has_been_on[symbol] = true;
    has_jumped |= i > 0 && stop[-1].move >= FIRE_DIRECTIONS;
    const bool is_kept = is_corner(path, i) && (seen++ % stride == 0 || i + 1 == path->count);
    if (!is_kept && !takes) continue;
    fire_corner corner = {place_in_lane(picture, stop->cell, taken), stop->arrive, stop->leave,
                          takes ? stop->cell : FIRE_NO_CELL, .is_jump = has_jumped};
    is_ok = add_corner(context, line, corner);
    has_jumped = false;
    if (takes)
      is_ok &= add_point(context, line, place_in_lane(picture, stop->cell, ++taken), stop->leave);
  }
  const int32_t exit = path->stops[path->count - 1].cell;
  if (path->out <= picture->minute)
    is_ok &= add_point(context, line,
                       end_of_line(picture, exit, place_in_lane(picture, exit, taken)), path->out);
  return fire_unless_interrupted(context, is_ok ? FIRE_OK : FIRE_NO_MEMORY);
}
