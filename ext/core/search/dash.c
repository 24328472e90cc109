/* The dash: waves from the person run straight at the exits as if nothing burned, and the fire is
 * asked about an exit only when one is reached. It gives up when that has taken about as long as
 * the race would.
 *
 * Why it is right. At period 1 an exit can be reached alive exactly when it is nearer to the person
 * than to every fire: fire that got to a cell of a shortest way in time would get to its end in
 * time too. The waves meet the exits nearest first, so the first that passes is the answer.
 *
 * At period p, a fire b blocks from the person cannot catch up before minute b p / (p + 1), and by
 * then lags b (p - 1) / (p + 1) cells behind a fire of period 1. So an exit is still safe if that
 * faster fire, starting so much later, misses it. But one that fails may be safe too, so there the
 * dash gives up. */
#include "core/search/solve.h"
#include "core/search/wave.h"

#include <stdlib.h>

enum { MOST_WORK_PER_CELL = 8, BUDGET_PER_CELL = 2 };

typedef enum { NO_EXIT_YET, EXIT_SAFE, DASH_GIVEN_UP } dash_verdict;

/* The exits on one row or column, and the waves that run at it. */
typedef struct {
  fire_axis *axis;
  int32_t heading, line;
  int32_t earliest;     /* No exit here is reached before this minute. */
  unsigned fires_asked; /* A bit for each fire that has a wave. */
  int64_t credit;       /* See is_stalling. */
  fire_wave person, fires[FIRE_FEW];
} dash_goal;

typedef struct {
  const fire_board *board;
  fire_arena arena;
  fire_axis horizontal, vertical;
  int64_t budget; /* The work that the waves may still do. */
  int32_t lags[FIRE_FEW];
  bool hopeful; /* Some exit would pass if there were no walls. */
  bool burnt;   /* Some exit has failed. */
  int goal_count;
  dash_goal goals[FIRE_FEW];
} dash_state;

static fire_place place_on(const fire_axis *axis, int32_t cell) {
  const int32_t row = cell / axis->board->stride, col = cell % axis->board->stride;
  return axis->vertical ? (fire_place){row, col} : (fire_place){col, row};
}

static int32_t cell_at(const fire_axis *axis, fire_place place) {
  const int32_t stride = axis->board->stride;
  return axis->vertical ? place.along * stride + place.across : place.across * stride + place.along;
}

static int32_t blocks_between(fire_place a, fire_place b) {
  return abs(a.along - b.along) + abs(a.across - b.across);
}

/* Of the fires in `among`, the likeliest that could spoil an exit at `minute` if there were no
 * walls; or -1. */
static int first_suspect(const dash_state *dash, const fire_axis *axis, unsigned among,
                         fire_place exit, int32_t minute) {
  int first = -1;
  for (int i = 0; i < dash->board->fires.count; i++) {
    const int32_t soonest =
        dash->lags[i] + blocks_between(place_on(axis, dash->board->fires.cells[i]), exit);
    if (among >> i & 1 && soonest <= minute) {
      first = i;
      minute = soonest;
    }
  }
  return first;
}

static void add_goal(dash_state *dash, fire_axis *axis, fire_place exit) {
  const fire_place person = place_on(axis, dash->board->person);
  dash_goal *goal = dash->goals, *end = goal + dash->goal_count;
  while (goal < end && (goal->axis != axis || goal->line != exit.along)) goal++;
  if (goal == end) {
    dash->goal_count++;
    goal->axis = axis;
    goal->heading = exit.along < person.along ? -1 : 1;
    goal->line = exit.along;
    goal->earliest = INT32_MAX;
    goal->fires_asked = 0;
    goal->credit = 0;
    goal->person.axis = NULL;
  }
  const int32_t blocks = blocks_between(person, exit);
  if (blocks < goal->earliest) goal->earliest = blocks;
  dash->hopeful |= first_suspect(dash, axis, ~0U, exit, blocks) < 0;
}

static void find_goals(dash_state *dash) {
  const fire_board *board = dash->board;
  const fire_place person = place_on(&dash->vertical, board->person);
  for (int32_t i = 0; i < board->fires.count; i++) {
    const int64_t blocks = blocks_between(person, place_on(&dash->vertical, board->fires.cells[i]));
    dash->lags[i] = (int32_t)(blocks * (board->period - 1) / (board->period + 1));
  }
  if (!board->marked_exits) {
    add_goal(dash, &dash->vertical, (fire_place){0, person.across});
    add_goal(dash, &dash->vertical, (fire_place){board->rows - 1, person.across});
    add_goal(dash, &dash->horizontal, (fire_place){0, person.along});
    add_goal(dash, &dash->horizontal, (fire_place){board->cols - 1, person.along});
  }
  for (int32_t i = 0; i < board->exits.count; i++) {
    const fire_place exit = place_on(&dash->vertical, board->exits.cells[i]);
    const bool vertical = abs(exit.along - person.along) >= abs(exit.across - person.across);
    fire_axis *axis = vertical ? &dash->vertical : &dash->horizontal;
    add_goal(dash, axis, place_on(axis, board->exits.cells[i]));
  }
}

/* Whether the wave has yet to hold all the cells of the goal's line that are `minute` away. */
static bool is_behind(const fire_wave *wave, const dash_goal *goal, int32_t minute) {
  return wave->levels <= minute - (goal->line - wave->start.along) * goal->heading;
}

static bool spend_on_level(dash_state *dash, fire_wave *wave) {
  const int64_t before = wave->work;
  if (!fire_advance_wave(wave)) return false;
  dash->budget -= wave->work - before;
  return dash->budget > 0;
}

/* Whether the race would be gaining cells for less work than the person's wave is, as in a maze or
 * a closed yard. Counting is costly, so it is done each time the levels double. */
static bool is_stalling(dash_goal *goal) {
  const fire_wave *wave = &goal->person;
  if (wave->levels < 16 || (wave->levels & (wave->levels - 1))) return false;
  const int64_t before = goal->credit;
  goal->credit = fire_count_reached(wave) * MOST_WORK_PER_CELL - wave->work;
  return goal->credit < before;
}

static bool has_reached(const fire_wave *wave, fire_place place) {
  const uint64_t word =
      fire_wave_word(wave, place.across / FIRE_STRIP_WIDTH, place.across % 2, place.along);
  return word >> place.across % FIRE_STRIP_WIDTH / 2 & 1;
}

/* Minutes only rise, so no fire's wave is ever past this one. */
static dash_verdict judge_exit(dash_state *dash, dash_goal *goal, fire_place exit, int32_t minute) {
  unsigned unheard = ~0U;
  for (int fire; (fire = first_suspect(dash, goal->axis, unheard, exit, minute)) >= 0;
       unheard ^= 1U << fire) {
    fire_wave *wave = &goal->fires[fire];
    if (!(goal->fires_asked >> fire & 1) &&
        !fire_start_wave(wave, goal->axis, goal->heading,
                         place_on(goal->axis, dash->board->fires.cells[fire])))
      return DASH_GIVEN_UP;
    goal->fires_asked |= 1U << fire;
    while (!has_reached(wave, exit) && is_behind(wave, goal, minute - dash->lags[fire]))
      if (!spend_on_level(dash, wave)) return DASH_GIVEN_UP;
    if (has_reached(wave, exit)) {
      dash->burnt = true;
      return NO_EXIT_YET;
    }
  }
  return EXIT_SAFE;
}

/* Judges the exits reached in one word of the line, less those known to burn. */
static dash_verdict judge_word(dash_state *dash, dash_goal *goal, int32_t strip, int parity,
                               int32_t minute) {
  uint64_t cells = fire_wave_word(&goal->person, strip, parity, goal->line);
  for (int fire = 0; cells && goal->fires_asked >> fire; fire++)
    if (goal->fires_asked >> fire & 1)
      cells &= ~fire_wave_word(&goal->fires[fire], strip, parity, goal->line);

  dash_verdict verdict = NO_EXIT_YET;
  fire_place place = {goal->line, strip * FIRE_STRIP_WIDTH + parity};
  for (; cells && verdict == NO_EXIT_YET; cells >>= 1, place.across += 2)
    if (cells & 1 &&
        (!dash->board->marked_exits || dash->board->marks[cell_at(goal->axis, place)] & FIRE_OUT))
      verdict = judge_exit(dash, goal, place, minute);
  return verdict;
}

/* Takes the person's wave up to `minute` and judges the exits of its last level. */
static dash_verdict pursue_goal(dash_state *dash, dash_goal *goal, int32_t minute) {
  fire_wave *wave = &goal->person;
  if (minute < goal->earliest) return NO_EXIT_YET;
  if (!wave->axis &&
      !fire_start_wave(wave, goal->axis, goal->heading, place_on(goal->axis, dash->board->person)))
    return DASH_GIVEN_UP;
  while (is_behind(wave, goal, minute))
    if (!spend_on_level(dash, wave) || is_stalling(goal)) return DASH_GIVEN_UP;

  const int parity = (wave->start.across + wave->levels - 1) % 2;
  for (int32_t strip = wave->first_strip; strip <= wave->last_strip; strip++) {
    const dash_verdict verdict = judge_word(dash, goal, strip, parity, minute);
    if (verdict != NO_EXIT_YET) return verdict;
  }
  return NO_EXIT_YET;
}

static int32_t run_dash(dash_state *dash) {
  int32_t first = INT32_MAX;
  for (int i = 0; i < dash->goal_count; i++)
    if (dash->goals[i].earliest < first) first = dash->goals[i].earliest;

  for (int32_t minute = first; !dash->burnt || dash->board->period == 1; minute++) {
    for (int i = 0; i < dash->goal_count; i++) {
      const dash_verdict verdict = pursue_goal(dash, &dash->goals[i], minute);
      if (verdict != NO_EXIT_YET) return verdict == EXIT_SAFE ? minute + 1 : FIRE_UNDECIDED;
    }
  }
  return FIRE_UNDECIDED;
}

int32_t fire_dash(fire_context *context, const fire_board *board) {
  const int32_t cells = board->rows * board->cols;
  const size_t words = (size_t)cells / 12 + 32768;
  uint64_t *memory = fire_reserve(context, &context->queue, words * sizeof *memory);
  if (!memory) return FIRE_OUT_OF_MEMORY;

  dash_state dash;
  dash.board = board;
  dash.arena = (fire_arena){memory, memory + words};
  dash.vertical = (fire_axis){board, &dash.arena, true, board->rows, board->cols, NULL};
  dash.horizontal = (fire_axis){board, &dash.arena, false, board->cols, board->rows, NULL};
  dash.budget = BUDGET_PER_CELL * (int64_t)cells;
  dash.goal_count = 0;
  dash.hopeful = dash.burnt = false;
  find_goals(&dash);
  if (!dash.hopeful) return FIRE_UNDECIDED;
  return run_dash(&dash);
}
