/* Results in plain text: a route's moves, a drawing, and a map with one cell changed. */
#ifndef FIRE_PLAIN_H
#define FIRE_PLAIN_H

#include "core/search/field.h"
#include "core/show/output.h"

/* In place of a minute: the map as given, with the whole route. */
#define FIRE_OVERVIEW (-1)

/* For a field that has been walked. */
fire_status fire_write_moves(const fire_field *field, fire_output *output);
fire_status fire_write_drawing(const fire_field *field, int64_t minute, fire_output *output);

/* Where the person is at a minute, or at the start for FIRE_OVERVIEW; FIRE_NOBODY once gone. */
int32_t fire_person_at(const fire_field *field, int64_t minute);

/* `row` and `col` count from 1. They and `tile` are the user's, and are checked here. */
fire_status fire_write_changed(const fire_options *options, const fire_map *map, int64_t row,
                               int64_t col, fire_span tile, fire_output *output);

#endif
