/* Chunks: a window as many small bitboards, of which only those near a frontier are moved. A chunk
 * is read from the text when a frontier first comes near, so a short race reads little.
 *
 * Every step changes colour on a chessboard, so a frontier that starts on one colour only ever
 * fills half the cells. Each colour therefore has planes of its own, and the fires that start on
 * black and on white run as two sides. A plane keeps its even rows in one half and its odd rows in
 * the other. In each half, a chunk has a 16-bit word for each pair of columns, and a word has a bit
 * for each pair of rows:
 *
 *             word 0  word 1            0   1   2   3     Chunks are numbered in reading order, so
 *     bit 0    b w     b w   even       4 [ 5][ 6][ 7]    the word for the next columns is always
 *              w b     w b   odd        8 [ 9][10][11]    the next in memory. Empty chunks surround
 *     bit 1    b w     b w   even      12  13  14  15     the window.
 *              w b     w b   odd
 *
 * Of a cell's four neighbours, two then have the same word and bit as it has, one is a bit away and
 * one is a word away. */
#ifndef FIRE_CHUNKS_H
#define FIRE_CHUNKS_H

#include "core/search/fast/bits.h"

#if FIRE_HAS_VECTORS
enum {
  FIRE_CHUNK_SIDE = 32, /* Less would waste less on a thin frontier, and more on the lists. */
  FIRE_CHUNK_WORDS = FIRE_CHUNK_SIDE / 2, /* In each half. */
  FIRE_WORDS_PER_VECTOR = FIRE_VECTOR_BYTES / sizeof(uint16_t)
};

/* The kinds of plane. Those before FIRE_ROUTE_PLANE come from the text, and the rest start empty.
 * The colour tells even minutes from odd ones, so two kinds are enough for the four layers. */
enum {
  FIRE_NO_PLANE = -1,
  FIRE_FREE_PLANE,
  FIRE_EXIT_PLANE,
  FIRE_FUEL_PLANE,
  FIRE_ROUTE_PLANE,
  FIRE_LAYER_PLANE,
  FIRE_PLANES = FIRE_LAYER_PLANE + FIRE_LAYERS / 2
};

typedef struct {
  const fire_window *window;
  ptrdiff_t width; /* Chunks in a row, with the empty one before it. */
  ptrdiff_t half;  /* From a word of even rows to its twin of odd rows. */
  int plane_count;
  uint16_t *planes[FIRE_PLANES][2]; /* By kind and colour. Not set in an unread chunk. */
} fire_chunks;

/* The number of the word that holds a cell of the window, in the planes of its colour. */
static inline ptrdiff_t fire_word_of_cell(const fire_chunks *chunks, uint32_t row, uint32_t col) {
  return ((ptrdiff_t)(row / FIRE_CHUNK_SIDE + 1) * chunks->width + 1) * FIRE_CHUNK_WORDS +
         (ptrdiff_t)(col / 2) + (ptrdiff_t)(row % 2) * chunks->half;
}

static inline unsigned fire_bit_of_row(uint32_t row) {
  return 1U << row % FIRE_CHUNK_SIDE / 2;
}

/* The cell's chunk must have been read. */
static inline bool fire_has_cell(const fire_chunks *chunks, int plane, uint32_t row, uint32_t col) {
  return chunks->planes[plane][(row + col) % 2][fire_word_of_cell(chunks, row, col)] &
         fire_bit_of_row(row);
}

FIRE_KERNEL FIRE_INLINE fire_lanes16 fire_words(const uint16_t *first) {
  return (fire_lanes16)vector_load(first);
}

/* Clears a vector of words in both halves of a plane. */
FIRE_KERNEL FIRE_INLINE void fire_clear_words(const fire_chunks *chunks, uint16_t *first) {
  vector_store(first, (fire_vector){0});
  vector_store(first + chunks->half, (fire_vector){0});
}

/* Fills in all the planes of a chunk. */
FIRE_KERNEL void fire_read_chunk(const fire_chunks *chunks, int32_t chunk);
#endif

#endif
