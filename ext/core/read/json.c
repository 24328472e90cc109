/* Parses JSON's strings. Its numbers are in number.c. */
#include "core/read/json.h"

#include <string.h>

/* Half a surrogate pair becomes U+FFFD. */
static uint8_t *put_utf8(uint8_t *out, uint32_t code) {
  static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
  if (code >= 0xd800 && code < 0xe000) code = 0xfffd;
  int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  *out++ = (uint8_t)(leads[more] | code >> 6 * more);
  while (more-- > 0) *out++ = (uint8_t)(0x80 | (code >> 6 * more & 0x3f));
  return out;
}

/* Moves `json` only if it succeeds. */
static bool take_hex_escape(fire_span *json, const char *prefix, size_t digits, uint32_t *code) {
  fire_span rest = *json;
  if (!fire_take(&rest, prefix) || fire_size(rest) < digits) return false;
  for (*code = 0; digits > 0; digits--, rest.at++) {
    const uint8_t digit = *rest.at, letter = digit | 0x20;
    if (!fire_is_digit(digit) && (letter < 'a' || letter > 'f')) return false;
    *code = *code << 4 | (uint32_t)(fire_is_digit(digit) ? digit - '0' : letter - 'a' + 10);
  }
  if (*code > 0x10ffff) return false;
  *json = rest;
  return true;
}

static bool take_escape(fire_span *json, bool python, uint32_t *code) {
  const char *letters = python ? "\"\\/bfnrt'" : "\"\\/bfnrt";
  if (take_hex_escape(json, "\\u", 4, code)) {
    fire_span ahead = *json;
    uint32_t low = 0;
    if ((*code & ~0x3ffU) == 0xd800 && take_hex_escape(&ahead, "\\u", 4, &low) &&
        (low & ~0x3ffU) == 0xdc00) {
      *code = 0x10000 + ((*code & 0x3ff) << 10 | (low & 0x3ff));
      *json = ahead;
    }
    return true;
  }
  if (fire_size(*json) > 1 && fire_is_one_of(json->at[1], letters)) {
    *code = (uint8_t) "\"\\/\b\f\n\r\t'"[strchr(letters, json->at[1]) - letters];
    json->at += 2;
    return true;
  }
  return python && (take_hex_escape(json, "\\x", 2, code) || take_hex_escape(json, "\\U", 8, code));
}

fire_span fire_unescape(fire_span *json, uint8_t quote, bool python, uint8_t *out) {
  const uint8_t *start = out;
  while (!fire_is_empty(*json) && *json->at != quote && *json->at >= ' ') {
    uint32_t code = 0;
    if (*json->at != '\\')
      *out++ = *json->at++;
    else if (take_escape(json, python, &code))
      out = put_utf8(out, code);
    else
      break;
  }
  return (fire_span){start, out};
}
