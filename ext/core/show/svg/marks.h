/* Everything that a picture can show, and how it looks. The map and its legend both draw from this
 * one table. Nothing in it differs by hue alone. */
#ifndef FIRE_MARKS_H
#define FIRE_MARKS_H

#include "core/rules.h"

#define FIRE_INK "#1f2733"
#define FIRE_FAINT_INK "#566273"
#define FIRE_WALL_COLOUR "#2b3442"
#define FIRE_UNBURNT_COLOUR "#e4ebf3"
#define FIRE_SOURCE_COLOUR "#a8112d"
#define FIRE_EXIT_COLOUR "#00a3a3"
#define FIRE_ROUTE_COLOUR "#1348c9"

typedef enum {
  /* What a cell is. It may be several of these, and a set of them has a bit for each. */
  FIRE_MARK_EXIT,
  FIRE_MARK_FIRE,
  FIRE_MARK_LATE_FIRE,
  FIRE_MARK_STAIRS,
  FIRE_MARK_LINK_END, /* A link leads to it, and none leads back. */
  FIRE_MARK_LINK,
  FIRE_MARK_ONE_WAY,
  FIRE_MARK_DEAD_END,
  FIRE_MARK_KEY,
  FIRE_MARK_LOCK,
  FIRE_MARK_TO_COLLECT,
  FIRE_MARK_DOOR,
  FIRE_MARK_CLOSES, /* The tints of these four depend on the cell's number. */
  FIRE_MARK_OPENS,
  FIRE_MARK_TOLL,
  FIRE_MARK_SLOW,
  FIRE_MARK_OWN_TILE, /* A floor with an entry in "tiles", and no other mark. */
  FIRE_MARK_WOOD,
  FIRE_MARK_WALL,
  FIRE_MARK_FIREPROOF,
  FIRE_MARK_UNBURNT,

  /* What happens on the map. */
  FIRE_MARK_PERSON,
  FIRE_MARK_DELAYED,
  FIRE_MARK_PERSON_DOT,
  FIRE_MARK_TRAPPED,
  FIRE_MARK_TRAPPED_DOT,
  FIRE_MARK_CAUGHT,
  FIRE_MARK_START,
  FIRE_MARK_ROUTE,
  FIRE_MARK_JUMP,
  FIRE_MARK_WAIT,
  FIRE_MARK_NEAR_MISS,
  FIRE_MARK_LAST_MINUTE,
  FIRE_MARK_CUT,
  FIRE_MARK_TIGHT,
  FIRE_MARK_CULPRIT,
  FIRE_MARK_QUEUE,
  FIRE_MARK_OPEN_EDGE,

  /* What the marks of cells may become. */
  FIRE_MARK_CLOSED,
  FIRE_MARK_OPENED,
  FIRE_MARK_UNLOCKED,
  FIRE_MARK_TAKEN,

  FIRE_MARKS,
  FIRE_CELL_MARKS = FIRE_MARK_PERSON
} fire_mark;

#define FIRE_ONLY(mark) (UINT32_C(1) << (mark))

/* Any member may be left out. */
typedef struct {
  const char *name;  /* In the legend. */
  const char *range; /* The legend's words before the range of the mark's numbers. */
  fire_key number;   /* Which number of a cell that is. */

  fire_mark becomes; /* The marker that replaces this one, if it changes. */
  const char *shape; /* A marker: elements about 20 units across, centred on the origin. */
  const char *label; /* The attributes of a text on the marker. */

  const char *paint;   /* The colour of cells that have no marker. */
  const char *texture; /* In place of that colour: elements that fill 12 by 12 units. */
} fire_look;

extern const fire_look fire_looks[FIRE_MARKS];

/* The colour of one of so many bands of the fire's scale. */
enum { FIRE_MOST_BANDS = 8 };
const char *fire_band_colour(int32_t band, int32_t bands);

#endif
