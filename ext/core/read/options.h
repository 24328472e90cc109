/* Options: the rules, and how their symbols may be written. */
#ifndef FIRE_OPTIONS_H
#define FIRE_OPTIONS_H

#include "core/read/object.h"
#include "core/rules.h"

typedef struct {
  fire_rules rules;
  uint8_t symbol[256];         /* The symbol that a byte stands for, as `j` does for `J`, or 0. */
  uint8_t first[FIRE_NO_ROLE]; /* Each role's first symbol, or 0. */
} fire_options;

void fire_default_options(fire_options *options);

/* Reads a JSON object. If it succeeds, the rules must be freed. */
fire_status fire_read_options(fire_context *context, fire_span json, fire_options *options);

/* keys.c: as fire_match_key, among the keys from `first` up to `end`. It tells the rules of it. */
fire_status fire_match_rule_key(fire_object *object, fire_span name, fire_key first, fire_key end,
                                bool *given, fire_rules *rules, fire_key *key);
const char *fire_key_name(fire_key key);

/* The values that one of a tile's numbers may have. */
typedef struct {
  int32_t least, most;
  const char *word;   /* That stands for its fire_no_number; or NULL. */
  const char *demand; /* For a message: "must be ...". */
} fire_range;
fire_range fire_range_of(fire_key number);

/* False if the value is not in that range. */
bool fire_take_tile_number(fire_object *object, fire_key key, int64_t *number);

/* Each reads the value of the option of its name. */
fire_status fire_read_tiles(fire_object *object, fire_rules *rules);
fire_status fire_read_layers(fire_object *object, fire_rules *rules);
fire_status fire_read_labels(fire_object *object, fire_labels *labels);

static inline bool fire_is_symbol(const fire_options *options, uint8_t byte) {
  return options->symbol[byte] != 0;
}

/* FIRE_NO_ROLE for a byte that is no symbol of clean text. */
static inline fire_role fire_role_of(const fire_options *options, uint8_t byte) {
  return (fire_role)options->rules.role[byte];
}

#endif
