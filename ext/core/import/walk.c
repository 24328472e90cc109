/* Goes through the values of a source, in its lines or its JSON array, and hands them over. */
#include "core/import/source.h"

#include <inttypes.h>

static fire_status put_characters(fire_source *source, fire_span row) {
  const fire_legend *legend = source->legend;
  if (legend->count && !legend->names_character)
    return fire_fail(source->context,
                     "the legend names %s and no single character, but the source is read as "
                     "characters; put a comma after each value, or give a flat array its cols",
                     fire_quote(legend->entries[0].text).text);
  fire_status status = FIRE_OK;
  while (status == FIRE_OK && !fire_is_empty(row))
    status = fire_put_value(source, fire_take_cluster(&row));
  return status == FIRE_OK && !source->flat_cols ? fire_put_row_end(source, false) : status;
}

/* Whether the cell is only the nothing that follows a line's last separator. */
static bool is_after_last_value(const fire_cells *cells, fire_span cell) {
  return !cells->gap && !cells->is_quoted && fire_is_empty(cell);
}

static fire_status put_values(fire_source *source, fire_span line) {
  fire_cells cells;
  fire_start_cells(&cells, source->dialect, line);
  fire_status status = source->labels.indexed
                           ? fire_take_pandas_index(source->context, &cells, source->rows + 1)
                           : FIRE_OK;
  bool has_separator = false;
  for (fire_span value; status == FIRE_OK && fire_next_cell(&cells, &value);) {
    has_separator = is_after_last_value(&cells, value) && source->col >= source->labels.columns;
    if (cells.has_bad_quote)
      return fire_refuse_next_value(
          source, value,
          "does not end with its closing quote; mend it, or name the quote in the legend");
    if (!has_separator) status = fire_put_value(source, value);
  }
  return status == FIRE_OK && !source->flat_cols ? fire_put_row_end(source, has_separator) : status;
}

/* Drops tabs from both ends unless the legend names them, and spaces from the right end unless it
 * has a symbol for them. */
static fire_span trim_characters(const fire_legend *legend, fire_span line) {
  const bool tabs = !fire_is_in_legend(legend, '\t');
  const bool spaces = !legend->other && !fire_is_in_legend(legend, ' ');
  while (tabs && fire_starts_with(line, '\t')) line.at++;
  while ((tabs && fire_ends_with(line, '\t')) || (spaces && fire_ends_with(line, ' '))) line.end--;
  return line;
}

/* A row of empty values is blank too, unless the legend has a symbol for them. */
static bool is_blank_in_source(const fire_source *source, fire_span line) {
  const fire_legend *legend = source->legend;
  if (!source->dialect.separator) return fire_is_empty(trim_characters(legend, line));
  fire_cells cells;
  fire_start_cells(&cells, source->dialect, line);
  for (fire_span value; fire_next_cell(&cells, &value) && !is_after_last_value(&cells, value);)
    if (!fire_is_empty(value) || legend->other || legend->of_empty) return false;
  return true;
}

/* Blank lines between all the rows are only spacing. But in a drawing that is to be padded they are
 * empty rows, unless they come from doubled line ends. */
static bool ignores_blank_lines(const fire_source *source) {
  if (source->flat_cols) return true;
  if (source->legend->pad && !source->dialect.separator && !source->doubled_ends) return false;
  fire_lines lines = source->lines;
  bool after_row = false;
  for (fire_span line; fire_next_line(&lines, &line);) {
    const bool is_row = !is_blank_in_source(source, line);
    if (is_row && after_row) return false;
    after_row = is_row;
  }
  return true;
}

static fire_status put_lines(fire_source *source) {
  const bool blanks_are_rows = !ignores_blank_lines(source);
  fire_lines lines = source->lines;
  fire_status status = FIRE_OK;
  int64_t empty_rows = 0; /* They count only if another row follows. */
  for (fire_span line; status == FIRE_OK && fire_next_line(&lines, &line);) {
    if (is_blank_in_source(source, line)) {
      empty_rows += blanks_are_rows && source->rows > 0;
      continue;
    }
    for (; status == FIRE_OK && empty_rows > 0; empty_rows--)
      status = fire_put_row_end(source, false);
    if (status != FIRE_OK) break;
    status = source->dialect.separator
                 ? put_values(source, line)
                 : put_characters(source, trim_characters(source->legend, line));
  }
  return status;
}

static fire_status put_item(const fire_array *array, fire_item item, fire_span text, void *data) {
  fire_source *source = data;
  if (item == FIRE_ITEM_ROW_END) return fire_put_row_end(source, false);
  if (item == FIRE_ITEM_STRING)
    return array->of_rows ? put_characters(source, text) : fire_put_value(source, text);
  if (array->of_rows)
    return fire_fail(source->context,
                     "the source is a flat array, with %s for a row; give its width as cols",
                     fire_quote(text).text);
  /* The first walk has checked every word, so the second need only look at its first byte. */
  if (source->out ? !fire_is_ascii_letter(*text.at) : fire_is_number(text))
    return fire_put_value(source, text);
  fire_span rest = text;
  const bool is_true = fire_take_word(&rest, "true");
  if ((is_true || fire_take_word(&rest, "false")) && fire_is_empty(rest))
    return fire_put_value(source, fire_span_of(is_true ? "1" : "0", 1));
  return fire_refuse_next_value(source, text,
                                "is no number, string or boolean; replace it with one");
}

fire_status fire_walk_source(fire_source *source) {
  source->rows = source->col = 0;
  const fire_status status =
      source->is_array ? fire_walk_array(source->array, put_item, source) : put_lines(source);
  if (status != FIRE_OK) return status;
  const int64_t rows = source->raster_rows, cols = source->given_cols;
  const int64_t count = source->rows * cols + source->col;
  if (rows && count != rows * cols)
    return fire_fail(source->context,
                     "the raster's header gives nrows %" PRId64 " and ncols %" PRId64
                     ", which make %" PRId64 " values, but it holds %" PRId64,
                     rows, cols, rows * cols, count);
  if (source->col == 0) return FIRE_OK;
  /* A flat source has left its last row short, and may have no full row to give the width. */
  source->cols = cols;
  return fire_put_row_end(source, false);
}
