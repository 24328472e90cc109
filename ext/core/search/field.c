/* Sets up a field from a map, and spreads the fire over it. */
#include "core/search/field.h"

#include <string.h>

void *fire_cell_array(fire_context *context, const fire_field *field, size_t entry_size) {
  return context->host.allocate(((size_t)field->cells + 1) * entry_size);
}

static unsigned is_passable(uint8_t mark) {
  return (mark & FIRE_PASSABLE) != 0;
}

static uint8_t traits_of(const uint8_t *here, ptrdiff_t stride, bool marked_exits) {
  const uint8_t up = here[-stride], right = here[1], down = here[stride], left = here[-1];
  const unsigned links = is_passable(up) << FIRE_UP | is_passable(right) << FIRE_RIGHT |
                         is_passable(down) << FIRE_DOWN | is_passable(left) << FIRE_LEFT;
  const bool is_exit = (marked_exits ? *here : up | right | down | left) & FIRE_OUT;
  const unsigned traits =
      links | (is_exit ? FIRE_IS_EXIT : 0) | (*here == FIRE_MARK_FIRE ? FIRE_IS_SOURCE : 0);
  return is_passable(*here) ? (uint8_t)traits : FIRE_IS_WALL;
}

fire_status fire_open_field(fire_context *context, const fire_map *map, fire_field *field) {
  const fire_board *board = &map->board;
  const int32_t cols = board->cols, stride = board->stride, person = board->person;
  *field = (fire_field){
      .rows = board->rows,
      .cols = cols,
      .cells = board->rows * cols,
      .period = board->period,
      .person = person == FIRE_NOBODY ? FIRE_NOBODY : person / stride * cols + person % stride,
      .marked_exits = board->marked_exits,
      .steps = {[FIRE_UP] = -cols, [FIRE_RIGHT] = 1, [FIRE_DOWN] = cols, [FIRE_LEFT] = -1}};
  field->tiles = fire_cell_array(context, field, 1);
  field->traits = fire_cell_array(context, field, 1);
  if (!field->tiles || !field->traits) return FIRE_NO_MEMORY;

  const bool marked_exits = board->marked_exits;
  for (ptrdiff_t row = 0; row < field->rows; row++) {
    const uint8_t *restrict marks = board->marks + row * stride;
    uint8_t *restrict traits = field->traits + row * cols;
    for (int32_t col = 0; col < cols; col++)
      traits[col] = traits_of(marks + col, stride, marked_exits);
    memcpy(field->tiles + row * cols, map->grid.text + row * stride, (size_t)cols);
  }
  return FIRE_OK;
}

void fire_close_field(fire_context *context, fire_field *field) {
  context->host.release(field->tiles);
  context->host.release(field->traits);
  context->host.release(field->fire_distance);
  context->host.release(field->burn_order);
  context->host.release(field->person_time);
  context->host.release(field->leave_by);
  *field = (fire_field){0};
}

/* Breadth first from every fire at once. Returns how many cells burn. */
static int32_t burn(const fire_field *field, int32_t *restrict distance, int32_t *restrict order) {
  int32_t count = 0;
  for (int32_t cell = 0; cell < field->cells; cell++) {
    const bool is_source = field->traits[cell] & FIRE_IS_SOURCE;
    distance[cell] = is_source ? 0 : FIRE_NEVER;
    if (is_source) order[count++] = cell;
  }
  for (int32_t done = 0; done < count; done++) {
    const int32_t cell = order[done], further = distance[cell] + 1;
    const unsigned traits = field->traits[cell];
    FIRE_UNROLL
    for (int direction = 0; direction < FIRE_DIRECTIONS; direction++) {
      const int32_t next = fire_neighbour(field, cell, traits, direction), known = distance[next];
      distance[next] = known < further ? known : further;
      order[count] = next;
      count += known == FIRE_NEVER;
    }
  }
  return count;
}

fire_status fire_spread(fire_context *context, fire_field *field) {
  if (field->fire_distance) return FIRE_OK;
  int32_t *distance = fire_cell_array(context, field, sizeof *distance);
  int32_t *order = fire_cell_array(context, field, sizeof *order);
  if (!distance || !order) {
    context->host.release(distance);
    context->host.release(order);
    return FIRE_NO_MEMORY;
  }
  field->burning = burn(field, distance, order);
  field->fire_distance = distance;
  field->burn_order = order;
  return FIRE_OK;
}
