/* Walks a JSON array of values, or of arrays of values. Python's spelling will do too: single
 * quotes, its escapes, and a comma before a closing bracket. */
#ifndef FIRE_ARRAY_H
#define FIRE_ARRAY_H

#include "core/read/stretch.h"

typedef struct {
  /* A word is whatever stands without quotes: a number, true, or a mistake. */
  enum { FIRE_ITEM_STRING, FIRE_ITEM_WORD, FIRE_ITEM_ROW_END, FIRE_ITEM_END } kind;
  fire_span text; /* Unescaped. It lasts until the next item is taken. */
} fire_item;

typedef struct {
  fire_context *context;
  const char *name; /* Of the argument, for messages. */
  fire_span json;   /* What is still to be read. */
  bool nested;      /* Its first member is an array, and so must all be. */
  bool in_row, after_member;
  int64_t members; /* Of the outer array, so far. */
  fire_buffer unescaped;
} fire_array;

/* False if the text does not start with a bracket. Otherwise `json` is at the first member. Only
 * an array that items have been taken from needs closing. */
bool fire_open_array(fire_context *context, const char *name, fire_span text, fire_array *array);
void fire_close_array(fire_array *array);

/* Only a nested array has row ends. After FIRE_ITEM_END the whole text has been checked. */
fire_status fire_next_item(fire_array *array, fire_item *item);

#endif
