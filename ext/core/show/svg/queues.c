/* Paints each queue as a disc beside its door, with its count, and charts the evacuation. */
#include "core/show/svg/paint.h"

/* In pixels. A disc starts as large as its digits need, and the longest queue's grows by GROWTH. */
enum { LEAST_DISC = 24, GROWTH = 24, CHART_TOP = 22, CHART_HEIGHT = 96, BELOW_CHART = 34 };

/* A disc is tried in each direction from its door, at so many distances. */
enum { DISC_DISTANCES = 4 };

/* What a disc must not cover: fires, the doors of queues, and other discs. */
typedef struct {
  fire_point at;
  double size;
} map_disc;

static double size_of_disc(const fire_picture *picture, int32_t count) {
  const fire_door_queue *first = picture->queues.data;
  const double share = count / fire_larger(first->longest, FIRE_FEW);
  return fire_at_least(picture, 0.9, LEAST_DISC * (count > 99 ? 1.3 : 1) + GROWTH * share);
}

static bool is_clear(const fire_picture *picture, map_disc disc, const map_disc *taken,
                     int32_t count) {
  for (int32_t i = 0; i < count; i++)
    if (fire_distance(disc.at, taken[i].at) < 0.49 * (disc.size + taken[i].size)) return false;
  const fire_point size = picture->panels.size;
  return disc.at.x > 0 && disc.at.x < size.x && disc.at.y > 0 && disc.at.y < size.y;
}

/* The clear place that is nearest to where people stand; or the door, if there is none. */
static map_disc place_disc(const fire_picture *picture, const fire_door_queue *queue,
                           const map_disc *taken, int32_t count) {
  const fire_point door = fire_middle_of(picture, queue->door);
  const fire_point front = fire_middle_of(picture, queue->front);
  map_disc best = {door, size_of_disc(picture, queue->longest)}, disc = best;
  for (int ring = 1; ring <= DISC_DISTANCES; ring++)
    for (int direction = 0; direction < FIRE_DIRECTIONS; direction++) {
      const double apart = (fire_at_least(picture, 1, FIRE_LEAST_MARKER) + ring * disc.size) / 2;
      disc.at.x = door.x + fire_cols_right(direction) * apart;
      disc.at.y = door.y + fire_rows_down(direction) * apart;
      const bool is_nearer = fire_distance(disc.at, front) < fire_distance(best.at, front);
      if ((is_nearer || fire_distance(best.at, door) == 0) && is_clear(picture, disc, taken, count))
        best = disc;
    }
  return best;
}

/* Returns the queues' own discs, which come last. */
static const map_disc *place_discs(const fire_picture *picture, map_disc *taken) {
  const fire_graph *graph = picture->graph;
  const fire_door_queue *queues = picture->queues.data;
  const uint32_t fires = FIRE_ONLY(FIRE_MARK_FIRE) | FIRE_ONLY(FIRE_MARK_LATE_FIRE);
  const double marker = fire_at_least(picture, 1, FIRE_LEAST_MARKER);
  int32_t count = 0;
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++)
    if (count < FIRE_FEW && fire_marks_at(picture, cell) & fires & ~picture->tinted)
      taken[count++] = (map_disc){fire_middle_of(picture, cell), marker};
  for (int32_t i = 0; i < picture->drawn_queues; i++)
    taken[count++] = (map_disc){fire_middle_of(picture, queues[i].door), marker};
  for (int32_t i = 0; i < picture->drawn_queues; i++)
    taken[count + i] = place_disc(picture, &queues[i], taken, count + i);
  return &taken[count];
}

static void paint_disc(fire_painter *painter, fire_point at, int32_t count) {
  if (!count) return;
  fire_phrase label = {""};
  fire_add_words(&label, "%d", count);
  fire_paint_marker(painter, FIRE_MARK_QUEUE, at, size_of_disc(painter->picture, count),
                    label.text);
}

void fire_paint_queues(fire_painter *painter) {
  const fire_picture *picture = painter->picture;
  const fire_door_queue *queues = picture->queues.data;
  map_disc taken[FIRE_FEW + 2 * FIRE_MOST_QUEUES] = {0};
  const map_disc *discs = place_discs(picture, taken);
  fire_open_still(painter);
  for (int32_t i = 0; i < picture->drawn_queues; i++)
    paint_disc(painter, discs[i].at, queues[i].shown);
  fire_emit(painter->svg, "</g>\n");
  for (int32_t frame = 0; picture->is_film && frame < picture->frames.count; frame++) {
    if (!picture->waiting[frame]) continue;
    fire_open_frame(painter, frame);
    for (int32_t i = 0; i < picture->drawn_queues; i++)
      paint_disc(painter, discs[i].at, queues[i].lengths[frame]);
    fire_emit(painter->svg, "</g>\n");
  }
}

/* The chart ends at the minute at which the last person is out. */
static double x_of_minute(const fire_picture *picture, int32_t width, int64_t minute) {
  const int64_t end = picture->out.most;
  return width * (double)(minute < end ? minute : end) / (double)end;
}

static void paint_curve(fire_painter *painter, int32_t width, const int32_t *counts,
                        const char *colour) {
  const fire_picture *picture = painter->picture;
  const int32_t last_frame = fire_interval_of(&picture->frames, picture->out.most);
  fire_emit(painter->svg, "<path stroke='%s' fill='%s' fill-opacity='.18' d='M0 0", colour, colour);
  for (int32_t frame = 0; frame <= last_frame; frame++)
    fire_emit(painter->svg, "L%.1f %.1f", x_of_minute(picture, width, picture->frames.ends[frame]),
              -(double)counts[frame] * CHART_HEIGHT / picture->graph->people);
  fire_emit(painter->svg, "V0'/>\n");
}

static void paint_cursor(fire_painter *painter, int32_t width, int64_t minute) {
  fire_emit(painter->svg, "<path stroke='" FIRE_INK "' d='M%.1f 4v-%d'/>",
            x_of_minute(painter->picture, width, minute), CHART_HEIGHT + 4);
}

int32_t fire_paint_chart(fire_painter *painter, int32_t top, int32_t width) {
  const fire_picture *picture = painter->picture;
  const int32_t bottom = top + CHART_TOP + CHART_HEIGHT, heading = -CHART_HEIGHT - 8;
  fire_emit(painter->svg,
            "<g transform='translate(0 %d)' stroke-width='2' stroke-linejoin='round'>\n"
            "<text y='%d' font-weight='bold'>People <tspan fill='#007c7c'>out</tspan> and "
            "<tspan fill='" FIRE_ROUTE_COLOUR "'>waiting</tspan></text>\n"
            "<path stroke='#d0d7e0' stroke-width='1' d='M0 0h%dM0-%dh%d'/>\n"
            "<text x='%d' y='%d' text-anchor='end'>all %d</text><text y='18'>0</text>\n",
            bottom, heading, width, CHART_HEIGHT, width, width, heading, picture->graph->people);
  fire_paint_text(painter, width, 18, " text-anchor='end'",
                  fire_duration(picture, picture->out.most).text);
  paint_curve(painter, width, picture->out_by, FIRE_EXIT_COLOUR);
  paint_curve(painter, width, picture->waiting, FIRE_ROUTE_COLOUR);
  if (!picture->is_overview) paint_cursor(painter, width, picture->minute);
  for (int32_t frame = 0; picture->is_film && frame < picture->frames.count; frame++) {
    fire_open_frame(painter, frame);
    paint_cursor(painter, width, picture->frames.ends[frame]);
    fire_emit(painter->svg, "</g>\n");
  }
  fire_emit(painter->svg, "</g>\n");
  return bottom + BELOW_CHART;
}
