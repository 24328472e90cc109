/* What may stand above a map's rows: titles, a count, a size line, a Moving AI header, and pandas'
 * labels. */
#ifndef FIRE_HEADER_H
#define FIRE_HEADER_H

#include "core/read/forms/pandas.h"

/* Start with all zeros, but for `declared`. */
typedef struct {
  uint8_t declared; /* The separator that a `sep=` line gave, or 0. */
  bool sized;
  bool moving_ai; /* It names its numbers, so they may not be swapped. */
  int64_t size[2];
  fire_pandas_labels labels;

  /* Which filler is blank, and whether a title is a row after all, can be
   * told only once the rows' format is known; until then nothing below the size is let go. */
  fire_lines below_size;
  fire_lines below_titles; /* Below the last that filler has set off. */
  fire_lines below_filler; /* The best lines to judge the format by. */
} fire_header;

typedef enum { FIRE_ABOVE_LINES, FIRE_WITHIN_LINE, FIRE_WITHIN_JSON } fire_header_place;

/* Reads as far as the first row. A second call goes on with a header that was folded up with the
 * rows. JSON has no titles, and only real lines have labels. */
fire_status fire_read_header(const fire_reading *reading, fire_header_place place, fire_lines lines,
                             fire_header *header);

static inline bool fire_header_fits(const fire_header *header, int64_t rows, int64_t cols) {
  return !header->sized || (header->size[0] == rows && header->size[1] == cols) ||
         (!header->moving_ai && header->size[0] == cols && header->size[1] == rows);
}

#endif
