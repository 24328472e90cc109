/* The field: what happens on every cell of a map, for fire_times, routes and pictures. Its parts
 * are worked out one by one, when they are asked for, each by a plain search in linear time. */
#ifndef FIRE_FIELD_H
#define FIRE_FIELD_H

#include "core/read/map.h"

/* In the order in which routes prefer them. */
enum { FIRE_UP, FIRE_RIGHT, FIRE_DOWN, FIRE_LEFT, FIRE_DIRECTIONS };

/* A cell's traits. Bit d, below these, says that one can step from it in direction d. */
enum { FIRE_IS_WALL = 0x10, FIRE_IS_SOURCE = 0x20, FIRE_IS_EXIT = 0x40, FIRE_ON_ROUTE = 0x80 };

#define FIRE_NEVER INT32_MAX
#define FIRE_NO_DEADLINE INT64_MAX
#define FIRE_TOO_LATE (-1)

/* A cell is row * cols + col, from 0. A field borrows nothing from its map. */
typedef struct {
  int32_t rows, cols, cells, period;
  int32_t person; /* A cell, or FIRE_NOBODY. */
  bool marked_exits;
  int32_t steps[FIRE_DIRECTIONS];
  uint8_t *tiles, *traits;

  /* From fire_spread; NULL before. */
  int32_t *fire_distance; /* In cells, so that it fits at any period; or FIRE_NEVER. */
  int32_t *burn_order;    /* The cells that burn, earliest first. */
  int32_t burning;

  /* From fire_walk; NULL before. */
  int32_t *person_time; /* Or FIRE_NEVER. */
  int32_t escape;       /* Minutes, which is also the number of cells FIRE_ON_ROUTE; 0 if no way. */

  /* From fire_find_deadlines; NULL before. */
  int64_t *leave_by; /* Or FIRE_TOO_LATE, or FIRE_NO_DEADLINE. */
} fire_field;

/* Whatever the status, the field must be closed. */
fire_status fire_open_field(fire_context *context, const fire_map *map, fire_field *field);
void fire_close_field(fire_context *context, fire_field *field);

/* Each works out its part, and those it rests on, unless that has been done. After a failure the
 * field is as it was. */
fire_status fire_spread(fire_context *context, fire_field *field);
fire_status fire_walk(fire_context *context, fire_field *field);
fire_status fire_find_deadlines(fire_context *context, fire_field *field);

/* The direction in which the route leaves a cell on it, other than its last. */
int fire_route_direction(const fire_field *field, int32_t cell);

/* Room for an entry for each cell and one more, which a branch-free queue writes and discards. */
void *fire_cell_array(fire_context *context, const fire_field *field, size_t entry_size);

/* The neighbour in a direction, or the cell itself if a wall or the edge is in the way. A search
 * has always dealt with the cell itself, so it needs no other test for those. */
static inline int32_t fire_neighbour(const fire_field *field, int32_t cell, unsigned traits,
                                     int direction) {
  return cell + (field->steps[direction] & -(int32_t)(traits >> direction & 1));
}

/* The minute a cell catches fire; one that never does gets a minute later than any other. */
static inline int64_t fire_burn_minute(const fire_field *field, int32_t cell) {
  return (int64_t)field->fire_distance[cell] * field->period;
}

static inline bool fire_burns_by(const fire_field *field, int32_t cell, int64_t minute) {
  return field->fire_distance[cell] != FIRE_NEVER && fire_burn_minute(field, cell) <= minute;
}

#endif
