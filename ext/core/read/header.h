/* What may stand above a map's rows: titles, a count, a size line or a Moving AI header. */
#ifndef FIRE_HEADER_H
#define FIRE_HEADER_H

#include "core/read/cells.h"

/* All zeros is no header. */
typedef struct {
  bool sized;
  bool height_first; /* The header names its numbers, so they may not be swapped. */
  int64_t size[2];
  int64_t line;
} fire_header;

/* Moves `lines` to the first row and finds the rows' separator. Adds to what `header` holds. */
fire_status fire_read_header(fire_context *context, const fire_options *options, fire_lines *lines,
                             fire_header *header, fire_separator *separator);

/* Whether the line holds a word: two letters in a row that are no symbols. */
bool fire_is_title(const fire_options *options, fire_span line);

/* Whether the line is `count` whole numbers, with only padding or a spreadsheet's punctuation
 * around and between them. */
bool fire_is_header_numbers(const fire_options *options, fire_span line, int count,
                            int64_t *numbers);

/* Whether these lines start with a header that gives a size. */
bool fire_starts_case(const fire_options *options, fire_separator separator, fire_lines lines);

static inline bool fire_header_fits(const fire_header *header, int64_t rows, int64_t cols) {
  return !header->sized || (header->size[0] == rows && header->size[1] == cols) ||
         (!header->height_first && header->size[0] == cols && header->size[1] == rows);
}

#endif
