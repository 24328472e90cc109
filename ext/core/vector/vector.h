/* The vector layer, over which each kernel is written once. A build has one instruction set, or
 * none. The compiler's own vector types supply the operators, and a small header the rest:
 *
 *   FIRE_VECTOR_BYTES             16 or 32
 *   FIRE_KERNEL                   goes before every function that uses vectors
 *   vector_is_supported()         whether this CPU can run those
 *   vector_table(bytes)           16 bytes, made ready for...
 *   vector_look_up(table, index)  each byte's entry; 0 for an index of 255
 *   vector_top_bits(v)            the top bit of each byte, the first lowest
 *   vector_is_zero(v)
 */
#ifndef FIRE_VECTOR_H
#define FIRE_VECTOR_H

#include "core/compiler.h"
#include "core/symbol_set.h"

#include <stdbool.h>
#include <string.h>

#if defined(FIRE_PORTABLE) || !defined(__GNUC__) || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
/* No vectors. */
#elif defined(__x86_64__)
#include "core/vector/x86.h"
#elif defined(__aarch64__)
#include "core/vector/neon.h"
#elif defined(__wasm_simd128__)
#include "core/vector/simd128.h"
#endif

#ifndef FIRE_VECTOR_BYTES
#define FIRE_HAS_VECTORS 0
#else
#define FIRE_HAS_VECTORS 1

/* The same bits in wider lanes. */
typedef uint16_t fire_lanes16 __attribute__((vector_size(FIRE_VECTOR_BYTES)));
typedef uint32_t fire_lanes32 __attribute__((vector_size(FIRE_VECTOR_BYTES)));
typedef uint64_t fire_lanes64 __attribute__((vector_size(FIRE_VECTOR_BYTES)));
typedef int8_t fire_signed_bytes __attribute__((vector_size(FIRE_VECTOR_BYTES)));

/* At any alignment. */
FIRE_KERNEL FIRE_INLINE fire_vector vector_load(const void *from) {
  fire_vector vector;
  memcpy(&vector, from, sizeof vector);
  return vector;
}

FIRE_KERNEL FIRE_INLINE void vector_store(void *to, fire_vector vector) {
  memcpy(to, &vector, sizeof vector);
}

/* Reads nothing from `end` on, and gives zeros for that. */
FIRE_KERNEL FIRE_INLINE fire_vector vector_load_before(const uint8_t *from, const uint8_t *end) {
  if (__builtin_expect(end - from >= FIRE_VECTOR_BYTES, 1)) return vector_load(from);
  uint8_t bytes[FIRE_VECTOR_BYTES] = {0};
  memcpy(bytes, from, (size_t)(end - from));
  return vector_load(bytes);
}

/* Comparisons give all ones in each byte for which they hold. Bytes above 127 count as below. */
FIRE_KERNEL FIRE_INLINE fire_vector vector_below(fire_vector bytes, int8_t limit) {
  return (fire_vector)((fire_signed_bytes)bytes < limit);
}

/* Bytes taken apart, for tests against any number of sets. */
typedef struct {
  fire_vector low_half, high_bit;
} fire_split_bytes;

FIRE_KERNEL FIRE_INLINE fire_split_bytes vector_split(fire_vector bytes) {
  static const uint8_t bits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
  const fire_vector high_half = (fire_vector)((fire_lanes16)bytes >> 4) & 15;
  return (fire_split_bytes){bytes & 15, vector_look_up(vector_table(bits), high_half)};
}

FIRE_KERNEL FIRE_INLINE fire_vector vector_of_set(const fire_symbol_set *set) {
  return vector_table(set->by_low_half);
}

FIRE_KERNEL FIRE_INLINE fire_vector vector_not_in(fire_vector set, fire_split_bytes bytes) {
  return (fire_vector)((vector_look_up(set, bytes.low_half) & bytes.high_bit) == 0);
}

/* A bit for each byte. A byte above 127 would count as in every set. */
FIRE_KERNEL FIRE_INLINE uint32_t vector_bits_in(fire_vector set, fire_split_bytes bytes) {
  const fire_vector found = vector_look_up(set, bytes.low_half) & bytes.high_bit;
  return vector_top_bits((fire_vector)(found == bytes.high_bit));
}

#if FIRE_VECTOR_BYTES == 16
/* Each moves every byte `count` places, and brings in zeros. */
FIRE_KERNEL FIRE_INLINE fire_vector vector_move_up(fire_vector vector, uint8_t count) {
  const fire_vector places = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return vector_look_up(vector, (places - count) | (fire_vector)(places < count));
}

FIRE_KERNEL FIRE_INLINE fire_vector vector_move_down(fire_vector vector, uint8_t count) {
  const fire_vector places = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return vector_look_up(vector, (places + count) | (fire_vector)(places + count > 15));
}
#endif

#endif
#endif
