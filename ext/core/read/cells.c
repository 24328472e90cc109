/* Splits a line into cells, for maps and for fire_import alike, and recognises the numbers that
 * pandas writes above and beside them. */
#include "core/read/input.h"

#include <inttypes.h>

void fire_start_cells(fire_cells *cells, fire_dialect dialect, fire_span line) {
  cells->dialect = dialect;
  cells->rest = dialect.separator == ' ' ? fire_trim(line, true) : line;
  cells->gap = 1;
}

/* Takes the text up to the next separator, and the separator. */
FIRE_INLINE fire_span take_field(fire_cells *cells) {
  const fire_dialect dialect = cells->dialect;
  const uint8_t also = dialect.widest_gap == FIRE_ANY_GAP ? '\t' : dialect.separator;
  const uint8_t *start = cells->rest.at, *end = cells->rest.end, *at = start;
  while (at < end && *at != dialect.separator && *at != also) at++;
  size_t gap = at < end;
  while (gap < dialect.widest_gap && at + gap < end &&
         (at[gap] == dialect.separator || at[gap] == also))
    gap++;
  cells->rest.at = at + gap;
  cells->gap = gap;
  return fire_trim((fire_span){start, at}, !dialect.keeps_spaces);
}

/* `cell` starts with a quote. Returns false unless only padding follows the closing one. */
static bool take_quoted(fire_cells *cells, fire_span *cell) {
  fire_span rest = {cell->at + 1, cells->rest.end};
  size_t size = 0;
  for (;; cells->unquoted[size++] = *rest.at++) {
    if (fire_is_empty(rest) || size == sizeof cells->unquoted) return false;
    if (*rest.at == '"' && (++rest.at == rest.end || *rest.at != '"')) break;
  }
  cells->rest = rest;
  if (!fire_is_empty(take_field(cells))) return false;
  *cell = fire_trim(fire_span_of(cells->unquoted, size), !cells->dialect.keeps_spaces);
  return true;
}

bool fire_next_cell(fire_cells *cells, fire_span *cell) {
  if (!cells->gap) return false;
  *cell = take_field(cells);
  cells->is_quoted = cells->dialect.has_quotes && fire_starts_with(*cell, '"');
  cells->has_bad_quote = cells->is_quoted && !take_quoted(cells, cell);
  return true;
}

static bool is_label(fire_span cell, int64_t number) {
  int64_t found = 0;
  if (fire_starts_with(cell, '0') && fire_size(cell) > 1) return false;
  return fire_take_integer(&cell, &found) && fire_is_empty(cell) && found == number;
}

fire_pandas_labels fire_read_pandas_labels(fire_dialect dialect, fire_span line) {
  fire_pandas_labels labels = {0};
  fire_cells cells;
  fire_start_cells(&cells, dialect, line);
  int64_t col = 0;
  for (fire_span cell; fire_next_cell(&cells, &cell); col++) {
    if (col == 0 && fire_is_empty(cell))
      labels.indexed = true;
    else if (col == labels.columns + labels.indexed && is_label(cell, labels.columns))
      labels.columns++;
    else if (!fire_is_empty(cell))
      return (fire_pandas_labels){0};
  }
  return labels;
}

fire_status fire_take_pandas_index(fire_context *context, fire_cells *cells, int64_t row) {
  fire_span cell;
  if (!fire_next_cell(cells, &cell) || is_label(cell, row - 1)) return FIRE_OK;
  return fire_fail(context,
                   "the index of row %" PRId64 " is %s, not %" PRId64
                   "; restore the rows, or have pandas write them with index=False",
                   row, fire_quote(cell).text, row - 1);
}

fire_status fire_check_pandas_width(fire_context *context, fire_pandas_labels labels,
                                    int64_t cols) {
  if (!labels.columns || labels.columns == cols) return FIRE_OK;
  return fire_fail(context,
                   "the header row numbers the columns from 0 to %" PRId64
                   ", but the rows are %" PRId64 " wide",
                   labels.columns - 1, cols);
}
