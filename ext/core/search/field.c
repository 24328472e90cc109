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
  void *const parts[] = {field->tiles,       field->fire_time, field->spreading,
                         field->person_time, field->on_route,  field->leave_by};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) fire_free(field->context, parts[i]);
  *field = (fire_field){0};
}

size_t fire_field_size(const fire_field *field) {
  const size_t cells = (size_t)field->cells;
  const size_t arrays = (size_t) !!field->fire_time + !!field->person_time + !!field->leave_by;
  return cells + cells / 8 + arrays * cells * sizeof(int64_t) + fire_labels_size(field);
}

const int32_t *fire_offsets_on_edge(const fire_field *field, int32_t cell, int32_t *offsets) {
  const int32_t row = cell / field->cols, col = cell % field->cols;
  const int inside[] = {row > 0, col < field->cols - 1, row<field->rows - 1, col> 0};
  FIRE_UNROLL
  for (int straight = 0; straight < FIRE_STRAIGHT_DIRECTIONS; straight++) {
    const int diagonal = straight + FIRE_STRAIGHT_DIRECTIONS;
    offsets[straight] = field->offsets[straight] & -inside[straight];
    offsets[diagonal] = field->offsets[diagonal] & -(inside[straight] & inside[(straight + 1) % 4]);
  }
  return offsets;
}

int64_t *fire_new_minutes(const fire_field *field, int64_t minute, fire_status *status) {
  enum { RUN = 64 }; /* Of a fixed length, so that compilers fill it with vectors. */
  const size_t runs = (size_t)field->cells / RUN + 1;
  int64_t *minutes = fire_allocate(field->context, runs, RUN * sizeof *minutes);
  *status = minutes ? FIRE_OK : FIRE_NO_MEMORY;
  for (size_t run = 0; minutes && run < runs; run++) {
    for (size_t i = 0; i < RUN; i++) minutes[run * RUN + i] = minute;
    if (!fire_must_stop(field->context, RUN)) continue;
    fire_free(field->context, minutes);
    *status = FIRE_INTERRUPTED;
    return NULL;
  }
  return minutes;
}

fire_status fire_keep_part(const fire_field *field, int64_t **part, fire_status status) {
  if (status == FIRE_OK) return FIRE_OK;
  fire_free(field->context, *part);
  *part = NULL;
  return status;
}
