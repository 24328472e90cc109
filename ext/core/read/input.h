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

/* Removes DOS's end-of-file mark and a Markdown code fence, if they are there. */
void fire_unwrap(fire_lines *lines, bool may_be_fenced);

/* Takes Excel's first line `sep=;` and returns its separator, or 0 if there is no such line. */
uint8_t fire_take_sep_line(fire_lines *lines);

/* How a line is split into cells. Quotes work as in RFC 4180, but may hold no line end. */
#define FIRE_ANY_GAP SIZE_MAX
typedef struct {
  uint8_t separator; /* 0 if each character is a cell. */
  bool has_quotes;
  bool keeps_spaces; /* They are no padding. */
  size_t widest_gap; /* So many separators in a row count as one. FIRE_ANY_GAP includes tabs. */
} fire_dialect;

typedef struct {
  fire_dialect dialect;
  fire_span rest;
  size_t gap;                    /* The size of the separator after the last cell; 0 at the end. */
  bool is_quoted, has_bad_quote; /* Of that cell. With a bad quote, it is left as it stands. */
  uint8_t unquoted[FIRE_LONGEST_WORD + 1];
} fire_cells;

/* A line has at least one cell. Each comes without padding and quotes, and lasts until the next. */
void fire_start_cells(fire_cells *cells, fire_dialect dialect, fire_span line);
bool fire_next_cell(fire_cells *cells, fire_span *cell);

/* The header row with which pandas numbers the columns: `0,1,2`, or `,0,1,2` above an index. */
typedef struct {
  int64_t columns; /* 0 if there is no such row. */
  bool indexed;
} fire_pandas_labels;

fire_pandas_labels fire_read_pandas_labels(fire_dialect dialect, fire_span line);

/* These check the index in a row's first cell, where `row` counts from 1, and the rows' width. */
fire_status fire_take_pandas_index(fire_context *context, fire_cells *cells, int64_t row);
fire_status fire_check_pandas_width(fire_context *context, fire_pandas_labels labels, int64_t cols);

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
