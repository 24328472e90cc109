/* Writes a window's marks from its text. */
#include "core/search/fast/board.h"

#include "core/kernels.h"

void fire_mark_text(const fire_rules *rules, const uint8_t *text, const uint8_t *end, int32_t count,
                    uint8_t *marks) {
  static const uint8_t mark_of_role[FIRE_NO_ROLE + 1] = {
      [FIRE_FLOOR] = FIRE_FREE, [FIRE_FIRE] = FIRE_SOURCE, [FIRE_EXIT] = FIRE_FREE | FIRE_OUT};
  (void)end;
  for (int32_t i = 0; i < count; i++) marks[i] = mark_of_role[rules->role[text[i]]];
}

#if FIRE_HAS_VECTORS
FIRE_KERNEL void fire_mark_text_by_vectors(const fire_rules *rules, const uint8_t *text,
                                           const uint8_t *end, int32_t count, uint8_t *marks) {
  const fire_vector unclaimed = vector_of_set(&rules->unclaimed);
  const fire_vector fires = vector_of_set(&rules->fires), exits = vector_of_set(&rules->exits);
  for (int32_t i = 0; i < count; i += FIRE_VECTOR_BYTES) {
    const fire_split_bytes bytes = vector_split(vector_load_before(text + i, end));
    vector_store(marks + i, (~vector_not_in(unclaimed, bytes) & FIRE_FREE) |
                                (~vector_not_in(exits, bytes) & FIRE_OUT) |
                                (~vector_not_in(fires, bytes) & FIRE_SOURCE));
  }
}
#endif

/* Whole rows that end in LF are already laid out as the board is, and so make one run. */
static bool mark_cells(fire_context *context, const fire_window *window, const fire_board *board) {
  enum { MOST_AT_ONCE = 1 << 16, BYTES_PER_WORK = 8 };
  const fire_grid *grid = &window->map->grid;
  const uint8_t *end = grid->text + fire_grid_size(grid);
  const bool is_one_run = window->cols == grid->cols && board->stride == grid->stride;
  const int32_t runs = is_one_run ? 1 : window->rows;
  const int32_t length = is_one_run ? window->rows * grid->stride - 1 : window->cols;
  for (int32_t run = 0; run < runs; run++) {
    uint8_t *marks = board->marks + run * board->stride;
    for (int32_t done = 0; done < length; done += MOST_AT_ONCE) {
      const int32_t count = fire_at_most(length - done, MOST_AT_ONCE);
      context->kernels->mark_text(window->map->rules, fire_window_row(window, run) + done, end,
                                  count, marks + done);
      if (fire_must_stop(context, 1 + (size_t)count / BYTES_PER_WORK)) return false;
    }
    marks[length] = 0;
  }
  return true;
}

static void mark_as_exits(uint8_t *marks, int32_t count, ptrdiff_t apart) {
  for (; count > 0; count--, marks += apart) *marks |= (uint8_t)((*marks & FIRE_FREE) * FIRE_OUT);
}

bool fire_open_board(fire_context *context, const fire_window *window, fire_board *board) {
  enum { ALIGNMENT = 32 };
  const int32_t rows = window->rows, cols = window->cols;
  const ptrdiff_t stride = cols + 1;
  const size_t size = (size_t)(rows * stride), border = (size_t)stride + FIRE_BOARD_SLACK;
  uint8_t *memory = fire_reserve(context, &context->board, size + 2 * border + ALIGNMENT);
  if (!memory) return false;
  uint8_t *marks = memory + border + (0 - (uintptr_t)(memory + border)) % ALIGNMENT;
  *board = (fire_board){
      marks, stride,         rows,
      cols,  window->period, (int32_t)(window->person_row * stride + window->person_col)};
  if (!mark_cells(context, window, board)) return false;
  memset(marks - border, 0, border);
  memset(marks + size, 0, border);
  if (window->open_sides[FIRE_UP]) mark_as_exits(marks, cols, 1);
  if (window->open_sides[FIRE_RIGHT]) mark_as_exits(marks + cols - 1, rows, stride);
  if (window->open_sides[FIRE_DOWN]) mark_as_exits(marks + (rows - 1) * stride, cols, 1);
  if (window->open_sides[FIRE_LEFT]) mark_as_exits(marks, rows, stride);
  return true;
}

int32_t *fire_list_sources(fire_context *context, const fire_window *window,
                           const fire_board *board, int32_t *cells) {
  const fire_map *map = window->map;
  if (map->fires <= FIRE_LISTED_FIRES && window->rows == map->grid.rows &&
      window->cols == map->grid.cols && board->stride == map->grid.stride) {
    for (int32_t i = 0; i < map->fires; i++) *cells++ = map->fire_places[i];
    return cells;
  }
  const uint8_t *end = board->marks + board->rows * board->stride;
  for (const uint8_t *at = board->marks; (at = memchr(at, FIRE_SOURCE, (size_t)(end - at))); at++) {
    *cells++ = (int32_t)(at - board->marks);
    if (fire_must_stop(context, 1)) return NULL;
  }
  return cells;
}
