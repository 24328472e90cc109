/* Burns the board, noting the order. Then runs the minutes backwards, giving the cells back in that
 * order while a breadth-first search from the exits claims the ones that are safe.
 *
 * Why it is right. A cell is safe at a minute if it does not burn by then, and it is an exit or has
 * a neighbour that is safe a minute later. What is safe stays so at every earlier minute, so each
 * cell is claimed once, at its deadline. A cell that is touched while it burns is as good as an
 * exit: it is safe as soon as it is given back. */
#include "core/search/fast/slack.h"

#include "core/search/fast/board.h"
#include "core/search/field.h"

/* In the order of burning, the first cell of each step of the fire has this added. */
#define FIRST_OF_STEP INT32_MIN

typedef struct {
  fire_context *context;
  fire_board board;
  int32_t *order;
  ptrdiff_t burnt;
  int64_t steps;        /* Of the fire: the last cells caught at this times the period. */
  int64_t person_burns; /* The minute, or FIRE_NEVER. */
} rewind_search;

/* Queues the free neighbours of a cell at `next`, going `growth`, and returns the queue's new end.
 * It keeps the bits `kept` of every neighbour's mark, and adds `added`. */
FIRE_INLINE int32_t *claim_around(const fire_board *board, ptrdiff_t cell, int32_t *next,
                                  ptrdiff_t growth, uint8_t kept, uint8_t added) {
  const ptrdiff_t around[] = {cell - board->stride, cell - 1, cell + 1, cell + board->stride};
  FIRE_UNROLL
  for (int i = 0; i < FIRE_STRAIGHT_DIRECTIONS; i++) {
    const uint8_t mark = board->marks[around[i]];
    board->marks[around[i]] = (mark & kept) | added;
    *next = (int32_t)around[i];
    next += growth * (mark & FIRE_FREE);
  }
  return next;
}

static bool burn_board(rewind_search *search, const fire_window *window) {
  const fire_board board = search->board;
  int32_t *head = search->order, *tail = fire_list_sources(search->context, window, &board, head);
  if (!tail) return false;
  for (search->steps = -1; head < tail; search->steps++) {
    int32_t *first = head, *end = tail;
    for (; head < end; head++) tail = claim_around(&board, *head, tail, 1, FIRE_OUT, 0);
    *first += FIRST_OF_STEP;
    if (search->person_burns == FIRE_NEVER && !(board.marks[board.person] & FIRE_FREE))
      search->person_burns = (search->steps + 2) * board.period;
    if (fire_must_stop(search->context, (size_t)(end - first))) return false;
  }
  search->burnt = tail - search->order;
  return true;
}

/* The safe cells queue downwards in the part of the order that has been given back. The person can
 * get out, so this ends by minute 0. */
static int64_t rewind_board(const rewind_search *search) {
  const fire_board board = search->board;
  int32_t *burning = search->order + search->burnt, *head = burning, *tail = head;
  int64_t gives_back = search->steps * board.period - 1;
  for (int64_t minute = gives_back;; minute = head == tail ? gives_back : minute - 1) {
    FIRE_ASSERT(minute >= 0);
    if (fire_must_stop(search->context, (size_t)(head - tail) + 1)) return FIRE_TOO_LATE;
    for (const int32_t *end = tail; head > end; head--)
      tail = claim_around(&board, *head, tail, -1, 0, FIRE_OUT);
    for (bool is_first = minute != gives_back; !is_first;) {
      is_first = *--burning < 0;
      const int32_t cell = *burning & INT32_MAX;
      const bool is_safe = board.marks[cell] & FIRE_OUT;
      board.marks[cell] = is_safe ? FIRE_OUT : FIRE_FREE;
      *tail = cell;
      tail -= is_safe;
    }
    if (minute == gives_back) gives_back -= board.period;
    if (minute < search->person_burns && board.marks[board.person] & FIRE_OUT) return minute;
  }
}

fire_status fire_rewind_for_slack(fire_context *context, const fire_window *window,
                                  bool starts_on_exit, int64_t *slack) {
  rewind_search search = {.context = context, .person_burns = FIRE_NEVER};
  const size_t cells = (size_t)window->rows * (size_t)window->cols;
  search.order = fire_reserve(context, &context->queue, (cells + 1) * sizeof *search.order);
  if (!search.order || !fire_open_board(context, window, &search.board)) return FIRE_NO_MEMORY;
  search.board.marks[search.board.person] = starts_on_exit ? FIRE_FREE | FIRE_OUT : FIRE_FREE;
  if (!burn_board(&search, window)) return FIRE_INTERRUPTED;
  /* Fire that never reaches the person never reaches any cell that the person can. */
  *slack = search.person_burns == FIRE_NEVER ? FIRE_NEVER : rewind_board(&search);
  return FIRE_OK;
}
