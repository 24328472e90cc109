/* Where the person can get to alive, and the route out.
 *
 * Waiting never helps, since a cell that is safe at one minute was safe at every minute before; so
 * the walk is breadth first. It tries directions in their order, so its queue holds each minute's
 * cells in the dictionary order of their best routes. The route is therefore the one to the first
 * exit in the queue, and each cell on it was reached from its first neighbour in the queue. */
#include "core/search/field.h"

static int32_t walk_everywhere(const fire_field *field, int32_t *restrict time,
                               int32_t *restrict queue) {
  int32_t count = 0;
  for (int32_t cell = 0; cell < field->cells; cell++) time[cell] = FIRE_NEVER;
  if (field->person != FIRE_NOBODY) {
    time[field->person] = 0;
    queue[count++] = field->person;
  }
  for (int32_t done = 0; done < count; done++) {
    const int32_t cell = queue[done], arrival = time[cell] + 1;
    const unsigned traits = field->traits[cell];
    FIRE_UNROLL
    for (int direction = 0; direction < FIRE_DIRECTIONS; direction++) {
      const int32_t next = fire_neighbour(field, cell, traits, direction), known = time[next];
      const int32_t taken = (known == FIRE_NEVER) & (arrival < fire_burn_minute(field, next));
      time[next] = known ^ ((known ^ arrival) & -taken);
      queue[count] = next;
      count += taken;
    }
  }
  return count;
}

static bool are_linked(const fire_field *field, int32_t cell, int32_t other) {
  bool linked = false;
  for (int direction = 0; direction < FIRE_DIRECTIONS; direction++)
    linked |= fire_neighbour(field, cell, field->traits[cell], direction) == other;
  return linked;
}

/* Goes back through the queue from the exit at `queue[at]`, one minute at a time. */
static void mark_route(fire_field *field, const int32_t *queue, int32_t at) {
  int32_t cell = queue[at];
  field->escape = field->person_time[cell] + 1;
  field->traits[cell] |= FIRE_ON_ROUTE;
  for (int32_t minute = field->escape - 2; minute >= 0; minute--) {
    int32_t before = cell;
    for (; at >= 0 && field->person_time[queue[at]] >= minute; at--)
      if (are_linked(field, cell, queue[at])) before = queue[at];
    cell = before;
    field->traits[cell] |= FIRE_ON_ROUTE;
  }
}

fire_status fire_walk(fire_context *context, fire_field *field) {
  if (field->person_time) return FIRE_OK;
  if (fire_spread(context, field) != FIRE_OK) return FIRE_NO_MEMORY;
  int32_t *queue = fire_cell_array(context, field, sizeof *queue);
  if (!queue) return FIRE_NO_MEMORY;
  field->person_time = fire_cell_array(context, field, sizeof *field->person_time);
  if (field->person_time) {
    const int32_t reached = walk_everywhere(field, field->person_time, queue);
    int32_t at = 0;
    while (at < reached && !(field->traits[queue[at]] & FIRE_IS_EXIT)) at++;
    if (at < reached) mark_route(field, queue, at);
  }
  context->host.release(queue);
  return field->person_time ? FIRE_OK : FIRE_NO_MEMORY;
}

int fire_route_direction(const fire_field *field, int32_t cell) {
  int direction = 0;
  for (; direction < FIRE_LEFT; direction++) {
    const int32_t next = fire_neighbour(field, cell, field->traits[cell], direction);
    if (field->traits[next] & FIRE_ON_ROUTE && field->person_time[next] > field->person_time[cell])
      break;
  }
  return direction;
}
