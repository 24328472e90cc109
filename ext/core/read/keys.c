/* The names of the options' keys, and the ranges of a tile's numbers. */
#include "core/read/json.h"
#include "core/read/options.h"

static const char *const key_names[FIRE_KEYS] = {[FIRE_WALK] = "walk",
                                                 "burn",
                                                 "ignite",
                                                 "close",
                                                 "open",
                                                 "delay",
                                                 "toll",
                                                 "headway",
                                                 [FIRE_KEY_STAIRS] = "stairs",
                                                 "link",
                                                 "leave",
                                                 "needs",
                                                 "collect",
                                                 [FIRE_KEY_WALL] = "wall",
                                                 "floor",
                                                 "person",
                                                 "fire",
                                                 "exit",
                                                 "fire_period",
                                                 "person_period",
                                                 "tiles",
                                                 "moves",
                                                 "fire_moves",
                                                 "corner_walls",
                                                 "diagonal_cost",
                                                 "floors",
                                                 "layers",
                                                 "budget",
                                                 "labels"};

const char *fire_key_name(fire_key key) {
  return key_names[key];
}

fire_status fire_match_rule_key(fire_object *object, fire_span name, fire_key first, fire_key end,
                                bool *given, fire_rules *rules, fire_key *key) {
  int found = 0;
  const fire_status status =
      fire_match_key(object, name, key_names + first, (int)(end - first), given + first, &found);
  *key = first + (fire_key)found;
  rules->keys_given |= FIRE_BIT(*key);
  return status;
}

#define WHOLE_FROM "must be a whole number from "

fire_range fire_range_of(fire_key number) {
  enum { MILLION = 1000000, BILLION = 1000000000 };
  switch (number) {
  case FIRE_WALK:
  case FIRE_BURN: return (fire_range){1, MILLION, "never", WHOLE_FROM "1 to 1000000, or \"never\""};
  case FIRE_IGNITE:
  case FIRE_CLOSE:
    return (fire_range){0, BILLION, "never", WHOLE_FROM "0 to 1000000000, or \"never\""};
  case FIRE_HEADWAY:
    return (fire_range){1, MILLION, "none", WHOLE_FROM "1 to 1000000, or \"none\""};
  case FIRE_TOLL: return (fire_range){0, MILLION, NULL, WHOLE_FROM "0 to 1000000"};
  default: return (fire_range){0, BILLION, NULL, WHOLE_FROM "0 to 1000000000"};
  }
}

bool fire_take_tile_number(fire_object *object, fire_key key, int64_t *number) {
  const fire_range range = fire_range_of(key);
  fire_span word;
  *number = fire_no_number(key);
  if (fire_json_peek(&object->json) == '"')
    return range.word && fire_take_string(object, &word) && fire_equals(word, range.word);
  return fire_json_fixed_point(&object->json, 0, number) && *number >= range.least &&
         *number <= range.most;
}
