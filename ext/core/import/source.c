/* Finds a source's format, and refuses the files that would be read as nonsense. */
#include "core/import/source.h"

#include "core/import/separator.h"
#include "core/read/array.h"
#include "core/read/foreign.h"
#include "core/read/json.h"
#include "core/read/wrapping.h"

/* A legend that names the bracket may be for a drawing that starts with one. */
static bool is_array_source(const fire_legend *legend, fire_source *source) {
  fire_array array;
  if (!fire_open_array(source->lines.context, "source", source->lines.rest, &array)) return false;
  fire_span start = fire_front(array.json, FIRE_LONGEST_WORD);
  fire_json_take(&start, "[");
  if (fire_names(legend, '[') && !fire_json_take(&start, "\"") && !fire_json_take(&start, "'"))
    return false;
  source->flat &= !array.nested;
  return true;
}

/* One run of its alphabet in groups of four, of whose letters the legend names none. */
static bool is_base64(const fire_legend *legend, fire_context *context, fire_span text) {
  const bool padded = fire_ends_with(text, '=');
  if (fire_size(text) % 4 || fire_size(text) < (padded ? 4 : 16)) return false;
  for (int i = 0; i < 2; i++) text.end -= fire_ends_with(text, '=');
  bool has_capital = false;
  for (const uint8_t *at = text.at; at < text.end && !fire_must_stop_at(context, at); at++) {
    if (fire_is_digit(*at)) continue;
    if (fire_names(legend, *at) || !(fire_is_ascii_letter(*at) || *at == '+' || *at == '/'))
      return false;
    has_capital |= *at >= 'A' && *at <= 'Z';
  }
  return has_capital;
}

static fire_status refuse_other_file(const fire_legend *legend, fire_lines lines) {
  const fire_span text = fire_strip_lines(lines.context, lines.rest);
  if (fire_is_empty(text) || fire_names(legend, *text.at)) return FIRE_OK;
  if (is_base64(legend, lines.context, text))
    return fire_fail(lines.context, "the source is base64; save the layer as CSV, which in Tiled "
                                    "is the map's Tile Layer Format");
  return fire_refuse_foreign(lines.context, "source", lines.rest);
}

/* pandas' labels are numbers like any others, but its empty corner gives them away. */
static bool has_pandas_labels(const fire_legend *legend, const fire_source *source) {
  const char corner[] = {(char)source->separator, '0', (char)source->separator, '1', '\0'};
  fire_lines lines = source->lines;
  fire_span first, second;
  return !fire_look_up(legend, fire_span_of(NULL, 0)).symbol && source->separator != ' ' &&
         fire_next_line(&lines, &first) && fire_take(&first, corner) &&
         fire_next_filled_line(&lines, &second) && fire_take(&second, "0") &&
         fire_starts_with(second, source->separator);
}

/* The first word, if the legend names it, and no single character. Then "else" would take all. */
static fire_span find_unsplit_word(const fire_legend *legend, fire_lines lines) {
  const fire_span text = fire_front(fire_strip_lines(lines.context, lines.rest), FIRE_LONGEST_WORD);
  const fire_span none = {text.at, text.at};
  fire_span word = none;
  while (word.end<text.end && * word.end> ' ' && *word.end <= '~') word.end++;
  for (size_t byte = 0; byte < sizeof legend->of_ascii; byte++)
    if (legend->of_ascii[byte]) return none;
  const bool has_ranges = legend->starts[FIRE_RANGE_ENTRY] < legend->starts[FIRE_WORD_ENTRY];
  return !has_ranges && fire_look_up(legend, word).symbol ? word : none;
}

static fire_status find_line_format(const fire_legend *legend, fire_source *source) {
  fire_context *context = source->lines.context;
  const uint8_t declared = fire_take_sep_line(&source->lines);
  source->read = fire_import_lines;
  source->separator = declared ? declared : fire_find_source_separator(legend, source);
  if (source->separator && has_pandas_labels(legend, source))
    return fire_fail(context, "the source has pandas' labels above and beside it; write it with "
                              "header=False and index=False");
  const fire_span word = find_unsplit_word(legend, source->lines);
  if (source->separator || fire_is_empty(word)) return FIRE_OK;
  return fire_fail(context,
                   "the legend names %s, but the source has no separator and is read as "
                   "characters; put a comma after each value",
                   fire_quote(word).text);
}

fire_status fire_find_source_format(const fire_legend *legend, fire_source *source) {
  source->flat = source->cols > 0;
  fire_drop_ctrl_z(&source->lines);
  if (!fire_names(legend, '`')) fire_drop_fence(&source->lines);
  const fire_status status = refuse_other_file(legend, source->lines);
  if (status != FIRE_OK) return status;
  if (fire_is_raster(source->lines)) return fire_read_raster_header(source);
  source->read = fire_import_array;
  return is_array_source(legend, source) ? FIRE_OK : find_line_format(legend, source);
}
