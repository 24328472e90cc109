/* Calls the searches directly, so that each is tried even where it would not be chosen. */
#include "support/paths.h"

#include "core/search/solve.h"
#include "support/check.h"

static bool never(void *user) {
  return user != NULL;
}

fire_context open_test_context(bool vectors) {
  fire_context context;
  fire_context_open(&context, (fire_host){malloc, free, never, NULL});
  context.avx2 &= vectors;
  return context;
}

static int32_t run_path(fire_context *context, fire_board *board, int path, int32_t radius) {
  if (path == PATH_SOLVE) return fire_solve(context, board);
  if (path == PATH_RACE) return fire_race(context, board);
  if (path == PATH_WINDOW) return fire_window(context, board, radius);
  if (path == PATH_DASH && board->fires.count <= FIRE_FEW && board->exits.count <= FIRE_FEW &&
      (!board->marked_exits || board->exits.count > 0))
    return fire_dash(context, board);
#if FIRE_HAS_AVX2
  if (path == PATH_BIT_ROWS && context->avx2 && board->rows <= FIRE_BIT_ROWS_SIDE &&
      board->cols <= FIRE_BIT_ROWS_SIDE)
    return fire_bit_rows_avx2(board);
#endif
  return FIRE_UNDECIDED;
}

/* A fresh context has buffers of just the size asked for, so a sanitizer sees any overrun. */
static bool check_path(const fire_options *options, fire_span text, int32_t minutes, bool vectors,
                       int path, int32_t radius) {
  fire_context context = open_test_context(vectors);
  fire_map map;
  CHECK(fire_read_map(&context, options, text, FIRE_AT_MOST_ONE_PERSON, &map) == FIRE_OK, "%s",
        context.message);
  const int32_t verdict = run_path(&context, &map.board, path, radius);
  /* One that gives up must leave the board fit for the race. */
  const int32_t found = verdict == FIRE_UNDECIDED ? fire_race(&context, &map.board) : verdict;
  CHECK(found == minutes,
        "path %d (vectors %d, radius %d, period %d, marked %d) finds %d, not %d:\n%.*s", path,
        vectors, radius, options->period, options->marked_exits, found, minutes,
        (int)fire_size(text), (const char *)text.at);
  fire_context_close(&context);
  return verdict != FIRE_UNDECIDED;
}

void check_all_paths(const fire_options *options, fire_span text, int32_t minutes,
                     int decided[PATH_COUNT]) {
  for (int vectors = 0; vectors <= 1; vectors++)
    for (int path = 0; path < PATH_COUNT; path++)
      decided[path] += check_path(options, text, minutes, vectors, path, vectors ? 3 : 16);
}
