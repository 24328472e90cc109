/* The answer of a table that is made from a map: a planner, which works out a column when the query
 * first reads it. */
#ifndef FIRE_MAP_ANSWER_H
#define FIRE_MAP_ANSWER_H

#include "sqlite/answer.h"

typedef struct {
  fire_answer base;
  const fire_options *options; /* Kept, or NULL. */
  fire_planner planner;        /* All zeros for a NULL grid. */
} fire_map_answer;

static inline fire_planner *fire_planner_of(fire_answer *answer) {
  return &((fire_map_answer *)answer)->planner;
}

/* Reads the grid, which is not NULL, under the answer's options. */
fire_status fire_read_answer_map(fire_answer *answer, fire_people people, fire_map *map);

/* For a table's methods. The first gives the answer a row for each cell, and the second
 * one for each of the planner's `people`. */
fire_status fire_open_map_answer(fire_answer *answer);
fire_status fire_open_people_answer(fire_answer *answer);
void fire_close_map_answer(fire_answer *answer);
size_t fire_map_answer_size(const fire_answer *answer);

#endif
