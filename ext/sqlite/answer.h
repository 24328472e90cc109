/* An answer: a table function's arguments, and what has been worked out from them. Cursors share
 * it, so that a join which repeats a map does not search again. */
#ifndef FIRE_ANSWER_H
#define FIRE_ANSWER_H

#include "sqlite/connection.h"

#include "core/read/cases.h"
#include "core/search/field.h"

enum { FIRE_MOST_ARGUMENTS = 2 };

typedef struct {
  fire_connection *connection;
  int users;
  sqlite3_value *arguments[FIRE_MOST_ARGUMENTS]; /* Copies; C's NULL for SQL's. */
  sqlite3_int64 first_rowid;                     /* 0 until it is asked for. */
  int32_t rows, cols;
  fire_field field;     /* Of fire_times. */
  fire_case_list cases; /* Of fire_cases. */
} fire_answer;

/* `arguments` has FIRE_MOST_ARGUMENTS values, any of which may be C's NULL. */

/* An answer with no rows yet, whose first user is the caller; NULL when memory runs out. */
fire_answer *fire_new_answer(fire_connection *connection, sqlite3_value **arguments);
bool fire_answers(const fire_answer *answer, sqlite3_value **arguments);

/* Makes `*holder` a user of `answer` instead of what it held. Either may be NULL. */
void fire_hold_answer(fire_answer **holder, fire_answer *answer);

/* The planner drops rows with equal rowids when it splits an OR, so rowids must agree for equal
 * arguments and differ for different ones. They count up from a hash of the arguments. */
fire_status fire_first_rowid(fire_answer *answer, sqlite3_int64 *rowid);

#endif
