/* How a map is written. All the guessing is done here, once, before any cell is read. */
#ifndef FIRE_FORMAT_H
#define FIRE_FORMAT_H

#include "core/read/forms/header.h"

typedef struct {
  fire_header header;
  fire_lines rows;      /* From the first, or from blank lines above it. */
  fire_buffer unfolded; /* Where they lie, if the text did not give each a line. */

  fire_separator separator;
  int64_t columns; /* Separated columns, empty or not. */
  int64_t filled;  /* Those up to the last that has a cell that is not empty. */
  uint8_t quote;   /* What each row stands between, or 0. */

  bool from_json;    /* The rows came in an array. */
  bool nested;       /* Each is an array of cells; then only `header` and `rows` apply. */
  bool tight;        /* Some two rows have no blank line between them. */
  bool last_is_bare; /* The last row has only empty cells. */
  bool title_is_row; /* The first row has a word and a blank line below it, but is like the rest. */
} fire_format;

/* `format` starts as zeros. Whatever the status, the caller releases its `unfolded`. */
fire_status fire_find_format(const fire_reading *reading, fire_lines lines, fire_format *format);

/* Whether the line is no row in this format. */
bool fire_is_gap(const fire_reading *reading, const fire_format *format, fire_span line);

/* A row's tiles, in a format without a separator: the line less its padding and quotes. */
fire_span fire_tiles_of(const fire_reading *reading, const fire_format *format, fire_span line);

#endif
