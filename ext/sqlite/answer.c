/* An answer's life, and the comparing and hashing of its arguments. */
#include "sqlite/answer.h"

#include <string.h>

void fire_hold_answer(fire_answer **holder, fire_answer *answer) {
  fire_answer *old = *holder;
  *holder = answer;
  if (answer) answer->users++;
  if (!old || --old->users > 0) return;
  old->kind->close(old);
  for (int i = 0; i < FIRE_MOST_ARGUMENTS; i++) sqlite3_value_free(old->arguments[i]);
  sqlite3_free(old);
}

fire_status fire_open_answer(const fire_table_kind *kind, fire_connection *connection,
                             sqlite3_value **arguments, fire_answer **answer) {
  fire_answer *made = *answer = sqlite3_malloc64(kind->answer_size);
  if (!made) return FIRE_NO_MEMORY;
  memset(made, 0, kind->answer_size);
  *made = (fire_answer){.kind = kind, .connection = connection, .users = 1};
  fire_status status = FIRE_OK;
  for (int i = 0; i < FIRE_MOST_ARGUMENTS; i++)
    if (!fire_copy_value(arguments[i], &made->arguments[i])) status = FIRE_NO_MEMORY;
  if (status == FIRE_OK) status = kind->open(made);
  if (status == FIRE_OK && connection->core.interrupted) status = FIRE_INTERRUPTED;
  if (status != FIRE_OK) fire_hold_answer(answer, NULL);
  return status;
}

/* A comparison that runs out of memory says no; so will what the caller tries next. */
bool fire_has_arguments(const fire_answer *answer, sqlite3_value **arguments) {
  bool same = answer != NULL;
  for (int i = 0; same && i < FIRE_MOST_ARGUMENTS; i++)
    fire_compare_values(answer->arguments[i], arguments[i], &same);
  return same;
}

/* A multiplication carries each bit upwards, and the shift brings the high ones back down. */
static uint64_t mix_into(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
  return hash ^ hash >> 32;
}

/* In several lanes, so that the multiplications overlap. */
static uint64_t mix_bytes(uint64_t hash, fire_span bytes) {
  enum { LANES = 8 };
  uint64_t lanes[LANES] = {0}, words[LANES];
  hash = mix_into(hash, fire_size(bytes));
  for (; fire_size(bytes) >= sizeof words; bytes.at += sizeof words) {
    memcpy(words, bytes.at, sizeof words);
    FIRE_UNROLL
    for (int i = 0; i < LANES; i++) lanes[i] = mix_into(lanes[i], words[i]);
  }
  memset(words, 0, sizeof words);
  memcpy(words, bytes.at, fire_size(bytes));
  for (int i = 0; i < LANES; i++) hash = mix_into(hash, mix_into(lanes[i], words[i]));
  return hash;
}

uint64_t fire_hash_arguments(sqlite3_value **arguments) {
  uint64_t hash = 1;
  for (int i = 0; i < FIRE_MOST_ARGUMENTS; i++) {
    fire_span bytes;
    if (fire_is_null(arguments[i])) continue;
    hash = mix_into(hash, (uint64_t)sqlite3_value_type(arguments[i]));
    if (fire_bytes_from(arguments[i], &bytes) != FIRE_OK) return 0;
    hash = mix_bytes(hash, bytes);
  }
  return hash | 1;
}

uint64_t fire_answer_hash(fire_answer *answer) {
  if (!answer->hash) answer->hash = fire_hash_arguments(answer->arguments);
  return answer->hash;
}
