/* Marks stairs, links, one-way cells, doors with a headway, and cells that close. */
#include "core/show/svg/film.h"
#include "core/show/svg/shapes.h"

#include <inttypes.h>

/* Doors or closing cells are tinted, not marked, if they cover over 1 / COMMON_PARTS of a map. */
enum { COMMON_PARTS = 6 };

static bool is_on_map(const fire_picture *picture, const int32_t *cells, uint8_t symbol) {
  return cells[symbol] && fire_is_open(&picture->graph->rules->person, symbol);
}

/* No symbol of the user's goes into a picture, so links get numbers. A link has the number of the
 * symbol that it leads to, and two symbols that lead to each other share one. */
static void number_links(fire_picture *picture, const int32_t *cells) {
  const fire_tile *tiles = picture->graph->rules->tiles;
  for (uint8_t symbol = 0, count = 0; symbol < (uint8_t)FIRE_SYMBOLS; symbol++) {
    const uint8_t target = tiles[symbol].link;
    if (!target || !is_on_map(picture, cells, symbol) || !is_on_map(picture, cells, target) ||
        picture->link_number[target])
      continue;
    picture->link_number[target] = ++count;
    if (tiles[target].link == symbol) picture->link_number[symbol] = count;
  }
}

/* A bit for each direction in which the person may leave a tile. */
static int open_directions(const fire_rules *rules, const fire_tile *tile) {
  return ~tile->barred_moves & ((1 << rules->person.directions) - 1);
}

static bool can_have_fixtures(const fire_rules *rules) {
  return rules->has_far_steps || rules->person.has_extras || fire_uses(rules, FIRE_HEADWAY);
}

void fire_plan_fixtures(fire_picture *picture, const int32_t *cells_by_symbol) {
  const fire_rules *rules = picture->graph->rules;
  if (!can_have_fixtures(rules)) return;
  number_links(picture, cells_by_symbol);
  for (uint8_t symbol = 0; symbol < (uint8_t)FIRE_SYMBOLS; symbol++) {
    const fire_tile *tile = &rules->tiles[symbol];
    const int arriving = picture->link_number[symbol], leaving = picture->link_number[tile->link];
    const int directions = open_directions(rules, tile);
    const bool has[FIRE_FIXTURES] = {
        [FIRE_FIXTURE_STAIRS] = tile->is_stairs,
        [FIRE_FIXTURE_LINK_END] = arriving && arriving != leaving,
        [FIRE_FIXTURE_LINK] = leaving > 0,
        [FIRE_FIXTURE_ONE_WAY] = directions && directions + 1 < 1 << rules->person.directions,
        [FIRE_FIXTURE_DEAD_END] = !directions,
        [FIRE_FIXTURE_DOOR] = rules->numbers[FIRE_HEADWAY][symbol] > 0,
        [FIRE_FIXTURE_CLOSING] = rules->numbers[FIRE_CLOSE][symbol] != FIRE_NEVER};
    for (int fixture = 0; fixture < FIRE_FIXTURES; fixture++) {
      if (!has[fixture] || !is_on_map(picture, cells_by_symbol, symbol)) continue;
      picture->fixtures[symbol] |= (uint8_t)(1 << fixture);
      fire_add_to_tally(&picture->fitted[fixture], cells_by_symbol[symbol],
                        fixture == FIRE_FIXTURE_CLOSING ? rules->numbers[FIRE_CLOSE][symbol]
                                                        : rules->numbers[FIRE_HEADWAY][symbol]);
    }
  }
  for (int fixture = 0; fixture < FIRE_FIXTURES; fixture++) {
    const int32_t count = picture->fitted[fixture].count;
    const bool is_common = fixture >= FIRE_FIXTURE_DOOR && count > FIRE_FEW &&
                           count > picture->graph->cells / COMMON_PARTS;
    if (is_common || !fire_gets_markers(picture, count)) picture->tinted |= (uint8_t)(1 << fixture);
  }
}

/* These print into a marker's <g>. */
static void print_numbered(fire_output *output, fire_marker marker, int64_t number) {
  const bool is_lock = marker >= FIRE_MARKER_CLOSING;
  fire_print(output, "%s", fire_shape_of(marker));
  if (number > 999) return;
  fire_print(output,
             "<text y='%s' font-size='%d' font-weight='bold' text-anchor='middle'%s>%" PRId64
             "</text>",
             is_lock ? "6.4" : "3.9", is_lock ? 8 : 11,
             marker == FIRE_MARKER_LINK ? " fill='#fff'" : "", number);
}

/* Stairs that may be taken only up, or only down, have an arrow along their steps. */
static void print_stairs(fire_output *output, const fire_tile *tile) {
  const bool goes_up = !(tile->barred_moves >> FIRE_UPSTAIRS & 1);
  const bool goes_down = !(tile->barred_moves >> FIRE_DOWNSTAIRS & 1);
  fire_print(output, "%s", fire_shape_of(FIRE_MARKER_STAIRS));
  if (goes_up != goes_down)
    fire_print(output, "<g transform='translate(-3.5 -3.5) rotate(%d) scale(.6)'>%s</g>",
               goes_up ? -45 : 135, fire_shape_of(FIRE_MARKER_ONE_WAY));
}

/* One arrow fills the cell. Several are smaller, and each lies on its own side. */
static void print_one_way(fire_output *output, int directions) {
  for (int direction = 0; direction < FIRE_DIRECTIONS; direction++)
    if (directions >> direction & 1)
      fire_print(output, "<g transform='rotate(%d)%s'>%s</g>",
                 direction % 4 * 90 - (direction < FIRE_STRAIGHT_DIRECTIONS ? 90 : 45),
                 directions == 1 << direction ? "" : " translate(6) scale(.65)",
                 fire_shape_of(FIRE_MARKER_ONE_WAY));
}

/* An overview shows the lock open, and a film then shuts it. */
static void print_lock(const fire_picture *picture, int64_t close) {
  const bool is_shut = close <= (picture->overview ? 0 : picture->minute);
  print_numbered(picture->output, is_shut ? FIRE_MARKER_CLOSED : FIRE_MARKER_CLOSING, close);
  if (!picture->film || is_shut) return;
  fire_open_from(picture, FIRE_FILM_ONLY, close);
  print_numbered(picture->output, FIRE_MARKER_CLOSED, close);
  fire_print(picture->output, "</g>");
}

static void print_fixture(const fire_picture *picture, int fixture, uint8_t symbol) {
  const fire_rules *rules = picture->graph->rules;
  const fire_tile *tile = &rules->tiles[symbol];
  const fire_marker marker = (fire_marker)(FIRE_MARKER_STAIRS + fixture);
  if (fixture == FIRE_FIXTURE_STAIRS)
    print_stairs(picture->output, tile);
  else if (fixture == FIRE_FIXTURE_LINK_END)
    print_numbered(picture->output, marker, picture->link_number[symbol]);
  else if (fixture == FIRE_FIXTURE_LINK)
    print_numbered(picture->output, marker, picture->link_number[tile->link]);
  else if (fixture == FIRE_FIXTURE_ONE_WAY)
    print_one_way(picture->output, open_directions(rules, tile));
  else if (fixture == FIRE_FIXTURE_CLOSING)
    print_lock(picture, rules->numbers[FIRE_CLOSE][symbol]);
  else
    fire_print(picture->output, "%s", fire_shape_of(marker));
}

/* Several fixtures on one cell are smaller, and share it along a diagonal. */
static void paint_cell_fixtures(const fire_picture *picture, int32_t cell, int fixtures) {
  const fire_point at = fire_point_of(&picture->panels, cell);
  const double size =
      fire_at_least(picture, 0.8, picture->scale < FIRE_ROOMY ? FIRE_LEAST_MARKER : 0);
  int count = 0, place = 0;
  for (int fixture = 0; fixture < FIRE_FIXTURES; fixture++) count += fixtures >> fixture & 1;
  for (int fixture = 0; fixture < FIRE_FIXTURES; fixture++) {
    if (!(fixtures >> fixture & 1)) continue;
    const double shift = count > 1 ? size * (0.5 * place++ / (count - 1) - 0.25) : 0;
    fire_open_marker(picture->output, at.x + 0.5 + shift, at.y + 0.5 + shift,
                     count > 1 ? size * 0.7 : size);
    print_fixture(picture, fixture, fire_symbol_at(picture->graph, cell));
    fire_print(picture->output, "</g>\n");
  }
}

void fire_paint_fixtures(const fire_picture *picture) {
  const fire_graph *graph = picture->graph;
  if (!can_have_fixtures(graph->rules)) return;
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++) {
    const int fixtures = fire_marked_fixtures(picture, cell);
    if (fixtures) paint_cell_fixtures(picture, cell, fixtures);
  }
}
