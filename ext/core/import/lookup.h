/* Finds a value in a legend. */
#ifndef FIRE_LOOKUP_H
#define FIRE_LOOKUP_H

#include "core/import/legend.h"

/* Sorts the entries, and refuses a value that is named twice and ranges that overlap. */
fire_status fire_index_legend(fire_context *context, fire_legend *legend);

typedef struct {
  uint8_t symbol; /* 0 if the legend does not name the value; "else" is the caller's business. */
  bool is_number;
} fire_match;

/* The value has at most FIRE_LONGEST_WORD bytes. An empty one is a space, unless it is named. */
fire_match fire_look_up(const fire_legend *legend, fire_span value);

static inline bool fire_names(const fire_legend *legend, uint8_t byte) {
  return byte < sizeof legend->of_ascii && legend->of_ascii[byte];
}

/* Or none. */
static inline bool fire_is_one_character(fire_span value) {
  if (!fire_is_empty(value)) fire_take_cluster(&value);
  return fire_is_empty(value);
}

/* Copies the text to `out`, less its variation selectors. */
fire_span fire_drop_selectors(fire_span text, uint8_t *out);

#endif
