/* Reads the options' JSON object, and fills in the defaults for what it leaves out. */
#include "core/read/options.h"

#include "core/grid.h"

#include <string.h>

enum { LONGEST_PERIOD = 1000 };

typedef struct {
  fire_options *options;
  bool given[FIRE_KEYS];
} options_reader;

static void start_options(fire_options *options) {
  fire_start_rules(&options->rules);
  memset(options->symbol, 0, sizeof options->symbol);
  memset(options->first, 0, sizeof options->first);
}

static void add_symbol(fire_options *options, int role, uint8_t symbol) {
  options->rules.role[symbol] = (uint8_t)role;
  options->symbol[symbol] = symbol;
  if (!options->first[role]) options->first[role] = symbol;
}

static void allow_lower_case(fire_options *options, uint8_t capital) {
  const uint8_t lower = capital | 0x20;
  if (fire_role_of(options, capital) != FIRE_EXIT && !fire_is_symbol(options, lower))
    options->symbol[lower] = capital;
}

static fire_status complete_options(fire_context *context, fire_options *options) {
  static const uint8_t defaults[] = {'#', '.', 'J', 'F'};
  bool usual_symbols = true;
  for (int role = FIRE_WALL; role <= FIRE_FIRE; role++) {
    if (options->rules.keys_given & FIRE_BIT(FIRE_KEY_WALL + role))
      usual_symbols = false;
    else if (!fire_is_symbol(options, defaults[role]))
      add_symbol(options, role, defaults[role]);
  }
  /* Terrain is floor, but never the floor that a person leaves behind. */
  const uint8_t first_floor = options->first[FIRE_FLOOR];
  for (uint8_t symbol = ' '; symbol <= (uint8_t)'~'; symbol++)
    if (options->rules.has_own_entry[symbol] && !fire_is_symbol(options, symbol))
      add_symbol(options, FIRE_FLOOR, symbol);
  options->first[FIRE_FLOOR] = first_floor;
  if (usual_symbols) {
    allow_lower_case(options, 'J');
    allow_lower_case(options, 'F');
  }
  const fire_status status = fire_complete_rules(context, &options->rules);
  fire_choose_fast_rules(&options->rules);
  return status;
}

void fire_default_options(fire_options *options) {
  start_options(options);
  complete_options(NULL, options); /* Only a failure needs a context. */
}

static fire_status read_symbols(fire_object *object, fire_options *options, int role) {
  fire_span symbols;
  if (!fire_take_string(object, &symbols))
    return fire_refuse_value(object, "must be a JSON string of symbols, in double quotes");
  while (!fire_is_empty(symbols)) {
    const uint8_t *start = symbols.at;
    fire_take_character(&symbols);
    const fire_span symbol = {start, symbols.at};
    if (!fire_could_be_symbol(symbol))
      return fire_refuse_value(object, "holds %s, but symbols are printable ASCII",
                               fire_quote(symbol).text);
    const int owner = (int)fire_role_of(options, *start);
    if (owner != FIRE_NO_ROLE && owner != role)
      return fire_fail(object->context, "options \"%s\" and \"%s\" both hold the symbol %s",
                       fire_key_name((fire_key)(FIRE_KEY_WALL + owner)), object->key,
                       fire_quote(symbol).text);
    add_symbol(options, role, *start);
  }
  return FIRE_OK;
}

static fire_status read_moves(fire_object *object, fire_mover *mover) {
  const bool may_stay = mover->number == FIRE_BURN;
  if (fire_take_bounded(object, 0, may_stay ? 0 : 4, 8, &mover->directions) &&
      mover->directions % 4 == 0)
    return FIRE_OK;
  return fire_refuse_value(object, "must be 4, or 8 with diagonals%s",
                           may_stay ? ", or 0 for a fire that does not spread" : "");
}

static fire_status read_diagonal_cost(fire_object *object, int32_t *thousandths) {
  if (fire_take_bounded(object, 3, 1000, 2000, thousandths)) return FIRE_OK;
  return fire_refuse_value(object, "must be a number from 1 to 2, with up to three decimals");
}

static fire_status read_option(fire_object *object, fire_span name, void *data) {
  options_reader *reader = data;
  fire_rules *rules = &reader->options->rules;
  fire_key key = FIRE_KEYS;
  const fire_status status =
      fire_match_rule_key(object, name, FIRE_TILE_KEYS, FIRE_KEYS, reader->given, rules, &key);
  if (status != FIRE_OK) return status;
  switch (key) {
  case FIRE_KEY_FIRE_PERIOD: return fire_read_whole(object, 1, LONGEST_PERIOD, &rules->fire.period);
  case FIRE_KEY_PERSON_PERIOD:
    return fire_read_whole(object, 1, LONGEST_PERIOD, &rules->person.period);
  case FIRE_KEY_MOVES: return read_moves(object, &rules->person);
  case FIRE_KEY_FIRE_MOVES: return read_moves(object, &rules->fire);
  case FIRE_KEY_CORNER_WALLS: return fire_read_whole(object, 0, 2, &rules->corner_walls);
  case FIRE_KEY_DIAGONAL_COST: return read_diagonal_cost(object, &rules->diagonal_thousandths);
  case FIRE_KEY_FLOORS: return fire_read_whole(object, 1, FIRE_MOST_CELLS, &rules->floors);
  case FIRE_KEY_TILES: return fire_read_tiles(object, rules);
  case FIRE_KEY_LAYERS: return fire_read_layers(object, rules);
  case FIRE_KEY_BUDGET:
    return fire_read_whole(object, 0, fire_range_of(FIRE_TOLL).most, &rules->budget);
  case FIRE_KEY_LABELS: return fire_read_labels(object, &rules->labels);
  default: return read_symbols(object, reader->options, (int)key - FIRE_KEY_WALL);
  }
}

fire_status fire_read_options(fire_context *context, fire_span json, fire_options *options) {
  static const fire_object_kind kind = {"options", "option", "{\"exit\":\"E\"}", read_option};
  options_reader reader = {.options = options};
  start_options(options);
  fire_status status = fire_read_object(context, json, &kind, &reader);
  if (status == FIRE_OK) status = complete_options(context, options);
  if (status != FIRE_OK) fire_free_rules(context, &options->rules);
  return status;
}
