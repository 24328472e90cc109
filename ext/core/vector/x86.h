/* The vector layer on x86-64: AVX2, or SSE4.1 if the build asks for FIRE_NARROW_VECTORS, so that
 * the 128-bit kernels of other machines can be tested and timed here. */
#ifndef FIRE_X86_H
#define FIRE_X86_H

#include <cpuid.h>
#include <immintrin.h>

/* GCC for Windows may spill AVX registers to a stack that it has not aligned. It gets AVX2 only if
 * the build says that it passes -Wa,-muse-unaligned-vector-move. */
#if defined(FIRE_NARROW_VECTORS) ||                                                                \
    (defined(_WIN32) && !defined(__clang__) && !defined(FIRE_UNALIGNED_MOVES))
#define FIRE_VECTOR_BYTES 16
#define FIRE_KERNEL __attribute__((target("sse4.1,popcnt")))
#else
#define FIRE_VECTOR_BYTES 32
#define FIRE_KERNEL __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif

#define FIRE_LOOK_UP_IGNORES_HIGH_HALF

typedef uint8_t fire_vector __attribute__((vector_size(FIRE_VECTOR_BYTES)));

static inline bool has_all_bits(unsigned word, unsigned bits) {
  return (word & bits) == bits;
}

static inline bool vector_is_supported(void) {
  enum { SAVES_SSE_AND_AVX = 6 };
  unsigned a = 0, b = 0, c = 0, d = 0;
  __cpuid(1, a, b, c, d);
  if (FIRE_VECTOR_BYTES == 16) return has_all_bits(c, bit_SSSE3 | bit_SSE4_1 | bit_POPCNT);
  if (!has_all_bits(c, bit_AVX | bit_OSXSAVE | bit_POPCNT)) return false;
  __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
  if (!has_all_bits(a, SAVES_SSE_AND_AVX)) return false;
  __cpuid_count(7, 0, a, b, c, d); /* Any CPU that can save its state so has leaves up to 13. */
  return has_all_bits(b, bit_AVX2 | bit_BMI | bit_BMI2);
}

#if FIRE_VECTOR_BYTES == 16
FIRE_KERNEL FIRE_INLINE fire_vector vector_table(const uint8_t *bytes) {
  return (fire_vector)_mm_loadu_si128((const void *)bytes);
}

FIRE_KERNEL FIRE_INLINE fire_vector vector_look_up(fire_vector table, fire_vector index) {
  return (fire_vector)_mm_shuffle_epi8((__m128i)table, (__m128i)index);
}

FIRE_KERNEL FIRE_INLINE uint32_t vector_top_bits(fire_vector vector) {
  return (uint32_t)_mm_movemask_epi8((__m128i)vector);
}

FIRE_KERNEL FIRE_INLINE bool vector_is_zero(fire_vector vector) {
  return _mm_testz_si128((__m128i)vector, (__m128i)vector);
}
#else
FIRE_KERNEL FIRE_INLINE fire_vector vector_table(const uint8_t *bytes) {
  return (fire_vector)_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)bytes));
}

FIRE_KERNEL FIRE_INLINE fire_vector vector_look_up(fire_vector table, fire_vector index) {
  return (fire_vector)_mm256_shuffle_epi8((__m256i)table, (__m256i)index);
}

FIRE_KERNEL FIRE_INLINE uint32_t vector_top_bits(fire_vector vector) {
  return (uint32_t)_mm256_movemask_epi8((__m256i)vector);
}

FIRE_KERNEL FIRE_INLINE bool vector_is_zero(fire_vector vector) {
  return _mm256_testz_si256((__m256i)vector, (__m256i)vector);
}

/* A look-up cannot cross between the halves, so these take two steps. `count` is 2, 4 or 8. */
FIRE_KERNEL FIRE_INLINE fire_vector vector_move_up(fire_vector vector, uint8_t count) {
  const __m256i bytes = (__m256i)vector, carried = _mm256_permute2x128_si256(bytes, bytes, 0x08);
  if (count == 2) return (fire_vector)_mm256_alignr_epi8(bytes, carried, 14);
  if (count == 4) return (fire_vector)_mm256_alignr_epi8(bytes, carried, 12);
  return (fire_vector)_mm256_alignr_epi8(bytes, carried, 8);
}

FIRE_KERNEL FIRE_INLINE fire_vector vector_move_down(fire_vector vector, uint8_t count) {
  const __m256i bytes = (__m256i)vector, carried = _mm256_permute2x128_si256(bytes, bytes, 0x81);
  if (count == 2) return (fire_vector)_mm256_alignr_epi8(carried, bytes, 2);
  if (count == 4) return (fire_vector)_mm256_alignr_epi8(carried, bytes, 4);
  return (fire_vector)_mm256_alignr_epi8(carried, bytes, 8);
}
#endif

#endif
