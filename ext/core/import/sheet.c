/* The one check of a source's values and rows. */
#include "core/import/sheet.h"

#include "core/grid.h"
#include "core/read/stretch.h"

#include <inttypes.h>
#include <string.h>

fire_status fire_refuse_huge_source(fire_context *context) {
  return fire_fail(context, "the source is over the limit of 100,000,000 cells");
}

static fire_status refuse_source_value(const fire_sheet *sheet, fire_span value,
                                       const char *fault) {
  return fire_fail(sheet->context, "the value %s at row %" PRId64 ", column %" PRId64 " %s",
                   fire_quote(value).text, sheet->rows + 1, sheet->col + 1, fault);
}

/* Some words are so surely a misreading that "else" must not hide them. */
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

static fire_status find_symbol(const fire_sheet *sheet, fire_span value, uint8_t *symbol) {
  const fire_match match = fire_look_up(sheet->legend, value);
  const char *fault = match.is_number || match.symbol ? NULL : find_misreading(value);
  *symbol = match.symbol ? match.symbol : sheet->legend->other;
  if (!fault && !*symbol) fault = "has no symbol; name it in the legend, or add \"else\"";
  return fault ? refuse_source_value(sheet, value, fault) : FIRE_OK;
}

/* Not a span, which GCC would move through a vector register, at a third of an import's time. */
static inline fire_status write_value(fire_sheet *sheet, const uint8_t *value, size_t size) {
  enum { LONGEST_RECENT = 6 };
  uint64_t key = 1;
  const bool is_short = size <= LONGEST_RECENT;
  for (size_t i = 0; is_short && i < size; i++) key = key << 8 | value[i];
  uint64_t *recent = &sheet->recent[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - FIRE_RECENT_BITS)];
  uint8_t symbol = (uint8_t)*recent;
  if (!is_short || *recent >> 8 != key) {
    const fire_status status = find_symbol(sheet, fire_span_of(value, size), &symbol);
    if (status != FIRE_OK) return status;
    if (is_short) *recent = key << 8 | symbol;
  }
  if (sheet->out) *sheet->out++ = symbol;
  return FIRE_OK;
}

static fire_status measure_row(fire_sheet *sheet, bool has_spare) {
  if (sheet->col > sheet->cols) {
    sheet->cols = sheet->col;
    sheet->widest_row = sheet->rows + 1;
    sheet->terminated = false;
  }
  if (sheet->rows == 0 || sheet->col + has_spare < sheet->narrowest)
    sheet->narrowest = sheet->col + has_spare;
  sheet->terminated |= has_spare && sheet->col == sheet->cols;
  return (sheet->rows + 1) * sheet->cols > FIRE_MOST_CELLS ? fire_refuse_huge_source(sheet->context)
                                                           : FIRE_OK;
}

static fire_status pad_row(fire_sheet *sheet) {
  if (!sheet->legend->pad && sheet->cut)
    return fire_fail(sheet->context,
                     "%" PRId64 " values do not fill rows of %" PRId64
                     "; mend cols, or give the legend a \"pad\"",
                     sheet->rows * sheet->cut + sheet->col, sheet->cut);
  if (!sheet->legend->pad)
    return fire_fail(sheet->context,
                     "row %" PRId64 " is %" PRId64 " wide, but row %" PRId64 " is %" PRId64
                     " wide; mend it, or give the legend a \"pad\"",
                     sheet->rows + 1, sheet->col, sheet->widest_row, sheet->cols);
  for (size_t lacking = (size_t)(sheet->cols - sheet->col), part; lacking > 0; lacking -= part) {
    part = lacking < FIRE_STRETCH ? lacking : FIRE_STRETCH;
    if (fire_must_stop(sheet->context, part)) return FIRE_INTERRUPTED;
    memset(sheet->out, sheet->legend->pad, part);
    sheet->out += part;
  }
  return FIRE_OK;
}

static fire_status write_row_end(fire_sheet *sheet, bool has_spare) {
  fire_status status = FIRE_OK;
  if (sheet->col < sheet->cols && has_spare && !sheet->terminated) {
    status = write_value(sheet, NULL, 0);
    sheet->col++;
  }
  if (status == FIRE_OK && sheet->col < sheet->cols) status = pad_row(sheet);
  if (status == FIRE_OK && sheet->out) *sheet->out++ = '\n';
  return status;
}

static fire_status end_sheet_row(fire_sheet *sheet, bool has_spare) {
  if (fire_must_stop(sheet->context, 1)) return FIRE_INTERRUPTED;
  const fire_status status =
      sheet->measured ? write_row_end(sheet, has_spare) : measure_row(sheet, has_spare);
  sheet->rows++;
  sheet->col = 0;
  return status;
}

/* Nothing is written after an interrupt, which may have made this pass differ from the first. */
fire_status fire_put_value(fire_sheet *sheet, fire_span value) {
  const size_t size = fire_size(value);
  if (fire_must_stop(sheet->context, size + 1)) return FIRE_INTERRUPTED;
  if (size > FIRE_LONGEST_WORD)
    return refuse_source_value(sheet, fire_span_of(value.at, size),
                               "is over the limit of 1,000 bytes");
  if (sheet->measured) {
    const fire_status status = write_value(sheet, value.at, size);
    if (status != FIRE_OK) return status;
  }
  if (++sheet->col > FIRE_MOST_CELLS) return fire_refuse_huge_source(sheet->context);
  return sheet->col == sheet->cut ? end_sheet_row(sheet, false) : FIRE_OK;
}

fire_status fire_put_row_end(fire_sheet *sheet, bool has_spare) {
  return sheet->cut ? FIRE_OK : end_sheet_row(sheet, has_spare);
}

fire_status fire_end_sheet(fire_sheet *sheet) {
  if (sheet->col == 0) return fire_unless_stopped(sheet->context, FIRE_OK);
  sheet->cols = sheet->cut;
  return end_sheet_row(sheet, false);
}
