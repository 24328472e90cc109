/* A route takes, on each cell, the first direction that still lies on a quickest way out. For one
 * person those ways are traced back from the exits; for any other start, the labels know them. */
#include "core/search/route.h"

#include "core/search/labels.h"
#include "core/search/steps.h"

#include <string.h>

static void put_on_route(uint8_t *bits, int32_t cell) {
  bits[cell / 8] |= (uint8_t)(1 << cell % 8);
}

static uint8_t *new_route_bits(const fire_field *field) {
  const size_t size = (size_t)field->cells / 8 + 1;
  uint8_t *bits = fire_allocate(field->context, size, 1);
  return bits ? memset(bits, 0, size) : NULL;
}

/* Whether the person's earliest arrival on `to` can be by this step. */
static bool is_quickest_step(const fire_field *field, int32_t from, int direction, int32_t to) {
  const int64_t arrival = field->person_time[from] + fire_minutes_on(field, from, direction);
  return arrival == field->person_time[to] && arrival <= field->fire_time[from];
}

static bool is_quickest_exit(const fire_field *field, int32_t cell) {
  return field->person_time[cell] + fire_minutes_on(field, cell, FIRE_UP) == field->escape &&
         fire_is_exit(field, cell) && field->escape <= field->fire_time[cell];
}

static void mark_quickest_ways_to(fire_field *field, int32_t cell, fire_queue *queue) {
  const fire_mover *person = &field->rules->person;
  int32_t neighbours[FIRE_DIRECTIONS];
  fire_find_neighbours(field, person, FIRE_DIRECTIONS, cell, neighbours);
  for (int direction = 0; direction < person->directions; direction++) {
    const int32_t from = neighbours[direction];
    if (!is_quickest_step(field, from, direction, cell) || fire_is_on_route(field, from)) continue;
    put_on_route(field->on_route, from);
    fire_enqueue(queue, &from, 1);
  }
}

static fire_status mark_quickest_ways(fire_field *field) {
  fire_queue queue;
  fire_open_queue(&queue, field->context, field->person_time, &field->rules->person,
                  FIRE_LATEST_FIRST);
  for (int32_t cell = 0; cell < field->cells && queue.status == FIRE_OK; cell++) {
    if (fire_stops_at(field, cell)) queue.status = FIRE_INTERRUPTED;
    if (!is_quickest_exit(field, cell)) continue;
    put_on_route(field->on_route, cell);
    fire_enqueue(&queue, &cell, 1);
  }
  for (const fire_batch *batch; (batch = fire_next_batch(&queue));)
    for (int32_t i = 0; i < batch->count; i++)
      mark_quickest_ways_to(field, batch->cells[i], &queue);
  return fire_close_queue(&queue);
}

static fire_status keep_only_first_way(fire_field *field) {
  uint8_t *first = new_route_bits(field);
  if (!first) return FIRE_NO_MEMORY;
  fire_walker walker = {field->person, 0, field->escape};
  do put_on_route(first, walker.cell);
  while (!fire_must_stop(field->context, 1) &&
         fire_follow_route(field, &walker) != FIRE_ROUTE_ENDS);
  fire_free(field->context, field->on_route);
  field->on_route = first;
  return field->context->interrupted ? FIRE_INTERRUPTED : FIRE_OK;
}

fire_status fire_trace_route(fire_field *field, fire_reach reach) {
  if (field->on_route) return FIRE_OK;
  fire_status status = fire_walk(field, reach);
  if (status != FIRE_OK) return status;
  field->on_route = new_route_bits(field);
  if (!field->on_route) return FIRE_NO_MEMORY;
  if (field->escape == FIRE_NEVER) return FIRE_OK;
  status = mark_quickest_ways(field);
  if (status == FIRE_OK) status = keep_only_first_way(field);
  if (status == FIRE_OK) return FIRE_OK;
  fire_free(field->context, field->on_route);
  field->on_route = NULL;
  return status;
}

fire_status fire_find_routes(fire_field *field) {
  return field->people > 1 ? fire_find_labels(field) : fire_trace_route(field, FIRE_UNTIL_OUT);
}

fire_walker fire_start_route(const fire_field *field, int32_t cell) {
  FIRE_ASSERT(field->labels || (field->on_route && cell == field->person));
  if (!field->labels) return (fire_walker){cell, 0, field->escape};
  const fire_label *label = fire_label_at(field, cell, 0);
  return (fire_walker){cell, 0, label ? label->to_go : FIRE_NEVER};
}

static bool is_out_in_time(const fire_field *field, fire_walker walker) {
  if (!field->labels)
    return fire_is_on_route(field, walker.cell) && field->person_time[walker.cell] == walker.minute;
  const fire_label *label = fire_label_at(field, walker.cell, walker.minute);
  return label && walker.minute + label->to_go == walker.out;
}

int fire_follow_route(const fire_field *field, fire_walker *walker) {
  const fire_mover *person = &field->rules->person;
  const int32_t cell = walker->cell;
  if (walker->out == FIRE_NEVER || fire_is_exit(field, cell)) return FIRE_ROUTE_ENDS;
  int32_t neighbours[FIRE_DIRECTIONS];
  if (person->directions == FIRE_DIRECTIONS)
    fire_find_neighbours(field, person, FIRE_DIRECTIONS, cell, neighbours);
  else
    fire_find_neighbours(field, person, FIRE_STRAIGHT_DIRECTIONS, cell, neighbours);
  for (int direction = 0; direction < person->directions; direction++) {
    const fire_walker next = {neighbours[direction],
                              walker->minute + fire_minutes_on(field, cell, direction),
                              walker->out};
    if (next.minute > field->fire_time[cell] || !is_out_in_time(field, next)) continue;
    *walker = next;
    return direction;
  }
  FIRE_ASSERT(false); /* Whoever can get out has a next step. */
  return FIRE_ROUTE_ENDS;
}

fire_status fire_list_route(const fire_field *field, int32_t cell, fire_route *route) {
  fire_walker walker = fire_start_route(field, cell);
  *route = (fire_route){.exists = walker.out != FIRE_NEVER};
  for (int direction; (direction = fire_follow_route(field, &walker)) != FIRE_ROUTE_ENDS;) {
    route->directions = fire_grow(field->context, &field->context->route, route->steps + 2);
    if (!route->directions) return FIRE_NO_MEMORY;
    route->directions[route->steps++] = (uint8_t)direction;
    if (fire_must_stop(field->context, 1)) return FIRE_INTERRUPTED;
  }
  return FIRE_OK;
}
