/* What every part of the core is handed: the allocator, the CPU's abilities, scratch memory and a
 * place for an error message. One thread uses a context at a time. */
#ifndef FIRE_CONTEXT_H
#define FIRE_CONTEXT_H

#include "core/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
  FIRE_OK,
  FIRE_BAD_INPUT, /* The context's `message` says why. */
  FIRE_NO_MEMORY
} fire_status;

typedef struct {
  void *(*allocate)(size_t size); /* NULL when it cannot. */
  void (*release)(void *memory);  /* Takes NULL. */
} fire_allocator;

/* Memory from a context's allocator. All zeros is an empty buffer. */
typedef struct {
  void *data;
  size_t capacity;
} fire_buffer;

typedef struct {
  fire_allocator allocator;
  bool avx2;
  fire_buffer clean;  /* The last map that had to be rewritten. */
  fire_buffer marks;  /* The last map's board. */
  fire_buffer window; /* A part cut out of that board. */
  fire_buffer queue;  /* The frontiers of a search. */
  char message[400];
} fire_context;

/* Allocates nothing. */
void fire_context_open(fire_context *context, fire_allocator allocator);
void fire_context_close(fire_context *context);

/* Gives back the scratch memory of a huge map and keeps the rest for the next. A map that was read
 * before this call is no longer valid. */
void fire_context_trim(fire_context *context);

/* Writes the context's message and returns FIRE_BAD_INPUT. */
fire_status fire_fail(fire_context *context, const char *format, ...) FIRE_PRINTF(2);

/* Each makes room for `size` > 0 bytes and returns the data, or NULL. fire_reserve may discard the
 * contents. fire_grow keeps them, and takes enough extra to make appending linear. */
void *fire_reserve(fire_context *context, fire_buffer *buffer, size_t size);
void *fire_grow(fire_context *context, fire_buffer *buffer, size_t size);
void fire_release(fire_context *context, fire_buffer *buffer);

#endif
