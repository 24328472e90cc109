/* Reads a map that is not clean rows. format.c finds how it is written, from the outside in: the
 * fence around it, the header above its rows, what ends a row, and what separates the cells. rows.c
 * then reads the rows that way.
 *
 * Every step needs the options, because a symbol of the map is never taken for anything else. */
#ifndef FIRE_FORMS_H
#define FIRE_FORMS_H

#include "core/grid.h"
#include "core/read/input.h"
#include "core/read/json.h"
#include "core/read/options.h"

/* Drops the padding from both ends. Spaces are not padding if the space is a symbol. */
static inline fire_span fire_unpadded(const fire_options *options, fire_span span) {
  return fire_trim(span, !fire_is_symbol(options, ' '));
}

/* Whether the line holds a word: two letters in a row that are not symbols. */
bool fire_is_title(const fire_options *options, fire_span line);

/* Whether the line is `count` whole numbers with only filler around and between them. Filler is
 * white space, and a spreadsheet's commas, semicolons and quotes unless they are symbols. */
bool fire_is_integers(const fire_options *options, fire_span line, int count, int64_t *numbers);

static inline bool fire_is_filler(const fire_options *options, fire_span line) {
  return fire_is_integers(options, line, 0, NULL);
}

/* The usual separators, in the order they are tried. Tabs and spaces may pad the first two. */
#define FIRE_SEPARATORS ",;\t "

fire_dialect fire_dialect_of(const fire_options *options, uint8_t separator);

/* The one that most of these lines use, or all zeros. */
fire_dialect fire_find_dialect(const fire_options *options, fire_lines lines);

typedef struct {
  int64_t cells;
  int64_t filled;       /* Up to the last that is not empty. */
  int64_t narrow, wide; /* Those of one character, and those of more. */
} fire_cell_counts;

fire_cell_counts fire_count_cells(fire_dialect dialect, fire_span line);

/* Whether some separator splits the line into cells of at most one character. */
bool fire_is_row_of_cells(const fire_options *options, fire_span line);

/* How a map is written. It starts with the context and the options, and the rest all zeros, which
 * means no header and bare rows, in which each byte is a cell. */
typedef struct {
  fire_context *context;
  const fire_options *options;

  /* The lines above the rows: titles, a count, a size, a Moving AI header or pandas' labels. */
  uint8_t declared; /* The separator that a `sep=` line gave, or 0. */
  bool sized;
  bool moving_ai; /* Its height and width are named, so they may not be swapped. */
  int64_t size[2];
  fire_pandas_labels labels;

  /* Three places, from the top down. Filler may turn out to be rows of spaces or of empty cells, so
   * the rows are read from `below_titles`, but their separator is judged from `below_filler`. */
  fire_lines below_size, below_titles, below_filler;

  fire_array array;     /* If it is `nested`, it holds the cells, and the lines are not used. */
  fire_buffer unfolded; /* Holds the rows, if the text did not give each its own line. */
  bool from_json;       /* The rows came in an array. */
  uint8_t quote;        /* If there is no separator, each row may stand between two of these. */
  fire_dialect dialect;

  /* What format.c has measured of the rows. */
  fire_span first_row; /* Its line, which is empty only if there are no rows. */
  int64_t columns;     /* The most separated cells on a line, empty or not. */
  int64_t filled;      /* Those columns, up to the last that is not wholly empty. */
  int64_t gaps;        /* Runs of blank lines between rows. Only counted for several floors. */
  bool tight;          /* Some two rows have no blank line between them. */
  bool last_row_empty; /* The last row has only empty cells. */
} fire_format;

/* Whether the line is only padding, or only empty cells that cannot be floor. */
bool fire_is_blank(const fire_format *format, fire_span line);

/* For a format without a separator: the line without its padding and quotes. */
fire_span fire_tiles_of(const fire_format *format, fire_span line);

/* Reads as far as the first row. Rows that were folded into one line or a JSON array can have more
 * of the header among them, which a second call reads. Only the top of a text has pandas' labels.
 */
fire_status fire_read_header(fire_format *format, fire_lines lines, bool at_top);

/* If the rows are on one line or in an array of strings, gives each a line in `unfolded` and points
 * the three places there. It opens an array of arrays, and leaves other texts alone. */
fire_status fire_unfold_rows(fire_format *format);

/* Whether a title could be a mistyped row: it starts with `cols` symbols, or it has that many cells
 * with a wall or floor among them. In a bare row, those cells must not include a space. */
bool fire_is_like_row(const fire_format *format, int64_t cols, fire_span line);

/* A row with two unknown letters in it passes for a title. This refuses a title that could be a row
 * like `first_row`, so that no row is lost in silence. */
fire_status fire_check_titles(const fire_format *format);

/* Checks the rows, and then copies them as clean text into the context's scratch memory. */
fire_status fire_read_rows(const fire_format *format, fire_people people, fire_grid *grid);

#endif
