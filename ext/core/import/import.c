/* Runs fire_import: finds how a source is written, refuses the files that would be read as
 * nonsense, and walks the source twice. */
#include "core/import/source.h"

#include <inttypes.h>
#include <string.h>

/* If the legend names the bracket, the source may be a drawing that starts with one. */
static bool open_array_source(fire_source *source) {
  fire_array *array = &source->array;
  if (!fire_open_array(source->context, "source", source->lines.rest, array)) return false;
  const bool is_flat_list =
      source->flat_cols && fire_is_one_of(fire_json_peek(&array->json), "\"'");
  if (fire_is_in_legend(source->legend, '[') && !is_flat_list &&
      !fire_is_array_of_rows(source->context, source->lines.rest))
    return false;
  if (array->nested) source->flat_cols = 0;
  array->of_rows &= !source->flat_cols;
  return true;
}

/* Base64 comes in groups of four and is mostly letters. A drawing can look the same, but its legend
 * names some of them. */
static bool is_base64(const fire_source *source, fire_span text) {
  enum { NARROWEST_WRAP = 60 }; /* Encoders wrap at 60 to 76; shorter lines are a drawing's. */
  const size_t least = fire_ends_with(text, '=') ? 4 : 16;
  fire_lines lines = source->lines;
  size_t size = 0, digits = 0;
  bool has_capital = false;
  for (fire_span line; fire_next_filled_line(&lines, &line);) {
    if (size > 0 && size < NARROWEST_WRAP) return false;
    for (const uint8_t *at = line.at; at < line.end; at++, size++) {
      const bool fits = fire_is_ascii_letter(*at) || *at == '+' || *at == '/' ||
                        (*at == '=' && text.end - at <= 2);
      if (fire_is_digit(*at) ? ++digits > size / 2 + NARROWEST_WRAP
                             : !fits || fire_is_in_legend(source->legend, *at))
        return false;
      has_capital |= *at >= 'A' && *at <= 'Z';
    }
  }
  return has_capital && digits < size / 2 && size % 4 == 0 && size >= least;
}

static fire_status refuse_other_file(const fire_source *source) {
  fire_context *context = source->context;
  const fire_span text = fire_trim_lines(context, source->lines.rest);
  if (is_base64(source, text))
    return fire_fail(context, "the source is base64; save the layer as CSV, which in Tiled is the "
                              "map's Tile Layer Format");
  if (fire_is_empty(text) || fire_is_in_legend(source->legend, *text.at)) return FIRE_OK;
  if (fire_is_moving_ai(source->lines))
    return fire_fail(context, "the source is a Moving AI map; use it without fire_import, with the "
                              "options " FIRE_MOVING_AI_OPTIONS);
  return fire_refuse_foreign(context, "source", source->lines.rest);
}

/* As in a map, a first row that counts 0, 1, 2 is pandas' header if it cannot be a row. If it can
 * be one only through a range or "else", nothing shows which it is. */
static fire_status take_source_labels(fire_source *source) {
  enum { FEWEST_SUSPECT_LABELS = 3 }; /* Many a narrow grid starts with 0,1 by chance. */
  const fire_legend *legend = source->legend;
  fire_lines below = source->lines;
  fire_span line = fire_span_of(NULL, 0);
  while (fire_is_empty(line) && fire_next_line(&below, &line)) continue;
  const fire_pandas_labels labels = fire_read_pandas_labels(source->dialect, line);
  if (!labels.columns || fire_is_empty(fire_trim_lines(source->context, below.rest)))
    return FIRE_OK;

  const bool is_table_of_words =
      source->dialect.separator && legend->count && legend->entries[0].kind == FIRE_WORD_ENTRY;
  bool can_be_row = !is_table_of_words && (!labels.indexed || legend->of_empty), all_named = true;
  for (int64_t label = 0; label < labels.columns; label++) {
    const fire_match match = fire_look_up_number(legend, (double)label);
    can_be_row &= match.symbol || legend->other;
    all_named &= match.is_exact;
  }
  if (!can_be_row) {
    source->labels = labels;
    source->lines = below;
    source->flat_cols = 0;
  } else if (!all_named && !source->given_cols && labels.columns >= FEWEST_SUSPECT_LABELS) {
    return fire_fail(source->context,
                     "the first row counts 0, 1, 2 as pandas' header does; write the source with "
                     "header=False, or give cols if that is a row");
  }
  return FIRE_OK;
}

static fire_status find_source_format(fire_source *source) {
  fire_unwrap(&source->lines, !fire_is_in_legend(source->legend, '`'));
  fire_status status = refuse_other_file(source);
  if (status != FIRE_OK) return status;
  if (fire_is_raster(source->lines)) return fire_read_raster_header(source);
  source->is_array = open_array_source(source);
  if (source->is_array) return FIRE_OK;

  source->dialect = fire_source_dialect(source->legend, fire_take_sep_line(&source->lines));
  if (!source->dialect.separator) status = fire_find_source_separator(source);
  return status == FIRE_OK ? take_source_labels(source) : status;
}

static fire_status measure_and_write(fire_source *source, fire_output *output) {
  fire_status status = fire_walk_source(source);
  if (status == FIRE_OK)
    status = fire_check_pandas_width(source->context, source->labels, source->cols);
  if (status != FIRE_OK) return status;
  if (source->cols == 0) return fire_fail(source->context, "the source is empty");
  if (source->given_cols && source->given_cols != source->cols)
    return fire_fail(source->context,
                     "cols is %" PRId64 ", but the source's own rows are %" PRId64 " wide",
                     source->given_cols, source->cols);
  source->out = (uint8_t *)fire_extend(output, (size_t)(source->rows * (source->cols + 1)));
  if (!source->out) return FIRE_NO_MEMORY;
  output->size--; /* The last line end is written, but is no part of clean text. */
  uint8_t *result = source->out;
  status = fire_unless_interrupted(source->context, fire_walk_source(source));
  return status == FIRE_OK && source->has_marks ? fire_settle_marks(source, result) : status;
}

/* Python's csv module ends lines with CR CR LF on Windows, unless it is told not to. */
static bool has_doubled_ends(fire_span text) {
  text.at = memchr(text.at, '\r', fire_size(text));
  return text.at && fire_take(&text, "\r\r\n");
}

fire_status fire_import(fire_span text, const fire_legend *legend, int64_t cols,
                        fire_output *output) {
  fire_context *context = output->context;
  fire_buffer decoded = {0};
  fire_source source = {context, legend, .given_cols = cols, .flat_cols = cols,
                        .doubled_ends = has_doubled_ends(text)};

  fire_status status = fire_decode(context, &text, &decoded);
  source.lines = (fire_lines){.context = context, .rest = text};
  if (status == FIRE_OK) status = find_source_format(&source);
  if (status == FIRE_OK) status = measure_and_write(&source, output);

  fire_release(context, &decoded);
  return fire_unless_interrupted(context, status);
}
