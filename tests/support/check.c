/* Failing, allocating, and a generator that gives the same numbers everywhere. */
#include "support/check.h"

_Noreturn void fail_check(const char *file, int line, const char *condition) {
  (void)fprintf(stderr, "\n%s:%d: failed: %s\n", file, line, condition);
  abort();
}

void *allocate(size_t count, size_t size) {
  void *memory = calloc(count ? count : 1, size);
  CHECK(memory, "no memory for %zu items", count);
  return memory;
}

random_source seeded_random(void) {
  const char *seed = getenv("SEED");
  return (random_source){seed ? strtoull(seed, NULL, 10) : 1};
}

/* The high half of a 64-bit linear congruential generator, with Knuth's constants. */
int random_below(random_source *random, int limit) {
  random->state = random->state * 6364136223846793005U + 1442695040888963407U;
  return (int)((random->state >> 32) * (uint64_t)limit >> 32);
}
