/* Paints the cells. Walls are the background. Each other colour, and in a film each frame's share
 * of it, is a layer: one path of horizontal runs in relative coordinates. The worst run, "m123
 * 0h1", takes 8 bytes for one cell. Textures are further layers, over those, and so are the tints
 * of fixtures that are too common for markers. */
#include "core/show/svg/film.h"
#include "core/show/svg/shapes.h"

#include <inttypes.h>

/* Band and frame both grow with the minute, so their sum tells each pair apart. */
enum { TIMED_LAYERS = FIRE_MOST_BANDS + FIRE_MOST_FRAMES };
enum {
  LAYER_BURNT,
  LAYER_LATE = LAYER_BURNT + TIMED_LAYERS,
  LAYER_UNBURNT = LAYER_LATE + TIMED_LAYERS,
  LAYER_FIREPROOF,
  LAYER_SOURCE,
  LAYER_EXIT,
  LAYER_TEXTURE,
  LAYER_TINT = LAYER_TEXTURE + FIRE_TEXTURES,
  LAYER_CLOSING = LAYER_TINT + FIRE_FIXTURE_CLOSING, /* In a film, one for each frame. */
  LAYERS = LAYER_CLOSING + FIRE_MOST_FRAMES,
  NO_LAYER = -1
};

/* On a large map, terrain that breaks into more runs than this is noise to the eye. Its textures
 * are then sampled, one cell to a square of COARSE_SIDE. A floor too narrow for that gets none. */
enum { MOST_TEXTURE_RUNS = 50000, COARSE_SIDE = 4 };

typedef struct {
  fire_output path;
  fire_point pen;
  int32_t cell; /* Any one in it. */
} ground_layer;

static int colour_layer(const fire_picture *picture, int32_t cell) {
  const fire_graph *graph = picture->graph;
  const int ground = picture->ground[fire_symbol_at(graph, cell)];
  const int64_t burns = picture->fire_time[cell];
  if (ground == FIRE_GROUND_WALL) return NO_LAYER;
  if (burns == 0) return LAYER_SOURCE;
  if (graph->rules->marked_exits && !fire_gets_markers(picture, picture->exits) &&
      fire_is_exit(graph, cell))
    return LAYER_EXIT;
  if (ground == FIRE_GROUND_FIREPROOF) return LAYER_FIREPROOF;
  const bool is_late =
      !fire_gets_markers(picture, picture->late.count) && fire_ignites_late(graph, cell);
  if (burns > picture->minute && !is_late) return LAYER_UNBURNT;
  return (is_late ? LAYER_LATE : LAYER_BURNT) + fire_interval_of(&picture->bands, burns) +
         (picture->film ? fire_interval_of(&picture->frames, burns) : 0);
}

static int texture_layer(const fire_picture *picture, int32_t cell) {
  const uint8_t symbol = fire_symbol_at(picture->graph, cell);
  const int tints = picture->fixtures[symbol] & picture->tinted;
  for (int fixture = 0; tints && fixture < FIRE_FIXTURE_CLOSING; fixture++)
    if (tints >> fixture & 1) return LAYER_TINT + fixture;
  const int64_t close = picture->graph->rules->numbers[FIRE_CLOSE][symbol];
  if (tints) return LAYER_CLOSING + (picture->film ? fire_interval_of(&picture->frames, close) : 0);
  if (picture->ground[symbol] == FIRE_GROUND_WOOD) return LAYER_TEXTURE + FIRE_TEXTURE_WOOD;
  return picture->is_slow[symbol] ? LAYER_TEXTURE + FIRE_TEXTURE_SLOW : NO_LAYER;
}

static void add_run(ground_layer *layer, fire_point row, int32_t from, int32_t to) {
  fire_print_command(&layer->path, 'm', row.x + from - layer->pen.x);
  fire_print_command(&layer->path, ' ', row.y - layer->pen.y);
  fire_print_command(&layer->path, 'h', to - from);
  layer->pen = (fire_point){row.x + to, row.y};
}

/* Adds each whole square of `side` cells on a floor to the layer of its first cell. */
FIRE_INLINE void sort_into_layers(const fire_picture *picture,
                                  int (*layer_of)(const fire_picture *, int32_t), int32_t side,
                                  ground_layer *layers) {
  const fire_graph *graph = picture->graph;
  for (int32_t row = 0; row < graph->rows; row++) {
    const int32_t on_floor = row % graph->floor_rows;
    if (on_floor % side || on_floor + side > graph->floor_rows) continue;
    const fire_point start = fire_point_of(&picture->panels, row * graph->cols);
    int current = NO_LAYER;
    for (int32_t col = 0, from = 0; col <= graph->cols; col += side) {
      if (fire_must_stop(graph->context, 1)) return;
      const int32_t cell = row * graph->cols + col;
      const int layer = col + side <= graph->cols ? layer_of(picture, cell) : NO_LAYER;
      if (layer == current) continue;
      if (current != NO_LAYER) add_run(&layers[current], start, from, col);
      if (layer != NO_LAYER) layers[layer].cell = cell;
      current = layer;
      from = col;
    }
  }
}

static int32_t choose_texture_side(const fire_picture *picture) {
  const fire_graph *graph = picture->graph;
  if (graph->cells <= FIRE_MODEST_CELLS) return 1;
  int32_t runs = graph->rows; /* The end of a row may split one. */
  for (int32_t cell = 0, last = NO_LAYER; cell < graph->cells && !fire_stops_at(graph, cell);
       cell++) {
    const int layer = texture_layer(picture, cell);
    runs += layer != last && layer != NO_LAYER;
    last = layer;
  }
  return runs > MOST_TEXTURE_RUNS ? COARSE_SIDE : 1;
}

static void print_colour(const fire_picture *picture, int layer, int32_t cell) {
  static const char *const plain[] = {FIRE_UNBURNT_COLOUR, FIRE_FIREPROOF_COLOUR,
                                      FIRE_SOURCE_COLOUR, FIRE_EXIT_COLOUR};
  const int64_t burns = picture->fire_time[cell];
  const char *colour = FIRE_LATE_COLOUR;
  if (layer < LAYER_LATE)
    colour = fire_band_colour(picture, fire_interval_of(&picture->bands, burns));
  else if (layer >= LAYER_UNBURNT)
    colour = plain[layer - LAYER_UNBURNT];
  fire_print(picture->output, "<path stroke='%s'", colour);
  if (picture->film && layer < LAYER_UNBURNT) fire_print_catching(picture, burns, colour);
  fire_print(picture->output, " d='M0 .5");
}

static void print_texture(const fire_picture *picture, int layer, int32_t side) {
  fire_print(picture->output, "<path stroke='");
  if (layer < LAYER_TINT)
    fire_print_texture(picture, (fire_texture)(layer - LAYER_TEXTURE));
  else
    fire_print(picture->output, "%s",
               fire_tint_of(layer < LAYER_CLOSING ? (fire_fixture)(layer - LAYER_TINT)
                                                  : FIRE_FIXTURE_CLOSING));
  fire_print(picture->output, "' stroke-width='%" PRId32 "' d='M0 %s", side,
             fire_to_decimal(side / 2.0).text);
}

/* There may be a million floors, so each row of panels is one strip, and white bars part them. */
static void paint_walls(const fire_picture *picture) {
  const fire_graph *graph = picture->graph;
  const fire_panels *panels = &picture->panels;
  for (int32_t first = 0; first < graph->rules->floors; first += panels->across) {
    const int32_t rest = graph->rules->floors - first;
    const fire_point last =
        fire_point_of_floor(panels, first + (rest < panels->across ? rest : panels->across) - 1);
    fire_print(picture->output,
               "<rect y='%" PRId32 "' width='%" PRId32 "' height='%" PRId32
               "' fill='" FIRE_WALL_COLOUR "'/>\n",
               last.y, last.x + graph->cols, graph->floor_rows);
  }
  for (int32_t x = graph->cols; x < panels->size.x; x += panels->pitch.x)
    fire_print(picture->output,
               "<rect x='%" PRId32 "' width='%" PRId32 "' height='%" PRId32 "' fill='#fff'/>\n", x,
               panels->pitch.x - graph->cols, panels->size.y);
}

fire_status fire_paint_ground(const fire_picture *picture) {
  const fire_graph *graph = picture->graph;
  fire_output *output = picture->output;
  ground_layer *layers = fire_allocate(graph->context, LAYERS, sizeof *layers);
  if (!layers) return FIRE_NO_MEMORY;
  for (int i = 0; i < LAYERS; i++) layers[i] = (ground_layer){.path.context = graph->context};
  sort_into_layers(picture, colour_layer, 1, layers);
  int32_t side = 1;
  if (picture->slow.count || picture->grounds[FIRE_GROUND_WOOD] || picture->tinted) {
    side = choose_texture_side(picture);
    sort_into_layers(picture, texture_layer, side, layers);
  }

  if (picture->slow.count) fire_define_texture(picture, FIRE_TEXTURE_SLOW);
  if (picture->grounds[FIRE_GROUND_WOOD]) fire_define_texture(picture, FIRE_TEXTURE_WOOD);
  fire_print(output, "<g fill='none' shape-rendering='%s'>\n",
             picture->scale >= 1 ? "crispEdges" : "auto");
  paint_walls(picture);
  for (int i = 0; i < LAYERS; i++) {
    fire_output *path = &layers[i].path;
    if (!path->size && !path->failed) continue;
    if (i >= LAYER_CLOSING)
      fire_open_from(picture, FIRE_STILL_TOO, fire_number_at(graph, FIRE_CLOSE, layers[i].cell));
    if (i < LAYER_TEXTURE)
      print_colour(picture, i, layers[i].cell);
    else
      print_texture(picture, i, side);
    fire_append(output, path);
    fire_release(graph->context, &path->buffer);
    fire_print(output, "'/>%s\n", i >= LAYER_CLOSING ? "</g>" : "");
  }
  fire_print(output, "</g>\n");
  fire_free(graph->context, layers);
  return FIRE_OK;
}
