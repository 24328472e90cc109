/* A table function, and its answers. An answer holds one call's arguments and what has been worked
 * out from them. Its rows form a rectangle, which the first columns, the keys, may number. */
#ifndef FIRE_ANSWER_H
#define FIRE_ANSWER_H

#include "sqlite/connection.h"

/* What the table is made from, and then its options. Either may be C's NULL. */
enum { FIRE_MOST_ARGUMENTS = 2 };

typedef struct fire_table_kind fire_table_kind;

/* Each kind of table has a larger struct that starts with this one. Cursors share it. */
typedef struct fire_answer {
  const fire_table_kind *kind;
  fire_connection *connection;
  int users;
  sqlite3_value *arguments[FIRE_MOST_ARGUMENTS]; /* Copies; C's NULL for SQL's. */
  uint64_t hash;                                 /* Of the arguments; 0 until it is needed. */
  int64_t rows;
  int32_t cols;
  struct fire_answer *next_in_cache;
  bool was_offered;   /* To a cache. */
  size_t cached_size; /* 0 unless it is in a cache. */
} fire_answer;

struct fire_table_kind {
  const char *name, *schema, *usage;
  int keys, columns; /* The arguments are hidden columns that follow these. */
  size_t answer_size;

  /* Fills in a zeroed answer's size and contents from its arguments. */
  fire_status (*open)(fire_answer *answer);

  /* Says how many of a row's columns it has; or is NULL, if every row has all of them. */
  fire_status (*width)(fire_answer *answer, int64_t row, int32_t *cols);

  /* Sets the result, by default NULL, for a column that is no key or argument. `row` and `col`
   * count from 0. */
  fire_status (*column)(fire_answer *answer, int64_t row, int32_t col, int column,
                        sqlite3_context *sql);

  /* Frees the contents, even if `open` failed. */
  void (*close)(fire_answer *answer);

  /* The bytes that the contents take by now. Only a table with keys needs it. */
  size_t (*size)(const fire_answer *answer);
};

/* The caller is the first user of `*answer`, which is NULL after a failure. */
fire_status fire_open_answer(const fire_table_kind *kind, fire_connection *connection,
                             sqlite3_value **arguments, fire_answer **answer);

/* Makes `*holder` a user of `answer` instead of what it held. Either may be NULL. */
void fire_hold_answer(fire_answer **holder, fire_answer *answer);

/* False for a NULL answer. */
bool fire_has_arguments(const fire_answer *answer, sqlite3_value **arguments);

/* Each is 0 only when memory runs out. */
uint64_t fire_hash_arguments(sqlite3_value **arguments);
uint64_t fire_answer_hash(fire_answer *answer);

extern const fire_table_kind fire_times_table;
extern const fire_table_kind fire_starts_table;
extern const fire_table_kind fire_explain_table;
extern const fire_table_kind fire_evacuate_table;
extern const fire_table_kind fire_paths_table;
extern const fire_table_kind fire_cases_table;
extern const fire_table_kind fire_mazes_table;

/* table.c: the virtual table under each of them. Returns an SQLite result code. */
int fire_register_table(sqlite3 *db, fire_connection *connection, const fire_table_kind *kind);

#endif
