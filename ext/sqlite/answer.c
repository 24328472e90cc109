/* Copies, compares and hashes a table function's arguments. */
#include "sqlite/answer.h"

#include "sqlite/values.h"

#include <string.h>

void fire_hold_answer(fire_answer **holder, fire_answer *answer) {
  fire_answer *old = *holder;
  *holder = answer;
  if (answer) answer->users++;
  if (!old || --old->users > 0) return;
  fire_close_field(&old->connection->core, &old->field);
  fire_close_cases(&old->connection->core, &old->cases);
  for (int i = 0; i < FIRE_MOST_ARGUMENTS; i++) sqlite3_value_free(old->arguments[i]);
  sqlite3_free(old);
}

fire_answer *fire_new_answer(fire_connection *connection, sqlite3_value **arguments) {
  fire_answer *answer = sqlite3_malloc64(sizeof *answer);
  if (!answer) return NULL;
  *answer = (fire_answer){.connection = connection, .users = 1};
  for (int i = 0; answer && i < FIRE_MOST_ARGUMENTS; i++) {
    if (fire_is_null(arguments[i])) continue;
    answer->arguments[i] = sqlite3_value_dup(arguments[i]);
    if (!answer->arguments[i]) fire_hold_answer(&answer, NULL);
  }
  return answer;
}

/* A comparison that runs out of memory says no; so will what the caller tries next. */
static bool same_value(sqlite3_value *a, sqlite3_value *b) {
  if (fire_is_null(a) || fire_is_null(b)) return fire_is_null(a) && fire_is_null(b);
  fire_span x, y;
  return sqlite3_value_type(a) == sqlite3_value_type(b) && fire_bytes_from(a, &x) == FIRE_OK &&
         fire_bytes_from(b, &y) == FIRE_OK && fire_size(x) == fire_size(y) &&
         memcmp(x.at, y.at, fire_size(x)) == 0;
}

bool fire_answers(const fire_answer *answer, sqlite3_value **arguments) {
  for (int i = 0; answer && i < FIRE_MOST_ARGUMENTS; i++)
    if (!same_value(answer->arguments[i], arguments[i])) return false;
  return answer != NULL;
}

/* A multiplication carries each bit upwards, and the shift brings the high ones back down. */
static uint64_t mix_into(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
  return hash ^ hash >> 32;
}

fire_status fire_first_rowid(fire_answer *answer, sqlite3_int64 *rowid) {
  uint64_t hash = 1;
  for (int i = 0; !answer->first_rowid && i < FIRE_MOST_ARGUMENTS; i++) {
    fire_span bytes;
    if (!answer->arguments[i]) continue;
    hash = mix_into(hash, (uint64_t)sqlite3_value_type(answer->arguments[i]));
    if (fire_bytes_from(answer->arguments[i], &bytes) != FIRE_OK) return FIRE_NO_MEMORY;
    for (const uint8_t *at = bytes.at; at < bytes.end; at++) hash = mix_into(hash, *at);
    hash = mix_into(hash, fire_size(bytes));
  }
  if (!answer->first_rowid) answer->first_rowid = (sqlite3_int64)(hash >> 2) + 1;
  *rowid = answer->first_rowid;
  return FIRE_OK;
}
