/* Query plans for the table functions: which constraints reach xFilter, and at what cost. */
#ifndef FIRE_PLAN_H
#define FIRE_PLAN_H

#include "sqlite/answer.h"

/* What xFilter may be given, in the order of its values. Any further values are compared with
 * columns, and are given only to be checked. */
enum { FIRE_INPUT_SOURCE, FIRE_INPUT_OPTIONS, FIRE_INPUT_ROW, FIRE_INPUT_COL, FIRE_INPUTS };

/* The body of xBestIndex. */
int fire_choose_plan(const fire_table_kind *kind, sqlite3_index_info *info);

/* Sorts xFilter's values by input, with C's NULL for those that the plan lacks. Refuses a query
 * from which SQLite would drop rows in silence. */
fire_status fire_unpack_plan(fire_context *core, const fire_table_kind *kind, int plan, int count,
                             sqlite3_value **values, sqlite3_value *inputs[FIRE_INPUTS]);

/* For a query that reads options which were not passed. Old SQLites do not show that in the plan.
 */
fire_status fire_refuse_absent_options(fire_context *core);

/* What a cursor has been asked so far. It starts as all zeros. */
typedef struct {
  const char *loop;
  bool had_argument[FIRE_MOST_ARGUMENTS]; /* One that was not NULL. */
} fire_loop_history;

/* Refuses a RIGHT JOIN that would lose or repeat rows. `loop` is xFilter's idxStr. */
fire_status fire_check_loop(fire_context *core, fire_loop_history *history, const char *loop,
                            sqlite3_value *inputs[FIRE_INPUTS]);

#endif
