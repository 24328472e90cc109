/* Query plans for the table functions: which constraints reach xFilter, and at what cost. */
#ifndef FIRE_PLAN_H
#define FIRE_PLAN_H

#include "sqlite/answer.h"

/* What xFilter may be given, in the order of its values. */
enum { FIRE_INPUT_SOURCE, FIRE_INPUT_OPTIONS, FIRE_INPUT_ROW, FIRE_INPUT_COL, FIRE_INPUTS };

/* Bit n of a plan says that input n is given. */
enum {
  FIRE_PLAN_ARGUMENTS = 1 << FIRE_INPUT_SOURCE | 1 << FIRE_INPUT_OPTIONS,
  FIRE_PLAN_KEYS = 1 << FIRE_INPUT_ROW | 1 << FIRE_INPUT_COL,
  /* SQLite will test `fire_options = ...` on every row, which no row passes if they are NULL. */
  FIRE_PLAN_RETESTS_OPTIONS = 1 << FIRE_INPUTS
};

/* The body of xBestIndex. */
int fire_choose_plan(const fire_table_kind *kind, sqlite3_index_info *info);

/* Sorts xFilter's values by input, with C's NULL for those that the plan lacks. */
void fire_unpack_plan(int plan, sqlite3_value **values, sqlite3_value *inputs[FIRE_INPUTS]);

#endif
