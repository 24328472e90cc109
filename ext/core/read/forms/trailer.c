/* Counts a case's rows without knowing its symbols. */
#include "core/read/forms/trailer.h"

#include "core/read/forms/titles.h"

/* Spaces at the ends of a plain row may be floor or padding. */
static bool is_as_wide(const fire_reading *reading, const fire_format *format, fire_span line,
                       int64_t cols) {
  if (!format->separator.byte)
    return (int64_t)fire_size(fire_strip(reading->context, line, true)) == cols ||
           (int64_t)fire_size(fire_strip(reading->context, line, false)) == cols;
  int64_t count = 0, filled = 0;
  fire_cells cells = fire_cells_of(reading, format->separator, line);
  for (fire_span cell; fire_next_cell(&cells, &cell);) {
    count++;
    if (!fire_is_empty(cell)) filled = count;
  }
  return filled <= cols && cols <= count;
}

/* Moves `lines` past that many rows of that width, and gives the end of the last; or NULL. Lines
 * that all hold words may be titles above the real rows. */
static const uint8_t *pass_rows(const fire_reading *reading, const fire_format *format,
                                int64_t rows, int64_t cols, fire_lines *lines) {
  bool all_titles = true;
  for (fire_span line; rows > 0 && fire_next_line(lines, &line);) {
    if (fire_is_filler(reading, line)) continue;
    if (!is_as_wide(reading, format, line, cols)) break;
    all_titles = all_titles && fire_is_title(reading, line);
    if (--rows == 0 && !all_titles) return line.end;
  }
  return NULL;
}

static bool has_only_titles(const fire_reading *reading, const fire_format *format, int64_t cols,
                            fire_lines lines) {
  for (fire_span line; fire_next_line(&lines, &line);)
    if (!fire_is_filler(reading, line) &&
        (!fire_is_title(reading, line) || fire_is_like_row(reading, format, cols, line)))
      return false;
  return true;
}

static bool is_only_filler(const fire_reading *reading, fire_lines lines) {
  for (fire_span line; fire_next_line(&lines, &line);)
    if (!fire_is_filler(reading, line)) return false;
  return true;
}

void fire_drop_trailer(const fire_reading *reading, fire_span *text) {
  fire_lines below = {.context = reading->context, .rest = *text}, first = below;
  fire_span line;
  int64_t size[2];
  if (!fire_next_line(&below, &line) || !fire_is_numbers(reading, line, 2, size)) return;
  fire_lines ahead = below;
  if (!fire_next_filled_line(&ahead, &first.rest)) return;
  /* A title above the rows would be counted as one. */
  if (fire_is_title(reading, first.rest) && fire_next_line(&ahead, &line) &&
      fire_is_filler(reading, line))
    return;
  const fire_format formats[2] = {{.quote = 0}, {.separator = fire_find_separator(reading, first)}};

  const uint8_t *end = NULL;
  for (int i = 0; i < 4; i++) { /* Plain or separated, and the size either way round. */
    const fire_format *format = &formats[i / 2];
    const int64_t rows = size[i % 2], cols = size[1 - i % 2];
    ahead = below;
    const uint8_t *last = pass_rows(reading, format, rows, cols, &ahead);
    if (last && is_only_filler(reading, ahead)) return;
    if (last && last > (end ? end : text->at) && has_only_titles(reading, format, cols, ahead))
      end = last;
  }
  if (end) text->end = end;
}
