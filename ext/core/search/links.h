/* The links of a graph. Each leads from its start, mostly through a hub, to its end. */
#ifndef FIRE_LINKS_H
#define FIRE_LINKS_H

#include "core/search/graph.h"

/* Each symbol has two lists of walkable cells, in reading order: those that link to it, and its
 * own. List n is from cells[first[n]] up to cells[first[n + 1]]. */
enum { FIRE_LINK_STARTS = 0, FIRE_LINK_ENDS = FIRE_SYMBOLS, FIRE_LINK_LISTS = 2 * FIRE_SYMBOLS };

typedef struct fire_links {
  int32_t hubs[FIRE_SYMBOLS];    /* Each symbol's, or FIRE_NO_CELL. */
  uint8_t symbols[FIRE_SYMBOLS]; /* Each hub's, in the order of their nodes. */
  int32_t first[FIRE_LINK_LISTS + 1];
  int32_t cells[];
} fire_links;

/* For fire_open_graph: lists the links, and adds their hubs to the nodes. */
fire_status fire_find_links(fire_graph *graph);

/* `kind` is FIRE_LINK_STARTS or FIRE_LINK_ENDS. */
static inline fire_node_list fire_link_list(const fire_graph *graph, int kind, int symbol) {
  const int32_t *cells = graph->links->cells, *first = graph->links->first + kind + symbol;
  return (fire_node_list){cells + first[0], cells + first[1]};
}

/* The nodes that are one step away by a link: those after a node for FIRE_LINK_ENDS, and those
 * before it for FIRE_LINK_STARTS. */
static inline fire_node_list fire_linked_nodes(const fire_graph *graph, int kind, int32_t node) {
  const fire_links *links = graph->links;
  if (node >= graph->cells) return fire_link_list(graph, kind, links->symbols[node - graph->cells]);
  const int symbol =
      kind == FIRE_LINK_ENDS ? fire_tile_at(graph, node)->link : fire_symbol_at(graph, node);
  const int32_t *hub = &links->hubs[symbol];
  return *hub == FIRE_NO_CELL ? fire_link_list(graph, kind, symbol)
                              : (fire_node_list){hub, hub + 1};
}

#endif
