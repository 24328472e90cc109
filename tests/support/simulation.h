/* The rule played out minute by minute over the whole map. It shares nothing with the extension,
 * and is what the searches are held against. */
#ifndef SIMULATION_H
#define SIMULATION_H

#include "support/scenes.h"

enum { NO_CELL = -1, FOR_EVER = INT32_MAX, HOPELESS = INT32_MIN };
enum { LONGEST_STEP = 20 }; /* Of any scene. */

/* A move that the rule allows, whatever burns. */
typedef struct {
  int to, minutes; /* `to` is NO_CELL for leaving the map. */
  char letter;     /* As in a route; 0 for a link, and for leaving the map. */
} scene_move;

/* In the order that routes prefer. */
typedef struct {
  scene_move *at;
  int count;
} scene_moves;

/* The arrays have an entry for each cell. A minute may be NEVER. */
typedef struct {
  const scene *given;
  int cells;
  scene_moves *moves[2];   /* By WALK and BURN. */
  int *fire_time, *source; /* Where that fire started, or NO_CELL. */
  int *end;                /* From then on the cell burns or is closed. */
  int first,
      last; /* Whoever has no way out at `first` never had one. Nothing changes after `last`. */

  /* A state is a cell, a set of things and a toll: (toll * sets + things) * cells + cell. */
  int *gives, *needs; /* Sets of things. */
  int to_collect, sets, states;
  /* For each minute from `last` back to `first`, and each state: the minutes to go times AMOUNTS,
   * plus the toll that is paid in the end. */
  int *to_go;
} simulation;

simulation simulate(const scene *given);
void end_simulation(simulation *run);

bool is_exit_cell(const simulation *run, int cell);

/* For someone who starts a move at this minute, and waits if its cell is not open yet. */
bool survives(const simulation *run, int cell, int minute, scene_move move);

/* The last minute at which someone on the cell gets out, or FOR_EVER or HOPELESS. */
int simulated_margin(const simulation *run, int cell);

/* An array for the caller to free, for someone who sets off after the start's delay. */
int *simulate_person_time(const simulation *run, int start);

typedef struct {
  int cell, arrival, departure, waited;
} simulated_stop;

/* With no way out, `letters` is NULL and the numbers are NEVER and NO_CELL. */
typedef struct {
  char *letters;
  int out, exit;
  int tight; /* The first cell that is left at its end. */
  simulated_stop *stops;
  int count;
} simulated_route;

/* For someone who sets off at a minute, which may be a margin. Waits are written times `scale`. */
simulated_route simulate_route(const simulation *run, int start, int minute, int scale);
void free_route(simulated_route route);

/* The first arrival on a cell, or NEVER. */
int arrival_on_route(const simulated_route *route, int cell);

#endif
