/* The race: fire and person claim cells from one board, the fire first each minute, until the
 * person is out or has nowhere to go. It takes any map, and is what the other searches fall back
 * on.
 *
 * Why a cell can be claimed just once. A cell that the fire claims is closed to the person from
 * then on. And fire passing through a cell that the person claimed would be behind the person, and
 * no faster: every cell it could reach that way, the person has already had the chance to claim. */
#include "core/search/corridor.h"
#include "core/search/solve.h"

/* Minutes until the race next looks for corridors. One that has just ended is likely to turn into
 * another. */
enum { LOOK_AFTER_CORRIDOR = 4, LOOK_AFTER_NONE = 32 };

/* Moves one side on by a cell, and returns the marks it touched, ORed together. A neighbour is
 * always written to the queue and kept only if it was free, since no branch could predict that. */
FIRE_INLINE unsigned advance(uint8_t *marks, ptrdiff_t stride, uint8_t unclaimable,
                             fire_frontier *frontier, ptrdiff_t growth) {
  unsigned touched = 0;
  int32_t *next = frontier->tail;
  for (const int32_t *at = frontier->head; at != frontier->tail; at += growth) {
    const ptrdiff_t here = *at;
    const ptrdiff_t around[] = {here - stride, here - 1, here + 1, here + stride};
    FIRE_UNROLL
    for (int i = 0; i < 4; i++) {
      const unsigned mark = marks[around[i]];
      marks[around[i]] = (uint8_t)(mark & unclaimable);
      *next = (int32_t)around[i];
      next += growth * (ptrdiff_t)(mark & FIRE_FREE);
      touched |= mark;
    }
  }
  *frontier = (fire_frontier){frontier->tail, next};
  return touched;
}

static int32_t *list_fires(const fire_board *board, int32_t *out) {
  if (board->fires.count <= FIRE_FEW) {
    for (int32_t i = 0; i < board->fires.count; i++) *out++ = board->fires.cells[i];
    return out;
  }
  for (int32_t cell = 0; (cell = fire_next_fire(board, cell)) != FIRE_NOBODY; cell++) *out++ = cell;
  return out;
}

int32_t fire_race(fire_context *context, fire_board *board) {
  uint8_t *const marks = board->marks;
  const ptrdiff_t stride = board->stride, cells = (ptrdiff_t)board->rows * board->cols;
  /* The border never burns. A marked exit does, and takes a minute more to leave by. */
  const uint8_t unclaimable = fire_border_mark(board->marked_exits);

  fire_frontiers sides = fire_open_frontiers(context, board->fires.count + 1, cells);
  if (!sides.fire.head) return FIRE_OUT_OF_MEMORY;
  sides.fire.tail = list_fires(board, sides.fire.tail);
  *sides.person.tail-- = board->person;

  fire_clock clock = {0, board->period};
  int32_t next_look = 2 * LOOK_AFTER_CORRIDOR;
  while (sides.person.head != sides.person.tail) {
    const bool fire_moves = --clock.until_fire == 0;
    const ptrdiff_t movers =
        fire_moves ? fire_frontier_cells(sides) : sides.person.head - sides.person.tail;
    if (fire_frontier_room(sides) <= 4 * movers) {
      sides = fire_make_room(context, sides, 4 * movers + 1, cells);
      if (!sides.fire.head) return FIRE_OUT_OF_MEMORY;
    }
    if (fire_moves) {
      advance(marks, stride, unclaimable, &sides.fire, FIRE_UPWARDS);
      clock.until_fire = board->period;
    }
    clock.minute++;
    if (advance(marks, stride, unclaimable, &sides.person, FIRE_DOWNWARDS) & FIRE_OUT)
      return clock.minute + board->marked_exits;
    if (clock.minute == next_look) {
      if (fire_frontier_cells(sides) <= FIRE_MOST_RUNNERS)
        clock = fire_run_corridors(board, sides, clock);
      next_look = clock.minute + (clock.minute > next_look ? LOOK_AFTER_CORRIDOR : LOOK_AFTER_NONE);
    }
  }
  return FIRE_NO_WAY;
}
