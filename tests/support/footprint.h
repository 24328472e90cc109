/* Measures the memory that a query takes, for the tests and the benchmark. */
#ifndef FOOTPRINT_H
#define FOOTPRINT_H

#include "support/database.h"
#include "support/maps.h"

#define ESCAPE_QUERY "SELECT fire_escape(?)"
#define EVERY_COLUMN_QUERY "SELECT * FROM fire_times(?) LIMIT 1"
#define WHOLE_RULE                                                                                 \
  "'{\"moves\":8,\"fire_moves\":8,\"diagonal_cost\":2,\"tiles\":{\"F\":{\"ignite\":99},\"#\":{"    \
  "\"burn\":20}}}'"
#define WHOLE_RULE_QUERY "SELECT * FROM fire_times(?, " WHOLE_RULE ") LIMIT 1"

/* Rubble with two fires. */
test_map usual_map(int side);

/* The worst case for the queues: two cells in three are on fire. */
test_map blazing_map(int rows, int cols);

/* The most that SQLite's allocator holds while the query gives its one row, beyond what it held
 * before. The map is the query's parameter, and is not copied. */
double bytes_per_cell(sqlite3 *db, const char *sql, const test_map *map);

#endif
