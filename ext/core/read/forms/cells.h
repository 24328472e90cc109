/* Rows whose cells are separated, as a spreadsheet exports them. */
#ifndef FIRE_CELLS_H
#define FIRE_CELLS_H

#include "core/read/forms/line.h"

/* In order of precedence: tabs and spaces may be the padding of those before them. */
#define FIRE_SEPARATORS ",;\t "

/* `width` times the same byte; only spaces come in runs. All zeros means that rows are plain. */
typedef struct {
  uint8_t byte;
  size_t width;
} fire_separator;

typedef struct {
  const fire_reading *reading;
  fire_separator separator;
  fire_span rest;
  bool done;
} fire_cells;

/* Walks the cells of a line, each without its padding and quotes. There is at least one. */
fire_cells fire_cells_of(const fire_reading *reading, fire_separator separator, fire_span line);
bool fire_next_cell(fire_cells *cells, fire_span *cell);

/* The separator that most of these lines use, if there is one. */
fire_separator fire_find_separator(const fire_reading *reading, fire_lines lines);

/* Whether some separator splits the line into cells at most one character wide. */
bool fire_is_row_of_cells(const fire_reading *reading, fire_span line);

/* Whether the line holds no cell: it is padding, or a row of empty cells that cannot be floor. */
bool fire_is_blank(const fire_reading *reading, fire_separator separator, fire_span line);

#endif
