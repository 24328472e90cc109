/* The vector layer on WebAssembly. An engine without SIMD128 refuses the whole module. */
#ifndef FIRE_SIMD128_H
#define FIRE_SIMD128_H

#include <wasm_simd128.h>

#define FIRE_VECTOR_BYTES 16
#define FIRE_KERNEL

typedef uint8_t fire_vector __attribute__((vector_size(FIRE_VECTOR_BYTES)));

static inline bool vector_is_supported(void) {
  return true;
}

FIRE_INLINE fire_vector vector_table(const uint8_t *bytes) {
  return (fire_vector)wasm_v128_load(bytes);
}

FIRE_INLINE fire_vector vector_look_up(fire_vector table, fire_vector index) {
  return (fire_vector)wasm_i8x16_swizzle((v128_t)table, (v128_t)index);
}

FIRE_INLINE uint32_t vector_top_bits(fire_vector vector) {
  return (uint32_t)wasm_i8x16_bitmask((v128_t)vector);
}

FIRE_INLINE bool vector_is_zero(fire_vector vector) {
  return !wasm_v128_any_true((v128_t)vector);
}

#endif
