/* Burns the board, noting the order. Then runs the minutes backwards, giving the cells back in that
 * order while a breadth-first search from the exits claims the ones that are safe.
 *
 * Why it is right. A cell is safe at a minute if it does not burn by then, and it is an exit or has
 * a neighbour that is safe a minute later. What is safe stays so at every earlier minute, so each
 * cell is claimed once, at its deadline. A cell that is touched while it burns is as good as an
 * exit: it is safe as soon as it is given back. */
#include "core/search/fast/rewind.h"

#include "core/search/fast/board.h"

/* In the order of burning, the first cell of each step of the fire has this added. */
#define FIRST_OF_STEP INT32_MIN

typedef struct {
  fire_context *context;
  fire_board board;
  int32_t *order; /* Room for each cell, and one more. */
  ptrdiff_t burnt;
  int64_t last_fire;    /* The minute at which the last cells catch fire. */
  int64_t person_burns; /* Or FIRE_NEVER. */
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

/* Writes a minute for some of the board's cells into a part of a field, unless that is NULL. */
static void write_minute(const fire_board *board, const int32_t *cells, const int32_t *end,
                         int64_t minute, int64_t *part) {
  for (; part && cells < end; cells++) part[*cells - *cells / (int32_t)board->stride] = minute;
}

/* `tail` is the end of the fires in the order, or NULL if listing them was interrupted. */
static bool burn_board(rewind_search *search, int32_t *tail, int64_t *fire_time) {
  const fire_board board = search->board;
  if (!tail) return false;
  search->person_burns = FIRE_NEVER;
  search->last_fire = -board.period;
  for (int32_t *head = search->order; head < tail;) {
    int32_t *first = head, *end = tail;
    search->last_fire += board.period;
    write_minute(&board, first, end, search->last_fire, fire_time);
    for (; head < end; head++) tail = claim_around(&board, *head, tail, 1, FIRE_OUT, 0);
    *first += FIRST_OF_STEP;
    if (search->person_burns == FIRE_NEVER && !(board.marks[board.person] & FIRE_FREE))
      search->person_burns = search->last_fire + board.period;
    if (fire_must_stop(search->context, (size_t)(end - first))) return false;
  }
  search->burnt = tail - search->order;
  return true;
}

/* The safe cells queue downwards, in the part of the order that has been given back. Without
 * `leave_by` to fill in, it stops at the person's deadline and returns that. */
static int64_t rewind_board(const rewind_search *search, int64_t *leave_by) {
  const fire_board board = search->board;
  int32_t *burning = search->order + search->burnt, *head = burning, *tail = head;
  int64_t gives_back = search->last_fire - 1;
  for (int64_t minute = gives_back; minute >= 0; minute = head == tail ? gives_back : minute - 1) {
    for (const int32_t *end = tail; head > end; head--)
      tail = claim_around(&board, *head, tail, -1, 0, FIRE_OUT);
    const int32_t *given_back = burning;
    for (bool is_first = minute != gives_back; !is_first;) {
      is_first = *--burning < 0;
      const int32_t cell = *burning & INT32_MAX;
      const bool is_safe = board.marks[cell] & FIRE_OUT;
      board.marks[cell] = is_safe ? FIRE_OUT : FIRE_FREE;
      *tail = cell;
      tail -= is_safe;
    }
    if (minute == gives_back) gives_back -= board.period;
    write_minute(&board, tail + 1, head + 1, minute, leave_by);
    if (!leave_by && minute < search->person_burns && board.marks[board.person] & FIRE_OUT)
      return minute;
    if (fire_must_stop(search->context, (size_t)((head - tail) + (given_back - burning)))) break;
  }
  return FIRE_TOO_LATE;
}

fire_status fire_rewind_for_slack(fire_context *context, const fire_window *window,
                                  bool starts_on_exit, int64_t *slack) {
  rewind_search search = {.context = context};
  const size_t cells = (size_t)window->rows * (size_t)window->cols;
  search.order = fire_reserve(context, &context->queue, (cells + 1) * sizeof *search.order);
  if (!search.order || !fire_open_board(context, window, &search.board))
    return fire_failure(context);
  search.board.marks[search.board.person] = starts_on_exit ? FIRE_FREE | FIRE_OUT : FIRE_FREE;
  if (!burn_board(&search, fire_list_fires(context, window, &search.board, search.order), NULL))
    return FIRE_INTERRUPTED;
  /* Fire that never reaches the person never reaches any cell that the person can. */
  *slack = search.person_burns == FIRE_NEVER ? FIRE_NEVER : rewind_board(&search, NULL);
  return context->interrupted ? FIRE_INTERRUPTED : FIRE_OK;
}

/* On a thinner field the board's border would take too much memory for each cell. */
bool fire_can_rewind(const fire_field *field) {
  return field->rules->classic_period && field->rows >= 8 && field->cols >= 8;
}

/* After the fire, what is still free never burns; and whatever is joined to such an exit is too. */
static void flood_from_unburnt_exits(const rewind_search *search, int64_t *leave_by) {
  const fire_board *board = &search->board;
  int32_t *first = search->order + search->burnt;
  int32_t *tail = fire_find_marks(search->context, board, FIRE_FREE | FIRE_OUT, first);
  for (int32_t *exit = first; tail && exit < tail; exit++) board->marks[*exit] = 0;
  for (int32_t *head = first; tail && head < tail && !fire_must_stop(search->context, 1); head++) {
    tail = claim_around(board, *head, tail, 1, 0, 0);
    write_minute(board, head, head + 1, FIRE_NEVER, leave_by);
  }
}

static fire_status play_field(const fire_field *field, int64_t *fire_time, int64_t *leave_by) {
  fire_context *context = field->context;
  rewind_search search = {.context = context};
  search.order =
      fire_reserve(context, &context->queue, ((size_t)field->cells + 1) * sizeof *search.order);
  const bool burnt =
      search.order && fire_open_board_of_field(field, &search.board) &&
      burn_board(&search, fire_find_marks(context, &search.board, FIRE_SOURCE, search.order),
                 fire_time);
  if (burnt && leave_by) {
    flood_from_unburnt_exits(&search, leave_by);
    rewind_board(&search, leave_by);
  }
  fire_trim_scratch(context);
  return burnt && !context->interrupted ? FIRE_OK : fire_failure(context);
}

fire_status fire_burn_for_fire_times(const fire_field *field) {
  return play_field(field, field->fire_time, NULL);
}

fire_status fire_rewind_for_deadlines(const fire_field *field) {
  return play_field(field, NULL, field->leave_by);
}
