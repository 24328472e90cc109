/* Turns a grid of any values into a map in clean text, as the SQL function fire_import does. */
#ifndef FIRE_IMPORT_H
#define FIRE_IMPORT_H

#include "core/output.h"
#include "core/read/input.h"

typedef enum { FIRE_NUMBER_ENTRY, FIRE_RANGE_ENTRY, FIRE_WORD_ENTRY } fire_entry_kind;

typedef struct {
  double least, most; /* The ends of a range. For a number, both are that number. */
  fire_span text;     /* The word itself, or how the number or range was written. */
  fire_entry_kind kind;
  uint8_t symbol;
} fire_entry;

/* Says which symbol stands for which values. A value is a number if it parses as one. Otherwise it
 * is a word, in which variation selectors are ignored. */
typedef struct {
  fire_context *context;
  fire_entry *entries; /* Sorted by kind, and then by value. */
  size_t count;
  uint8_t of_ascii[128], of_empty; /* The symbols of one-byte values and the empty one, or 0. */
  uint8_t other, pad;              /* The symbols of "else" and "pad", or 0. */
  bool names_character, names_long_word;
  fire_buffer list, texts;
} fire_legend;

/* The legend borrows only the context. Free it whatever the status; it may be NULL. */
fire_status fire_read_legend(fire_context *context, fire_span json, fire_legend **legend);
void fire_free_legend(void *legend);

/* Sorts the entries for fire_look_up. Refuses repeated values and overlapping ranges. */
fire_status fire_index_legend(fire_legend *legend);

typedef struct {
  uint8_t symbol;           /* 0 if the legend does not name the value, even if it has an "else". */
  bool is_number, is_exact; /* The latter is for a number that is named by itself. */
} fire_match;

/* The value has at most FIRE_LONGEST_WORD bytes. An empty one is a space, unless it is named. */
fire_match fire_look_up(const fire_legend *legend, fire_span value);
fire_match fire_look_up_number(const fire_legend *legend, double number);

static inline bool fire_is_in_legend(const fire_legend *legend, uint8_t byte) {
  return byte < sizeof legend->of_ascii && legend->of_ascii[byte];
}

/* Copies the text to `out` without its variation selectors. */
fire_span fire_drop_selectors(fire_span text, uint8_t *out);

/* `text` is the source. `cols` is from 1 to FIRE_MOST_CELLS, or 0 to use the source's own rows. */
fire_status fire_import(fire_span text, const fire_legend *legend, int64_t cols,
                        fire_output *output);

#endif
