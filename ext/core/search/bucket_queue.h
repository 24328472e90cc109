/* The general searches' priority queue: it hands out nodes in order of their minutes.
 *
 * It is a multi-level bucket queue, so its time does not grow with the size of the minutes. And it
 * sorts only by tick, a span of minutes no longer than the shortest step: nodes of one tick cannot
 * change each other's minutes, so Dijkstra's algorithm may settle them in any order. Only the
 * step from a hub takes no time, and the node that it improves is then just visited again. */
#ifndef FIRE_BUCKET_QUEUE_H
#define FIRE_BUCKET_QUEUE_H

#include "core/rules.h"

enum {
  FIRE_BATCH_NODES = 125, /* A batch is then 512 bytes. Larger ones waste more in each bucket. */
  FIRE_BUCKET_BITS = 6,
  FIRE_BUCKET_LEVELS = 9 /* Enough bits for minutes from -2 FIRE_NEVER to 2 FIRE_NEVER. */
};

/* Some nodes of one bucket. */
typedef struct fire_batch {
  struct fire_batch *next;
  int32_t count, nodes[FIRE_BATCH_NODES];
} fire_batch;

typedef enum { FIRE_EARLIEST_FIRST, FIRE_LATEST_FIRST } fire_order;

typedef struct {
  fire_context *context;
  fire_status status; /* Once it is not FIRE_OK, the queue seems empty. */
  /* Node n has its minute in the page n >> page_bits. Only a quest has a second page. */
  int64_t *first_page, *const *pages;
  int page_bits;
  int64_t mirror; /* The bits to flip in a minute, so that ticks always rise. */
  int tick_bits;
  uint64_t now; /* No node has an earlier tick. */
  fire_batch *taken, *spare;
  struct fire_slab *slabs;
  /* A node's level is the highest digit in which its tick differs from `now`, and its bucket is
   * that digit. Only the buckets whose bits are set in `filled` mean anything. */
  uint64_t filled[FIRE_BUCKET_LEVELS];
  fire_batch *buckets[FIRE_BUCKET_LEVELS][1 << FIRE_BUCKET_BITS];
} fire_bucket_queue;

/* It reads each node's minute from `minutes`, where a search may change it and add the node again.
 * A node may then come out more than once. */
void fire_open_buckets(fire_bucket_queue *queue, fire_context *context, int64_t *minutes,
                       int64_t shortest_step, fire_order order);

/* Returns its status. */
fire_status fire_close_buckets(fire_bucket_queue *queue);

static inline int64_t *fire_minute_of(const fire_bucket_queue *queue, int32_t node) {
  const int32_t page = node >> queue->page_bits;
  return &queue->pages[page][node - (page << queue->page_bits)];
}

/* Whether one minute comes before another, in the queue's order. */
static inline bool fire_comes_before(const fire_bucket_queue *queue, int64_t one, int64_t other) {
  return (one ^ queue->mirror) < (other ^ queue->mirror);
}

/* A node whose tick has passed is left out. */
void fire_enqueue(fire_bucket_queue *queue, const int32_t *nodes, int32_t count);

/* Some nodes of the first tick, which last until the next call; NULL if there are none. */
const fire_batch *fire_next_batch(fire_bucket_queue *queue);

/* The same, but NULL too if the whole tick comes after `minute`, in the queue's order. Nodes of
 * that minute may then still be added. */
const fire_batch *fire_next_batch_by(fire_bucket_queue *queue, int64_t minute);

/* Forgets the nodes that are left, and takes any minute again. */
void fire_empty_buckets(fire_bucket_queue *queue);

/* Whether the last batch was the last of its tick. */
static inline bool fire_tick_is_over(const fire_bucket_queue *queue) {
  return !(queue->filled[0] >> queue->now % (1 << FIRE_BUCKET_BITS) & 1);
}

/* The first minute after the last batch's tick. For FIRE_EARLIEST_FIRST. */
static inline int64_t fire_end_of_tick(const fire_bucket_queue *queue) {
  return (int64_t)((queue->now + 1) << queue->tick_bits) - 2 * FIRE_NEVER;
}

#endif
