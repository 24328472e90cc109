/* The race on chunks. */
#include "core/search/fast/sides.h"

#if FIRE_HAS_VECTORS
static int plane_of_layer(uint32_t minute) {
  return FIRE_LAYER_PLANE + (int)(minute % FIRE_LAYERS / 2);
}

/* The fire waits until it could first touch the person, and then catches up. So a race that is over
 * by then spends nothing on the fire. */
FIRE_KERNEL static int32_t run_chunk_race(fire_sides *sides, bool notes_layers) {
  const fire_chunks *chunks = &sides->chunks;
  const int32_t period = chunks->window->period;
  const int64_t first_touch = (int64_t)sides->nearest_fire * period / (period + 1);
  const bool has_water = chunks->window->map->rules->has_water;
  fire_side *person = &sides->person;
  for (int32_t minute = 1;; minute++) {
    if (!fire_prepare_step(sides, person)) return FIRE_SEARCH_FAILED;
    while (minute >= first_touch && (sides->fires->steps + 1) * period <= minute)
      if (!(has_water ? fire_step_fires(sides, FIRE_FREE_PLANE, FIRE_FUEL_PLANE)
                      : fire_step_fires(sides, FIRE_FREE_PLANE, FIRE_NO_PLANE)))
        return FIRE_SEARCH_FAILED;
    const int layer = plane_of_layer((uint32_t)minute);
    const fire_progress progress =
        notes_layers
            ? fire_step_side(chunks, person, FIRE_FREE_PLANE, FIRE_NO_PLANE, layer)
            : fire_step_side(chunks, person, FIRE_FREE_PLANE, FIRE_NO_PLANE, FIRE_NO_PLANE);
    if (progress != FIRE_MOVING) return progress == FIRE_AT_EXIT ? minute + 1 : FIRE_NO_WAY;
  }
}

/* Turns the person round at the exits that were reached. False if it is interrupted. */
FIRE_KERNEL static bool search_back(fire_sides *sides) {
  const fire_chunks *chunks = &sides->chunks;
  fire_side *side = &sides->person;
  uint16_t *frontier = side->planes[side->colour];
  const uint16_t *exits = chunks->planes[FIRE_EXIT_PLANE][side->colour];
  for (size_t i = 0; i < fire_listed_vectors(side); i++) {
    const ptrdiff_t word = fire_listed_word(chunks, side, i);
    vector_store(frontier + word, vector_load(frontier + word) & vector_load(exits + word));
  }
  fire_add_side_to_plane(sides, side, FIRE_ROUTE_PLANE);
  uint32_t minute = (uint32_t)side->steps;
  for (side->steps = 0; --minute > 0;) {
    if (!fire_prepare_step(sides, side)) return false;
    fire_step_side(chunks, side, FIRE_NO_PLANE, plane_of_layer(minute), FIRE_ROUTE_PLANE);
  }
  return true;
}

FIRE_INLINE bool is_next_in_chunks(const void *given, uint32_t row, uint32_t col, uint32_t minute) {
  const fire_chunks *chunks = given;
  const ptrdiff_t word = fire_word_of_cell(chunks, row, col);
  const uint32_t colour = (row + col) % 2,
                 layer = chunks->planes[plane_of_layer(minute)][colour][word];
  return layer & chunks->planes[FIRE_ROUTE_PLANE][colour][word] & fire_bit_of_row(row);
}

FIRE_KERNEL int32_t fire_race_on_chunks(fire_context *context, const fire_window *window,
                                        fire_path *route) {
  const int last_plane = window->map->rules->has_water ? FIRE_FUEL_PLANE : FIRE_EXIT_PLANE;
  fire_sides sides;
  if (!fire_open_sides(context, window, route ? FIRE_PLANES : last_plane + 1, &sides))
    return FIRE_SEARCH_FAILED;
  const int32_t minutes = run_chunk_race(&sides, route);
  if (!route || minutes <= 0) return minutes;
  if (!search_back(&sides)) return FIRE_SEARCH_FAILED;
  return fire_follow_layers(context, window, is_next_in_chunks, &sides.chunks, minutes, route);
}
#endif
