/* The race on one bitboard, small enough to move every row each minute.
 *
 * With n vectors, row r is lane r / n of vector r % n. The rows above and below a vector's are then
 * simply the vectors before and after it, and only the first and last need their lanes moved.
 *
 *              lane 0   lane 1   lane 2 ...
 *   vector 0   row 0    row 4    row 8
 *   vector 1   row 1    row 5    row 9
 *   vector 2   row 2    row 6    row 10
 *   vector 3   row 3    row 7    row 11
 */
#include "core/search/fast/bits.h"

#if FIRE_HAS_VECTORS
enum { MOST_VECTORS = FIRE_BITBOARD_SIDE * FIRE_BITBOARD_SIDE / 8 / FIRE_VECTOR_BYTES };

/* Constants wherever they are passed. */
typedef struct {
  int width; /* The bits in a lane: 16, 32 or 64. */
  int count; /* The vectors in a plane. */
} plane_shape;

typedef struct {
  fire_vector vectors[MOST_VECTORS];
} bit_plane;

FIRE_KERNEL FIRE_INLINE fire_vector left_and_right(fire_vector rows, int width) {
  if (width == 16) return (fire_vector)((fire_lanes16)rows << 1 | (fire_lanes16)rows >> 1);
  if (width == 32) return (fire_vector)((fire_lanes32)rows << 1 | (fire_lanes32)rows >> 1);
  return (fire_vector)((fire_lanes64)rows << 1 | (fire_lanes64)rows >> 1);
}

/* Moves a frontier on by a cell, claiming from `free`. */
FIRE_KERNEL FIRE_INLINE void spread_plane(bit_plane *restrict frontier, bit_plane *restrict free,
                                          plane_shape shape) {
  fire_vector *rows = frontier->vectors;
  fire_vector above = vector_move_up(rows[shape.count - 1], (uint8_t)(shape.width / 8));
  const fire_vector below_last = vector_move_down(rows[0], (uint8_t)(shape.width / 8));
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++) {
    const fire_vector here = rows[i], below = i + 1 < shape.count ? rows[i + 1] : below_last;
    const fire_vector around = left_and_right(here, shape.width) | above | below;
    rows[i] = around & free->vectors[i];
    free->vectors[i] &= ~around;
    above = here;
  }
}

FIRE_KERNEL FIRE_INLINE bool overlap(const bit_plane *a, const bit_plane *b, plane_shape shape) {
  fire_vector both = {0};
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++) both |= a->vectors[i] & b->vectors[i];
  return !vector_is_zero(both);
}

FIRE_KERNEL FIRE_INLINE void put_row(bit_plane *plane, int32_t row, uint64_t bits,
                                     plane_shape shape) {
  const size_t size = (size_t)shape.width / 8, count = (size_t)shape.count;
  memcpy((uint8_t *)&plane->vectors[(size_t)row % count] + (size_t)row / count * size, &bits, size);
}

typedef struct {
  bit_plane free, fire, person, exits;
} bitboard;

FIRE_KERNEL FIRE_INLINE void load_bitboard(const fire_window *window, bitboard *bits,
                                           plane_shape shape) {
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++)
    bits->free.vectors[i] = bits->fire.vectors[i] = bits->person.vectors[i] =
        bits->exits.vectors[i] = (fire_vector){0};
  put_row(&bits->person, window->person_row, UINT64_C(1) << window->person_col, shape);

  const fire_bit_reader reader = fire_read_columns(window, 0, shape.width);
  const int32_t rows = window->rows;
  const ptrdiff_t stride = window->map->grid.stride;
  const uint8_t *text = fire_window_row(window, 0);
  for (int32_t row = 0; row < rows; row++) {
    const fire_row_bits read = fire_read_row(&reader, text + row * stride, shape.width);
    put_row(&bits->free, row, read.free, shape);
    put_row(&bits->fire, row, read.fires, shape);
    put_row(&bits->exits, row, read.exits, shape);
  }
  if (window->open_sides[FIRE_UP]) put_row(&bits->exits, 0, UINT64_MAX, shape);
  if (window->open_sides[FIRE_DOWN]) put_row(&bits->exits, rows - 1, UINT64_MAX, shape);
}

FIRE_KERNEL FIRE_INLINE int32_t race_in_turns(bitboard *bits, int32_t period, plane_shape shape) {
  for (int32_t minute = 1, until_fire = period;; minute++) {
    if (--until_fire == 0) {
      spread_plane(&bits->fire, &bits->free, shape);
      until_fire = period;
    }
    spread_plane(&bits->person, &bits->free, shape);
    if (overlap(&bits->person, &bits->exits, shape)) return minute + 1;
    if (minute % 4 == 0 && !overlap(&bits->person, &bits->person, shape)) return FIRE_NO_WAY;
  }
}

/* At period 1, fire and person can share one frontier, for half the work.
 *
 * Every step changes colour on a chessboard. So a fire that starts on the other colour than the
 * person is always on the other colour, and never ties. One that starts on the same colour wins
 * ties, which is the same as taking its first step early; and that puts it on the other colour. */
FIRE_KERNEL FIRE_INLINE int32_t race_as_one(bitboard *bits, int32_t person_colour,
                                            plane_shape shape) {
  bit_plane own_colour, early, frontier, own_exits, other_exits;
  const uint32_t own = person_colour ? 0xaaaaaaaa : 0x55555555;
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++) {
    const uint32_t odd_rows = shape.count == 1 ? 0xffff0000 : 0 - (uint32_t)i % 2;
    const fire_vector colour = (fire_vector)((fire_lanes32){0} | (own ^ odd_rows));
    own_colour.vectors[i] = colour;
    early.vectors[i] = bits->fire.vectors[i] & colour;
    own_exits.vectors[i] = bits->exits.vectors[i] & colour;
    other_exits.vectors[i] = bits->exits.vectors[i] & ~colour;
  }
  spread_plane(&early, &bits->free, shape);
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++)
    frontier.vectors[i] = early.vectors[i] | (bits->fire.vectors[i] & ~own_colour.vectors[i]) |
                          bits->person.vectors[i];
  for (int32_t minute = 1; overlap(&frontier, &own_colour, shape); minute += 2) {
    spread_plane(&frontier, &bits->free, shape);
    if (overlap(&frontier, &other_exits, shape)) return minute + 1;
    spread_plane(&frontier, &bits->free, shape);
    if (overlap(&frontier, &own_exits, shape)) return minute + 2;
  }
  return FIRE_NO_WAY;
}

FIRE_KERNEL FIRE_INLINE int32_t race_in_shape(const fire_window *window, int rows, int width) {
  const plane_shape shape = {width, rows * width / 8 / FIRE_VECTOR_BYTES};
  bitboard bits;
  load_bitboard(window, &bits, shape);
  return window->period == 1
             ? race_as_one(&bits, (window->person_row + window->person_col) % 2, shape)
             : race_in_turns(&bits, window->period, shape);
}

FIRE_KERNEL int32_t fire_race_on_bitboard(fire_context *context, const fire_window *window) {
  FIRE_ASSERT(window->rows <= FIRE_BITBOARD_SIDE && window->cols <= FIRE_BITBOARD_SIDE);
  (void)context;
  if (window->rows <= 16 && window->cols <= 16) return race_in_shape(window, 16, 16);
  if (window->rows <= 32 && window->cols <= 32) return race_in_shape(window, 32, 32);
  if (window->rows <= 32) return race_in_shape(window, 32, 64);
  return window->rows <= 48 ? race_in_shape(window, 48, 64) : race_in_shape(window, 64, 64);
}
#endif
