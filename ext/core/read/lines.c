/* Splits decoded text into lines, and removes the lines that programs put around it. */
#include "core/read/input.h"

#include <string.h>

bool fire_next_line(fire_lines *lines, fire_span *line) {
  if (fire_is_empty(lines->rest) || lines->context->interrupted) return false;
  const uint8_t *lf = memchr(lines->rest.at, '\n', fire_size(lines->rest));
  *line = (fire_span){lines->rest.at, lf ? lf : lines->rest.end};
  lines->rest.at = lf ? lf + 1 : line->end;
  lines->number += !lines->unfolded;
  return !fire_must_stop(lines->context, fire_size(*line) + 1);
}

bool fire_next_filled_line(fire_lines *lines, fire_span *line) {
  do {
    if (!fire_next_line(lines, line)) return false;
    *line = fire_trim(*line, true);
  } while (fire_is_empty(*line));
  return true;
}

fire_span fire_trim_lines(fire_context *context, fire_span text) {
  do {
    text = fire_trim(text, true);
    if (fire_starts_with(text, '\n'))
      text.at++;
    else if (fire_ends_with(text, '\n'))
      text.end--;
    else
      break;
  } while (!fire_must_stop(context, 1));
  return text;
}

fire_span fire_take_last_line(fire_lines *lines) {
  fire_span line = fire_trim_lines(lines->context, lines->rest);
  line.at = line.end;
  while (line.at > lines->rest.at && line.at[-1] != '\n') line.at--;
  lines->rest.end = line.at;
  return fire_trim(line, true);
}

/* An opening fence may have a word, such as `text`, after its backticks. A line with anything else
 * there could be a row. */
static bool is_fence(fire_span line, bool opening) {
  if (!fire_take(&line, "```")) return false;
  while (fire_take(&line, "`")) continue;
  line = fire_trim(line, true);
  if (opening && fire_size(line) > 1 && fire_is_ascii_letter(*line.at))
    while (!fire_is_empty(line) && (fire_is_ascii_letter(*line.at) || fire_is_digit(*line.at)))
      line.at++;
  return fire_is_empty(line);
}

void fire_unwrap(fire_lines *lines, bool may_be_fenced) {
  const fire_span text = fire_trim_lines(lines->context, lines->rest);
  if (fire_ends_with(text, 0x1a)) lines->rest.end = text.end - 1;
  fire_lines inside = *lines;
  fire_span first;
  if (may_be_fenced && fire_next_filled_line(&inside, &first) && is_fence(first, true) &&
      is_fence(fire_take_last_line(&inside), false))
    *lines = inside;
}

uint8_t fire_take_sep_line(fire_lines *lines) {
  fire_span rest = lines->rest;
  const bool quoted = fire_take(&rest, "\"");
  if (!fire_take_word(&rest, "sep") || !fire_take(&rest, "=") || fire_is_empty(rest)) return 0;
  const uint8_t separator = *rest.at++;
  if (!fire_is_one_of(separator, "\t !#$%&'()*+,-./:;<=>?@[\\]^_`{|}~") ||
      !fire_take(&rest, quoted ? "\"\n" : "\n"))
    return 0;
  lines->rest = rest;
  lines->number++;
  return separator;
}
