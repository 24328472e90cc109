/* Keeps "else" from turning what stands around a grid into a part of it. One more row or column
 * would move the edge of the map, and so change who gets out and when. */
#include "core/import/source.h"

#include <string.h>

/* Whether a row or column has a blank that the legend does not name, and besides only padding. */
static bool is_blank_edge(const uint8_t *cell, int64_t count, int64_t step) {
  bool has_blank = false;
  for (int64_t i = 0; i < count; i++) {
    if (cell[i * step] != FIRE_BLANK_MARK && cell[i * step] != FIRE_PAD_MARK) return false;
    has_blank |= cell[i * step] == FIRE_BLANK_MARK;
  }
  return has_blank;
}

static const char *find_blank_edge(const uint8_t *result, int64_t rows, int64_t cols) {
  if (is_blank_edge(result, cols, 1)) return "first row";
  if (is_blank_edge(result + (rows - 1) * (cols + 1), cols, 1)) return "last row";
  if (is_blank_edge(result, rows, cols + 1)) return "first column";
  return is_blank_edge(result + cols - 1, rows, cols + 1) ? "last column" : NULL;
}

/* Goes inwards from an outer row, `step` bytes at a time, to the first row with a named number or
 * any other value. Returns whether unnamed words stand before that row, and none stand in it. */
static bool has_caption(const uint8_t *row, int64_t cols, int64_t step) {
  for (bool after_word = false;; row += step) {
    const bool has_word = memchr(row, FIRE_WORD_MARK, (size_t)cols) != NULL;
    for (int64_t col = 0; col < cols; col++)
      if (row[col] < FIRE_BLANK_MARK) return after_word && !has_word;
    after_word |= has_word;
  }
}

fire_status fire_settle_marks(const fire_source *source, uint8_t *result) {
  const int64_t cols = source->cols, stride = cols + 1, size = source->rows * stride;
  const bool has_numbers = source->has_named_number && !source->raster_rows;
  if (has_numbers && has_caption(result, cols, stride))
    return fire_fail(source->context, "the source starts with words above its numbers; remove the "
                                      "heading, or name its words in the legend");
  if (has_numbers && has_caption(result + size - stride, cols, -stride))
    return fire_fail(source->context, "the source ends with words below its numbers; remove the "
                                      "footer, or name its words in the legend");
  const bool has_loose_edges = !source->is_array && !source->flat_cols;
  const char *edge = has_loose_edges ? find_blank_edge(result, source->rows, cols) : NULL;
  if (edge)
    return fire_fail(source->context,
                     "the source's %s holds only spaces or empty values; remove it, or name \" \" "
                     "in the legend",
                     edge);
  const uint8_t other = source->legend->other, pad = source->legend->pad;
  for (int64_t i = 0; i < size; i++)
    if (result[i] >= FIRE_BLANK_MARK) result[i] = result[i] == FIRE_PAD_MARK ? pad : other;
  return FIRE_OK;
}
