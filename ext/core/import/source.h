/* The inside of fire_import. A source is the text that it is given, and a value is one cell of it.
 *
 * import.c finds how the source is written, with the help of separator.c and raster.c. Then walk.c
 * goes through its values twice and hands them to result.c, which measures the rows the first time
 * and writes them the second. So no value has to be stored. At the end, else.c checks the cells
 * that "else" took. */
#ifndef FIRE_SOURCE_H
#define FIRE_SOURCE_H

#include "core/import/import.h"
#include "core/read/json.h"

/* A map has few different values, so a small cache finds nearly all of them. A larger one would
 * take longer to clear than a small source takes to read. */
enum { FIRE_CACHE_BITS = 10 };

/* These marks stand in the result until else.c has seen them. They are for the blanks and the words
 * that "else" takes, and for the cells that "pad" adds if there is an "else". */
enum { FIRE_BLANK_MARK = 0x80, FIRE_WORD_MARK, FIRE_PAD_MARK };

typedef struct {
  fire_context *context;
  const fire_legend *legend;

  /* How it is written. */
  fire_lines lines;    /* Without any fence or header. */
  int64_t given_cols;  /* The width that the caller or a raster's header gave, or 0. */
  int64_t raster_rows; /* The height that a raster's header gave, or 0. */
  int64_t flat_cols;   /* If not 0, rows end after so many values, wherever the lines end. */
  bool doubled_ends;   /* The line ends were CR CR LF, which decode as two. */
  fire_dialect dialect;
  fire_pandas_labels labels;
  fire_array array; /* Open if `is_array`. */
  bool is_array;

  /* How far the walks have got. */
  uint8_t *out;             /* NULL during the first walk. */
  int64_t rows, col;        /* The rows that have ended, and the values since. */
  int64_t cols, widest_row; /* What the first walk has measured. */
  bool terminated;          /* Some row of full width ends with a separator. */
  bool has_marks;           /* The second walk has written one. */
  bool has_named_number;    /* It has met a number that the legend names. */

  /* Short values by their hash. From its top byte down, an entry is 1, the value and its symbol. */
  uint64_t cache[1 << FIRE_CACHE_BITS];
} fire_source;

/* Moves `lines` past a raster's header, and notes the size that it gives. */
fire_status fire_read_raster_header(fire_source *source);

/* Sets `dialect`. It fails if there is none and yet the words look like values, because "else"
 * would then take them one character at a time. */
fire_status fire_find_source_separator(fire_source *source);

/* A space as the separator stands for any run of spaces and tabs. */
static inline fire_dialect fire_source_dialect(const fire_legend *legend, uint8_t separator) {
  return (fire_dialect){.separator = separator,
                        .has_quotes = !fire_is_in_legend(legend, '"'),
                        .widest_gap = separator == ' ' ? FIRE_ANY_GAP : 1};
}

/* Hands each value and each row's end to the two functions below. */
fire_status fire_walk_source(fire_source *source);

fire_status fire_put_value(fire_source *source, fire_span value);

/* `has_separator` says that the row ended with one. It stands for an empty last value if the row is
 * short and the source is not `terminated`. */
fire_status fire_put_row_end(fire_source *source, bool has_separator);

/* Refuses a heading or a blank edge that "else" took, and otherwise replaces the marks. */
fire_status fire_settle_marks(const fire_source *source, uint8_t *result);

/* Fails with a message that names the next value and its place, followed by `fault`. */
fire_status fire_refuse_next_value(const fire_source *source, fire_span value, const char *fault);
fire_status fire_refuse_huge_source(fire_context *context);

#endif
