/* The dash: waves from the person run straight at the exits as if nothing burned, and the fire is
 * asked about an exit only when one is reached. On open ground they cover a small part of what the
 * race does. In a maze, where leaning one way is no help, it soon gives up.
 *
 * Why it is right. At period 1 an exit can be reached alive exactly when it is nearer to the person
 * than to every fire: fire that got to a cell of a shortest way in time would get to its end in
 * time too. The waves meet the exits nearest first, so the first that passes is the answer. A
 * slower fire spares all that this one spares, so an exit that passes is the answer at any period
 * provided that no nearer one has failed. */
#include "core/search/solve.h"
#include "core/search/wave.h"

#include <stdlib.h>

enum { FIRST_WAVE_BIT = 0x04, MOST_WAVES = 6, SAFE = 1, BURNT = 0 };

typedef struct {
  int32_t row, col;
} dash_point;

/* The exits on one row or column, which the waves of one heading run at. */
typedef struct {
  dash_point heading; /* One step. */
  int32_t line;       /* How far along the heading the exits lie. */
  int32_t earliest;   /* No exit here is reached before this minute. */
  fire_wave *person, *fires[FIRE_FEW];
} dash_goal;

typedef struct {
  fire_board *board;
  dash_point person, fires[FIRE_FEW];
  dash_goal goals[FIRE_FEW];
  int goal_count;
  fire_wave waves[MOST_WAVES];
  int wave_count;
  int32_t *queues;
  ptrdiff_t queue_size;
  ptrdiff_t budget; /* Cells that the waves may still cover. */
} dash_state;

static dash_point point_of(const fire_board *board, int32_t cell) {
  return (dash_point){cell / board->stride, cell % board->stride};
}

static int32_t along(dash_point heading, dash_point point) {
  return heading.row * point.row + heading.col * point.col;
}

static int32_t blocks_between(dash_point a, dash_point b) {
  return abs(a.row - b.row) + abs(a.col - b.col);
}

static void add_goal(dash_state *dash, dash_point heading, dash_point exit) {
  const int32_t line = along(heading, exit), earliest = blocks_between(dash->person, exit);
  dash_goal *goal = dash->goals, *end = goal + dash->goal_count;
  while (goal < end && (along(goal->heading, heading) != 1 || goal->line != line)) goal++;
  if (goal == end)
    dash->goals[dash->goal_count++] = (dash_goal){heading, line, earliest, NULL, {0}};
  if (earliest < goal->earliest) goal->earliest = earliest;
}

static void find_goals(dash_state *dash) {
  const fire_board *board = dash->board;
  const dash_point from = dash->person, up = {-1, 0}, down = {1, 0}, left = {0, -1}, right = {0, 1};
  if (!board->marked_exits) {
    add_goal(dash, up, (dash_point){0, from.col});
    add_goal(dash, down, (dash_point){board->rows - 1, from.col});
    add_goal(dash, left, (dash_point){from.row, 0});
    add_goal(dash, right, (dash_point){from.row, board->cols - 1});
  }
  for (int32_t i = 0; i < board->exits.count; i++) {
    const dash_point exit = point_of(board, board->exits.cells[i]);
    if (abs(exit.row - from.row) >= abs(exit.col - from.col))
      add_goal(dash, exit.row < from.row ? up : down, exit);
    else
      add_goal(dash, exit.col < from.col ? left : right, exit);
  }
}

/* NULL when the marks have no bit left for it. */
static fire_wave *open_wave(dash_state *dash, const dash_goal *goal, dash_point start) {
  if (dash->wave_count == MOST_WAVES) return NULL;
  const fire_board *board = dash->board;
  fire_wave *wave = &dash->waves[dash->wave_count];
  wave->marks = board->marks;
  wave->bit = (uint8_t)(FIRST_WAVE_BIT << dash->wave_count);
  wave->ahead = goal->heading.row * board->stride + goal->heading.col;
  wave->aside = goal->heading.row ? 1 : board->stride;
  wave->probe = board->marked_exits ? 0 : wave->ahead;
  wave->queue = dash->queues + dash->wave_count++ * dash->queue_size;
  wave->queue_end = wave->queue + dash->queue_size;
  fire_start_wave(wave, start.row * board->stride + start.col);
  return wave;
}

/* The level at which a wave from `start` holds the goal's exits that are `minute` away. */
static int32_t level_at(const dash_goal *goal, dash_point start, int32_t minute) {
  return minute - (goal->line - along(goal->heading, start));
}

static bool spend_on_level(dash_state *dash, fire_wave *wave) {
  if (!fire_advance_wave(wave)) return false;
  dash->budget -= wave->end - wave->last + 1;
  return dash->budget > 0;
}

/* SAFE, BURNT or FIRE_UNDECIDED. Minutes only rise, so no fire's wave is ever past this one. */
static int judge_exit(dash_state *dash, dash_goal *goal, int32_t exit, int32_t minute) {
  const uint8_t *mark = &dash->board->marks[exit];
  const dash_point point = point_of(dash->board, exit);
  for (int32_t i = 0; i < dash->board->fires.count; i++)
    if (goal->fires[i] && !(*mark & goal->fires[i]->bit)) return BURNT;

  for (int32_t i = 0; i < dash->board->fires.count; i++) {
    if (blocks_between(dash->fires[i], point) > minute) continue;
    if (!goal->fires[i]) goal->fires[i] = open_wave(dash, goal, dash->fires[i]);
    fire_wave *wave = goal->fires[i];
    if (!wave) return FIRE_UNDECIDED;
    while (wave->levels <= level_at(goal, dash->fires[i], minute) && !fire_wave_is_spent(wave)) {
      if (!spend_on_level(dash, wave)) return FIRE_UNDECIDED;
      if (!(*mark & wave->bit)) return BURNT;
    }
  }
  return SAFE;
}

/* Takes the person's wave up to `minute` and judges the exits that it meets. SAFE if one is, else
 * BURNT or FIRE_UNDECIDED; `met` is set if there was any. */
static int pursue_goal(dash_state *dash, dash_goal *goal, int32_t minute, bool *met) {
  if (!goal->person) goal->person = open_wave(dash, goal, dash->person);
  fire_wave *wave = goal->person;
  if (!wave) return FIRE_UNDECIDED;
  while (wave->levels <= level_at(goal, dash->person, minute))
    if (!spend_on_level(dash, wave)) return FIRE_UNDECIDED;
  if (!wave->at_exit) return BURNT;

  for (const int32_t *at = wave->last; at < wave->end; at++) {
    if (!(wave->marks[*at + wave->probe] & FIRE_OUT)) continue;
    if (along(goal->heading, point_of(dash->board, *at)) != goal->line) continue;
    *met = true;
    const int verdict = judge_exit(dash, goal, *at, minute);
    if (verdict != BURNT) return verdict;
  }
  return BURNT;
}

static int32_t run_dash(dash_state *dash) {
  int32_t first = INT32_MAX;
  for (int i = 0; i < dash->goal_count; i++)
    if (dash->goals[i].earliest < first) first = dash->goals[i].earliest;

  /* A way out that is this much longer than the straight line means a maze. */
  const int32_t last = first + (dash->board->rows + dash->board->cols) / 3;
  for (int32_t minute = first; minute <= last; minute++) {
    bool met = false;
    for (dash_goal *goal = dash->goals; goal < dash->goals + dash->goal_count; goal++) {
      const int verdict = minute < goal->earliest ? BURNT : pursue_goal(dash, goal, minute, &met);
      if (verdict != BURNT) return verdict == SAFE ? minute + 1 : FIRE_UNDECIDED;
    }
    if (met && dash->board->period > 1) break;
  }
  return FIRE_UNDECIDED;
}

int32_t fire_dash(fire_context *context, fire_board *board) {
  const ptrdiff_t cells = (ptrdiff_t)board->rows * board->cols;
  const ptrdiff_t ample = 16 * ((ptrdiff_t)board->rows + board->cols), most = cells / 32 + 8192;
  dash_state dash = {
      .board = board, .queue_size = ample < most ? ample : most, .budget = cells / 2};
  dash.queues = fire_reserve(context, &context->queue,
                             (size_t)(MOST_WAVES * dash.queue_size) * sizeof *dash.queues);
  if (!dash.queues) return FIRE_OUT_OF_MEMORY;

  /* No wave needs to cross a cell where another starts: whoever starts there is ahead of it. */
  dash.person = point_of(board, board->person);
  board->marks[board->person] = FIRE_MARK_WALL;
  for (int32_t i = 0; i < board->fires.count; i++) {
    dash.fires[i] = point_of(board, board->fires.cells[i]);
    board->marks[board->fires.cells[i]] = FIRE_MARK_WALL;
  }
  find_goals(&dash);
  return run_dash(&dash);
}
