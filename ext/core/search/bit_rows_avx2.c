/* The race for small maps, with a bit for each cell and a vector lane for each row, so that a few
 * shifts move a whole frontier. It claims the same cells in the same minutes as race.c.
 *
 * With n vectors, row r is lane r / n of vector r % n. The rows above and below a vector's are then
 * simply the vectors before and after it, and only the first and last need their lanes moved. */
#include "core/search/solve.h"

#if FIRE_HAS_AVX2
#include <immintrin.h>
#include <string.h>

enum { MOST_VECTORS = FIRE_BIT_ROWS_SIDE * FIRE_BIT_ROWS_SIDE / 256 };

/* `width`, the bits in a lane, is a constant 16, 32 or 64 wherever it is passed. */
#define KERNEL FIRE_AVX2 FIRE_INLINE

typedef struct {
  __m256i vectors[MOST_VECTORS];
} bit_plane;

KERNEL __m256i left_and_right(__m256i rows, int width) {
  if (width == 16) return _mm256_or_si256(_mm256_add_epi16(rows, rows), _mm256_srli_epi16(rows, 1));
  if (width == 32) return _mm256_or_si256(_mm256_add_epi32(rows, rows), _mm256_srli_epi32(rows, 1));
  return _mm256_or_si256(_mm256_add_epi64(rows, rows), _mm256_srli_epi64(rows, 1));
}

KERNEL __m256i to_next_lane(__m256i rows, int width) {
  const __m256i carried = _mm256_permute2x128_si256(rows, rows, 0x08);
  if (width == 16) return _mm256_alignr_epi8(rows, carried, 14);
  if (width == 32) return _mm256_alignr_epi8(rows, carried, 12);
  return _mm256_alignr_epi8(rows, carried, 8);
}

KERNEL __m256i to_previous_lane(__m256i rows, int width) {
  const __m256i carried = _mm256_permute2x128_si256(rows, rows, 0x81);
  if (width == 16) return _mm256_alignr_epi8(carried, rows, 2);
  if (width == 32) return _mm256_alignr_epi8(carried, rows, 4);
  return _mm256_alignr_epi8(carried, rows, 8);
}

/* Moves a frontier on by a cell, claiming from `free`. Returns its vectors ORed together. */
KERNEL __m256i spread(bit_plane *frontier, bit_plane *free, int width, int count) {
  __m256i *rows = frontier->vectors, any = _mm256_setzero_si256();
  __m256i above = to_next_lane(rows[count - 1], width);
  const __m256i below_last = to_previous_lane(rows[0], width);
  FIRE_UNROLL
  for (int i = 0; i < count; i++) {
    const __m256i here = rows[i], below = i + 1 < count ? rows[i + 1] : below_last;
    const __m256i around =
        _mm256_or_si256(left_and_right(here, width), _mm256_or_si256(above, below));
    rows[i] = _mm256_and_si256(around, free->vectors[i]);
    free->vectors[i] = _mm256_andnot_si256(around, free->vectors[i]);
    any = _mm256_or_si256(any, rows[i]);
    above = here;
  }
  return any;
}

KERNEL bool overlap(const bit_plane *a, const bit_plane *b, int count) {
  __m256i both = _mm256_setzero_si256();
  FIRE_UNROLL
  for (int i = 0; i < count; i++)
    both = _mm256_or_si256(both, _mm256_and_si256(a->vectors[i], b->vectors[i]));
  return !_mm256_testz_si256(both, both);
}

KERNEL void clear_plane(bit_plane *plane, int count) {
  FIRE_UNROLL
  for (int i = 0; i < count; i++) plane->vectors[i] = _mm256_setzero_si256();
}

KERNEL void put_row(bit_plane *plane, unsigned row, uint64_t bits, int width, int count) {
  const size_t size = (size_t)width / 8;
  memcpy((uint8_t *)&plane->vectors[row % (unsigned)count] + row / (unsigned)count * size, &bits,
         size);
}

/* The cells of a row whose marks have the bit, and what follows them in memory. */
KERNEL uint64_t row_bits(const uint8_t *marks, int bit, int width) {
  const int to_top = 7 - __builtin_ctz((unsigned)bit);
  if (width == 16)
    return (uint32_t)_mm_movemask_epi8(
        _mm_slli_epi16(_mm_loadu_si128((const void *)marks), to_top));
  uint64_t bits = 0;
  FIRE_UNROLL
  for (int col = 0; col < width; col += 32) {
    const __m256i bytes = _mm256_loadu_si256((const void *)(marks + col));
    bits |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(bytes, to_top)) << col;
  }
  return bits;
}

KERNEL int32_t race_bit_rows(const fire_board *board, int width, int count) {
  const unsigned rows = (unsigned)board->rows, stride = (unsigned)board->stride;
  const uint64_t whole_row = UINT64_MAX >> (64 - board->cols), row_ends = ~(whole_row >> 1) | 1;
  bit_plane free, fire, person, exits;
  clear_plane(&free, count);
  clear_plane(&fire, count);
  clear_plane(&person, count);
  clear_plane(&exits, count);

  const uint8_t *marks = board->marks;
  for (unsigned row = 0; row < rows; row++, marks += stride) {
    const uint64_t open = row_bits(marks, FIRE_FREE, width) & whole_row;
    put_row(&free, row, open, width, count);
    put_row(&fire, row, row_bits(marks, FIRE_BURNING, width) & whole_row, width, count);
    put_row(&exits, row, board->marked_exits ? row_bits(marks, FIRE_OUT, width) : row_ends, width,
            count);
  }
  if (!board->marked_exits) {
    put_row(&exits, 0, whole_row, width, count);
    put_row(&exits, rows - 1, whole_row, width, count);
  }
  const unsigned start = (unsigned)board->person;
  put_row(&person, start / stride, (uint64_t)1 << start % stride, width, count);

  int32_t until_fire = board->period;
  for (int32_t minute = 1;; minute++) {
    if (overlap(&person, &exits, count)) return minute;
    if (--until_fire == 0) {
      spread(&fire, &free, width, count);
      until_fire = board->period;
    }
    const __m256i alive = spread(&person, &free, width, count);
    if (_mm256_testz_si256(alive, alive)) return FIRE_NO_WAY;
  }
}

FIRE_AVX2 int32_t fire_bit_rows_avx2(const fire_board *board) {
  if (board->rows <= 16 && board->cols <= 16) return race_bit_rows(board, 16, 1);
  if (board->rows <= 32 && board->cols <= 32) return race_bit_rows(board, 32, 4);
  return board->rows <= 32 ? race_bit_rows(board, 64, 8) : race_bit_rows(board, 64, 16);
}

#undef KERNEL
#endif
