/* Lines, padding, numbers and UTF-8 characters. */
#include "core/read/text.h"

#include <stdio.h>
#include <string.h>

fire_span fire_span_of(const void *bytes, size_t size) {
  const uint8_t *at = size ? bytes : (const void *)"";
  return (fire_span){at, at + size};
}

bool fire_holds(fire_span span, uint8_t byte) {
  return memchr(span.at, byte, fire_size(span)) != NULL;
}

bool fire_next_line(fire_lines *lines, fire_span *line) {
  if (fire_is_empty(lines->rest)) return false;
  const uint8_t *line_end = memchr(lines->rest.at, '\n', fire_size(lines->rest));
  *line = (fire_span){lines->rest.at, line_end ? line_end : lines->rest.end};
  lines->rest.at = line_end ? line_end + 1 : lines->rest.end;
  lines->number += !lines->unfolded;
  return true;
}

static bool is_no_break_space(const uint8_t *pair) {
  return pair[0] == 0xc2 && pair[1] == 0xa0;
}

fire_span fire_trim(fire_span span, bool spaces) {
  const uint8_t space = spaces ? ' ' : '\t';
  while (!fire_is_empty(span)) {
    if (span.at[0] == space || span.at[0] == '\t')
      span.at++;
    else if (span.end[-1] == space || span.end[-1] == '\t')
      span.end--;
    else if (fire_size(span) >= 2 && is_no_break_space(span.at))
      span.at += 2;
    else if (fire_size(span) >= 2 && is_no_break_space(span.end - 2))
      span.end -= 2;
    else
      break;
  }
  return span;
}

bool fire_take(fire_span *span, const char *prefix) {
  const size_t size = strlen(prefix);
  if (fire_size(*span) < size || memcmp(span->at, prefix, size) != 0) return false;
  span->at += size;
  return true;
}

bool fire_take_number(fire_span *span, int64_t *number) {
  const uint8_t *start = span->at;
  int64_t value = 0;
  for (; !fire_is_empty(*span) && fire_is_digit(*span->at); span->at++)
    if (value < INT64_MAX / 10) value = value * 10 + (*span->at - '0');
  *number = value;
  return span->at != start;
}

int32_t fire_take_character(fire_span *span) {
  static const int32_t least[] = {0, 0x80, 0x800, 0x10000};
  const uint8_t lead = *span->at++;
  if (lead < 0x80) return lead;
  const size_t more = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
  if (lead < 0xc0 || lead > 0xf4 || fire_size(*span) < more) return -1;
  int32_t code = lead & (0x3f >> more);
  for (size_t i = 0; i < more; i++) {
    if ((span->at[i] & 0xc0) != 0x80) return -1;
    code = code << 6 | (span->at[i] & 0x3f);
  }
  if (code < least[more] || code > 0x10ffff || (code & ~0x7ff) == 0xd800) return -1;
  span->at += more;
  return code;
}

/* Controls, spaces other than ASCII's, and the marks that steer or join text. */
static bool is_invisible(int32_t code) {
  static const int32_t ranges[][2] = {{0, 0x1f},        {0x7f, 0xa0},     {0xad, 0xad},
                                      {0x2000, 0x200f}, {0x2028, 0x202f}, {0x205f, 0x206f},
                                      {0x3000, 0x3000}, {0xfe00, 0xfe0f}, {0xfeff, 0xfeff}};
  for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
    if (code >= ranges[i][0] && code <= ranges[i][1]) return true;
  return false;
}

fire_quotation fire_quote(fire_span span) {
  enum { MOST_CHARACTERS = 16, ESCAPE_ROOM = sizeof "\\u0000" };
  fire_quotation quotation = {"'"};
  char *out = quotation.text + 1;
  for (int count = 0; count < MOST_CHARACTERS && !fire_is_empty(span); count++) {
    const uint8_t *start = span.at;
    const int32_t code = fire_take_character(&span);
    if (code >= 0 && !is_invisible(code))
      while (start < span.at) *out++ = (char)*start++;
    else if (code < 0x80)
      out += snprintf(out, ESCAPE_ROOM, "\\x%02X", *start);
    else
      out += snprintf(out, ESCAPE_ROOM, "\\u%04X", (uint16_t)code);
  }
  (void)snprintf(out, sizeof "...'", "%s'", fire_is_empty(span) ? "" : "...");
  return quotation;
}
