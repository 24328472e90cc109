/* Turns the bytes of a file into UTF-8 whose lines end in LF. */
#include "core/read/input.h"

uint8_t *fire_put_utf8(uint8_t *out, uint32_t code) {
  static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
  if (code >= 0xd800 && code < 0xe000) code = 0xfffd;
  int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  *out++ = (uint8_t)(leads[more] | code >> 6 * more);
  while (more-- > 0) *out++ = (uint8_t)(0x80 | (code >> 6 * more & 0x3f));
  return out;
}

uint32_t fire_join_surrogates(uint32_t high, uint32_t low) {
  if (high >> 10 != 0xd800 >> 10 || low >> 10 != 0xdc00 >> 10) return 0;
  return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}

static uint32_t utf16_unit(const uint8_t *pair, bool big_endian) {
  return (uint32_t)pair[!big_endian] << 8 | pair[big_endian];
}

/* Takes the next block of bytes. Returns false at the end of the text, or after an interrupt. */
static bool next_block(fire_context *context, fire_span *text, fire_span *block) {
  enum { BLOCK_SIZE = 1 << 14 }; /* Even, so that a block holds whole UTF-16 units. */
  *block = fire_front(*text, BLOCK_SIZE);
  text->at = block->end;
  return !fire_is_empty(*block) && !fire_must_stop(context, fire_size(*block));
}

/* The size of UTF-16 text as UTF-8, or a little more. */
static size_t utf8_room(fire_context *context, fire_span text, bool big_endian) {
  size_t room = 1;
  for (fire_span part; next_block(context, &text, &part);)
    for (; part.at < part.end; part.at += 2) {
      const uint32_t unit = utf16_unit(part.at, big_endian);
      room += 1U + (unit >= 0x80) + (unit >= 0x800);
    }
  return room;
}

static fire_span from_utf16(fire_context *context, fire_span text, bool big_endian,
                            uint8_t *start) {
  uint8_t *out = start;
  for (fire_span part; next_block(context, &text, &part); text.at = part.at)
    for (; part.at < part.end; part.at += 2) {
      const uint32_t unit = utf16_unit(part.at, big_endian);
      if (unit < 0x80) {
        *out++ = (uint8_t)unit;
        continue;
      }
      const uint32_t next = text.end - part.at > 2 ? utf16_unit(part.at + 2, big_endian) : 0;
      const uint32_t pair = fire_join_surrogates(unit, next);
      if (pair) part.at += 2;
      out = fire_put_utf8(out, pair ? pair : unit);
    }
  return (fire_span){start, out};
}

/* Turns CRLF and CR into LF. The text only shrinks, so `start` may be where it already lies. */
static fire_span with_lf(fire_context *context, fire_span text, uint8_t *start) {
  uint8_t *out = start;
  uint8_t before = 0;
  for (fire_span part; next_block(context, &text, &part);)
    for (; !fire_is_empty(part); part.at++) {
      const uint8_t byte = *part.at;
      *out = byte == '\r' ? '\n' : byte;
      out += !((before == '\r') & (byte == '\n'));
      before = byte;
    }
  return (fire_span){start, out};
}

fire_status fire_decode(fire_context *context, fire_span *text, fire_buffer *store) {
  const bool big_endian = fire_take(text, "\xfe\xff");
  if (big_endian || fire_take(text, "\xff\xfe")) {
    if (fire_size(*text) % 2)
      return fire_fail(context, "the UTF-16 text ends in the middle of a character");
    uint8_t *out = fire_reserve(context, store, utf8_room(context, *text, big_endian));
    if (!out) return FIRE_NO_MEMORY;
    *text = from_utf16(context, *text, big_endian, out);
  }
  while (fire_take(text, "\xef\xbb\xbf")) continue;
  if (fire_holds(*text, '\r')) {
    uint8_t *out = fire_reserve(context, store, fire_size(*text));
    if (!out) return FIRE_NO_MEMORY;
    *text = with_lf(context, *text, out);
  }
  return fire_unless_interrupted(context, FIRE_OK);
}
