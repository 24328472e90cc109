/* Text that the core writes for its caller. */
#ifndef FIRE_OUTPUT_H
#define FIRE_OUTPUT_H

#include "core/context.h"

/* Start with the context set and the rest zero, and release `buffer` whatever happens. Once memory
 * has run out, `failed` is set and further writes do nothing. No NUL is added. */
typedef struct {
  fire_context *context;
  fire_buffer buffer;
  size_t size;
  bool failed;
} fire_output;

/* Adds `size` > 0 bytes for the caller to fill, or returns NULL. */
char *fire_extend(fire_output *output, size_t size);

/* The same for a map as clean text: rows joined by LF, with their cells still to be filled. */
char *fire_extend_by_rows(fire_output *output, int32_t rows, int32_t cols);

void fire_print(fire_output *output, const char *format, ...) FIRE_PRINTF(2);

/* Each puts something in at an offset: some bytes, or the text of another output or its failure. */
void fire_insert(fire_output *output, size_t at, const char *text, size_t size);
void fire_insert_output(fire_output *output, size_t at, const fire_output *other);

static inline fire_status fire_output_status(const fire_output *output) {
  return output->failed ? FIRE_NO_MEMORY : FIRE_OK;
}

#endif
