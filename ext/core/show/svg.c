/* Lays out the picture: a title, the map and the legend, on a white card that suits any page. */
#include "core/show/svg.h"

#include "core/show/picture.h"

#include <inttypes.h>

enum { MARGIN = 28, MAP_TOP = 92, ABOVE_LEGEND = 28 };

/* Whole pixels keep cells even, until there are too many cells for that. */
static double choose_scale(int32_t side) {
  if (side > 1024) return 1024.0 / side;
  const int32_t pixels = (side > 200 ? 1024 : 720) / side;
  return pixels < 60 ? pixels : 60;
}

static int32_t person_at(const fire_field *field, int64_t minute) {
  if (field->person == FIRE_NOBODY || minute == FIRE_OVERVIEW) return field->person;
  fire_walker walker = fire_start_route(field, field->person), next = walker;
  while (fire_follow_route(field, &next) != FIRE_ROUTE_ENDS && next.minute <= minute) walker = next;
  return walker.out <= minute || field->fire_time[walker.cell] <= minute ? FIRE_NOBODY
                                                                         : walker.cell;
}

static fire_picture plan_picture(const fire_field *field, int64_t minute, fire_output *output) {
  fire_picture picture = {.field = field,
                          .output = output,
                          .minute = minute,
                          .person = person_at(field, minute),
                          .scale =
                              choose_scale(field->rows > field->cols ? field->rows : field->cols)};
  int64_t steps = 0;
  for (int32_t cell = 0; cell < field->cells; cell++) {
    picture.sources += fire_role_at(field, cell) == FIRE_FIRE;
    picture.exits += fire_is_exit(field, cell);
    if (field->fire_time[cell] != FIRE_NEVER && field->fire_time[cell] > steps)
      steps = field->fire_time[cell];
  }
  picture.band_steps = steps ? (steps + FIRE_MOST_BANDS - 1) / FIRE_MOST_BANDS : 1;
  picture.bands = (int32_t)((steps + picture.band_steps - 1) / picture.band_steps);
  return picture;
}

static void print_outcome(const fire_field *field, fire_output *output) {
  if (field->escape != FIRE_NEVER)
    fire_print(output, "Out in %" PRId64 " minute%s", field->escape, field->escape == 1 ? "" : "s");
  else
    fire_print(output, "%s", field->person == FIRE_NOBODY ? "Nobody on the map" : "No way out");
}

static void print_heading(const fire_picture *picture) {
  const fire_field *field = picture->field;
  fire_output *output = picture->output;
  fire_print(output, "<text x='%d' y='44' font-size='22' font-weight='bold'>", MARGIN);
  print_outcome(field, output);
  fire_print(output, "</text>\n<text x='%d' y='66' fill='#566273'>", MARGIN);
  if (picture->minute != FIRE_OVERVIEW)
    fire_print(output, "At minute %" PRId64 " &#183; ", picture->minute);
  fire_print(output, "%" PRId32 " &#215; %" PRId32 " cells", field->rows, field->cols);
  if (!picture->sources)
    fire_print(output, " &#183; no fire");
  else if (field->rules->classic_period > 1)
    fire_print(output, " &#183; the fire takes %" PRId32 " minutes a cell",
               field->rules->classic_period);
  fire_print(output, "</text>\n");
}

fire_status fire_write_svg(const fire_field *field, int64_t minute, fire_output *output) {
  const fire_picture picture = plan_picture(field, minute, output);
  const int32_t map_width = (int32_t)(field->cols * picture.scale);
  const int32_t width =
      2 * MARGIN + (map_width > FIRE_LEGEND_WIDTH ? map_width : FIRE_LEGEND_WIDTH);
  const int32_t legend_top = MAP_TOP + (int32_t)(field->rows * picture.scale) + ABOVE_LEGEND;
  const int32_t height = legend_top + fire_legend_height(&picture) + MARGIN;

  fire_print(output,
             "<svg xmlns='http://www.w3.org/2000/svg' width='%" PRId32 "' height='%" PRId32
             "' viewBox='0 0 %" PRId32 " %" PRId32 "' role='img' fill='" FIRE_INK
             "' font-family='Helvetica,Arial,sans-serif' font-size='13'>\n<title>",
             width, height, width, height);
  print_outcome(field, output);
  fire_print(output,
             "</title>\n<rect x='.5' y='.5' width='%" PRId32 "' height='%" PRId32
             "' rx='10' fill='#fff' stroke='#d0d7e0'/>\n",
             width - 1, height - 1);
  print_heading(&picture);
  fire_print(output, "<g transform='translate(%" PRId32 " %d) scale(%s)'>\n",
             (width - map_width) / 2, MAP_TOP, fire_to_decimal(picture.scale).text);
  fire_paint_map(&picture);
  fire_print(output, "</g>\n<g transform='translate(%d %" PRId32 ")'>\n", MARGIN, legend_top);
  fire_paint_legend(&picture);
  fire_print(output, "</g>\n</svg>\n");
  return fire_output_status(output);
}
