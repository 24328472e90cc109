/* Runs the sieve over a grid and accounts for the bytes that it leaves. */
#include "core/read/survey.h"

#include <string.h>

static void sift_block(const fire_context *context, const fire_sieve *sieve, const uint8_t *text,
                       int32_t size, uint8_t *marks, fire_siftings *siftings) {
#if FIRE_HAS_AVX2
  if (context->avx2 && size >= FIRE_SIEVE_VECTOR) {
    fire_sift_avx2(sieve, text, size, marks, siftings);
    return;
  }
#endif
  (void)context;
  fire_sift(sieve, text, size, marks, siftings);
}

static bool mark_odd_cell(const fire_options *options, uint8_t byte, int32_t cell,
                          fire_board *board) {
  const int role = options->role[byte];
  if (role == FIRE_FIRE) {
    board->marks[cell] = FIRE_MARK_FIRE;
    fire_census_add(&board->fires, cell);
  } else if (role == FIRE_PERSON && board->person == FIRE_NOBODY) {
    board->marks[cell] = FIRE_MARK_PERSON;
    board->person = cell;
  } else if (role == FIRE_EXIT) {
    board->marks[cell] = FIRE_MARK_EXIT;
    fire_census_add(&board->exits, cell);
  } else {
    board->marks[cell] = options->sieve.mark[byte];
  }
  return board->marks[cell] != FIRE_MARK_ODD;
}

/* Given how many line-end bytes there are in all, this also proves that no row holds one. */
static bool line_ends_in_place(const fire_grid *grid, int32_t size, int32_t line_ends) {
  const int32_t line_end_size = grid->stride - grid->cols;
  int wrong = 0;
  for (int32_t at = grid->stride - 1; at < size; at += grid->stride) wrong |= grid->text[at] ^ '\n';
  if (line_end_size == 2)
    for (int32_t at = grid->cols; at < size; at += grid->stride) wrong |= grid->text[at] ^ '\r';
  return !wrong && line_ends == (grid->rows - 1) * line_end_size;
}

fire_status fire_survey(fire_context *context, const fire_options *options, const fire_grid *grid,
                        fire_board *board) {
  /* The line ends become the left and right border. The top and bottom are added here. */
  enum { ALIGNMENT = 32 };
  const int32_t size = (grid->rows - 1) * grid->stride + grid->cols;
  const size_t border = (size_t)grid->stride + 1 + FIRE_BOARD_SLACK;
  uint8_t *memory = fire_reserve(context, &context->marks, (size_t)size + 2 * border + ALIGNMENT);
  if (!memory) return FIRE_NO_MEMORY;
  board->marks = memory + border + (0 - (uintptr_t)(memory + border)) % ALIGNMENT;
  memset(board->marks - border, options->sieve.border, border);
  memset(board->marks + size, options->sieve.border, border);

  board->rows = grid->rows;
  board->cols = grid->cols;
  board->stride = grid->stride;
  board->period = options->period;
  board->marked_exits = options->marked_exits;
  board->person = FIRE_NOBODY;
  board->fires.count = board->exits.count = 0;

  int32_t line_ends = 0;
  for (int32_t start = 0; start < size; start += FIRE_SIEVE_BLOCK) {
    const int32_t block = size - start < FIRE_SIEVE_BLOCK ? size - start : FIRE_SIEVE_BLOCK;
    fire_siftings siftings;
    sift_block(context, &options->sieve, grid->text + start, block, board->marks + start,
               &siftings);
    line_ends += siftings.line_ends;
    for (int32_t i = 0; i < siftings.odd_count; i++) {
      const int32_t cell = start + siftings.odd[i];
      if (!mark_odd_cell(options, grid->text[cell], cell, board)) return FIRE_BAD_INPUT;
    }
  }
  return line_ends_in_place(grid, size, line_ends) ? FIRE_OK : FIRE_BAD_INPUT;
}
