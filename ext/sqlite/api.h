/* SQLite's interface, as this extension sees it. Every file of the glue includes this first. */
#ifndef FIRE_API_H
#define FIRE_API_H

#ifndef SQLITE_CORE
#if defined(_WIN32)
#define FIRE_ESCAPE_API __declspec(dllexport)
#elif defined(__GNUC__)
#define FIRE_ESCAPE_API __attribute__((visibility("default")))
#endif
#endif

#include "fire_escape.h"

#include <sqlite3ext.h>

#ifdef SQLITE_CORE
static inline void fire_use_api(const sqlite3_api_routines *api) {
  (void)api;
}
#else
/* A loadable extension calls SQLite through this table. It is the only global, and it is written
 * only by the first load, so that later loads do not race with other threads' queries. */
#define sqlite3_api fire_sqlite_api
extern const sqlite3_api_routines *fire_sqlite_api;

static inline void fire_use_api(const sqlite3_api_routines *api) {
  if (fire_sqlite_api != api) fire_sqlite_api = api;
}
#endif

#endif
