/* What the map reader and fire_import have in common: decoding a file, splitting it into lines and
 * cells, reading numbers, and recognising files of other kinds.
 *
 * Interrupts are checked once for each line. After one, fire_next_line gives no more lines, so
 * every loop ends, and the reader's entry point returns through fire_unless_interrupted. */
#ifndef FIRE_INPUT_H
#define FIRE_INPUT_H

#include "core/context.h"
#include "core/text.h"

/* Drops a byte-order mark, converts UTF-16 that has one, and turns CRLF and CR into LF. If that
 * needs a copy, `text` moves into `store`, which the caller releases. */
fire_status fire_decode(fire_context *context, fire_span *text, fire_buffer *store);

/* Writes a code point and returns its end. Half a surrogate pair becomes U+FFFD. */
uint8_t *fire_put_utf8(uint8_t *out, uint32_t code);

/* The code point of a surrogate pair, or 0 if these two units are not one. */
uint32_t fire_join_surrogates(uint32_t high, uint32_t low);

/* A position in decoded text. Copy it to look ahead, or to come back later. */
typedef struct {
  fire_context *context;
  fire_span rest;
  int64_t number; /* Of the line last taken, from 1; or 0 if the user's text has no such line. */
  bool unfolded;  /* The user did not write these line ends, so `number` does not advance. */
} fire_lines;

/* The first takes the next line, without its LF. The second skips blank lines, and trims the line
 * that it takes. Both return false at the end of the text. */
bool fire_next_line(fire_lines *lines, fire_span *line);
bool fire_next_filled_line(fire_lines *lines, fire_span *line);

/* Removes the last line that is not blank, and all below it. Returns that line, trimmed. */
fire_span fire_take_last_line(fire_lines *lines);

/* Drops padding and line ends from both ends. */
fire_span fire_trim_lines(fire_context *context, fire_span text);

/* These remove what programs put around a text, if it is there: DOS's end-of-file mark, a Markdown
 * code fence, and Excel's first line `sep=;`. The last returns its separator, or 0. */
void fire_drop_ctrl_z(fire_lines *lines);
bool fire_drop_fence(fire_lines *lines);
uint8_t fire_take_sep_line(fire_lines *lines);

/* What stands between cells: `width` bytes in a row, each of which is `byte` or `also`. */
typedef struct {
  uint8_t byte, also;
  size_t width;
} fire_separator;

static inline fire_separator fire_separator_of(uint8_t byte) {
  return (fire_separator){byte, byte, 1};
}

/* Takes the text up to the next separator, and the separator. Returns false if there was none, in
 * which case the cell is all the rest. */
static inline bool fire_take_cell(fire_span *rest, fire_separator separator, fire_span *cell) {
  const fire_span text = *rest;
  size_t run = 0;
  for (const uint8_t *at = text.at; at < text.end; at++) {
    if (*at != separator.byte && *at != separator.also) {
      run = 0;
    } else if (++run == separator.width) {
      *cell = (fire_span){text.at, at + 1 - run};
      rest->at = at + 1;
      return true;
    }
  }
  *cell = text;
  rest->at = text.end;
  return false;
}

/* Whether the whole text is a number, such as `7`, `-.5`, `1.` or `+1.0e+00`. The second also gives
 * the nearest double, and the third does the same for `nan`, `inf` and `infinity`. */
bool fire_is_number(fire_span text);
bool fire_read_number(fire_span text, double *number);
bool fire_read_non_finite(fire_span text, double *number);

/* If the decoded text is an image, an archive, a GRASS grid, XML or a JSON object, fails with a
 * message that says so and what to do about it. `name` is the argument's name. */
fire_status fire_refuse_foreign(fire_context *context, const char *name, fire_span text);

/* Whether the text starts with the header of an ESRI ASCII raster, or of a Moving AI map. */
bool fire_is_raster(fire_lines lines);
bool fire_is_moving_ai(fire_lines lines);
#define FIRE_MOVING_AI_OPTIONS "{\"wall\":\"@OTW\",\"floor\":\".GS\"}"

#endif
