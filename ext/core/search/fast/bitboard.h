/* One bitboard: a window that is small enough to move every row each minute.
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
#ifndef FIRE_BITBOARD_H
#define FIRE_BITBOARD_H

#include "core/search/fast/bits.h"

#if FIRE_HAS_VECTORS
enum { MOST_VECTORS = FIRE_BITBOARD_SIDE * FIRE_BITBOARD_SIDE / 8 / FIRE_VECTOR_BYTES };

/* The searches are compiled for each of a few shapes, so these are constants. */
typedef struct {
  int width; /* The bits in a lane: 16, 32 or 64. */
  int count; /* The vectors in a plane. */
} plane_shape;

#define PLANE_SHAPE(rows, width) ((plane_shape){width, (rows) * (width) / 8 / FIRE_VECTOR_BYTES})

/* Calls function(..., shape) with the smallest shape that holds the window. */
#define CALL_WITH_PLANE_SHAPE(window, function, ...)                                               \
  ((window)->rows <= 16 && (window)->cols <= 16   ? function(__VA_ARGS__, PLANE_SHAPE(16, 16))     \
   : (window)->rows <= 32 && (window)->cols <= 32 ? function(__VA_ARGS__, PLANE_SHAPE(32, 32))     \
   : (window)->rows <= 32                         ? function(__VA_ARGS__, PLANE_SHAPE(32, 64))     \
   : (window)->rows <= 48                         ? function(__VA_ARGS__, PLANE_SHAPE(48, 64))     \
                                                  : function(__VA_ARGS__, PLANE_SHAPE(64, 64)))

typedef struct {
  fire_vector vectors[MOST_VECTORS];
} bit_plane;

typedef struct {
  bit_plane free, fuel, fire, person, exits;
} bitboard;

FIRE_KERNEL FIRE_INLINE fire_vector left_and_right(fire_vector rows, int width) {
  if (width == 16) return (fire_vector)((fire_lanes16)rows << 1 | (fire_lanes16)rows >> 1);
  if (width == 32) return (fire_vector)((fire_lanes32)rows << 1 | (fire_lanes32)rows >> 1);
  return (fire_vector)((fire_lanes64)rows << 1 | (fire_lanes64)rows >> 1);
}

/* Moves a frontier on by a step. It claims the cells from `free`, and keeps to those that are
 * `within`. Either may be NULL. */
FIRE_KERNEL FIRE_INLINE void spread_plane(bit_plane *restrict frontier, bit_plane *restrict free,
                                          const bit_plane *restrict within, int directions,
                                          plane_shape shape) {
  const uint8_t diagonals = directions == FIRE_DIRECTIONS ? UINT8_MAX : 0;
  fire_vector *rows = frontier->vectors;
  fire_vector above = vector_move_up(rows[shape.count - 1], (uint8_t)(shape.width / 8));
  const fire_vector below_last = vector_move_down(rows[0], (uint8_t)(shape.width / 8));
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++) {
    const fire_vector here = rows[i], below = i + 1 < shape.count ? rows[i + 1] : below_last;
    fire_vector around = above | below;
    around |= left_and_right(here | (around & diagonals), shape.width);
    if (within) around &= within->vectors[i];
    rows[i] = free ? around & free->vectors[i] : around;
    if (free) free->vectors[i] &= ~around;
    above = here;
  }
}

FIRE_KERNEL FIRE_INLINE bool overlap(const bit_plane *a, const bit_plane *b, plane_shape shape) {
  fire_vector both = {0};
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++) both |= a->vectors[i] & b->vectors[i];
  return !vector_is_zero(both);
}

FIRE_KERNEL FIRE_INLINE void intersect(bit_plane *both, const bit_plane *a, const bit_plane *b,
                                       plane_shape shape) {
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++) both->vectors[i] = a->vectors[i] & b->vectors[i];
}

FIRE_KERNEL FIRE_INLINE void add_plane(bit_plane *to, const bit_plane *added, plane_shape shape) {
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++) to->vectors[i] |= added->vectors[i];
}

FIRE_KERNEL FIRE_INLINE void clear_plane(bit_plane *plane, plane_shape shape) {
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++) plane->vectors[i] = (fire_vector){0};
}

/* Where a row starts in a plane, in bytes. */
FIRE_INLINE size_t place_of_row(uint32_t row, plane_shape shape) {
  const uint32_t count = (uint32_t)shape.count;
  return row % count * sizeof(fire_vector) + row / count * (size_t)shape.width / 8;
}

FIRE_INLINE void put_row(bit_plane *plane, int32_t row, uint64_t bits, plane_shape shape) {
  memcpy((uint8_t *)plane + place_of_row((uint32_t)row, shape), &bits, (size_t)shape.width / 8);
}

/* The bits that one vector of text gives, from `col` on. */
FIRE_INLINE void put_part(bit_plane *plane, int32_t row, int col, uint32_t bits,
                          plane_shape shape) {
  memcpy((uint8_t *)plane + place_of_row((uint32_t)row, shape) + col / 8, &bits,
         (size_t)fire_at_most(shape.width, FIRE_VECTOR_BYTES) / 8);
}

/* Leaves out the plane of fuel unless `has_fuel`. The bits beyond the last column are not right. */
FIRE_KERNEL FIRE_INLINE void read_rows(const fire_window *window, bool is_direct, bool has_fuel,
                                       bitboard *bits, plane_shape shape) {
  const fire_grid *grid = &window->map->grid;
  const fire_classifier classifier = window->map->rules->classifier;
  const uint8_t *text = fire_window_row(window, 0), *end = grid->text + fire_grid_size(grid);
  const int32_t rows = window->rows, cols = window->cols;
  const ptrdiff_t stride = grid->stride;
  for (int32_t row = 0; row < rows; row++) {
    FIRE_UNROLL
    for (int col = 0; col < shape.width; col += FIRE_VECTOR_BYTES) {
      if (col > 0 && col >= cols) break;
      const fire_vector marks =
          vector_marks(&classifier, is_direct, vector_load_before(text + row * stride + col, end));
      put_part(&bits->free, row, col, vector_bits_with(marks, FIRE_FREE), shape);
      put_part(&bits->fire, row, col, vector_bits_with(marks, FIRE_SOURCE), shape);
      put_part(&bits->exits, row, col, vector_bits_with(marks, FIRE_OUT), shape);
      if (has_fuel) put_part(&bits->fuel, row, col, ~vector_bits_with(marks, FIRE_WATER), shape);
    }
  }
}

/* The same bits in every row. */
FIRE_KERNEL FIRE_INLINE fire_vector in_every_row(uint64_t bits, int width) {
  if (width == 16) return (fire_vector)((fire_lanes16){0} | (uint16_t)bits);
  if (width == 32) return (fire_vector)((fire_lanes32){0} | (uint32_t)bits);
  return (fire_vector)((fire_lanes64){0} | bits);
}

FIRE_KERNEL FIRE_INLINE void load_bitboard(const fire_window *window, bool has_fuel, bitboard *bits,
                                           plane_shape shape) {
  clear_plane(&bits->free, shape);
  clear_plane(&bits->fire, shape);
  clear_plane(&bits->person, shape);
  clear_plane(&bits->exits, shape);
  if (has_fuel) clear_plane(&bits->fuel, shape);
  put_row(&bits->person, window->person_row, UINT64_C(1) << window->person_col, shape);
  if (window->map->rules->classifier.is_direct)
    read_rows(window, true, has_fuel, bits, shape);
  else
    read_rows(window, false, has_fuel, bits, shape);
  if (window->open_sides[FIRE_UP]) put_row(&bits->exits, 0, UINT64_MAX, shape);
  if (window->open_sides[FIRE_DOWN]) put_row(&bits->exits, window->rows - 1, UINT64_MAX, shape);

  const uint64_t right_exit = (uint64_t)window->open_sides[FIRE_RIGHT] << (window->cols - 1);
  const fire_vector side_exits =
      in_every_row(window->open_sides[FIRE_LEFT] | right_exit, shape.width);
  const fire_vector inside = in_every_row(UINT64_MAX >> (64 - window->cols), shape.width);
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++) {
    bits->free.vectors[i] &= inside;
    bits->fire.vectors[i] &= inside;
    bits->exits.vectors[i] |= side_exits;
    if (has_fuel) bits->fuel.vectors[i] &= bits->free.vectors[i];
  }
}
#endif

#endif
