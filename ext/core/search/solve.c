/* The one place that chooses among the searches. */
#include "core/search/solve.h"

/* Below this the race is over before a cleverer search has paid for its setting up. */
enum { LEAST_LARGE_MAP = 48 * 48 };

static bool fits_bit_rows(const fire_context *context, const fire_board *board) {
  return context->avx2 && board->rows <= FIRE_BIT_ROWS_SIDE && board->cols <= FIRE_BIT_ROWS_SIDE;
}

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

/* Whether no two by two cells near the person are all floor. Bits then move few cells at a time,
 * and the race does better. */
static bool is_in_maze(const fire_board *board) {
  const ptrdiff_t stride = board->stride, last_row = (board->rows - 1) * stride;
  uint64_t squares = 0;
  for (ptrdiff_t cell = board->person - 8 * stride; cell < board->person + 8 * stride;
       cell += stride) {
    if (cell < 0 || cell >= last_row) continue;
    const uint8_t *first = board->marks + cell - 4;
    const uint64_t pairs = fire_eight_marks(first) & fire_eight_marks(first + stride);
    squares |= pairs & pairs >> 8;
  }
  return !(squares & FIRE_EACH_BYTE * FIRE_PASSABLE);
}

static int32_t try_shortcut(fire_context *context, const fire_board *board) {
  const int64_t cells = (int64_t)board->rows * board->cols;
  const bool large = cells >= LEAST_LARGE_MAP;
  if (large && board->fires.count > FIRE_FEW && !fits_bit_rows(context, board))
    return try_windows(context, board, cells);
  if (large && is_in_maze(board)) return FIRE_UNDECIDED;
#if FIRE_HAS_AVX2
  if (fits_bit_rows(context, board)) return fire_bit_rows_avx2(board);
#endif
  return large && board->exits.count <= FIRE_FEW ? fire_dash(context, board) : FIRE_UNDECIDED;
}

int32_t fire_solve(fire_context *context, fire_board *board) {
  if (board->marked_exits && board->exits.count == 0) return FIRE_NO_WAY;
  const int32_t minutes = try_shortcut(context, board);
  return minutes == FIRE_UNDECIDED ? fire_race(context, board) : minutes;
}
