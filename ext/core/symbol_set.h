/* A set of ASCII bytes, laid out so that a vector can test many bytes at once: byte 16 h + l is in
 * it if bit h of entry l is set. */
#ifndef FIRE_SYMBOL_SET_H
#define FIRE_SYMBOL_SET_H

#include <stdint.h>

/* All zeros is the empty set. */
typedef struct {
  uint8_t by_low_half[16];
} fire_symbol_set;

static inline void fire_add_to_set(fire_symbol_set *set, uint8_t byte) {
  set->by_low_half[byte % 16] |= (uint8_t)(1 << byte / 16);
}

#endif
