/* From the core's results to SQL values. */
#ifndef FIRE_RESULTS_H
#define FIRE_RESULTS_H

#include "sqlite/api.h"

#include "core/output.h"
#include "core/search/route.h"

/* FIRE_NEVER is NULL. */
static inline void fire_result_minute(sqlite3_context *sql, int64_t minute) {
  if (minute != FIRE_NEVER) sqlite3_result_int64(sql, minute);
}

/* FIRE_TOO_LATE is NULL, and never is infinity. */
void fire_result_deadline(sqlite3_context *sql, int64_t deadline);

/* No way out is NULL. */
void fire_result_route(sqlite3_context *sql, fire_route route);

/* Sets the result if `status` is FIRE_OK, takes the memory in any case, and returns `status`. */
fire_status fire_result_output(sqlite3_context *sql, fire_status status, fire_output *output);

#endif
