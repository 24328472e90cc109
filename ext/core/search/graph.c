/* Makes a graph from a map, and the arrays that have an entry for each of its nodes. */
#include "core/search/graph.h"

#include "core/search/links.h"
#include "core/search/quest.h"

#include <string.h>

static fire_status copy_tiles(const fire_grid *grid, fire_graph *graph) {
  const size_t cols = (size_t)graph->cols;
  for (int32_t row = 0, rows_left = 0; row < graph->rows; row++, rows_left--) {
    uint8_t *tiles = graph->tiles + (size_t)row * cols;
    memcpy(tiles, grid->text + (ptrdiff_t)row * grid->stride, cols);
    const size_t apart = rows_left <= 1 || cols == 1 ? 1 : cols - 1;
    for (size_t col = 0; col < cols; col += apart) tiles[col] |= FIRE_ON_EDGE;
    if (rows_left == 0) rows_left = graph->floor_rows;
    if (fire_must_stop(graph->context, cols)) return FIRE_INTERRUPTED;
  }
  return FIRE_OK;
}

static bool has_cell_that_opens(const fire_graph *graph) {
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++)
    if (fire_number_at(graph, FIRE_OPEN, cell)) return true;
  return false;
}

/* Whether a layer alone gives every node's walk or burn, as a raster on open ground does. */
static bool is_whole_layer(const fire_graph *graph, fire_key number) {
  const int32_t *values = graph->rules->layers[number].values;
  const int64_t *of_tile = graph->rules->numbers[number];
  int32_t node = 0;
  while (node < graph->nodes && values[node] != FIRE_AS_ITS_TILE &&
         of_tile[fire_symbol_at(graph, node)] < FIRE_BARRED && !fire_stops_at(graph, node))
    node++;
  return node == graph->nodes;
}

/* The searches read each cell's walk and burn many times, so those are worked out once. */
FIRE_INLINE fire_status find_paces(fire_graph *graph, fire_key number) {
  enum { BLOCK = 4096 };
  graph->paces[number] = graph->rules->layers[number].values;
  if (!graph->paces[number] || is_whole_layer(graph, number)) return FIRE_OK;
  int32_t *paces = fire_allocate(graph->context, (size_t)graph->nodes, sizeof *paces);
  graph->paces[number] = graph->own_paces[number] = paces;
  if (!paces) return FIRE_NO_MEMORY;
  const fire_graph own = *graph; /* No store can change a copy, so it is not read again. */
  for (int32_t node = 0; node < own.nodes && !fire_must_stop(own.context, BLOCK / 4);)
    for (const int32_t stop = own.nodes - node < BLOCK ? own.nodes : node + BLOCK; node < stop;
         node++) {
      const int64_t minutes = fire_number_at(&own, number, node);
      paces[node] = minutes < FIRE_BARRED ? (int32_t)minutes : FIRE_SAYS_NEVER;
    }
  return FIRE_OK;
}

fire_status fire_open_graph(fire_context *context, const fire_map *map, fire_graph *graph) {
  const fire_grid *grid = &map->grid;
  const int32_t floor_rows = grid->rows / map->rules->floors;
  *graph = (fire_graph){.context = context,
                        .rules = map->rules,
                        .rows = grid->rows,
                        .cols = grid->cols,
                        .cells = grid->rows * grid->cols,
                        .nodes = grid->rows * grid->cols,
                        .floor_rows = floor_rows,
                        .floor_cells = floor_rows * grid->cols,
                        .people = map->people,
                        .person = FIRE_NO_CELL};
  if (map->people)
    graph->person = map->person / grid->stride * grid->cols + map->person % grid->stride;
  for (int direction = 0; direction < FIRE_DIRECTIONS; direction++)
    graph->offsets[direction] = fire_rows_down(direction) * grid->cols + fire_cols_right(direction);
  graph->offsets[FIRE_UPSTAIRS] = graph->floor_cells;
  graph->offsets[FIRE_DOWNSTAIRS] = -graph->floor_cells;
  const bool has_links = fire_uses(map->rules, FIRE_KEY_LINK);
  graph->tiles = fire_allocate(context, (size_t)graph->cells + (has_links ? FIRE_SYMBOLS : 0), 1);
  fire_status status = graph->tiles ? copy_tiles(grid, graph) : FIRE_NO_MEMORY;
  if (status == FIRE_OK && fire_uses_quests(map->rules)) status = fire_find_quest(graph);
  if (status != FIRE_OK) return status;
  graph->has_waits = map->rules->last_opening && has_cell_that_opens(graph);
  if (has_links) status = fire_find_links(graph);
  if (status == FIRE_OK) status = find_paces(graph, FIRE_WALK);
  if (status == FIRE_OK) status = find_paces(graph, FIRE_BURN);
  return fire_unless_interrupted(context, status);
}

void fire_close_graph(fire_graph *graph) {
  fire_free(graph->context, graph->tiles);
  fire_free(graph->context, graph->links);
  fire_free(graph->context, graph->quest);
  fire_free(graph->context, graph->own_paces[FIRE_WALK]);
  fire_free(graph->context, graph->own_paces[FIRE_BURN]);
}

size_t fire_graph_size(const fire_graph *graph) {
  const size_t listed = graph->links ? (size_t)graph->links->first[FIRE_LINK_LISTS] : 0;
  const size_t paces = (size_t)graph->nodes *
                       (size_t)(!!graph->own_paces[FIRE_WALK] + !!graph->own_paces[FIRE_BURN]);
  return (size_t)graph->nodes + (listed + paces) * sizeof(int32_t) +
         (graph->quest ? sizeof *graph->quest : 0);
}

const int32_t *fire_offsets_on_edge(const fire_graph *graph, int32_t cell, int32_t *offsets) {
  const int32_t row = cell / graph->cols % graph->floor_rows, col = cell % graph->cols;
  const int is_cell = cell < graph->cells;
  const int inside[] = {is_cell && row != 0, is_cell && col != graph->cols - 1,
                        is_cell && row != graph->floor_rows - 1, is_cell && col != 0};
  FIRE_UNROLL
  for (int straight = 0; straight < FIRE_STRAIGHT_DIRECTIONS; straight++) {
    const int diagonal = straight + FIRE_STRAIGHT_DIRECTIONS;
    offsets[straight] = graph->offsets[straight] & -inside[straight];
    offsets[diagonal] = graph->offsets[diagonal] & -(inside[straight] & inside[(straight + 1) % 4]);
  }
  return offsets;
}

int64_t *fire_allocate_minutes(const fire_graph *graph, size_t arrays) {
  return fire_allocate(graph->context, arrays * (size_t)graph->nodes, sizeof(int64_t));
}

/* It copies what it has filled, since memcpy has the widest stores that the CPU offers. */
fire_status fire_fill_minutes(const fire_graph *graph, int64_t *minutes, int64_t minute) {
  enum { FIRST_COPY = 16, LONGEST_COPY = 1024 };
  if (!minutes) return FIRE_NO_MEMORY;
  int32_t filled = 0;
  while (filled < graph->nodes && filled < FIRST_COPY) minutes[filled++] = minute;
  for (int32_t run; filled < graph->nodes; filled += run) {
    run = filled < LONGEST_COPY ? filled : LONGEST_COPY;
    if (run > graph->nodes - filled) run = graph->nodes - filled;
    memcpy(minutes + filled, minutes, (size_t)run * sizeof *minutes);
    if (fire_must_stop(graph->context, (size_t)run / 8)) return FIRE_INTERRUPTED;
  }
  return FIRE_OK;
}

/* Most cells are ruled out by their tile alone. */
int32_t fire_next_exit(const fire_graph *graph, int32_t cell) {
  enum { BLOCK = 4096 };
  const uint8_t *tiles = graph->tiles, *role = graph->rules->role;
  const bool is_marked = graph->rules->marked_exits;
  while (cell < graph->cells) {
    const int32_t first = cell, stop = graph->cells - cell < BLOCK ? graph->cells : cell + BLOCK;
    if (is_marked)
      while (cell < stop && role[tiles[cell] % FIRE_ON_EDGE] != FIRE_EXIT) cell++;
    else
      while (cell < stop && tiles[cell] < FIRE_ON_EDGE) cell++;
    if (fire_must_stop(graph->context, 1 + (size_t)(cell - first) / 8)) break;
    if (cell < stop && fire_is_exit(graph, cell++)) return cell - 1;
  }
  return graph->cells;
}

uint8_t *fire_new_set(fire_context *context, int32_t nodes) {
  const size_t size = (size_t)nodes / 8 + 1;
  uint8_t *set = fire_allocate(context, size, 1);
  return set ? memset(set, 0, size) : NULL;
}
