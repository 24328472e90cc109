/* A picture's plan: where each cell is, what is on it, who is drawn, and how time is cut. It is
 * made from the planner's minutes and timed paths, and paint.h turns it into SVG.
 *
 * Each file calls only those that are declared before it. */
#ifndef FIRE_PICTURE_H
#define FIRE_PICTURE_H

#include "core/show/show.h"
#include "core/show/svg/marks.h"

/* In pixels: cells that have room for a marker, and for a number too; and a marker's least size. */
enum { FIRE_ROOMY = 12, FIRE_ROOMY_FOR_NUMBERS = 36, FIRE_LEAST_MARKER = 18 };

/* More markers than this would hide a map that is not roomy, and more counts of queues any map. */
enum { FIRE_FEW = 32, FIRE_MOST_QUEUES = 16 };

/* Up to so many cells, there are bytes to spare for detail. */
enum { FIRE_MODEST_CELLS = 300000 };

/* More frames make a smoother film, and one that is larger and slower to paint. */
enum { FIRE_MOST_FRAMES = 120 };

/* In cells, from the top left corner of the ground floor. */
typedef struct {
  double x, y;
} fire_point;

/* Each floor is a panel, and the panels stand in reading order. */
typedef struct {
  int32_t across, down;
  fire_point pitch; /* From one panel to the next. */
  fire_point size;  /* Of all together. */
  bool has_labels;
} fire_panels;

/* The bands of the fire's colour scale, or the frames of a film. An interval holds the minutes
 * after the previous end, up to and including its own. */
typedef struct {
  int32_t count;
  int64_t ends[FIRE_MOST_FRAMES];
} fire_intervals;

/* How many things have some number, and its range. All zeros is none. */
typedef struct {
  int32_t count;
  int64_t least, most;
} fire_tally;

/* A place on a route where the move or the pace changes, or where the person waits. */
typedef struct {
  fire_point at;
  int64_t arrive, leave;
  int32_t takes; /* The cell, if a key or something to collect is taken there; or FIRE_NO_CELL. */
  bool is_jump;  /* The way here is by stairs or a link. */
  double along;  /* The route's length so far, in cells. */
} fire_corner;

/* A route as it is drawn. All zeros is none. */
typedef struct {
  fire_buffer corners;
  int32_t count;
} fire_line;

/* A person who is drawn. */
typedef struct {
  int32_t start;
  int32_t cell;    /* At the picture's minute; FIRE_NO_CELL if out, or if that is not known. */
  int64_t out;     /* Or FIRE_NEVER. */
  fire_line route; /* As far as the picture's minute. */
} fire_figure;

/* The narrowest miss, or if there is none the narrowest escape. */
typedef struct {
  int32_t tight;   /* As in fire_explain. If it is FIRE_NO_CELL, there is nothing to show. */
  int32_t culprit; /* The fire that causes a miss, if it starts elsewhere; or FIRE_NO_CELL. */
  int64_t margin;
  fire_mark mark;  /* FIRE_MARK_CUT or FIRE_MARK_TIGHT. Its tally is when the cell is lost. */
  fire_line route; /* Of the last minute. None if the usual route passes `tight` too. */
} fire_close_call;

/* The people who wait at one door, however wide. */
typedef struct {
  int32_t door, front; /* The cells of one of the waits: the door, and where the person stands. */
  int32_t playing, longest; /* While the waits are played through, and so far. */
  int32_t shown;            /* Its length at the picture's minute, or in an overview the longest. */
  int32_t lengths[FIRE_MOST_FRAMES]; /* At the end of each frame. */
} fire_door_queue;

typedef struct {
  fire_planner *planner;
  const fire_graph *graph;
  const int64_t *fire_time;
  bool is_film, is_overview; /* A film is an overview too. */
  int64_t minute;            /* In an overview, the last there is. */
  double scale;              /* Pixels for each cell. */
  fire_panels panels;

  uint32_t marks[FIRE_SYMBOLS];   /* With layers, only those that do not depend on numbers. */
  fire_tally tallies[FIRE_MARKS]; /* Of the marks of cells, and of any other that has a range. */
  uint32_t tinted;                /* The marks of cells that get no markers. */
  fire_tally burning;             /* The minutes of catching fire, after 0. */
  fire_intervals bands, frames;   /* The first frame is minute 0 alone. */

  fire_setting_off setting_off;
  fire_tally out;
  bool as_dots; /* There are too many people for a marker each. */
  fire_figure *figures;
  int32_t figure_count, routes;
  int32_t drawn;           /* The figures, except those whose place is not known. */
  int32_t route_keyframes; /* The most that one figure's motion may take. */
  int64_t paid;            /* The most tolls on any route that was followed. */
  fire_close_call close_call;
  fire_buffer queues; /* The longest come first, and are drawn. */
  int32_t queue_count, drawn_queues;
  int64_t longest_wait; /* Of one person, at all doors together. */

  /* People, at the end of each frame. Only for a film, or a picture with queues. */
  int32_t out_by[FIRE_MOST_FRAMES], caught_by[FIRE_MOST_FRAMES], waiting[FIRE_MOST_FRAMES];
} fire_picture;

static inline void fire_add_to_tally(fire_tally *tally, int32_t count, int64_t number) {
  if (!tally->count || number < tally->least) tally->least = number;
  if (!tally->count || number > tally->most) tally->most = number;
  tally->count += count;
}

static inline double fire_larger(double a, double b) {
  return a > b ? a : b;
}

/* In cells: what is `cells` across, but must not be thinner than `pixels`. */
static inline double fire_at_least(const fire_picture *picture, double cells, double pixels) {
  return fire_larger(cells, pixels / picture->scale);
}

static inline int32_t fire_cells_for(double pixels, double scale) {
  return (int32_t)(pixels / scale + 0.999);
}

/* panels.c: sets `scale` and `panels`. */
void fire_lay_out_panels(fire_picture *picture);

/* The top left of a cell, and its middle. */
fire_point fire_top_left_of(const fire_picture *picture, int32_t cell);
fire_point fire_middle_of(const fire_picture *picture, int32_t cell);

/* The octile distance. It needs no square root, and is at most 8% more than the true one. */
double fire_distance(fire_point from, fire_point to);

/* cells.c: finds the marks of the cells, and counts them. */
void fire_plan_marks(fire_picture *picture);
uint32_t fire_add_marks_of_numbers(const fire_picture *picture, int32_t cell);

static inline uint32_t fire_marks_at(const fire_picture *picture, int32_t cell) {
  return fire_uses(picture->graph->rules, FIRE_KEY_LAYERS)
             ? fire_add_marks_of_numbers(picture, cell)
             : picture->marks[fire_symbol_at(picture->graph, cell)];
}

/* intervals.c: sets `bands` and `frames`. */
void fire_cut_time(fire_picture *picture);

/* The interval that holds a minute; or the last, if the minute is later. */
int32_t fire_interval_of(const fire_intervals *intervals, int64_t minute);

/* corners.c: finds about so many corners of a path, or of its start. `line` must be empty. */
enum { FIRE_MOST_CORNERS = 20000 };
fire_status fire_outline_path(const fire_picture *picture, const fire_path *path, fire_line *line);

/* close_call.c, figures.c and waits.c: each plans the part of its name. */
fire_status fire_plan_close_call(fire_picture *picture);
fire_status fire_plan_figures(fire_picture *picture);
fire_status fire_plan_waits(fire_picture *picture);

/* picture.c: whatever the status, the picture must be freed. */
fire_status fire_plan_picture(fire_planner *planner, int64_t minute, bool is_film,
                              fire_picture *picture);
void fire_free_picture(fire_picture *picture);

#endif
