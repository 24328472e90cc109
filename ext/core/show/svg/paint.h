/* The painters, which turn a picture's plan into SVG. Each file calls only those before it.
 *
 * A film is the still overview with CSS animations added, and what only the film shows is
 * transparent without them. So whatever does not play them shows the still.
 *
 * What keeps 1000 by 1000 cells under 10 MB: their colours take at most 8.3 MB and their tints 0.4
 * MB (ground.c), dots and queues 0.5 MB, and routes with their motion 0.8 MB (figures.c). */
#ifndef FIRE_PAINT_H
#define FIRE_PAINT_H

#include "core/show/svg/pen.h"

typedef struct {
  const fire_picture *picture;
  fire_output *svg;
  fire_output keyframes; /* A film's style sheet so far. */
  int32_t animations;
  bool has_shown[FIRE_MARKS]; /* The legend is painted last, and explains only these. */
} fire_painter;

static inline void fire_paint_text(fire_painter *painter, int32_t x, int32_t y,
                                   const char *attributes, const char *text) {
  fire_emit(painter->svg, "<text x='%d' y='%d'%s>", x, y, attributes);
  fire_emit_text(painter->svg, text);
  fire_emit(painter->svg, "</text>\n");
}

/* film.c: the moment of a minute, in percent of the film's loop. */
double fire_moment_of(const fire_picture *picture, int64_t minute);

/* The first starts the keyframes of a new animation, which must be ended with "}", and returns its
 * number. The second writes the attribute that plays one, with a CSS timing function. */
int32_t fire_begin_animation(fire_painter *painter);
void fire_play(fire_painter *painter, int32_t animation, const char *timing);

/* Writes the attribute that makes a stroke flare at `minute` and then fade to `colour`. */
void fire_play_catching(fire_painter *painter, int64_t minute, const char *colour);

/* Opens a <g> for something that is there from one minute until another, and that a still overview
 * may or may not show. It returns false, and writes nothing, if the picture has no need of it. */
bool fire_open_period(fire_painter *painter, int64_t from, int64_t until, bool in_overview);

/* These open a <g> for what only one frame of a film shows, and for what only a still shows. */
void fire_open_frame(fire_painter *painter, int32_t frame);
void fire_open_still(fire_painter *painter);

/* In pixels: the clock on the baseline `y`, and under it a bar that fills as the film plays. */
void fire_paint_clock(fire_painter *painter, int32_t y, int32_t width);

/* shapes.c: a marker that is about `size` across. `label` may be empty. */
void fire_paint_marker(fire_painter *painter, fire_mark mark, fire_point at, double size,
                       const char *label);

/* The same for one that becomes another at a minute, which may be FIRE_NEVER. */
void fire_paint_change(fire_painter *painter, fire_mark mark, int64_t minute, fire_point at,
                       double size, const char *label);

/* A curved arrow, for FIRE_MARK_JUMP or FIRE_MARK_CULPRIT. `width` is in pixels. */
void fire_paint_arrow(fire_painter *painter, fire_mark mark, fire_point from, fire_point to,
                      double width);

/* A texture's tile is the fewest cells that are FIRE_ROOMY. Define it before writing its paint. */
void fire_define_texture(fire_painter *painter, fire_mark mark);
void fire_emit_paint(fire_painter *painter, fire_mark mark);

/* These paint the map, in cells. They are in ground.c, guides.c, signs.c, routes.c, people.c and
 * queues.c. */
void fire_paint_ground(fire_painter *painter);
void fire_paint_guides(fire_painter *painter);
void fire_paint_signs(fire_painter *painter);
void fire_paint_routes(fire_painter *painter);
void fire_open_walk(fire_painter *painter, const fire_line *line); /* A <g> that moves along it. */
void fire_paint_people(fire_painter *painter);
void fire_paint_queues(fire_painter *painter);

/* queues.c and legend.c: in pixels, from `top` down. Each returns where it ends. */
int32_t fire_paint_chart(fire_painter *painter, int32_t top, int32_t width);
int32_t fire_paint_legend(fire_painter *painter, int32_t top, int32_t width);

#endif
