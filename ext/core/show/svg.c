/* Lays out a picture: a heading, the map, a chart if there are queues, and the legend. They are on
 * a white card, which suits any page. */
#include "core/show/show.h"

#include "core/show/svg/paint.h"

#include <inttypes.h>
#include <string.h>

/* In pixels. */
enum { MARGIN = 28, LEAST_WIDTH = 510, MAP_TOP = 96, ABOVE_LEGEND = 28 };
enum { ROOM_FOR_LABELS = 18, ROOM_FOR_TITLE = 26 };

static fire_phrase verdict_of(const fire_picture *picture) {
  const int32_t people = picture->graph->people;
  const fire_tally out = picture->out;
  fire_phrase words = {""};
  if (people > 1) {
    fire_add_words(&words, "%d of %d people get%s out", out.count, people,
                   out.count == 1 ? "s" : "");
    if (out.count) fire_add_words(&words, " in %s", fire_duration(picture, out.most).text);
  } else if (out.count) {
    fire_add_words(&words, "Out in %s", fire_duration(picture, out.most).text);
  } else if (picture->close_call.margin < 0) {
    fire_add_words(&words, "No way out: %s short",
                   fire_duration(picture, -picture->close_call.margin).text);
  } else {
    fire_add_words(&words, people ? "No way out" : "Nobody on the map");
  }
  return words;
}

static void add_outcome(fire_phrase *words, const fire_picture *picture) {
  const bool is_crowd = picture->graph->people > 1;
  const int64_t margin = picture->close_call.margin;
  if (picture->queue_count)
    fire_add_words(words, FIRE_DOT "the longest wait is %s",
                   fire_duration(picture, picture->longest_wait).text);
  if (picture->tallies[FIRE_MARK_TOLL].count && picture->routes &&
      picture->routes == picture->out.count)
    fire_add_words(words, FIRE_DOT "%s %d of a budget of %d",
                   is_crowd ? "the most paid is" : "pays", (int)picture->paid,
                   picture->graph->rules->budget);
  if (picture->close_call.tight != FIRE_NO_CELL && margin >= 0)
    fire_add_words(words, FIRE_DOT "%s%s to spare", is_crowd ? "the closest call has " : "",
                   fire_duration(picture, margin).text);
  if (margin < 0 && is_crowd)
    fire_add_words(words, FIRE_DOT "the nearest miss is %s short",
                   fire_duration(picture, -margin).text);
}

static fire_phrase subtitle_of(const fire_picture *picture) {
  const fire_graph *graph = picture->graph;
  const fire_mover *fire = &graph->rules->fire;
  fire_phrase words = {""};
  if (picture->minute < FIRE_NEVER - 1)
    fire_add_words(&words, "After %s" FIRE_DOT, fire_duration(picture, picture->minute).text);
  else if (!picture->is_overview)
    fire_add_words(&words, "At the end" FIRE_DOT);
  if (graph->rules->floors > 1) fire_add_words(&words, "%d floors of ", graph->rules->floors);
  fire_add_words(&words, "%d \xc3\x97 %d cells", graph->floor_rows, graph->cols);
  if (graph->rules->floors > 1 && !picture->panels.has_labels)
    fire_add_words(&words, ", %d to a row", picture->panels.across);
  if (picture->is_overview) add_outcome(&words, picture);
  if (!picture->tallies[FIRE_MARK_FIRE].count && !picture->burning.count)
    fire_add_words(&words, FIRE_DOT "no fire");
  else if (fire->directions && fire->shortest_step > 1 && fire->shortest_step == fire->longest_step)
    fire_add_words(&words, FIRE_DOT "the fire takes %s a cell",
                   fire_duration(picture, fire->shortest_step).text);
  return words;
}

/* A crowd of dots would bury the signs, so it goes under them. */
static void paint_map(fire_painter *painter) {
  const fire_picture *picture = painter->picture;
  fire_paint_ground(painter);
  fire_paint_guides(painter);
  fire_paint_routes(painter);
  if (picture->as_dots) fire_paint_people(painter);
  fire_paint_signs(painter);
  if (!picture->as_dots) fire_paint_people(painter);
  if (picture->queue_count) fire_paint_queues(painter);
}

/* The start of the SVG is known last. The style sheet must be in it: a browser may start on a long
 * picture before it has read all of it, and then misses animations that are defined later. */
static void insert_head(fire_painter *painter, size_t at, const char *title, int32_t width,
                        int32_t height) {
  const bool is_film = painter->picture->is_film;
  fire_output head = {.context = painter->svg->context};
  fire_emit(&head,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
            "role='img'%s fill='" FIRE_INK "' font-family='Helvetica,Arial,Liberation Sans,"
            "DejaVu Sans,sans-serif' font-size='13'>\n<title>",
            width, height, width, height, is_film ? " class='fire-film'" : "");
  fire_emit_text(&head, title);
  fire_emit(&head,
            "</title>\n<rect x='.5' y='.5' width='%d' height='%d' rx='10' fill='#fff' "
            "stroke='#d0d7e0'/>\n",
            width - 1, height - 1);
  if (is_film) {
    fire_emit(
        &head,
        "<style>@media (prefers-reduced-motion:reduce){.fire-film *{animation:none!important}}");
    fire_insert_output(&head, head.size, &painter->keyframes);
    fire_emit(&head, "\n</style>\n");
  }
  fire_insert_output(painter->svg, at, &head);
  fire_release(head.context, &head.buffer);
}

/* The card is as wide as its widest part; the title and the verdict are in larger type. In a film,
 * the clock takes the subtitle's place. */
static void paint_card(fire_painter *painter) {
  const fire_picture *picture = painter->picture;
  const size_t start = painter->svg->size;
  const char *title = picture->graph->rules->labels.title;
  const int32_t top = *title ? ROOM_FOR_TITLE : 0;
  const fire_phrase verdict = verdict_of(picture), subtitle = subtitle_of(picture);
  const fire_point map = {picture->panels.size.x * picture->scale,
                          picture->panels.size.y * picture->scale};
  double least = fire_larger(map.x, LEAST_WIDTH + fire_text_width(fire_unit(picture)));
  least = fire_larger(least, 1.3 * fire_text_width(title));
  least = fire_larger(least, 1.9 * fire_text_width(verdict.text));
  const int32_t width = (int32_t)fire_larger(least, fire_text_width(subtitle.text));

  fire_emit(painter->svg, "<g transform='translate(%d %d)'>\n", MARGIN, top);
  if (*title) fire_paint_text(painter, 0, 14, " font-size='16'", title);
  fire_paint_text(painter, 0, 44, " font-size='22' font-weight='bold'", verdict.text);
  fire_open_still(painter);
  fire_paint_text(painter, 0, 66, " fill='" FIRE_FAINT_INK "'", subtitle.text);
  fire_emit(painter->svg, "</g>\n");
  if (picture->is_film) fire_paint_clock(painter, 68, width);

  int32_t y = MAP_TOP + picture->panels.has_labels * ROOM_FOR_LABELS;
  fire_emit(painter->svg, "<g transform='translate(%.0f %d) scale(%.9f)'>\n", (width - map.x) / 2,
            y, picture->scale);
  paint_map(painter);
  y += (int32_t)map.y + ABOVE_LEGEND;
  fire_emit(painter->svg, "</g>\n<g aria-label='legend'>\n");
  if (picture->setting_off == FIRE_IN_TURN && picture->out.count > 1)
    y = fire_paint_chart(painter, y, width);
  y = fire_paint_legend(painter, y, width);
  fire_emit(painter->svg, "</g></g>\n</svg>\n");
  insert_head(painter, start, verdict.text, width + 2 * MARGIN, top + y + MARGIN);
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
  fire_picture picture;
  fire_painter painter = {&picture, output, .keyframes.context = output->context};
  fire_status status = fire_plan_picture(planner, minute, is_film, &picture);
  if (status == FIRE_OK) paint_card(&painter);
  if (status == FIRE_OK) status = fire_output_status(output);
  if (status == FIRE_OK) name_picture(output->buffer.data, output->size);
  fire_free_picture(&picture);
  fire_release(output->context, &painter.keyframes.buffer);
  return fire_unless_interrupted(output->context, status);
}

fire_status fire_write_svg(fire_planner *planner, int64_t minute, fire_output *output) {
  return write_picture(planner, minute, false, output);
}

fire_status fire_write_film(fire_planner *planner, fire_output *output) {
  return write_picture(planner, FIRE_OVERVIEW, true, output);
}
