/* A binary heap in an array. The children of entry i are entries 2 i + 1 and 2 i + 2. */
#include "core/search/crowd/heap.h"

static void rise_from(fire_heap_entry *entries, size_t hole, fire_heap_entry entry) {
  for (; hole > 0 && fire_entry_is_less(entry, entries[(hole - 1) / 2]); hole = (hole - 1) / 2)
    entries[hole] = entries[(hole - 1) / 2];
  entries[hole] = entry;
}

bool fire_push_heap(fire_context *context, fire_heap *heap, int64_t key, int32_t item) {
  const size_t size = (heap->count + 1) * sizeof(fire_heap_entry);
  if (size > heap->entries.capacity && !fire_grow(context, &heap->entries, size)) return false;
  rise_from(heap->entries.data, heap->count++, (fire_heap_entry){key, item});
  return true;
}

/* The hole sinks to the bottom without a branch, and the last entry seldom rises far from there. */
fire_heap_entry fire_pop_heap(fire_heap *heap) {
  fire_heap_entry *entries = heap->entries.data;
  const fire_heap_entry least = entries[0], last = entries[--heap->count];
  size_t hole = 0;
  for (size_t child = 1; child < heap->count; child = 2 * hole + 1) {
    child += (child + 1 < heap->count) & fire_entry_is_less(entries[child + 1], entries[child]);
    entries[hole] = entries[child];
    hole = child;
  }
  rise_from(entries, hole, last);
  return least;
}
