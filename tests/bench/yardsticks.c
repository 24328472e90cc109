/* The solutions that someone might write for themselves. */
#include "bench/yardsticks.h"

#include "support/check.h"

#include <limits.h>
#include <string.h>

enum { CAPACITY = 1 << 21, FLOOR = 1, OUT = 2 };

typedef struct {
  const char *text;
  int size, stride, period;
  bool marked;
} problem;

typedef struct {
  const char *name;
  int (*solve)(const problem *given); /* 0 for no way out. */
} yardstick;

static int queue[CAPACITY], first[CAPACITY], second[CAPACITY];
static unsigned char marks[CAPACITY];

static int start_flood(const problem *given, char tile, int *time) {
  int tail = 0;
  for (int cell = 0; cell < given->size; cell++) {
    time[cell] = given->text[cell] == tile ? 0 : INT_MAX;
    if (time[cell] == 0) queue[tail++] = cell;
  }
  return tail;
}

/* Breadth first from the fires; or, given the fire's times, from the person, and then it returns
 * the minutes to get out. */
static int flood(const problem *given, int *time, int step, const int *fire) {
  const int around[] = {-given->stride, 1, given->stride, -1};
  const bool out_by_edge = fire && !given->marked;
  for (int head = 0, tail = start_flood(given, fire ? 'J' : 'F', time); head < tail; head++) {
    const int minute = time[queue[head]] + step;
    if (fire && given->text[queue[head]] == 'E') return minute;
    for (int i = 0; i < 4; i++) {
      const int cell = queue[head] + around[i];
      const bool outside = cell < 0 || cell >= given->size || given->text[cell] == '\n';
      if (outside && out_by_edge) return minute;
      if (outside || given->text[cell] == '#' || time[cell] != INT_MAX ||
          (fire && minute >= fire[cell]))
        continue;
      time[cell] = minute;
      queue[tail++] = cell;
    }
  }
  return 0;
}

static int textbook(const problem *given) {
  flood(given, first, given->period, NULL);
  return flood(given, second, 1, first);
}

static inline int advance(unsigned char *grid, int stride, int lasting, int *cells, int *head,
                          int *tail) {
  int touched = 0, next = *tail;
  for (int at = *head; at < *tail; at++) {
    const int here = cells[at], around[] = {here - stride, here - 1, here + 1, here + stride};
    for (int i = 0; i < 4; i++) {
      const unsigned char mark = grid[around[i]];
      cells[next] = around[i];
      next += mark & FLOOR;
      touched |= mark;
      grid[around[i]] = (unsigned char)(mark & lasting);
    }
  }
  *head = *tail;
  *tail = next;
  return touched;
}

static int race(const problem *given) {
  const char *text = given->text, *end = text + given->size;
  const int size = given->size, stride = given->stride, border = given->marked ? 0 : OUT;
  const char way_out = given->marked ? 'E' : '\n';
  const unsigned char way_out_mark = given->marked ? OUT | FLOOR : OUT;
  unsigned char *grid = marks + stride;
  memset(marks, border, (size_t)stride);
  for (int i = 0; i < size; i++)
    grid[i] = (unsigned char)((text[i] == '.') | (text[i] == way_out ? way_out_mark : 0));
  memset(grid + size, border, (size_t)stride + 1);

  int fire_head = 0, fire_tail = 0, head = 0, tail = 1, until_fire = given->period;
  for (const char *at = text; (at = memchr(at, 'F', (size_t)(end - at))); at++)
    first[fire_tail++] = (int)(at - text);
  second[0] = (int)((const char *)memchr(text, 'J', (size_t)size) - text);
  for (int minute = 1; head < tail; minute++) {
    if (--until_fire == 0) {
      advance(grid, stride, border, first, &fire_head, &fire_tail);
      until_fire = given->period;
    }
    if (advance(grid, stride, border, second, &head, &tail) & OUT) return minute + given->marked;
  }
  return 0;
}

/* A state is a cell, a set of keys and a number of walls that may still be broken. It is new if
 * nobody has had as many breaks left on that cell with those keys. */
static inline int search_states(const problem *given, int key_sets, int breaks) {
  static struct {
    int cell;
    unsigned char keys, left;
  } states[4 * CAPACITY];
  const int around[] = {-given->stride, 1, given->stride, -1};
  const char *text = given->text;
  CHECK(given->size * key_sets < CAPACITY, "the map is too large for the yardsticks");
  flood(given, first, given->period, NULL);
  memset(marks, 0, (size_t)given->size * (size_t)key_sets);
  states[0].cell = (int)((const char *)memchr(text, 'J', (size_t)given->size) - text);
  states[0].keys = 0;
  states[0].left = (unsigned char)(breaks + 1);
  for (int minute = 1, head = 0, tail = 1; head < tail; minute++)
    for (const int end = tail; head < end; head++)
      for (int i = 0; i < 4; i++) {
        const int cell = states[head].cell + around[i];
        if (cell < 0 || cell >= given->size || text[cell] == '\n' || minute >= first[cell])
          continue;
        const unsigned key = (unsigned)text[cell] - 'a', lock = (unsigned)text[cell] - 'A';
        const int keys = states[head].keys | (key < 4 ? 1 << key : 0);
        const int left = states[head].left - (text[cell] == '#');
        if ((lock < 4 && !(keys >> lock & 1)) || left <= marks[keys * given->size + cell]) continue;
        if (text[cell] == 'E') return minute + 1;
        marks[keys * given->size + cell] = states[tail].left = (unsigned char)left;
        states[tail].keys = (unsigned char)keys;
        states[tail++].cell = cell;
      }
  return 0;
}

static int with_keys(const problem *given) {
  return search_states(given, 16, 0);
}

static int with_breaks(const problem *given) {
  return search_states(given, 1, 5);
}

static int scan(const problem *given) {
  return memchr(given->text, '~', (size_t)given->size) != NULL;
}

static void call_yardstick(sqlite3_context *sql, int count, sqlite3_value **arguments) {
  problem given = {.text = sqlite3_value_blob(arguments[0]),
                   .size = sqlite3_value_bytes(arguments[0]),
                   .period = 1};
  given.stride = (int)((const char *)memchr(given.text, '\n', (size_t)given.size) - given.text) + 1;
  if (count == 3) {
    given.period = sqlite3_value_int(arguments[1]);
    given.marked = sqlite3_value_int(arguments[2]);
  }
  CHECK(given.size + 2 * given.stride < CAPACITY, "the map is too large for the yardsticks");
  const int minutes = ((const yardstick *)sqlite3_user_data(sql))->solve(&given);
  if (minutes) sqlite3_result_int(sql, minutes);
}

void register_yardsticks(sqlite3 *db) {
  static yardstick yardsticks[] = {{"textbook", textbook},
                                   {"race", race},
                                   {"scan", scan},
                                   {"with_keys", with_keys},
                                   {"with_breaks", with_breaks}};
  for (int i = 0; i < COUNT_OF(yardsticks); i++)
    CHECK(sqlite3_create_function(db, yardsticks[i].name, -1, SQLITE_UTF8, &yardsticks[i],
                                  call_yardstick, NULL, NULL) == SQLITE_OK,
          "cannot register %s", yardsticks[i].name);
}
