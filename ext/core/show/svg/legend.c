/* Paints the legend: a key for each mark that has been shown, in as many lines as that takes, the
 * fire's scale, and a note if the picture is a sample. */
#include "core/show/svg/paint.h"

/* In pixels. */
enum { KEY = 18, KEY_LINE = 26, AFTER_KEY = 15, BAND = 63, SCALE_HEIGHT = 62 };

static fire_phrase label_of(const fire_picture *picture, fire_mark mark) {
  const fire_look *look = &fire_looks[mark];
  const fire_tally range = picture->tallies[mark];
  fire_phrase label = {""};
  fire_add_words(&label, "%s", look->name);
  if (mark == FIRE_MARK_QUEUE && picture->is_overview && !picture->is_film)
    fire_add_words(&label, " at its longest");
  if (!look->range) return label;
  const char *verb = "";
  if (mark == FIRE_MARK_CUT || mark == FIRE_MARK_TIGHT)
    verb = picture->fire_time[picture->close_call.tight] == range.most ? "burns " : "closes ";
  fire_add_words(&label, " (%s%s", verb, look->range);
  if (mark == FIRE_MARK_TOLL) {
    if (range.least < range.most) fire_add_words(&label, "%d to ", (int)range.least);
    fire_add_words(&label, "%d)", (int)range.most);
    return label;
  }
  if (range.least < range.most)
    fire_add_words(&label, "%s to ", fire_bare_time(picture, range.least).text);
  fire_add_words(&label, "%s)", fire_duration(picture, range.most).text);
  return label;
}

/* A tint lies over unburnt floor, and a texture's tile is scaled to fill the key. */
static void paint_key(fire_painter *painter, fire_mark mark, int32_t x, int32_t y) {
  const bool is_tinted = mark < FIRE_CELL_MARKS && painter->picture->tinted >> mark & 1;
  if (fire_looks[mark].shape && !is_tinted) {
    fire_paint_marker(painter, mark, (fire_point){x + KEY / 2.0, y + KEY / 2.0}, KEY + 1, "");
    return;
  }
  const int32_t side = fire_cells_for(FIRE_ROOMY, painter->picture->scale);
  fire_emit(painter->svg,
            "<g transform='translate(%d %d) scale(%f)'><rect width='%d' height='%d' "
            "fill='" FIRE_UNBURNT_COLOUR "'/><rect width='%d' height='%d' fill='",
            x, y, (double)KEY / side, side, side, side, side);
  fire_emit_paint(painter, mark);
  fire_emit(painter->svg, "'/></g>\n");
}

/* The people come first, and then the cells. */
static int32_t paint_keys(fire_painter *painter, int32_t y, int32_t width) {
  for (int32_t i = 0, x = 0; i < FIRE_MARKS; i++) {
    const fire_mark mark = (fire_mark)((FIRE_CELL_MARKS + i) % FIRE_MARKS);
    if (!painter->has_shown[mark] || !fire_looks[mark].name) continue;
    const fire_phrase label = label_of(painter->picture, mark);
    const int32_t needs = KEY + 5 + fire_text_width(label.text);
    if (x + needs > width) {
      x = 0;
      y += KEY_LINE;
    }
    paint_key(painter, mark, x, y);
    fire_paint_text(painter, x + KEY + 5, y + 14, "", label.text);
    x += needs + AFTER_KEY;
  }
  return y + KEY_LINE;
}

/* A bar, with each band's last minute under it. A long number gets smaller type. */
static int32_t paint_scale(fire_painter *painter, int32_t y) {
  const fire_picture *picture = painter->picture;
  const fire_intervals *bands = &picture->bands;
  fire_phrase heading = {""};
  fire_add_words(&heading, "Catches fire within (%s)", fire_unit(picture));
  fire_paint_text(painter, 0, y + 16, "", heading.text);
  for (int32_t band = 0; band < bands->count; band++) {
    const fire_phrase end = fire_bare_time(picture, bands->ends[band]);
    fire_emit(painter->svg,
              "<rect x='%d' y='%d' width='%d' height='14' fill='%s'/><text x='%d' y='%d' "
              "font-size='%.1f' text-anchor='end'>%s</text>\n",
              band * BAND, y + 24, BAND, fire_band_colour(band, bands->count), (band + 1) * BAND,
              y + 53, 13 * BAND / fire_larger(BAND, fire_text_width(end.text)), end.text);
  }
  return y + SCALE_HEIGHT;
}

static void note_sample(fire_phrase *note, int32_t drawn, int32_t count, const char *things) {
  if (drawn < count)
    fire_add_words(note, "%s %d of %d %s", *note->text ? "," : "Drawn:", drawn, count, things);
}

int32_t fire_paint_legend(fire_painter *painter, int32_t top, int32_t width) {
  const fire_picture *picture = painter->picture;
  int32_t y = paint_keys(painter, top, width);
  if (picture->bands.count) y = paint_scale(painter, y);
  fire_phrase note = {""};
  note_sample(&note, picture->drawn, picture->graph->people, "people");
  note_sample(&note, picture->routes, picture->out.count, "routes");
  note_sample(&note, picture->drawn_queues, picture->queue_count, "queues");
  if (!*note.text) return y - (KEY_LINE - KEY);
  fire_paint_text(painter, 0, y + 14, " fill='" FIRE_FAINT_INK "'", note.text);
  return y + KEY;
}
