/* Recognises titles, filler and lines of numbers. */
#include "core/read/forms/forms.h"

/* Beyond ASCII, these are the blocks of the world's alphabets and of Chinese, Japanese and Korean.
 * They leave out the boxes, shapes and emoji that maps are drawn with. */
static bool is_letter(int32_t code) {
  if (code < 0x80) return fire_is_ascii_letter(code);
  return (code >= 0xc0 && code < 0x2000 && code != 0xd7 && code != 0xf7) ||
         (code >= 0x3040 && code < 0xd800);
}

bool fire_is_title(const fire_options *options, fire_span line) {
  for (int letters = 0; !fire_is_empty(line);) {
    if (fire_is_symbol(options, *line.at)) {
      line.at++;
      letters = 0;
    } else {
      letters = is_letter(fire_take_character(&line)) ? letters + 1 : 0;
      if (letters == 2) return true;
    }
  }
  return false;
}

static fire_span skip_filler(const fire_options *options, fire_span line) {
  for (;; line.at++) {
    line = fire_trim(line, true);
    if (fire_is_empty(line) || fire_is_symbol(options, *line.at)) return line;
    if (*line.at != ',' && *line.at != ';' && *line.at != '"') return line;
  }
}

bool fire_is_integers(const fire_options *options, fire_span line, int count, int64_t *numbers) {
  for (int i = 0; i < count; i++) {
    line = skip_filler(options, line);
    if (!fire_take_integer(&line, &numbers[i])) return false;
  }
  return fire_is_empty(skip_filler(options, line));
}
