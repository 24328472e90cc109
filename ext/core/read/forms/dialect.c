/* Finds what separates a map's cells, and tells its rows from blank lines. */
#include "core/read/forms/forms.h"

fire_dialect fire_dialect_of(const fire_options *options, uint8_t separator) {
  return (fire_dialect){.separator = separator,
                        .has_quotes = !fire_is_symbol(options, '"'),
                        .keeps_spaces = fire_is_symbol(options, ' ')};
}

fire_cell_counts fire_count_cells(fire_dialect dialect, fire_span line) {
  fire_cell_counts counts = {0};
  fire_cells cells;
  fire_start_cells(&cells, dialect, line);
  for (fire_span cell; fire_next_cell(&cells, &cell);) {
    counts.cells++;
    if (fire_is_empty(cell)) continue;
    counts.filled = counts.cells;
    const bool is_narrow = fire_size(cell) == 1 || fire_is_one_character(cell);
    counts.narrow += is_narrow;
    counts.wide += !is_narrow;
  }
  return counts;
}

/* A tab at a line's end is padding, unless the empty cell beside it could be floor. A lone cell in
 * quotes comes from a spreadsheet with one column. */
static bool shows_separator(fire_dialect dialect, fire_span line) {
  const fire_span inside = fire_trim(line, !dialect.keeps_spaces);
  return fire_holds(dialect.keeps_spaces ? line : inside, dialect.separator) ||
         (dialect.has_quotes && fire_size(inside) == 3 && *inside.at == '"');
}

/* Each line votes for the separator or against it. A good map has no votes against. In a broken
 * one the majority decides, so that the message points at the faulty line and not at a good one. */
static bool wins_vote(fire_dialect dialect, fire_lines lines) {
  int64_t lead = 0;
  bool all_empty = true;
  for (fire_span line; fire_next_line(&lines, &line);) {
    const fire_cell_counts counts = fire_count_cells(dialect, line);
    all_empty &= counts.filled == 0;
    if (counts.wide > 0 && counts.wide >= counts.narrow)
      lead--;
    else if (counts.narrow > 0 && shows_separator(dialect, line)) /* Two strays are unlikely. */
      lead += counts.narrow > 2 && dialect.separator != ' ' ? 2 : 1;
  }
  return lead > 0 || all_empty;
}

static size_t shortest_gap(fire_lines lines) {
  size_t shortest = 0;
  for (fire_span line; shortest != 1 && fire_next_filled_line(&lines, &line);)
    for (size_t gap = 0; !fire_is_empty(line); line.at++) {
      if (*line.at != ' ' && gap > 0 && (shortest == 0 || gap < shortest)) shortest = gap;
      gap = *line.at == ' ' ? gap + 1 : 0;
    }
  return shortest ? shortest : 1;
}

fire_dialect fire_find_dialect(const fire_options *options, fire_lines lines) {
  const bool has_quote = fire_holds(lines.rest, '"');
  for (const char *choice = FIRE_SEPARATORS; *choice; choice++) {
    fire_dialect dialect = fire_dialect_of(options, (uint8_t)*choice);
    if (fire_is_symbol(options, dialect.separator) ||
        !(has_quote || fire_holds(lines.rest, dialect.separator)) || !wins_vote(dialect, lines))
      continue;
    /* Cells may stand several spaces apart. A gap of twice the shortest holds an empty cell. */
    if (dialect.separator == ' ') dialect.widest_gap = 2 * shortest_gap(lines) - 1;
    return dialect;
  }
  return (fire_dialect){0};
}

bool fire_is_row_of_cells(const fire_options *options, fire_span line) {
  for (const char *choice = FIRE_SEPARATORS; *choice; choice++)
    if (!fire_is_symbol(options, (uint8_t)*choice) &&
        fire_count_cells(fire_dialect_of(options, (uint8_t)*choice), line).wide == 0)
      return true;
  return false;
}

bool fire_is_blank(const fire_format *format, fire_span line) {
  const fire_dialect dialect = format->dialect;
  if (format->quote) return fire_is_empty(fire_trim(line, true));
  if (!dialect.separator || dialect.keeps_spaces)
    return fire_is_empty(fire_unpadded(format->options, line)) &&
           !fire_holds(line, dialect.separator);
  fire_cells cells;
  fire_start_cells(&cells, dialect, line);
  for (fire_span cell; fire_next_cell(&cells, &cell);)
    if (!fire_is_empty(cell)) return false;
  return true;
}

fire_span fire_tiles_of(const fire_format *format, fire_span line) {
  if (!format->quote) return fire_unpadded(format->options, line);
  fire_span row = fire_trim(line, true);
  if (fire_ends_with(row, ',')) row = fire_trim((fire_span){row.at, row.end - 1}, true);
  if (fire_size(row) >= 2 && *row.at == format->quote && row.end[-1] == format->quote)
    line = (fire_span){row.at + 1, row.end - 1};
  return fire_unpadded(format->options, line);
}
