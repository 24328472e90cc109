/* A source goes the way that a map does: it is decoded, its format is found, and that format's
 * reader hands the values to one check. The reader runs twice, so that the result can be measured
 * first and nothing else need be stored. */
#include "core/import/import.h"

#include "core/import/source.h"
#include "core/read/decode.h"

#include <inttypes.h>

static fire_status fill_sheet(const fire_source *source, fire_sheet *sheet) {
  sheet->rows = sheet->col = 0;
  const fire_status status = source->read(source, sheet);
  return status == FIRE_OK ? fire_end_sheet(sheet) : status;
}

static fire_status measure_and_write(const fire_legend *legend, const fire_source *source,
                                     fire_output *output) {
  fire_context *context = output->context;
  fire_sheet sheet = {.context = context, .legend = legend, .cut = source->flat ? source->cols : 0};
  const fire_status status = fill_sheet(source, &sheet);
  if (status != FIRE_OK) return status;
  if (sheet.cols == 0) return fire_fail(context, "the source is empty");
  if (source->cols && source->cols != sheet.cols)
    return fire_fail(context, "cols is %" PRId64 ", but the source's own rows are %" PRId64 " wide",
                     source->cols, sheet.cols);
  sheet.measured = true;
  if (sheet.narrowest < sheet.cols && !legend->pad) return fill_sheet(source, &sheet);

  sheet.out = (uint8_t *)fire_extend(output, (size_t)(sheet.rows * (sheet.cols + 1)));
  if (!sheet.out) return FIRE_NO_MEMORY;
  output->size--; /* The last line end is written, but is no part of clean text. */
  return fill_sheet(source, &sheet);
}

/* As Python's csv module writes them on Windows. */
static bool has_doubled_ends(fire_context *context, fire_span text) {
  text.at = fire_find(context, text, '\r');
  return fire_take(&text, "\r\r\n");
}

fire_status fire_import(fire_span text, fire_span json, int64_t cols, fire_output *output) {
  fire_context *context = output->context;
  fire_legend legend;
  fire_buffer decoded = {0};
  fire_source source = {.cols = cols, .doubled_ends = has_doubled_ends(context, text)};

  fire_status status = fire_read_legend(context, json, &legend);
  if (status == FIRE_OK) status = fire_decode(context, &text, &decoded);
  source.lines = (fire_lines){.context = context, .rest = text};
  if (status == FIRE_OK) status = fire_find_source_format(&legend, &source);
  if (status == FIRE_OK) status = measure_and_write(&legend, &source, output);

  fire_release(context, &decoded);
  fire_close_legend(context, &legend);
  return fire_unless_stopped(context, status);
}
