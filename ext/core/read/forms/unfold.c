/* Gives each row of an array of strings, or of a one-line map, a line of its own. */
#include "core/read/forms/unfold.h"

#include "core/read/forms/cells.h"

#include <inttypes.h>

bool fire_is_array(const fire_reading *reading, fire_lines lines, fire_array *array) {
  if (!fire_open_array(reading->context, "map", lines.rest, array) || fire_is_empty(array->json))
    return false;
  const uint8_t first = *array->json.at;
  if (first == '"' || first == ']') return !fire_knows(reading, '[') || !fire_knows(reading, first);
  if (first != '[' && first != '\'' && first != '-' && !fire_is_digit(first)) return false;
  /* These could also start a row or a title, so one of the outer brackets must be neither. */
  fire_span line;
  return (fire_ends_with(array->json, ']') && !fire_knows(reading, ']')) ||
         (!fire_knows(reading, '[') && fire_next_filled_line(&lines, &line) &&
          !fire_is_title(reading, line));
}

static fire_status unfold_item(const fire_array *array, fire_item item, uint8_t **out) {
  if (item.kind == FIRE_ITEM_WORD)
    return fire_fail(array->context,
                     "item %" PRId64 " of the JSON array is %s, not a row in quotes; fire_import "
                     "cuts a flat array of values into rows",
                     array->members, fire_quote(item.text).text);
  if (fire_contains(array->context, item.text, '\n'))
    return fire_fail(array->context,
                     "row %" PRId64 " of the JSON array holds a line end; each string is one row",
                     array->members);
  *out = fire_copy(array->context, item.text, *out);
  *(*out)++ = '\n';
  return FIRE_OK;
}

fire_status fire_unfold_array(fire_array *array, fire_buffer *store, fire_lines *lines) {
  uint8_t *start = fire_reserve(array->context, store, fire_size(array->json)), *out = start;
  fire_status status = start ? FIRE_OK : FIRE_NO_MEMORY;
  while (status == FIRE_OK) {
    fire_item item;
    status = fire_next_item(array, &item);
    if (status != FIRE_OK || item.kind == FIRE_ITEM_END) break;
    status = unfold_item(array, item, &out);
  }
  fire_close_array(array);
  *lines = (fire_lines){array->context, {start, out}, 0, true};
  return status;
}

static bool narrow_to_only_line(const fire_reading *reading, fire_lines *lines) {
  bool found = false;
  fire_lines ahead = *lines;
  for (fire_span line; fire_next_line(&ahead, &line);) {
    if (fire_is_empty(fire_content(reading, line))) continue;
    if (found) return false;
    found = true;
    *lines = (fire_lines){reading->context, line, ahead.number, true};
  }
  return found;
}

static bool holds_typed_line_end(const fire_reading *reading, fire_span line) {
  if (fire_knows(reading, '\\') || fire_knows(reading, 'n')) return false;
  line.at = fire_find(reading->context, line, '\\');
  for (; fire_size(line) >= 2 && !fire_must_stop_at(reading->context, line.at); line.at++)
    if (line.at[0] == '\\' && line.at[1] == 'n') return true;
  return false;
}

/* As in `"#J#",`, whose comma ends no row. */
static bool is_one_quoted_row(const fire_reading *reading, fire_span line) {
  if (!fire_starts_with(line, '"') && !fire_starts_with(line, '\'')) return false;
  const uint8_t quote = *line.at++;
  return !fire_knows(reading, quote) && fire_ends_with(line, ',') &&
         line.end - fire_find(reading->context, line, quote) == 2;
}

const char *fire_find_row_separator(const fire_reading *reading, fire_lines *lines) {
  static const char *const choices[] = {"/", "|", ",", " "};
  if (!narrow_to_only_line(reading, lines)) return NULL;
  const fire_span line = lines->rest, content = fire_content(reading, line);
  if (is_one_quoted_row(reading, content)) return NULL;
  if (holds_typed_line_end(reading, line)) return "\\n";
  for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
    const uint8_t byte = (uint8_t)choices[i][0];
    if (fire_knows(reading, byte) || !fire_contains(reading->context, content, byte)) continue;
    return (byte == ',' || byte == ' ') && fire_is_row_of_cells(reading, line) ? NULL : choices[i];
  }
  return NULL;
}

fire_status fire_unfold_line(const char *separator, fire_buffer *store, fire_lines *lines) {
  fire_span line = lines->rest;
  uint8_t *start = fire_reserve(lines->context, store, fire_size(line)), *out = start;
  if (!start) return FIRE_NO_MEMORY;
  const uint8_t first = (uint8_t)*separator;
  for (fire_span part; fire_next_stretch(lines->context, &line, &part);)
    for (line.at = part.at; line.at < part.end;) {
      const bool ends_row = *line.at == first && (fire_take(&line, separator) ||
                                                  (first == '\\' && fire_take(&line, "\\r\\n")));
      if (!ends_row)
        *out++ = *line.at++;
      else if (first != ' ' || !fire_starts_with(line, ' ')) /* A run of spaces is one. */
        *out++ = '\n';
    }
  lines->rest = (fire_span){start, out};
  return FIRE_OK;
}
