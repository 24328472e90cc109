/* Reads a chunk's planes from the map's text, a strip as wide as a vector at a time. A vector holds
 * a byte for each column, and each row shifts one more bit into every byte. */
#include "core/search/fast/chunks.h"

#if FIRE_HAS_VECTORS
/* Fills in the marks of a strip's rows. Those below the window are walls. */
FIRE_KERNEL FIRE_INLINE void mark_strip(const fire_window *window, bool is_direct, int32_t top,
                                        int32_t left, fire_vector *marks) {
  const fire_grid *grid = &window->map->grid;
  const fire_classifier classifier = window->map->rules->classifier;
  const uint8_t *text = fire_window_row(window, top) + left,
                *end = grid->text + fire_grid_size(grid);
  const ptrdiff_t stride = grid->stride;
  const int32_t rows = fire_at_most(window->rows - top, FIRE_CHUNK_SIDE);
  FIRE_UNROLL_TWICE
  for (int32_t row = 0; row < rows; row++)
    marks[row] = vector_marks(&classifier, is_direct, vector_load_before(text + row * stride, end));
  for (int32_t row = rows; row < FIRE_CHUNK_SIDE; row++) marks[row] = (fire_vector){0};
  if (window->open_sides[FIRE_UP] && top == 0) marks[0] |= FIRE_OUT;
  if (window->open_sides[FIRE_DOWN] && top + rows == window->rows) marks[rows - 1] |= FIRE_OUT;
}

/* Of every other row from the first on, whether each of eight marks has `bit`. */
FIRE_KERNEL FIRE_INLINE fire_vector bits_of_eight_rows(const fire_vector *marks, uint8_t bit) {
  fire_vector bytes = {0};
  FIRE_UNROLL
  for (int row = 14; row >= 0; row -= 2)
    bytes = bytes + bytes + ((fire_vector)((fire_lanes16)marks[row] / bit) & 1);
  return bytes;
}

/* Stores the bytes of a strip's upper and lower rows as a vector of words, in both colours. */
FIRE_KERNEL FIRE_INLINE void store_words(uint16_t *const *colours, int is_odd, ptrdiff_t word,
                                         const fire_vector *bytes) {
  const fire_lanes16 upper = (fire_lanes16)bytes[0], lower = (fire_lanes16)bytes[1];
  vector_store(colours[is_odd] + word, (fire_vector)((upper & 0xff) | lower << 8));
  vector_store(colours[!is_odd] + word, (fire_vector)(upper >> 8 | (lower & 0xff00)));
}

/* Fills in a vector of words, in both halves of the planes that come from the text. */
FIRE_KERNEL FIRE_INLINE void read_strip(const fire_chunks *chunks, int32_t top, int32_t left,
                                        ptrdiff_t word) {
  const fire_window *window = chunks->window;
  fire_vector marks[FIRE_CHUNK_SIDE];
  if (window->map->rules->classifier.is_direct)
    mark_strip(window, true, top, left, marks);
  else
    mark_strip(window, false, top, left, marks);
  const uint8_t last = (uint8_t)fire_at_most(window->cols - 1 - left, FIRE_VECTOR_BYTES);
  const uint8_t left_exit = left == 0 && window->open_sides[FIRE_LEFT] ? 0 : UINT8_MAX;
  const uint8_t right_exit = window->open_sides[FIRE_RIGHT] ? last : UINT8_MAX;
  const fire_vector places = vector_places(), inside = ~vector_above(places, (int8_t)last);
  const fire_vector side_exits = (fire_vector)((places == left_exit) | (places == right_exit));
  for (int is_odd = 0; is_odd < 2; is_odd++, word += chunks->half) {
    const fire_vector *rows[2] = {marks + is_odd, marks + is_odd + FIRE_CHUNK_SIDE / 2};
    fire_vector free[2], exits[2];
    FIRE_UNROLL
    for (int i = 0; i < 2; i++) {
      free[i] = bits_of_eight_rows(rows[i], FIRE_FREE) & inside;
      exits[i] = bits_of_eight_rows(rows[i], FIRE_OUT) | side_exits;
    }
    store_words(chunks->planes[FIRE_FREE_PLANE], is_odd, word, free);
    store_words(chunks->planes[FIRE_EXIT_PLANE], is_odd, word, exits);
    if (chunks->plane_count <= FIRE_FUEL_PLANE) continue;
    for (int i = 0; window->map->rules->has_water && i < 2; i++)
      free[i] &= ~bits_of_eight_rows(rows[i], FIRE_WATER);
    store_words(chunks->planes[FIRE_FUEL_PLANE], is_odd, word, free);
  }
}

FIRE_KERNEL void fire_read_chunk(const fire_chunks *chunks, int32_t chunk) {
  const int32_t top = (chunk / (int32_t)chunks->width - 1) * FIRE_CHUNK_SIDE;
  const int32_t left = (chunk % (int32_t)chunks->width - 1) * FIRE_CHUNK_SIDE;
  for (int part = 0; part < FIRE_CHUNK_WORDS; part += FIRE_WORDS_PER_VECTOR) {
    const ptrdiff_t word = (ptrdiff_t)chunk * FIRE_CHUNK_WORDS + part;
    const bool has_text = left + 2 * part < chunks->window->cols;
    if (has_text) read_strip(chunks, top, left + 2 * part, word);
    for (int plane = has_text ? FIRE_ROUTE_PLANE : 0; plane < chunks->plane_count; plane++)
      for (int colour = 0; colour < 2; colour++)
        fire_clear_words(chunks, chunks->planes[plane][colour] + word);
  }
}
#endif
