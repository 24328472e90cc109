/* Reads the option "tiles", which gives symbols entries such as {"walk":3, "link":"b"}. */
#include "core/read/json.h"
#include "core/read/options.h"

#include <string.h>

typedef struct {
  fire_rules *rules;
  uint8_t symbol;             /* Of the tile that is being read. */
  bool given[FIRE_TILE_KEYS]; /* Its keys so far. */
} tile_reader;

static fire_status read_flag(fire_object *object, bool *flag) {
  *flag = fire_json_peek(&object->json) == 't';
  if (fire_take(&object->json, *flag ? "true" : "false")) return FIRE_OK;
  return fire_refuse_value(object, "must be true or false");
}

static fire_status read_needs(fire_object *object, fire_tile *tile) {
  fire_span symbols;
  bool is_good = fire_take_string(object, &symbols);
  for (; is_good && !fire_is_empty(symbols); symbols.at++) {
    is_good = fire_could_be_symbol(fire_front(symbols, 1));
    if (is_good) tile->needs[*symbols.at / 64] |= UINT64_C(1) << *symbols.at % 64;
  }
  return is_good ? FIRE_OK : fire_refuse_value(object, "must be a string of symbols");
}

static fire_status read_link(fire_object *object, fire_tile *tile) {
  fire_span to;
  if (!fire_take_string(object, &to) || !fire_could_be_symbol(to))
    return fire_refuse_value(object, "must be one symbol, in double quotes");
  tile->link = *to.at;
  return FIRE_OK;
}

static fire_status read_leave(fire_object *object, fire_tile *tile) {
  static const char letters[] = FIRE_MOVE_LETTERS;
  fire_span moves;
  bool is_good = fire_take_string(object, &moves);
  unsigned barred = (1 << FIRE_BY_LINK) - 1;
  for (; is_good && !fire_is_empty(moves); moves.at++) {
    const char *letter = memchr(letters, *moves.at, FIRE_BY_LINK);
    is_good = letter != NULL;
    if (letter) barred &= ~(1U << (letter - letters));
  }
  tile->barred_moves = (uint16_t)barred;
  if (is_good) return FIRE_OK;
  return fire_refuse_value(object, "must be a string of moves from \"" FIRE_MOVE_LETTERS "\"");
}

static fire_status read_tile_key(fire_object *object, fire_span name, void *data) {
  tile_reader *reader = data;
  fire_rules *rules = reader->rules;
  fire_tile *tile = &rules->tiles[reader->symbol];
  fire_key key = FIRE_KEYS;
  const fire_status status =
      fire_match_rule_key(object, name, FIRE_WALK, FIRE_TILE_KEYS, reader->given, rules, &key);
  if (status != FIRE_OK) return status;
  switch (key) {
  case FIRE_KEY_STAIRS: return read_flag(object, &tile->is_stairs);
  case FIRE_KEY_COLLECT: return read_flag(object, &tile->is_collected);
  case FIRE_KEY_NEEDS: return read_needs(object, tile);
  case FIRE_KEY_LINK: return read_link(object, tile);
  case FIRE_KEY_LEAVE: return read_leave(object, tile);
  default:
    if (fire_take_tile_number(object, key, &rules->numbers[key][reader->symbol])) return FIRE_OK;
    return fire_refuse_value(object, "%s", fire_range_of(key).demand);
  }
}

static fire_status read_tile(fire_object *object, fire_span name, void *data) {
  tile_reader *reader = data;
  if (!fire_could_be_symbol(name))
    return fire_refuse_value(object, "has the key %s, but each must be one printable ASCII symbol",
                             fire_quote(name).text);
  const uint8_t symbol = *name.at;
  if (reader->rules->has_own_entry[symbol])
    return fire_refuse_value(object, "has the symbol '%c' twice", symbol);
  reader->rules->has_own_entry[symbol] = true;
  if (!fire_json_take(&object->json, '{'))
    return fire_refuse_value(object, "must give '%c' an object, like {\"walk\":3}", symbol);
  (void)snprintf(object->within, sizeof object->within, " of tile '%c'", symbol);
  reader->symbol = symbol;
  memset(reader->given, false, sizeof reader->given);
  return fire_read_members(object, read_tile_key, reader);
}

fire_status fire_read_tiles(fire_object *object, fire_rules *rules) {
  tile_reader reader = {.rules = rules};
  if (fire_json_take(&object->json, '{')) return fire_read_members(object, read_tile, &reader);
  return fire_refuse_value(object, "must be an object, like {\"m\":{\"walk\":3}}");
}
