/* Query plans for the table functions: which constraints reach xFilter, and at what cost. */
#ifndef FIRE_PLAN_H
#define FIRE_PLAN_H

#include "sqlite/table.h"

/* What xFilter may be given, in the order of its values. Bit n of a plan says that input n is. */
enum { FIRE_INPUT_TEXT, FIRE_INPUT_OPTIONS, FIRE_INPUT_ROW, FIRE_INPUT_COL, FIRE_INPUTS };

/* The body of xBestIndex. */
int fire_choose_plan(const fire_table_kind *kind, sqlite3_index_info *info);

/* Sorts xFilter's values by input, with C's NULL for those that the plan lacks. */
void fire_unpack_plan(int plan, sqlite3_value **values, sqlite3_value *inputs[FIRE_INPUTS]);

#endif
