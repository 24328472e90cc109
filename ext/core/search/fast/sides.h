/* The fire and the person on chunks. A side is a frontier and a list of the chunks near it. Only
 * those are moved, and its planes are empty in all the others. A frontier moves one cell a step, so
 * a list of the chunks within FIRE_STEPS_PER_LIST cells of it holds for that many steps. */
#ifndef FIRE_SIDES_H
#define FIRE_SIDES_H

#include "core/search/fast/chunks.h"

#if FIRE_HAS_VECTORS
enum { FIRE_STEPS_PER_LIST = 8 }; /* An even number. Fewer make shorter lists, but more of them. */

typedef struct {
  uint16_t *planes[2];
  int colour; /* Of the frontier. The other plane holds the one before. */
  int32_t *list, count;
  int32_t steps; /* Taken so far. */
} fire_side;

typedef struct {
  fire_context *context;
  fire_chunks chunks;
  uint32_t lists; /* The number of the last list that was made. */
  /* That of the last list to hold each chunk: 0 if it is unread, UINT32_MAX around the window. */
  uint32_t *last_list;
  int32_t *near; /* Room to make a list in, with repeats. */
  fire_side fires[2], person;
  size_t size;          /* Of all that these point to, which lies in the context's board. */
  int32_t nearest_fire; /* Its Manhattan distance from the person. */
} fire_sides;

/* Makes the first `plane_count` planes, in the context's scratch memory, and starts the sides.
 * False if memory runs out. */
bool fire_open_sides(fire_context *context, const fire_window *window, int plane_count,
                     fire_sides *sides);

/* For a loop over all the vectors of a side's listed chunks: their count, and each one's word. */
enum { FIRE_VECTORS_PER_CHUNK = 2 * FIRE_CHUNK_WORDS / FIRE_WORDS_PER_VECTOR };

static inline size_t fire_listed_vectors(const fire_side *side) {
  return (size_t)side->count * FIRE_VECTORS_PER_CHUNK;
}

static inline ptrdiff_t fire_listed_word(const fire_chunks *chunks, const fire_side *side,
                                         size_t i) {
  return (ptrdiff_t)side->list[i / FIRE_VECTORS_PER_CHUNK] * FIRE_CHUNK_WORDS +
         (ptrdiff_t)(i % FIRE_VECTORS_PER_CHUNK / 2 * FIRE_WORDS_PER_VECTOR) +
         (ptrdiff_t)(i % 2) * chunks->half;
}

/* Replaces the side's list by the chunks that it can reach in FIRE_STEPS_PER_LIST steps, and reads
 * them. False if it is interrupted. */
FIRE_KERNEL bool fire_renew_list(fire_sides *sides, fire_side *side);

/* To be called before each step of a side. False if it is interrupted. */
FIRE_KERNEL FIRE_INLINE bool fire_prepare_step(fire_sides *sides, fire_side *side) {
  return side->steps % FIRE_STEPS_PER_LIST || fire_renew_list(sides, side);
}

typedef enum { FIRE_STUCK, FIRE_MOVING, FIRE_AT_EXIT } fire_progress;

/* Moves a side on by a cell. It claims its new cells from one kind of plane, keeps within a second,
 * and notes them in a third. Any of them may be FIRE_NO_PLANE. */
FIRE_KERNEL FIRE_INLINE fire_progress fire_step_side(const fire_chunks *chunks, fire_side *side,
                                                     int claimed_from, int within, int noted_in) {
  const int colour = side->colour = !side->colour;
  const ptrdiff_t half = chunks->half, down = chunks->width * FIRE_CHUNK_WORDS;
  const ptrdiff_t aside = colour ? 1 : -1; /* For an even row. An odd row looks the other way. */
  const uint16_t *even_rows = side->planes[!colour], *odd_rows = even_rows + half;
  const uint16_t *exits = chunks->planes[FIRE_EXIT_PLANE][colour];
  const uint16_t *allowed = within == FIRE_NO_PLANE ? NULL : chunks->planes[within][colour];
  uint16_t *free = claimed_from == FIRE_NO_PLANE ? NULL : chunks->planes[claimed_from][colour];
  uint16_t *notes = noted_in == FIRE_NO_PLANE ? NULL : chunks->planes[noted_in][colour];
  uint16_t *next = side->planes[colour];
  fire_vector moved = {0}, reached = {0};
  side->steps++;
  for (const int32_t *at = side->list, *end = at + side->count; at < end; at++) {
    FIRE_UNROLL
    for (int part = 0; part < FIRE_CHUNK_WORDS; part += FIRE_WORDS_PER_VECTOR) {
      const ptrdiff_t first = (ptrdiff_t)*at * FIRE_CHUNK_WORDS + part;
      const fire_lanes16 even = fire_words(even_rows + first), odd = fire_words(odd_rows + first);
      const fire_lanes16 above = odd << 1 | fire_words(odd_rows + first - down) >> 15;
      const fire_lanes16 below = even >> 1 | fire_words(even_rows + first + down) << 15;
      const fire_lanes16 around[2] = {even | odd | above | fire_words(even_rows + first + aside),
                                      even | odd | below | fire_words(odd_rows + first - aside)};
      FIRE_UNROLL
      for (int is_odd = 0; is_odd < 2; is_odd++) {
        const ptrdiff_t word = first + is_odd * half;
        fire_vector cells = (fire_vector)around[is_odd];
        if (within != FIRE_NO_PLANE) cells &= vector_load(allowed + word);
        if (claimed_from != FIRE_NO_PLANE) {
          const fire_vector was_free = vector_load(free + word);
          cells &= was_free;
          vector_store(free + word, was_free ^ cells);
        }
        if (noted_in != FIRE_NO_PLANE)
          vector_store(notes + word, vector_load(notes + word) | cells);
        vector_store(next + word, cells);
        moved |= cells;
        reached |= cells & vector_load(exits + word);
      }
    }
  }
  return !vector_is_zero(reached) ? FIRE_AT_EXIT : vector_is_zero(moved) ? FIRE_STUCK : FIRE_MOVING;
}

/* Moves the fires of both colours on by a cell. False if it is interrupted. */
FIRE_KERNEL FIRE_INLINE bool fire_step_fires(fire_sides *sides, int claimed_from, int within) {
  for (fire_side *fire = sides->fires; fire < sides->fires + 2; fire++) {
    if (!fire_prepare_step(sides, fire)) return false;
    fire_step_side(&sides->chunks, fire, claimed_from, within, FIRE_NO_PLANE);
  }
  return true;
}

/* Adds the cells of a side's frontier to a plane. */
FIRE_KERNEL void fire_add_side_to_plane(const fire_sides *sides, const fire_side *side, int plane);
#endif

#endif
