/* Sets up a field from a map, and takes it down. */
#include "core/search/field.h"

#include "core/search/labels.h"

#include <string.h>

static fire_status copy_tiles(const fire_grid *grid, fire_field *field) {
  const size_t cols = (size_t)field->cols;
  for (int32_t row = 0; row < field->rows; row++) {
    uint8_t *tiles = field->tiles + (size_t)row * cols;
    memcpy(tiles, grid->text + (ptrdiff_t)row * grid->stride, cols);
    const size_t apart = row == 0 || row == field->rows - 1 || cols == 1 ? 1 : cols - 1;
    for (size_t col = 0; col < cols; col += apart) tiles[col] |= FIRE_ON_EDGE;
    if (fire_must_stop(field->context, cols)) return FIRE_INTERRUPTED;
  }
  return FIRE_OK;
}

fire_status fire_open_field(fire_context *context, const fire_map *map, fire_field *field) {
  const fire_grid *grid = &map->grid;
  *field = (fire_field){.context = context,
                        .rules = map->rules,
                        .rows = grid->rows,
                        .cols = grid->cols,
                        .cells = grid->rows * grid->cols,
                        .people = map->people,
                        .person = FIRE_NOBODY,
                        .escape = FIRE_NEVER};
  if (map->people)
    field->person = map->person / grid->stride * grid->cols + map->person % grid->stride;
  for (int direction = 0; direction < FIRE_DIRECTIONS; direction++)
    field->offsets[direction] = fire_rows_down(direction) * grid->cols + fire_cols_right(direction);
  field->tiles = fire_allocate(context, (size_t)field->cells, 1);
  return field->tiles ? copy_tiles(grid, field) : FIRE_NO_MEMORY;
}

void fire_close_field(fire_field *field) {
  if (!field->context) return;
  if (field->spreading) fire_close_queue(field->spreading);
  fire_free_labels(field);
  fire_free_minutes(field, field->fire_time);
  fire_free_minutes(field, field->person_time);
  fire_free_minutes(field, field->leave_by);
  void *const others[] = {field->tiles, field->spreading, field->on_route, field->pool};
  for (size_t i = 0; i < sizeof others / sizeof *others; i++) fire_free(field->context, others[i]);
  *field = (fire_field){0};
}

size_t fire_field_size(const fire_field *field) {
  const size_t cells = (size_t)field->cells;
  const size_t arrays = (size_t) !!field->fire_time + !!field->person_time + !!field->leave_by;
  return cells + cells / 8 + arrays * cells * sizeof(int64_t) + fire_labels_size(field);
}

const int32_t *fire_offsets_on_edge(const fire_field *field, int32_t cell, int32_t *offsets) {
  const int32_t row = cell / field->cols, col = cell % field->cols;
  const int inside[] = {row != 0, col != field->cols - 1, row != field->rows - 1, col != 0};
  FIRE_UNROLL
  for (int straight = 0; straight < FIRE_STRAIGHT_DIRECTIONS; straight++) {
    const int diagonal = straight + FIRE_STRAIGHT_DIRECTIONS;
    offsets[straight] = field->offsets[straight] & -inside[straight];
    offsets[diagonal] = field->offsets[diagonal] & -(inside[straight] & inside[(straight + 1) % 4]);
  }
  return offsets;
}

/* Arrays of minutes are whole runs of a fixed length, so that compilers fill them with vectors. */
enum { MINUTES_PER_RUN = 64 };

static size_t runs_in(const fire_field *field) {
  return (size_t)field->cells / MINUTES_PER_RUN + 1;
}

static int64_t *allocate_minutes(const fire_field *field, size_t arrays) {
  return fire_allocate(field->context, arrays * runs_in(field), MINUTES_PER_RUN * sizeof(int64_t));
}

fire_status fire_pool_minutes(fire_field *field, size_t arrays) {
  field->pool = field->pool_next = allocate_minutes(field, arrays);
  return field->pool ? FIRE_OK : FIRE_NO_MEMORY;
}

void fire_free_minutes(const fire_field *field, int64_t *minutes) {
  if (!field->pool) fire_free(field->context, minutes);
}

int64_t *fire_new_minutes(fire_field *field, int64_t minute, fire_status *status) {
  const size_t runs = runs_in(field);
  int64_t *minutes = field->pool ? field->pool_next : allocate_minutes(field, 1);
  if (field->pool) field->pool_next += runs * MINUTES_PER_RUN;
  *status = minutes ? FIRE_OK : FIRE_NO_MEMORY;
  for (size_t run = 0; minutes && run < runs; run++) {
    for (size_t i = 0; i < MINUTES_PER_RUN; i++) minutes[run * MINUTES_PER_RUN + i] = minute;
    if (!fire_must_stop(field->context, MINUTES_PER_RUN)) continue;
    fire_free_minutes(field, minutes);
    *status = FIRE_INTERRUPTED;
    return NULL;
  }
  return minutes;
}

fire_status fire_keep_part(const fire_field *field, int64_t **part, fire_status status) {
  if (status == FIRE_OK) return FIRE_OK;
  fire_free_minutes(field, *part);
  *part = NULL;
  return status;
}
