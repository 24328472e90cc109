/* Moves the race many minutes at once while all of it is in straight corridors.
 *
 * Why that is safe. A corridor's cells are plain floor with nothing open on either side, so the
 * only ways in are its two ends, and a runner can meet only one from the other end. If those two
 * run through each other, each stops among cells that the other has claimed: they are as stuck as
 * if they had met. */
#include "core/search/corridor.h"

#include <string.h>

enum {
  OPEN = FIRE_FREE | FIRE_OUT,
  /* Measuring stops here, or one long corridor could be measured again for every short one. */
  LONGEST_SHARED_RUN = 256
};

typedef struct {
  int32_t *cell;
  ptrdiff_t step;
} corridor_runner;

/* The step to the cell's only open neighbour; 0 if it has none, or more than one. */
static ptrdiff_t only_step(const uint8_t *here, ptrdiff_t stride) {
  const bool up = here[-stride] & OPEN, left = here[-1] & OPEN;
  const bool right = here[1] & OPEN, down = here[stride] & OPEN;
  return up + left + right + down == 1 ? (down - up) * stride + (right - left) : 0;
}

static bool eight_are_corridor(const uint8_t *first, ptrdiff_t stride) {
  const uint64_t beside = fire_eight_marks(first - stride) | fire_eight_marks(first + stride);
  const uint64_t not_plain = fire_eight_marks(first) ^ FIRE_EACH_BYTE * FIRE_FREE;
  return ((not_plain | beside) & FIRE_EACH_BYTE * OPEN) == 0;
}

static int32_t corridor_length(const fire_board *board, corridor_runner runner, int32_t most) {
  const ptrdiff_t step = runner.step, aside = step == 1 || step == -1 ? board->stride : 1;
  const uint8_t *at = board->marks + *runner.cell;
  int32_t length = 0;
  if (aside != 1)
    for (; length < most && eight_are_corridor(step > 0 ? at + 1 : at - 8, aside); length += 8)
      at += 8 * step;
  for (at += step; length < most && (*at & OPEN) == FIRE_FREE; at += step, length++)
    if ((at[-aside] | at[aside]) & OPEN) break;
  return length;
}

static void run_along(uint8_t *marks, corridor_runner runner, int32_t length) {
  uint8_t *at = marks + *runner.cell;
  *runner.cell += (int32_t)(length * runner.step);
  if (runner.step == 1 || runner.step == -1)
    memset(runner.step > 0 ? at + 1 : at - length, 0, (size_t)length);
  else
    for (int32_t i = 1; i <= length; i++) at[i * runner.step] = 0;
}

fire_clock fire_run_corridors(const fire_board *board, fire_frontiers sides, fire_clock clock) {
  corridor_runner runners[FIRE_MOST_RUNNERS];
  int count = 0;
  for (int32_t *at = sides.fire.head; at != sides.fire.tail; at++) runners[count++].cell = at;
  const int fires = count;
  for (int32_t *at = sides.person.head; at != sides.person.tail; at--) runners[count++].cell = at;
  if (count == fires) return clock;

  int32_t minutes = count == 1 ? FIRE_MOST_CELLS : LONGEST_SHARED_RUN;
  for (int i = 0; i < count; i++) {
    runners[i].step = only_step(board->marks + *runners[i].cell, board->stride);
    if (!runners[i].step) return clock;
    const int32_t length = corridor_length(board, runners[i], minutes);
    if (length < minutes) minutes = length;
    if (minutes < 4) return clock;
  }

  const int32_t since_fire = board->period - clock.until_fire + minutes;
  for (int i = 0; i < count; i++)
    run_along(board->marks, runners[i], i < fires ? since_fire / board->period : minutes);
  return (fire_clock){clock.minute + minutes, board->period - since_fire % board->period};
}
