/* How a map is written. All the guessing is done here, once, before any cell is read. */
#ifndef FIRE_FORMAT_H
#define FIRE_FORMAT_H

#include "core/read/forms/header.h"

typedef struct {
  fire_header header;
  fire_lines rows; /* From the first, or from blank lines above it. */
  bool nested;     /* They are an array of arrays, and nothing below applies. */
  bool from_json;  /* They came in an array. */

  fire_separator separator;
  uint8_t quote; /* What each row stands between, or 0. */

  bool tight;        /* Some two rows have no blank line between them. */
  int64_t filled;    /* Separated columns, up to the last that has a cell that is not empty. */
  int64_t columns;   /* Separated columns, empty or not. */
  bool last_is_bare; /* The last row has only empty cells. */
  bool title_is_row; /* The first row has a word and a blank line below it, but is like the rest. */

  fire_buffer unfolded;
} fire_format;

/* `format` starts as zeros. Whatever the status, the caller releases its `unfolded`. */
fire_status fire_find_format(const fire_reading *reading, fire_lines lines, fire_format *format);

/* Whether the line is no row in this format. */
bool fire_is_gap(const fire_reading *reading, const fire_format *format, fire_span line);

/* A row's tiles, in a format without a separator: the line less its padding and quotes. */
fire_span fire_tiles_of(const fire_reading *reading, const fire_format *format, fire_span line);

#endif
