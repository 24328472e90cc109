/* Ctrl-Z, Markdown's fences and Excel's `sep=`. */
#include "core/read/wrapping.h"

void fire_drop_ctrl_z(fire_lines *lines) {
  const fire_span text = fire_strip_lines(lines->context, lines->rest);
  if (fire_ends_with(text, 0x1a)) lines->rest.end = text.end - 1;
}

/* After the backticks may come a word, such as `text`; anything else could be a row. */
static bool is_fence(fire_span line, bool may_have_word) {
  if (fire_size(line) > FIRE_LONGEST_WORD || !fire_take(&line, "```")) return false;
  while (fire_take(&line, "`")) continue;
  line = fire_trim(line, true);
  if (may_have_word && fire_size(line) > 1 && fire_is_ascii_letter(*line.at))
    while (!fire_is_empty(line) && (fire_is_ascii_letter(*line.at) || fire_is_digit(*line.at)))
      line.at++;
  return fire_is_empty(line);
}

bool fire_drop_fence(fire_lines *lines) {
  fire_lines inside = *lines;
  fire_span first;
  if (!fire_starts_with(fire_strip_lines(lines->context, lines->rest), '`') ||
      !fire_next_filled_line(&inside, &first) || !is_fence(first, true))
    return false;
  const fire_span last = fire_last_filled_line(lines->context, inside.rest);
  if (!is_fence(last, false)) return false;
  inside.rest = fire_lines_above(lines->context, inside.rest, last);
  *lines = inside;
  return true;
}

uint8_t fire_take_sep_line(fire_lines *lines) {
  fire_span rest = lines->rest;
  const bool quoted = fire_take(&rest, "\"");
  if (!fire_take_word(&rest, "sep") || !fire_take(&rest, "=") || fire_is_empty(rest)) return 0;
  const uint8_t separator = *rest.at++;
  const bool is_punctuation = separator >= ' ' && separator <= '~' && separator != '"' &&
                              !fire_is_digit(separator) && !fire_is_ascii_letter(separator);
  if (!(is_punctuation || separator == '\t') || !fire_take(&rest, quoted ? "\"\n" : "\n")) return 0;
  lines->rest = rest;
  lines->number++;
  return separator;
}
