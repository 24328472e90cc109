/* Reads the lines above a map's rows. A title counts only once filler or a size follows it, and a
 * count only once a size does. Otherwise they are left among the rows, and refused there. */
#include "core/read/forms/forms.h"

#include <inttypes.h>

/* Where digits are symbols, a row can look like a size line, and is then taken for a row. The same
 * goes for two rows on one line, as in `101,121`, if nothing is `below` them. */
static bool is_size_line(const fire_options *options, fire_span line, fire_lines below,
                         int64_t size[2]) {
  if (!fire_is_integers(options, line, 2, size)) return false;
  for (const uint8_t *at = line.at; at < line.end; at++)
    if (fire_is_digit(*at) && !fire_is_symbol(options, *at)) return true;
  if (fire_is_symbol(options, ' ') && fire_holds(line, ' ')) return false;
  return !fire_is_row_of_cells(options, line) && fire_next_filled_line(&below, &line);
}

static bool take_dimension(fire_lines *lines, const char *word, int64_t *number) {
  fire_lines ahead = *lines;
  fire_span line;
  if (!fire_next_filled_line(&ahead, &line) || !fire_take_word(&line, word)) return false;
  line = fire_trim(line, true);
  if (!fire_take_integer(&line, number) || !fire_is_empty(line)) return false;
  *lines = ahead;
  return true;
}

/* Takes the rest of a Moving AI header that starts with `line`. */
static bool take_moving_ai(fire_span line, fire_lines *below, int64_t size[2]) {
  fire_lines ahead = *below;
  line = fire_trim(line, true);
  if (!fire_take_word(&line, "type")) return false;
  const bool width_first = take_dimension(&ahead, "width", &size[1]);
  if (!take_dimension(&ahead, "height", &size[0]) ||
      !(width_first || take_dimension(&ahead, "width", &size[1])) ||
      !fire_next_filled_line(&ahead, &line) || !fire_equals(line, "map"))
    return false;
  *below = ahead;
  return true;
}

static bool take_size(fire_format *format, fire_span line, fire_lines *below) {
  format->moving_ai = take_moving_ai(line, below, format->size);
  format->sized = format->moving_ai || is_size_line(format->options, line, *below, format->size);
  return format->sized;
}

/* The labels could be a row if all are symbols. An empty first cell must be a symbol too (a space),
 * or else padding (before a tab). */
static bool could_be_row(const fire_options *options, fire_pandas_labels labels,
                         uint8_t separator) {
  for (int digit = 0; digit < labels.columns; digit++)
    if (digit > 9 || !fire_is_symbol(options, (uint8_t)('0' + digit))) return false;
  return !labels.indexed || fire_is_symbol(options, ' ') || separator == '\t';
}

static bool take_labels(fire_format *format, fire_span line) {
  const fire_options *options = format->options;
  const uint8_t choices[] = {format->declared, ',', ';', '\t', ' '};
  if (!fire_holds(fire_front(fire_trim(line, true), 8), '0')) return false;
  for (size_t i = !format->declared; i < sizeof choices; i++) {
    const fire_dialect dialect = fire_dialect_of(options, choices[i]);
    const fire_pandas_labels labels = fire_read_pandas_labels(dialect, line);
    if (!labels.columns || fire_is_symbol(options, choices[i])) continue;
    if (could_be_row(options, labels, choices[i])) return false;
    format->labels = labels;
    if (fire_holds(line, choices[i])) format->dialect = dialect;
    return true;
  }
  return false;
}

static void start_rows_at(fire_format *format, fire_lines lines) {
  format->below_size = format->below_titles = format->below_filler = lines;
}

/* Titles with no rows below them are no titles. But filler may be rows of spaces. */
static void end_without_rows(fire_format *format) {
  fire_lines lines = format->below_titles;
  format->below_filler = format->below_size;
  for (fire_span line; fire_is_symbol(format->options, ' ') && fire_next_line(&lines, &line);)
    if (!fire_is_empty(fire_unpadded(format->options, line)) &&
        fire_is_filler(format->options, line))
      return;
  start_rows_at(format, format->below_size);
}

fire_status fire_read_header(fire_format *format, fire_lines lines, bool at_top) {
  start_rows_at(format, lines);
  bool title_waits = false, count_waits = false;
  int64_t count = 1;
  fire_span line;
  for (fire_lines above = lines; fire_next_line(&lines, &line); above = lines) {
    if (fire_is_filler(format->options, line)) {
      if (count_waits) continue;
      if (title_waits) format->below_titles = above;
      format->below_filler = lines;
      title_waits = false;
    } else if (at_top && !title_waits && !count_waits && !fire_is_empty(lines.rest) &&
               take_labels(format, line)) {
      start_rows_at(format, lines);
      return FIRE_OK;
    } else if (!format->sized && take_size(format, line, &lines)) {
      if (count_waits && count != 1)
        return fire_fail(format->context,
                         "the count above line %" PRId64 " announces %" PRId64
                         " cases, not one map; split the file with fire_cases",
                         lines.number, count);
      start_rows_at(format, lines);
      title_waits = count_waits = false;
    } else if (!format->sized && !count_waits &&
               fire_is_integers(format->options, line, 1, &count)) {
      count_waits = true;
    } else if (!format->from_json && fire_is_title(format->options, line)) {
      title_waits = true;
    } else {
      return FIRE_OK;
    }
  }
  if (!count_waits) end_without_rows(format);
  return FIRE_OK;
}
