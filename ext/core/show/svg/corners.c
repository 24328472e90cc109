/* Reduces a timed path to its corners, and those to as many as a picture can afford. A line runs
 * through the middles of its cells, and by an exit on the edge it goes on off the map. */
#include "core/show/svg/picture.h"

/* A jump, by stairs or a link, starts a new <path>, which takes the bytes of this many corners. */
enum { COST_OF_JUMP = 20 };

/* In pixels: how far a line goes beyond the edge. */
enum { BEYOND_EDGE = 12 };

/* Flights of stairs in a row are one jump, since they all pass the same place. */
static bool is_corner(const fire_path *path, size_t i) {
  const fire_stop *stop = &path->stops[i];
  return i == 0 || i + 1 == path->count || stop->move != stop[-1].move ||
         stop->move == FIRE_BY_LINK || stop->leave > stop->arrive ||
         stop[1].arrive - stop->leave != stop->arrive - stop[-1].leave;
}

static bool follows_jump(const fire_path *path, size_t i) {
  return i > 0 && path->stops[i - 1].move >= FIRE_DIRECTIONS;
}

/* A line that would cost too much keeps only one corner in so many. Each that is kept takes over
 * the jumps of those before it. */
static int64_t choose_stride(const fire_path *path, int64_t *cost) {
  int64_t corners = 0, jumps = 0;
  for (size_t i = 0; i < path->count; i++) {
    corners += is_corner(path, i);
    jumps += follows_jump(path, i) && is_corner(path, i);
  }
  for (int64_t stride = 1;; stride *= 2) {
    const int64_t kept = corners / stride;
    *cost = kept + COST_OF_JUMP * (jumps < kept ? jumps : kept);
    if (*cost <= FIRE_MOST_CORNERS) return stride;
  }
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

/* Where someone is once they are out: on a marked exit, or else beyond the nearest edge. */
static fire_point end_of_line(const fire_picture *picture, int32_t exit, fire_point at) {
  const fire_graph *graph = picture->graph;
  const double beyond = graph->rules->marked_exits ? 0 : 0.5 + BEYOND_EDGE / picture->scale;
  if (exit < graph->cols) return (fire_point){at.x, at.y - beyond};
  if (exit >= graph->floor_cells - graph->cols) return (fire_point){at.x, at.y + beyond};
  return (fire_point){exit % graph->cols ? at.x + beyond : at.x - beyond, at.y};
}

fire_status fire_outline_path(const fire_picture *picture, const fire_path *path, fire_line *line) {
  fire_context *context = picture->graph->context;
  const int64_t stride = choose_stride(path, &line->cost);
  fire_corner corner = {0};
  for (size_t i = 0, corners = 0; i < path->count; i++) {
    if (fire_must_stop(context, 1)) return FIRE_INTERRUPTED;
    const fire_stop *stop = &path->stops[i];
    corner.is_jump |= follows_jump(path, i);
    if (!is_corner(path, i) || (corners++ % (size_t)stride && i + 1 < path->count)) continue;
    corner.at = fire_middle_of(picture, stop->cell);
    corner.arrive = stop->arrive;
    corner.leave = stop->leave;
    if (!add_corner(context, line, corner)) return FIRE_NO_MEMORY;
    corner.is_jump = false;
  }
  if (path->out > picture->minute) return FIRE_OK;
  corner.at = end_of_line(picture, path->stops[path->count - 1].cell, corner.at);
  corner.arrive = corner.leave = path->out;
  return add_corner(context, line, corner) ? FIRE_OK : FIRE_NO_MEMORY;
}
