/* Splits a line of a source into its values. */
#ifndef FIRE_FIELDS_H
#define FIRE_FIELDS_H

#include "core/read/stretch.h"

typedef struct {
  fire_context *context;
  uint8_t separator; /* A space stands for any run of spaces and tabs. */
  bool quoting;      /* A value may stand in double quotes, with any inside it doubled. */
  fire_span rest;
  bool has_spare;      /* The line ended with a separator. */
  bool has_open_quote; /* The walk ended early, at a quote that is not closed; see `rest`. */
  bool has_wide_gap;   /* Some run of spaces, on any line so far, was longer than one. */
  uint8_t unquoted[FIRE_LONGEST_WORD + 1];
} fire_fields;

void fire_start_fields(fire_fields *fields, fire_span line);

/* Gives the next value without its padding and quotes. It lasts until the next is taken. */
bool fire_next_field(fire_fields *fields, fire_span *value);

#endif
