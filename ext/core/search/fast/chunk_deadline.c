/* The person's deadline on chunks, by chases. One is enough at period 1.
 *
 * A slower fire may catch the person on the way and still be late at the exit, so a chase only
 * narrows the bounds. The first sets off a minute before the fire reaches the person, which works
 * about half the time. The rest are a binary search, each from a saved copy of the fire. */
#include "core/search/fast/sides.h"

#include <string.h>

#if FIRE_HAS_VECTORS
typedef struct {
  fire_sides sides; /* The fire claims cells from the fuel, and the person from the free plane. */
  int64_t period;
  int64_t least, most; /* The deadline is one of these, or between them. */
} chunk_chase;

/* Before minute 0 there is no fire, and the fires' own cells can be walked on. */
FIRE_KERNEL static bool open_chase(fire_context *context, const fire_window *whole,
                                   fire_sides *sides) {
  if (!fire_open_sides(context, whole, FIRE_FUEL_PLANE + 1, sides)) return false;
  fire_add_side_to_plane(sides, &sides->person, FIRE_FUEL_PLANE);
  for (int i = 0; i < 2; i++) fire_add_side_to_plane(sides, &sides->fires[i], FIRE_FREE_PLANE);
  return true;
}

static int64_t next_fire_minute(const chunk_chase *chase) {
  return (chase->sides.fires->steps + 1) * chase->period;
}

/* Moves the fire on by a cell. False if it has burnt out, or is interrupted. */
FIRE_KERNEL static bool burn_chunks(chunk_chase *chase) {
  fire_sides *sides = &chase->sides;
  const fire_chunks *chunks = &sides->chunks;
  const int64_t minute = next_fire_minute(chase);
  if (!fire_step_fires(sides, FIRE_FUEL_PLANE, FIRE_NO_PLANE)) return false;
  if (minute <= chase->most &&
      !fire_has_cell(chunks, FIRE_FUEL_PLANE, (uint32_t)chunks->window->person_row,
                     (uint32_t)chunks->window->person_col))
    chase->most = minute - 1;
  return sides->fires[0].count + sides->fires[1].count;
}

FIRE_KERNEL static void burn_until(chunk_chase *chase, int64_t minute) {
  while (next_fire_minute(chase) <= minute && burn_chunks(chase)) continue;
}

FIRE_KERNEL static bool is_on_unburnt_exit(const fire_sides *sides) {
  const fire_chunks *chunks = &sides->chunks;
  const fire_side *side = &sides->person;
  const uint16_t *frontier = side->planes[side->colour];
  const uint16_t *exits = chunks->planes[FIRE_EXIT_PLANE][side->colour];
  const uint16_t *fuel = chunks->planes[FIRE_FUEL_PLANE][side->colour];
  fire_vector found = {0};
  for (size_t i = 0; i < fire_listed_vectors(side); i++) {
    const ptrdiff_t word = fire_listed_word(chunks, side, i);
    found |= vector_load(frontier + word) & vector_load(exits + word) & vector_load(fuel + word);
  }
  return !vector_is_zero(found);
}

/* The minute of setting off rises from `first_start` at each exit. bits.h has the idea. */
FIRE_KERNEL static void chase_from(chunk_chase *chase, const int64_t first_start) {
  fire_sides *sides = &chase->sides;
  fire_side *person = &sides->person;
  int64_t start = first_start;
  burn_until(chase, start);
  fire_progress progress = fire_starts_on_exit(sides->chunks.window) ? FIRE_AT_EXIT : FIRE_MOVING;
  while (progress != FIRE_STUCK && start <= chase->most) {
    if (progress == FIRE_AT_EXIT) {
      /* Whoever is out before minute 0 meets no fire. */
      if (start == first_start)
        chase->least = start + person->steps < 0 ? -person->steps - 1 : start;
      while (is_on_unburnt_exit(sides))
        if (next_fire_minute(chase) - person->steps > chase->most || !burn_chunks(chase)) return;
      start = next_fire_minute(chase) - chase->period - person->steps;
    }
    const int64_t minute = start + person->steps + 1;
    burn_until(chase, minute);
    if (!fire_prepare_step(sides, person)) return;
    const int within = minute < 0 ? FIRE_FREE_PLANE : FIRE_FUEL_PLANE;
    progress = fire_step_side(&sides->chunks, person, FIRE_FREE_PLANE, within, FIRE_NO_PLANE);
  }
  if (start <= chase->most) chase->most = start - 1;
}

/* Starts the fire afresh, and keeps it at the lower bound between chases. The first chase for a
 * margin finds such a bound. False if memory runs out. */
FIRE_KERNEL static bool search_between_bounds(fire_context *context, const fire_window *whole,
                                              chunk_chase *chase) {
  const size_t size = chase->sides.size;
  void *saved_memory = fire_reserve(context, &context->queue, size);
  if (!saved_memory || !open_chase(context, whole, &chase->sides)) return false;
  while (chase->least < chase->most && !context->interrupted) {
    burn_until(chase, chase->least + 1);
    const fire_sides saved = chase->sides;
    memcpy(saved_memory, context->board.data, size);
    const int64_t middle = chase->most - (chase->most - chase->least) / 2;
    chase_from(chase, chase->least == FIRE_HOPELESS ? chase->least + 1 : middle);
    chase->sides = saved;
    memcpy(context->board.data, saved_memory, size);
  }
  return true;
}

FIRE_KERNEL fire_status fire_deadline_on_chunks(fire_context *context, const fire_window *whole,
                                                int64_t *deadline) {
  chunk_chase chase = {.period = whole->period, .least = *deadline, .most = FIRE_NEVER};
  if (!open_chase(context, whole, &chase.sides)) return FIRE_NO_MEMORY;
  while (chase.period > 1 && chase.most == FIRE_NEVER && burn_chunks(&chase)) continue;
  if (chase.period == 1) {
    chase_from(&chase, chase.least + 1);
  } else if (chase.most != FIRE_NEVER) {
    chase_from(&chase, chase.most);
    if (chase.least < chase.most && !search_between_bounds(context, whole, &chase))
      return FIRE_NO_MEMORY;
  }
  *deadline = chase.most;
  return fire_unless_interrupted(context, FIRE_OK);
}
#endif
