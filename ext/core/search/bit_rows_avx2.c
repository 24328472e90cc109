/* The race for small maps, with a bit for each cell and a vector lane for each row, so that a few
 * shifts move a whole frontier.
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

/* Moves a frontier on by a cell, claiming from `free`. */
KERNEL void spread(bit_plane *restrict frontier, bit_plane *restrict free, int width, int count) {
  __m256i *rows = frontier->vectors;
  __m256i above = to_next_lane(rows[count - 1], width);
  const __m256i below_last = to_previous_lane(rows[0], width);
  FIRE_UNROLL
  for (int i = 0; i < count; i++) {
    const __m256i here = rows[i], below = i + 1 < count ? rows[i + 1] : below_last;
    const __m256i around =
        _mm256_or_si256(left_and_right(here, width), _mm256_or_si256(above, below));
    rows[i] = _mm256_and_si256(around, free->vectors[i]);
    free->vectors[i] = _mm256_andnot_si256(around, free->vectors[i]);

    above = here;
  }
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

typedef struct {
  bit_plane free, fire, person, exits;
  unsigned person_colour; /* Of the person's cell on a chessboard: (row + col) % 2. */
} bit_board;

KERNEL void load_board(const fire_board *board, bit_board *bits, int width, int count) {
  const unsigned rows = (unsigned)board->rows, stride = (unsigned)board->stride;
  const uint64_t whole_row = UINT64_MAX >> (64 - board->cols), row_ends = ~(whole_row >> 1) | 1;
  const bool marked_exits = board->marked_exits;
  clear_plane(&bits->free, count);
  clear_plane(&bits->fire, count);
  clear_plane(&bits->person, count);
  clear_plane(&bits->exits, count);

  const unsigned person_row = (unsigned)board->person / stride,
                 person_col = (unsigned)board->person % stride;
  put_row(&bits->person, person_row, (uint64_t)1 << person_col, width, count);
  bits->person_colour = (person_row + person_col) % 2;

  const uint8_t *marks = board->marks;
  for (unsigned row = 0; row < rows; row++, marks += stride) {
    const uint64_t free = row_bits(marks, FIRE_FREE, width),
                   fire = row_bits(marks, FIRE_BURNING, width);
    const uint64_t exits = marked_exits ? row_bits(marks, FIRE_OUT, width) : row_ends;
    put_row(&bits->free, row, free & whole_row, width, count);
    put_row(&bits->fire, row, fire & whole_row, width, count);
    put_row(&bits->exits, row, exits, width, count);
  }
  if (!marked_exits) {
    put_row(&bits->exits, 0, whole_row, width, count);
    put_row(&bits->exits, rows - 1, whole_row, width, count);
  }
}

KERNEL int32_t race_in_turns(bit_board *bits, int32_t period, int width, int count) {
  for (int32_t minute = 1, until_fire = period;; minute++) {
    if (overlap(&bits->person, &bits->exits, count)) return minute;
    if (--until_fire == 0) {
      spread(&bits->fire, &bits->free, width, count);
      until_fire = period;
    }
    spread(&bits->person, &bits->free, width, count);
    if (!overlap(&bits->person, &bits->person, count)) return FIRE_NO_WAY;
  }
}

/* At period 1, fire and person can share one frontier, for half the work.
 *
 * Every step changes colour on the chessboard. So a fire that starts on the other colour than the
 * person is always on the other colour, and never ties. One that starts on the same colour wins
 * ties, which is the same as taking its first step early; and that puts it on the other colour. */
KERNEL int32_t race_as_one(bit_board *bits, int width, int count) {
  bit_plane own_colour, early, frontier, own_exits, other_exits;
  const uint32_t own = bits->person_colour ? 0xaaaaaaaa : 0x55555555;
  FIRE_UNROLL
  for (int i = 0; i < count; i++) {
    const uint32_t odd_rows = count == 1 ? 0xffff0000 : 0 - (uint32_t)i % 2;
    const __m256i colour = own_colour.vectors[i] = _mm256_set1_epi32((int32_t)(own ^ odd_rows));
    early.vectors[i] = _mm256_and_si256(colour, bits->fire.vectors[i]);
    own_exits.vectors[i] = _mm256_and_si256(colour, bits->exits.vectors[i]);
    other_exits.vectors[i] = _mm256_andnot_si256(colour, bits->exits.vectors[i]);
  }
  spread(&early, &bits->free, width, count);
  FIRE_UNROLL
  for (int i = 0; i < count; i++) {
    const __m256i late = _mm256_andnot_si256(own_colour.vectors[i], bits->fire.vectors[i]);
    frontier.vectors[i] =
        _mm256_or_si256(_mm256_or_si256(early.vectors[i], late), bits->person.vectors[i]);
  }
  for (int32_t minute = 1; overlap(&frontier, &own_colour, count); minute += 2) {
    if (overlap(&frontier, &own_exits, count)) return minute;
    spread(&frontier, &bits->free, width, count);
    if (overlap(&frontier, &other_exits, count)) return minute + 1;
    spread(&frontier, &bits->free, width, count);
  }
  return FIRE_NO_WAY;
}

KERNEL int32_t race_bit_rows(const fire_board *board, int width, int count) {
  bit_board bits;
  load_board(board, &bits, width, count);
  return board->period == 1 ? race_as_one(&bits, width, count)
                            : race_in_turns(&bits, board->period, width, count);
}

FIRE_AVX2 int32_t fire_bit_rows_avx2(const fire_board *board) {
  if (board->rows <= 16 && board->cols <= 16) return race_bit_rows(board, 16, 1);
  if (board->rows <= 32 && board->cols <= 32) return race_bit_rows(board, 32, 4);
  return board->rows <= 32 ? race_bit_rows(board, 64, 8) : race_bit_rows(board, 64, 16);
}

#undef KERNEL
#endif
