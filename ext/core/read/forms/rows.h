/* The one check of a map's rows. A reader hands it their cells in order; it words the first fault,
 * and writes clean text if it has been given room. */
#ifndef FIRE_ROWS_H
#define FIRE_ROWS_H

#include "core/grid.h"
#include "core/read/forms/format.h"

typedef struct {
  const fire_reading *reading;
  const fire_format *format;
  fire_people people;
  uint8_t *out; /* NULL while only looking for faults. */

  int64_t row, col; /* Of the cell last read, from 1. */
  int64_t cols;     /* Of the first row. */
  bool has_person;
  fire_span line;   /* For messages: the row's line, if it has one, */
  fire_lines below; /* and what follows that. */
} fire_rows;

static inline void fire_start_row(fire_rows *rows) {
  rows->row++;
  rows->col = 0;
}

/* Each byte is a cell. */
fire_status fire_add_tiles(fire_rows *rows, fire_span tiles);

/* It must be one symbol, or empty for a space. */
fire_status fire_add_cell(fire_rows *rows, fire_span cell);

fire_status fire_end_row(fire_rows *rows);
fire_status fire_check_whole_map(const fire_rows *rows);

fire_status fire_refuse_size(fire_context *context);

/* "row 2, column 3 (line 4)", less the parts that do not apply. */
typedef struct {
  char text[96];
} fire_place;
fire_place fire_name_place(const fire_rows *rows, bool with_column);

#endif
