/* Holds each title against the rows below it. */
#include "core/read/forms/titles.h"

/* A line, taken for a row. */
typedef struct {
  int64_t cells;
  int64_t filled;  /* Up to the last that is not empty. */
  int64_t symbols; /* Before the first that is none. */
  bool has_ground, has_space;
} row_likeness;

static void liken_cell(const fire_reading *reading, fire_span cell, row_likeness *like) {
  const uint8_t byte = fire_is_empty(cell) ? ' ' : *cell.at;
  const bool single = fire_size(cell) <= 1;
  const bool before_remark = !single && (cell.at[1] == ' ' || cell.at[1] == '\t');
  if (like->symbols == like->cells && fire_knows(reading, byte) && (single || before_remark))
    like->symbols++;
  like->cells++;
  if (!fire_is_empty(cell)) like->filled = like->cells;
  like->has_ground |= single && fire_is_ground(reading, byte);
}

static row_likeness liken_line(const fire_reading *reading, const fire_format *format,
                               fire_span line) {
  row_likeness like = {0};
  if (format->separator.byte) {
    fire_cells cells = fire_cells_of(reading, format->separator, line);
    for (fire_span cell; fire_next_cell(&cells, &cell);) liken_cell(reading, cell, &like);
    return like;
  }
  line = fire_tiles_of(reading, format, line);
  if (format->quote) { /* A remark after the closing quote has kept the opening one on. */
    const fire_span stripped = fire_strip(reading->context, line, true);
    if (fire_starts_with(stripped, format->quote)) line.at = stripped.at + 1;
  }
  while (!fire_is_empty(line)) {
    const fire_span cell = fire_take_cluster(&line);
    if (fire_must_stop(reading->context, fire_size(cell))) break;
    like.has_space |= *cell.at == ' ';
    /* One symbol that begins a word, as in `Floor`, is no row. */
    if (like.cells == 1 && fire_is_ascii_letter(*cell.at) && !fire_knows(reading, *cell.at))
      like.symbols = 0;
    liken_cell(reading, cell, &like);
  }
  return like;
}

bool fire_is_like_row(const fire_reading *reading, const fire_format *format, int64_t cols,
                      fire_span line) {
  const row_likeness like = liken_line(reading, format, line);
  const int64_t with_spare = format->columns > cols ? format->columns : cols;
  return like.symbols >= cols ||
         (like.cells >= cols && like.filled <= with_spare && like.has_ground && !like.has_space);
}

static int64_t first_row_width(const fire_reading *reading, const fire_format *format) {
  if (format->separator.byte) return format->filled;
  fire_lines lines = format->rows;
  for (fire_span line; fire_next_line(&lines, &line);)
    if (!fire_is_gap(reading, format, line)) return liken_line(reading, format, line).cells;
  return 0;
}

/* Above rows that are tight, the blank line is enough to show a title. But the filler around it
 * must be blank in their format, and not a row of spaces or of unknown commas. */
bool fire_reclaim_title(const fire_reading *reading, fire_format *format) {
  fire_lines lines = format->header.below_size, above = lines;
  const uint8_t *last = format->rows.rest.at;
  if (lines.rest.at == last) return false;
  const int64_t cols = format->tight ? 0 : first_row_width(reading, format);
  for (fire_span line; lines.rest.at <= last && fire_next_line(&lines, &line); above = lines) {
    if (fire_is_gap(reading, format, line)) continue;
    if (fire_is_filler(reading, line)) {
      format->rows = format->header.below_size;
      return true;
    }
    if (cols > 0 && fire_is_like_row(reading, format, cols, line)) {
      format->rows = above;
      format->title_is_row = true;
      return true;
    }
  }
  return false;
}

bool fire_reclaim_folded_title(const fire_reading *reading, fire_format *format) {
  static const fire_format plain = {0};
  fire_lines lines = format->header.below_size, above = lines, below = format->header.below_filler;
  const uint8_t *last = format->header.below_titles.rest.at;
  fire_span folded, line;
  if (lines.rest.at == last || !fire_next_filled_line(&below, &folded) ||
      fire_next_filled_line(&below, &line))
    return false;
  for (; lines.rest.at < last && fire_next_filled_line(&lines, &line); above = lines) {
    if (fire_size(line) != fire_size(folded)) continue;
    const row_likeness like = liken_line(reading, &plain, line);
    if (!like.has_ground || like.has_space) continue;
    format->rows = above;
    format->title_is_row = true;
    return true;
  }
  return false;
}
