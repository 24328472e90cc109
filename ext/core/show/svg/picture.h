/* A picture's plan: what is on the map, who is drawn, and how time is cut. The painters share it.
 *
 * A film is the still overview with CSS animations added, and what only the film shows is
 * transparent without them. So whatever does not play them shows the still.
 *
 * What keeps 1000 by 1000 cells under 10 MB: the cells take at most 8.3 MB (ground.c), textures
 * 0.4 MB (ground.c), dots and queues 0.4 MB, and routes with their motion 0.8 MB (figures.c). */
#ifndef FIRE_PICTURE_H
#define FIRE_PICTURE_H

#include "core/show/show.h"
#include "core/show/svg/panels.h"

/* Goes in every id and animation's name, so that pictures in one page share none. Once the picture
 * is whole, it is replaced by a hash of the text. */
#define FIRE_PICTURE_NAME "~~~~~~~~"

/* In pixels: a cell that has room for a marker, one that has room for a number too, and the least
 * size of a marker. */
enum { FIRE_ROOMY = 12, FIRE_ROOMY_FOR_NUMBERS = 36, FIRE_LEAST_MARKER = 18 };

/* More markers than this would hide a map that is not roomy. */
enum { FIRE_FEW = 32 };

/* Up to so many cells, there are bytes to spare for detail. */
enum { FIRE_MODEST_CELLS = 300000 };

/* More frames make a smoother film, and one that is larger and slower to paint. */
enum { FIRE_MOST_BANDS = 8, FIRE_MOST_FRAMES = 120 };

/* The bands of the fire's colour scale, or the frames of a film. An interval holds the minutes
 * after the previous end, up to and including its own. */
typedef struct {
  int32_t count;
  int64_t ends[FIRE_MOST_FRAMES];
} fire_intervals;

/* What the ground is to the two movers. Slow ground may be of either kind that can be walked on. */
typedef enum {
  FIRE_GROUND_FLOOR,
  FIRE_GROUND_FIREPROOF,
  FIRE_GROUND_WALL,
  FIRE_GROUND_WOOD, /* A wall that can burn. */
  FIRE_GROUND_KINDS
} fire_ground_kind;

/* What a building adds to a walkable tile. A tile may have several. */
typedef enum {
  FIRE_FIXTURE_STAIRS,
  FIRE_FIXTURE_LINK_END, /* A link leads to it, and none of that number leaves it. */
  FIRE_FIXTURE_LINK,
  FIRE_FIXTURE_ONE_WAY,
  FIRE_FIXTURE_DEAD_END, /* It may be left in no direction. */
  FIRE_FIXTURE_DOOR,     /* It has a headway. */
  FIRE_FIXTURE_CLOSING,
  FIRE_FIXTURES
} fire_fixture;

/* How many things have some number, and its range. All zeros is none. */
typedef struct {
  int32_t count;
  int64_t least, most;
} fire_tally;

/* A stop on a path where the move or the pace changes, or where the person waits. */
typedef struct {
  int32_t cell;
  bool turns;   /* The move changes, the path ends, or the cell is the tight one. */
  bool is_jump; /* The way here is by stairs or a link. */
  int64_t arrive, leave;
  double along; /* The route's length so far, in cells. */
} fire_corner;

/* A route as it is drawn. All zeros is none. */
typedef struct {
  fire_buffer corners;
  int32_t count;
  int64_t out; /* FIRE_NEVER if it stops short of that. */
} fire_route_line;

/* A way by stairs or a link that some drawn route takes. */
typedef struct {
  int32_t from, to;
} fire_jump;

/* More arrows than this would hide the map, and could not be followed. Then there are none. */
enum { FIRE_MOST_JUMPS = 48 };

/* A person who is drawn. */
typedef struct {
  int32_t start;
  int32_t cell; /* At the picture's minute; FIRE_NO_CELL if out, or if that was not worked out. */
  int64_t out;  /* Or FIRE_NEVER. */
  fire_route_line route; /* As far as the picture's minute. */
} fire_figure;

/* The narrowest miss, or if there is none the narrowest escape. */
typedef struct {
  int32_t tight;         /* As in fire_explain. If it is FIRE_NO_CELL, there is nothing to show. */
  int32_t culprit;       /* The fire that causes a miss, if it starts elsewhere; or FIRE_NO_CELL. */
  int64_t margin, end;   /* The second is when the tight cell burns or closes. */
  fire_route_line route; /* Of the last minute. None if the usual route passes `tight` too. */
} fire_close_call;

/* The people who wait at one door, however wide. */
typedef struct {
  double x, y;           /* The door's place, summed over the waits. */
  double back_x, back_y; /* The step from the door to the person, summed likewise. */
  int32_t waits;
  int32_t waiting, longest; /* While the waits are played through, and so far. */
  int32_t rank;             /* Among those that are drawn, from 1; or 0. */
  int32_t shown;            /* Its length at the picture's minute, or in an overview the longest. */
} fire_door_queue;

/* More counts than this would hide the map. */
enum { FIRE_MOST_QUEUES = 16 };

typedef struct {
  int32_t count, drawn;
  fire_door_queue longest[FIRE_MOST_QUEUES];
  int32_t lengths[FIRE_MOST_FRAMES][FIRE_MOST_QUEUES]; /* Of those, at the end of each frame. */
  int32_t waiting[FIRE_MOST_FRAMES];                   /* In all queues. */
  int64_t longest_wait;                                /* Of one person, at all doors together. */
} fire_door_queues;

typedef struct {
  fire_output keyframes; /* The style sheet so far. */
  int32_t animations;
  const fire_intervals *frames;
} fire_film;

typedef struct {
  fire_planner *planner;
  fire_output *output;
  fire_film *film; /* NULL in a still. */
  const fire_graph *graph;
  const int64_t *fire_time;
  bool overview;
  int64_t minute; /* In an overview, the last there is. */
  double scale;   /* Pixels for each cell. */
  fire_panels panels;

  /* By symbol. */
  uint8_t ground[FIRE_SYMBOLS];
  bool is_slow[FIRE_SYMBOLS];
  uint8_t fixtures[FIRE_SYMBOLS];    /* A bit for each. */
  uint8_t link_number[FIRE_SYMBOLS]; /* Of the links that lead to it, from 1; or 0. */

  /* Cells. */
  int32_t grounds[FIRE_GROUND_KINDS], unburnt, sources, exits;
  fire_tally slow, late, burning;   /* Minutes to walk, to ignite, and of catching fire after 0. */
  fire_tally fitted[FIRE_FIXTURES]; /* With the headways of doors, and the minutes of closing. */
  uint8_t tinted;                   /* A bit for each fixture that is too common for markers. */
  fire_intervals bands;

  /* People. */
  fire_setting_off setting_off;
  fire_tally out;
  int32_t caught; /* By the picture's minute. */
  bool as_dots;   /* There are too many for a marker each. */
  fire_figure *figures;
  int32_t figure_count, routes;
  int32_t drawn;           /* The figures, except those whose place was not worked out. */
  int32_t route_keyframes; /* The most that one figure's motion may take. */
  fire_close_call close_call;
  fire_jump jumps[FIRE_MOST_JUMPS];
  int32_t jump_count;
  fire_door_queues *queues; /* NULL unless people set off in turn. */

  /* Only for a film, or a picture with queues. */
  fire_intervals frames;                                         /* The first is minute 0 alone. */
  int32_t out_by[FIRE_MOST_FRAMES], caught_by[FIRE_MOST_FRAMES]; /* People, by each one's end. */
} fire_picture;

/* For a picture whose first three members are set. Whatever the status, it must be freed. */
fire_status fire_plan_picture(fire_picture *picture, int64_t minute);
void fire_free_picture(fire_picture *picture);

/* The parts of that plan which have files of their own. */
void fire_plan_fixtures(fire_picture *picture, const int32_t *cells_by_symbol);
void fire_cut_time(fire_picture *picture, bool with_frames);
fire_status fire_choose_figures(fire_picture *picture);
fire_status fire_plan_close_call(fire_picture *picture);
fire_status fire_count_queues(fire_picture *picture);

/* The interval that holds a minute, which must not be after the last end. */
int32_t fire_interval_of(const fire_intervals *intervals, int64_t minute);

/* figures.c: when the person who starts on a cell is out, or FIRE_NEVER. */
int64_t fire_minute_out(const fire_picture *picture, int32_t start);

static inline void fire_add_to_tally(fire_tally *tally, int32_t count, int64_t number) {
  if (!tally->count || number < tally->least) tally->least = number;
  if (number > tally->most) tally->most = number;
  tally->count += count;
}

static inline bool fire_gets_markers(const fire_picture *picture, int32_t count) {
  return picture->scale >= FIRE_ROOMY || count <= FIRE_FEW;
}

/* In cells: what is `cells` across, but must not be thinner than `pixels`. */
static inline double fire_at_least(const fire_picture *picture, double cells, double pixels) {
  return cells * picture->scale > pixels ? cells : pixels / picture->scale;
}

/* A bit for each fixture that has a marker on the cell. */
static inline int fire_marked_fixtures(const fire_picture *picture, int32_t cell) {
  return picture->fixtures[fire_symbol_at(picture->graph, cell)] & ~picture->tinted;
}

static inline bool fire_ignites_late(const fire_graph *graph, int32_t cell) {
  const int64_t ignite = fire_number_at(graph, FIRE_IGNITE, cell);
  return ignite != 0 && ignite != FIRE_NEVER;
}

/* The map's painters, from the bottom up. They work in cells, from its top left corner. */
fire_status fire_paint_ground(const fire_picture *picture);
void fire_paint_marks(const fire_picture *picture);
void fire_paint_routes(const fire_picture *picture);
void fire_paint_floor_labels(const fire_picture *picture);
void fire_paint_fixtures(const fire_picture *picture);
void fire_paint_close_call(const fire_picture *picture);
void fire_paint_people(const fire_picture *picture);
void fire_paint_queues(const fire_picture *picture);

/* In pixels, from their top left corner. Each returns its height. */
int32_t fire_paint_chart(const fire_picture *picture, int32_t width);
int32_t fire_paint_legend(const fire_picture *picture, int32_t top, int32_t width);

#endif
