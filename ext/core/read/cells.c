/* Splits rows into cells, and works out which separator a map uses. */
#include "core/read/cells.h"

/* In order of precedence: tabs and spaces may be the padding of those before them. */
static const uint8_t separator_bytes[] = {',', ';', '\t', ' '};

fire_cells fire_cells_of(const fire_options *options, fire_separator separator, fire_span line) {
  if (separator.byte == ' ') line = fire_unpad(options, line);
  return (fire_cells){options, separator, line, false};
}

static bool is_quoted(const fire_options *options, fire_span cell) {
  return fire_size(cell) >= 2 && *cell.at == '"' && cell.end[-1] == '"' &&
         !fire_is_symbol(options, '"');
}

bool fire_next_cell(fire_cells *cells, fire_span *cell) {
  if (cells->done) return false;
  *cell = cells->rest;
  size_t run = 0;
  while (run < cells->separator.width && !fire_is_empty(cells->rest))
    run = *cells->rest.at++ == cells->separator.byte ? run + 1 : 0;
  cells->done = run < cells->separator.width;
  if (!cells->done) cell->end = cells->rest.at - run;
  *cell = fire_unpad(cells->options, *cell);
  if (is_quoted(cells->options, *cell))
    *cell = fire_unpad(cells->options, (fire_span){cell->at + 1, cell->end - 1});
  return true;
}

/* A line's cells that are not empty, by whether they are one character or more. */
typedef struct {
  size_t narrow, wide;
} cell_tally;

static cell_tally tally_cells(const fire_options *options, uint8_t separator, fire_span line) {
  cell_tally tally = {0, 0};
  fire_cells cells = fire_cells_of(options, (fire_separator){separator, 1}, line);
  for (fire_span cell; fire_next_cell(&cells, &cell);) {
    if (fire_is_empty(cell)) continue;
    fire_take_character(&cell);
    tally.narrow += fire_is_empty(cell);
    tally.wide += !fire_is_empty(cell);
  }
  return tally;
}

/* A tab at a line's end is padding, unless the empty cell beside it could be floor. A lone cell in
 * quotes is a spreadsheet's one column. */
static bool shows_separator(const fire_options *options, uint8_t separator, fire_span line) {
  const fire_span inside = fire_unpad(options, line);
  return fire_holds(fire_is_symbol(options, ' ') ? line : inside, separator) ||
         (fire_size(inside) == 3 && is_quoted(options, inside));
}

/* A good map has no votes against. Counting them finds the reading under which a broken map's
 * fault is reported where it is: a stray comma among plain rows, or a cell that is too wide. */
static bool wins_vote(const fire_options *options, uint8_t separator, fire_lines lines) {
  if (!fire_holds(lines.rest, separator) && !fire_holds(lines.rest, '"')) return false;
  int64_t lead = 0;
  bool all_empty = true;
  for (fire_span line; fire_next_line(&lines, &line);) {
    const cell_tally tally = tally_cells(options, separator, line);
    all_empty &= tally.narrow + tally.wide == 0;
    if (tally.wide > 0 && tally.wide >= tally.narrow)
      lead--;
    else if (tally.narrow > 0 && shows_separator(options, separator, line))
      lead += tally.narrow > 2 && separator != ' ' ? 2 : 1; /* Two strays in a row are unlikely. */
  }
  return lead > 0 || all_empty;
}

/* Cells may stand several spaces apart, but a gap twice the shortest hides an empty cell. */
static size_t shortest_gap(fire_lines lines) {
  size_t shortest = 0;
  for (fire_span line; fire_next_line(&lines, &line);) {
    size_t gap = 0;
    for (line = fire_trim(line, true); !fire_is_empty(line); line.at++) {
      if (*line.at != ' ' && gap > 0 && (shortest == 0 || gap < shortest)) shortest = gap;
      gap = *line.at == ' ' ? gap + 1 : 0;
    }
  }
  return shortest ? shortest : 1;
}

fire_separator fire_find_separator(const fire_options *options, fire_lines lines) {
  for (size_t i = 0; i < sizeof separator_bytes; i++) {
    const uint8_t byte = separator_bytes[i];
    if (!fire_is_symbol(options, byte) && wins_vote(options, byte, lines))
      return (fire_separator){byte, byte == ' ' ? shortest_gap(lines) : 1};
  }
  return (fire_separator){0, 0};
}

bool fire_is_row_of_cells(const fire_options *options, fire_span line) {
  for (size_t i = 0; i < sizeof separator_bytes; i++) {
    const uint8_t byte = separator_bytes[i];
    if (!fire_is_symbol(options, byte) && tally_cells(options, byte, line).wide == 0) return true;
  }
  return false;
}

bool fire_is_blank(const fire_options *options, fire_separator separator, fire_span line) {
  if (!separator.byte) return fire_is_empty(fire_unpad(options, line));
  if (fire_is_symbol(options, ' '))
    return fire_is_empty(fire_unpad(options, line)) && !fire_holds(line, separator.byte);
  fire_cells cells = fire_cells_of(options, separator, line);
  for (fire_span cell; fire_next_cell(&cells, &cell);)
    if (!fire_is_empty(cell)) return false;
  return true;
}
