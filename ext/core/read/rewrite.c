/* A text goes one way: it is decoded, its format is found, and that format's reader hands the
 * cells to the one check of the rows. */
#include "core/read/rewrite.h"

#include "core/read/decode.h"
#include "core/read/foreign.h"
#include "core/read/forms/readers.h"

/* The reader runs twice, so that the first fault is reported before any memory is taken. */
static fire_status check_and_copy(const fire_reading *reading, const fire_format *format,
                                  fire_people people, fire_grid *grid) {
  fire_context *context = reading->context;
  fire_status (*const read)(fire_rows *) = format->nested ? fire_read_nested : fire_read_lines;
  fire_rows checker = {.reading = reading, .format = format, .people = people}, copier = checker;
  fire_status status = read(&checker);
  if (status == FIRE_OK) status = fire_check_whole_map(&checker);
  if (status != FIRE_OK) return status;

  const int32_t rows = (int32_t)checker.row, cols = (int32_t)checker.cols;
  copier.out = fire_reserve(context, &context->clean, (size_t)rows * (size_t)(cols + 1));
  if (!copier.out) return FIRE_NO_MEMORY;
  *grid = (fire_grid){copier.out, rows, cols, cols + 1};
  return read(&copier);
}

/* The first fault in a file of another kind says little, so its message gives way. */
static void name_other_file(const fire_reading *reading, fire_lines lines) {
  if (fire_is_raster(lines))
    fire_fail(reading->context,
              "the map is an ESRI raster; turn its numbers into symbols with fire_import");
  else
    fire_refuse_foreign(reading->context, "map", lines.rest);
}

fire_status fire_rewrite(fire_context *context, const fire_options *options, fire_span text,
                         fire_people people, fire_grid *grid) {
  const fire_reading reading = {context, options};
  fire_buffer decoded = {0};
  fire_format format = {0};

  fire_status status = fire_decode(context, &text, &decoded);
  const fire_lines lines = {.context = context, .rest = text};
  if (status == FIRE_OK) status = fire_find_format(&reading, lines, &format);
  if (status == FIRE_OK) status = check_and_copy(&reading, &format, people, grid);
  if (status == FIRE_BAD_INPUT) name_other_file(&reading, lines);

  fire_release(context, &format.unfolded);
  fire_release(context, &decoded);
  return fire_unless_stopped(context, status);
}
