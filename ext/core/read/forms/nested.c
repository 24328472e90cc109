/* The reader for an array of arrays. Its cells are exactly what they say: nothing is padding. */
#include "core/read/array.h"
#include "core/read/forms/readers.h"

static fire_status read_items(fire_rows *rows, fire_array *array) {
  for (;;) {
    fire_item item;
    fire_status status = fire_next_item(array, &item);
    if (status != FIRE_OK || item.kind == FIRE_ITEM_END) return status;
    if (rows->row < array->members) fire_start_row(rows);
    status = item.kind == FIRE_ITEM_ROW_END ? fire_end_row(rows) : fire_add_cell(rows, item.text);
    if (status != FIRE_OK) return status;
  }
}

fire_status fire_read_nested(fire_rows *rows) {
  fire_array array;
  rows->line = fire_span_of(NULL, 0);
  fire_open_array(rows->reading->context, "map", rows->format->rows.rest, &array);
  const fire_status status = read_items(rows, &array);
  fire_close_array(&array);
  return status;
}
