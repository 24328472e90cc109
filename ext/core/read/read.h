/* The one way in for a map, whatever form it arrives in. */
#ifndef FIRE_READ_H
#define FIRE_READ_H

#include "core/map.h"
#include "core/read/options.h"

/* The map borrows from the options, from the text and from the context, so it lasts until the
 * context reads another map or ends its call. */
fire_status fire_read_map(fire_context *context, const fire_options *options, fire_span text,
                          fire_people people, fire_map *map);

#endif
