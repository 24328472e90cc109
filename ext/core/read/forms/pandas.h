/* The numbers with which pandas labels a table's columns and rows: 0, 1, 2 and so on. */
#ifndef FIRE_PANDAS_H
#define FIRE_PANDAS_H

#include "core/read/forms/cells.h"

/* All zeros is none. */
typedef struct {
  int64_t columns;
  bool indexed;      /* Each row starts with its own label. */
  uint8_t separator; /* 0 if there is only one cell on a line. */
} fire_pandas_labels;

/* Whether the line is such a header row, and cannot be a row of the map. `declared` is a separator
 * to try before the usual ones, or 0. */
bool fire_take_labels(const fire_reading *reading, uint8_t declared, fire_span line,
                      fire_pandas_labels *labels);

bool fire_is_label(fire_span cell, int64_t number);

#endif
