/* Cuts time into the bands of the fire's colour scale and the frames of a film.
 *
 * Intervals are equally long, except that the wait for the first fire is skipped, and that a film
 * has two acts. Once the map or the people are done, the rest may go faster, so that a brisk escape
 * from a slow fire is not over in one frame. */
#include "core/show/svg/picture.h"

/* A film of queues has only EPILOGUE_FRAMES for what happens after everyone is out. */
enum { FIRST_ACT_FRAMES = 80, EPILOGUE_FRAMES = 16 };

/* The least round length, from `shortest` up, that cuts the minutes after `from` and up to `until`
 * into at most `most` parts. A short one is a whole number of steps, so that each part holds
 * equally many. */
static int64_t round_length(int64_t from, int64_t until, int64_t step, int64_t shortest,
                            int32_t most) {
  static const int tenths[] = {10, 12, 15, 20, 25, 30, 40, 50, 60, 80};
  for (int64_t power = 1;; power *= 10)
    for (size_t i = 0; i < sizeof tenths / sizeof *tenths; i++) {
      int64_t length = power * tenths[i] / 10;
      if (length < 10 * step) length = (length + step - 1) / step * step;
      if (length >= shortest && (until - 1) / length - from / length < most) return length;
    }
}

/* Each ends on a multiple of `length`, or at `until`. */
static void add_intervals(fire_intervals *intervals, int64_t from, int64_t until, int64_t length) {
  for (int64_t end = from; end < until;) {
    end = (end / length + 1) * length;
    intervals->ends[intervals->count++] = end < until ? end : until;
  }
}

static void cut_frames(fire_picture *picture, int64_t burn) {
  fire_tally changes = picture->burning;
  for (fire_mark mark = FIRE_MARK_CLOSES; mark <= FIRE_MARK_OPENS; mark++) {
    if (!picture->tallies[mark].count) continue;
    fire_add_to_tally(&changes, 1, picture->tallies[mark].least);
    fire_add_to_tally(&changes, 1, picture->tallies[mark].most);
  }
  const int64_t walk = picture->graph->rules->person.shortest_step, last_out = picture->out.most;
  const int64_t first_act = changes.most < last_out ? changes.most : last_out;
  const int64_t length = round_length(0, first_act, burn < walk ? burn : walk, 1, FIRST_ACT_FRAMES);
  fire_intervals *frames = &picture->frames;
  frames->count = 1;
  add_intervals(frames, 0, first_act, length);

  const int32_t left = FIRE_MOST_FRAMES - frames->count;
  if (last_out > first_act) {
    add_intervals(frames, first_act, last_out,
                  round_length(first_act, last_out, walk, length, left));
    return;
  }
  const int64_t from = changes.least > first_act ? changes.least - 1 : first_act;
  const int32_t most = picture->setting_off == FIRE_IN_TURN && last_out ? EPILOGUE_FRAMES : left;
  add_intervals(frames, from, changes.most, round_length(from, changes.most, burn, length, most));
}

void fire_cut_time(fire_picture *picture) {
  const fire_mover *fire = &picture->graph->rules->fire;
  const int64_t burn = fire->shortest_step == INT32_MAX ? 1 : fire->shortest_step;
  const int64_t from = picture->burning.least - 1, until = picture->burning.most;
  if (until)
    add_intervals(&picture->bands, from, until,
                  round_length(from, until, burn, 1, FIRE_MOST_BANDS));
  cut_frames(picture, burn);
}

int32_t fire_interval_of(const fire_intervals *intervals, int64_t minute) {
  int32_t first = 0;
  for (int32_t count = intervals->count; count > 1; count -= count / 2)
    first += intervals->ends[first + count / 2 - 1] < minute ? count / 2 : 0;
  return first;
}
