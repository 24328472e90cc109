/* A hash table of answers, within a budget. */
#include "sqlite/cache.h"

#include <string.h>

enum {
  /* Holds ten maps of a million cells with every column of fire_times. */
  CACHE_BUDGET = 256 << 20,
  /* More would shorten the chains of a cache full of tiny maps, and slow every clearing. */
  CACHE_CHAINS = 4096
};

/* Under a heap limit most of the memory is left for the work itself. */
static size_t cache_budget(void) {
  const sqlite3_int64 limit = sqlite3_soft_heap_limit64(-1);
  return limit > 0 && limit / 4 < CACHE_BUDGET ? (size_t)(limit / 4) : CACHE_BUDGET;
}

static fire_answer **chain_for(const fire_cache *cache, uint64_t hash) {
  return &cache->chains[hash / 2 % CACHE_CHAINS];
}

static size_t size_of_answer(const fire_answer *answer) {
  size_t size = answer->kind->answer_size + answer->kind->size(answer);
  for (int i = 0; i < FIRE_MOST_ARGUMENTS; i++)
    if (answer->arguments[i]) size += (size_t)sqlite3_value_bytes(answer->arguments[i]);
  return size;
}

static void add_to_cache(fire_cache *cache, fire_answer *answer, size_t size) {
  const size_t chains_size = CACHE_CHAINS * sizeof(fire_answer *);
  if (!cache->chains) {
    cache->chains = sqlite3_malloc64(chains_size);
    if (!cache->chains) return;
    memset((void *)cache->chains, 0, chains_size);
  }
  fire_answer **chain = chain_for(cache, fire_answer_hash(answer));
  answer->next_in_cache = *chain;
  *chain = answer;
  answer->users++;
  answer->cached_size = size;
  cache->size += size;
}

static void drop_first(fire_cache *cache, fire_answer **chain) {
  fire_answer *answer = *chain;
  *chain = answer->next_in_cache;
  cache->size -= answer->cached_size;
  answer->cached_size = 0;
  fire_hold_answer(&answer, NULL);
}

/* The hash makes the choice of what goes as good as random. Dropping the oldest would lose every
 * map just before its turn, whenever a few too many take turns. */
static void shrink_cache(fire_cache *cache, size_t most) {
  for (; cache->size > most; cache->hand = (cache->hand + 1) % CACHE_CHAINS)
    if (cache->chains[cache->hand]) drop_first(cache, &cache->chains[cache->hand]);
}

void fire_cache_answer(fire_cache *cache, fire_answer *answer) {
  if (!answer) return;
  const size_t size = size_of_answer(answer), budget = cache_budget();
  if (answer->cached_size) {
    cache->size += size - answer->cached_size;
    answer->cached_size = size;
  } else if (size <= budget) {
    add_to_cache(cache, answer, size);
  }
  shrink_cache(cache, budget);
}

fire_answer *fire_find_cached(const fire_cache *cache, sqlite3_value **arguments) {
  if (!cache->chains) return NULL;
  const uint64_t hash = fire_hash_arguments(arguments);
  fire_answer *answer = *chain_for(cache, hash);
  while (answer && (answer->hash != hash || !fire_answers(answer, arguments)))
    answer = answer->next_in_cache;
  return answer;
}

void fire_clear_cache(fire_cache *cache) {
  for (int i = 0; cache->chains && i < CACHE_CHAINS; i++)
    while (cache->chains[i]) drop_first(cache, &cache->chains[i]);
  sqlite3_free((void *)cache->chains);
  *cache = (fire_cache){0};
}
