/* The kernels: the inner loops that have a form for vectors. */
#ifndef FIRE_KERNELS_H
#define FIRE_KERNELS_H

#include "core/read/scan.h"
#include "core/search/fast/bits.h"
#include "core/search/fast/board.h"

typedef struct fire_kernels {
  fire_block_scanner *scan_block;
  fire_marker_of_text *mark_text;
  fire_window_search *race_on_bitboard, *race_on_chunks; /* NULL without vectors. */
} fire_kernels;

/* Those in plain C, which run anywhere; and those for vectors, if build and CPU have any. */
const fire_kernels *fire_portable_kernels(void);
const fire_kernels *fire_best_kernels(void);

#endif
