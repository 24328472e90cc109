/* Turns the bytes of a file into UTF-8 whose lines end in LF. */
#include "core/read/input.h"

/* Turns CRLF and CR into LF. The text only shrinks, so `start` may be where it already lies. */
static fire_span with_lf(fire_context *context, fire_span text, uint8_t *start) {
  enum { BLOCK_SIZE = 1 << 14 }; /* Between two checks for an interrupt. */
  uint8_t *out = start;
  uint8_t before = 0;
  while (!fire_is_empty(text)) {
    const fire_span block = fire_front(text, BLOCK_SIZE);
    if (fire_must_stop(context, fire_size(block))) break;
    for (; text.at < block.end; text.at++) {
      const uint8_t byte = *text.at;
      *out = byte == '\r' ? '\n' : byte;
      out += !((before == '\r') & (byte == '\n'));
      before = byte;
    }
  }
  return (fire_span){start, out};
}

fire_status fire_decode(fire_context *context, fire_span *text, fire_buffer *store) {
  fire_span start = *text;
  if (context->host.to_utf8 && (fire_take(&start, "\xfe\xff") || fire_take(&start, "\xff\xfe"))) {
    if (fire_size(*text) % 2)
      return fire_fail(context, "the UTF-16 text ends in the middle of a character");
    const fire_status status = context->host.to_utf8(context->host.user, text, store);
    if (status != FIRE_OK) return status;
  }
  while (fire_take(text, "\xef\xbb\xbf")) continue;
  if (fire_holds(*text, '\r')) {
    uint8_t *out = fire_reserve(context, store, fire_size(*text));
    if (!out) return FIRE_NO_MEMORY;
    *text = with_lf(context, *text, out);
  }
  return fire_unless_interrupted(context, FIRE_OK);
}
