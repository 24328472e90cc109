/* Finds what each cell is, as a set of marks, and decides which marks get markers. */
#include "core/show/svg/picture.h"

/* A mark with a number can lie on all the floor. It gets no markers if it is on more than
 * ALWAYS_MARKED cells, and on more than 1 / COMMON_PARTS of the map. */
enum { ALWAYS_MARKED = 8, COMMON_PARTS = 6 };

static uint32_t mark_if(bool is_so, fire_mark mark) {
  return (uint32_t)is_so << mark;
}

static bool is_key(const fire_rules *rules, uint8_t symbol, const int32_t *cells) {
  for (int lock = 0; lock < FIRE_SYMBOLS; lock++)
    if (cells[lock] && fire_needs(&rules->tiles[lock], symbol)) return true;
  return false;
}

/* Those of a symbol, wherever it can be walked on. `cells` counts the cells of each symbol. */
static uint32_t marks_of_tile(const fire_rules *rules, uint8_t symbol, const int32_t *cells) {
  const fire_tile *tile = &rules->tiles[symbol];
  const int all = (1 << rules->person.directions) - 1, barred = tile->barred_moves & all;
  const bool is_link = cells[tile->link] && fire_is_open(&rules->person, tile->link);
  const bool leads_back = is_link && rules->tiles[tile->link].link == symbol;
  return mark_if(rules->role[symbol] == FIRE_EXIT, FIRE_MARK_EXIT) |
         mark_if(tile->is_stairs, FIRE_MARK_STAIRS) | mark_if(is_link, FIRE_MARK_LINK) |
         mark_if(rules->is_link_target[symbol] && !leads_back, FIRE_MARK_LINK_END) |
         mark_if(barred, barred == all ? FIRE_MARK_DEAD_END : FIRE_MARK_ONE_WAY) |
         mark_if(is_key(rules, symbol, cells), FIRE_MARK_KEY) |
         mark_if(tile->needs[0] || tile->needs[1], FIRE_MARK_LOCK) |
         mark_if(tile->is_collected, FIRE_MARK_TO_COLLECT);
}

/* A wall that a toll opens still looks like one. */
uint32_t fire_add_marks_of_numbers(const fire_picture *picture, int32_t cell) {
  const fire_graph *graph = picture->graph;
  const fire_rules *rules = graph->rules;
  const uint8_t symbol = fire_symbol_at(graph, cell);
  int64_t number[FIRE_NUMBERS];
  FIRE_UNROLL
  for (fire_key key = 0; key < FIRE_NUMBERS; key++) number[key] = fire_number_at(graph, key, cell);
  const int64_t walk = number[FIRE_WALK], ignite = number[FIRE_IGNITE];
  const bool can_burn = !fire_is_never(ignite) || !fire_is_never(number[FIRE_BURN]);
  const uint32_t fire =
      mark_if(!fire_is_never(ignite), ignite ? FIRE_MARK_LATE_FIRE : FIRE_MARK_FIRE);
  if (fire_is_never(walk))
    return fire | mark_if(ignite, can_burn ? FIRE_MARK_WOOD : FIRE_MARK_WALL);
  const bool is_weak_wall = number[FIRE_TOLL] && rules->role[symbol] == FIRE_WALL;
  const uint32_t marks =
      picture->marks[symbol] | fire |
      mark_if(!can_burn, is_weak_wall ? FIRE_MARK_WALL : FIRE_MARK_FIREPROOF) |
      mark_if(walk > rules->person.period && walk > rules->person.shortest_step, FIRE_MARK_SLOW) |
      mark_if(number[FIRE_HEADWAY], FIRE_MARK_DOOR) | mark_if(number[FIRE_TOLL], FIRE_MARK_TOLL) |
      mark_if(!fire_is_never(number[FIRE_CLOSE]), FIRE_MARK_CLOSES) |
      mark_if(number[FIRE_OPEN], FIRE_MARK_OPENS);
  const bool is_own =
      rules->has_own_entry[symbol] && rules->role[symbol] == FIRE_FLOOR && symbol != '.';
  return marks ? marks : mark_if(is_own, FIRE_MARK_OWN_TILE);
}

/* For so many cells that are all like this one. */
static void tally_marks(fire_picture *picture, int32_t cell, int32_t count) {
  for (uint32_t marks = fire_marks_at(picture, cell); marks; marks &= marks - 1) {
    const fire_mark mark = (fire_mark)fire_lowest_bit(marks);
    fire_add_to_tally(&picture->tallies[mark], count,
                      fire_number_at(picture->graph, fire_looks[mark].number, cell));
  }
}

static bool gets_markers(const fire_picture *picture, fire_mark mark) {
  const int32_t count = picture->tallies[mark].count;
  const bool is_common = fire_looks[mark].range && count > ALWAYS_MARKED &&
                         count > picture->graph->cells / COMMON_PARTS;
  return fire_looks[mark].shape && !is_common &&
         (picture->scale >= FIRE_ROOMY || count <= FIRE_FEW);
}

/* The cells of one symbol all have the same marks, unless there are layers. */
void fire_plan_marks(fire_picture *picture) {
  const fire_graph *graph = picture->graph;
  int32_t cells[FIRE_SYMBOLS] = {0}, example[FIRE_SYMBOLS] = {0};
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++) {
    const int64_t burns = picture->fire_time[cell];
    cells[fire_symbol_at(graph, cell)]++;
    example[fire_symbol_at(graph, cell)] = cell;
    if (burns != 0 && burns != FIRE_NEVER) fire_add_to_tally(&picture->burning, 1, burns);
  }
  const bool has_layers = fire_uses(graph->rules, FIRE_KEY_LAYERS);
  for (uint8_t symbol = 0; symbol < (uint8_t)FIRE_SYMBOLS; symbol++) {
    if (!cells[symbol]) continue;
    picture->marks[symbol] = marks_of_tile(graph->rules, symbol, cells);
    if (has_layers) continue;
    picture->marks[symbol] = fire_add_marks_of_numbers(picture, example[symbol]);
    tally_marks(picture, example[symbol], cells[symbol]);
  }
  for (int32_t cell = 0; has_layers && cell < graph->cells && !fire_stops_at(graph, cell); cell++)
    tally_marks(picture, cell, 1);
  for (fire_mark mark = 0; mark < FIRE_CELL_MARKS; mark++)
    picture->tinted |= mark_if(picture->tallies[mark].count && !gets_markers(picture, mark), mark);
}
