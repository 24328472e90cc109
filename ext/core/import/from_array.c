/* The reader for JSON: an array of arrays of values, of row strings, or with `cols` of values. */
#include "core/import/number.h"
#include "core/import/source.h"
#include "core/read/array.h"

#include <inttypes.h>

static fire_status put_boolean(fire_sheet *sheet, const fire_item *item) {
  fire_span rest = item->text;
  const bool is_true = fire_take_word(&rest, "true");
  if ((is_true || fire_take_word(&rest, "false")) && fire_is_empty(rest))
    return fire_put_value(sheet, fire_span_of(is_true ? "1" : "0", 1));
  return fire_fail(sheet->context,
                   "the value %s at row %" PRId64 ", column %" PRId64
                   " is no number, string or boolean; replace it with one",
                   fire_quote(item->text).text, sheet->rows + 1, sheet->col + 1);
}

/* The second pass meets only words that the first has let through. */
static fire_status put_item(fire_sheet *sheet, const fire_item *item) {
  if (item->kind == FIRE_ITEM_STRING ||
      (sheet->measured ? !fire_is_ascii_letter(*item->text.at) : fire_is_number(item->text)))
    return fire_put_value(sheet, item->text);
  return put_boolean(sheet, item);
}

static fire_status put_row_string(fire_sheet *sheet, const fire_item *item) {
  if (item->kind == FIRE_ITEM_WORD)
    return fire_fail(sheet->context,
                     "the source is a flat array, with %s for a row; give its width as cols",
                     fire_quote(item->text).text);
  if (fire_contains(sheet->context, item->text, '\n'))
    return fire_fail(sheet->context,
                     "row %" PRId64 " of the JSON array holds a line end; each string is one row",
                     sheet->rows + 1);
  const fire_status status = fire_put_characters(sheet, item->text);
  return status == FIRE_OK ? fire_put_row_end(sheet, false) : status;
}

fire_status fire_import_array(const fire_source *source, fire_sheet *sheet) {
  fire_array array;
  fire_open_array(sheet->context, "source", source->lines.rest, &array);
  fire_status status = FIRE_OK;
  while (status == FIRE_OK) {
    fire_item item;
    status = fire_next_item(&array, &item);
    if (status != FIRE_OK || item.kind == FIRE_ITEM_END) break;
    if (item.kind == FIRE_ITEM_ROW_END)
      status = fire_put_row_end(sheet, false);
    else
      status = array.nested || source->flat ? put_item(sheet, &item) : put_row_string(sheet, &item);
  }
  fire_close_array(&array);
  return status;
}
