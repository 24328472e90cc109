/* The person's deadline on one bitboard: by a chase at period 1, and else by a rewind. */
#include "core/search/fast/bitboard.h"

#if FIRE_HAS_VECTORS
/* The fire claims cells from `fuel`, and the person from `free`. Before minute 0 there is no fire,
 * and the fires' own cells can be walked on. */
FIRE_KERNEL FIRE_INLINE void load_for_deadline(const fire_window *whole, bitboard *bits,
                                               plane_shape shape) {
  load_bitboard(whole, true, bits, shape);
  add_plane(&bits->fuel, &bits->person, shape);
  add_plane(&bits->free, &bits->fire, shape);
}

/* bits.h has the idea. For the margin, there is no fire until the person first reaches an exit. */
FIRE_KERNEL FIRE_INLINE int64_t chase_in_shape(const fire_window *whole, int64_t deadline,
                                               plane_shape shape) {
  enum { MOVES = FIRE_STRAIGHT_DIRECTIONS };
  bitboard bits;
  bit_plane reached;
  load_for_deadline(whole, &bits, shape);
  for (int32_t steps = 0, fire_steps = 0; overlap(&bits.person, &bits.person, shape); steps++) {
    if (overlap(&bits.person, &bits.exits, shape)) {
      intersect(&reached, &bits.person, &bits.exits, shape);
      for (; overlap(&reached, &bits.fuel, shape); fire_steps++) {
        if (!overlap(&bits.fire, &bits.fire, shape)) return FIRE_NEVER;
        spread_plane(&bits.fire, &bits.fuel, NULL, MOVES, shape);
      }
      deadline = fire_steps - steps - 1;
      if (!overlap(&bits.exits, &bits.fuel, shape)) break;
    }
    if (deadline == FIRE_HOPELESS) {
      spread_plane(&bits.person, &bits.free, NULL, MOVES, shape);
      continue;
    }
    spread_plane(&bits.fire, &bits.fuel, NULL, MOVES, shape);
    fire_steps++;
    spread_plane(&bits.person, &bits.free, &bits.fuel, MOVES, shape);
  }
  return deadline;
}

/* Stores an entry of the fire's history, in the context's board. False if memory runs out. */
FIRE_KERNEL FIRE_INLINE bool store_plane(fire_context *context, const bit_plane *plane,
                                         size_t entry, plane_shape shape) {
  const size_t size = (size_t)shape.count * sizeof(fire_vector), end = (entry + 1) * size;
  if (end > context->board.capacity && !fire_grow(context, &context->board, end)) return false;
  uint8_t *to = (uint8_t *)context->board.data + entry * size;
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++, to += sizeof(fire_vector))
    vector_store(to, plane->vectors[i]);
  return true;
}

/* Goes back one minute, to when that entry's cells were unburnt. False if none becomes safe. */
FIRE_KERNEL FIRE_INLINE bool spread_safety(const fire_context *context, size_t entry,
                                           const bit_plane *exits, bit_plane *safe,
                                           plane_shape shape) {
  const uint8_t *unburnt =
      (uint8_t *)context->board.data + entry * (size_t)shape.count * sizeof(fire_vector);
  bit_plane around;
  intersect(&around, safe, safe, shape);
  spread_plane(&around, NULL, NULL, FIRE_STRAIGHT_DIRECTIONS, shape);
  fire_vector added = {0};
  FIRE_UNROLL
  for (int i = 0; i < shape.count; i++, unburnt += sizeof(fire_vector)) {
    const fire_vector cells = (around.vectors[i] | exits->vectors[i]) & vector_load(unburnt);
    added |= cells & ~safe->vectors[i];
    safe->vectors[i] |= cells;
  }
  return !vector_is_zero(added);
}

/* rewind.c has the idea. Entry 0 of the history holds the cells that are open before minute 0, and
 * each later entry those of the next period. It ends when the last exit burns. If a minute adds no
 * safe cell, neither will the rest of its period. Returns `least` if the deadline is no later. */
FIRE_KERNEL FIRE_INLINE int64_t rewind_in_shape(fire_context *context, const fire_window *whole,
                                                int64_t least, fire_status *status,
                                                plane_shape shape) {
  bitboard bits;
  load_for_deadline(whole, &bits, shape);
  add_plane(&bits.free, &bits.person, shape);
  size_t entries = 0;
  bool is_stored = store_plane(context, &bits.free, entries++, shape);
  while (is_stored && overlap(&bits.exits, &bits.fuel, shape)) {
    if (!overlap(&bits.fire, &bits.fire, shape)) {
      if (overlap(&bits.person, &bits.fuel, shape)) return FIRE_NEVER;
      break;
    }
    is_stored = store_plane(context, &bits.fuel, entries++, shape);
    spread_plane(&bits.fire, &bits.fuel, NULL, FIRE_STRAIGHT_DIRECTIONS, shape);
  }
  if (!is_stored) *status = FIRE_NO_MEMORY;
  bit_plane safe;
  clear_plane(&safe, shape);
  while (is_stored && entries-- > 0) {
    const int64_t end = (int64_t)entries * whole->period;
    const int64_t first = entries ? end - whole->period : least + 1;
    for (int64_t minute = end - 1;
         minute >= first && spread_safety(context, entries, &bits.exits, &safe, shape); minute--)
      if (overlap(&safe, &bits.person, shape)) return minute;
  }
  return least;
}

FIRE_KERNEL fire_status fire_deadline_on_bitboard(fire_context *context, const fire_window *whole,
                                                  int64_t *deadline) {
  fire_status status = FIRE_OK;
  if (whole->period == 1)
    *deadline = CALL_WITH_PLANE_SHAPE(whole, chase_in_shape, whole, *deadline);
  else
    *deadline = CALL_WITH_PLANE_SHAPE(whole, rewind_in_shape, context, whole, *deadline, &status);
  return status;
}
#endif
