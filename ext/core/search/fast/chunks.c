/* Reads a chunk's planes from the map's text. A vector holds a byte for each column, and each row
 * shifts one more bit into every byte, so the bits never leave the vector registers. */
#include "core/search/fast/chunks.h"

#if FIRE_HAS_VECTORS
/* A vector's width of the text's columns, from the top of a chunk down. */
typedef struct {
  fire_classifier classifier;
  const uint8_t *text, *end;
  ptrdiff_t stride;
  int32_t rows;         /* From here to the window's bottom. */
  int32_t exit_rows[2]; /* The rows that are the window's open top and bottom, or -1. */
  fire_vector inside;   /* The columns that the window has. */
  fire_vector exits;    /* Those that are its open sides. */
} text_strip;

FIRE_KERNEL FIRE_INLINE text_strip strip_at(const fire_window *window, int32_t top, int32_t left) {
  const fire_grid *grid = &window->map->grid;
  const bool *is_open = window->open_sides;
  const int32_t rows = window->rows - top;
  const uint8_t last = (uint8_t)fire_at_most(window->cols - 1 - left, FIRE_VECTOR_BYTES);
  const uint8_t left_exit = left == 0 && is_open[FIRE_LEFT] ? 0 : UINT8_MAX;
  const uint8_t right_exit = is_open[FIRE_RIGHT] ? last : UINT8_MAX;
  const fire_vector places = vector_places();
  return (text_strip){
      .classifier = window->map->rules->classifier,
      .text = fire_window_row(window, top) + left,
      .end = grid->text + fire_grid_size(grid),
      .stride = grid->stride,
      .rows = rows,
      .exit_rows = {top == 0 && is_open[FIRE_UP] ? 0 : -1, is_open[FIRE_DOWN] ? rows - 1 : -1},
      .inside = ~vector_above(places, (int8_t)last),
      .exits = (fire_vector)((places == left_exit) | (places == right_exit))};
}

/* Eight rows of each plane that the text gives: a byte for each column, and a bit for each row. */
typedef struct {
  fire_vector planes[FIRE_ROUTE_PLANE];
} row_bytes;

/* Adds a bit at the low end of each byte: whether the mark has `bit`. */
FIRE_KERNEL FIRE_INLINE fire_vector push_bit(fire_vector bytes, fire_vector marks, uint8_t bit) {
  return bytes + bytes + ((fire_vector)((fire_lanes16)marks / bit) & 1);
}

/* Reads every other row from `first` on. */
FIRE_KERNEL FIRE_INLINE row_bytes read_eight_rows(const text_strip *strip, bool is_direct,
                                                  int32_t first) {
  fire_vector free = {0}, exits = {0}, water = {0};
  FIRE_UNROLL
  for (int bit = 7; bit >= 0; bit--) {
    const int32_t row = first + 2 * bit;
    if (row >= strip->rows) continue;
    const fire_vector marks =
        vector_marks(&strip->classifier, is_direct,
                     vector_load_before(strip->text + row * strip->stride, strip->end));
    free = push_bit(free, marks, FIRE_FREE);
    exits = push_bit(exits, marks, FIRE_OUT);
    water = push_bit(water, marks, FIRE_WATER);
  }
  for (int i = 0; i < 2; i++) {
    const uint32_t below_first = (uint32_t)(strip->exit_rows[i] - first);
    if (below_first < 16 && below_first % 2 == 0) exits |= (uint8_t)(1 << below_first / 2);
  }
  free &= strip->inside;
  return (row_bytes){{[FIRE_FREE_PLANE] = free,
                      [FIRE_EXIT_PLANE] = exits | strip->exits,
                      [FIRE_FUEL_PLANE] = free & ~water}};
}

/* Fills in a vector of words, in both halves and colours of the first `count` planes. */
FIRE_KERNEL FIRE_INLINE void read_strip(const fire_chunks *chunks, const text_strip *strip,
                                        bool is_direct, int count, ptrdiff_t word) {
  for (int is_odd = 0; is_odd < 2; is_odd++, word += chunks->half) {
    const row_bytes upper = read_eight_rows(strip, is_direct, is_odd);
    const row_bytes lower = read_eight_rows(strip, is_direct, is_odd + 16);
    FIRE_UNROLL
    for (int plane = 0; plane < count; plane++) {
      const fire_lanes16 low = (fire_lanes16)upper.planes[plane];
      const fire_lanes16 high = (fire_lanes16)lower.planes[plane];
      vector_store(chunks->planes[plane][is_odd] + word, (fire_vector)((low & 0xff) | high << 8));
      vector_store(chunks->planes[plane][!is_odd] + word,
                   (fire_vector)(low >> 8 | (high & 0xff00)));
    }
  }
}

FIRE_KERNEL void fire_read_chunk(const fire_chunks *chunks, int32_t chunk) {
  const fire_window *window = chunks->window;
  const int32_t top = (chunk / (int32_t)chunks->width - 1) * FIRE_CHUNK_SIDE;
  const int32_t left = (chunk % (int32_t)chunks->width - 1) * FIRE_CHUNK_SIDE;
  for (int part = 0; part < FIRE_CHUNK_WORDS; part += FIRE_WORDS_PER_VECTOR) {
    const ptrdiff_t word = (ptrdiff_t)chunk * FIRE_CHUNK_WORDS + part;
    int plane = 0;
    if (left + 2 * part < window->cols) {
      const text_strip strip = strip_at(window, top, left + 2 * part);
      plane = fire_at_most(chunks->plane_count, FIRE_ROUTE_PLANE);
      if (!strip.classifier.is_direct)
        read_strip(chunks, &strip, false, plane, word);
      else if (plane == FIRE_FUEL_PLANE)
        read_strip(chunks, &strip, true, FIRE_FUEL_PLANE, word);
      else
        read_strip(chunks, &strip, true, FIRE_ROUTE_PLANE, word);
    }
    for (; plane < chunks->plane_count; plane++)
      for (int colour = 0; colour < 2; colour++)
        fire_clear_words(chunks, chunks->planes[plane][colour] + word);
  }
  chunks->is_read[chunk] = true;
}
#endif
