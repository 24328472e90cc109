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

/* Whether unnamed words stand above the first row that has anything else, and none stand in it. */
static bool has_heading(const uint8_t *result, size_t size, size_t stride) {
  size_t first = 0;
  while (first < size && (result[first] >= FIRE_BLANK_MARK || result[first] == '\n')) first++;
  const size_t above = first - first % stride;
  return memchr(result, FIRE_WORD_MARK, above) && !memchr(result + above, FIRE_WORD_MARK, stride);
}

fire_status fire_settle_marks(const fire_source *source, uint8_t *result) {
  const size_t stride = (size_t)source->cols + 1, size = (size_t)source->rows * stride;
  if (source->has_named_number && !source->raster_rows && has_heading(result, size, stride))
    return fire_fail(source->context, "the source starts with words above its numbers; remove the "
                                      "heading, or name its words in the legend");
  const bool has_loose_edges = !source->is_array && !source->flat_cols;
  const char *edge = has_loose_edges ? find_blank_edge(result, source->rows, source->cols) : NULL;
  if (edge)
    return fire_fail(source->context,
                     "the source's %s holds only spaces or empty values; remove it, or name \" \" "
                     "in the legend",
                     edge);
  const uint8_t other = source->legend->other, pad = source->legend->pad;
  for (size_t i = 0; i < size; i++)
    if (result[i] >= FIRE_BLANK_MARK) result[i] = result[i] == FIRE_PAD_MARK ? pad : other;
  return FIRE_OK;
}
