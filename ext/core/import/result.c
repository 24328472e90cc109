/* Checks the values and rows of a source, and writes their symbols as clean text. */
#include "core/grid.h"
#include "core/import/source.h"

#include <inttypes.h>
#include <string.h>

fire_status fire_refuse_huge_source(fire_context *context) {
  return fire_fail(context, "the source is over the limit of 100,000,000 cells");
}

fire_status fire_refuse_next_value(const fire_source *source, fire_span value, const char *fault) {
  return fire_fail(source->context, "the value %s at row %" PRId64 ", column %" PRId64 " %s",
                   fire_quote(value).text, source->rows + 1, source->col + 1, fault);
}

/* Some words show that the source was split wrongly, so "else" must not hide them. Returns what is
 * wrong with the word, or NULL. */
static const char *find_misreading(fire_span word) {
  const bool is_opened = !fire_is_one_character(word) && strchr("[{('", *word.at);
  bool has_digit = false, has_separator = false, has_bracket = false, has_other = false;
  while (!fire_is_empty(word)) {
    const int32_t code = fire_take_character(&word);
    if (code <= 0)
      return "is not text; save the source as UTF-8, or as UTF-16 with its byte-order mark";
    if (code == ',' || code == ';' || code == ' ' || code == '\t')
      has_separator = true;
    else if (code >= '0' && code <= '9')
      has_digit = true;
    else if (code <= '~' && strchr("[]{}()<>'", code))
      has_bracket = true;
    else
      has_other |= code != '-' && code != '+' && code != '.' && (code | 0x20) != 'e';
  }
  if (is_opened || (has_digit && has_bracket))
    return "has a bracket or single quote stuck to it; leave only the values or one JSON array, "
           "or name it in the legend";
  return has_digit && has_separator && !has_other
             ? "is not one number; write decimals with a point, and the same separator throughout"
             : NULL;
}

static fire_status find_symbol(fire_source *source, fire_span value, uint8_t *symbol) {
  const fire_match match = fire_look_up(source->legend, value);
  const char *fault = match.is_number || match.symbol ? NULL : find_misreading(value);
  *symbol = match.symbol ? match.symbol : source->legend->other;
  if (!fault && !*symbol) fault = "has no symbol; name it in the legend, or add \"else\"";
  if (fault) return fire_refuse_next_value(source, value, fault);
  source->has_named_number |= match.symbol && match.is_number;
  if (match.symbol || match.is_number) return FIRE_OK;
  *symbol = fire_is_empty(fire_trim(value, true)) ? FIRE_BLANK_MARK : FIRE_WORD_MARK;
  source->has_marks = true;
  return FIRE_OK;
}

/* The value is not passed as a span, because GCC would move that through a vector register, which
 * takes a third of an import's time. */
static inline fire_status write_value(fire_source *source, const uint8_t *value, size_t size) {
  enum { LONGEST_CACHED = 6 };
  uint64_t key = 1;
  const bool is_short = size <= LONGEST_CACHED;
  for (size_t i = 0; is_short && i < size; i++) key = key << 8 | value[i];
  uint64_t *cached = &source->cache[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - FIRE_CACHE_BITS)];
  uint8_t symbol = (uint8_t)*cached;
  if (!is_short || *cached >> 8 != key) {
    const fire_status status = find_symbol(source, fire_span_of(value, size), &symbol);
    if (status != FIRE_OK) return status;
    if (is_short) *cached = key << 8 | symbol;
  }
  *source->out++ = symbol;
  return FIRE_OK;
}

static fire_status measure_row(fire_source *source, bool has_separator) {
  if (source->col > source->cols) {
    source->cols = source->col;
    source->widest_row = source->rows + 1;
    source->terminated = false;
  }
  source->terminated |= has_separator && source->col == source->cols;
  return (source->rows + 1) * source->cols > FIRE_MOST_CELLS
             ? fire_refuse_huge_source(source->context)
             : FIRE_OK;
}

static fire_status write_row_end(fire_source *source, bool has_separator) {
  if (source->col < source->cols && has_separator && !source->terminated) {
    const fire_status status = write_value(source, NULL, 0);
    if (status != FIRE_OK) return status;
    source->col++;
  }
  const size_t lacking = (size_t)(source->cols - source->col);
  if (lacking > 0 && !source->legend->pad && source->flat_cols)
    return fire_fail(source->context,
                     "%" PRId64 " values do not fill rows of %" PRId64
                     "; mend cols, or give the legend a \"pad\"",
                     source->rows * source->cols + source->col, source->cols);
  if (lacking > 0 && !source->legend->pad)
    return fire_fail(source->context,
                     "row %" PRId64 " is %" PRId64 " wide, but row %" PRId64 " is %" PRId64
                     " wide%s; mend it, or give the legend a \"pad\"",
                     source->rows + 1, source->col, source->widest_row, source->cols,
                     source->dialect.separator || source->is_array ? "" : ", counting spaces");
  memset(source->out, source->legend->other ? FIRE_PAD_MARK : source->legend->pad, lacking);
  source->has_marks |= source->legend->other && lacking > 0;
  source->out += lacking;
  *source->out++ = '\n';
  return FIRE_OK;
}

fire_status fire_put_row_end(fire_source *source, bool has_separator) {
  if (fire_must_stop(source->context, (size_t)source->cols + 1)) return FIRE_INTERRUPTED;
  const fire_status status =
      source->out ? write_row_end(source, has_separator) : measure_row(source, has_separator);
  source->rows++;
  source->col = 0;
  return status;
}

fire_status fire_put_value(fire_source *source, fire_span value) {
  const size_t size = fire_size(value);
  if (size > FIRE_LONGEST_WORD)
    return fire_refuse_next_value(source, fire_span_of(value.at, size),
                                  "is over the limit of 1,000 bytes");
  const fire_status status = source->out ? write_value(source, value.at, size) : FIRE_OK;
  if (status != FIRE_OK) return status;
  if (++source->col > FIRE_MOST_CELLS) return fire_refuse_huge_source(source->context);
  return source->col == source->flat_cols ? fire_put_row_end(source, false) : FIRE_OK;
}
