/* The context's life, its buffers, its error message and interrupts. */
#include "core/context.h"

#include "core/vector/vector.h"

#include <stdarg.h>
#include <string.h>

/* Asking the host costs as much as a few hundred cells, and the slowest loops do this many in a
 * thirtieth of a second. */
enum { WORK_BETWEEN_ASKING = 1 << 18 };

void fire_context_open(fire_context *context, fire_host host) {
  *context = (fire_context){.host = host,
                            .work_left = WORK_BETWEEN_ASKING,
                            .work_allowed = FIRE_MOST_WORK,
                            .uses_vectors = vector_is_supported()};
}

static void release_scratch_over(fire_context *context, size_t most) {
  if (context->clean.capacity > most) fire_release(context, &context->clean);
  if (context->board.capacity > most) fire_release(context, &context->board);
  if (context->route.capacity > most) fire_release(context, &context->route);
  if (context->queue.capacity > most) fire_release(context, &context->queue);
}

void fire_context_close(fire_context *context) {
  release_scratch_over(context, 0);
}

void fire_trim_scratch(fire_context *context) {
  release_scratch_over(context, FIRE_MOST_SCRATCH);
}

fire_status fire_end_call(fire_context *context, fire_status status) {
  fire_trim_scratch(context);
  if (context->interrupted) status = FIRE_INTERRUPTED;
  if (context->work_allowed < 0)
    status = fire_fail(context, "the search is over the limit of 10,000,000,000 steps for one "
                                "call; use fewer people, doors or cells");
  context->interrupted = false;
  context->work_allowed = FIRE_MOST_WORK;
  return status;
}

bool fire_ask_to_stop(fire_context *context) {
  if (context->interrupted) return true;
  context->work_allowed -= WORK_BETWEEN_ASKING - context->work_left;
  context->interrupted =
      context->work_allowed < 0 || context->host.is_interrupted(context->host.user);
  if (!context->interrupted) context->work_left = WORK_BETWEEN_ASKING;
  return context->interrupted;
}

fire_status fire_fail(fire_context *context, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(context->message, sizeof context->message, format, arguments);
  va_end(arguments);
  return FIRE_BAD_INPUT;
}

void *fire_allocate(fire_context *context, size_t count, size_t entry_size) {
  if (count > 1 && count > SIZE_MAX / entry_size) return NULL;
  const fire_host *host = &context->host;
  void *memory = host->allocate(count * entry_size);
  const bool may_fit = !memory && host->make_room && host->make_room(host->user);
  return may_fit ? host->allocate(count * entry_size) : memory;
}

void fire_free(fire_context *context, void *memory) {
  if (memory) context->host.release(memory);
}

void *fire_reserve(fire_context *context, fire_buffer *buffer, size_t size) {
  if (size <= buffer->capacity) return buffer->data;
  fire_release(context, buffer);
  buffer->data = fire_allocate(context, 1, size);
  if (buffer->data) buffer->capacity = size;
  return buffer->data;
}

void *fire_grow(fire_context *context, fire_buffer *buffer, size_t size) {
  if (size <= buffer->capacity) return buffer->data;
  fire_buffer larger = {0};
  if (size > SIZE_MAX / 2 || !fire_reserve(context, &larger, size + size / 2)) return NULL;
  if (buffer->data) memcpy(larger.data, buffer->data, buffer->capacity);
  fire_release(context, buffer);
  *buffer = larger;
  return buffer->data;
}

void fire_release(fire_context *context, fire_buffer *buffer) {
  fire_free(context, buffer->data);
  *buffer = (fire_buffer){0};
}
