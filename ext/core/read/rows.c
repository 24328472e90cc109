/* Goes over the rows three times: for their layout, for their faults, and to copy them. */
#include "core/read/rows.h"

#include <inttypes.h>

/* What must be known of all the rows before the first can be judged. */
typedef struct {
  bool tight;        /* Some two rows have no blank line between them. */
  int64_t filled;    /* Columns up to the last that has a cell that is not empty. */
  int64_t columns;   /* Columns, empty or not. */
  bool last_is_bare; /* The last row has only empty cells. */
} row_layout;

typedef struct {
  fire_context *context;
  const fire_options *options;
  const fire_header *header;
  fire_separator separator;
  row_layout layout;
  fire_lines lines;
  int64_t row, col; /* Of the cell last read, from 1. */
  int64_t cols;     /* Of the first row. */
  fire_people people;
  bool has_person;
  uint8_t *out; /* NULL while only looking for faults. */
} row_reader;

static void measure_cells(const row_reader *reader, fire_span line, row_layout *layout) {
  fire_cells cells = fire_cells_of(reader->options, reader->separator, line);
  int64_t col = 0;
  layout->last_is_bare = true;
  for (fire_span cell; fire_next_cell(&cells, &cell);) {
    if (++col > layout->columns) layout->columns = col;
    if (fire_is_empty(cell)) continue;
    layout->last_is_bare = false;
    if (col > layout->filled) layout->filled = col;
  }
}

static row_layout measure_layout(const row_reader *reader) {
  row_layout layout = {0};
  fire_lines lines = reader->lines;
  bool after_row = false;
  for (fire_span line; fire_next_line(&lines, &line);) {
    const bool is_row = !fire_is_blank(reader->options, reader->separator, line);
    if (is_row && after_row) layout.tight = true;
    if (is_row && reader->separator.byte) measure_cells(reader, line, &layout);
    after_row = is_row;
  }
  return layout;
}

typedef struct {
  char text[96];
} place_name;

/* "row 2, column 3 (line 4)", less the parts that do not apply. */
static place_name name_place(const row_reader *reader, bool with_column) {
  place_name place;
  char column[32] = "", line[32] = "";
  if (with_column) (void)snprintf(column, sizeof column, ", column %" PRId64, reader->col);
  if (reader->lines.number)
    (void)snprintf(line, sizeof line, " (line %" PRId64 ")", reader->lines.number);
  (void)snprintf(place.text, sizeof place.text, "row %" PRId64 "%s%s", reader->row, column, line);
  return place;
}

static bool is_title_in_first_row(const row_reader *reader, fire_span line) {
  return reader->row == 1 && fire_is_title(reader->options, line);
}

/* `rest` starts with the character. */
static fire_status refuse_character(const row_reader *reader, fire_span rest, fire_span line) {
  const uint8_t *start = rest.at;
  const int32_t code = fire_take_character(&rest);
  const char *hint = "";
  if (is_title_in_first_row(reader, line))
    hint = ", and a title needs a blank line or a size line below it";
  else if (code == ' ')
    hint = ", as {\"floor\":\" \"} does for spaces and empty cells";
  else if (code == 0)
    hint = ", and UTF-16 needs its byte-order mark";
  else if (code < 0 || code > '~')
    hint = " from printable ASCII";
  return fire_fail(reader->context, "unknown symbol %s at %s; options can name other symbols%s",
                   fire_quote((fire_span){start, rest.at}).text, name_place(reader, true).text,
                   hint);
}

/* Reads each byte of `tiles`, a part of `line`, as one cell. */
static fire_status read_tiles(row_reader *reader, fire_span tiles, fire_span line) {
  for (; !fire_is_empty(tiles); tiles.at++) {
    const uint8_t symbol = reader->options->symbol[*tiles.at];
    reader->col++;
    if (!symbol) return refuse_character(reader, tiles, line);
    if (fire_role_of(reader->options, symbol) == FIRE_PERSON && reader->people != FIRE_ANY_PEOPLE) {
      if (reader->has_person)
        return fire_fail(reader->context, "a second person at %s; a map holds only one",
                         name_place(reader, true).text);
      reader->has_person = true;
    }
    if (reader->out) *reader->out++ = symbol;
  }
  return FIRE_OK;
}

static fire_status read_cells(row_reader *reader, fire_span line) {
  fire_cells cells = fire_cells_of(reader->options, reader->separator, line);
  for (fire_span cell; reader->col < reader->layout.filled && fire_next_cell(&cells, &cell);) {
    if (fire_size(cell) > 1 && fire_is_symbol(reader->options, *cell.at) &&
        !is_title_in_first_row(reader, line)) {
      reader->col++;
      return fire_fail(reader->context,
                       "the cell %s at %s is not one symbol; put the same separator between all "
                       "cells",
                       fire_quote(cell).text, name_place(reader, true).text);
    }
    const fire_status status =
        read_tiles(reader, fire_is_empty(cell) ? fire_span_of(" ", 1) : cell, line);
    if (status != FIRE_OK) return status;
  }
  return FIRE_OK;
}

static fire_status refuse_size(fire_context *context) {
  return fire_fail(context, "the map is over the limit of 100,000,000 cells");
}

/* Among the rows every symbol is a cell, and counting them is far quicker than reading them. */
static bool has_too_many_symbols(const fire_options *options, fire_span rows) {
  if (fire_size(rows) <= FIRE_MOST_CELLS) return false;
  size_t symbols = 0;
  for (; !fire_is_empty(rows); rows.at++) symbols += fire_is_symbol(options, *rows.at);
  return symbols > FIRE_MOST_CELLS;
}

static fire_status read_row(row_reader *reader, fire_span line) {
  reader->row++;
  reader->col = 0;
  const fire_status status = reader->separator.byte
                                 ? read_cells(reader, line)
                                 : read_tiles(reader, fire_unpad(reader->options, line), line);
  if (status != FIRE_OK) return status;
  if (reader->row == 1) reader->cols = reader->col;
  if (reader->col != reader->cols)
    return fire_fail(reader->context,
                     "%s is %" PRId64 " wide, but the first row is %" PRId64 " wide",
                     name_place(reader, false).text, reader->col, reader->cols);
  if (reader->row * reader->cols > FIRE_MOST_CELLS) return refuse_size(reader->context);
  if (reader->out) *reader->out++ = '\n';
  return FIRE_OK;
}

/* Judges a blank line after the row last read, when more rows follow. */
static fire_status check_blank_line(const row_reader *reader) {
  if (fire_is_symbol(reader->options, ' '))
    return fire_fail(reader->context,
                     "the empty line after %s could be a row of spaces or nothing; fill it or "
                     "remove it, or split several maps with fire_cases",
                     name_place(reader, false).text);
  if (reader->layout.tight && !reader->header->sized)
    return fire_fail(reader->context,
                     "the blank line after %s may start another map; remove it, or split the file "
                     "with fire_cases",
                     name_place(reader, false).text);
  return FIRE_OK;
}

static fire_status read_each_row(row_reader *reader) {
  fire_lines ahead = reader->lines;
  bool after_blank = false;
  for (fire_span line; fire_next_line(&ahead, &line);) {
    if (fire_is_blank(reader->options, reader->separator, line)) {
      after_blank = reader->row > 0;
      continue;
    }
    fire_status status = after_blank ? check_blank_line(reader) : FIRE_OK;
    const fire_lines from_last_row = reader->lines;
    reader->lines = ahead;
    if (status == FIRE_OK) status = read_row(reader, line);
    if (status != FIRE_OK && reader->cols > 0 &&
        fire_starts_case(reader->options, reader->separator, from_last_row))
      return fire_fail(reader->context,
                       "another case starts at line %" PRId64 "; split the file with fire_cases",
                       ahead.number);
    if (status != FIRE_OK) return status;
    after_blank = false;
  }
  return FIRE_OK;
}

static fire_status check_whole_map(const row_reader *reader) {
  const fire_header *header = reader->header;
  const row_layout *layout = &reader->layout;
  if (fire_is_symbol(reader->options, ' ') &&
      (layout->last_is_bare || layout->columns > layout->filled))
    return fire_fail(reader->context,
                     "the last %s has only empty cells, which could be spaces or nothing; fill it "
                     "or remove it",
                     layout->last_is_bare ? "row" : "column");
  if (!fire_header_fits(header, reader->row, reader->cols))
    return fire_fail(reader->context,
                     "the size given above the rows is %" PRId64 " by %" PRId64
                     ", but they make %" PRId64 " by %" PRId64,
                     header->size[0], header->size[1], reader->row, reader->cols);
  return reader->row ? FIRE_OK : fire_fail(reader->context, "the map is empty");
}

fire_status fire_read_rows(fire_context *context, const fire_options *options,
                           const fire_header *header, fire_separator separator, fire_lines lines,
                           fire_people people, fire_grid *grid) {
  if (has_too_many_symbols(options, lines.rest)) return refuse_size(context);
  row_reader checker = {.context = context,
                        .options = options,
                        .header = header,
                        .separator = separator,
                        .people = people,
                        .lines = lines};
  checker.layout = measure_layout(&checker);
  row_reader copier = checker;

  fire_status status = read_each_row(&checker);
  if (status == FIRE_OK) status = check_whole_map(&checker);
  if (status != FIRE_OK) return status;

  const int32_t rows = (int32_t)checker.row, cols = (int32_t)checker.cols;
  copier.out = fire_reserve(context, &context->clean, (size_t)rows * (size_t)(cols + 1));
  if (!copier.out) return FIRE_NO_MEMORY;
  *grid = (fire_grid){copier.out, rows, cols, cols + 1};
  return read_each_row(&copier);
}
