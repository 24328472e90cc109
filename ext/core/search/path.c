/* Stores legs, and times paths. */
#include "core/search/path.h"

#include "core/search/steps.h"

#include <string.h>

bool fire_reserve_path(fire_context *context, int32_t minutes, fire_path *path) {
  const bool fits = (size_t)minutes <= SIZE_MAX / sizeof *path->stops;
  *path = (fire_path){.count = (size_t)minutes, .out = minutes};
  path->stops =
      fits ? fire_reserve(context, &context->route, path->count * sizeof *path->stops) : NULL;
  return path->stops;
}

fire_status fire_add_stop(const fire_graph *graph, fire_path *path, int32_t cell, int move) {
  fire_context *context = graph->context;
  const size_t size = (path->count + 1) * sizeof *path->stops;
  path->stops = size <= context->route.capacity ? context->route.data
                                                : fire_grow(context, &context->route, size);
  if (!path->stops) return FIRE_NO_MEMORY;
  path->stops[path->count++] = (fire_stop){cell, move, path->out, path->out};
  path->out += fire_minutes_on(graph, cell, move);
  return fire_must_stop(context, 1) ? FIRE_INTERRUPTED : FIRE_OK;
}

int32_t fire_add_leg(fire_context *context, fire_legs *legs, int32_t cell, int move, int32_t next) {
  if (legs->count % FIRE_LEGS_PER_PAGE == 0) {
    const size_t page = (size_t)legs->count / FIRE_LEGS_PER_PAGE;
    if (legs->count > INT32_MAX - FIRE_LEGS_PER_PAGE) return FIRE_NO_LEG;
    fire_leg **pages = fire_grow(context, &legs->pages, (page + 1) * sizeof(fire_leg *));
    if (!pages) return FIRE_NO_LEG;
    pages[page] = fire_allocate(context, FIRE_LEGS_PER_PAGE, sizeof(fire_leg));
    if (!pages[page]) return FIRE_NO_LEG;
  }
  *fire_leg_numbered(legs, legs->count) =
      (fire_leg){cell & 0x7ffffff, (unsigned)move & 0xf, next, FIRE_NO_FORK};
  return legs->count++;
}

static void keep_first_legs(fire_context *context, fire_legs *legs, int32_t count) {
  const int32_t pages = (count + FIRE_LEGS_PER_PAGE - 1) / FIRE_LEGS_PER_PAGE;
  for (int32_t leg = pages * FIRE_LEGS_PER_PAGE; leg < legs->count; leg += FIRE_LEGS_PER_PAGE)
    fire_free(context, fire_leg_numbered(legs, leg));
  legs->count = count;
}

void fire_free_legs(fire_context *context, fire_legs *legs) {
  keep_first_legs(context, legs, 0);
  fire_release(context, &legs->pages);
}

fire_status fire_drop_unused_legs(const fire_graph *graph, fire_legs *legs, int32_t first,
                                  fire_outcome *ways) {
  const int32_t count = legs->count - first;
  /* For each leg, whether it is used; and later its new number. */
  int32_t *numbers = fire_allocate(graph->context, (size_t)count + 1, sizeof *numbers);
  if (!numbers) return FIRE_NO_MEMORY;
  memset(numbers, 0, (size_t)count * sizeof *numbers);
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++)
    if (ways[cell].first_leg >= first) numbers[ways[cell].first_leg - first] = 1;
  for (int32_t i = count; i-- > 0 && !fire_stops_at(graph, i);) {
    const fire_leg *leg = fire_leg_numbered(legs, first + i);
    if (leg->next >= first) numbers[leg->next - first] |= numbers[i];
    if (fire_is_fork(legs, first + i)) numbers[i - 1] |= numbers[i];
  }
  int32_t kept = first;
  for (int32_t i = 0; i < count && !fire_stops_at(graph, i); i++) {
    if (!numbers[i]) continue;
    fire_leg leg = *fire_leg_numbered(legs, first + i);
    if (leg.next >= first) leg.next = numbers[leg.next - first];
    numbers[i] = kept;
    *fire_leg_numbered(legs, kept++) = leg;
  }
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++)
    if (ways[cell].first_leg >= first) ways[cell].first_leg = numbers[ways[cell].first_leg - first];
  keep_first_legs(graph->context, legs, kept);
  fire_free(graph->context, numbers);
  return fire_unless_interrupted(graph->context, FIRE_OK);
}

fire_status fire_follow_legs(const fire_graph *graph, const fire_legs *legs, int32_t first,
                             int64_t minute, fire_path *path) {
  *path = (fire_path){.out = minute};
  for (int32_t number = first;;) {
    const fire_leg *leg = fire_leg_numbered(legs, fire_pass_forks(legs, number, path->out));
    const fire_status status = fire_add_stop(graph, path, leg->cell, leg->move);
    if (status != FIRE_OK || leg->move == FIRE_OFF_THE_MAP) return status;
    number = leg->next;
  }
}
