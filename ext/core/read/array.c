/* An array's brackets, commas, strings and words. */
#include "core/read/array.h"

#include "core/read/decode.h"
#include "core/read/json.h"

#include <inttypes.h>

/* Skips white space, and returns the byte after it, or 0 at the end. */
static inline uint8_t peek_in_array(fire_array *array) {
  const uint8_t *at = array->json.at, *end = array->json.end;
  while (at < end && (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r') &&
         !fire_must_stop_at(array->context, at))
    at++;
  array->json.at = at;
  return at < end ? *at : 0;
}

static inline bool take_from_array(fire_array *array, uint8_t punctuation) {
  const bool found = peek_in_array(array) == punctuation;
  array->json.at += found;
  return found;
}

static fire_status refuse_array(const fire_array *array, const char *expected) {
  const fire_quotation found = fire_quote(array->json);
  return fire_fail(array->context,
                   "the %s is not a JSON array of rows: expected %s %s %" PRId64 ", found %s",
                   array->name, expected, array->nested ? "row" : "item", array->members,
                   fire_is_empty(array->json) ? "the end" : found.text);
}

static bool take_either_escape(fire_span *json, uint32_t *code) {
  *code = '\'';
  if (fire_take(json, "\\'")) return true;
  fire_span byte = *json, wide = *json;
  if (fire_take_hex_escape(&byte, "\\x", 2, code))
    *json = byte;
  else if (fire_take_hex_escape(&wide, "\\U", 8, code) && *code <= 0x10ffff)
    *json = wide;
  else
    return fire_json_escape(json, code);
  return true;
}

/* No escape is shorter than what it stands for. */
static fire_status unescape_item(fire_array *array, fire_span *text) {
  fire_span raw = *text;
  uint8_t *out = fire_reserve(array->context, &array->unescaped, fire_size(raw));
  if (!out) return FIRE_NO_MEMORY;
  text->at = out;
  while (!fire_is_empty(raw) && !fire_must_stop(array->context, 1)) {
    uint32_t code = 0;
    if (*raw.at != '\\') {
      *out++ = *raw.at++;
    } else if (take_either_escape(&raw, &code)) {
      out = fire_put_utf8(out, code);
    } else {
      array->json.at = raw.at;
      return refuse_array(array, "a known escape in");
    }
  }
  text->end = out;
  return FIRE_OK;
}

static fire_status take_string_item(fire_array *array, fire_item *item) {
  const uint8_t quote = *array->json.at++, *at = array->json.at, *end = array->json.end;
  bool has_escape = false, escaped = false;
  for (; at < end && *at >= ' ' && (escaped || *at != quote); at++) {
    escaped = !escaped && *at == '\\';
    has_escape |= escaped;
    if (fire_must_stop_at(array->context, at)) return FIRE_INTERRUPTED;
  }
  *item = (fire_item){FIRE_ITEM_STRING, {array->json.at, at}};
  array->json.at = at;
  if (!fire_starts_with(array->json, quote)) return refuse_array(array, "a closing quote in");
  array->json.at++;
  return has_escape ? unescape_item(array, &item->text) : FIRE_OK;
}

static bool is_word_byte(uint8_t byte) {
  return fire_is_digit(byte) || byte == '.' || byte == '-' || byte == '+' ||
         fire_is_ascii_letter(byte);
}

static fire_status take_value_item(fire_array *array, fire_item *item) {
  const uint8_t first = peek_in_array(array);
  array->after_member = true;
  if (first == '"' || first == '\'') return take_string_item(array, item);
  if (first == '[' && array->nested)
    return fire_fail(array->context,
                     "the arrays in row %" PRId64 " of the %s are nested deeper than a grid; pick "
                     "one layer with json_extract",
                     array->members, array->name);
  const uint8_t *at = array->json.at, *end = array->json.end;
  while (at < end && is_word_byte(*at) && !fire_must_stop_at(array->context, at)) at++;
  *item = (fire_item){FIRE_ITEM_WORD, {array->json.at, at}};
  array->json.at = at;
  return fire_is_empty(item->text) ? refuse_array(array, "a value in") : FIRE_OK;
}

static fire_status end_array(fire_array *array, fire_item *item) {
  *item = (fire_item){array->in_row ? FIRE_ITEM_ROW_END : FIRE_ITEM_END, array->json};
  array->after_member = true;
  if (array->in_row) {
    array->in_row = false;
    return FIRE_OK;
  }
  array->json = fire_strip_lines(array->context, array->json);
  return fire_is_empty(array->json) ? FIRE_OK : refuse_array(array, "only ] after");
}

bool fire_open_array(fire_context *context, const char *name, fire_span text, fire_array *array) {
  *array = (fire_array){.context = context, .name = name, .json = fire_strip_lines(context, text)};
  if (!take_from_array(array, '[')) return false;
  array->nested = peek_in_array(array) == '[';
  return true;
}

void fire_close_array(fire_array *array) {
  fire_release(array->context, &array->unescaped);
}

fire_status fire_next_item(fire_array *array, fire_item *item) {
  if (fire_must_stop(array->context, 1)) return FIRE_INTERRUPTED;
  const bool may_go_on = !array->after_member || take_from_array(array, ',');
  if (take_from_array(array, ']')) return end_array(array, item);
  if (!may_go_on)
    return refuse_array(array, array->in_row ? "a comma or ] in" : "a comma or ] after");
  array->members += !array->in_row;
  if (array->nested && !array->in_row) {
    if (!take_from_array(array, '[')) return refuse_array(array, "[ to open");
    array->in_row = true;
    if (take_from_array(array, ']')) return end_array(array, item);
  }
  return take_value_item(array, item);
}
