/* Paints the legend: a key for each thing that the picture has, in as many lines as that takes,
 * and the fire's scale below them. */
#include "core/show/svg/shapes.h"

#include <inttypes.h>
#include <stdarg.h>

/* In pixels. */
enum { KEY = 18, KEY_LINE = 26, BAND_WIDTH = 63, SCALE_HEIGHT = 38 };

typedef struct {
  const fire_picture *picture;
  int32_t width;
  int32_t x, y; /* Of the next key. */
  int32_t key;  /* The x of the last one. */
} legend_pen;

static void start_line(legend_pen *pen) {
  pen->x = 0;
  pen->y += KEY_LINE;
}

/* Finds room for a key, and writes its label. */
static void label_key(legend_pen *pen, const char *format, ...) FIRE_PRINTF(2);
static void label_key(legend_pen *pen, const char *format, ...) {
  char label[80];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(label, sizeof label, format, arguments);
  va_end(arguments);
  const int32_t width = KEY + 5 + fire_text_width(label);
  if (pen->x + width > pen->width) start_line(pen);
  fire_print(pen->picture->output, "<text x='%" PRId32 "' y='%" PRId32 "'>%s</text>\n",
             pen->x + KEY + 5, pen->y + 14, label);
  pen->key = pen->x;
  pen->x += width + 15;
}

/* These three paint the key that was labelled last. */
static void paint_swatch(const legend_pen *pen, const char *colour, int height) {
  fire_print(pen->picture->output,
             "<rect x='%" PRId32 "' y='%" PRId32 "' width='%d' height='%d' rx='2' fill='%s'/>\n",
             pen->key, pen->y + (KEY - height) / 2, KEY, height, colour);
}

static void paint_key_marker(const legend_pen *pen, fire_marker marker) {
  fire_paint_marker(pen->picture->output, marker, pen->key + KEY / 2.0, pen->y + KEY / 2.0,
                    marker >= FIRE_MARKER_PERSON_DOT ? 12 : 19);
}

static void paint_textured_swatch(const legend_pen *pen, fire_texture texture) {
  const int32_t side = fire_texture_side(pen->picture);
  fire_output *output = pen->picture->output;
  paint_swatch(pen, FIRE_UNBURNT_COLOUR, KEY);
  fire_print(output,
             "<rect transform='translate(%" PRId32 " %" PRId32 ") scale(%s)' width='%" PRId32
             "' height='%" PRId32 "' fill='",
             pen->key, pen->y, fire_to_decimal((double)KEY / side).text, side, side);
  fire_print_texture(pen->picture, texture);
  fire_print(output, "'/>\n");
}

static void marker_key(legend_pen *pen, fire_marker marker, const char *label) {
  label_key(pen, "%s", label);
  paint_key_marker(pen, marker);
}

static void swatch_key(legend_pen *pen, const char *colour, const char *label) {
  label_key(pen, "%s", label);
  paint_swatch(pen, colour, KEY);
}

/* These two write "slow ground (2 to 5 minutes)" and "late fire (minutes 2 to 5)". */
static void label_duration(legend_pen *pen, const char *words, fire_tally range) {
  if (range.least == range.most)
    label_key(pen, "%s%" PRId64 " minute%s)", words, range.most, range.most == 1 ? "" : "s");
  else
    label_key(pen, "%s%" PRId64 " to %" PRId64 " minutes)", words, range.least, range.most);
}

static void label_time(legend_pen *pen, const char *words, fire_tally range) {
  if (range.least == range.most)
    label_key(pen, "%s (minute %" PRId64 ")", words, range.most);
  else
    label_key(pen, "%s (minutes %" PRId64 " to %" PRId64 ")", words, range.least, range.most);
}

static void paint_line_key(const legend_pen *pen, const char *dashes) {
  fire_print(pen->picture->output,
             "<path d='M%" PRId32 " %" PRId32 "h%d' stroke='" FIRE_ROUTE_COLOUR
             "' stroke-width='3.5' %s/>\n",
             pen->key, pen->y + KEY / 2, KEY, dashes);
}

static void paint_people_keys(legend_pen *pen) {
  const fire_picture *picture = pen->picture;
  const int32_t people = picture->graph->people, trapped = people - picture->out.count;
  const int32_t caught = picture->as_dots ? 0 : picture->caught;
  bool has_walker = false, has_start = false;
  for (int32_t i = 0; i < picture->figure_count; i++) {
    const fire_figure *figure = &picture->figures[i];
    has_walker |= figure->out != FIRE_NEVER && figure->cell != FIRE_NO_CELL;
    has_start |= figure->cell != figure->start && !picture->as_dots && !picture->queues;
  }
  if (has_walker)
    marker_key(pen, picture->as_dots ? FIRE_MARKER_PERSON_DOT : FIRE_MARKER_PERSON,
               people > 1 ? "gets out" : "person");
  if (trapped > caught || (trapped && picture->film))
    marker_key(pen, picture->as_dots ? FIRE_MARKER_TRAPPED_DOT : FIRE_MARKER_TRAPPED, "trapped");
  if (caught) marker_key(pen, FIRE_MARKER_CAUGHT, "caught");
  if (has_start) marker_key(pen, FIRE_MARKER_START, "start");
  if (picture->routes) {
    if (picture->routes == picture->out.count)
      label_key(pen, "route");
    else
      label_key(pen, "%" PRId32 " of %" PRId32 " routes", picture->routes, picture->out.count);
    paint_line_key(pen, "");
  }
  if (!picture->jump_count) return;
  label_key(pen, "by stairs or link");
  paint_line_key(pen, "stroke-dasharray='0 6' stroke-linecap='round'");
}

static void paint_close_call_keys(legend_pen *pen) {
  const fire_picture *picture = pen->picture;
  const fire_close_call *call = &picture->close_call;
  if (call->route.count) {
    label_key(pen, call->margin < 0 ? "route that nearly works" : "route of the last minute");
    paint_line_key(pen, "stroke-dasharray='7 4'");
  }
  const int64_t end = call->end;
  label_key(pen, "%s (%s at minute %" PRId64 ")", call->margin < 0 ? "cut here" : "tightest cell",
            end < picture->fire_time[call->tight] ? "closes" : "burns", end);
  paint_key_marker(pen, call->margin < 0 ? FIRE_MARKER_CUT : FIRE_MARKER_TIGHT);
  if (call->culprit != FIRE_NO_CELL) marker_key(pen, FIRE_MARKER_CULPRIT, "fire that cuts it");
}

static void paint_queue_key(legend_pen *pen) {
  const fire_door_queues *queues = pen->picture->queues;
  const char *words =
      pen->picture->overview && !pen->picture->film ? "queue at its longest" : "queue";
  if (queues->drawn == queues->count)
    label_key(pen, "%s", words);
  else
    label_key(pen, "%s (%" PRId32 " of %" PRId32 " doors)", words, queues->drawn, queues->count);
  paint_key_marker(pen, FIRE_MARKER_QUEUE);
}

static void paint_fixture_keys(legend_pen *pen) {
  static const char *const names[FIRE_FIXTURE_DOOR] = {[FIRE_FIXTURE_STAIRS] = "stairs",
                                                       [FIRE_FIXTURE_LINK_END] = "end of a link",
                                                       [FIRE_FIXTURE_LINK] = "link",
                                                       [FIRE_FIXTURE_ONE_WAY] = "one way",
                                                       [FIRE_FIXTURE_DEAD_END] = "no step out"};
  const fire_picture *picture = pen->picture;
  for (int fixture = 0; fixture < FIRE_FIXTURES; fixture++) {
    if (!picture->fitted[fixture].count) continue;
    if (fixture == FIRE_FIXTURE_DOOR)
      label_duration(pen, "door (one person every ", picture->fitted[fixture]);
    else if (fixture == FIRE_FIXTURE_CLOSING)
      label_time(pen, "closes", picture->fitted[fixture]);
    else
      label_key(pen, "%s", names[fixture]);
    if (picture->tinted >> fixture & 1)
      paint_swatch(pen, fire_tint_of((fire_fixture)fixture), KEY);
    else
      paint_key_marker(pen, (fire_marker)(FIRE_MARKER_STAIRS + fixture));
  }
}

/* A marker, or the colour of cells that are too many for that. */
static void paint_place_key(const legend_pen *pen, int32_t count, fire_marker marker,
                            const char *colour) {
  if (fire_gets_markers(pen->picture, count))
    paint_key_marker(pen, marker);
  else
    paint_swatch(pen, colour, KEY);
}

static void paint_place_keys(legend_pen *pen) {
  const fire_picture *picture = pen->picture;
  const fire_tally late = picture->late;
  if (picture->exits) {
    label_key(pen, "exit");
    if (picture->graph->rules->marked_exits)
      paint_place_key(pen, picture->exits, FIRE_MARKER_EXIT, FIRE_EXIT_COLOUR);
    else
      paint_swatch(pen, FIRE_EXIT_COLOUR, 8);
  }
  if (picture->sources) {
    label_key(pen, "fire");
    paint_place_key(pen, picture->sources, FIRE_MARKER_FLAME, FIRE_SOURCE_COLOUR);
  }
  if (!late.count) return;
  label_time(pen, "late fire", late);
  paint_place_key(pen, late.count, FIRE_MARKER_LATE_FLAME, FIRE_LATE_COLOUR);
}

static void paint_ground_keys(legend_pen *pen) {
  const fire_picture *picture = pen->picture;
  const fire_tally slow = picture->slow;
  if (picture->grounds[FIRE_GROUND_WALL]) swatch_key(pen, FIRE_WALL_COLOUR, "wall");
  if (picture->grounds[FIRE_GROUND_WOOD]) {
    label_key(pen, "wall that burns");
    paint_textured_swatch(pen, FIRE_TEXTURE_WOOD);
  }
  if (slow.count) {
    label_duration(pen, "slow ground (", slow);
    paint_textured_swatch(pen, FIRE_TEXTURE_SLOW);
  }
  if (picture->grounds[FIRE_GROUND_FIREPROOF])
    swatch_key(pen, FIRE_FIREPROOF_COLOUR, "cannot burn");
  if (picture->unburnt) swatch_key(pen, FIRE_UNBURNT_COLOUR, "unburnt");
}

/* A bar with each band's last minute under it; or, if those are too long for that, more keys. */
static void paint_scale(legend_pen *pen) {
  const fire_picture *picture = pen->picture;
  const fire_intervals *bands = &picture->bands;
  fire_print(picture->output, "<text y='%" PRId32 "'>Catches fire by minute</text>\n", pen->y + 16);
  start_line(pen);
  const bool fits = picture->burning.most < 1000000;
  for (int32_t band = 0; band < bands->count; band++) {
    if (fits) {
      fire_print(picture->output,
                 "<rect x='%" PRId32 "' y='%" PRId32 "' width='%d' height='14' fill='%s'/><text "
                 "x='%" PRId32 "' y='%" PRId32 "' text-anchor='end'>%" PRId64 "</text>\n",
                 band * BAND_WIDTH, pen->y - 2, BAND_WIDTH, fire_band_colour(picture, band),
                 (band + 1) * BAND_WIDTH, pen->y + 27, bands->ends[band]);
    } else {
      label_key(pen, "%" PRId64, bands->ends[band]);
      paint_swatch(pen, fire_band_colour(picture, band), KEY);
    }
  }
  pen->y += fits ? SCALE_HEIGHT : KEY_LINE;
}

int32_t fire_paint_legend(const fire_picture *picture, int32_t top, int32_t width) {
  legend_pen pen = {.picture = picture, .width = width, .y = top};
  paint_people_keys(&pen);
  if (picture->close_call.tight != FIRE_NO_CELL) paint_close_call_keys(&pen);
  if (picture->queues && picture->queues->count) paint_queue_key(&pen);
  paint_place_keys(&pen);
  paint_fixture_keys(&pen);
  paint_ground_keys(&pen);
  start_line(&pen);
  if (picture->bands.count) paint_scale(&pen);
  if (picture->drawn < picture->graph->people) {
    fire_print(picture->output,
               "<text y='%" PRId32 "' fill='" FIRE_FAINT_INK "'>%" PRId32 " of the %" PRId32
               " people are drawn.</text>\n",
               pen.y + 14, picture->drawn, picture->graph->people);
    start_line(&pen);
  }
  return pen.y - (KEY_LINE - KEY);
}
