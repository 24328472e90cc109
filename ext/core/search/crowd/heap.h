/* A binary heap. Unlike the bucket queue, it keeps an exact order, and takes keys that are less
 * than the last one taken out. */
#ifndef FIRE_HEAP_H
#define FIRE_HEAP_H

#include "core/context.h"

typedef struct {
  int64_t key;
  int32_t item;
} fire_heap_entry;

/* By key, and then by item. */
static inline bool fire_entry_is_less(fire_heap_entry one, fire_heap_entry other) {
  return one.key < other.key + (one.item < other.item);
}

/* All zeros is empty. */
typedef struct {
  fire_buffer entries;
  size_t count;
} fire_heap;

/* False when memory runs out. */
bool fire_push_heap(fire_context *context, fire_heap *heap, int64_t key, int32_t item);

/* Takes out the least entry. The heap must not be empty. */
fire_heap_entry fire_pop_heap(fire_heap *heap);

#endif
