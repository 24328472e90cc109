/* A map as a picture in text. */
#ifndef FIRE_DRAWING_H
#define FIRE_DRAWING_H

#include "core/output.h"
#include "core/search/route.h"

/* In place of a minute: the map as given, with the whole of each route. */
#define FIRE_OVERVIEW (-1)

/* Whether a loop that starts or follows routes is interrupted. Among several people, each turn of
 * it may look through hundreds of labels. */
static inline bool fire_stops_walking(const fire_field *field) {
  enum { WORK_OF_A_STEP = 256 };
  return fire_must_stop(field->context, WORK_OF_A_STEP);
}

/* For a field after fire_spread and fire_find_routes. */
fire_status fire_write_drawing(const fire_field *field, int64_t minute, fire_output *output);

#endif
