/* The rules: what each symbol is, and how the person and the fire may move. search/steps.h applies
 * them to the cells of a map. */
#ifndef FIRE_RULES_H
#define FIRE_RULES_H

#include "core/classifier.h"
#include "core/context.h"

/* Later than any minute, and with room to add to it or take from it. A map's minutes stay below
 * 2^48: each of 100,000,000 cells takes at most 2,000,000. */
#define FIRE_NEVER (INT64_C(1) << 52)

/* Earlier than any minute: the deadline of someone who can never get out. */
#define FIRE_HOPELESS (-FIRE_NEVER)

static inline bool fire_is_never(int64_t minute) {
  return minute > FIRE_NEVER / 2;
}

/* The minutes of a step that cannot be taken. It is one bit, and so large that it takes any minute
 * beyond FIRE_NEVER, forwards or backwards. */
#define FIRE_BARRED (INT64_C(1) << 54)

enum { FIRE_SYMBOLS = 128, FIRE_HUB_SYMBOL = 0 };

typedef enum { FIRE_WALL, FIRE_FLOOR, FIRE_PERSON, FIRE_FIRE, FIRE_EXIT, FIRE_NO_ROLE } fire_role;

static inline bool fire_is_plain_role(int role) {
  return 1 << role & (1 << FIRE_WALL | 1 << FIRE_FLOOR | 1 << FIRE_EXIT);
}

/* Moves, in the order in which routes prefer them. The first eight are the directions. Diagonal d
 * lies between straight d - 4 and the next. */
enum {
  FIRE_UP,
  FIRE_RIGHT,
  FIRE_DOWN,
  FIRE_LEFT,
  FIRE_UP_RIGHT,
  FIRE_DOWN_RIGHT,
  FIRE_DOWN_LEFT,
  FIRE_UP_LEFT,
  FIRE_UPSTAIRS,
  FIRE_DOWNSTAIRS,
  FIRE_BY_LINK,
  FIRE_OFF_THE_MAP,
  FIRE_STRAIGHT_DIRECTIONS = FIRE_UP_RIGHT,
  FIRE_DIRECTIONS = FIRE_UPSTAIRS
};

/* Of the moves before FIRE_BY_LINK. The diagonals are their keys on a number pad. */
#define FIRE_MOVE_LETTERS "URDL9317+-"

static inline int fire_opposite_move(int move) {
  return move ^ (move < FIRE_DIRECTIONS ? 2 : 1);
}

/* Each is -1, 0 or 1. */
static inline int fire_rows_down(int direction) {
  static const int down[FIRE_DIRECTIONS] = {-1, 0, 1, 0, -1, 1, 1, -1};
  return down[direction];
}

static inline int fire_cols_right(int direction) {
  static const int right[FIRE_DIRECTIONS] = {0, 1, 0, -1, 1, 1, -1, -1};
  return right[direction];
}

/* Every key of the options. A tile's come first, and of those its numbers. */
typedef enum {
  FIRE_WALK,
  FIRE_BURN,
  FIRE_IGNITE,
  FIRE_CLOSE,
  FIRE_OPEN,
  FIRE_DELAY,
  FIRE_TOLL,
  FIRE_HEADWAY,
  FIRE_KEY_STAIRS,
  FIRE_KEY_LINK,
  FIRE_KEY_LEAVE,
  FIRE_KEY_NEEDS,
  FIRE_KEY_COLLECT,

  FIRE_KEY_WALL, /* The roles, in their order. */
  FIRE_KEY_FLOOR,
  FIRE_KEY_PERSON,
  FIRE_KEY_FIRE,
  FIRE_KEY_EXIT,
  FIRE_KEY_FIRE_PERIOD,
  FIRE_KEY_PERSON_PERIOD,
  FIRE_KEY_TILES,
  FIRE_KEY_MOVES,
  FIRE_KEY_FIRE_MOVES,
  FIRE_KEY_CORNER_WALLS,
  FIRE_KEY_DIAGONAL_COST,
  FIRE_KEY_FLOORS,
  FIRE_KEY_LAYERS,
  FIRE_KEY_BUDGET,
  FIRE_KEY_LABELS,
  FIRE_KEYS,

  FIRE_LAYERED = FIRE_HEADWAY, /* The numbers before it may have a layer. */
  FIRE_NUMBERS = FIRE_KEY_STAIRS,
  FIRE_TILE_KEYS = FIRE_KEY_WALL
} fire_key;

/* Sets of keys have a bit for each. */
#define FIRE_BIT(key) (UINT64_C(1) << (key))

/* What stands for "never" as one of a tile's numbers; or 0, where that is the same as none. */
static inline int64_t fire_no_number(fire_key number) {
  if (number == FIRE_WALK || number == FIRE_BURN) return FIRE_BARRED;
  return number == FIRE_IGNITE || number == FIRE_CLOSE ? FIRE_NEVER : 0;
}

/* What the steps to a cell's neighbours depend on. */
typedef enum {
  FIRE_PLAIN_TILES, /* Only the walk, or the burn, of each tile. */
  FIRE_PACED_CELLS, /* Only a layer of those. */
  FIRE_ANY_CELLS    /* Cells that are one-way, that open or that close, too. */
} fire_detail;

/* How the person or the fire gets about. The person's minutes are those of the cell that is left,
 * and the fire's those of the cell that is entered. */
typedef struct {
  fire_key number;                  /* FIRE_WALK or FIRE_BURN. */
  int32_t period;                   /* That number, where a tile has none of its own. */
  int32_t directions;               /* 4 or 8; or 0 for a fire that does not spread. */
  int32_t diagonal_thousandths;     /* Of a straight step's minutes. */
  int64_t minutes[2][FIRE_SYMBOLS]; /* Of a straight step and a diagonal one, or FIRE_BARRED. */
  int32_t shortest_step, longest_step;
  fire_detail detail;
} fire_mover;

static inline bool fire_is_diagonal(int move) {
  return move >= FIRE_STRAIGHT_DIRECTIONS && move < FIRE_DIRECTIONS;
}

static inline bool fire_is_open(const fire_mover *mover, uint8_t symbol) {
  return mover->minutes[0][symbol] != FIRE_BARRED;
}

/* What a symbol is, apart from its role and its numbers. */
typedef struct {
  uint64_t needs[FIRE_SYMBOLS / 64]; /* A bit for each symbol. */
  uint16_t barred_moves;             /* A bit for each move that "leave" leaves out. */
  uint8_t link;                      /* The symbol that it leads to, or 0. */
  bool is_stairs, is_collected;
  bool has_far_steps; /* It is stairs, or at either end of a link. */
} fire_tile;

static inline bool fire_needs(const fire_tile *tile, int symbol) {
  return tile->needs[symbol / 64] >> symbol % 64 & 1;
}

/* The cells' own numbers of one kind. */
enum { FIRE_AS_ITS_TILE = -1, FIRE_SAYS_NEVER = INT32_MIN, FIRE_NO_BAD_VALUE = -1 };
typedef struct {
  int32_t *values;     /* In reading order, and then FIRE_AS_ITS_TILE for each hub; or NULL. */
  int32_t count, rows; /* As it was written. A flat one has no rows. */
  int32_t least, most; /* Of the values that are numbers. */
  int32_t first_bad;   /* The place of a value that must be refused. */
} fire_layer;

/* The words of pictures. A text is UTF-8 with no control character, and empty if it was not given.
 */
enum { FIRE_LONGEST_LABEL = 100 };
typedef struct {
  char title[4 * FIRE_LONGEST_LABEL + 1], unit[4 * FIRE_LONGEST_LABEL + 1];
  double scale; /* Of every time that is shown. */
} fire_labels;

enum { FIRE_THOUSAND = 1000, FIRE_AS_ITS_ROLE = -1 };

typedef struct {
  uint64_t keys_given;
  uint64_t keys_in_use; /* Those that were given, and do more than spell out their defaults. */

  uint8_t role[256]; /* Each byte's fire_role. */
  bool marked_exits;
  fire_mover person, fire;
  int32_t floors, budget;
  int32_t corner_walls;         /* How many closed cells a diagonal step may pass between. */
  int32_t diagonal_thousandths; /* Of a straight step's minutes. */

  bool has_own_entry[FIRE_SYMBOLS]; /* In the option `tiles`. */
  fire_tile tiles[FIRE_SYMBOLS];
  int64_t numbers[FIRE_NUMBERS][FIRE_SYMBOLS]; /* FIRE_AS_ITS_ROLE until they are completed. */
  fire_layer layers[FIRE_LAYERED];
  int64_t last_opening; /* Of any tile or cell. */
  fire_labels labels;
  bool is_link_target[FIRE_SYMBOLS];
  bool has_far_steps; /* Some tile has. */

  /* The rest is for the fast paths, and is filled in by fast_rules.c. */

  /* The fire's minutes for each cell under the classic rule, and 0 under any other. */
  int32_t classic_period;

  /* The same for the wider set of rules that the races can take. These may also have diagonals, and
   * water: tiles that can be walked on and cannot burn. */
  int32_t race_period;
  bool has_water;
  uint8_t mark[FIRE_SYMBOLS]; /* Each symbol's, as classifier.h describes them. */

  /* Each role's symbol, or 0 for none, if no role has more. Compilers can then vectorise plain C
   * that compares with them. */
  bool has_sole_symbols;
  uint8_t sole_symbol[FIRE_NO_ROLE];
  fire_classifier classifier; /* Of the symbols, by their roles and marks. */
} fire_rules;

static inline bool fire_uses(const fire_rules *rules, fire_key key) {
  return rules->keys_in_use & FIRE_BIT(key);
}

/* Whether a map may give the person something to hold or to pay. */
static inline bool fire_uses_quests(const fire_rules *rules) {
  return fire_uses(rules, FIRE_KEY_NEEDS) || fire_uses(rules, FIRE_KEY_COLLECT) ||
         fire_uses(rules, FIRE_TOLL);
}

/* Sets every default, but gives no symbol a role. */
void fire_start_rules(fire_rules *rules);

/* Frees the layers. */
void fire_free_rules(fire_context *context, fire_rules *rules);

/* Works out the rest from what the options have said. Refuses keys that do not go together. */
fire_status fire_complete_rules(fire_context *context, fire_rules *rules);

/* fast_rules.c: decides which fast paths may take some complete rules. */
void fire_choose_fast_rules(fire_rules *rules);

#endif
