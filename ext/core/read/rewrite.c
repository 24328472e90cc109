/* The stages of rewriting, in order: decode, header, unfold, rows. */
#include "core/read/rewrite.h"

#include "core/read/decode.h"
#include "core/read/rows.h"
#include "core/read/unfold.h"

fire_status fire_rewrite(fire_context *context, const fire_options *options, fire_span text,
                         fire_people people, fire_grid *grid) {
  fire_buffer decoded = {0}, unfolded = {0};
  fire_header header = {0};
  fire_separator separator = {0};

  fire_status status = fire_decode(context, &text, &decoded);
  fire_lines lines = {.rest = text};
  if (status == FIRE_OK) status = fire_read_header(context, options, &lines, &header, &separator);
  if (status == FIRE_OK) status = fire_unfold(context, options, &lines, &unfolded);
  /* The header may have been folded up with the rows. */
  if (status == FIRE_OK && lines.unfolded)
    status = fire_read_header(context, options, &lines, &header, &separator);
  if (status == FIRE_OK)
    status = fire_read_rows(context, options, &header, separator, lines, people, grid);

  fire_release(context, &unfolded);
  fire_release(context, &decoded);
  return status;
}
