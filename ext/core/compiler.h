/* Everything that depends on the compiler or the instruction set. */
#ifndef FIRE_COMPILER_H
#define FIRE_COMPILER_H

#include <stdio.h>

/* FIRE_INLINE is for a function that is a template: its callers pass constants that shape it.
 * FIRE_UNROLL goes before a short loop of constant length. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define FIRE_UNROLL _Pragma("GCC unroll 16")
#define FIRE_INLINE static inline __attribute__((always_inline))
#else
#define FIRE_UNROLL
#define FIRE_INLINE static inline
#endif

#if defined(__MINGW_PRINTF_FORMAT)
#define FIRE_PRINTF(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#elif defined(__GNUC__)
#define FIRE_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define FIRE_PRINTF(at)
#endif

/* GCC for Windows may spill AVX registers to a stack that it has not aligned. It gets the vector
 * kernels only if the build says that it passes -Wa,-muse-unaligned-vector-move. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(FIRE_PORTABLE) &&                         \
    (!defined(_WIN32) || defined(__clang__) || defined(FIRE_UNALIGNED_MOVES))
#define FIRE_HAS_AVX2 1
#define FIRE_AVX2 __attribute__((target("avx2,popcnt")))
#else
#define FIRE_HAS_AVX2 0
#endif

#endif
