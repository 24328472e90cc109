/* A map as the general searches see it: numbered nodes, each with a symbol. steps.h joins them.
 *
 * The first nodes are the cells. A cell's number is row * cols + col, from 0. Rows keep counting
 * through the floors, so the cell upstairs is `floor_cells` further on.
 *
 * The other nodes are hubs. All the links to one symbol pass through its hub, so that a million
 * cells that link to a million others take two million steps. A hub has no neighbours and no role,
 * and never burns. Nobody can wait on one, so links to cells that open late have none. */
#ifndef FIRE_GRAPH_H
#define FIRE_GRAPH_H

#include "core/map.h"

enum { FIRE_ON_EDGE = 0x80, FIRE_NO_CELL = -1 };

typedef struct {
  const int32_t *at, *end;
} fire_node_list;

/* It borrows only its context and its rules. */
typedef struct {
  fire_context *context;
  const fire_rules *rules;
  int32_t rows, cols, cells, nodes;
  int32_t floor_rows, floor_cells; /* Of each floor. */
  int32_t people, person;          /* How many, and the last one's cell or FIRE_NO_CELL. */
  int32_t offsets[FIRE_BY_LINK];   /* From a cell to where each move leads. */
  uint8_t *tiles;                  /* Each node's symbol, plus FIRE_ON_EDGE at its floor's edge. */
  const int32_t *paces[2];  /* If the walk or the burn has a layer: each node's, or "never". */
  int32_t *own_paces[2];    /* The same, unless that is the layer itself. */
  bool has_waits;           /* Some cell opens late. */
  struct fire_links *links; /* NULL if the rules have none. */
  struct fire_quest *quest; /* NULL if there is nothing to hold or pay. */
} fire_graph;

/* Whatever the status, the graph must be closed. */
fire_status fire_open_graph(fire_context *context, const fire_map *map, fire_graph *graph);
void fire_close_graph(fire_graph *graph);
size_t fire_graph_size(const fire_graph *graph);

/* Writes and returns the offsets from a cell to its neighbours, with 0 for any beyond the edge. */
const int32_t *fire_offsets_on_edge(const fire_graph *graph, int32_t cell, int32_t *offsets);

/* Room for so many arrays with a minute for each node, one after another; or NULL. */
int64_t *fire_allocate_minutes(const fire_graph *graph, size_t arrays);

/* Sets every node's minute. It fails if it is interrupted, or if `minutes` is NULL. */
fire_status fire_fill_minutes(const fire_graph *graph, int64_t *minutes, int64_t minute);

/* For a loop over the cells in order: whether it is interrupted. */
static inline bool fire_stops_at(const fire_graph *graph, int32_t cell) {
  enum { CELLS_PER_REPORT = 4096 };
  return cell % CELLS_PER_REPORT == CELLS_PER_REPORT - 1 &&
         fire_must_stop(graph->context, CELLS_PER_REPORT);
}

static inline uint8_t fire_symbol_at(const fire_graph *graph, int32_t cell) {
  return graph->tiles[cell] % FIRE_ON_EDGE;
}

static inline const fire_tile *fire_tile_at(const fire_graph *graph, int32_t cell) {
  return &graph->rules->tiles[fire_symbol_at(graph, cell)];
}

static inline fire_role fire_role_at(const fire_graph *graph, int32_t cell) {
  return (fire_role)graph->rules->role[fire_symbol_at(graph, cell)];
}

/* One of a cell's numbers, such as FIRE_CLOSE: its layer's, or else its tile's. A layer does not
 * open a tile that bars a mover. Every "never" passes fire_is_never. */
static inline int64_t fire_number_at(const fire_graph *graph, fire_key number, int32_t cell) {
  const int64_t of_tile = graph->rules->numbers[number][fire_symbol_at(graph, cell)];
  if (number >= FIRE_LAYERED || !graph->rules->layers[number].values) return of_tile;
  const int32_t own = graph->rules->layers[number].values[cell];
  const int64_t instead = own == FIRE_AS_ITS_TILE ? of_tile : fire_no_number(number);
  return (own < 0 ? instead : own) | (of_tile & FIRE_BARRED);
}

static inline bool fire_is_walkable(const fire_graph *graph, int32_t cell) {
  return fire_number_at(graph, FIRE_WALK, cell) < FIRE_BARRED;
}

static inline bool fire_is_exit(const fire_graph *graph, int32_t cell) {
  return (graph->rules->marked_exits
              ? fire_role_at(graph, cell) == FIRE_EXIT
              : graph->tiles[cell] >= FIRE_ON_EDGE && cell < graph->floor_cells) &&
         fire_is_walkable(graph, cell);
}

/* The first exit from a cell on. It is `cells` if there is none, or if it is interrupted. */
int32_t fire_next_exit(const fire_graph *graph, int32_t cell);

/* Each cell of a frontier lies in another row, far from the last in memory. Asking for a whole
 * batch's entries before any is used lets the cache misses overlap. `others` may be NULL. */
FIRE_INLINE void fire_prefetch_around(const fire_graph *graph, fire_key mover, const int32_t *cells,
                                      int32_t count, const int64_t *minutes,
                                      const int64_t *others) {
  enum { CELLS_THAT_FIT_THE_CACHE = 1 << 17 };
  const int32_t *paces = graph->paces[mover];
  for (int32_t i = 0; graph->cells > CELLS_THAT_FIT_THE_CACHE && i < count; i++) {
    const int32_t cell = cells[i];
    const int32_t down = cell >= graph->cols && cell < graph->cells - graph->cols ? graph->cols : 0;
    FIRE_PREFETCH(&graph->tiles[cell]);
    FIRE_UNROLL
    for (int row = -1; row <= 1; row++) {
      FIRE_PREFETCH(&minutes[cell + row * down]);
      if (others) FIRE_PREFETCH(&others[cell + row * down]);
      if (paces) FIRE_PREFETCH(&paces[cell + row * down]);
    }
  }
}

/* Sets of nodes, with a bit for each. The first makes an empty one for fire_free, or NULL. */
uint8_t *fire_new_set(fire_context *context, int32_t nodes);

static inline bool fire_is_in_set(const uint8_t *set, int32_t cell) {
  return set[(uint32_t)cell / 8] >> (uint32_t)cell % 8 & 1;
}

static inline void fire_add_to_set(uint8_t *set, int32_t cell) {
  set[(uint32_t)cell / 8] |= (uint8_t)(1 << (uint32_t)cell % 8);
}

static inline void fire_take_from_set(uint8_t *set, int32_t cell) {
  set[(uint32_t)cell / 8] &= (uint8_t) ~(1 << (uint32_t)cell % 8);
}

#endif
