/* The virtual table under fire_times and fire_cases. Each is a function of its arguments whose rows
 * form a rectangle, numbered by its first one or two columns, the keys. */
#ifndef FIRE_TABLE_H
#define FIRE_TABLE_H

#include "sqlite/answer.h"

typedef struct {
  sqlite3_vtab_cursor base;
  fire_answer *answer;
  int32_t row, col; /* The keys, from 0. */
  int32_t first_col, end_row, end_col;
} fire_cursor;

typedef struct {
  const char *name, *schema, *usage;
  int keys, columns; /* The arguments are hidden columns that follow these. */

  /* Fills in the answer's contents and size from its arguments. */
  fire_status (*compute)(fire_answer *answer);

  /* Sets the result for a column that is no key or argument; by default it is NULL. */
  fire_status (*column)(const fire_cursor *cursor, int column, sqlite3_context *sql);
} fire_table_kind;

extern const fire_table_kind fire_times_table;
extern const fire_table_kind fire_cases_table;

/* Returns an SQLite result code. */
int fire_register_table(sqlite3 *db, fire_connection *connection, const fire_table_kind *kind);

#endif
