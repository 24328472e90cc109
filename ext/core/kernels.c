/* The table of kernels, and the one choice between its two columns. */
#include "core/kernels.h"

const fire_kernels *fire_portable_kernels(void) {
  static const fire_kernels portable = {fire_scan_block, fire_mark_text, NULL, NULL};
  return &portable;
}

const fire_kernels *fire_best_kernels(void) {
#if FIRE_HAS_VECTORS
  static const fire_kernels by_vectors = {fire_scan_block_by_vectors, fire_mark_text_by_vectors,
                                          fire_race_on_bitboard, fire_race_on_chunks};
  if (vector_is_supported()) return &by_vectors;
#endif
  return fire_portable_kernels();
}
