/* The races on bitboards, which hold a bit for each cell and a vector lane for each row, so that a
 * few shifts move a whole frontier. Both read their bits straight from the text. */
#ifndef FIRE_BITS_H
#define FIRE_BITS_H

#include "core/search/fast/window.h"
#include "core/vector/classify.h"

enum {
  FIRE_BITBOARD_SIDE = 64,     /* The most rows and columns of one bitboard. */
  FIRE_LEAST_CHUNKED_SIDE = 12 /* Chunks would take too much memory for each cell of fewer. */
};

#if FIRE_HAS_VECTORS
FIRE_KERNEL int32_t fire_race_on_bitboard(fire_context *context, const fire_window *window);

/* The map's fires must all be listed. */
FIRE_KERNEL int32_t fire_race_on_chunks(fire_context *context, const fire_window *window);

/* Reads the bits of `width` <= 64 columns of a window, a row at a time. */
typedef struct {
  const fire_classifier *classifier;
  const uint8_t *end;
  uint64_t inside, side_exits; /* The columns that the window has, and those that are its exits. */
  bool is_direct;
} fire_bit_reader;

typedef struct {
  uint64_t free, fires, exits; /* `exits` may hold cells that are not free. */
} fire_row_bits;

FIRE_KERNEL FIRE_INLINE fire_bit_reader fire_read_columns(const fire_window *window, int32_t first,
                                                          int width) {
  const fire_map *map = window->map;
  const int32_t left = window->cols - first, count = fire_at_most(left, width);
  const uint64_t left_exit = first == 0 && window->open_sides[FIRE_LEFT];
  const uint64_t right_exit = count == left && window->open_sides[FIRE_RIGHT];
  return (fire_bit_reader){&map->rules->classifier, map->grid.text + fire_grid_size(&map->grid),
                           UINT64_MAX >> (64 - count), left_exit | right_exit << (count - 1),
                           map->rules->classifier.is_direct};
}

/* The top and bottom rows are exits too if those sides are open; that is left to the caller. */
FIRE_KERNEL FIRE_INLINE fire_row_bits fire_read_row(const fire_bit_reader *reader,
                                                    const uint8_t *text, int width) {
  fire_row_bits bits = {0, 0, reader->side_exits};
  FIRE_UNROLL
  for (int col = 0; col < width; col += FIRE_VECTOR_BYTES) {
    if (col > 0 && !(reader->inside >> col)) break;
    const fire_vector marks = vector_marks(reader->classifier, reader->is_direct,
                                           vector_load_before(text + col, reader->end));
    bits.free |= (uint64_t)vector_bits_with(marks, FIRE_FREE) << col;
    bits.fires |= (uint64_t)vector_bits_with(marks, FIRE_SOURCE) << col;
    bits.exits |= (uint64_t)vector_bits_with(marks, FIRE_OUT) << col;
  }
  bits.free &= reader->inside;
  bits.fires &= reader->inside;
  return bits;
}
#endif

#endif
