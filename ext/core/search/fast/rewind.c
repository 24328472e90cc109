/* The rewind, which finds the fire's times and the deadlines under the classic rule. It burns the
 * board and notes the order. Then it runs the minutes backwards and gives the cells back in reverse
 * order, while a breadth-first search from the exits claims the ones that are safe.
 *
 * Why it is right. A cell is safe at a minute if it has not burnt by then, and it is an exit or has
 * a neighbour that is safe a minute later. A safe cell is also safe at every earlier minute, so
 * each cell is claimed once, at its deadline. If the search touches a cell that is still burning,
 * it marks it as an exit, since that cell is safe as soon as it is given back. */
#include "core/search/fast/fast.h"

/* In the order of burning, the first cell of each step of the fire has this added. */
#define FIRST_OF_STEP INT32_MIN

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

/* Gives some of the board's cells a minute in `part`, an array for the graph's cells, or NULL. */
static void write_minute(const fire_board *board, const int32_t *cells, const int32_t *end,
                         int64_t minute, int64_t *part) {
  for (; part && cells < end; cells++) part[*cells - *cells / (int32_t)board->stride] = minute;
}

/* Before minute 0 a fire's own cell can be walked on, and on an open edge it is then an exit. */
static void mark_fires_on_edge(const fire_board *board, const int32_t *fires, const int32_t *end) {
  for (; fires < end; fires++) {
    const int32_t row = *fires / (int32_t)board->stride, col = *fires % (int32_t)board->stride;
    if (row == 0 || row == board->rows - 1 || col == 0 || col == board->cols - 1)
      board->marks[*fires] |= FIRE_OUT;
  }
}

/* `end` is the end of the fires in the order, or NULL if listing them was interrupted. */
static void light_fires(const fire_rules *rules, fire_burnt_board *burnt, const int32_t *end) {
  burnt->done = 0;
  burnt->count = end ? end - burnt->order : 0;
  burnt->last_fire = -burnt->board.period;
  if (end && !rules->marked_exits) mark_fires_on_edge(&burnt->board, burnt->order, end);
}

/* Moves the fire on by a cell. False if it has burnt out, or is interrupted. */
FIRE_INLINE bool burn_one_step(fire_context *context, fire_burnt_board *burnt, int64_t *fire_time) {
  if (burnt->done == burnt->count) return false;
  const fire_board board = burnt->board;
  int32_t *first = burnt->order + burnt->done, *end = burnt->order + burnt->count, *tail = end;
  burnt->last_fire += board.period;
  write_minute(&board, first, end, burnt->last_fire, fire_time);
  for (const int32_t *at = first; at < end; at++)
    tail = claim_around(&board, *at, tail, 1, FIRE_OUT, 0);
  *first += FIRST_OF_STEP;
  burnt->done = burnt->count;
  burnt->count = tail - burnt->order;
  return !fire_must_stop(context, (size_t)(end - first));
}

/* The safe cells queue downwards, in the part of the order that has been given back. It stops once
 * the person is safe at `latest` or before, and returns that minute. With FIRE_HOPELESS for that,
 * it goes on to the end. `leave_by` may be NULL. */
static int64_t rewind_in_order(fire_context *context, const fire_burnt_board *burnt,
                               int64_t *leave_by, int64_t latest) {
  const fire_board board = burnt->board;
  int32_t *burning = burnt->order + burnt->count, *head = burning, *tail = head;
  int64_t gives_back = burnt->last_fire - 1;
  for (int64_t minute = gives_back; burning > burnt->order || head != tail;
       minute = head == tail ? gives_back : minute - 1) {
    for (const int32_t *end = tail; head > end; head--)
      tail = claim_around(&board, *head, tail, -1, 0, FIRE_OUT);
    const int32_t *given_back = burning;
    for (bool is_first = minute != gives_back || minute < -1; !is_first;) {
      is_first = *--burning < 0;
      const int32_t cell = *burning & INT32_MAX;
      const bool is_safe = board.marks[cell] & FIRE_OUT;
      board.marks[cell] = is_safe ? FIRE_OUT : FIRE_FREE;
      *tail = cell;
      tail -= is_safe;
    }
    if (minute == gives_back) gives_back -= board.period;
    write_minute(&board, tail + 1, head + 1, minute, leave_by);
    if (minute <= latest && board.marks[board.person] & FIRE_OUT) return minute;
    if (fire_must_stop(context, (size_t)((head - tail) + (given_back - burning)))) break;
  }
  return FIRE_HOPELESS;
}

/* For a fire that has just reached the person: whether setting off a minute before that gets them
 * out. It often does, and then the rest of the map need neither burn nor be rewound. Unlike a race,
 * this search leaves the cells to the fire, so the burning can go on if it fails. It gives up when
 * `queue`, which has `room` entries, is full. */
static bool outruns_fire(fire_context *context, fire_burnt_board *burnt, int32_t *queue,
                         ptrdiff_t room) {
  enum { VISITED = FIRE_ONE_DIRECTION };
  const fire_board board = burnt->board;
  const ptrdiff_t around[] = {-board.stride, -1, 1, board.stride};
  int32_t *head = queue, *tail = queue;
  *tail++ = board.person;
  for (int32_t minute = 1; head < tail; minute++) {
    for (const int32_t *end = tail; head < end; head++) {
      if (board.marks[*head] & FIRE_OUT) return true;
      if (tail - queue > room - FIRE_STRAIGHT_DIRECTIONS || fire_must_stop(context, 1))
        return false;
      FIRE_UNROLL
      for (int i = 0; i < FIRE_STRAIGHT_DIRECTIONS; i++) {
        uint8_t *mark = &board.marks[*head + around[i]];
        *tail = (int32_t)(*head + around[i]);
        tail += (*mark & (FIRE_FREE | VISITED)) == FIRE_FREE;
        *mark |= VISITED;
      }
    }
    if (minute % board.period == 0) burn_one_step(context, burnt, NULL);
  }
  return false;
}

static int64_t find_own_deadline(fire_context *context, fire_burnt_board *burnt, int32_t *queue,
                                 ptrdiff_t room) {
  /* Fire that never reaches the person never reaches any cell that the person can. */
  while (burnt->board.marks[burnt->board.person] & FIRE_FREE)
    if (!burn_one_step(context, burnt, NULL)) return FIRE_NEVER;
  const int64_t latest = burnt->last_fire + burnt->board.period - 1;
  if (outruns_fire(context, burnt, queue, room)) return latest;
  while (burn_one_step(context, burnt, NULL)) continue;
  return context->interrupted ? FIRE_HOPELESS : rewind_in_order(context, burnt, NULL, latest);
}

fire_status fire_rewind_for_person(fire_context *context, const fire_window *whole,
                                   int64_t *deadline) {
  enum { CELLS_PER_QUEUE_ENTRY = 4 }; /* A longer queue for outruns_fire would seldom pay. */
  const ptrdiff_t cells = (ptrdiff_t)whole->rows * whole->cols;
  const ptrdiff_t room = cells / CELLS_PER_QUEUE_ENTRY + 1;
  fire_burnt_board burnt = {0};
  burnt.order =
      fire_reserve(context, &context->queue, (size_t)(cells + 1 + room) * sizeof *burnt.order);
  if (!burnt.order || !fire_open_board(context, whole, &burnt.board)) return fire_failure(context);
  burnt.board.marks[burnt.board.person] =
      fire_starts_on_exit(whole) ? FIRE_FREE | FIRE_OUT : FIRE_FREE;
  light_fires(whole->map->rules, &burnt,
              fire_list_fires(context, whole, &burnt.board, burnt.order));
  *deadline = find_own_deadline(context, &burnt, burnt.order + cells + 1, room);
  return fire_unless_interrupted(context, FIRE_OK);
}

/* On a thinner map the board's border would take too much memory for each cell. */
bool fire_can_burn_board(const fire_graph *graph) {
  return graph->rules->classic_period && graph->rows >= 8 && graph->cols >= 8;
}

fire_status fire_burn_board(const fire_graph *graph, int64_t *fire_time, fire_burnt_board *burnt) {
  fire_context *context = graph->context;
  const fire_status status = fire_fill_minutes(graph, fire_time, FIRE_NEVER);
  if (status != FIRE_OK) return status;
  const size_t order_size = ((size_t)graph->cells + 1) * sizeof *burnt->order;
  burnt->order =
      fire_reserve(context, &burnt->memory, order_size + fire_board_size(graph->rows, graph->cols));
  if (!burnt->order) return FIRE_NO_MEMORY;
  if (!fire_open_board_of_graph(graph, (uint8_t *)burnt->order + order_size, &burnt->board))
    return FIRE_INTERRUPTED;
  light_fires(graph->rules, burnt,
              fire_find_marks(context, &burnt->board, FIRE_SOURCE, burnt->order));
  while (burn_one_step(context, burnt, fire_time)) continue;
  return fire_unless_interrupted(context, FIRE_OK);
}

/* A cell that is still free after the fire never burns. If it is joined to an exit, it has no
 * deadline. */
static void flood_from_unburnt_exits(fire_context *context, const fire_burnt_board *burnt,
                                     int64_t *leave_by) {
  const fire_board *board = &burnt->board;
  int32_t *first = burnt->order + burnt->count;
  int32_t *tail = fire_find_marks(context, board, FIRE_FREE | FIRE_OUT, first);
  for (int32_t *exit = first; tail && exit < tail; exit++) board->marks[*exit] = 0;
  for (int32_t *head = first; tail && head < tail && !fire_must_stop(context, 1); head++) {
    tail = claim_around(board, *head, tail, 1, 0, 0);
    write_minute(board, head, head + 1, FIRE_NEVER, leave_by);
  }
}

fire_status fire_rewind_board(const fire_graph *graph, const fire_burnt_board *burnt,
                              int64_t *leave_by) {
  const fire_status status = fire_fill_minutes(graph, leave_by, FIRE_HOPELESS);
  if (status != FIRE_OK) return status;
  flood_from_unburnt_exits(graph->context, burnt, leave_by);
  rewind_in_order(graph->context, burnt, leave_by, FIRE_HOPELESS);
  return fire_unless_interrupted(graph->context, FIRE_OK);
}
