/* The one place that chooses among the searches. */
#include "core/search/solve.h"

/* Below this the race is over before a cleverer search has paid for its setting up. */
enum { LEAST_CELLS_TO_BE_CLEVER = 48 * 48 };

/* The first window is wide enough to hold about eight fires, and so to be likely to hold those
 * that trap the person. It doubles while it is small beside the map, so all of them together cost
 * less than a third of a race over the whole. */
static int32_t try_windows(fire_context *context, const fire_board *board, int64_t cells) {
  int32_t minutes = FIRE_UNDECIDED;
  for (int64_t radius = 8; minutes == FIRE_UNDECIDED && 16 * radius * radius <= cells; radius *= 2)
    if (radius * radius * board->fires.count >= 2 * cells)
      minutes = fire_window(context, board, (int32_t)radius);
  return minutes;
}

static int32_t try_shortcut(fire_context *context, fire_board *board) {
#if FIRE_HAS_AVX2
  if (context->avx2 && board->rows <= FIRE_BIT_ROWS_SIDE && board->cols <= FIRE_BIT_ROWS_SIDE)
    return fire_bit_rows_avx2(board);
#endif
  const int64_t cells = (int64_t)board->rows * board->cols;
  if (cells < LEAST_CELLS_TO_BE_CLEVER) return FIRE_UNDECIDED;
  if (board->fires.count > FIRE_FEW) return try_windows(context, board, cells);
  return board->exits.count <= FIRE_FEW ? fire_dash(context, board) : FIRE_UNDECIDED;
}

int32_t fire_solve(fire_context *context, fire_board *board) {
  if (board->marked_exits && board->exits.count == 0) return FIRE_NO_WAY;
  const int32_t minutes = try_shortcut(context, board);
  return minutes == FIRE_UNDECIDED ? fire_race(context, board) : minutes;
}
