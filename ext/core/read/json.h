/* Parses the JSON (RFC 8259) of options, legends and arrays of rows. SQLite's own JSON functions
 * will not do: they may be compiled out, and what they accept differs by version. */
#ifndef FIRE_JSON_H
#define FIRE_JSON_H

#include "core/context.h"
#include "core/text.h"

/* Skips white space, and returns the byte after it, or 0 at the end. */
static inline uint8_t fire_json_peek(fire_span *json) {
  const uint8_t *at = json->at;
  while (at < json->end && (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r')) at++;
  json->at = at;
  return at < json->end ? *at : 0;
}

/* Each of these skips white space, and then takes its token or returns false. */
static inline bool fire_json_take(fire_span *json, uint8_t punctuation) {
  const bool found = fire_json_peek(json) == punctuation;
  json->at += found;
  return found;
}

bool fire_json_double(fire_span *json, double *number);

/* Takes a number and multiplies it by 10 to the power `decimals`. Returns false unless the result
 * is exactly a whole number whose size fits 63 bits. */
bool fire_json_fixed_point(fire_span *json, int decimals, int64_t *number);

/* Copies the inside of a string to `out`, and returns the copy. It stops at the closing quote, a
 * control character or a bad escape. With `python`, it accepts \', \xhh and \Uhhhhhhhh too. */
fire_span fire_unescape(fire_span *json, uint8_t quote, bool python, uint8_t *out);

/* An array of values, or of arrays of values. It may be spelled as Python prints it, with single
 * quotes, and may have a comma before a closing bracket. */
typedef struct {
  fire_context *context;
  const char *name; /* The argument's name, for messages. */
  fire_span json;   /* What is still to be read. */
  bool nested;      /* The first member is an array, so all must be. */
  bool of_rows;     /* Each member is a row, so a string may not hold a line end. */
  int64_t members;  /* Of the outer array, so far. */
  fire_buffer unescaped;
} fire_array;

/* A word is whatever stands without quotes: a number, `true`, or a mistake. Only a nested array has
 * row ends. The text is unescaped, and lasts until the visitor returns. */
typedef enum { FIRE_ITEM_STRING, FIRE_ITEM_WORD, FIRE_ITEM_ROW_END } fire_item;
typedef fire_status fire_item_visitor(const fire_array *array, fire_item item, fire_span text,
                                      void *data);

/* Returns false unless the text starts with a bracket. Leaves `json` at the first member. */
bool fire_open_array(fire_context *context, const char *name, fire_span text, fire_array *array);

/* Visits each item in order, and checks that nothing follows the array. */
fire_status fire_walk_array(fire_array array, fire_item_visitor *visit, void *data);

/* Whether the whole text is a valid array of rows. That is read as one, even if its brackets and
 * quotes could be cells. It is also true if memory ran out, so that no guess is made instead. */
bool fire_is_array_of_rows(fire_context *context, fire_span text);

#endif
