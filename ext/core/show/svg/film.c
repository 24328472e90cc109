/* The film's timing, its animations and its clock. The loop rests on minute 0, plays the frames at
 * an even pace, and rests on the last. */
#include "core/show/svg/paint.h"

/* In milliseconds. A film of few frames is given LEAST_PLAY more, so that it can be followed. */
enum { FIRST_REST = 1000, LAST_REST = 2500, FLARE = 600 };
enum { FRAME_PLAY = 280, LEAST_PLAY = 2000, MOST_PLAY = 16000 };

#define ANIMATION_NAME "f" FIRE_PICTURE_NAME "-%d"

static double play_time(const fire_picture *picture) {
  const int32_t time = LEAST_PLAY + FRAME_PLAY * (picture->frames.count - 1);
  return time < MOST_PLAY ? time : MOST_PLAY;
}

static double loop_time(const fire_picture *picture) {
  return FIRST_REST + play_time(picture) + LAST_REST;
}

double fire_moment_of(const fire_picture *picture, int64_t minute) {
  const fire_intervals *frames = &picture->frames;
  const int32_t frame = fire_interval_of(frames, minute);
  if (minute > frames->ends[frame]) return 100;
  double time = FIRST_REST;
  if (frame > 0) {
    const int64_t from = frames->ends[frame - 1];
    const double part = (double)(minute - from) / (double)(frames->ends[frame] - from);
    time += (frame - 1 + part) * play_time(picture) / (frames->count - 1);
  }
  return 100 * time / loop_time(picture);
}

int32_t fire_begin_animation(fire_painter *painter) {
  fire_emit(&painter->keyframes, "\n@keyframes " ANIMATION_NAME "{", painter->animations);
  return painter->animations++;
}

void fire_play(fire_painter *painter, int32_t animation, const char *timing) {
  fire_emit(painter->svg, " style='animation:" ANIMATION_NAME " %fs %s infinite'", animation,
            loop_time(painter->picture) / 1000, timing);
}

/* Cells catch fire when the clock shows their minute or a later one. */
void fire_play_catching(fire_painter *painter, int64_t minute, const char *colour) {
  const fire_picture *picture = painter->picture;
  const fire_intervals *frames = &picture->frames;
  const double moment = fire_moment_of(picture, frames->ends[fire_interval_of(frames, minute)]);
  fire_play(painter, fire_begin_animation(painter), "linear");
  fire_emit(&painter->keyframes,
            "0%%,%.2f%%{stroke:" FIRE_UNBURNT_COLOUR "}%.2f%%{stroke:" FIRE_SOURCE_COLOUR
            "}%.2f%%{stroke:%s}}",
            moment - 0.01, moment, moment + 100 * FLARE / loop_time(picture), colour);
}

bool fire_open_period(fire_painter *painter, int64_t from, int64_t until, bool in_overview) {
  const fire_picture *picture = painter->picture;
  if (!picture->is_film) {
    const bool is_shown =
        picture->is_overview ? in_overview : from <= picture->minute && picture->minute < until;
    if (is_shown) fire_emit(painter->svg, "<g>");
    return is_shown;
  }
  if (from >= until && !in_overview) return false;
  fire_emit(painter->svg, in_overview ? "<g" : "<g opacity='0'");
  fire_play(painter, fire_begin_animation(painter), "step-end");
  fire_emit(painter->svg, ">");
  fire_emit(&painter->keyframes, "0%%{opacity:0}");
  if (from < until)
    fire_emit(&painter->keyframes, "%.2f%%{opacity:1}%.2f%%{opacity:0}",
              from ? fire_moment_of(picture, from) : 0, fire_moment_of(picture, until));
  fire_emit(&painter->keyframes, "}");
  return true;
}

void fire_open_frame(fire_painter *painter, int32_t frame) {
  const fire_intervals *frames = &painter->picture->frames;
  const int64_t until = frame + 1 < frames->count ? frames->ends[frame + 1] : FIRE_NEVER;
  fire_open_period(painter, frames->ends[frame], until, false);
}

void fire_open_still(fire_painter *painter) {
  fire_open_period(painter, 0, painter->picture->is_film ? 0 : FIRE_NEVER, true);
}

void fire_paint_clock(fire_painter *painter, int32_t y, int32_t width) {
  const fire_picture *picture = painter->picture;
  for (int32_t frame = 0; frame < picture->frames.count; frame++) {
    fire_open_frame(painter, frame);
    fire_phrase time = {"After "};
    fire_add_words(&time, "%s", fire_duration(picture, picture->frames.ends[frame]).text);
    fire_paint_text(painter, 0, y, " font-size='16' font-weight='bold'", time.text);
    if (picture->graph->people > 1)
      fire_emit(painter->svg,
                "<text x='%d' y='%d' font-size='16' text-anchor='end'>%d out" FIRE_DOT
                "%d caught</text>",
                width, y, picture->out_by[frame], picture->caught_by[frame]);
    fire_emit(painter->svg,
              "<path d='M0 %dh%d' stroke-width='2' stroke='" FIRE_FAINT_INK "'/></g>\n", y + 8,
              width * (frame + 1) / picture->frames.count);
  }
}
