/* The survey checks that a grid is clean and, in the same pass, sets up its board. */
#ifndef FIRE_SURVEY_H
#define FIRE_SURVEY_H

#include "core/board.h"
#include "core/read/options.h"

/* FIRE_BAD_INPUT, with no message, unless every cell is a symbol, every line end is in its place,
 * and there is at most one person. The board's marks are the context's scratch memory. */
fire_status fire_survey(fire_context *context, const fire_options *options, const fire_grid *grid,
                        fire_board *board);

#endif
