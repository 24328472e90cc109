/* Where each cell is drawn, at the largest scale at which all floors fit on the card. */
#include "core/show/svg/picture.h"

/* In pixels. Large cells are not worth a tall picture, so their floors get only MODEST_HEIGHT. */
enum { MOST_SIDE = 1024, MODEST_SIDE = 720, MODEST_HEIGHT = 600, MOST_CELL = 60, LARGE_CELL = 24 };
enum { GAP_BESIDE = 22, GAP_BELOW = 34, LABEL_WIDTH = 64 };

/* Beyond so many floors, labels would take more room than the map. */
enum { MOST_LABELLED = 256 };

/* Whole pixels keep cells even, until there are too many cells for that. */
static double scale_of_one_floor(const fire_graph *graph) {
  const int32_t side = graph->floor_rows > graph->cols ? graph->floor_rows : graph->cols;
  if (side > MOST_SIDE) return (double)MOST_SIDE / side;
  const int32_t pixels = (side > 200 ? MOST_SIDE : MODEST_SIDE) / side;
  return pixels < MOST_CELL ? pixels : MOST_CELL;
}

static bool try_scale(const fire_graph *graph, double scale, fire_panels *panels) {
  const int32_t floors = graph->rules->floors;
  fire_point pitch = {graph->cols + 1, graph->floor_rows + 1};
  if (panels->has_labels) {
    pitch.x = fire_larger(graph->cols + fire_cells_for(GAP_BESIDE, scale),
                          fire_cells_for(LABEL_WIDTH, scale));
    pitch.y = graph->floor_rows + fire_cells_for(GAP_BELOW, scale);
  }
  const int32_t most_across = (int32_t)((MOST_SIDE / scale - graph->cols) / pitch.x) + 1;
  panels->pitch = pitch;
  panels->down = (floors - 1) / most_across + 1;
  panels->across = (floors - 1) / panels->down + 1;
  panels->size = (fire_point){(panels->across - 1) * pitch.x + graph->cols,
                              (panels->down - 1) * pitch.y + graph->floor_rows};
  return panels->down == 1 ||
         panels->size.y * scale <= (scale > LARGE_CELL ? MODEST_HEIGHT : MOST_SIDE);
}

void fire_lay_out_panels(fire_picture *picture) {
  const fire_graph *graph = picture->graph;
  picture->panels.has_labels = graph->rules->floors > 1 && graph->rules->floors <= MOST_LABELLED;
  double scale = scale_of_one_floor(graph);
  while (!try_scale(graph, scale, &picture->panels)) scale = scale > 1 ? scale - 1 : scale * 0.97;
  picture->scale = scale;
}

fire_point fire_top_left_of(const fire_picture *picture, int32_t cell) {
  const fire_graph *graph = picture->graph;
  const fire_panels *panels = &picture->panels;
  const int32_t floor = cell / graph->floor_cells, row = cell % graph->floor_cells / graph->cols;
  const int32_t panels_above = floor / panels->across;
  return (fire_point){floor % panels->across * panels->pitch.x + cell % graph->cols,
                      panels_above * panels->pitch.y + row};
}

fire_point fire_middle_of(const fire_picture *picture, int32_t cell) {
  const fire_point corner = fire_top_left_of(picture, cell);
  return (fire_point){corner.x + 0.5, corner.y + 0.5};
}

double fire_distance(fire_point from, fire_point to) {
  const double across = fire_larger(to.x - from.x, from.x - to.x);
  const double down = fire_larger(to.y - from.y, from.y - to.y);
  return fire_larger(across + 0.41421356 * down, down + 0.41421356 * across);
}
