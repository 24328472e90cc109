/* Gives each row of a JSON array or of a one-line map a line of its own. */
#include "core/read/unfold.h"

#include "core/read/cells.h"
#include "core/read/json.h"

#include <inttypes.h>

/* Takes the opening bracket of an array of strings, unless it could be the start of a row. */
static bool take_array_start(const fire_options *options, fire_span *json) {
  *json = fire_trim(*json, true);
  if (!fire_json_take(json, "[")) return false;
  fire_span ahead = *json;
  if (fire_json_take(&ahead, "\"") || fire_json_take(&ahead, "]"))
    return !fire_is_symbol(options, '[') || !fire_is_symbol(options, ahead.at[-1]);
  return false;
}

static fire_status bad_array(fire_context *context, const char *expected, int64_t row,
                             fire_span json) {
  const fire_quotation found = fire_quote(json);
  return fire_fail(context,
                   "the map is not a JSON array of strings: expected %s row %" PRId64 ", found %s",
                   expected, row, fire_is_empty(json) ? "the end" : found.text);
}

static fire_status unfold_array(fire_context *context, fire_span json, uint8_t *out,
                                fire_span *rows) {
  int64_t count = 0;
  rows->at = out;
  if (!fire_json_take(&json, "]")) {
    do {
      fire_span row;
      count++;
      if (!fire_json_string(&json, out, &row))
        return bad_array(context, "a whole string for", count, json);
      if (fire_holds(row, '\n'))
        return fire_fail(
            context, "row %" PRId64 " of the JSON array holds a line end; each string is one row",
            count);
      out += fire_size(row);
      *out++ = '\n';
    } while (fire_json_take(&json, ","));
    if (!fire_json_take(&json, "]")) return bad_array(context, "a comma or ] after", count, json);
  }
  rows->end = out;
  while (!fire_json_end(&json))
    if (!fire_take(&json, "\xc2\xa0")) return bad_array(context, "only ] after", count, json);
  return FIRE_OK;
}

/* Finds the only line that is not blank, if there is just one, and its number. */
static bool find_only_line(const fire_options *options, fire_lines lines, fire_span *only,
                           int64_t *number) {
  bool found = false;
  for (fire_span line; fire_next_line(&lines, &line);) {
    if (fire_is_empty(fire_unpad(options, line))) continue;
    if (found) return false;
    found = true;
    *only = line;
    *number = lines.number;
  }
  return found;
}

static bool holds_typed_line_end(const fire_options *options, fire_span line) {
  if (fire_is_symbol(options, '\\') || fire_is_symbol(options, 'n')) return false;
  for (; fire_size(line) >= 2; line.at++)
    if (line.at[0] == '\\' && line.at[1] == 'n') return true;
  return false;
}

/* What stands between the rows on this line, or NULL if it is one row. */
static const char *find_row_separator(const fire_options *options, fire_span line) {
  static const char *const choices[] = {"/", "|", ",", " "};
  if (holds_typed_line_end(options, line)) return "\\n";
  for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
    const uint8_t byte = (uint8_t)choices[i][0];
    if (fire_is_symbol(options, byte) || !fire_holds(fire_unpad(options, line), byte)) continue;
    return (byte == ',' || byte == ' ') && fire_is_row_of_cells(options, line) ? NULL : choices[i];
  }
  return NULL;
}

static fire_span unfold_line(fire_span line, const char *separator, uint8_t *start) {
  uint8_t *out = start;
  while (!fire_is_empty(line)) {
    if (fire_take(&line, separator) || (*separator == '\\' && fire_take(&line, "\\r\\n"))) {
      *out++ = '\n';
      while (*separator == ' ' && fire_take(&line, " ")) continue;
    } else {
      *out++ = *line.at++;
    }
  }
  return (fire_span){start, out};
}

fire_status fire_unfold(fire_context *context, const fire_options *options, fire_lines *lines,
                        fire_buffer *store) {
  fire_span text = lines->rest;
  int64_t number = 0;
  const char *separator = NULL;
  if (!take_array_start(options, &text)) {
    if (!find_only_line(options, *lines, &text, &number)) return FIRE_OK;
    separator = find_row_separator(options, text);
    if (!separator) return FIRE_OK;
  }
  uint8_t *out = fire_reserve(context, store, fire_size(text));
  if (!out) return FIRE_NO_MEMORY;
  lines->number = number;
  lines->unfolded = true;
  if (!separator) return unfold_array(context, text, out, &lines->rest);
  lines->rest = unfold_line(text, separator, out);
  return FIRE_OK;
}
