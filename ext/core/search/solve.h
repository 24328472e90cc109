/* The minutes to get out, by whichever search suits the map. */
#ifndef FIRE_SOLVE_H
#define FIRE_SOLVE_H

#include "core/board.h"
#include "core/context.h"

/* What a search returns: the minutes, which are positive, or one of these. */
enum { FIRE_NO_WAY = 0, FIRE_UNDECIDED = -1, FIRE_OUT_OF_MEMORY = -2 };

/* The board needs a person, and is used up. Never FIRE_UNDECIDED. */
int32_t fire_solve(fire_context *context, fire_board *board);

/* The searches that it chooses from. Each is exact, and each but the race may give up; it then
 * leaves the board fit for the race. */

/* Any board. */
int32_t fire_race(fire_context *context, fire_board *board);

/* Any board; looks no further than `radius` cells from the person. */
int32_t fire_window(fire_context *context, const fire_board *board, int32_t radius);

/* A board with at most FIRE_FEW fires and, if its exits are marked, from 1 to FIRE_FEW of them. */
int32_t fire_dash(fire_context *context, const fire_board *board);

/* A board of at most FIRE_BIT_ROWS_SIDE rows and columns. */
enum { FIRE_BIT_ROWS_SIDE = 64 };
#if FIRE_HAS_AVX2
FIRE_AVX2 int32_t fire_bit_rows_avx2(const fire_board *board);
#endif

#endif
