/* Parses decimal numbers, the same way in every locale. Sources, legends and options all share one
 * grammar, of which JSON allows only a part. */
#include "core/read/input.h"
#include "core/read/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* The digits of `whole` and then those of `fraction`, times ten to the power `exponent`. */
typedef struct {
  fire_span whole, fraction; /* The fraction has no zeros at its end. */
  int64_t exponent;
  bool negative;
  bool is_json; /* It is not spelled like `+1`, `01`, `.5` or `1.`. */
} decimal_number;

/* Takes a sign if there is one, and returns whether it was a minus. */
static inline bool take_minus(fire_span *text) {
  const bool minus = fire_starts_with(*text, '-');
  text->at += minus || fire_starts_with(*text, '+');
  return minus;
}

static inline fire_span take_digits(fire_span *text) {
  const uint8_t *start = text->at;
  while (!fire_is_empty(*text) && fire_is_digit(*text->at)) text->at++;
  return (fire_span){start, text->at};
}

FIRE_INLINE bool take_decimal(fire_span *text, decimal_number *decimal) {
  const bool plus = fire_starts_with(*text, '+'), minus = take_minus(text);
  const fire_span whole = take_digits(text);
  const bool has_point = fire_starts_with(*text, '.');
  text->at += has_point;
  fire_span fraction = take_digits(text);
  if (fire_is_empty(whole) && fire_is_empty(fraction)) return false;
  const bool is_json = !plus && has_point != fire_is_empty(fraction) &&
                       (fire_size(whole) == 1 || (fire_size(whole) > 1 && *whole.at != '0'));
  int64_t exponent = 0;
  if (fire_starts_with(*text, 'e') || fire_starts_with(*text, 'E')) {
    text->at++;
    const bool divides = take_minus(text);
    if (!fire_take_integer(text, &exponent)) return false;
    exponent = (divides ? -1 : 1) * (exponent < INT32_MAX ? exponent : INT32_MAX);
  }
  while (fire_ends_with(fraction, '0')) fraction.end--;
  exponent -= (int64_t)fire_size(fraction);
  *decimal = (decimal_number){whole, fraction, exponent, minus, is_json};
  return true;
}

/* Returns false if the value would overflow. */
static inline bool append_digits(int64_t *value, fire_span digits) {
  for (; !fire_is_empty(digits); digits.at++) {
    const int digit = *digits.at - '0';
    if (*value >= INT64_MAX / 10 && *value > (INT64_MAX - digit) / 10) return false;
    *value = *value * 10 + digit;
  }
  return true;
}

/* A double holds every whole number up to 2^53 and every power of ten up to 10^22, so one
 * multiplication or division of them is rounded correctly. With strtod alone, a raster of
 * fractions takes 2.7 times as long. It gets the other numbers, without their decimal point, since
 * locales change that. */
static double magnitude_of(const decimal_number *decimal) {
  int64_t digits = 0;
  if (llabs(decimal->exponent) <= 22 && append_digits(&digits, decimal->whole) &&
      append_digits(&digits, decimal->fraction) && digits <= INT64_C(1) << 53) {
    double power = 1;
    for (int64_t i = llabs(decimal->exponent); i > 0; i--) power *= 10;
    return decimal->exponent < 0 ? (double)digits / power : (double)digits * power;
  }
  char text[FIRE_LONGEST_WORD + sizeof "e-9223372036854775807"];
  (void)snprintf(text, sizeof text, "%.*s%.*se%" PRId64, (int)fire_size(decimal->whole),
                 (const char *)decimal->whole.at, (int)fire_size(decimal->fraction),
                 (const char *)decimal->fraction.at, decimal->exponent);
  return strtod(text, NULL);
}

bool fire_is_number(fire_span text) {
  decimal_number decimal;
  return fire_size(text) <= FIRE_LONGEST_WORD && take_decimal(&text, &decimal) &&
         fire_is_empty(text);
}

bool fire_read_number(fire_span text, double *number) {
  decimal_number decimal;
  if (fire_size(text) > FIRE_LONGEST_WORD || !take_decimal(&text, &decimal) || !fire_is_empty(text))
    return false;
  *number = (decimal.negative ? -1 : 1) * magnitude_of(&decimal);
  return true;
}

bool fire_read_non_finite(fire_span text, double *number) {
  const bool minus = take_minus(&text);
  const bool infinite = fire_take_word(&text, "inf") || fire_take_word(&text, "infinity");
  *number = infinite ? (minus ? -1 : 1) * (double)INFINITY : (double)NAN;
  return (infinite || fire_take_word(&text, "nan")) && fire_is_empty(text);
}

bool fire_json_double(fire_span *json, double *number) {
  decimal_number decimal;
  fire_json_peek(json);
  const uint8_t *start = json->at;
  return take_decimal(json, &decimal) && decimal.is_json &&
         fire_read_number((fire_span){start, json->at}, number);
}

bool fire_json_fixed_point(fire_span *json, int decimals, int64_t *number) {
  decimal_number decimal;
  fire_json_peek(json);
  if (!take_decimal(json, &decimal) || !decimal.is_json) return false;
  int64_t zeros = decimal.exponent + decimals, value = 0;
  for (; fire_is_empty(decimal.fraction) && fire_ends_with(decimal.whole, '0'); zeros++)
    decimal.whole.end--;
  if (!append_digits(&value, decimal.whole) || !append_digits(&value, decimal.fraction))
    return false;
  while (zeros > 0 && value != 0 && append_digits(&value, fire_span_of("0", 1))) zeros--;
  *number = decimal.negative ? -value : value;
  return zeros == 0 || value == 0;
}
