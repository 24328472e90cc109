/* Maps whose rows are not lines: an array of strings, or one line with separators. */
#ifndef FIRE_UNFOLD_H
#define FIRE_UNFOLD_H

#include "core/read/array.h"
#include "core/read/forms/line.h"

/* Whether the text is an array, and not rows that start with a bracket. If so, it is opened. */
bool fire_is_array(const fire_reading *reading, fire_lines lines, fire_array *array);

/* If only one line is not blank, and it holds several rows, returns what stands between them and
 * narrows `lines` to that line. Otherwise NULL. */
const char *fire_find_row_separator(const fire_reading *reading, fire_lines *lines);

/* Each writes one row to a line into `store`, which the caller releases, and points `lines` there.
 * The array is closed. */
fire_status fire_unfold_array(fire_array *array, fire_buffer *store, fire_lines *lines);
fire_status fire_unfold_line(const char *separator, fire_buffer *store, fire_lines *lines);

#endif
