/* The sieve, 32 bytes at a time. */
#include "core/read/sieve.h"

#if FIRE_HAS_AVX2
#include <immintrin.h>

typedef struct {
  __m128i shift;
  __m256i slot_byte, slot_mark;
} vector_sieve;

/* One bit for each of 32 bytes. */
typedef struct {
  uint32_t odd, line_ends;
} sifted_bits;

FIRE_AVX2 FIRE_INLINE __m256i in_both_halves(const uint8_t *table) {
  return _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
}

FIRE_AVX2 FIRE_INLINE sifted_bits sift_vector(const vector_sieve *sieve, const uint8_t *text,
                                              uint8_t *marks) {
  const __m256i bytes = _mm256_loadu_si256((const void *)text);
  const __m256i slots =
      _mm256_and_si256(_mm256_srl_epi16(bytes, sieve->shift), _mm256_set1_epi8(15));
  const __m256i common = _mm256_cmpeq_epi8(bytes, _mm256_shuffle_epi8(sieve->slot_byte, slots));
  /* The comparison is signed, so it counts bytes above 127 too; they are odd, and refused. */
  const __m256i line_ends = _mm256_cmpgt_epi8(_mm256_set1_epi8(' '), bytes);
  _mm256_storeu_si256((void *)marks, _mm256_shuffle_epi8(sieve->slot_mark, slots));
  return (sifted_bits){~(uint32_t)_mm256_movemask_epi8(common),
                       (uint32_t)_mm256_movemask_epi8(line_ends)};
}

FIRE_AVX2 void fire_sift_avx2(const fire_sieve *sieve, const uint8_t *text, int32_t size,
                              uint8_t *marks, fire_siftings *siftings) {
  const vector_sieve tables = {_mm_cvtsi32_si128(sieve->shift), in_both_halves(sieve->slot_byte),
                               in_both_halves(sieve->slot_mark)};
  /* Odd bytes fall at random, so the vectors that hold some are noted without a branch. */
  uint64_t noted[FIRE_SIEVE_BLOCK / FIRE_SIEVE_VECTOR], *next = noted;
  int32_t line_ends = 0;
  const size_t last = (size_t)size - FIRE_SIEVE_VECTOR;
  size_t at = 0;
  for (; at < last; at += FIRE_SIEVE_VECTOR) {
    const sifted_bits bits = sift_vector(&tables, text + at, marks + at);
    line_ends += __builtin_popcount(bits.line_ends);
    *next = at << 32 | bits.odd;
    next += bits.odd != 0;
  }
  /* The last vector ends where the text does, and drops the bits of what it reads again. */
  const sifted_bits bits = sift_vector(&tables, text + last, marks + last);
  siftings->line_ends = line_ends + __builtin_popcount(bits.line_ends >> (at - last));
  *next = at << 32 | bits.odd >> (at - last);
  next += (uint32_t)*next != 0;

  int32_t count = 0;
  for (const uint64_t *note = noted; note < next; note++)
    // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): all before `next` were written.
    for (uint32_t odd = (uint32_t)*note; odd; odd &= odd - 1)
      siftings->odd[count++] = (uint16_t)((*note >> 32) + (unsigned)__builtin_ctz(odd));
  siftings->odd_count = count;
}
#endif
