/* Cuts time into the bands of the fire's colour scale and the frames of a film.
 *
 * Intervals are equally long, with two exceptions. A lull, such as the wait for a late fire, is
 * skipped. And a film has two acts: once the fire or the people are done, the rest may go faster,
 * so that a brisk escape from a slow fire is not over in one frame. */
#include "core/show/svg/picture.h"

/* It is a lull if no sampled cell catches fire during LULL_STEPS of the fire's shortest steps. A
 * film of queues has only EPILOGUE_FRAMES for what happens after everyone is out. */
enum { MOST_SAMPLES = 512, LULL_STEPS = 100, FIRST_ACT_FRAMES = 80, EPILOGUE_FRAMES = 16 };

/* Minutes at which something happens, in order. */
typedef struct {
  int32_t count;
  int64_t minutes[MOST_SAMPLES + FIRE_SYMBOLS + 2];
} event_list;

typedef struct {
  int64_t until;
  int64_t unit; /* The shortest step of what moves. */
  int64_t lull; /* The longest wait that is not skipped. */
  int32_t most; /* Intervals, with those that there are already. */
} time_span;

static void add_event(event_list *events, int64_t minute) {
  int32_t at = events->count++;
  for (; at > 0 && events->minutes[at - 1] > minute; at--)
    events->minutes[at] = events->minutes[at - 1];
  events->minutes[at] = minute;
}

static void sample_fire(const fire_picture *picture, event_list *events) {
  const fire_graph *graph = picture->graph;
  const int32_t apart = picture->burning.count / MOST_SAMPLES + 1;
  for (int32_t cell = 0, skipped = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++) {
    const int64_t minute = picture->fire_time[cell];
    if (minute == 0 || minute == FIRE_NEVER || ++skipped < apart) continue;
    add_event(events, minute);
    skipped = 0;
  }
}

/* Adds intervals that end on multiples of `length`, unless that takes too many. */
static bool try_length(const event_list *events, time_span span, int64_t length,
                       fire_intervals *intervals) {
  int32_t count = intervals->count;
  int64_t end = count ? intervals->ends[count - 1] : 0;
  for (int32_t i = 0; i < events->count && events->minutes[i] <= span.until; i++) {
    const int64_t minute = events->minutes[i];
    if (minute - end > span.lull) end = minute - 1;
    while (end < minute) {
      if (count == span.most) return false;
      intervals->ends[count++] = end = (end / length + 1) * length;
    }
  }
  intervals->count = count;
  return true;
}

/* Adds intervals of the least round length from `shortest` up that fits, and returns that length. A
 * short one is rounded up to whole steps, so that every interval holds equally many. */
static int64_t cut_span(const event_list *events, time_span span, int64_t shortest,
                        fire_intervals *intervals) {
  static const int tenths[] = {10, 12, 15, 20, 25, 30, 40, 50, 60, 80};
  for (int64_t power = 1;; power *= 10)
    for (size_t i = 0; i < sizeof tenths / sizeof *tenths; i++) {
      int64_t length = power * tenths[i] / 10;
      if (length < 10 * span.unit) length = (length + span.unit - 1) / span.unit * span.unit;
      if (length >= shortest && try_length(events, span, length, intervals)) return length;
    }
}

static int64_t lesser_minute(int64_t a, int64_t b) {
  return a < b ? a : b;
}

void fire_cut_time(fire_picture *picture, bool with_frames) {
  fire_intervals *bands = &picture->bands, *frames = &picture->frames;
  const int64_t last_burn = picture->burning.most, last_out = picture->out.most;
  const int64_t last_closing = picture->fitted[FIRE_FIXTURE_CLOSING].most;
  const fire_rules *rules = picture->graph->rules;
  const int64_t walk = rules->person.shortest_step;
  const int64_t burn = rules->fire.shortest_step == INT32_MAX ? 1 : rules->fire.shortest_step;
  const int64_t lull = rules->classic_period ? FIRE_NEVER : LULL_STEPS * burn;
  event_list events = {0};
  sample_fire(picture, &events);
  add_event(&events, last_burn);
  cut_span(&events, (time_span){last_burn, burn, lull, FIRE_MOST_BANDS}, 1, bands);
  if (bands->count) bands->ends[bands->count - 1] = last_burn;
  if (!with_frames) return;

  add_event(&events, last_out);
  for (int symbol = 0; symbol < FIRE_SYMBOLS; symbol++)
    if (rules->numbers[FIRE_CLOSE][symbol] <= last_closing)
      add_event(&events, rules->numbers[FIRE_CLOSE][symbol]);
  *frames = (fire_intervals){.count = 1};
  const int64_t last_change = last_closing > last_burn ? last_closing : last_burn;
  const time_span both = {lesser_minute(last_change, last_out), lesser_minute(burn, walk),
                          FIRE_NEVER, FIRST_ACT_FRAMES};
  time_span rest = last_change > last_out
                       ? (time_span){last_change, burn, lull, FIRE_MOST_FRAMES}
                       : (time_span){last_out, walk, FIRE_NEVER, FIRE_MOST_FRAMES};
  const int64_t length = cut_span(&events, both, 1, frames);
  if (picture->setting_off == FIRE_IN_TURN && last_out && last_change > last_out)
    rest.most = frames->count + EPILOGUE_FRAMES;
  cut_span(&events, rest, length, frames);
  frames->ends[frames->count - 1] = rest.until;
}

int32_t fire_interval_of(const fire_intervals *intervals, int64_t minute) {
  int32_t first = 0;
  for (int32_t count = intervals->count; count > 1; count -= count / 2)
    first += intervals->ends[first + count / 2 - 1] < minute ? count / 2 : 0;
  return first;
}
