/* Reads a map from text in any of the accepted forms, and splits a judge's file into its maps. */
#ifndef FIRE_READ_H
#define FIRE_READ_H

#include "core/map.h"
#include "core/read/options.h"

/* The map borrows from the options, from the text and from the context, so it lasts until the
 * context reads another map or ends its call. */
fire_status fire_read_map(fire_context *context, const fire_options *options, fire_span text,
                          fire_people people, fire_map *map);

/* Whether the options have "stairs" but no "floors". A map with stairs is then refused. */
static inline bool fire_lacks_floors(const fire_rules *rules) {
  return fire_uses(rules, FIRE_KEY_STAIRS) && !(rules->keys_given & FIRE_BIT(FIRE_KEY_FLOORS));
}

/* The fast half of fire_read_map. It fills in a map that has its grid and its rules. Returns false
 * unless every cell has a role and every line end is in its place, or if it is interrupted. */
bool fire_scan_map(fire_context *context, fire_map *map);

/* The slow half of fire_read_map. It copies the text as clean rows into the context's scratch
 * memory, or says what is wrong with it. Every cell of the grid is a symbol with a role. */
fire_status fire_rewrite_map(fire_context *context, const fire_options *options, fire_span text,
                             fire_people people, fire_grid *grid);

/* layers.c: refuses layers that do not fit a map, and their bad values. */
fire_status fire_check_layers(fire_context *context, const fire_map *map);

/* One map in a file of cases. It has not been checked. */
typedef struct {
  fire_span text; /* From its size line to its last row. Lines end in LF. */
  int64_t line;
} fire_case;

/* The cases borrow from the file that they were split from, or from `decoded`. */
typedef struct {
  fire_case *each;
  int32_t count;
  fire_buffer list, decoded;
} fire_case_list;

/* The list must be closed, whatever the status. */
fire_status fire_split_cases(fire_context *context, fire_span file, fire_case_list *cases);
void fire_close_cases(fire_context *context, fire_case_list *cases);

#endif
