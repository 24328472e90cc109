/* Splits rows into cells, and works out which separator a map uses. */
#include "core/read/forms/cells.h"

fire_cells fire_cells_of(const fire_reading *reading, fire_separator separator, fire_span line) {
  if (separator.byte == ' ') line = fire_content(reading, line);
  return (fire_cells){reading, separator, line, false};
}

static bool is_quoted(const fire_reading *reading, fire_span cell) {
  return fire_size(cell) >= 2 && *cell.at == '"' && cell.end[-1] == '"' &&
         !fire_knows(reading, '"');
}

bool fire_next_cell(fire_cells *cells, fire_span *cell) {
  const fire_reading *reading = cells->reading;
  if (cells->done || fire_must_stop(reading->context, 1)) return false;
  const uint8_t *at = cells->rest.at;
  size_t run = 0;
  while (run < cells->separator.width && at < cells->rest.end) {
    if (fire_must_stop_at(reading->context, at)) return false;
    run = *at++ == cells->separator.byte ? run + 1 : 0;
  }
  cells->done = run < cells->separator.width;
  fire_span found = fire_content(reading, (fire_span){cells->rest.at, cells->done ? at : at - run});
  if (is_quoted(reading, found))
    found = fire_content(reading, (fire_span){found.at + 1, found.end - 1});
  cells->rest.at = at;
  *cell = found;
  return true;
}

/* A line's cells that are not empty, by whether they are one character or more. */
typedef struct {
  size_t narrow, wide;
} cell_tally;

static cell_tally tally_cells(const fire_reading *reading, uint8_t separator, fire_span line) {
  cell_tally tally = {0, 0};
  fire_cells cells = fire_cells_of(reading, (fire_separator){separator, 1}, line);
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
static bool shows_separator(const fire_reading *reading, uint8_t separator, fire_span line) {
  const fire_span inside = fire_content(reading, line);
  return fire_contains(reading->context, fire_knows(reading, ' ') ? line : inside, separator) ||
         (fire_size(inside) == 3 && is_quoted(reading, inside));
}

/* A good map has no votes against. Counting them finds the reading under which a broken map's
 * fault is reported where it is: a stray comma among plain rows, or a cell that is too wide. */
static bool wins_vote(const fire_reading *reading, uint8_t separator, fire_lines lines) {
  int64_t lead = 0;
  bool all_empty = true;
  for (fire_span line; fire_next_line(&lines, &line);) {
    const cell_tally tally = tally_cells(reading, separator, line);
    all_empty &= tally.narrow + tally.wide == 0;
    if (tally.wide > 0 && tally.wide >= tally.narrow)
      lead--;
    else if (tally.narrow > 0 && shows_separator(reading, separator, line))
      lead += tally.narrow > 2 && separator != ' ' ? 2 : 1; /* Two strays in a row are unlikely. */
  }
  return lead > 0 || all_empty;
}

/* Cells may stand several spaces apart, but a gap twice the shortest hides an empty cell. */
static size_t shortest_gap(fire_lines lines) {
  size_t shortest = 0;
  for (fire_span line; shortest != 1 && fire_next_filled_line(&lines, &line);) {
    size_t gap = 0;
    for (; !fire_is_empty(line) && !fire_must_stop_at(lines.context, line.at); line.at++) {
      if (*line.at != ' ' && gap > 0 && (shortest == 0 || gap < shortest)) shortest = gap;
      gap = *line.at == ' ' ? gap + 1 : 0;
    }
  }
  return shortest ? shortest : 1;
}

fire_separator fire_find_separator(const fire_reading *reading, fire_lines lines) {
  const bool has_quote = fire_contains(reading->context, lines.rest, '"');
  for (const char *choice = FIRE_SEPARATORS; *choice; choice++) {
    const uint8_t byte = (uint8_t)*choice;
    if (fire_knows(reading, byte)) continue;
    if ((has_quote || fire_contains(reading->context, lines.rest, byte)) &&
        wins_vote(reading, byte, lines))
      return (fire_separator){byte, byte == ' ' ? shortest_gap(lines) : 1};
  }
  return (fire_separator){0, 0};
}

bool fire_is_row_of_cells(const fire_reading *reading, fire_span line) {
  for (const char *choice = FIRE_SEPARATORS; *choice; choice++) {
    const uint8_t byte = (uint8_t)*choice;
    if (!fire_knows(reading, byte) && tally_cells(reading, byte, line).wide == 0) return true;
  }
  return false;
}

bool fire_is_blank(const fire_reading *reading, fire_separator separator, fire_span line) {
  if (!separator.byte) return fire_is_empty(fire_content(reading, line));
  if (fire_knows(reading, ' '))
    return fire_is_empty(fire_content(reading, line)) &&
           !fire_contains(reading->context, line, separator.byte);
  fire_cells cells = fire_cells_of(reading, separator, line);
  for (fire_span cell; fire_next_cell(&cells, &cell);)
    if (!fire_is_empty(cell)) return false;
  return true;
}
