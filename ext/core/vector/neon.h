/* The vector layer on ARM64, every one of which has NEON. */
#ifndef FIRE_NEON_H
#define FIRE_NEON_H

#include <arm_neon.h>

#define FIRE_VECTOR_BYTES 16
#define FIRE_KERNEL

typedef uint8_t fire_vector __attribute__((vector_size(FIRE_VECTOR_BYTES)));

static inline bool vector_is_supported(void) {
  return true;
}

FIRE_INLINE fire_vector vector_table(const uint8_t *bytes) {
  return (fire_vector)vld1q_u8(bytes);
}

FIRE_INLINE fire_vector vector_look_up(fire_vector table, fire_vector index) {
  return (fire_vector)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)index);
}

/* Each step adds the upper half of a lane into the lower, just above the bits that it holds. */
FIRE_INLINE uint32_t vector_top_bits(fire_vector vector) {
  const uint16x8_t ones = vreinterpretq_u16_u8(vshrq_n_u8((uint8x16_t)vector, 7));
  const uint32x4_t twos = vreinterpretq_u32_u16(vsraq_n_u16(ones, ones, 7));
  const uint64x2_t fours = vreinterpretq_u64_u32(vsraq_n_u32(twos, twos, 14));
  const uint8x16_t eights = vreinterpretq_u8_u64(vsraq_n_u64(fours, fours, 28));
  return (uint32_t)vgetq_lane_u8(eights, 0) | (uint32_t)vgetq_lane_u8(eights, 8) << 8;
}

FIRE_INLINE bool vector_is_zero(fire_vector vector) {
  return vmaxvq_u32((uint32x4_t)vector) == 0;
}

#endif
