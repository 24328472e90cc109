/* The network grows a minute at a time, and the flow is made a maximum after each. More flow never
 * takes any from an exit, so the result is best for every minute at once. */
#include "support/network.h"

#include <string.h>

enum { SOURCE, SINK, NO_EDGE = -1, ANY_NUMBER = 1000, MOST_NODES = 1 << 18, MOST_EDGES = 1 << 22 };
enum { STEPS_ONTO, IS_ON }; /* The two nodes of a cell at a minute. A door lies between them. */

typedef struct {
  int to, room, next;
} edge; /* The reverse of edge e is e ^ 1. */

typedef struct {
  const simulation *run;
  int *margins;
  int nodes, edge_count;
  int first_edge[MOST_NODES], came_by[MOST_NODES], queue[MOST_NODES];
  edge edges[MOST_EDGES];
} network;

static int node_at(const network *net, int cell, int minute, int side) {
  return SINK + 1 + 2 * (minute * net->run->cells + cell) + side;
}

static void add_edge(network *net, int from, int to, int room) {
  CHECK(from < MOST_NODES && to < MOST_NODES && net->edge_count < MOST_EDGES, "too large a scene");
  while (net->nodes <= from || net->nodes <= to) net->first_edge[net->nodes++] = NO_EDGE;
  net->edges[net->edge_count] = (edge){to, room, net->first_edge[from]};
  net->first_edge[from] = net->edge_count++;
  net->edges[net->edge_count] = (edge){from, 0, net->first_edge[to]};
  net->first_edge[to] = net->edge_count++;
}

/* Adds what one can do on a cell at a minute, and the way out that ends then. It leaves out the
 * nodes from which even someone alone is lost. */
static void add_cell(network *net, int cell, int minute) {
  const int here = node_at(net, cell, minute, IS_ON);
  const int headway = number_in(net->run->given, cell, HEADWAY);
  const bool can_leave = minute <= net->margins[cell];
  if (can_leave && minute >= number_in(net->run->given, cell, OPEN))
    add_edge(net, node_at(net, cell, minute, STEPS_ONTO), here,
             headway == NEVER ? ANY_NUMBER : minute % headway == 0);
  if (minute < net->margins[cell])
    add_edge(net, here, node_at(net, cell, minute + 1, IS_ON), ANY_NUMBER);
  const scene_moves moves = net->run->moves[WALK][cell];
  for (const scene_move *move = moves.at; move < moves.at + moves.count; move++) {
    const int start = minute - move->minutes, arrival = minute + move->minutes;
    if (move->to == NO_CELL && start >= 0 && survives(net->run, cell, start, *move))
      add_edge(net, node_at(net, cell, start, IS_ON), SINK, ANY_NUMBER);
    if (move->to != NO_CELL && can_leave && survives(net->run, cell, minute, *move))
      add_edge(net, here, node_at(net, move->to, arrival, STEPS_ONTO), ANY_NUMBER);
  }
}

/* A breadth-first search for room for one more person. It sets the latest node that it reaches. */
static bool save_one_more(network *net, int *latest) {
  memset(net->came_by, NO_EDGE, (size_t)net->nodes * sizeof *net->came_by);
  *latest = net->queue[0] = SOURCE;
  for (int taken = 0, count = 1; taken < count && net->came_by[SINK] == NO_EDGE; taken++)
    for (int at = net->first_edge[net->queue[taken]]; at != NO_EDGE; at = net->edges[at].next) {
      const int to = net->edges[at].to;
      if (!net->edges[at].room || to == SOURCE || net->came_by[to] != NO_EDGE) continue;
      net->came_by[to] = at;
      net->queue[count++] = to;
      if (to > *latest) *latest = to;
    }
  if (net->came_by[SINK] == NO_EDGE) return false;
  for (int node = SINK; node != SOURCE; node = net->edges[net->came_by[node] ^ 1].to) {
    net->edges[net->came_by[node]].room--;
    net->edges[net->came_by[node] ^ 1].room++;
  }
  return true;
}

int best_minutes_out(const simulation *run, int *minutes) {
  static network net;
  net.run = run;
  net.nodes = net.edge_count = 0;
  net.margins = allocate((size_t)run->cells, sizeof *net.margins);
  add_edge(&net, SOURCE, SINK, 0);
  for (int cell = 0; cell < run->cells; cell++) {
    net.margins[cell] = simulated_margin(run, cell);
    if (symbol_in(run->given, cell) == 'J')
      add_edge(&net, SOURCE, node_at(&net, cell, number_in(run->given, cell, DELAY), IS_ON), 1);
  }
  int saved = 0;
  for (int minute = 0, latest = SOURCE;
       minute <= LONGEST_STEP || latest >= node_at(&net, 0, minute - LONGEST_STEP, STEPS_ONTO);
       minute++) {
    for (int cell = 0; cell < run->cells; cell++) add_cell(&net, cell, minute);
    while (save_one_more(&net, &latest)) minutes[saved++] = minute;
  }
  free(net.margins);
  return saved;
}
