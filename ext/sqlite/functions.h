/* The SQL functions, in families: one to a file. A function that sets no result returns NULL. */
#ifndef FIRE_FUNCTIONS_H
#define FIRE_FUNCTIONS_H

#include "sqlite/call.h"

typedef struct {
  const fire_function *functions;
  size_t count;
} fire_family;

#define FIRE_FAMILY(array)                                                                         \
  { array, sizeof(array) / sizeof *(array) }

extern const fire_family fire_search_family;
extern const fire_family fire_text_family;
extern const fire_family fire_edit_family;
extern const fire_family fire_picture_family;

#endif
