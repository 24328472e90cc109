/* Reads the header of an ESRI ASCII raster: lines that each have a key and its value. The cells
 * follow it, between white space of any kind. */
#include "core/grid.h"
#include "core/import/source.h"

#include <inttypes.h>
#include <string.h>

static fire_status read_raster_side(fire_context *context, fire_span text, const char *key,
                                    int64_t *side) {
  double number = 0;
  if (*side) return fire_fail(context, "the raster's header gives %s twice", key);
  text = fire_trim(text, true);
  const bool is_number = fire_read_number(text, &number);
  if (number > FIRE_MOST_CELLS) return fire_refuse_huge_source(context);
  if (!is_number || number < 1 || (double)(int64_t)number != number)
    return fire_fail(context, "the raster's %s must be a whole number from 1 up, not %s", key,
                     fire_quote(text).text);
  *side = (int64_t)number;
  return FIRE_OK;
}

/* A line that starts with a word belongs to the header, unless that word is a cell's value. */
static bool is_raster_key(fire_span line, fire_span no_data) {
  fire_span word = fire_take_until(&line, " \t");
  if (fire_size(word) == fire_size(no_data) && memcmp(word.at, no_data.at, fire_size(word)) == 0)
    return false;
  double unused = 0;
  return fire_is_ascii_letter(*word.at) && !fire_read_non_finite(word, &unused) &&
         !fire_take_word(&word, "null");
}

fire_status fire_read_raster_header(fire_source *source) {
  fire_context *context = source->context;
  fire_lines ahead = source->lines;
  fire_status status = FIRE_OK;
  int64_t cols = 0, rows = 0;
  fire_span line, no_data = fire_span_of(NULL, 0);
  while (status == FIRE_OK && fire_next_filled_line(&ahead, &line) &&
         is_raster_key(line, no_data)) {
    if (fire_take_word(&line, "ncols"))
      status = read_raster_side(context, line, "ncols", &cols);
    else if (fire_take_word(&line, "nrows"))
      status = read_raster_side(context, line, "nrows", &rows);
    else if (fire_take_word(&line, "nodata") && fire_take(&line, "_") &&
             fire_take_word(&line, "value"))
      no_data = fire_trim(line, true);
    source->lines = ahead;
  }
  if (status != FIRE_OK) return status;
  if (!cols || !rows)
    return fire_fail(context, "the raster's header has no %s", cols ? "nrows" : "ncols");
  if (cols * rows > FIRE_MOST_CELLS) return fire_refuse_huge_source(context);
  if (source->given_cols && source->given_cols != cols)
    return fire_fail(context, "cols is %" PRId64 ", but the raster's ncols is %" PRId64,
                     source->given_cols, cols);
  source->given_cols = source->flat_cols = cols;
  source->raster_rows = rows;
  source->dialect = fire_source_dialect(source->legend, ' ');
  return FIRE_OK;
}
