/* Fuzzes the map reader. The first byte chooses the options and the rest is the map. What it
 * accepts must read the same with and without vectors, come back unchanged from its own clean text,
 * and get one answer from every search. */
#include "core/make/edit.h"
#include "core/read/read.h"
#include "core/show/show.h"
#include "support/agreement.h"
#include "support/fuzz.h"
#include "support/maps.h"
#include "support/paths.h"

static const char *const option_choices[] = {
    "{}",
    "{\"exit\":\"E\"}",
    "{\"fire_period\":2}",
    "{\"exit\":\"E\",\"fire_period\":3}",
    "{\"floor\":\" \"}",
    "{\"wall\":\"1\",\"floor\":\"0 \"}",
    "{\"wall\":\"12\",\"floor\":\"0\"}",
    "{\"wall\":\"@OTW[\",\"floor\":\".GS,\\\"\"}",
    "{\"moves\":8,\"fire_moves\":8,\"corner_walls\":1,\"diagonal_cost\":2}",
    ("{\"person_period\":2,\"tiles\":{\"m\":{\"walk\":9},\"~\":{\"burn\":\"never\"},"
     "\"#\":{\"burn\":7},\"1\":{\"ignite\":5}}}"),
    "{\"floors\":2,\"tiles\":{\"H\":{\"stairs\":true}}}",
    ("{\"exit\":\"E\",\"tiles\":{\"a\":{\"link\":\"a\"},\"o\":{\"link\":\".\",\"walk\":4},"
     "\">\":{\"leave\":\"R\"},\"D\":{\"close\":9}}}"),
    "{\"exit\":\"E\",\"fire_period\":4,\"tiles\":{\"E\":{\"headway\":3},\"D\":{\"headway\":2}}}",
    ("{\"floors\":3,\"moves\":8,\"tiles\":{\".\":{\"stairs\":true,\"headway\":2},"
     "\"#\":{\"walk\":3,\"link\":\"J\",\"close\":12},\"J\":{\"leave\":\"RD3-\"}}}"),
    ("{\"exit\":\"E\",\"tiles\":{\"D\":{\"open\":6,\"headway\":2},\"J\":{\"delay\":2},"
     "\"a\":{\"link\":\"b\"},\"b\":{\"open\":4,\"close\":9}}}"),
    ("{\"exit\":\"E\",\"budget\":2,\"tiles\":{\"D\":{\"needs\":\"k\"},\"k\":{},\"q\":{},"
     "\"c\":{\"collect\":true},\"x\":{\"toll\":1,\"open\":3},\"#\":{\"walk\":2,\"toll\":1}}}"),
};

static void check_same_tiles(const fire_options *options, fire_span text, const fire_grid *read) {
  fire_context context = open_test_context();
  fire_grid grid;
  CHECK(fire_rewrite_map(&context, options, text, FIRE_ANY_PEOPLE, &grid) == FIRE_OK, "%s",
        context.message);
  CHECK(grid.rows == read->rows && grid.cols == read->cols, "the sizes differ");
  for (ptrdiff_t row = 0; row < grid.rows; row++)
    CHECK(memcmp(grid.text + row * grid.stride, read->text + row * read->stride,
                 (size_t)grid.cols) == 0,
          "the tiles differ");
  fire_context_close(&context);
}

static void check_good_map(fire_context *context, const fire_options *options, fire_span text,
                           const fire_map *map) {
  fire_planner planner;
  fire_edited_map clean = {0};
  fire_output drawing = {.context = context}, pictures = {.context = context};
  const fire_column column =
      map->people > 1 ? FIRE_COLUMN_EXIT_ROW : (fire_column)(fire_size(text) % FIRE_COLUMNS);
  CHECK(fire_open_planner(context, map, &planner) == FIRE_OK &&
            fire_start_editing(context, &map->grid, &clean) == FIRE_OK &&
            fire_write_svg(&planner, planner.graph.cells % 4 - 1, &pictures) == FIRE_OK &&
            fire_write_film(&planner, &pictures) == FIRE_OK &&
            fire_write_drawing(&planner, 2, &drawing) == FIRE_OK &&
            fire_write_npy(&planner, column, &drawing) == FIRE_OK,
        "%s", context->message);
  check_sweeps(&planner);
  check_evacuation(&planner);
  check_same_tiles(options, text, &map->grid);
  check_same_tiles(options, fire_span_of(clean.output.buffer.data, clean.output.size), &map->grid);
  int runs[FIRE_RACE_KINDS] = {0};
  if (map->people == 1) check_all_paths(options, text, runs);
  fire_release(context, &clean.output.buffer);
  fire_release(context, &pictures.buffer);
  fire_release(context, &drawing.buffer);
  fire_close_planner(&planner);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0) return 0;
  const fire_options options = options_from(option_choices[data[0] % COUNT_OF(option_choices)]);
  const fire_span text = fire_span_of(data + 1, size - 1);
  fire_context context = open_test_context();
  fire_map map;
  const fire_status status = fire_read_map(&context, &options, text, FIRE_ANY_PEOPLE, &map);
  check_outcome(&context, status);
  if (status == FIRE_OK && is_quick_to_search(&options, text))
    check_good_map(&context, &options, text, &map);
  fire_context_close(&context);
  return 0;
}
