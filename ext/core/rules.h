/* The rules: the one place that says what a tile and a step are. */
#ifndef FIRE_RULES_H
#define FIRE_RULES_H

#include "core/classifier.h"
#include "core/context.h"

/* Later than any minute, and with room to add to it or take from it. A map's minutes stay below
 * 2^48: each of 100,000,000 cells takes at most 2,000,000. */
#define FIRE_NEVER (INT64_C(1) << 52)

static inline bool fire_is_never(int64_t minute) {
  return minute > FIRE_NEVER / 2;
}

enum { FIRE_SYMBOLS = 128 };

typedef enum { FIRE_WALL, FIRE_FLOOR, FIRE_PERSON, FIRE_FIRE, FIRE_EXIT, FIRE_NO_ROLE } fire_role;

static inline uint8_t fire_mark_of_role(int role) {
  static const uint8_t marks[FIRE_NO_ROLE + 1] = {
      [FIRE_FLOOR] = FIRE_FREE, [FIRE_FIRE] = FIRE_SOURCE, [FIRE_EXIT] = FIRE_FREE | FIRE_OUT};
  return marks[role];
}

static inline bool fire_is_plain_role(int role) {
  return 1 << role & (1 << FIRE_WALL | 1 << FIRE_FLOOR | 1 << FIRE_EXIT);
}

/* In the order in which routes prefer them. Diagonal d lies between straight d - 4 and the next. */
enum {
  FIRE_UP,
  FIRE_RIGHT,
  FIRE_DOWN,
  FIRE_LEFT,
  FIRE_UP_RIGHT,
  FIRE_DOWN_RIGHT,
  FIRE_DOWN_LEFT,
  FIRE_UP_LEFT,
  FIRE_DIRECTIONS,
  FIRE_STRAIGHT_DIRECTIONS = FIRE_UP_RIGHT
};

/* Each is -1, 0 or 1. */
int fire_rows_down(int direction);
int fire_cols_right(int direction);

/* How the person or the fire gets about. The person's minutes are those of the cell that is left,
 * and the fire's those of the cell that is entered. */
typedef struct {
  int directions;                   /* 4 or 8. */
  int64_t minutes[2][FIRE_SYMBOLS]; /* Of a straight step and a diagonal one, or FIRE_NEVER. */
  int32_t shortest_step;
} fire_mover;

static inline int64_t fire_step_minutes(const fire_mover *mover, int direction, uint8_t symbol) {
  return mover->minutes[direction >= FIRE_STRAIGHT_DIRECTIONS][symbol];
}

static inline bool fire_is_open(const fire_mover *mover, uint8_t symbol) {
  return mover->minutes[0][symbol] != FIRE_NEVER;
}

typedef struct {
  uint8_t role[256]; /* Each byte's fire_role. */
  bool marked_exits;
  fire_mover person, fire;
  int64_t ignite[FIRE_SYMBOLS];     /* Or FIRE_NEVER. */
  int corner_walls;                 /* How many closed cells a diagonal step may pass between. */
  bool has_own_entry[FIRE_SYMBOLS]; /* In the option `tiles`. */

  /* Under the classic rule, the fire's minutes for each cell; under any other, 0. The classic rule
   * has four directions and no terrain, its fires all start at minute 0, and its person takes one
   * minute for each cell, so that the fire is never the faster. */
  int32_t classic_period;

  /* Each role's symbol, or 0 for none, if no role has more. Compilers can then vectorise plain C
   * that compares with them. */
  bool has_sole_symbols;
  uint8_t sole_symbol[FIRE_NO_ROLE];
  fire_classifier classifier; /* Of the symbols, by their roles. */
} fire_rules;

/* A tile's three numbers, and two values that each may have. */
enum { FIRE_WALK, FIRE_BURN, FIRE_IGNITE, FIRE_TILE_NUMBERS };
enum { FIRE_AS_ITS_ROLE = -1, FIRE_SAYS_NEVER = -2 };

/* The rules as a user states them. */
typedef struct {
  int32_t person_period, fire_period, moves, fire_moves, corner_walls;
  int32_t diagonal_thousandths;
  int32_t tiles[FIRE_SYMBOLS][FIRE_TILE_NUMBERS];
} fire_rule_settings;

void fire_default_rule_settings(fire_rule_settings *settings);

/* Works out the rest of `rules` from its `role`. Refuses numbers that do not go together. */
fire_status fire_apply_rule_settings(fire_context *context, const fire_rule_settings *settings,
                                     fire_rules *rules);

#endif
