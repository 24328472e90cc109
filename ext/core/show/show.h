/* Writes what the searches found: a route as text, and a whole map as a picture or an array. */
#ifndef FIRE_SHOW_H
#define FIRE_SHOW_H

#include "core/output.h"
#include "core/search/planner.h"
#include "core/text.h"

/* moves.c: a path that gets out, on a map with `cols` columns. It writes a letter for each move,
 * (row,col) for a link, and [n] before a move that follows a wait. */
fire_status fire_write_moves(const fire_path *path, int32_t cols, fire_output *output);

/* In place of a minute: the map as given, with the whole of each route. */
#define FIRE_OVERVIEW (-1)

/* drawing.c: a picture in text. */
fire_status fire_write_drawing(fire_planner *planner, int64_t minute, fire_output *output);

/* svg.c: a standalone SVG picture, still or moving. Labels and symbols stay text in it. */
fire_status fire_write_svg(fire_planner *planner, int64_t minute, fire_output *output);
fire_status fire_write_film(fire_planner *planner, fire_output *output);

/* npy.c: the columns that an array can hold. The first two need a map with at most one person. */
typedef enum {
  FIRE_COLUMN_PERSON_TIME,
  FIRE_COLUMN_STEP,
  FIRE_COLUMN_FIRE_TIME,
  FIRE_COLUMN_LEAVE_BY,
  FIRE_COLUMN_SLACK,
  FIRE_COLUMN_IS_EXIT,
  FIRE_COLUMN_MINUTES,
  FIRE_COLUMN_EXIT_ROW,
  FIRE_COLUMN_EXIT_COL,
  FIRE_COLUMNS
} fire_column;

/* Refuses a name that is none of those. */
fire_status fire_column_named(fire_context *context, fire_span name, fire_column *column);

/* Writes one column of every cell as doubles, in NumPy's .npy format 1.0. NULL becomes NaN. */
fire_status fire_write_npy(fire_planner *planner, fire_column column, fire_output *output);

#endif
