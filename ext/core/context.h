/* What every part of the core is handed: its host, the CPU's abilities, scratch memory and a
 * place for an error message. One thread uses a context at a time. */
#ifndef FIRE_CONTEXT_H
#define FIRE_CONTEXT_H

#include "core/compiler.h"
#include "core/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
  FIRE_OK,
  FIRE_BAD_INPUT, /* The context's `message` says why. */
  FIRE_NO_MEMORY,
  FIRE_INTERRUPTED
} fire_status;

/* Memory from a context's host. All zeros is an empty buffer. */
typedef struct {
  void *data;
  size_t capacity;
} fire_buffer;

/* What the core needs of the program that it runs in. */
typedef struct {
  void *(*allocate)(size_t size);     /* NULL when it cannot. */
  void (*release)(void *memory);      /* Takes NULL. */
  bool (*is_interrupted)(void *user); /* Whether the user wants the work stopped. */
  void *user;
  bool (*make_room)(
      void *user); /* Frees what it can spare, and says if that was anything; or NULL. */
  /* Converts UTF-16 with a byte-order mark, and moves `text` into `store`; or NULL. */
  fire_status (*to_utf8)(void *user, fire_span *text, fire_buffer *store);
} fire_host;

typedef struct {
  fire_host host;
  int64_t work_left;    /* Until the host is next asked about an interrupt. */
  int64_t work_allowed; /* For the rest of this call, as of the last asking. */
  bool interrupted;     /* The host said yes, or the work ran out, during this call. */
  bool uses_vectors;    /* The build and the CPU have them. */
  fire_buffer clean;    /* The last map that had to be rewritten. */
  fire_buffer board;    /* The cells of a fast path, or a quest's minutes. */
  fire_buffer queue;    /* Its frontiers; and once it has ended, a route's text. */
  fire_buffer route;    /* The last route. */
  char message[400];
} fire_context;

/* The most work of one call, which is a few minutes' worth. It is counted, not timed, so it is the
 * same on every machine. */
#define FIRE_MOST_WORK INT64_C(10000000000)

/* Allocates nothing. */
void fire_context_open(fire_context *context, fire_host host);
void fire_context_close(fire_context *context);

/* Ends a call into the core, and returns its status. If it was interrupted or over the limit, it
 * says so, whatever a loop that was cut short made of that. It trims the scratch memory too. */
fire_status fire_end_call(fire_context *context, fire_status status);

/* Of each buffer. It is enough for a map of 2000 by 2000; beyond that, allocating afresh is cheap
 * beside the search. */
enum { FIRE_MOST_SCRATCH = 4 << 20 };

/* Gives back the scratch memory of a huge map, and keeps the rest for the next. A map that was read
 * before is no longer valid. */
void fire_trim_scratch(fire_context *context);

/* Why something failed that can only run out of memory or be interrupted. */
static inline fire_status fire_failure(const fire_context *context) {
  return context->interrupted ? FIRE_INTERRUPTED : FIRE_NO_MEMORY;
}

/* The status of work whose loops end early, and say nothing, when they are interrupted. */
static inline fire_status fire_unless_interrupted(const fire_context *context, fire_status status) {
  return context->interrupted ? FIRE_INTERRUPTED : status;
}

bool fire_ask_to_stop(fire_context *context);

/* Every loop that can be long reports its work here, in cells or bytes, and stops when this is
 * true. It then stays true until the call ends. */
static inline bool fire_must_stop(fire_context *context, size_t work) {
  context->work_left -= (int64_t)work;
  return context->work_left < 0 && fire_ask_to_stop(context);
}

/* Writes the context's message and returns FIRE_BAD_INPUT. */
fire_status fire_fail(fire_context *context, const char *format, ...) FIRE_PRINTF(2);

/* Room for `count` > 0 entries, for fire_free; or NULL. */
void *fire_allocate(fire_context *context, size_t count, size_t entry_size);
void fire_free(fire_context *context, void *memory);

/* Each makes room for `size` > 0 bytes and returns the data, or NULL. fire_reserve may discard the
 * contents. fire_grow keeps them, and takes enough extra to make appending linear. */
void *fire_reserve(fire_context *context, fire_buffer *buffer, size_t size);
void *fire_grow(fire_context *context, fire_buffer *buffer, size_t size);
void fire_release(fire_context *context, fire_buffer *buffer);

#endif
