/* Parses a JSON object's braces, keys and commas. Its caller says what the values mean. */
#include "core/read/object.h"

#include "core/read/input.h"
#include "core/read/json.h"

#include <inttypes.h>
#include <stdarg.h>

static fire_status refuse_syntax(const fire_object *object, const char *expected) {
  const fire_quotation found = fire_quote(object->json);
  const char *key = object->key;
  return fire_fail(object->context, "the %s must be valid JSON: expected %s%s%s%s, found %s",
                   object->kind->name, expected, key ? " after \"" : "", key ? key : "",
                   key ? "\"" : "", fire_is_empty(object->json) ? "the end" : found.text);
}

fire_status fire_read_members(fire_object *object, fire_member_reader *read_member, void *data) {
  const char *outer_key = object->key;
  bool more = fire_json_peek(&object->json) != '}';
  for (; more; more = fire_json_take(&object->json, ',')) {
    fire_span name;
    if (!fire_take_string(object, &name)) return refuse_syntax(object, "a key in double quotes");
    if (!fire_json_take(&object->json, ':')) {
      object->key = NULL;
      return refuse_syntax(object, "a colon after the key");
    }
    const fire_status status = read_member(object, name, data);
    if (status != FIRE_OK) return status;
  }
  if (!fire_json_take(&object->json, '}')) return refuse_syntax(object, "a comma or }");
  object->key = outer_key;
  object->within[0] = '\0';
  return FIRE_OK;
}

static fire_status read_outer_object(fire_object *object, void *data) {
  if (!fire_json_take(&object->json, '{'))
    return fire_fail(object->context, "the %s must be a JSON object, like %s", object->kind->name,
                     object->kind->example);
  const fire_status status = fire_read_members(object, object->kind->read_member, data);
  fire_json_peek(&object->json);
  if (status != FIRE_OK || fire_is_empty(object->json)) return status;
  return refuse_syntax(object, "nothing after the }");
}

fire_status fire_read_object(fire_context *context, fire_span json, const fire_object_kind *kind,
                             void *data) {
  fire_buffer decoded = {0}, scratch = {0};
  fire_status status = fire_decode(context, &json, &decoded);
  if (status == FIRE_OK) {
    fire_object object = {.context = context, .kind = kind, .json = json};
    const bool has_escapes = fire_holds(json, '\\');
    if (has_escapes) object.scratch = fire_reserve(context, &scratch, fire_size(json));
    status = has_escapes && !object.scratch ? FIRE_NO_MEMORY : read_outer_object(&object, data);
  }
  fire_release(context, &scratch);
  fire_release(context, &decoded);
  return status;
}

static fire_status refuse_key(const fire_object *object, fire_span name, const char *const *keys,
                              int count) {
  char list[200];
  int size = 0;
  for (int i = 0; i < count && size < (int)sizeof list; i++)
    size += snprintf(list + size, sizeof list - (size_t)size, "%s%s",
                     i == 0          ? ""
                     : i + 1 < count ? ", "
                                     : " and ",
                     keys[i]);
  return fire_fail(object->context, "unknown %s %s%s; the keys are %s", object->kind->member,
                   fire_quote(name).text, object->within, list);
}

fire_status fire_match_key(fire_object *object, fire_span name, const char *const *keys, int count,
                           bool *given, int *key) {
  for (*key = 0; *key < count; ++*key) {
    if (!fire_equals(name, keys[*key])) continue;
    object->key = keys[*key];
    if (given[*key]) return fire_refuse_value(object, "is given twice");
    given[*key] = true;
    return FIRE_OK;
  }
  *key = 0;
  return refuse_key(object, name, keys, count);
}

bool fire_take_string(fire_object *object, fire_span *string) {
  if (!fire_json_take(&object->json, '"')) return false;
  if (object->scratch) {
    *string = fire_unescape(&object->json, '"', false, object->scratch);
  } else {
    *string = (fire_span){object->json.at, object->json.at};
    while (string->end < object->json.end && *string->end != '"' && *string->end >= ' ')
      string->end++;
    object->json.at = string->end;
  }
  return fire_take(&object->json, "\"");
}

bool fire_take_bounded(fire_object *object, int decimals, int32_t least, int32_t most,
                       int32_t *number) {
  int64_t found = 0;
  if (!fire_json_fixed_point(&object->json, decimals, &found) || found < least || found > most)
    return false;
  *number = (int32_t)found;
  return true;
}

fire_status fire_read_whole(fire_object *object, int32_t least, int32_t most, int32_t *number) {
  if (fire_take_bounded(object, 0, least, most, number)) return FIRE_OK;
  return fire_refuse_value(object, "must be a whole number from %" PRId32 " to %" PRId32, least,
                           most);
}

fire_status fire_refuse_value(const fire_object *object, const char *format, ...) {
  char fault[300];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(fault, sizeof fault, format, arguments);
  va_end(arguments);
  return fire_fail(object->context, "%s \"%s\"%s %s", object->kind->member, object->key,
                   object->within, fault);
}
