/* Appends to growing text. */
#include "core/output.h"

#include <stdarg.h>
#include <string.h>

char *fire_extend(fire_output *output, size_t size) {
  if (output->failed) return NULL;
  char *text = output->size ? fire_grow(output->context, &output->buffer, output->size + size)
                            : fire_reserve(output->context, &output->buffer, size);
  output->failed = !text;
  if (!text) return NULL;
  output->size += size;
  return text + output->size - size;
}

void fire_print(fire_output *output, const char *format, ...) {
  va_list arguments, again;
  va_start(arguments, format);
  va_copy(again, arguments);
  const size_t with_nul = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
  char *out = fire_extend(output, with_nul);
  if (out) {
    (void)vsnprintf(out, with_nul, format, again);
    output->size--;
  }
  va_end(again);
  va_end(arguments);
}

void fire_insert(fire_output *output, size_t at, const char *text, size_t size) {
  const size_t after = output->size - at;
  char *end = size ? fire_extend(output, size) : NULL;
  if (!end) return;
  memmove(end - after + size, end - after, after);
  memcpy(end - after, text, size);
}

void fire_insert_output(fire_output *output, size_t at, const fire_output *other) {
  output->failed |= other->failed;
  fire_insert(output, at, other->buffer.data, other->size);
}

char *fire_extend_by_rows(fire_output *output, int32_t rows, int32_t cols) {
  const size_t stride = (size_t)cols + 1, size = (size_t)rows * stride - 1;
  char *text = fire_extend(output, size);
  for (size_t at = stride - 1; text && at < size; at += stride) text[at] = '\n';
  return text;
}
