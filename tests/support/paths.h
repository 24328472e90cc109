/* Runs every search path on one map, for the property tests and the fuzzer. */
#ifndef PATHS_H
#define PATHS_H

#include "core/search/field.h"

enum { PATH_SOLVE, PATH_RACE, PATH_WINDOW, PATH_DASH, PATH_BIT_ROWS, PATH_COUNT };

/* A context on malloc. It uses vector kernels if `vectors` is true and the CPU has them. */
fire_context open_test_context(bool vectors);

/* Aborts unless each search, with and without vectors, finds `minutes` (0 for no way) or gives up.
 * The map must be good and have a person. Counts in `decided` the times each did not give up. */
void check_all_paths(const fire_options *options, fire_span text, int32_t minutes,
                     int decided[PATH_COUNT]);

#endif
