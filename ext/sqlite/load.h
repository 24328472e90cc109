/* Loading the extension: the functions that it has, and how they are put on a connection. */
#ifndef FIRE_LOAD_H
#define FIRE_LOAD_H

#include "sqlite/call.h"

/* The SQL functions come in families, one to a file, each of which ends with a nameless entry. A
 * function that sets no result returns NULL. */
enum { FIRE_FAMILY_SIZE = 5 }; /* The amalgamation makes them static, which needs a size. */
extern const fire_function fire_search_functions[FIRE_FAMILY_SIZE];
extern const fire_function fire_edit_functions[FIRE_FAMILY_SIZE];
extern const fire_function fire_picture_functions[FIRE_FAMILY_SIZE];
extern const fire_function fire_text_functions[FIRE_FAMILY_SIZE];

/* load.c: registers every function and table, or none, and returns an SQLite result code. On
 * failure `*error` may be set to a message for sqlite3_free. */
int fire_load(sqlite3 *db, char **error);

/* pin.c: from now on the library stays in memory until the process ends. */
void fire_pin_library(void);

#endif
