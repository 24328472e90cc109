/* The answers that a running statement may come back to. A join that looks up single cells can make
 * its maps take turns, and each should still be searched just once. */
#ifndef FIRE_CACHE_H
#define FIRE_CACHE_H

#include "sqlite/answer.h"

/* All zeros is an empty cache. */
typedef struct {
  fire_answer **chains;
  size_t size; /* Of all its answers, in bytes. */
  int hand;    /* The chain to drop from next. */
} fire_cache;

/* Becomes a user of the answer, if there is one and room for it, or notes how it has grown. Drops
 * answers until it is within its budget. */
void fire_cache_answer(fire_cache *cache, fire_answer *answer);

/* NULL if it has none for these arguments. */
fire_answer *fire_find_cached(const fire_cache *cache, sqlite3_value **arguments);

void fire_clear_cache(fire_cache *cache);

#endif
