/* What one line of a map's text can be, judged by itself and the options. */
#ifndef FIRE_LINE_H
#define FIRE_LINE_H

#include "core/read/options.h"
#include "core/read/stretch.h"

/* What every step of reading a map needs. */
typedef struct {
  fire_context *context;
  const fire_options *options;
} fire_reading;

static inline bool fire_knows(const fire_reading *reading, uint8_t byte) {
  return fire_is_symbol(reading->options, byte);
}

/* The span without its padding. A space that is a symbol is none. */
static inline fire_span fire_content(const fire_reading *reading, fire_span span) {
  return fire_strip(reading->context, span, !fire_knows(reading, ' '));
}

/* A letter of any script. */
bool fire_is_letter(int32_t code);

/* Whether the line holds a word: two letters in a row that are no symbols. */
bool fire_is_title(const fire_reading *reading, fire_span line);

/* Whether the line is `count` whole numbers, with only filler around and between them. Filler is
 * padding, spaces, and the commas, semicolons and quotes of a spreadsheet that are no symbols. */
bool fire_is_numbers(const fire_reading *reading, fire_span line, int count, int64_t *numbers);

static inline bool fire_is_filler(const fire_reading *reading, fire_span line) {
  return fire_is_numbers(reading, line, 0, NULL);
}

/* Wall or floor. */
static inline bool fire_is_ground(const fire_reading *reading, uint8_t byte) {
  const fire_role role = fire_role_of(reading->options, byte);
  return role == FIRE_WALL || role == FIRE_FLOOR;
}

#endif
