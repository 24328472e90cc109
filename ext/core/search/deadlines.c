/* leave_by: the last minute at which someone on a cell can still get out.
 *
 * A cell's deadline is the minute before it burns or, unless it is an exit, the minute before its
 * best neighbour's deadline, whichever is earlier. Settling cells latest first, as Dijkstra would,
 * makes the first neighbour to be settled the best. No heap is needed, since both kinds of deadline
 * already come in order: those set by the fire in reverse order of burning, and those set by a
 * neighbour in the order in which they are found. The search merges the two. */
#include "core/search/field.h"

typedef struct {
  const fire_field *field;
  int64_t *leave_by;
  int32_t *queue; /* Cells whose deadline was set by a neighbour. */
  int32_t done, count;
} deadline_search;

/* Exits that never burn, and all that is joined to them: fire would burn all of that or none. */
static void flood_safe_cells(deadline_search *search) {
  const fire_field *field = search->field;
  while (search->done < search->count) {
    const int32_t cell = search->queue[search->done++];
    for (int direction = 0; direction < FIRE_DIRECTIONS; direction++) {
      const int32_t next = fire_neighbour(field, cell, field->traits[cell], direction);
      search->queue[search->count] = next;
      search->count += search->leave_by[next] != FIRE_NO_DEADLINE;
      search->leave_by[next] = FIRE_NO_DEADLINE;
    }
  }
}

/* A neighbour whose own burning sets its deadline is not queued: the burn order will get to it. */
FIRE_INLINE void settle(deadline_search *search, int32_t cell) {
  const fire_field *field = search->field;
  const int64_t in_time = search->leave_by[cell] - 1;
  const unsigned traits = field->traits[cell];
  FIRE_UNROLL
  for (int direction = 0; direction < FIRE_DIRECTIONS; direction++) {
    const int32_t next = fire_neighbour(field, cell, traits, direction);
    const int64_t known = search->leave_by[next], unburnt = fire_burn_minute(field, next) - 1;
    const int64_t deadline = in_time < unburnt ? in_time : unburnt;
    search->leave_by[next] = known > deadline ? known : deadline;
    search->queue[search->count] = next;
    search->count += (known < in_time) & (in_time < unburnt);
  }
}

static void search_deadlines(deadline_search *search) {
  const fire_field *field = search->field;
  int64_t *leave_by = search->leave_by;
  for (int32_t cell = 0; cell < field->cells; cell++) {
    leave_by[cell] = FIRE_TOO_LATE;
    if (!(field->traits[cell] & FIRE_IS_EXIT)) continue;
    const bool burns = field->fire_distance[cell] != FIRE_NEVER;
    leave_by[cell] = burns ? fire_burn_minute(field, cell) - 1 : FIRE_NO_DEADLINE;
    if (!burns) search->queue[search->count++] = cell;
  }
  flood_safe_cells(search);

  /* The fires themselves come last, and by then the queue has been emptied down to minute 0. */
  for (int32_t at = field->burning - 1; at >= 0; at--) {
    const int32_t cell = field->burn_order[at];
    const int64_t unburnt = fire_burn_minute(field, cell) - 1;
    while (search->done < search->count && leave_by[search->queue[search->done]] > unburnt)
      settle(search, search->queue[search->done++]);
    if (unburnt > 0 && leave_by[cell] == unburnt) settle(search, cell);
  }
}

fire_status fire_find_deadlines(fire_context *context, fire_field *field) {
  if (field->leave_by) return FIRE_OK;
  if (fire_spread(context, field) != FIRE_OK) return FIRE_NO_MEMORY;
  deadline_search search = {.field = field};
  search.queue = fire_cell_array(context, field, sizeof *search.queue);
  if (!search.queue) return FIRE_NO_MEMORY;
  search.leave_by = fire_cell_array(context, field, sizeof *search.leave_by);
  if (search.leave_by) search_deadlines(&search);
  context->host.release(search.queue);
  field->leave_by = search.leave_by;
  return field->leave_by ? FIRE_OK : FIRE_NO_MEMORY;
}
