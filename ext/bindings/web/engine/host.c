/* What SQLite needs of an operating system, in a page: a clock, random bytes and no files. */
#include "core/vector/vector.h"
#include "fire_escape.h"

#include <stddef.h>

_Static_assert(FIRE_HAS_VECTORS, "the page is built with the SIMD kernels");

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))
#define TO_PAGE(name) __attribute__((export_name(name)))

FROM_PAGE("now") double fire_page_milliseconds(void);
FROM_PAGE("random") void fire_page_random(char *bytes, int count);
TO_PAGE("open") sqlite3 *fire_page_open(void);

static int refuse_path(sqlite3_vfs *vfs, const char *name, int size, char *path) {
  (void)vfs, (void)name, (void)size;
  *path = '\0';
  return SQLITE_CANTOPEN;
}

static int refuse_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                       int *flags_used) {
  (void)vfs, (void)name, (void)flags;
  if (flags_used) *flags_used = 0;
  file->pMethods = NULL;
  return SQLITE_CANTOPEN;
}

static int random_bytes(sqlite3_vfs *vfs, int count, char *bytes) {
  (void)vfs;
  fire_page_random(bytes, count);
  return count;
}

static int never_sleep(sqlite3_vfs *vfs, int microseconds) {
  (void)vfs, (void)microseconds;
  return 0;
}

static int julian_milliseconds(sqlite3_vfs *vfs, sqlite3_int64 *now) {
  static const sqlite3_int64 unix_epoch = 210866760000000;
  (void)vfs;
  *now = unix_epoch + (sqlite3_int64)fire_page_milliseconds();
  return SQLITE_OK;
}

int sqlite3_os_init(void) {
  static sqlite3_vfs vfs = {.iVersion = 2,
                            .szOsFile = sizeof(sqlite3_file),
                            .mxPathname = 512,
                            .zName = "page",
                            .xOpen = refuse_file,
                            .xFullPathname = refuse_path,
                            .xRandomness = random_bytes,
                            .xSleep = never_sleep,
                            .xCurrentTimeInt64 = julian_milliseconds};
  return sqlite3_vfs_register(&vfs, 1);
}

int sqlite3_os_end(void) {
  return SQLITE_OK;
}

/* A database in memory with the extension loaded, or NULL. */
sqlite3 *fire_page_open(void) {
  sqlite3 *db = NULL;
  if (sqlite3_open(":memory:", &db) == SQLITE_OK &&
      sqlite3_fireescape_init(db, NULL, NULL) == SQLITE_OK)
    return db;
  sqlite3_close(db);
  return NULL;
}
