/* Fuzzes the options. Whatever symbols it accepts, a row of all of them must read as it should. */
#include "support/fuzz.h"
#include "support/paths.h"

static void check_row_of_symbols(const fire_options *options, bool vectors) {
  static const uint8_t marks[] = {FIRE_MARK_WALL, FIRE_MARK_FLOOR, FIRE_MARK_PERSON, FIRE_MARK_FIRE,
                                  FIRE_MARK_EXIT};
  uint8_t row[256];
  int32_t size = 0;
  for (int byte = 0; byte < 256; byte++) {
    if (options->role[byte] == FIRE_NO_ROLE) continue;
    CHECK(byte >= ' ' && byte <= '~', "byte %d is a symbol", byte);
    if (options->role[byte] != FIRE_PERSON) row[size++] = (uint8_t)byte;
  }
  if (size == 0) return;
  for (int32_t i = 0; size < COUNT_OF(row); i++) row[size++] = row[i];

  fire_context context = open_test_context(vectors);
  fire_map map;
  CHECK(fire_read_map(&context, options, fire_span_of(row, sizeof row), FIRE_AT_MOST_ONE_PERSON,
                      &map) == FIRE_OK,
        "%s", context.message);
  for (int32_t col = 0; col < size; col++)
    CHECK(map.board.marks[col] == marks[options->role[row[col]]], "%c is misread", row[col]);
  fire_context_close(&context);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  fire_context context = open_test_context(true);
  fire_options options;
  const fire_status status = fire_read_options(&context, fire_span_of(data, size), &options);
  check_outcome(&context, status);
  if (status == FIRE_OK) {
    CHECK(options.period >= 1 && options.period <= 1000, "period %d", options.period);
    check_row_of_symbols(&options, false);
    check_row_of_symbols(&options, true);
  }
  fire_context_close(&context);
  return 0;
}
