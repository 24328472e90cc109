/* A map: a grid whose every cell has a role under some rules, and what was counted on it. */
#ifndef FIRE_MAP_H
#define FIRE_MAP_H

#include "core/grid.h"
#include "core/rules.h"

enum { FIRE_NOBODY = -1, FIRE_LISTED_FIRES = 1024 };

/* It borrows its grid and its rules. A place on it is an offset into the grid's text. */
typedef struct {
  fire_grid grid;
  const fire_rules *rules;
  int32_t people, fires; /* The cells of each role. */
  int32_t person;        /* The place of the last one, or FIRE_NOBODY. */
  /* The fires, in no order, if there are at most FIRE_LISTED_FIRES; and an entry for the scan to
   * write on. */
  int32_t fire_places[FIRE_LISTED_FIRES + 1];
} fire_map;

#endif
