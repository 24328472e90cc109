/* A map's quest: the things on it that the person can hold, and the tolls to pay.
 *
 * A thing is a cell to collect, or a symbol that is on the map and that some cell needs. Whatever
 * cannot matter, such as a key whose door is not on the map, is left out. */
#ifndef FIRE_QUEST_H
#define FIRE_QUEST_H

#include "core/search/graph.h"

/* 2 to the power of any more is over the limit. */
enum { FIRE_MOST_THINGS = 26 };

/* A set of things has a bit for each, and the cells to collect have the lowest. This one stands for
 * a key that is not on the map. */
#define FIRE_MISSING_THING (UINT64_C(1) << 63)

typedef struct fire_quest {
  uint64_t gives[FIRE_SYMBOLS], needs[FIRE_SYMBOLS];
  bool matters[FIRE_SYMBOLS]; /* A cell of it may give, need or cost something. */
  uint64_t to_collect;
  int32_t cells_to_collect[FIRE_MOST_THINGS];
  bool has_tolls;
  int32_t combinations; /* Of what may be held and paid. */
} fire_quest;

/* For fire_open_graph: gives the graph its quest, if it has one. It refuses one that is too large.
 */
fire_status fire_find_quest(fire_graph *graph);

/* What the person holds for having been on a node. */
static inline uint64_t fire_things_at(const fire_graph *graph, int32_t node) {
  const fire_quest *quest = graph->quest;
  uint64_t things = quest->gives[fire_symbol_at(graph, node)];
  if (!quest->to_collect || !fire_tile_at(graph, node)->is_collected) return things;
  int thing = 0;
  while (quest->cells_to_collect[thing] != node) thing++;
  return things | UINT64_C(1) << thing;
}

#endif
