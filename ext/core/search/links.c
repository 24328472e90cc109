/* Lists the starts and the ends of the links, by a counting sort. */
#include "core/search/links.h"

#include <string.h>

/* Adds 1 to a list's entry in `next`. Unless `cells` is NULL, it first puts the cell there. */
static void add_to_link_list(int32_t *next, int32_t *cells, int list, int32_t cell) {
  const int32_t place = next[list]++;
  if (cells) cells[place] = cell;
}

/* The cells of links are gathered a block at a time, since no branch could predict them. */
static bool sort_link_cells(const fire_graph *graph, int32_t *next, int32_t *cells) {
  enum { BLOCK = 1024 };
  const fire_rules *rules = graph->rules;
  uint8_t is_linked[FIRE_SYMBOLS];
  for (int symbol = 0; symbol < FIRE_SYMBOLS; symbol++)
    is_linked[symbol] = rules->tiles[symbol].link || rules->is_link_target[symbol];
  int32_t found[BLOCK] = {0};
  for (int32_t cell = 0; cell < graph->cells;) {
    int32_t count = 0;
    for (const int32_t stop = graph->cells - cell < BLOCK ? graph->cells : cell + BLOCK;
         cell < stop; cell++) {
      found[count] = cell;
      count += is_linked[fire_symbol_at(graph, cell)];
    }
    for (const int32_t *at = found; at < found + count; at++) {
      const int symbol = fire_symbol_at(graph, *at), target = rules->tiles[symbol].link;
      if (!fire_is_walkable(graph, *at)) continue;
      if (target) add_to_link_list(next, cells, FIRE_LINK_STARTS + target, *at);
      if (rules->is_link_target[symbol])
        add_to_link_list(next, cells, FIRE_LINK_ENDS + symbol, *at);
    }
    if (fire_must_stop(graph->context, BLOCK)) return false;
  }
  return true;
}

static bool needs_hub(const fire_graph *graph, int symbol) {
  fire_node_list ends = fire_link_list(graph, FIRE_LINK_ENDS, symbol);
  if (ends.at == ends.end) return false;
  for (; graph->has_waits && ends.at < ends.end; ends.at++)
    if (fire_number_at(graph, FIRE_OPEN, *ends.at)) return false;
  return true;
}

static void add_hubs(fire_graph *graph) {
  for (uint8_t symbol = 0; symbol < (uint8_t)FIRE_SYMBOLS; symbol++) {
    graph->links->hubs[symbol] = FIRE_NO_CELL;
    if (!needs_hub(graph, symbol)) continue;
    graph->links->hubs[symbol] = graph->nodes;
    graph->links->symbols[graph->nodes - graph->cells] = symbol;
    graph->tiles[graph->nodes++] = FIRE_HUB_SYMBOL | FIRE_ON_EDGE;
  }
}

fire_status fire_find_links(fire_graph *graph) {
  int32_t first[FIRE_LINK_LISTS + 1] = {0};
  if (!sort_link_cells(graph, first + 1, NULL)) return FIRE_INTERRUPTED;
  for (int list = 0; list < FIRE_LINK_LISTS; list++) first[list + 1] += first[list];
  fire_links *links = graph->links = fire_allocate(
      graph->context, 1, sizeof *links + (size_t)first[FIRE_LINK_LISTS] * sizeof *links->cells);
  if (!links) return FIRE_NO_MEMORY;
  memcpy(links->first, first, sizeof first);
  if (!sort_link_cells(graph, first, links->cells)) return FIRE_INTERRUPTED;
  add_hubs(graph);
  return FIRE_OK;
}
