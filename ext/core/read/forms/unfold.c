/* Gives each row a line of its own, if the rows are folded into one line or an array of strings. */
#include "core/read/forms/forms.h"

#include <inttypes.h>
#include <string.h>

/* A broken array is opened too, for its message, unless its bracket may start a row or a title. */
static bool open_array_map(const fire_options *options, fire_lines lines, fire_array *array) {
  if (!fire_open_array(lines.context, "map", lines.rest, array) || fire_is_empty(array->json))
    return false;
  fire_lines ahead = lines;
  fire_span line;
  return (!fire_is_symbol(options, '[') && fire_next_filled_line(&ahead, &line) &&
          !fire_is_title(options, line)) ||
         fire_is_array_of_rows(lines.context, lines.rest);
}

static fire_status unfold_item(const fire_array *array, fire_item item, fire_span text,
                               void *data) {
  uint8_t **out = data;
  if (item == FIRE_ITEM_WORD)
    return fire_fail(array->context,
                     "item %" PRId64 " of the JSON array is %s, not a row in quotes; fire_import "
                     "cuts a flat array of values into rows",
                     array->members, fire_quote(text).text);
  memcpy(*out, text.at, fire_size(text));
  *out += fire_size(text);
  *(*out)++ = '\n';
  return FIRE_OK;
}

/* If exactly one line is not blank, leaves only that one in `lines`. */
static bool narrow_to_only_line(const fire_options *options, fire_lines *lines) {
  int found = 0;
  fire_lines ahead = *lines;
  for (fire_span line; found < 2 && fire_next_line(&ahead, &line);)
    if (!fire_is_empty(fire_unpadded(options, line)) && ++found == 1)
      *lines = (fire_lines){ahead.context, line, ahead.number, true};
  return found == 1;
}

static bool holds_typed_line_end(const fire_options *options, fire_span line) {
  if (fire_is_symbol(options, '\\') || fire_is_symbol(options, 'n')) return false;
  while ((line.at = memchr(line.at, '\\', fire_size(line))))
    if (++line.at < line.end && *line.at == 'n') return true;
  return false;
}

/* As in `"#J#",`, where the comma does not stand between rows. */
static bool is_one_quoted_row(const fire_options *options, fire_span line) {
  const uint8_t quote = *line.at++;
  return fire_is_one_of(quote, "\"'") && !fire_is_symbol(options, quote) &&
         fire_ends_with(line, ',') && memchr(line.at, quote, fire_size(line)) == line.end - 2;
}

/* What stands between the rows on this line, or NULL if it is only one row. */
static const char *find_row_separator(const fire_options *options, fire_span line) {
  static const char *const choices[] = {"/", "|", ",", " "};
  const fire_span inside = fire_unpadded(options, line);
  if (is_one_quoted_row(options, inside)) return NULL;
  if (holds_typed_line_end(options, line)) return "\\n";
  for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
    const uint8_t byte = (uint8_t)choices[i][0];
    if (fire_is_symbol(options, byte) || !fire_holds(inside, byte)) continue;
    return (byte == ',' || byte == ' ') && fire_is_row_of_cells(options, line) ? NULL : choices[i];
  }
  return NULL;
}

static uint8_t *unfold_line(fire_span line, const char *separator, uint8_t *out) {
  const uint8_t first = (uint8_t)*separator;
  while (!fire_is_empty(line)) {
    const bool ends_row = *line.at == first && (fire_take(&line, separator) ||
                                                (first == '\\' && fire_take(&line, "\\r\\n")));
    if (!ends_row)
      *out++ = *line.at++;
    else if (first != ' ' || !fire_starts_with(line, ' ')) /* A run of spaces ends one row. */
      *out++ = '\n';
  }
  return out;
}

fire_status fire_unfold_rows(fire_format *format) {
  fire_lines lines =
      fire_is_symbol(format->options, ' ') ? format->below_titles : format->below_filler;
  const bool is_one_line = narrow_to_only_line(format->options, &lines);
  fire_array array;
  format->from_json = open_array_map(format->options, format->below_filler, &array);
  const char *separator =
      is_one_line && !format->from_json ? find_row_separator(format->options, lines.rest) : NULL;
  if (!separator && !format->from_json) return FIRE_OK;

  /* A title could be another line of folded rows. */
  format->first_row = lines.rest;
  fire_status status = is_one_line ? fire_check_titles(format) : FIRE_OK;
  if (format->from_json) {
    format->array = array;
    lines = (fire_lines){format->context, array.json, 0, true};
  }
  if (status != FIRE_OK || format->array.nested) return status;

  uint8_t *start = fire_reserve(format->context, &format->unfolded, fire_size(lines.rest));
  uint8_t *out = start;
  if (!start) return FIRE_NO_MEMORY;
  if (separator)
    out = unfold_line(lines.rest, separator, out);
  else
    status = fire_walk_array(array, unfold_item, &out);
  lines.rest = (fire_span){start, out};
  if (status != FIRE_OK) return status;
  return fire_read_header(format, lines, false);
}
