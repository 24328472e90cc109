/* Fuzzes the map reader. The first byte chooses the options and the rest is the map. What it
 * accepts must read the same with and without vectors, come back unchanged from its own clean text,
 * and get one answer from every search. */
#include "core/read/rewrite.h"
#include "core/show/svg.h"
#include "support/fuzz.h"
#include "support/paths.h"

#include <string.h>

static const char *const option_choices[] = {
    "{}",
    "{\"exit\":\"E\"}",
    "{\"fire_period\":2}",
    "{\"exit\":\"E\",\"fire_period\":3}",
    "{\"floor\":\" \"}",
    "{\"wall\":\"1\",\"floor\":\"0 \"}",
    "{\"wall\":\"12\",\"floor\":\"0\"}",
    "{\"wall\":\"@OTW[\",\"floor\":\".GS,\\\"\"}",
};

static void check_same_tiles(const fire_options *options, fire_span text, const fire_field *field) {
  fire_context context = open_test_context(false);
  fire_grid grid;
  CHECK(fire_rewrite(&context, options, text, FIRE_AT_MOST_ONE_PERSON, &grid) == FIRE_OK, "%s",
        context.message);
  CHECK(grid.rows == field->rows && grid.cols == field->cols, "the sizes differ");
  for (ptrdiff_t row = 0; row < grid.rows; row++)
    CHECK(memcmp(grid.text + row * grid.stride, field->tiles + row * grid.cols,
                 (size_t)grid.cols) == 0,
          "the tiles differ");
  fire_context_close(&context);
}

static void check_good_map(fire_context *context, const fire_options *options, fire_span text,
                           const fire_map *map) {
  fire_field field;
  fire_output clean = {.context = context}, pictures = {.context = context};
  CHECK(fire_open_field(context, map, &field) == FIRE_OK && fire_walk(context, &field) == FIRE_OK &&
            fire_find_deadlines(context, &field) == FIRE_OK &&
            fire_write_changed(options, map, 1, 1, fire_span_of(field.tiles, 1), &clean) ==
                FIRE_OK &&
            fire_write_drawing(&field, 2, &pictures) == FIRE_OK &&
            fire_write_svg(&field, field.cells % 4 - 1, &pictures) == FIRE_OK,
        "%s", context->message);
  check_same_tiles(options, text, &field);
  check_same_tiles(options, fire_span_of(clean.buffer.data, clean.size), &field);
  if (field.person != FIRE_NOBODY) {
    int decided[PATH_COUNT] = {0};
    check_all_paths(options, text, field.escape, decided);
    CHECK((field.leave_by[field.person] >= 0) == (field.escape > 0), "slack and escape disagree");
  }
  fire_release(context, &clean.buffer);
  fire_release(context, &pictures.buffer);
  fire_close_field(context, &field);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0) return 0;
  const char *json = option_choices[data[0] % COUNT_OF(option_choices)];
  const fire_span text = fire_span_of(data + 1, size - 1);
  fire_context context = open_test_context(true);
  fire_options options;
  fire_map map;
  CHECK(fire_read_options(&context, fire_span_of(json, strlen(json)), &options) == FIRE_OK, "%s",
        json);
  const fire_status status = fire_read_map(&context, &options, text, FIRE_AT_MOST_ONE_PERSON, &map);
  check_outcome(&context, status);
  if (status == FIRE_OK) check_good_map(&context, &options, text, &map);
  fire_context_close(&context);
  return 0;
}
