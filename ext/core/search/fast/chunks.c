/* The race on many small bitboards, the chunks, of which only those near a frontier are moved. A
 * chunk is read from the text when a frontier first comes near, so a short race reads little.
 *
 * Every step changes colour on a chessboard, so a frontier that starts on one colour only ever
 * fills half the cells. A word therefore holds one colour of a pair of rows, and the fires that
 * start on black and on white run as two sides.
 *
 *     columns    0 1 2 3 ...           0   4   8  12     The chunks of a column lie one after
 *     upper row  b w b w               1 [ 5] [9] 13     another, so the pairs above and below any
 *     lower row  w b w b               2 [ 6][10] 14     pair are its neighbours in memory. Empty
 *                                      3 [ 7][11] 15     chunks surround the window.
 *
 * Why it may leave the other chunks alone. A frontier moves one cell a step, so a list of the
 * chunks within STEPS_PER_LIST cells of it holds for so many steps. What is left of an old frontier
 * in a chunk that dropped off the list does no harm: all its neighbours have been claimed. */
#include "core/search/fast/bits.h"

#include <stdlib.h>

#if FIRE_HAS_VECTORS
enum {
  CHUNK_COLS = 32,
  CHUNK_ROWS = 32, /* Half as many would waste less on a thin frontier, and more on the lists. */
  CHUNK_PAIRS = CHUNK_ROWS / 2,
  PAIRS_PER_VECTOR = FIRE_VECTOR_BYTES / sizeof(uint32_t),
  STEPS_PER_LIST = 8 /* The cells in a byte. Fewer steps make shorter lists, but more of them. */
};

enum { BLACK_FIRE, WHITE_FIRE, PERSON_SIDE, SIDES };

/* Of each colour, the bits that are cells of the upper row. */
static const uint32_t upper_bits[2] = {0x55555555, 0xaaaaaaaa};

typedef struct {
  struct {
    uint32_t free[CHUNK_PAIRS], exits[CHUNK_PAIRS];
  } colours[2];
} chunk_ground;

typedef struct {
  uint32_t *planes[2]; /* By colour, CHUNK_PAIRS words for each chunk. */
  int colour;          /* Of the frontier. */
  int32_t *list, count;
} chunk_side;

typedef struct {
  const fire_window *window;
  ptrdiff_t height; /* Chunks in a column, with the empty one above it. */
  chunk_ground *ground;
  uint8_t *is_read;
  uint8_t *is_listed; /* Between lists, only the empty chunks around the window are. */
  int32_t *spare_list;
  chunk_side sides[SIDES];
} chunk_race;

FIRE_KERNEL static void read_chunk(const chunk_race *race, int32_t chunk) {
  const fire_window *window = race->window;
  const int32_t top = (chunk % (int32_t)race->height - 1) * CHUNK_ROWS;
  const int32_t left = (chunk / (int32_t)race->height - 1) * CHUNK_COLS;
  const int32_t rest = window->rows - top, rows = fire_at_most(rest, CHUNK_ROWS);
  const fire_bit_reader reader = fire_read_columns(window, left, CHUNK_COLS);
  const ptrdiff_t stride = window->map->grid.stride;
  const uint8_t *text = fire_window_row(window, top) + left;
  uint32_t words[2][2][CHUNK_PAIRS]; /* Upper and lower rows; free cells and exits. */
  FIRE_UNROLL
  for (size_t at = 0; at < sizeof words; at += FIRE_VECTOR_BYTES)
    vector_store((uint8_t *)words + at, (fire_vector){0});
  for (uint32_t row = 0; row < (uint32_t)rows; row++) {
    const fire_row_bits bits = fire_read_row(&reader, text + (ptrdiff_t)row * stride, CHUNK_COLS);
    words[row % 2][0][row / 2] = (uint32_t)bits.free;
    words[row % 2][1][row / 2] = (uint32_t)bits.exits;
  }
  if (top == 0 && window->open_sides[FIRE_UP]) words[0][1][0] = UINT32_MAX;
  if (rows == rest && window->open_sides[FIRE_DOWN])
    words[(rows - 1) % 2][1][(rows - 1) / 2] = UINT32_MAX;

  FIRE_UNROLL
  for (size_t at = 0; at < sizeof words[0]; at += FIRE_VECTOR_BYTES) {
    const fire_vector upper = vector_load((uint8_t *)words[0] + at);
    const fire_vector lower = vector_load((uint8_t *)words[1] + at);
    const fire_vector swapped = (upper ^ lower) & (uint8_t)upper_bits[1];
    vector_store((uint8_t *)&race->ground[chunk].colours[0] + at, upper ^ swapped);
    vector_store((uint8_t *)&race->ground[chunk].colours[1] + at, lower ^ swapped);
  }
  race->is_read[chunk] = true;
}

/* A bit for each byte of a chunk that holds some of the frontier: four bits to a pair. */
FIRE_KERNEL FIRE_INLINE uint64_t outline_of(const uint32_t *pairs) {
  uint64_t empty = 0;
  FIRE_UNROLL
  for (int pair = 0; pair < CHUNK_PAIRS; pair += PAIRS_PER_VECTOR)
    empty |= (uint64_t)vector_top_bits((fire_vector)(vector_load(pairs + pair) == 0)) << 4 * pair;
  return ~empty;
}

/* Replaces the side's list by the chunks that its frontier can reach in STEPS_PER_LIST steps. */
FIRE_KERNEL static void renew_list(chunk_race *race, chunk_side *side) {
  const uint64_t top = UINT64_MAX >> (64 - 4 * STEPS_PER_LIST / 2);
  const uint64_t by_row[] = {top, UINT64_MAX, top << 4 * (CHUNK_PAIRS - STEPS_PER_LIST / 2)};
  const uint64_t by_col[] = {UINT64_MAX / 15, UINT64_MAX, UINT64_MAX / 15 * 8};
  const ptrdiff_t height = race->height;
  const uint32_t *frontier = side->planes[side->colour];
  uint8_t *is_listed = race->is_listed;
  int32_t *old = side->list, *list = race->spare_list, *end = list;
  for (const int32_t *at = old, *old_end = old + side->count; at < old_end; at++) {
    const ptrdiff_t chunk = *at;
    const uint64_t outline = outline_of(frontier + chunk * CHUNK_PAIRS);
    FIRE_UNROLL
    for (int i = 0; i < 9; i++) {
      const ptrdiff_t near = chunk + (i / 3 - 1) * height + (i % 3 - 1);
      const unsigned is_near = (outline & by_col[i / 3] & by_row[i % 3]) != 0,
                     was = is_listed[near];
      is_listed[near] = (uint8_t)(was | is_near);
      *end = (int32_t)near;
      end += is_near & ~was;
    }
  }
  for (const int32_t *at = list; at < end; at++) {
    is_listed[*at] = false;
    if (!race->is_read[*at]) read_chunk(race, *at);
  }
  race->spare_list = old;
  side->list = list;
  side->count = (int32_t)(end - list);
}

/* Moves a side on by a cell, and returns whether it has claimed an exit. */
FIRE_KERNEL FIRE_INLINE bool step_side(const chunk_race *race, chunk_side *side) {
  const ptrdiff_t aside = race->height * CHUNK_PAIRS;
  const int colour = side->colour = !side->colour;
  const uint32_t *frontier = side->planes[!colour], upper = upper_bits[colour];
  uint32_t *next = side->planes[colour];
  chunk_ground *grounds = race->ground;
  fire_vector exits = {0};
  for (const int32_t *at = side->list, *end = at + side->count; at < end; at++) {
    const ptrdiff_t chunk = *at;
    FIRE_UNROLL
    for (int pair = 0; pair < CHUNK_PAIRS; pair += PAIRS_PER_VECTOR) {
      const uint32_t *from = frontier + chunk * CHUNK_PAIRS + pair;
      const fire_lanes32 here = (fire_lanes32)vector_load(from);
      const fire_lanes32 left = here << 1 | (fire_lanes32)vector_load(from - aside) >> 31;
      const fire_lanes32 right = here >> 1 | (fire_lanes32)vector_load(from + aside) << 31;
      const fire_lanes32 above = (fire_lanes32)vector_load(from - 1) & upper;
      const fire_lanes32 below = (fire_lanes32)vector_load(from + 1) & ~upper;
      const fire_vector around = (fire_vector)(here | left | right | above | below);
      uint32_t *free = grounds[chunk].colours[colour].free + pair;
      const fire_vector was_free = vector_load(free), claimed = around & was_free;
      vector_store(free, was_free ^ claimed);
      vector_store(next + chunk * CHUNK_PAIRS + pair, claimed);
      exits |= claimed & vector_load(grounds[chunk].colours[colour].exits + pair);
    }
  }
  return !vector_is_zero(exits);
}

static void start_side_at(const chunk_race *race, chunk_side *side, uint32_t row, uint32_t col) {
  const ptrdiff_t chunk =
      (ptrdiff_t)(col / CHUNK_COLS + 1) * race->height + (ptrdiff_t)(row / CHUNK_ROWS + 1);
  side->colour = (int)((row + col) % 2);
  side->planes[side->colour][chunk * CHUNK_PAIRS + (ptrdiff_t)(row % CHUNK_ROWS / 2)] |=
      UINT32_C(1) << col % CHUNK_COLS;
  side->list[side->count++] = (int32_t)chunk;
}

/* Returns the Manhattan distance from the person to the nearest fire. */
static int32_t start_sides(chunk_race *race) {
  const fire_window *window = race->window;
  const fire_map *map = window->map;
  int32_t nearest = INT32_MAX;
  start_side_at(race, &race->sides[PERSON_SIDE], (uint32_t)window->person_row,
                (uint32_t)window->person_col);
  for (int32_t i = 0; i < map->fires; i++) {
    const int32_t row = map->fire_places[i] / map->grid.stride - window->top;
    const int32_t col = map->fire_places[i] % map->grid.stride - window->left;
    if (row < 0 || row >= window->rows || col < 0 || col >= window->cols) continue;
    start_side_at(race, &race->sides[(row + col) % 2], (uint32_t)row, (uint32_t)col);
    const int32_t distance = abs(row - window->person_row) + abs(col - window->person_col);
    if (distance < nearest) nearest = distance;
  }
  return nearest;
}

static bool open_chunk_race(fire_context *context, const fire_window *window, chunk_race *race) {
  enum { ALIGNMENT = 64 };
  const size_t height = (size_t)(window->rows - 1) / CHUNK_ROWS + 2;
  const size_t width = (size_t)(window->cols - 1) / CHUNK_COLS + 3, chunks = width * height + 1;
  const size_t plane = chunks * CHUNK_PAIRS, list = chunks + (size_t)window->map->fires;
  const size_t zeroed = plane * 2 * SIDES * sizeof(uint32_t) + 2 * chunks;
  uint8_t *memory =
      fire_reserve(context, &context->board, ALIGNMENT + chunks * sizeof(chunk_ground) + zeroed);
  int32_t *lists = fire_reserve(context, &context->queue, (SIDES + 1) * list * sizeof *lists);
  if (!memory || !lists) return false;

  race->window = window;
  race->height = (ptrdiff_t)height;
  race->ground = (void *)(memory + (0 - (uintptr_t)memory) % ALIGNMENT);
  uint32_t *planes = memset(race->ground + chunks, 0, zeroed);
  for (int side = 0; side < SIDES; side++, planes += 2 * plane, lists += list)
    race->sides[side] = (chunk_side){{planes, planes + plane}, 0, lists, 0};
  race->spare_list = lists;
  race->is_read = (void *)planes;
  race->is_listed = race->is_read + chunks;
  memset(race->is_listed, true, height);
  memset(race->is_listed + chunks - height - 1, true, height + 1);
  for (size_t above = height; above < chunks; above += height) race->is_listed[above] = true;
  return true;
}

/* Renews the side's list if it is due before this step, from 0. False if it is interrupted. */
FIRE_KERNEL FIRE_INLINE bool prepare_step(fire_context *context, chunk_race *race, chunk_side *side,
                                          int32_t step) {
  if (step % STEPS_PER_LIST) return true;
  renew_list(race, side);
  return !fire_must_stop(context, (size_t)side->count * STEPS_PER_LIST);
}

/* The fire waits until it could first touch the person, and then catches up; so a race that is over
 * by then costs nothing for it. */
FIRE_KERNEL int32_t fire_race_on_chunks(fire_context *context, const fire_window *window) {
  FIRE_ASSERT(window->map->fires <= FIRE_LISTED_FIRES);
  chunk_race race;
  if (!open_chunk_race(context, window, &race)) return FIRE_SEARCH_FAILED;
  const int32_t nearest_fire = start_sides(&race), period = window->period;
  const int64_t first_touch = (int64_t)nearest_fire * period / (period + 1);
  chunk_side *person = &race.sides[PERSON_SIDE];
  for (int32_t minute = 1, fire_steps = 0;; minute++) {
    if (!prepare_step(context, &race, person, minute - 1)) return FIRE_SEARCH_FAILED;
    if (person->count == 0) return FIRE_NO_WAY;
    for (; minute >= first_touch && (fire_steps + 1) * period <= minute; fire_steps++)
      for (chunk_side *fire = race.sides; fire < person; fire++) {
        if (!prepare_step(context, &race, fire, fire_steps)) return FIRE_SEARCH_FAILED;
        step_side(&race, fire);
      }
    if (step_side(&race, person)) return minute + 1;
  }
}
#endif
