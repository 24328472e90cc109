/* Finds a map's things and tolls, and gives each thing its bit. */
#include "core/search/quest.h"

#include <inttypes.h>

typedef struct {
  fire_quest quest;
  bool is_on_map[FIRE_SYMBOLS];
  int32_t things; /* As the limit counts them. */
  int bits;       /* In use. A needed tile that is collected has one beside those of its cells. */
} quest_finder;

static void survey_quest(const fire_graph *graph, quest_finder *finder) {
  enum { BLOCK = 4096 };
  const uint8_t *tiles = graph->tiles;
  for (int32_t cell = 0; cell < graph->cells && !fire_must_stop(graph->context, BLOCK / 8);)
    for (const int32_t stop = graph->cells - cell < BLOCK ? graph->cells : cell + BLOCK;
         cell < stop; cell++)
      finder->is_on_map[tiles[cell] % FIRE_ON_EDGE] = true;
  for (int32_t cell = 0; fire_uses(graph->rules, FIRE_TOLL) && !finder->quest.has_tolls &&
                         cell < graph->cells && !fire_stops_at(graph, cell);
       cell++)
    finder->quest.has_tolls =
        fire_number_at(graph, FIRE_TOLL, cell) && fire_is_walkable(graph, cell);
}

static void find_cells_to_collect(const fire_graph *graph, quest_finder *finder) {
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++) {
    if (!fire_tile_at(graph, cell)->is_collected || finder->things++ >= FIRE_MOST_THINGS) continue;
    finder->quest.cells_to_collect[finder->bits] = cell;
    finder->quest.to_collect |= UINT64_C(1) << finder->bits++;
  }
}

static uint64_t thing_of_key(const fire_rules *rules, quest_finder *finder, int key) {
  uint64_t *thing = &finder->quest.gives[key];
  if (!finder->is_on_map[key]) return FIRE_MISSING_THING;
  if (*thing) return *thing;
  finder->things += !rules->tiles[key].is_collected;
  *thing = UINT64_C(1) << finder->bits++ % 63; /* With more, the map is refused. */
  return *thing;
}

/* Returns whether there are any. */
static bool find_locks(const fire_rules *rules, quest_finder *finder) {
  bool has_locks = false;
  for (int symbol = 0; symbol < FIRE_SYMBOLS; symbol++)
    for (int word = 0; finder->is_on_map[symbol] && word < FIRE_SYMBOLS / 64; word++)
      for (uint64_t keys = rules->tiles[symbol].needs[word]; keys; keys &= keys - 1) {
        finder->quest.needs[symbol] |=
            thing_of_key(rules, finder, 64 * word + fire_lowest_bit(keys));
        has_locks = true;
      }
  return has_locks;
}

static fire_status count_combinations(const fire_graph *graph, quest_finder *finder) {
  const int64_t amounts = finder->quest.has_tolls ? graph->rules->budget + 1 : 1;
  if (finder->things <= FIRE_MOST_THINGS &&
      amounts << finder->things <= FIRE_MOST_CELLS / graph->cells) {
    finder->quest.combinations = (int32_t)(amounts << finder->things);
    return FIRE_OK;
  }
  char tolls[60] = "";
  if (amounts > 1)
    (void)snprintf(tolls, sizeof tolls, " times %" PRId64 " for the budget plus 1,", amounts);
  return fire_fail(graph->context,
                   "%" PRId32 " cells, times 2 to the power of %" PRId32
                   " keys and cells to collect,%s is over the limit of 100,000,000; use %sfewer "
                   "things or a smaller map",
                   graph->cells, finder->things, tolls,
                   amounts > 1 ? "a lower budget with lower tolls, " : "");
}

fire_status fire_find_quest(fire_graph *graph) {
  quest_finder finder = {0};
  survey_quest(graph, &finder);
  if (fire_uses(graph->rules, FIRE_KEY_COLLECT)) find_cells_to_collect(graph, &finder);
  if (graph->context->interrupted) return FIRE_INTERRUPTED;
  const bool has_locks = find_locks(graph->rules, &finder);
  if (!has_locks && !finder.things && !finder.quest.has_tolls) return FIRE_OK;
  if (count_combinations(graph, &finder) != FIRE_OK) return FIRE_BAD_INPUT;
  graph->quest = fire_allocate(graph->context, 1, sizeof *graph->quest);
  if (!graph->quest) return FIRE_NO_MEMORY;
  *graph->quest = finder.quest;
  const fire_rules *rules = graph->rules;
  for (int symbol = 0; symbol < FIRE_SYMBOLS; symbol++)
    graph->quest->matters[symbol] = finder.quest.gives[symbol] || finder.quest.needs[symbol] ||
                                    rules->tiles[symbol].is_collected ||
                                    rules->numbers[FIRE_TOLL][symbol] ||
                                    rules->layers[FIRE_TOLL].values;
  return FIRE_OK;
}
