/* The C library's printf will not do for markup: its decimal point is the locale's, and with it a
 * large picture takes 1.5 times as long. */
#include "core/show/svg/pen.h"

#include <stdarg.h>
#include <string.h>

static inline void emit_byte(fire_output *output, char byte) {
  if (output->size < output->buffer.capacity)
    ((char *)output->buffer.data)[output->size++] = byte;
  else
    fire_insert(output, output->size, &byte, 1);
}

/* Writes `units`, with a point before its last `places` digits. */
FIRE_INLINE void emit_digits(fire_output *output, int64_t units, int places) {
  char backwards[sizeof "-9223372036854775807."];
  uint64_t rest = (uint64_t)(units < 0 ? -units : units);
  for (; places && rest % 10 == 0; places--) rest /= 10;
  int size = 0;
  do {
    backwards[size++] = (char)('0' + rest % 10);
    rest /= 10;
    if (size == places) backwards[size++] = '.';
  } while (rest || (places && size <= places + 1));
  if (units < 0) backwards[size++] = '-';
  while (size) emit_byte(output, backwards[--size]);
}

static void emit_fraction(fire_output *output, double number, int most_places) {
  int places = 0;
  for (; places < most_places && number != (double)(int64_t)number; places++) number *= 10;
  emit_digits(output, (int64_t)(number + (number < 0 ? -0.5 : 0.5)), places);
}

void fire_emit(fire_output *output, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  for (const char *at = format; *at; at++) {
    if (*at != '%' || *++at == '%') {
      emit_byte(output, *at);
    } else if (*at == 'd') {
      emit_digits(output, va_arg(arguments, int), 0);
    } else if (*at == 's') {
      const char *text = va_arg(arguments, const char *);
      fire_insert(output, output->size, text, strlen(text));
    } else {
      emit_fraction(output, va_arg(arguments, double), *at == '.' ? at[1] - '0' : 6);
      at = strchr(at, 'f');
    }
  }
  va_end(arguments);
}

void fire_emit_text(fire_output *output, const char *text) {
  for (const char *at = text; *at; at++)
    if (strchr("&<>" FIRE_PICTURE_NAME, *at))
      fire_emit(output, "&#%d;", *at);
    else
      emit_byte(output, *at);
}

void fire_add_words(fire_phrase *words, const char *format, ...) {
  const size_t size = strlen(words->text);
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(words->text + size, sizeof words->text - size, format, arguments);
  va_end(arguments);
}

/* It keeps three digits or more. A very large or small time is written as 1.25e-9. */
fire_phrase fire_bare_time(const fire_picture *picture, int64_t minutes) {
  double scale = picture->graph->rules->labels.scale, time = (double)minutes * scale;
  int exponent = 0;
  if (time > 1e15 || (minutes && time < 1e-6)) {
    for (; (double)minutes * scale >= 10; exponent++) scale /= 10;
    for (; (double)minutes * scale < 1; exponent--) scale *= 10;
    time = (double)minutes * scale;
  }
  fire_phrase words = {""};
  int places = 1;
  for (double power = 10; time < power && places < 9; places++) power /= 10;
  emit_fraction(&(fire_output){.buffer = {words.text, sizeof words.text}}, time, places);
  if (exponent) fire_add_words(&words, "e%d", exponent);
  return words;
}

const char *fire_unit(const fire_picture *picture) {
  const char *unit = picture->graph->rules->labels.unit;
  return *unit ? unit : "minutes";
}

fire_phrase fire_duration(const fire_picture *picture, int64_t minutes) {
  fire_phrase words = fire_bare_time(picture, minutes);
  const bool is_one_minute = !*picture->graph->rules->labels.unit && strcmp(words.text, "1") == 0;
  fire_add_words(&words, " %s", is_one_minute ? "minute" : fire_unit(picture));
  return words;
}

/* Digits and capitals are wide. Beyond ASCII, each byte counts, so Chinese gets twice the room. */
int32_t fire_text_width(const char *text) {
  enum { LETTER = 7, WIDE = 9, BYTE = 5 };
  int32_t width = 0;
  for (const uint8_t *at = (const uint8_t *)text; *at; at++) {
    const int of_ascii = *at >= '0' && *at <= 'Z' ? WIDE : LETTER;
    width += *at < 0x80 ? of_ascii : BYTE;
  }
  return width;
}
