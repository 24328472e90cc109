/* The virtual table under every table function. */
#ifndef FIRE_TABLE_H
#define FIRE_TABLE_H

#include "sqlite/answer.h"

extern const fire_table_kind fire_times_table;
extern const fire_table_kind fire_starts_table;
extern const fire_table_kind fire_explain_table;
extern const fire_table_kind fire_evacuate_table;
extern const fire_table_kind fire_paths_table;
extern const fire_table_kind fire_cases_table;
extern const fire_table_kind fire_mazes_table;

/* Returns an SQLite result code. */
int fire_register_table(sqlite3 *db, fire_connection *connection, const fire_table_kind *kind);

#endif
