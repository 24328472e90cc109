/* Builds a sieve's tables, and sifts in plain C. */
#include "core/read/sieve.h"

#include <string.h>

void fire_sieve_start(fire_sieve *sieve, uint8_t border) {
  *sieve = (fire_sieve){.border = border};
  memset(sieve->mark, FIRE_MARK_ODD, sizeof sieve->mark);
  sieve->mark['\n'] = sieve->mark['\r'] = border;
}

void fire_sieve_add(fire_sieve *sieve, uint8_t symbol, uint8_t mark) {
  sieve->mark[symbol] = mark;
  if (mark == FIRE_MARK_WALL) {
    sieve->wall = symbol;
    sieve->walls++;
  } else {
    sieve->floor = symbol;
    sieve->floors++;
  }
}

/* Returns how many common bytes got a slot. LF always does, so it can also stand in the empty
 * slots: no byte that hashes to one of those equals it. */
static int fill_slots(fire_sieve *sieve, int shift) {
  bool taken[16] = {false};
  int filled = 0;
  sieve->shift = shift;
  memset(sieve->slot_byte, '\n', sizeof sieve->slot_byte);
  for (int byte = '\n'; byte <= '~'; byte++) {
    const int slot = byte >> shift & 15;
    if (sieve->mark[byte] == FIRE_MARK_ODD || taken[slot]) continue;
    sieve->slot_byte[slot] = (uint8_t)byte;
    sieve->slot_mark[slot] = sieve->mark[byte];
    taken[slot] = true;
    filled++;
  }
  return filled;
}

void fire_sieve_finish(fire_sieve *sieve) {
  const int common = sieve->walls + sieve->floors + 2;
  int best_shift = 0, most_filled = 0;
  for (int shift = 0; shift < 4 && most_filled < common; shift++) {
    const int filled = fill_slots(sieve, shift);
    if (filled > most_filled) {
      most_filled = filled;
      best_shift = shift;
    }
  }
  fill_slots(sieve, best_shift);
}

static int32_t sift_by_table(const fire_sieve *sieve, const uint8_t *restrict text, int32_t size,
                             uint8_t *restrict marks) {
  int32_t line_ends = 0;
  for (int32_t i = 0; i < size; i++) {
    marks[i] = sieve->mark[text[i]];
    line_ends += text[i] < ' ';
  }
  return line_ends;
}

/* The inner loop has a fixed length and no branch, so that compilers vectorise it. */
static int32_t sift_by_comparing(const fire_sieve *sieve, const uint8_t *restrict text,
                                 int32_t size, uint8_t *restrict marks) {
  enum { GROUP = 64 };
  const uint8_t wall = sieve->wall, floor = sieve->floor, border = sieve->border;
  int32_t line_ends = 0, done = 0;
  for (; done + GROUP <= size; done += GROUP, text += GROUP, marks += GROUP) {
    uint8_t in_group = 0;
    for (int i = 0; i < GROUP; i++) {
      const uint8_t byte = text[i];
      uint8_t mark = FIRE_MARK_ODD;
      mark ^= byte == wall ? FIRE_MARK_ODD ^ FIRE_MARK_WALL : 0;
      mark ^= byte == floor ? FIRE_MARK_ODD ^ FIRE_MARK_FLOOR : 0;
      mark ^= ((byte == '\n') | (byte == '\r')) ? FIRE_MARK_ODD ^ border : 0;
      marks[i] = mark;
      in_group = (uint8_t)(in_group + (byte < ' '));
    }
    line_ends += in_group;
  }
  return line_ends + sift_by_table(sieve, text, size - done, marks);
}

void fire_sift(const fire_sieve *sieve, const uint8_t *text, int32_t size, uint8_t *marks,
               fire_siftings *siftings) {
  siftings->line_ends = sieve->walls == 1 && sieve->floors == 1
                            ? sift_by_comparing(sieve, text, size, marks)
                            : sift_by_table(sieve, text, size, marks);
  siftings->odd_count = 0;
  const uint8_t *end = marks + size;
  for (const uint8_t *at = marks; (at = memchr(at, FIRE_MARK_ODD, (size_t)(end - at))); at++)
    siftings->odd[siftings->odd_count++] = (uint16_t)(at - marks);
}
