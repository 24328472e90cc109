/* Goes through a map's cells, in its lines or its array of arrays. It checks the symbols, the
 * people, the widths, the blank lines and the size, and writes clean text. */
#include "core/read/forms/forms.h"

#include <inttypes.h>

typedef struct {
  const fire_format *format;
  fire_people people;
  fire_span line;   /* The row's line, if it has one. */
  fire_lines below; /* The text below that line. */
  uint8_t *out;     /* NULL while the rows are only being checked. */
  int64_t row, col; /* Of the cell last read, from 1. */
  int64_t cols;     /* Of the first row. */
  int64_t all_rows; /* Known only while copying. */
  bool has_person;
} row_reader;

/* "row 2, column 3 (line 4)", without the parts that do not apply. */
static fire_quotation name_place(const row_reader *rows, bool with_column) {
  fire_quotation place;
  char column[32] = "", line[32] = "";
  if (with_column) (void)snprintf(column, sizeof column, ", column %" PRId64, rows->col);
  if (rows->below.number)
    (void)snprintf(line, sizeof line, " (line %" PRId64 ")", rows->below.number);
  (void)snprintf(place.text, sizeof place.text, "row %" PRId64 "%s%s", rows->row, column, line);
  return place;
}

static const char *advise_on_cell(const fire_format *format, fire_span cell) {
  if (!fire_is_one_character(cell))
    return "put the same separator between all cells, or read longer values with fire_import";
  const int32_t code = fire_take_character(&cell);
  if (code <= 0) return "save the text as UTF-8, or as UTF-16 with its byte-order mark";
  if (code < ' ' || code > '~')
    return "symbols are printable ASCII, and fire_import turns other characters into them";
  if (format->moving_ai && fire_is_one_of((uint8_t)code, "@OTWGS"))
    return "a Moving AI map needs the options " FIRE_MOVING_AI_OPTIONS;
  if (code == ' ')
    return "options can name other symbols, as {\"floor\":\" \"} does for spaces and empty cells";
  if (fire_is_digit((uint8_t)code) || code == '-')
    return "options can name other symbols, and fire_import reads longer numbers";
  return "options can name other symbols";
}

static fire_status refuse_cell(const row_reader *rows, fire_span cell) {
  const fire_format *format = rows->format;
  const char *on_titles = "";
  if (rows->row == 1 && !format->from_json && fire_is_title(format->options, rows->line))
    on_titles = "; a title needs a blank line or a size line below it";
  return fire_fail(format->context, "unknown symbol %s at %s; %s%s", fire_quote(cell).text,
                   name_place(rows, true).text, advise_on_cell(format, cell), on_titles);
}

/* `rest` starts with the tile. */
static inline fire_status add_tile(row_reader *rows, fire_span rest) {
  const fire_options *options = rows->format->options;
  const uint8_t symbol = options->symbol[*rest.at];
  rows->col++;
  if (!symbol) return refuse_cell(rows, fire_take_cluster(&rest));
  if (fire_role_of(options, symbol) == FIRE_PERSON && rows->people != FIRE_ANY_PEOPLE) {
    if (rows->has_person)
      return fire_fail(rows->format->context,
                       "a second person at %s; this takes one, and fire_starts any number",
                       name_place(rows, true).text);
    rows->has_person = true;
  }
  if (rows->out) *rows->out++ = symbol;
  return FIRE_OK;
}

/* An empty cell is a space. */
static inline fire_status add_cell(row_reader *rows, fire_span cell) {
  if (fire_size(cell) <= 1)
    return add_tile(rows, fire_is_empty(cell) ? fire_span_of(" ", 1) : cell);
  rows->col++;
  return refuse_cell(rows, cell);
}

/* Whether the wider of this row and the first is so only by the spaces at its end. */
static bool differs_by_spaces(const row_reader *rows) {
  if (rows->format->array.nested || rows->format->dialect.separator) return false;
  const fire_span wider =
      fire_tiles_of(rows->format, rows->col > rows->cols ? rows->line : rows->format->first_row);
  const uint8_t *at = wider.at + (rows->col > rows->cols ? rows->cols : rows->col);
  return fire_is_empty(fire_trim((fire_span){at, wider.end}, true));
}

static fire_status end_row(row_reader *rows) {
  fire_context *context = rows->format->context;
  if (rows->row == 1) rows->cols = rows->col;
  if (rows->col != rows->cols)
    return fire_fail(context, "%s is %" PRId64 " wide, but the first row is %" PRId64 " wide%s",
                     name_place(rows, false).text, rows->col, rows->cols,
                     differs_by_spaces(rows)
                         ? "; they differ only by trailing spaces, which the options make cells"
                         : "");
  if (rows->row * rows->cols > FIRE_MOST_CELLS)
    return fire_fail(context, "the map is over the limit of 100,000,000 cells");
  if (rows->out) *rows->out++ = '\n';
  rows->col = 0;
  return FIRE_OK;
}

/* In an array of arrays, each cell is exactly what it says: nothing is padding. */
static fire_status add_item(const fire_array *array, fire_item item, fire_span text, void *data) {
  row_reader *rows = data;
  rows->row = array->members;
  return item == FIRE_ITEM_ROW_END ? end_row(rows) : add_cell(rows, text);
}

static fire_status add_cells(row_reader *rows) {
  const fire_format *format = rows->format;
  fire_cells cells;
  fire_start_cells(&cells, format->dialect, rows->line);
  fire_status status =
      format->labels.indexed ? fire_take_pandas_index(format->context, &cells, rows->row) : FIRE_OK;
  for (fire_span cell;
       status == FIRE_OK && rows->col < format->filled && fire_next_cell(&cells, &cell);)
    status = add_cell(rows, cell);
  return status;
}

static fire_status add_tiles(row_reader *rows) {
  fire_span tiles = fire_tiles_of(rows->format, rows->line);
  for (; !fire_is_empty(tiles); tiles.at++) {
    const fire_status status = add_tile(rows, tiles);
    if (status != FIRE_OK) return status;
  }
  return FIRE_OK;
}

static fire_status add_row(row_reader *rows) {
  rows->row++;
  const fire_status status = rows->format->dialect.separator ? add_cells(rows) : add_tiles(rows);
  return status == FIRE_OK ? end_row(rows) : status;
}

/* This checks only while the rows are copied, because a floor's height is not known before. */
static fire_status check_between_floors(const row_reader *rows) {
  const int32_t floors = rows->format->options->rules.floors;
  if (!rows->all_rows || (rows->all_rows % floors == 0 && rows->row * floors % rows->all_rows == 0))
    return FIRE_OK;
  return fire_fail(rows->format->context,
                   "the blank line after %s is not between floors; the %" PRId32
                   " floors must be of equal height, and there are %" PRId64 " rows",
                   name_place(rows, false).text, floors, rows->all_rows);
}

/* Judges a blank line between the row last read and another. */
static fire_status check_blank_line(const row_reader *rows) {
  const fire_format *format = rows->format;
  if (format->options->rules.floors > 1) return check_between_floors(rows);
  if (fire_is_symbol(format->options, ' ') && !format->quote)
    return fire_fail(format->context,
                     "the empty line after %s could be a row of spaces or nothing; fill it or "
                     "remove it, or split several maps with fire_cases",
                     name_place(rows, false).text);
  if (format->tight && !format->sized)
    return fire_fail(format->context,
                     "the blank line after %s may start another map; remove it, split the file "
                     "with fire_cases, or set the option \"floors\"",
                     name_place(rows, false).text);
  return FIRE_OK;
}

/* A fault below the first row may be the header of another map, which then makes a better message.
 * `from` is just below the last good row. */
static fire_status name_next_case(const row_reader *rows, fire_lines from) {
  fire_format next = {.context = from.context, .options = rows->format->options};
  if (rows->cols > 0) fire_read_header(&next, from, false);
  if (!next.sized) return FIRE_BAD_INPUT;
  return fire_fail(rows->format->context,
                   "another case starts at line %" PRId64 "; split the file with fire_cases",
                   rows->below.number);
}

static fire_status add_rows(row_reader *rows) {
  if (rows->format->array.nested) return fire_walk_array(rows->format->array, add_item, rows);
  fire_lines ahead = rows->format->below_titles;
  bool after_blank = false;
  for (fire_span line; fire_next_line(&ahead, &line);) {
    if (fire_is_blank(rows->format, line)) {
      after_blank = rows->row > 0;
      continue;
    }
    fire_status status = after_blank ? check_blank_line(rows) : FIRE_OK;
    const fire_lines from_last_row = rows->below;
    rows->line = line;
    rows->below = ahead;
    if (status == FIRE_OK) status = add_row(rows);
    if (status != FIRE_OK) return name_next_case(rows, from_last_row);
    after_blank = false;
  }
  return FIRE_OK;
}

static fire_status check_whole_map(const row_reader *rows) {
  const fire_format *format = rows->format;
  fire_context *context = format->context;
  const int64_t *size = format->size;
  if (fire_is_symbol(format->options, ' ') &&
      (format->last_row_empty || format->columns > format->filled))
    return fire_fail(context,
                     "the last %s has only empty cells, which could be spaces or nothing; fill it "
                     "or remove it",
                     format->last_row_empty ? "row" : "column");
  if (format->sized && !(size[0] == rows->row && size[1] == rows->cols) &&
      !(size[0] == rows->cols && size[1] == rows->row && !format->moving_ai))
    return fire_fail(context,
                     "the size given above the rows is %" PRId64 " by %" PRId64
                     ", but they make %" PRId64 " by %" PRId64,
                     size[0], size[1], rows->row, rows->cols);
  if (rows->cols == 0) return fire_fail(context, "the map is empty");
  return fire_check_pandas_width(context, format->labels, rows->cols);
}

/* The rows are read twice, so that the copy takes only as much memory as it needs. */
fire_status fire_read_rows(const fire_format *format, fire_people people, fire_grid *grid) {
  fire_context *context = format->context;
  row_reader checker = {format, people, .line = fire_span_of(NULL, 0)}, copier = checker;
  fire_status status = add_rows(&checker);
  if (status == FIRE_OK) status = check_whole_map(&checker);
  if (status != FIRE_OK) return status;

  const int32_t rows = (int32_t)checker.row, cols = (int32_t)checker.cols;
  copier.all_rows = rows;
  copier.out = fire_reserve(context, &context->clean, (size_t)rows * (size_t)(cols + 1));
  if (!copier.out) return FIRE_NO_MEMORY;
  *grid = (fire_grid){copier.out, rows, cols, cols + 1};
  return add_rows(&copier);
}
