/* Reads clean rows where they lie. Anything else goes to the rewriter, which alone knows the other
 * forms and words the errors; so the guesses made here may fail, but may not mislead. */
#include "core/read/map.h"

#include "core/read/header.h"
#include "core/read/rewrite.h"

#include <string.h>

static bool is_line_end(uint8_t byte) {
  return byte == '\n' || byte == '\r';
}

/* Takes a size line in its plainest spelling: digits, one space, digits. */
static bool take_plain_size(fire_span *text, fire_header *header) {
  header->sized = fire_take_number(text, &header->size[0]) && fire_take(text, " ") &&
                  fire_take_number(text, &header->size[1]) &&
                  (fire_take(text, "\n") || fire_take(text, "\r\n"));
  return header->sized;
}

/* Takes every row to be like the first. */
static bool guess_grid(const fire_options *options, fire_span text, fire_grid *grid) {
  while (!fire_is_empty(text) && is_line_end(text.end[-1])) text.end--;
  while (!fire_is_empty(text) && is_line_end(*text.at)) text.at++;
  if (fire_is_empty(text) || fire_size(text) > 3 * (size_t)FIRE_MOST_CELLS) return false;

  fire_header header = {0};
  if (!fire_is_symbol(options, *text.at) && !take_plain_size(&text, &header)) return false;

  const int32_t size = (int32_t)fire_size(text);
  const uint8_t *lf = memchr(text.at, '\n', fire_size(text));
  const int32_t line_end_size = lf && lf > text.at && lf[-1] == '\r' ? 2 : 1;
  grid->text = text.at;
  grid->stride = (lf ? (int32_t)(lf - text.at) : size) + 1;
  grid->cols = grid->stride - line_end_size;
  grid->rows = (size + line_end_size) / grid->stride;
  return grid->cols > 0 && grid->rows * grid->stride == size + line_end_size &&
         grid->rows * grid->cols <= FIRE_MOST_CELLS &&
         fire_header_fits(&header, grid->rows, grid->cols);
}

fire_status fire_read_map(fire_context *context, const fire_options *options, fire_span text,
                          fire_map *map) {
  fire_status status = FIRE_BAD_INPUT;
  if (guess_grid(options, text, &map->grid))
    status = fire_survey(context, options, &map->grid, &map->board);
  if (status != FIRE_BAD_INPUT) return status;

  status = fire_rewrite(context, options, text, &map->grid);
  return status == FIRE_OK ? fire_survey(context, options, &map->grid, &map->board) : status;
}

fire_status fire_require_person(fire_context *context, const fire_options *options,
                                const fire_map *map) {
  if (map->board.person != FIRE_NOBODY) return FIRE_OK;
  if (!options->first[FIRE_PERSON])
    return fire_fail(context, "the map has no person, and the options leave no symbol for one");
  return fire_fail(context, "the map has no person; put one '%c' on it",
                   options->first[FIRE_PERSON]);
}
