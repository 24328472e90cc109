/* The one way in for a map, whatever form it arrives in. */
#ifndef FIRE_MAP_H
#define FIRE_MAP_H

#include "core/read/survey.h"

/* A checked map with at most one person. It borrows from the text it was read from and from the
 * context, so it lasts until the context reads another map or is trimmed. */
typedef struct {
  fire_grid grid;
  fire_board board;
} fire_map;

fire_status fire_read_map(fire_context *context, const fire_options *options, fire_span text,
                          fire_people people, fire_map *map);

#endif
