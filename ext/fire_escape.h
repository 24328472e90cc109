/* fire_escape, for programs that link it statically. To add it to every connection:
 *
 *     sqlite3_auto_extension((void (*)(void))sqlite3_fireescape_init);
 *
 * or to one: sqlite3_fireescape_init(db, &error, NULL). */
#ifndef FIRE_ESCAPE_H
#define FIRE_ESCAPE_H

#include <sqlite3.h>

#define FIRE_ESCAPE_VERSION "1.3.0"

#ifndef FIRE_ESCAPE_API
#define FIRE_ESCAPE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Registers the SQL functions and tables. On failure `*error`, unless `error` is NULL, may be set
 * to a message for sqlite3_free. `api` may be NULL only in a static build (SQLITE_CORE). */
FIRE_ESCAPE_API int sqlite3_fireescape_init(sqlite3 *db, char **error,
                                            const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
