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
/* A loadable extension calls SQLite through this table, the only global that is written. Every load
 * writes it, perhaps while another thread's query reads it. */
#ifdef __STDC_NO_ATOMICS__
typedef const sqlite3_api_routines *fire_api_pointer;
#else
typedef const sqlite3_api_routines *_Atomic fire_api_pointer;
#endif
extern fire_api_pointer fire_sqlite_api;
#define sqlite3_api ((const sqlite3_api_routines *)fire_sqlite_api)
#endif

#endif
