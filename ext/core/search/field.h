/* The field: what happens on every cell of a map, under any rules. Its parts are worked out when
 * they are first asked for, each by one general search or its fast path. */
#ifndef FIRE_FIELD_H
#define FIRE_FIELD_H

#include "core/map.h"
#include "core/search/queue.h"

enum { FIRE_ON_EDGE = 0x80, FIRE_TOO_LATE = -1 };

/* A cell is row * cols + col, from 0. A field borrows only its context and its rules. */
typedef struct {
  fire_context *context;
  const fire_rules *rules;
  int32_t rows, cols, cells;
  int32_t people, person;           /* How many, and the last one's cell or FIRE_NOBODY. */
  int32_t offsets[FIRE_DIRECTIONS]; /* From a cell to its neighbours. */
  uint8_t *tiles;                   /* Each cell's symbol, plus FIRE_ON_EDGE. */

  /* Each part is NULL until its search has run. FIRE_NEVER stands for no minute. */
  int64_t *fire_time;         /* From fire_spread. */
  fire_queue *spreading;      /* Where the fire has got to, if it has further to go. */
  int64_t *person_time;       /* From fire_walk. */
  int64_t escape;             /* The minute at which the person is out. */
  uint8_t *on_route;          /* From fire_trace_route: a bit for each cell. */
  int64_t *leave_by;          /* From fire_find_deadlines; FIRE_TOO_LATE, or see fire_is_never. */
  struct fire_labels *labels; /* From fire_find_labels. */

  int64_t *pool, *pool_next; /* From fire_pool_minutes, or NULL. */
} fire_field;

/* Whatever the status, the field must be closed. So may one that is all zeros. */
fire_status fire_open_field(fire_context *context, const fire_map *map, fire_field *field);
void fire_close_field(fire_field *field);

/* The bytes that it holds by now. */
size_t fire_field_size(const fire_field *field);

/* Each search works out its part, and any that it needs, unless that has been done. After a failure
 * the part is NULL. */

/* The first gets every `fire_time` right. The second gets those up to `minute` right, and leaves
 * the others later than that. */
fire_status fire_spread(fire_field *field);
fire_status fire_spread_until(fire_field *field, int64_t minute);

/* For at most one person. FIRE_UNTIL_OUT leaves out what happens after `escape`. */
typedef enum { FIRE_UNTIL_OUT, FIRE_EVERYWHERE } fire_reach;
fire_status fire_walk(fire_field *field, fire_reach reach);

fire_status fire_find_deadlines(fire_field *field);

/* Writes and returns the offsets from a cell to its neighbours, with 0 for any beyond the edge. */
const int32_t *fire_offsets_on_edge(const fire_field *field, int32_t cell, int32_t *offsets);

/* For a fresh field that will need no more than so many arrays of minutes: allocates them as one.
 * An allocator is likelier to keep one block for the next map than to keep several, and fresh pages
 * can cost as much as the search. */
fire_status fire_pool_minutes(fire_field *field, size_t arrays);

/* An array with `minute` for each cell; or NULL, and `*status` says why. */
int64_t *fire_new_minutes(fire_field *field, int64_t minute, fire_status *status);
void fire_free_minutes(const fire_field *field, int64_t *minutes);

/* Returns the status of a search, after freeing its part if it has failed. */
fire_status fire_keep_part(const fire_field *field, int64_t **part, fire_status status);

/* For a loop over the cells in order: whether it is interrupted. */
static inline bool fire_stops_at(const fire_field *field, int32_t cell) {
  enum { CELLS_PER_REPORT = 4096 };
  return cell % CELLS_PER_REPORT == CELLS_PER_REPORT - 1 &&
         fire_must_stop(field->context, CELLS_PER_REPORT);
}

static inline uint8_t fire_symbol_at(const fire_field *field, int32_t cell) {
  return field->tiles[cell] % FIRE_ON_EDGE;
}

static inline fire_role fire_role_at(const fire_field *field, int32_t cell) {
  return (fire_role)field->rules->role[fire_symbol_at(field, cell)];
}

static inline bool fire_is_exit(const fire_field *field, int32_t cell) {
  return (field->rules->marked_exits ? fire_role_at(field, cell) == FIRE_EXIT
                                     : field->tiles[cell] >= FIRE_ON_EDGE) &&
         fire_is_open(&field->rules->person, fire_symbol_at(field, cell));
}

#endif
