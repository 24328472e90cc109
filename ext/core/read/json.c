/* JSON's punctuation, strings and numbers. */
#include "core/read/json.h"

#include "core/read/decode.h"

#include <string.h>

/* The place of the span's first byte among `choices`, or -1. */
static int index_of_first(fire_span span, const char *choices) {
  const char *found = fire_is_empty(span) || !*span.at ? NULL : strchr(choices, *span.at);
  return found ? (int)(found - choices) : -1;
}

static void skip_json_space(fire_span *json) {
  while (index_of_first(*json, " \t\n\r") >= 0) json->at++;
}

bool fire_json_take(fire_span *json, const char *punctuation) {
  skip_json_space(json);
  return fire_take(json, punctuation);
}

bool fire_json_end(fire_span *json) {
  skip_json_space(json);
  return fire_is_empty(*json);
}

bool fire_take_hex_escape(fire_span *json, const char *prefix, int digits, uint32_t *unit) {
  if (!fire_take(json, prefix)) return false;
  *unit = 0;
  for (int i = 0; i < digits; i++, json->at++) {
    const int digit = index_of_first(*json, "0123456789abcdefABCDEF");
    if (digit < 0) return false;
    *unit = *unit << 4 | (uint32_t)(digit < 16 ? digit : digit - 6);
  }
  return true;
}

bool fire_json_escape(fire_span *json, uint32_t *code) {
  const int simple = index_of_first((fire_span){json->at + 1, json->end}, "\"\\/bfnrt");
  if (simple >= 0) {
    *code = (uint8_t) "\"\\/\b\f\n\r\t"[simple];
    json->at += 2;
    return true;
  }
  if (!fire_take_hex_escape(json, "\\u", 4, code)) return false;
  fire_span ahead = *json;
  uint32_t low = 0;
  if (fire_take_hex_escape(&ahead, "\\u", 4, &low) && fire_join_surrogates(*code, low)) {
    *code = fire_join_surrogates(*code, low);
    *json = ahead;
  }
  return true;
}

bool fire_json_string(fire_span *json, uint8_t *out, fire_span *string) {
  if (!fire_json_take(json, "\"")) return false;
  string->at = out;
  while (!fire_is_empty(*json) && *json->at != '"' && *json->at >= ' ') {
    uint32_t code = 0;
    if (*json->at != '\\')
      *out++ = *json->at++;
    else if (fire_json_escape(json, &code))
      out = fire_put_utf8(out, code);
    else
      return false;
  }
  string->end = out;
  return fire_take(json, "\"");
}

/* A number so far: `value` times 10 to the power `zeros`, where `value` does not end in 0. */
typedef struct {
  int64_t value, zeros;
  bool too_long;
} json_digits;

static bool append_digit(int64_t *value, int digit) {
  if (*value > (INT64_MAX - digit) / 10) return false;
  *value = *value * 10 + digit;
  return true;
}

/* Returns how many it took. */
static int64_t take_digits(fire_span *json, json_digits *digits) {
  const uint8_t *start = json->at;
  for (; !fire_is_empty(*json) && fire_is_digit(*json->at); json->at++) {
    digits->zeros++;
    if (*json->at == '0') continue;
    for (; digits->zeros > 0; digits->zeros--)
      digits->too_long |= !append_digit(&digits->value, digits->zeros > 1 ? 0 : *json->at - '0');
  }
  return json->at - start;
}

bool fire_json_fixed_point(fire_span *json, int decimals, int64_t *number) {
  const bool negative = fire_json_take(json, "-");
  const uint8_t *start = json->at;
  json_digits digits = {0};
  const int64_t whole = take_digits(json, &digits);
  if (whole == 0 || (whole > 1 && *start == '0')) return false;

  int64_t fraction = 0, exponent = 0;
  if (fire_take(json, ".")) {
    fraction = take_digits(json, &digits);
    if (fraction == 0) return false;
  }
  if (fire_take(json, "e") || fire_take(json, "E")) {
    const bool divides = !fire_take(json, "+") && fire_take(json, "-");
    if (!fire_take_number(json, &exponent)) return false;
    if (exponent > INT32_MAX) exponent = INT32_MAX;
    if (divides) exponent = -exponent;
  }

  int64_t zeros = digits.value ? digits.zeros + exponent + decimals - fraction : 0;
  while (zeros > 0 && append_digit(&digits.value, 0)) zeros--;
  *number = negative ? -digits.value : digits.value;
  return zeros == 0 && !digits.too_long;
}
