/* The reader for lines of values or of characters, and the rules for blank lines among them. */
#include "core/import/fields.h"
#include "core/import/source.h"

#include <inttypes.h>

typedef struct {
  const fire_source *source;
  fire_sheet *sheet;
  bool spaces_count; /* The legend has a symbol for a space, and so for an empty value. */
  fire_fields fields;
} line_importer;

fire_status fire_put_characters(fire_sheet *sheet, fire_span text) {
  const fire_legend *legend = sheet->legend;
  if (legend->count && !legend->names_character)
    return fire_fail(sheet->context,
                     "the legend names %s and no single character, but the source is read as "
                     "characters; put a comma after each value, or give a flat array its cols",
                     fire_quote(legend->entries[0].text).text);
  fire_status status = FIRE_OK;
  while (status == FIRE_OK && !fire_is_empty(text))
    status = fire_put_value(sheet, fire_take_cluster(&text));
  return status;
}

/* Tabs at either end are padding. So are spaces at the end, if they can be nothing else. */
static fire_span characters_of(const line_importer *importer, fire_span line) {
  fire_context *context = importer->sheet->context;
  const uint8_t tab = fire_names(importer->sheet->legend, '\t') ? '\n' : '\t';
  const uint8_t space = importer->spaces_count ? tab : ' ';
  while (fire_starts_with(line, tab) && !fire_must_stop_at(context, line.at)) line.at++;
  while ((fire_ends_with(line, tab) || fire_ends_with(line, space)) &&
         !fire_must_stop_at(context, line.end))
    line.end--;
  return line;
}

/* A row of empty values is blank too, if they can be nothing else. */
static bool is_blank_source_line(line_importer *importer, fire_span line) {
  if (!importer->source->separator) return fire_is_empty(characters_of(importer, line));
  fire_start_fields(&importer->fields, line);
  for (fire_span value; fire_next_field(&importer->fields, &value);)
    if (importer->spaces_count || !fire_is_empty(value) ||
        fire_must_stop(importer->sheet->context, 1))
      return false;
  return !importer->fields.has_open_quote;
}

/* Blank lines between all the rows are only their spacing. But in a drawing that is to be padded
 * they are short rows, unless the line ends made them. */
static bool is_double_spaced(line_importer *importer) {
  const fire_source *source = importer->source;
  if (source->flat) return true;
  if (importer->sheet->legend->pad && !source->separator && !source->doubled_ends) return false;
  fire_lines lines = source->lines;
  bool after_row = false;
  for (fire_span line; fire_next_line(&lines, &line);) {
    const bool is_row = !is_blank_source_line(importer, line);
    if (is_row && after_row) return false;
    after_row = is_row;
  }
  return true;
}

static fire_status put_fields(fire_sheet *sheet, fire_fields *fields, fire_span line) {
  fire_start_fields(fields, line);
  for (fire_span value; fire_next_field(fields, &value);) {
    const fire_status status = fire_put_value(sheet, value);
    if (status != FIRE_OK) return status;
  }
  if (!fields->has_open_quote) return fire_put_row_end(sheet, fields->has_spare);
  return fire_fail(sheet->context,
                   "the value %s at row %" PRId64 ", column %" PRId64
                   " does not end with its closing quote; mend it, or name the quote in the legend",
                   fire_quote(fields->rest).text, sheet->rows + 1, sheet->col + 1);
}

static fire_status put_line(line_importer *importer, fire_span line) {
  if (importer->source->separator) return put_fields(importer->sheet, &importer->fields, line);
  const fire_status status = fire_put_characters(importer->sheet, characters_of(importer, line));
  return status == FIRE_OK ? fire_put_row_end(importer->sheet, false) : status;
}

fire_status fire_import_lines(const fire_source *source, fire_sheet *sheet) {
  const fire_legend *legend = sheet->legend;
  const fire_span space = fire_span_of(" ", source->separator ? 0 : 1);
  line_importer importer = {
      source,
      sheet,
      legend->other || fire_look_up(legend, space).symbol,
      {sheet->context, source->separator, .quoting = !fire_names(legend, '"')}};
  const bool double_spaced = is_double_spaced(&importer);
  fire_lines lines = source->lines;
  fire_status status = FIRE_OK;
  int64_t empty_rows = 0; /* Since the last that was not; they count only if another follows. */
  for (fire_span line; status == FIRE_OK && fire_next_line(&lines, &line);) {
    if (is_blank_source_line(&importer, line)) {
      empty_rows += !double_spaced && sheet->rows > 0;
      continue;
    }
    for (; status == FIRE_OK && empty_rows > 0; empty_rows--)
      status = fire_put_row_end(sheet, false);
    if (status == FIRE_OK) status = put_line(&importer, line);
  }
  return status;
}
