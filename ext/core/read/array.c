/* Walks a JSON array of rows or cells, for the map reader and for fire_import. */
#include "core/read/input.h"
#include "core/read/json.h"

#include <inttypes.h>

static fire_status refuse_array(const fire_array *array, const char *expected) {
  const fire_quotation found = fire_quote(array->json);
  return fire_fail(array->context,
                   "the %s is not a JSON array of rows: expected %s %s %" PRId64 ", found %s",
                   array->name, expected, array->nested ? "row" : "item", array->members,
                   fire_is_empty(array->json) ? "the end" : found.text);
}

/* A string without escapes, as most are, is not copied. */
static fire_status take_string_item(fire_array *array, fire_span *text) {
  const uint8_t quote = *array->json.at++, *at = array->json.at, *end = array->json.end;
  bool has_escape = false, escaped = false;
  for (; at < end && *at >= ' ' && (escaped || *at != quote); at++) {
    escaped = !escaped && *at == '\\';
    has_escape |= escaped;
  }
  *text = (fire_span){array->json.at, at};
  array->json.at = at;
  if (!fire_starts_with(array->json, quote)) return refuse_array(array, "a closing quote in");
  if (has_escape) {
    uint8_t *out = fire_reserve(array->context, &array->unescaped, fire_size(*text));
    if (!out) return FIRE_NO_MEMORY;
    array->json.at = text->at;
    *text = fire_unescape(&array->json, quote, true, out);
    if (array->json.at != at) return refuse_array(array, "a known escape in");
    if (array->of_rows && fire_holds(*text, '\n'))
      return fire_fail(array->context,
                       "row %" PRId64 " of the JSON array holds a line end; each string is one row",
                       array->members);
  }
  array->json.at++;
  return FIRE_OK;
}

static fire_status walk_value(fire_array *array, fire_item_visitor *visit, void *data) {
  const uint8_t first = fire_json_peek(&array->json);
  fire_span text = {array->json.at, array->json.at};
  if (first == '"' || first == '\'') {
    const fire_status status = take_string_item(array, &text);
    return status == FIRE_OK ? visit(array, FIRE_ITEM_STRING, text, data) : status;
  }
  if (first == '[' && array->nested)
    return fire_fail(array->context,
                     "the arrays in row %" PRId64 " of the %s are nested deeper than a grid; pick "
                     "one layer with json_extract",
                     array->members, array->name);
  while (text.end < array->json.end &&
         (fire_is_digit(*text.end) || *text.end == '.' || *text.end == '-' || *text.end == '+' ||
          fire_is_ascii_letter(*text.end)))
    text.end++;
  array->json.at = text.end;
  return fire_is_empty(text) ? refuse_array(array, "a value in")
                             : visit(array, FIRE_ITEM_WORD, text, data);
}

/* Takes the comma after a member. It checks for interrupts, as an array is often one line. */
static inline fire_status end_member(fire_array *array, const char *expected) {
  if (fire_must_stop(array->context, 1)) return FIRE_INTERRUPTED;
  if (fire_json_take(&array->json, ',') || fire_starts_with(array->json, ']')) return FIRE_OK;
  return refuse_array(array, expected);
}

static fire_status walk_row(fire_array *array, fire_item_visitor *visit, void *data) {
  fire_status status =
      fire_json_take(&array->json, '[') ? FIRE_OK : refuse_array(array, "[ to open");
  while (status == FIRE_OK && !fire_json_take(&array->json, ']')) {
    status = walk_value(array, visit, data);
    if (status == FIRE_OK) status = end_member(array, "a comma or ] in");
  }
  return status == FIRE_OK ? visit(array, FIRE_ITEM_ROW_END, array->json, data) : status;
}

bool fire_open_array(fire_context *context, const char *name, fire_span text, fire_array *array) {
  *array = (fire_array){.context = context, .name = name, .json = fire_trim_lines(context, text)};
  if (!fire_json_take(&array->json, '[')) return false;
  array->nested = fire_json_peek(&array->json) == '[';
  array->of_rows = !array->nested;
  return true;
}

fire_status fire_walk_array(fire_array array, fire_item_visitor *visit, void *data) {
  fire_status status = FIRE_OK;
  while (status == FIRE_OK && !fire_json_take(&array.json, ']')) {
    array.members++;
    status = array.nested ? walk_row(&array, visit, data) : walk_value(&array, visit, data);
    if (status == FIRE_OK) status = end_member(&array, "a comma or ] after");
  }
  fire_release(array.context, &array.unescaped);
  if (status != FIRE_OK) return status;
  array.json = fire_trim_lines(array.context, array.json);
  return fire_is_empty(array.json) ? FIRE_OK : refuse_array(&array, "only ] after");
}

/* Rows are strings, or arrays of strings, numbers and booleans. */
static fire_status check_item(const fire_array *array, fire_item item, fire_span text, void *data) {
  *(bool *)data |= item != FIRE_ITEM_ROW_END;
  const bool fits = item != FIRE_ITEM_WORD ||
                    (array->nested && (fire_is_number(text) || fire_take_word(&text, "true") ||
                                       fire_take_word(&text, "false")));
  return fits ? FIRE_OK : FIRE_BAD_INPUT;
}

bool fire_is_array_of_rows(fire_context *context, fire_span text) {
  fire_array array;
  if (!fire_open_array(context, "text", text, &array)) return false;
  bool has_value = false;
  const fire_status status = fire_walk_array(array, check_item, &has_value);
  return status == FIRE_OK ? has_value : status != FIRE_BAD_INPUT;
}
