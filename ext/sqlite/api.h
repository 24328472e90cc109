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

#ifndef SQLITE_CORE
/* A loadable extension calls SQLite through this table. It is the only global that is written. */
#define sqlite3_api fire_sqlite_api
extern const sqlite3_api_routines *fire_sqlite_api;
#endif

#endif
