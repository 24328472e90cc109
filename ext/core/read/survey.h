/* The survey checks that a grid is clean and, in the same pass, sets up its board. */
#ifndef FIRE_SURVEY_H
#define FIRE_SURVEY_H

#include "core/board.h"
#include "core/read/options.h"

/* Where a map's rows lie, or seem to: `cols` bytes each, then LF, or CRLF if `stride` is cols + 2.
 * The last row has no line end. There are at most FIRE_MOST_CELLS cells. */
typedef struct {
  const uint8_t *text;
  int32_t rows, cols, stride;
} fire_grid;

/* FIRE_BAD_INPUT, with no message, unless every cell is a symbol, every line end is in its place,
 * and there is at most one person. The board's marks are the context's scratch memory. */
fire_status fire_survey(fire_context *context, const fire_options *options, const fire_grid *grid,
                        fire_board *board);

#endif
