/* Reads a map. Most maps are clean rows, and those are used where they lie: this guesses their size
 * from the first row, and the scan checks the guess. If it fails, the text is rewritten as clean
 * rows by the code in forms/, which knows all the other forms and words the errors. */
#include "core/read/read.h"

#include "core/read/json.h"

#include <inttypes.h>
#include <string.h>

static bool is_line_end(uint8_t byte) {
  return byte == '\n' || byte == '\r';
}

/* Takes a size line in its plainest spelling: digits, one space, digits. */
static bool take_plain_size(fire_span *text, int64_t size[2]) {
  return fire_take_integer(text, &size[0]) && fire_take(text, " ") &&
         fire_take_integer(text, &size[1]) && (fire_take(text, "\n") || fire_take(text, "\r\n"));
}

/* Assumes that every row is as long as the first, and ends as it does. */
static bool guess_grid(const fire_options *options, fire_span text, fire_grid *grid) {
  enum { MOST_BLANK_BYTES = 64 };
  for (int i = 0; i < MOST_BLANK_BYTES && !fire_is_empty(text) && is_line_end(text.end[-1]); i++)
    text.end--;
  for (int i = 0; i < MOST_BLANK_BYTES && !fire_is_empty(text) && is_line_end(*text.at); i++)
    text.at++;
  if (fire_is_empty(text) || fire_size(text) > 3 * (size_t)FIRE_MOST_CELLS) return false;

  const bool sized = !fire_is_symbol(options, *text.at);
  int64_t given[2] = {0, 0};
  if (sized && !take_plain_size(&text, given)) return false;

  const int32_t size = (int32_t)fire_size(text);
  const uint8_t *lf = memchr(text.at, '\n', fire_size(text));
  const int32_t line_end_size = lf && lf > text.at && lf[-1] == '\r' ? 2 : 1;
  grid->text = text.at;
  grid->stride = (lf ? (int32_t)(lf - text.at) : size) + 1;
  grid->cols = grid->stride - line_end_size;
  grid->rows = (size + line_end_size) / grid->stride;
  return grid->cols > 0 && grid->rows * grid->stride == size + line_end_size &&
         grid->rows * grid->cols <= FIRE_MOST_CELLS &&
         (!sized || (given[0] == grid->rows && given[1] == grid->cols) ||
          (given[0] == grid->cols && given[1] == grid->rows));
}

static fire_span text_of_grid(const fire_grid *grid) {
  return (fire_span){grid->text, grid->text + fire_grid_size(grid)};
}

static bool is_json(fire_context *context, const fire_options *options, const fire_grid *grid) {
  return fire_is_symbol(options, '[') && fire_is_array_of_rows(context, text_of_grid(grid));
}

static fire_status refuse_nobody(fire_context *context, const fire_options *options) {
  if (!options->first[FIRE_PERSON])
    return fire_fail(context, "the map has no person, and the options leave no symbol for one");
  return fire_fail(context, "the map has no person; put one '%c' on it",
                   options->first[FIRE_PERSON]);
}

/* Stairs show that the rows are several floors, and nothing but the option says how many. */
static fire_status check_floors(fire_context *context, const fire_rules *rules,
                                const fire_grid *grid) {
  if (rules->floors > 1 && grid->rows % rules->floors)
    return fire_fail(context,
                     "option \"floors\" is %" PRId32 ", but the map's %" PRId32
                     " row%s cannot be split into floors of equal height",
                     rules->floors, grid->rows, grid->rows == 1 ? "" : "s");
  if (!fire_lacks_floors(rules)) return FIRE_OK;
  for (int symbol = 0; symbol < FIRE_SYMBOLS; symbol++)
    if (rules->tiles[symbol].is_stairs && fire_holds(text_of_grid(grid), (uint8_t)symbol))
      return fire_fail(context,
                       "the map has stairs ('%c'), so the option \"floors\" must say how many "
                       "floors its rows make, even if that is 1",
                       symbol);
  return FIRE_OK;
}

fire_status fire_read_map(fire_context *context, const fire_options *options, fire_span text,
                          fire_people people, fire_map *map) {
  map->rules = &options->rules;
  const bool is_clean = guess_grid(options, text, &map->grid) &&
                        !is_json(context, options, &map->grid) && fire_scan_map(context, map) &&
                        (map->people <= 1 || people == FIRE_ANY_PEOPLE);
  if (!is_clean && !context->interrupted) {
    const fire_status status = fire_rewrite_map(context, options, text, people, &map->grid);
    if (status != FIRE_OK) return status;
    fire_scan_map(context, map);
  }
  if (context->interrupted) return FIRE_INTERRUPTED;
  if (check_floors(context, map->rules, &map->grid) != FIRE_OK) return FIRE_BAD_INPUT;
  if (people == FIRE_ONE_PERSON && !map->people) return refuse_nobody(context, options);
  return fire_uses(map->rules, FIRE_KEY_LAYERS) ? fire_check_layers(context, map) : FIRE_OK;
}
