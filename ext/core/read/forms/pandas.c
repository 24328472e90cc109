/* Recognises pandas' header row. */
#include "core/read/forms/pandas.h"

bool fire_is_label(fire_span cell, int64_t number) {
  int64_t found = 0;
  return fire_size(cell) < 10 && fire_take_number(&cell, &found) && fire_is_empty(cell) &&
         found == number;
}

static bool count_labels(const fire_reading *reading, uint8_t separator, fire_span line,
                         fire_pandas_labels *labels) {
  *labels = (fire_pandas_labels){0};
  if (fire_knows(reading, separator)) return false;
  fire_cells cells = fire_cells_of(reading, (fire_separator){separator, 1}, line);
  int64_t col = 0;
  for (fire_span cell; fire_next_cell(&cells, &cell); col++) {
    if (col > 0) labels->separator = separator;
    if (col == 0 && fire_is_empty(cell))
      labels->indexed = true;
    else if (col == labels->columns + labels->indexed && fire_is_label(cell, labels->columns))
      labels->columns++;
    else if (!fire_is_empty(cell))
      return false;
  }
  return labels->columns > 0;
}

/* An empty first cell is a space, unless a tab follows it, which may be padding. */
static bool could_be_row(const fire_reading *reading, const fire_pandas_labels *labels) {
  if (labels->columns > 10) return false;
  for (int digit = 0; digit < labels->columns; digit++)
    if (!fire_knows(reading, (uint8_t)('0' + digit))) return false;
  return !labels->indexed || fire_knows(reading, ' ') || labels->separator == '\t';
}

bool fire_take_labels(const fire_reading *reading, uint8_t declared, fire_span line,
                      fire_pandas_labels *labels) {
  if (!fire_holds(fire_front(fire_strip(reading->context, line, true), 8), '0')) return false;
  fire_pandas_labels found;
  bool counted = declared && count_labels(reading, declared, line, &found);
  for (const char *choice = FIRE_SEPARATORS; *choice && !counted; choice++)
    counted = count_labels(reading, (uint8_t)*choice, line, &found);
  if (!counted || could_be_row(reading, &found)) return false;
  *labels = found;
  return true;
}
