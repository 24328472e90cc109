/* Gives each symbol its numbers, which are its own or else its role's, and finds the keys in use.
 */
#include "core/rules.h"

#include <inttypes.h>
#include <string.h>

enum { USUAL_CORNER_WALLS = 2 };

void fire_start_rules(fire_rules *rules) {
  memset(rules, 0, sizeof *rules);
  memset(rules->role, FIRE_NO_ROLE, sizeof rules->role);
  rules->person.number = FIRE_WALK;
  rules->fire.number = FIRE_BURN;
  rules->person.period = rules->fire.period = rules->floors = 1;
  rules->person.directions = rules->fire.directions = FIRE_STRAIGHT_DIRECTIONS;
  rules->corner_walls = USUAL_CORNER_WALLS;
  rules->diagonal_thousandths = FIRE_THOUSAND;
  rules->labels.scale = 1;
  for (int number = 0; number < FIRE_NUMBERS; number++)
    for (int symbol = 0; symbol < FIRE_SYMBOLS; symbol++)
      rules->numbers[number][symbol] = FIRE_AS_ITS_ROLE;
}

void fire_free_rules(fire_context *context, fire_rules *rules) {
  for (int number = 0; number < FIRE_LAYERED; number++)
    fire_free(context, rules->layers[number].values);
}

static int64_t number_of_role(const fire_rules *rules, fire_key number, int role) {
  const bool is_solid = role == FIRE_WALL || role == FIRE_NO_ROLE;
  if (number == FIRE_WALK && !is_solid) return rules->person.period;
  if (number == FIRE_BURN && !is_solid) return rules->fire.period;
  return number == FIRE_IGNITE && role == FIRE_FIRE ? 0 : fire_no_number(number);
}

/* Returns whether any cell's may differ from its role's. */
static bool complete_number(fire_rules *rules, fire_key number) {
  int64_t by_role[FIRE_NO_ROLE + 1];
  for (int role = 0; role <= FIRE_NO_ROLE; role++)
    by_role[role] = number_of_role(rules, number, role);
  bool differs = number < FIRE_LAYERED && rules->layers[number].values;
  for (int symbol = 0; symbol < FIRE_SYMBOLS; symbol++) {
    int64_t *own = &rules->numbers[number][symbol];
    if (*own == FIRE_AS_ITS_ROLE) *own = by_role[rules->role[symbol]];
    differs |= *own != by_role[rules->role[symbol]];
  }
  return differs;
}

static fire_status complete_mover(fire_context *context, const fire_rules *rules,
                                  fire_mover *mover) {
  const fire_layer *layer = &rules->layers[mover->number];
  mover->diagonal_thousandths =
      mover->directions == FIRE_DIRECTIONS ? rules->diagonal_thousandths : FIRE_THOUSAND;
  mover->shortest_step = layer->values ? layer->least : INT32_MAX;
  mover->longest_step = layer->most * mover->diagonal_thousandths / FIRE_THOUSAND;
  mover->detail = layer->values ? FIRE_PACED_CELLS : FIRE_PLAIN_TILES;
  for (int symbol = 0; symbol < FIRE_SYMBOLS; symbol++) {
    const int64_t minutes = rules->numbers[mover->number][symbol];
    mover->minutes[0][symbol] = mover->minutes[1][symbol] = minutes;
    if (minutes == FIRE_BARRED) continue;
    const int64_t diagonal = minutes * mover->diagonal_thousandths;
    if (diagonal % FIRE_THOUSAND)
      return fire_fail(context,
                       "option \"diagonal_cost\" times the \"%s\" of '%c', which is %" PRId64
                       ", is no whole number; raise the periods and the tiles' numbers: 1.5 goes "
                       "with periods of 2, and 1.414 with 1000",
                       mover->number == FIRE_WALK ? "walk" : "burn", symbol, minutes);
    const int64_t longest = mover->minutes[1][symbol] = diagonal / FIRE_THOUSAND;
    if (minutes < mover->shortest_step) mover->shortest_step = (int32_t)minutes;
    if (longest > mover->longest_step) mover->longest_step = (int32_t)longest;
  }
  return FIRE_OK;
}

static fire_status complete_tile(fire_context *context, fire_rules *rules, int symbol) {
  fire_tile *tile = &rules->tiles[symbol];
  if (rules->role[symbol] == FIRE_PERSON && rules->numbers[FIRE_WALK][symbol] == FIRE_BARRED)
    return fire_fail(context,
                     "option \"walk\" of tile '%c' may not be \"never\", since that is the person",
                     symbol);
  for (int named = 1; rules->has_own_entry[symbol] && named < FIRE_SYMBOLS; named++)
    if (rules->role[named] == FIRE_NO_ROLE && (tile->link == named || fire_needs(tile, named)))
      return fire_fail(context,
                       "option \"%s\" of tile '%c' names '%c', which has no role and no entry in "
                       "\"tiles\"; give it an entry, which may be {}",
                       tile->link == named ? "link" : "needs", symbol, named);
  if (rules->numbers[FIRE_OPEN][symbol] > rules->last_opening)
    rules->last_opening = rules->numbers[FIRE_OPEN][symbol];
  if (tile->link) rules->is_link_target[tile->link] = rules->tiles[tile->link].has_far_steps = true;
  if (tile->link || (tile->is_stairs && rules->floors > 1))
    rules->has_far_steps = tile->has_far_steps = true;
  return FIRE_OK;
}

/* A tile with all that any tile has. */
static fire_tile sum_of_tiles(const fire_rules *rules) {
  fire_tile sum = {0};
  for (const fire_tile *tile = rules->tiles; tile < rules->tiles + FIRE_SYMBOLS; tile++) {
    sum.needs[0] |= tile->needs[0] | tile->needs[1];
    sum.barred_moves |= tile->barred_moves;
    sum.is_collected |= tile->is_collected;
  }
  return sum;
}

fire_status fire_complete_rules(fire_context *context, fire_rules *rules) {
  const fire_tile any = sum_of_tiles(rules);
  const int moves = rules->floors > 1 ? FIRE_BY_LINK : rules->person.directions;
  /* A key that is missing here is in use whenever it is given. */
  bool is_default[FIRE_KEYS] = {
      [FIRE_KEY_LEAVE] = any.barred_moves % (1 << moves) == 0,
      [FIRE_KEY_NEEDS] = !any.needs[0],
      [FIRE_KEY_COLLECT] = !any.is_collected,
      [FIRE_KEY_FIRE_PERIOD] = rules->fire.period == 1,
      [FIRE_KEY_PERSON_PERIOD] = rules->person.period == 1,
      [FIRE_KEY_MOVES] = rules->person.directions == FIRE_STRAIGHT_DIRECTIONS,
      [FIRE_KEY_FIRE_MOVES] = rules->fire.directions == FIRE_STRAIGHT_DIRECTIONS,
      [FIRE_KEY_FLOORS] = rules->floors == 1};
  for (int number = 0; number < FIRE_NUMBERS; number++)
    is_default[number] = !complete_number(rules, (fire_key)number);
  rules->keys_in_use = rules->keys_given;
  for (int key = 0; key < FIRE_KEYS; key++)
    if (is_default[key]) rules->keys_in_use &= ~FIRE_BIT(key);

  if (fire_uses(rules, FIRE_TOLL) && !fire_uses(rules, FIRE_KEY_BUDGET))
    return fire_fail(context, "a \"toll\" needs the option \"budget\", the most that may be paid");
  rules->marked_exits = fire_uses(rules, FIRE_KEY_EXIT);
  rules->last_opening = rules->layers[FIRE_OPEN].most;
  rules->tiles[FIRE_HUB_SYMBOL].has_far_steps = true;
  for (int symbol = 0; symbol < FIRE_SYMBOLS; symbol++)
    if (complete_tile(context, rules, symbol) != FIRE_OK) return FIRE_BAD_INPUT;
  const fire_status status = complete_mover(context, rules, &rules->person);
  if (fire_uses(rules, FIRE_KEY_LEAVE) || fire_uses(rules, FIRE_CLOSE) || rules->last_opening)
    rules->person.detail = FIRE_ANY_CELLS;
  return status == FIRE_OK ? complete_mover(context, rules, &rules->fire) : status;
}
