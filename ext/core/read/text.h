/* Runs of bytes, and the lines, numbers and words in them. Nothing here allocates. */
#ifndef FIRE_TEXT_H
#define FIRE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Someone else's bytes, from `at` up to `end`. Neither is NULL, and no NUL need follow. */
typedef struct {
  const uint8_t *at, *end;
} fire_span;

/* A place in text whose lines end in LF. A copy is a bookmark. */
typedef struct {
  fire_span rest;
  int64_t number; /* Of the line last taken, from 1; 0 if the user's text has no such line. */
  bool unfolded;  /* The user did not write these line ends, so `number` stands still. */
} fire_lines;

/* Some of the user's text, made safe and short enough to stand in a message. */
typedef struct {
  char text[104];
} fire_quotation;

static inline size_t fire_size(fire_span span) {
  return (size_t)(span.end - span.at);
}

static inline bool fire_is_empty(fire_span span) {
  return span.at == span.end;
}

static inline bool fire_is_digit(uint8_t byte) {
  return byte >= '0' && byte <= '9';
}

fire_span fire_span_of(const void *bytes, size_t size);
bool fire_holds(fire_span span, uint8_t byte);

/* Takes the next line, without its LF. False at the end of the text. */
bool fire_next_line(fire_lines *lines, fire_span *line);

/* Drops tabs and no-break spaces from both ends, and spaces if `spaces` is true. */
fire_span fire_trim(fire_span span, bool spaces);

/* Each moves `span` past what it names, if the span starts with that. A number stops growing at
 * about 10^18, far above any that means something here. */
bool fire_take(fire_span *span, const char *prefix);
bool fire_take_number(fire_span *span, int64_t *number);

/* Takes one character from a span that is not empty. Returns its code point, or -1 for a byte that
 * starts no valid UTF-8. */
int32_t fire_take_character(fire_span *span);

/* In single quotes, with whatever cannot be seen written as an escape. */
fire_quotation fire_quote(fire_span span);

#endif
