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

/* Appends those of three chunks in a row that half an outline is near, and returns the new end.
 * It writes four entries whatever their number, since that is one vector and no branch. */
FIRE_INLINE int32_t *add_near_chunks(int32_t *end, int32_t middle, uint32_t part) {
  const int is_left = (part << (32 - FIRE_STEPS_PER_LIST)) != 0;
  const int is_right = (part >> (32 - FIRE_STEPS_PER_LIST)) != 0;
  FIRE_UNROLL
  for (int i = 0; i < 4; i++) end[i] = middle - is_left + i;
  return end + is_left + (part != 0) + is_right;
}

FIRE_KERNEL bool fire_renew_list(fire_sides *sides, fire_side *side) {
  const fire_chunks *chunks = &sides->chunks;
  const int32_t width = (int32_t)chunks->width;
  uint16_t *frontier = side->planes[side->colour], *last_frontier = side->planes[!side->colour];
  int32_t *list = side->list, *near_end = sides->near, count = 0;
  for (const int32_t *at = list, *end = at + side->count; at < end; at++) {
    const int32_t chunk = *at;
    const ptrdiff_t word = (ptrdiff_t)chunk * FIRE_CHUNK_WORDS;
    const uint64_t outline = outline_of(chunks, frontier + word);
    /* The chunk may leave the list, so the frontier before this one must not stay in it. */
    for (int part = 0; part < FIRE_CHUNK_WORDS; part += FIRE_WORDS_PER_VECTOR)
      fire_clear_words(chunks, last_frontier + word + part);
    near_end = add_near_chunks(near_end, chunk - width, outline & 0x55555555);
    near_end = add_near_chunks(near_end, chunk, (uint32_t)(outline >> 32));
    near_end = add_near_chunks(near_end, chunk + width, outline & 0xaaaaaaaa);
  }
  /* Drops the repeats, and the chunks around the window. */
  uint32_t *last_list = sides->last_list;
  const uint32_t this_list = ++sides->lists;
  for (const int32_t *at = sides->near; at < near_end; at++) {
    const int32_t chunk = *at;
    const uint32_t last = last_list[chunk];
    if (!last) fire_read_chunk(chunks, chunk);
    last_list[chunk] = last < this_list ? this_list : last;
    list[count] = chunk;
    count += last < this_list;
  }
  side->count = count;
  return !fire_must_stop(sides->context, (size_t)count * FIRE_STEPS_PER_LIST);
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
  enum { ALIGNMENT = 64, SIDES = 3, MOST_NEAR = 9 };
  FIRE_ASSERT(window->map->fires <= FIRE_LISTED_FIRES);
  const size_t width = (size_t)(window->cols - 1) / FIRE_CHUNK_SIDE + 2;
  const size_t height = (size_t)(window->rows - 1) / FIRE_CHUNK_SIDE + 3;
  const size_t count = width * height + 1;
  const size_t plane = 2 * count * FIRE_CHUNK_WORDS, list = count + (size_t)window->map->fires;
  const size_t both_colours = 2 * plane * sizeof(uint16_t);
  const size_t zeroed = SIDES * both_colours + count * sizeof *sides->last_list;
  const size_t all_lists = (SIDES + MOST_NEAR) * list * sizeof(int32_t);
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
  sides->near = lists;
  sides->lists = 1;
  uint32_t *last_list = sides->last_list = (void *)words;
  for (size_t i = 0; i < width; i++) last_list[i] = last_list[count - 1 - i] = UINT32_MAX;
  for (size_t first = width; first < count; first += width) last_list[first] = UINT32_MAX;
  start_sides(sides);
  return true;
}

FIRE_KERNEL void fire_add_side_to_plane(const fire_sides *sides, const fire_side *side, int plane) {
  const fire_chunks *chunks = &sides->chunks;
  for (const int32_t *at = side->list; at < side->list + side->count; at++) {
    if (!sides->last_list[*at]) fire_read_chunk(chunks, *at);
    sides->last_list[*at] = sides->lists;
  }
  for (size_t i = 0; i < fire_listed_vectors(side); i++) {
    const ptrdiff_t word = fire_listed_word(chunks, side, i);
    uint16_t *to = chunks->planes[plane][side->colour] + word;
    vector_store(to, vector_load(to) | vector_load(side->planes[side->colour] + word));
  }
}
#endif
