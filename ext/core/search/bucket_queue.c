/* Keeps the buckets of the priority queue. Each is a list of batches, which come from slabs and are
 * used again once they are empty. */
#include "core/search/bucket_queue.h"

#include <string.h>

enum { BUCKETS = 1 << FIRE_BUCKET_BITS, SLAB_BATCHES = 32 };

typedef struct fire_slab {
  struct fire_slab *next;
  int used;
  fire_batch batches[SLAB_BATCHES];
} fire_slab;

void fire_empty_buckets(fire_bucket_queue *queue) {
  queue->now = 0;
  memset(queue->filled, 0, sizeof queue->filled);
}

void fire_open_buckets(fire_bucket_queue *queue, fire_context *context, int64_t *minutes,
                       int64_t shortest_step, fire_order order) {
  queue->context = context;
  queue->status = FIRE_OK;
  queue->first_page = minutes;
  queue->pages = &queue->first_page;
  queue->page_bits = 31;
  queue->mirror = order == FIRE_LATEST_FIRST ? -1 : 0;
  queue->tick_bits = fire_highest_bit((uint64_t)shortest_step);
  queue->taken = queue->spare = NULL;
  queue->slabs = NULL;
  fire_empty_buckets(queue);
}

fire_status fire_close_buckets(fire_bucket_queue *queue) {
  while (queue->slabs) {
    fire_slab *slab = queue->slabs;
    queue->slabs = slab->next;
    fire_free(queue->context, slab);
  }
  return queue->status;
}

static fire_batch *new_batch(fire_bucket_queue *queue) {
  fire_batch *batch = queue->spare;
  if (batch) {
    queue->spare = batch->next;
    return batch;
  }
  if (!queue->slabs || queue->slabs->used == SLAB_BATCHES) {
    fire_slab *slab = fire_allocate(queue->context, 1, sizeof *slab);
    if (!slab) return NULL;
    slab->next = queue->slabs;
    slab->used = 0;
    queue->slabs = slab;
  }
  return &queue->slabs->batches[queue->slabs->used++];
}

static void recycle_batch(fire_bucket_queue *queue, fire_batch *batch) {
  batch->next = queue->spare;
  queue->spare = batch;
}

/* A batch with room in the bucket of a tick, or NULL. */
static fire_batch *batch_for(fire_bucket_queue *queue, uint64_t tick) {
  const uint64_t differences = tick ^ queue->now;
  const int level = differences < BUCKETS ? 0 : fire_highest_bit(differences) / FIRE_BUCKET_BITS;
  const unsigned digit = (tick >> level * FIRE_BUCKET_BITS) % BUCKETS;
  fire_batch *first = queue->filled[level] >> digit & 1 ? queue->buckets[level][digit] : NULL;
  if (first && first->count < FIRE_BATCH_NODES) return first;

  fire_batch *batch = new_batch(queue);
  if (!batch) return NULL;
  batch->next = first;
  batch->count = 0;
  queue->filled[level] |= UINT64_C(1) << digit;
  return queue->buckets[level][digit] = batch;
}

static uint64_t tick_of(const fire_bucket_queue *queue, int64_t minute) {
  FIRE_ASSERT(minute > -2 * FIRE_NEVER && minute < 2 * FIRE_NEVER);
  return (uint64_t)((minute ^ queue->mirror) + 2 * FIRE_NEVER) >> queue->tick_bits;
}

FIRE_INLINE int64_t queued_minute(const fire_bucket_queue *queue, bool has_pages, int32_t node) {
  return has_pages ? *fire_minute_of(queue, node) : queue->first_page[node];
}

/* Nodes that follow each other mostly have the same tick, so they are added in runs. Two minutes
 * have the same tick if they differ only in the bits below it. */
FIRE_INLINE void enqueue_in_runs(fire_bucket_queue *queue, bool has_pages, const int32_t *nodes,
                                 int32_t count) {
  const uint64_t tick_length = UINT64_C(1) << queue->tick_bits;
  for (const int32_t *end = nodes + count; nodes < end;) {
    const int32_t first = *nodes++;
    const int64_t minute = queued_minute(queue, has_pages, first);
    const uint64_t tick = tick_of(queue, minute);
    if (tick < queue->now) continue;
    fire_batch *batch = batch_for(queue, tick);
    if (!batch) {
      queue->status = FIRE_NO_MEMORY;
      return;
    }
    int32_t filled = batch->count;
    batch->nodes[filled++] = first;
    while (nodes < end && filled < FIRE_BATCH_NODES &&
           (uint64_t)(queued_minute(queue, has_pages, *nodes) ^ minute) < tick_length)
      batch->nodes[filled++] = *nodes++;
    batch->count = filled;
  }
}

/* It is compiled twice, so that only a quest pays for its pages. */
void fire_enqueue(fire_bucket_queue *queue, const int32_t *nodes, int32_t count) {
  if (queue->pages == &queue->first_page)
    enqueue_in_runs(queue, false, nodes, count);
  else
    enqueue_in_runs(queue, true, nodes, count);
}

/* Moves `now` to the start of the first bucket, and returns its level; or -1 if none starts by the
 * tick `last`. */
static int go_to_first_bucket(fire_bucket_queue *queue, uint64_t last) {
  for (int level = 0; level < FIRE_BUCKET_LEVELS; level++) {
    if (!queue->filled[level]) continue;
    const int place = level * FIRE_BUCKET_BITS;
    const uint64_t digit = (uint64_t)fire_lowest_bit(queue->filled[level]);
    const uint64_t start = ((queue->now >> place) / BUCKETS * BUCKETS + digit) << place;
    if (start > last) break;
    queue->now = start;
    return level;
  }
  return -1;
}

static bool keeps_going(fire_bucket_queue *queue, const fire_batch *batch) {
  if (fire_must_stop(queue->context, (size_t)batch->count)) queue->status = FIRE_INTERRUPTED;
  return queue->status == FIRE_OK;
}

/* Shares out a level's first bucket, at whose start `now` is, among the levels below. */
static void split_first_bucket(fire_bucket_queue *queue, int level) {
  fire_batch *batch = queue->buckets[level][fire_lowest_bit(queue->filled[level])];
  queue->filled[level] &= queue->filled[level] - 1;
  while (batch && keeps_going(queue, batch)) {
    fire_batch *next = batch->next;
    fire_enqueue(queue, batch->nodes, batch->count);
    recycle_batch(queue, batch);
    batch = next;
  }
}

const fire_batch *fire_next_batch_by(fire_bucket_queue *queue, int64_t minute) {
  if (queue->taken) recycle_batch(queue, queue->taken);
  queue->taken = NULL;
  const uint64_t last = tick_of(queue, minute);
  int level = 0;
  while (queue->status == FIRE_OK && (level = go_to_first_bucket(queue, last)) > 0)
    split_first_bucket(queue, level);
  if (level != 0 || queue->status != FIRE_OK) return NULL;

  fire_batch **bucket = &queue->buckets[0][queue->now % BUCKETS];
  queue->taken = *bucket;
  *bucket = queue->taken->next;
  if (!*bucket) queue->filled[0] &= queue->filled[0] - 1;
  return keeps_going(queue, queue->taken) ? queue->taken : NULL;
}

const fire_batch *fire_next_batch(fire_bucket_queue *queue) {
  return fire_next_batch_by(queue, queue->mirror ? 1 - 2 * FIRE_NEVER : 2 * FIRE_NEVER - 1);
}
