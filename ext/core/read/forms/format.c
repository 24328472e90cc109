/* Rewrites a map as clean rows: finds its format, measures its rows, and has rows.c read them. */
#include "core/read/forms/forms.h"
#include "core/read/read.h"

static uint8_t find_quote(const fire_options *options, fire_lines lines) {
  fire_span first;
  const bool quoted = fire_next_filled_line(&lines, &first) && fire_is_one_of(*first.at, "\"'");
  return quoted && !fire_is_symbol(options, *first.at) ? *first.at : 0;
}

static void measure_cells(fire_format *format, fire_span line) {
  const fire_cell_counts counts = fire_count_cells(format->dialect, line);
  const int64_t index = format->labels.indexed;
  if (counts.cells - index > format->columns) format->columns = counts.cells - index;
  if (counts.filled - index > format->filled) format->filled = counts.filled - index;
  format->last_row_empty = counts.filled == 0;
}

static void measure_rows(fire_format *format) {
  const bool separated = format->dialect.separator;
  fire_lines lines = format->below_titles;
  format->filled = format->labels.columns; /* A column with a label counts, even if empty. */
  const bool reads_all = separated || format->options->rules.floors > 1;
  format->first_row = fire_span_of(NULL, 0);
  bool after_row = false;
  for (fire_span line; (reads_all || !format->tight) && fire_next_line(&lines, &line);) {
    const bool is_row = !fire_is_blank(format, line);
    format->tight |= is_row && after_row;
    if (is_row && fire_is_empty(format->first_row))
      format->first_row = line;
    else
      format->gaps += is_row && !after_row;
    if (is_row && separated) measure_cells(format, line);
    after_row = is_row;
  }
}

static fire_status find_format(fire_format *format, fire_lines lines) {
  const fire_options *options = format->options;
  fire_unwrap(&lines, !fire_is_symbol(options, '`'));
  if (!fire_is_symbol(options, '=')) format->declared = fire_take_sep_line(&lines);
  if (fire_is_symbol(options, format->declared)) format->declared = 0;

  fire_status status = fire_read_header(format, lines, true);
  /* A `sep=` line holds only right above the rows. */
  if (format->declared && format->below_filler.rest.at == lines.rest.at &&
      fire_holds(lines.rest, format->declared))
    format->dialect = fire_dialect_of(options, format->declared);
  if (status == FIRE_OK && !format->dialect.separator) status = fire_unfold_rows(format);
  if (status != FIRE_OK || format->array.nested) return status;

  if (!format->dialect.separator)
    format->dialect = fire_find_dialect(options, format->below_filler);
  if (!format->dialect.separator) format->quote = find_quote(options, format->below_titles);
  measure_rows(format);
  return fire_check_titles(format);
}

fire_status fire_rewrite_map(fire_context *context, const fire_options *options, fire_span text,
                             fire_people people, fire_grid *grid) {
  fire_buffer decoded = {0};
  fire_format format = {.context = context, .options = options};

  fire_status status = fire_decode(context, &text, &decoded);
  const fire_lines lines = {.context = context, .rest = text};
  if (status == FIRE_OK) status = find_format(&format, lines);
  if (status == FIRE_OK) status = fire_read_rows(&format, people, grid);
  /* In a file of another kind, the first fault says little, so name the kind instead. */
  if (status == FIRE_BAD_INPUT && fire_is_raster(lines))
    fire_fail(context, "the map is an ESRI raster; turn its numbers into symbols with fire_import");
  else if (status == FIRE_BAD_INPUT)
    fire_refuse_foreign(context, "map", text);

  fire_release(context, &format.unfolded);
  fire_release(context, &decoded);
  return fire_unless_interrupted(context, status);
}
