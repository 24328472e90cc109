/* Lays out a picture: a heading, the map, a chart if there are queues, and the legend. They are on
 * a white card, which suits any page. */
#include "core/show/show.h"

#include "core/show/svg/film.h"
#include "core/show/svg/shapes.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

/* In pixels. The title's letters are at most TITLE_TIMES as wide as ordinary ones. */
enum { MARGIN = 28, LEAST_WIDTH = 520, MAP_TOP = 96, ABOVE_LEGEND = 28, TITLE_TIMES = 2 };
enum { ROOM_FOR_LABELS = 18 };

typedef struct {
  char text[320];
} heading_line;

static void add_words(heading_line *line, const char *format, ...) FIRE_PRINTF(2);
static void add_words(heading_line *line, const char *format, ...) {
  const size_t size = strlen(line->text);
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(line->text + size, sizeof line->text - size, format, arguments);
  va_end(arguments);
}

static void add_minutes(heading_line *line, const char *before, int64_t minutes,
                        const char *after) {
  add_words(line, "%s %" PRId64 " minute%s%s", before, minutes, minutes == 1 ? "" : "s", after);
}

static bool has_near_miss(const fire_picture *picture) {
  return picture->close_call.tight != FIRE_NO_CELL && picture->close_call.margin < 0;
}

static heading_line title_of(const fire_picture *picture) {
  const int32_t people = picture->graph->people;
  const fire_tally out = picture->out;
  heading_line line = {""};
  if (people > 1) {
    add_words(&line, "%" PRId32 " of %" PRId32 " people get%s out", out.count, people,
              out.count == 1 ? "s" : "");
    if (picture->queues && out.count) add_words(&line, " by minute %" PRId64, out.most);
  } else if (out.count) {
    add_minutes(&line, "Out in", out.most, "");
  } else if (has_near_miss(picture)) {
    add_minutes(&line, "No way out:", -picture->close_call.margin, " short");
  } else {
    add_words(&line, people ? "No way out" : "Nobody on the map");
  }
  return line;
}

static void add_outcome(heading_line *line, const fire_picture *picture) {
  const bool is_crowd = picture->graph->people > 1;
  const int64_t margin = picture->close_call.margin;
  if (picture->queues) {
    if (picture->queues->count)
      add_minutes(line, " &#183; the longest wait is", picture->queues->longest_wait, "");
    return;
  }
  if (is_crowd && picture->out.count)
    add_minutes(line, " &#183; the last is out in", picture->out.most, "");
  if (picture->close_call.tight == FIRE_NO_CELL) return;
  if (margin >= 0)
    add_minutes(line, is_crowd ? " &#183; the closest call has" : " &#183;", margin, " to spare");
  else if (is_crowd)
    add_minutes(line, " &#183; the nearest miss is", -margin, " short");
}

static heading_line subtitle_of(const fire_picture *picture, int64_t minute) {
  const fire_graph *graph = picture->graph;
  heading_line line = {""};
  if (minute >= FIRE_NEVER)
    add_words(&line, "At the end &#183; ");
  else if (!picture->overview)
    add_words(&line, "At minute %" PRId64 " &#183; ", minute);
  if (graph->rules->floors > 1) add_words(&line, "%" PRId32 " floors of ", graph->rules->floors);
  add_words(&line, "%" PRId32 " &#215; %" PRId32 " cells", graph->floor_rows, graph->cols);
  if (graph->rules->floors > 1 && !picture->panels.has_labels)
    add_words(&line, ", %" PRId32 " to a row", picture->panels.across);
  if (picture->overview) add_outcome(&line, picture);
  if (!picture->sources && !picture->late.count)
    add_words(&line, " &#183; no fire");
  else if (graph->rules->classic_period > 1)
    add_words(&line, " &#183; the fire takes %" PRId32 " minutes a cell",
              graph->rules->classic_period);
  return line;
}

/* In a film, the clock takes the subtitle's place. */
static void paint_heading(const fire_picture *picture, const char *title, const char *subtitle,
                          int32_t width) {
  fire_output *output = picture->output;
  fire_print(output, "<text x='%d' y='44' font-size='22' font-weight='bold'>%s</text>\n", MARGIN,
             title);
  fire_open_shown(picture, FIRE_STILL_TOO, 0, 0);
  fire_print(output, "<text x='%d' y='66' fill='" FIRE_FAINT_INK "'>%s</text></g>\n", MARGIN,
             subtitle);
  if (picture->film) fire_paint_clock(picture, MARGIN, 68, width);
}

static int32_t wider_of(int32_t a, int32_t b) {
  return a > b ? a : b;
}

static void open_card(const fire_picture *picture, const char *title, int32_t width,
                      int32_t height) {
  fire_print(picture->output,
             "<svg xmlns='http://www.w3.org/2000/svg' width='%" PRId32 "' height='%" PRId32
             "' viewBox='0 0 %" PRId32 " %" PRId32 "' role='img'%s fill='" FIRE_INK
             "' font-family='Helvetica,Arial,Liberation Sans,DejaVu Sans,sans-serif' "
             "font-size='13'>\n<title>%s</title>\n"
             "<rect x='.5' y='.5' width='%" PRId32 "' height='%" PRId32
             "' rx='10' fill='#fff' stroke='#d0d7e0'/>\n",
             width, height, width, height, picture->film ? " class='fire-film'" : "", title,
             width - 1, height - 1);
}

static fire_status paint_map(const fire_picture *picture) {
  const fire_status status = fire_paint_ground(picture);
  if (!picture->as_dots) fire_paint_marks(picture);
  fire_paint_routes(picture);
  if (picture->as_dots) { /* A crowd would bury the fires and exits. */
    fire_paint_people(picture);
    fire_paint_marks(picture);
  }
  if (picture->panels.has_labels) fire_paint_floor_labels(picture);
  fire_paint_fixtures(picture);
  if (picture->close_call.tight != FIRE_NO_CELL) fire_paint_close_call(picture);
  if (!picture->as_dots) fire_paint_people(picture);
  if (picture->queues) fire_paint_queues(picture);
  return status;
}

static fire_status paint_card(const fire_picture *picture, int64_t minute) {
  const fire_graph *graph = picture->graph;
  fire_output *output = picture->output;
  const heading_line title = title_of(picture), subtitle = subtitle_of(picture, minute);
  const int32_t map_width = (int32_t)(picture->panels.size.x * picture->scale);
  const int32_t map_top = MAP_TOP + picture->panels.has_labels * ROOM_FOR_LABELS;
  const int32_t heading_width =
      wider_of(TITLE_TIMES * fire_text_width(title.text), fire_text_width(subtitle.text));
  const int32_t width = wider_of(LEAST_WIDTH, wider_of(map_width, heading_width));

  /* The legend is painted first and aside, since its height is part of the card's. */
  fire_output legend = {.context = graph->context};
  fire_picture aside = *picture;
  aside.output = &legend;
  const int32_t legend_top =
      map_top + (int32_t)(picture->panels.size.y * picture->scale) + ABOVE_LEGEND;
  const int32_t chart =
      picture->queues && picture->out.count > 1 ? fire_paint_chart(&aside, width) : 0;
  const int32_t height = legend_top + fire_paint_legend(&aside, chart, width) + MARGIN;

  open_card(picture, title.text, width + 2 * MARGIN, height);
  const size_t start_of_body = output->size;
  paint_heading(picture, title.text, subtitle.text, width);
  fire_print(output, "<g transform='translate(%" PRId32 " %" PRId32 ") scale(%s)'>\n",
             MARGIN + (width - map_width) / 2, map_top, fire_to_decimal(picture->scale).text);
  const fire_status status = paint_map(picture);
  fire_print(output, "</g>\n<g transform='translate(%d %" PRId32 ")'>\n", MARGIN, legend_top);
  fire_append(output, &legend);
  fire_release(graph->context, &legend.buffer);
  fire_print(output, "</g>\n");
  if (picture->film) fire_insert_style(picture, start_of_body);
  fire_print(output, "</svg>\n");
  return status == FIRE_OK ? fire_output_status(output) : status;
}

static void name_picture(char *text, size_t size) {
  enum { NAME_SIZE = sizeof FIRE_PICTURE_NAME - 1 };
  char *const end = text + size, *at = memchr(text, FIRE_PICTURE_NAME[0], size);
  uint32_t hash = 2166136261U; /* FNV-1a. */
  for (size_t i = 0; at && i < size; i++) hash = (hash ^ (uint8_t)text[i]) * 16777619U;
  char name[NAME_SIZE + 1];
  (void)snprintf(name, sizeof name, "%08" PRIx32, hash);
  for (; at; at = memchr(at, FIRE_PICTURE_NAME[0], (size_t)(end - at))) memcpy(at, name, NAME_SIZE);
}

static fire_status write_picture(fire_planner *planner, int64_t minute, bool is_film,
                                 fire_output *output) {
  fire_picture picture = {.planner = planner, .output = output};
  fire_film film = {.keyframes.context = output->context, .frames = &picture.frames};
  if (is_film) picture.film = &film;
  fire_status status = fire_plan_picture(&picture, minute);
  if (status == FIRE_OK) status = paint_card(&picture, minute);
  if (status == FIRE_OK) name_picture(output->buffer.data, output->size);
  fire_free_picture(&picture);
  fire_release(output->context, &film.keyframes.buffer);
  return fire_unless_interrupted(output->context, status);
}

fire_status fire_write_svg(fire_planner *planner, int64_t minute, fire_output *output) {
  return write_picture(planner, minute, false, output);
}

fire_status fire_write_film(fire_planner *planner, fire_output *output) {
  return write_picture(planner, FIRE_OVERVIEW, true, output);
}
