/* Where a source's reader puts its values, in order. The first time through, a sheet measures the
 * rows. The second time it looks each value up, words the first fault, and writes clean text. */
#ifndef FIRE_SHEET_H
#define FIRE_SHEET_H

#include "core/import/lookup.h"

/* A map has few different values, so nearly all are found among the recent ones. More places would
 * take longer to clear than a small source takes to read. */
enum { FIRE_RECENT_BITS = 10 };

typedef struct {
  fire_context *context;
  const fire_legend *legend;
  int64_t cut; /* If not 0, a row ends after this many values and nowhere else. */
  bool measured;
  uint8_t *out; /* NULL if the rows are known to be unequal, and only the message is wanted. */

  int64_t rows, col; /* Rows that have ended, and values since. */

  int64_t cols, widest_row;
  int64_t narrowest;
  bool terminated; /* Some row of full width has a separator after it. */

  /* Short values by their hash: from the top, a 1, the value's bytes, and its symbol. */
  uint64_t recent[1 << FIRE_RECENT_BITS];
} fire_sheet;

fire_status fire_put_value(fire_sheet *sheet, fire_span value);

/* `has_spare` says that the line ended with a separator. That is an empty value if the row needs
 * one and no row of full width ends so; otherwise it is nothing. */
fire_status fire_put_row_end(fire_sheet *sheet, bool has_spare);

/* After the last value: ends a row that `cut` has left short. */
fire_status fire_end_sheet(fire_sheet *sheet);

fire_status fire_refuse_huge_source(fire_context *context);

#endif
