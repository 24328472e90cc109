/* The sieve is the inner loop of reading. It turns the common bytes of a map (wall, floor and line
 * ends) into marks, and lists the odd ones for its caller to look at. */
#ifndef FIRE_SIEVE_H
#define FIRE_SIEVE_H

#include "core/board.h"
#include "core/compiler.h"

enum {
  FIRE_SIEVE_BLOCK = 4096, /* The most bytes in one call. */
  FIRE_SIEVE_VECTOR = 32,  /* The fewest bytes in one call to fire_sift_avx2. */
  FIRE_MARK_ODD = 0x10
};

typedef struct {
  uint8_t mark[256]; /* FIRE_MARK_ODD for a byte that is not common. */
  uint8_t border;    /* The mark of a line end. */

  /* With one symbol each for wall and floor, comparing beats looking up. */
  int walls, floors;
  uint8_t wall, floor;

  /* A hash table that fits a vector register: a byte's slot is byte >> shift & 15. A common byte
   * that finds its slot taken is listed as odd, which is slower but no less right. */
  int shift;
  uint8_t slot_byte[16], slot_mark[16];
} fire_sieve;

typedef struct {
  int32_t line_ends; /* Bytes below ' '. Those that are not CR or LF are odd too. */
  int32_t odd_count;
  uint16_t odd[FIRE_SIEVE_BLOCK]; /* Offsets of the bytes that still need a mark, ascending. */
} fire_siftings;

/* To build a sieve: start, add each wall and floor symbol, finish. */
void fire_sieve_start(fire_sieve *sieve, uint8_t border);
void fire_sieve_add(fire_sieve *sieve, uint8_t symbol, uint8_t mark);
void fire_sieve_finish(fire_sieve *sieve);

/* Each reads exactly `size` bytes of `text` and writes as many marks. */
void fire_sift(const fire_sieve *sieve, const uint8_t *text, int32_t size, uint8_t *marks,
               fire_siftings *siftings);
#if FIRE_HAS_AVX2
FIRE_AVX2 void fire_sift_avx2(const fire_sieve *sieve, const uint8_t *text, int32_t size,
                              uint8_t *marks, fire_siftings *siftings);
#endif

#endif
