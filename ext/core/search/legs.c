/* Stores legs, and drops those that no route uses. */
#include "core/search/legs.h"

#include "core/search/steps.h"

#include <string.h>

int32_t fire_add_leg(fire_context *context, fire_legs *legs, int32_t node, int move, int32_t next) {
  if (legs->count % FIRE_LEGS_PER_PAGE == 0) {
    const size_t page = (size_t)legs->count / FIRE_LEGS_PER_PAGE;
    if (legs->count > INT32_MAX - FIRE_LEGS_PER_PAGE) return FIRE_NO_LEG;
    fire_leg **pages = fire_grow(context, &legs->pages, (page + 1) * sizeof(fire_leg *));
    if (!pages) return FIRE_NO_LEG;
    pages[page] = fire_allocate(context, FIRE_LEGS_PER_PAGE, sizeof(fire_leg));
    if (!pages[page]) return FIRE_NO_LEG;
  }
  *fire_leg_numbered(legs, legs->count) =
      (fire_leg){node & 0x7ffffff, (unsigned)move & 0xf, next, FIRE_NO_FORK};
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
                                  fire_outcome *outcomes) {
  const int32_t count = legs->count - first;
  /* For each leg, whether it is used; and later its new number. */
  int32_t *numbers = fire_allocate(graph->context, (size_t)count + 1, sizeof *numbers);
  if (!numbers) return FIRE_NO_MEMORY;
  memset(numbers, 0, (size_t)count * sizeof *numbers);
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++)
    if (outcomes[cell].first_leg >= first) numbers[outcomes[cell].first_leg - first] = 1;
  for (int32_t i = count; i-- > 0 && !fire_stops_at(graph, i);) {
    const fire_leg *leg = fire_leg_numbered(legs, first + i);
    if (leg->next >= first) numbers[leg->next - first] |= numbers[i];
    if (leg->fork_until != FIRE_NO_FORK) numbers[i - 1] |= numbers[i];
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
    if (outcomes[cell].first_leg >= first)
      outcomes[cell].first_leg = numbers[outcomes[cell].first_leg - first];
  keep_first_legs(graph->context, legs, kept);
  fire_free(graph->context, numbers);
  return fire_unless_interrupted(graph->context, FIRE_OK);
}

int32_t fire_exit_of_legs(const fire_graph *graph, const fire_legs *legs, int32_t first,
                          int64_t minute) {
  const fire_leg *leg = fire_leg_taken(legs, first, minute);
  while (leg->next != FIRE_NO_LEG && !fire_must_stop(graph->context, 1)) {
    minute += fire_minutes_on(graph, leg->node, leg->move);
    leg = fire_leg_taken(legs, leg->next, minute);
  }
  return leg->node;
}

fire_status fire_follow_legs(const fire_graph *graph, const fire_legs *legs, int32_t first,
                             fire_path *path) {
  fire_status status = FIRE_OK;
  for (int32_t number = first; number != FIRE_NO_LEG && status == FIRE_OK;) {
    const fire_leg *leg = fire_leg_taken(legs, number, path->out);
    if (leg->node < graph->cells) status = fire_add_stop(graph, path, leg->node, leg->move);
    number = leg->next;
  }
  return status;
}
