/* Starts the sides, and lists the chunks that are near a frontier. */
#include "core/search/fast/sides.h"

#include <stdlib.h>

#if FIRE_HAS_VECTORS
/* A chunk's outline says where its frontier is. The low 32 bits have two for each word: whether the
 * frontier comes near the top there, and near the bottom. The high 32 say whether it is there at
 * all. */
FIRE_KERNEL FIRE_INLINE uint64_t outline_of(const fire_chunks *chunks, const uint16_t *words) {
  enum {
    NEAR_TOP = (1 << FIRE_STEPS_PER_LIST / 2) - 1,
    NEAR_ENDS = NEAR_TOP | NEAR_TOP << (16 - FIRE_STEPS_PER_LIST / 2)
  };
  uint64_t empty = 0;
  FIRE_UNROLL
  for (int part = 0; part < FIRE_CHUNK_WORDS; part += FIRE_WORDS_PER_VECTOR) {
    const fire_lanes16 cells = fire_words(words + part) | fire_words(words + part + chunks->half);
    const uint64_t ends = vector_top_bits((fire_vector)((fire_vector)(cells & NEAR_ENDS) == 0));
    empty |= (ends | (uint64_t)vector_top_bits((fire_vector)(cells == 0)) << 32) << 2 * part;
  }
  return ~empty;
}

FIRE_KERNEL bool fire_renew_list(fire_sides *sides, fire_side *side) {
  /* The parts of an outline that are near the chunks above, beside and below; and likewise from
   * left to right. */
  const uint64_t by_row[] = {0x55555555, UINT64_MAX << 32, 0xaaaaaaaa};
  const uint64_t near_left = ((1U << FIRE_STEPS_PER_LIST) - 1) * UINT64_C(0x100000001);
  const uint64_t by_col[] = {near_left, UINT64_MAX, near_left << (32 - FIRE_STEPS_PER_LIST)};
  const fire_chunks *chunks = &sides->chunks;
  const ptrdiff_t width = chunks->width;
  uint16_t *frontier = side->planes[side->colour], *last_frontier = side->planes[!side->colour];
  uint8_t *is_listed = sides->is_listed;
  int32_t *old = side->list, *list = sides->spare_list, *end = list;
  for (const int32_t *at = old, *old_end = old + side->count; at < old_end; at++) {
    const ptrdiff_t chunk = *at;
    const uint64_t outline = outline_of(chunks, frontier + chunk * FIRE_CHUNK_WORDS);
    /* The chunk may leave the list, so the frontier before this one must not stay in it. */
    for (int part = 0; part < FIRE_CHUNK_WORDS; part += FIRE_WORDS_PER_VECTOR)
      fire_clear_words(chunks, last_frontier + chunk * FIRE_CHUNK_WORDS + part);
    FIRE_UNROLL
    for (int i = 0; i < 9; i++) {
      const ptrdiff_t near = chunk + (i / 3 - 1) * width + (i % 3 - 1);
      const unsigned is_near = (outline & by_row[i / 3] & by_col[i % 3]) != 0;
      const unsigned was = is_listed[near];
      is_listed[near] = (uint8_t)(was | is_near);
      *end = (int32_t)near;
      end += is_near & ~was;
    }
  }
  for (const int32_t *at = list; at < end; at++) {
    is_listed[*at] = false;
    if (!chunks->is_read[*at]) fire_read_chunk(chunks, *at);
  }
  sides->spare_list = old;
  side->list = list;
  side->count = (int32_t)(end - list);
  return !fire_must_stop(sides->context, (size_t)side->count * FIRE_STEPS_PER_LIST);
}

static void start_side_at(const fire_chunks *chunks, fire_side *side, uint32_t row, uint32_t col) {
  const ptrdiff_t word = fire_word_of_cell(chunks, row, col);
  side->colour = (int)((row + col) % 2);
  side->planes[side->colour][word] |= (uint16_t)fire_bit_of_row(row);
  side->list[side->count++] =
      (int32_t)(fire_word_of_cell(chunks, row & ~1U, col) / FIRE_CHUNK_WORDS);
}

static void start_sides(fire_sides *sides) {
  const fire_chunks *chunks = &sides->chunks;
  const fire_window *window = chunks->window;
  const fire_map *map = window->map;
  sides->nearest_fire = INT32_MAX;
  start_side_at(chunks, &sides->person, (uint32_t)window->person_row, (uint32_t)window->person_col);
  for (int32_t i = 0; i < map->fires; i++) {
    const int32_t row = map->fire_places[i] / map->grid.stride - window->top;
    const int32_t col = map->fire_places[i] % map->grid.stride - window->left;
    if (row < 0 || row >= window->rows || col < 0 || col >= window->cols) continue;
    start_side_at(chunks, &sides->fires[(row + col) % 2], (uint32_t)row, (uint32_t)col);
    const int32_t distance = abs(row - window->person_row) + abs(col - window->person_col);
    sides->nearest_fire = fire_at_most(sides->nearest_fire, distance);
  }
}

bool fire_open_sides(fire_context *context, const fire_window *window, int plane_count,
                     fire_sides *sides) {
  enum { ALIGNMENT = 64, SIDES = 3 };
  FIRE_ASSERT(window->map->fires <= FIRE_LISTED_FIRES);
  const size_t width = (size_t)(window->cols - 1) / FIRE_CHUNK_SIDE + 2;
  const size_t height = (size_t)(window->rows - 1) / FIRE_CHUNK_SIDE + 3;
  const size_t count = width * height + 1;
  const size_t plane = 2 * count * FIRE_CHUNK_WORDS, list = count + (size_t)window->map->fires;
  const size_t both_colours = 2 * plane * sizeof(uint16_t);
  const size_t zeroed = SIDES * both_colours + 2 * count;
  const size_t all_lists = (SIDES + 1) * list * sizeof(int32_t);
  sides->size = all_lists + ALIGNMENT + (size_t)plane_count * both_colours + zeroed;
  int32_t *lists = fire_reserve(context, &context->board, sides->size);
  if (!lists) return false;
  uint8_t *memory = (uint8_t *)lists + all_lists;

  fire_chunks *chunks = &sides->chunks;
  sides->context = context;
  chunks->window = window;
  chunks->width = (ptrdiff_t)width;
  chunks->half = (ptrdiff_t)plane / 2;
  chunks->plane_count = plane_count;
  uint16_t *words = (void *)(memory + (0 - (uintptr_t)memory) % ALIGNMENT);
  for (int i = 0; i < 2 * plane_count; i++, words += plane) chunks->planes[i / 2][i % 2] = words;
  memset(words, 0, zeroed);
  fire_side *const each[SIDES] = {&sides->fires[0], &sides->fires[1], &sides->person};
  for (int i = 0; i < SIDES; i++, words += 2 * plane, lists += list)
    *each[i] = (fire_side){.planes = {words, words + plane}, .list = lists};
  sides->spare_list = lists;
  chunks->is_read = (void *)words;
  sides->is_listed = chunks->is_read + count;
  memset(sides->is_listed, true, width);
  memset(sides->is_listed + count - width - 1, true, width + 1);
  for (size_t first = width; first < count; first += width) sides->is_listed[first] = true;
  start_sides(sides);
  return true;
}

FIRE_KERNEL void fire_add_side_to_plane(const fire_chunks *chunks, const fire_side *side,
                                        int plane) {
  for (int32_t i = 0; i < side->count; i++)
    if (!chunks->is_read[side->list[i]]) fire_read_chunk(chunks, side->list[i]);
  for (size_t i = 0; i < fire_listed_vectors(side); i++) {
    const ptrdiff_t word = fire_listed_word(chunks, side, i);
    uint16_t *to = chunks->planes[plane][side->colour] + word;
    vector_store(to, vector_load(to) | vector_load(side->planes[side->colour] + word));
  }
}
#endif
