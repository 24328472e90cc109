/* Which rules the fast paths know, and what each symbol is to them.
 *
 * Each fast path lists the keys that it knows. Any other key in use, and so any new one, sends the
 * question to the general searches. */
#include "core/rules.h"

/* The classic rule: one floor, four directions and no terrain. Stairs do nothing on one floor, nor
 * the keys for diagonals without any, nor a budget without tolls, nor a headway to someone who is
 * alone. */
#define CLASSIC_KEYS                                                                               \
  (FIRE_BIT(FIRE_KEY_WALL) | FIRE_BIT(FIRE_KEY_FLOOR) | FIRE_BIT(FIRE_KEY_PERSON) |                \
   FIRE_BIT(FIRE_KEY_FIRE) | FIRE_BIT(FIRE_KEY_EXIT) | FIRE_BIT(FIRE_KEY_FIRE_PERIOD) |            \
   FIRE_BIT(FIRE_KEY_TILES) | FIRE_BIT(FIRE_KEY_STAIRS) | FIRE_BIT(FIRE_KEY_CORNER_WALLS) |        \
   FIRE_BIT(FIRE_KEY_DIAGONAL_COST) | FIRE_BIT(FIRE_HEADWAY) | FIRE_BIT(FIRE_KEY_BUDGET) |         \
   FIRE_BIT(FIRE_KEY_LABELS))

/* A race knows these too, if their values pass suits_a_race. */
#define RACE_KEYS                                                                                  \
  (CLASSIC_KEYS | FIRE_BIT(FIRE_WALK) | FIRE_BIT(FIRE_BURN) | FIRE_BIT(FIRE_KEY_PERSON_PERIOD) |   \
   FIRE_BIT(FIRE_KEY_MOVES) | FIRE_BIT(FIRE_KEY_FIRE_MOVES))

/* A race needs steps of one minute for the person, who must be able to follow the fire anywhere. It
 * sees one cell at a time, so it cannot tell what a diagonal step passes between. */
static bool suits_a_race(const fire_rules *rules) {
  const fire_mover *person = &rules->person, *fire = &rules->fire;
  bool suits = person->longest_step == 1 && fire->directions > 0 &&
               fire->directions <= person->directions &&
               (person->directions == FIRE_STRAIGHT_DIRECTIONS || rules->corner_walls == 2);
  for (uint8_t symbol = 0; suits && symbol < (uint8_t)FIRE_SYMBOLS; symbol++) {
    const bool burns = fire_is_open(fire, symbol);
    if (burns)
      suits &= fire->minutes[0][symbol] == fire->period && fire->minutes[1][symbol] == fire->period;
    if (burns || rules->role[symbol] == FIRE_FIRE) suits &= fire_is_open(person, symbol);
  }
  return suits;
}

static uint8_t mark_of_symbol(const fire_rules *rules, uint8_t symbol) {
  const int role = rules->role[symbol];
  if (role == FIRE_FIRE) return FIRE_SOURCE;
  if (role == FIRE_PERSON || !fire_is_open(&rules->person, symbol)) return 0;
  return FIRE_FREE | (role == FIRE_EXIT ? FIRE_OUT : 0) |
         (fire_is_open(&rules->fire, symbol) ? 0 : FIRE_WATER);
}

static void make_classifier(fire_rules *rules) {
  rules->has_sole_symbols = true;
  fire_start_classifier(&rules->classifier);
  fire_classify_as(&rules->classifier, '\n', 0, true);
  fire_classify_as(&rules->classifier, '\r', 0, true);
  for (uint8_t symbol = ' '; symbol <= (uint8_t)'~'; symbol++) {
    const int role = rules->role[symbol];
    if (role == FIRE_NO_ROLE) continue;
    const uint8_t mark = rules->mark[symbol] = mark_of_symbol(rules, symbol);
    rules->has_water |= mark & FIRE_WATER;
    fire_classify_as(&rules->classifier, symbol, mark, fire_is_plain_role(role));
    rules->has_sole_symbols &= !rules->sole_symbol[role];
    rules->sole_symbol[role] = symbol;
  }
}

void fire_choose_fast_rules(fire_rules *rules) {
  if (!(rules->keys_in_use & ~CLASSIC_KEYS)) rules->classic_period = rules->fire.period;
  if (!(rules->keys_in_use & ~RACE_KEYS) && suits_a_race(rules))
    rules->race_period = rules->fire.period;
  make_classifier(rules);
}
