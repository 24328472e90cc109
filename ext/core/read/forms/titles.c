/* Compares each title with the rows below it, to see whether it could be a mistyped row. */
#include "core/read/forms/forms.h"

#include <inttypes.h>

/* What a line would be as a row. */
typedef struct {
  int64_t cells;
  int64_t filled;  /* Up to the last cell that is not empty. */
  int64_t symbols; /* How many it starts with. */
  bool has_ground, has_space;
} row_likeness;

static void liken_cell(const fire_options *options, fire_span cell, row_likeness *like) {
  const uint8_t byte = fire_is_empty(cell) ? ' ' : *cell.at;
  const fire_role role = fire_role_of(options, byte);
  const bool single = fire_size(cell) <= 1, known = fire_is_symbol(options, byte);
  const bool before_remark = !single && fire_is_one_of(cell.at[1], " \t");
  like->symbols += like->symbols == like->cells && known && (single || before_remark);
  like->has_ground |= single && (role == FIRE_WALL || role == FIRE_FLOOR);
  like->cells++;
  if (!fire_is_empty(cell)) like->filled = like->cells;
}

static row_likeness liken_line(const fire_format *format, fire_span line) {
  row_likeness like = {0};
  if (format->dialect.separator) {
    fire_cells cells;
    fire_start_cells(&cells, format->dialect, line);
    for (fire_span cell; fire_next_cell(&cells, &cell);) liken_cell(format->options, cell, &like);
    return like;
  }
  line = fire_tiles_of(format, line);
  /* If a remark follows the closing quote, the opening quote is still there. */
  if (format->quote && fire_starts_with(fire_trim(line, true), format->quote))
    line.at = fire_trim(line, true).at + 1;
  while (!fire_is_empty(line)) {
    const fire_span cell = fire_take_cluster(&line);
    like.has_space |= *cell.at == ' ';
    /* One symbol that begins a word, as in `Floor`, is no row. */
    if (like.cells == 1 && fire_is_ascii_letter(*cell.at) &&
        !fire_is_symbol(format->options, *cell.at))
      like.symbols = 0;
    liken_cell(format->options, cell, &like);
  }
  return like;
}

bool fire_is_like_row(const fire_format *format, int64_t cols, fire_span line) {
  const row_likeness like = liken_line(format, line);
  const bool fits = like.cells >= cols && (like.filled <= cols || like.filled <= format->columns);
  return like.symbols >= cols || (fits && like.has_ground && !like.has_space);
}

/* Above tight rows, a blank line is enough to show that a line is a title. But unless blank lines
 * show all the floors below it, a title could be the ground floor, and the test is stricter. */
static bool is_row_after_all(const fire_format *format, int64_t cols, fire_span title) {
  const bool floor_missing = format->gaps < format->options->rules.floors - 1;
  if (format->tight && !floor_missing) return false;
  const row_likeness like = liken_line(format, title);
  return (floor_missing && (like.has_ground || like.filled == cols)) ||
         fire_is_like_row(format, cols, title);
}

fire_status fire_check_titles(const fire_format *format) {
  fire_lines lines = format->below_size;
  const uint8_t *last = format->below_titles.rest.at;
  if (lines.rest.at == last) return FIRE_OK;
  const int64_t cols =
      format->dialect.separator ? format->filled : liken_line(format, format->first_row).cells;
  int64_t number = 0;      /* Of the last title. */
  bool among_rows = false; /* Some filler is not blank in this format, but a row of spaces. */
  for (fire_span line, title; lines.rest.at <= last && fire_next_line(&lines, &line);) {
    if (fire_is_blank(format, line)) continue;
    if (fire_is_filler(format->options, line)) {
      among_rows = true;
    } else {
      title = line;
      number = lines.number;
    }
    if (number && (among_rows || (cols > 0 && is_row_after_all(format, cols, title))))
      return fire_fail(format->context,
                       "%s at line %" PRId64 " may be a row with unknown symbols; correct them or "
                       "name them in the options, or if it is a title, put a size line below it",
                       fire_quote(title).text, number);
  }
  return FIRE_OK;
}
