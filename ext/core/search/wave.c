/* Dijkstra's search for the costs 0, 1 and 2, with no priority queue: a level is what lies behind
 * the level before the last, beside the last, or straight ahead of itself. */
#include "core/search/wave.h"

#include "core/compiler.h"

#include <string.h>

void fire_start_wave(fire_wave *wave, int32_t start) {
  wave->older = wave->last = wave->end = wave->queue;
  wave->levels = 0;
  wave->at_exit = false;
  *wave->queue = start;
}

/* Queues the cell if the wave has yet to reach it, without a branch. */
FIRE_INLINE int32_t *reach(uint8_t *marks, uint8_t bit, ptrdiff_t cell, int32_t *next) {
  const uint8_t mark = marks[cell];
  marks[cell] = mark & (uint8_t)~bit;
  *next = (int32_t)cell;
  return next + ((mark & bit) != 0);
}

static void slide_wave(fire_wave *wave) {
  const ptrdiff_t by = wave->older - wave->queue;
  memmove(wave->queue, wave->older, (size_t)(wave->end - wave->older) * sizeof *wave->queue);
  wave->older -= by;
  wave->last -= by;
  wave->end -= by;
}

bool fire_advance_wave(fire_wave *wave) {
  if (wave->older - wave->queue > (wave->queue_end - wave->queue) / 4) slide_wave(wave);
  if (wave->queue_end - wave->end <= 2 * (wave->end - wave->older) + 1) return false;

  uint8_t *const marks = wave->marks;
  const uint8_t bit = wave->bit;
  const ptrdiff_t ahead = wave->ahead, aside = wave->aside, probe = wave->probe;
  int32_t *const last = wave->last, *const end = wave->end, *const limit = wave->queue_end;

  int32_t *next = end + (wave->levels == 0); /* The start waits in the queue's first entry. */
  for (const int32_t *at = wave->older; at < last; at++)
    next = reach(marks, bit, *at - ahead, next);
  for (const int32_t *at = last; at < end; at++) {
    const ptrdiff_t here = *at;
    next = reach(marks, bit, here - aside, next);
    next = reach(marks, bit, here + aside, next);
  }
  unsigned touched = 0;
  for (const int32_t *at = end; at < next; at++) {
    if (next == limit) return false;
    const ptrdiff_t here = *at;
    touched |= marks[here + probe];
    next = reach(marks, bit, here + ahead, next);
  }

  wave->older = last;
  wave->last = end;
  wave->end = next;
  wave->levels++;
  wave->at_exit = touched & FIRE_OUT;
  return true;
}
