/* Assertions and seeded randomness for the C tests. */
#ifndef CHECK_H
#define CHECK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Unless the condition holds, prints the printf-style explanation and aborts. */
#define CHECK(condition, ...)                                                                      \
  ((condition) ? (void)0                                                                           \
               : ((void)fprintf(stderr, __VA_ARGS__), fail_check(__FILE__, __LINE__, #condition)))

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

_Noreturn void fail_check(const char *file, int line, const char *condition);

/* Zeroed, and never NULL. */
void *allocate(size_t count, size_t size);

typedef struct {
  uint64_t state;
} random_source;

/* Seeded from SEED in the environment, or with 1. */
random_source seeded_random(void);
int random_below(random_source *random, int limit);

static inline bool random_percent(random_source *random, int percent) {
  return random_below(random, 100) < percent;
}

#endif
