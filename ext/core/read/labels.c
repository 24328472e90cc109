/* Reads the option "labels", as in {"title":"East wing", "unit":"seconds", "scale":0.385}. */
#include "core/read/json.h"
#include "core/read/options.h"

#include <float.h>
#include <string.h>

enum { LABEL_TITLE, LABEL_UNIT, LABEL_SCALE, LABEL_KEYS };

typedef struct {
  fire_labels *labels;
  bool given[LABEL_KEYS];
} labels_reader;

/* What XML can hold, less its control characters. */
static bool can_be_shown(int32_t code) {
  return code >= ' ' && (code < 0x7f || code >= 0xa0) && code != 0xfffe && code != 0xffff;
}

static fire_status read_label_text(fire_object *object, char *label) {
  fire_span text;
  if (!fire_take_string(object, &text))
    return fire_refuse_value(object, "must be a JSON string, in double quotes");
  int characters = 0;
  for (fire_span rest = text; !fire_is_empty(rest);) {
    if (!can_be_shown(fire_take_character(&rest)))
      return fire_refuse_value(object, "must be one line of UTF-8 text");
    if (++characters > FIRE_LONGEST_LABEL)
      return fire_refuse_value(object, "may have at most %d characters", FIRE_LONGEST_LABEL);
  }
  memcpy(label, text.at, fire_size(text));
  return FIRE_OK;
}

static fire_status read_label(fire_object *object, fire_span name, void *data) {
  static const char *const names[LABEL_KEYS] = {"title", "unit", "scale"};
  labels_reader *reader = data;
  fire_labels *labels = reader->labels;
  int key = 0;
  (void)snprintf(object->within, sizeof object->within, " of \"labels\"");
  const fire_status status = fire_match_key(object, name, names, LABEL_KEYS, reader->given, &key);
  if (status != FIRE_OK) return status;
  if (key != LABEL_SCALE)
    return read_label_text(object, key == LABEL_TITLE ? labels->title : labels->unit);
  if (fire_json_double(&object->json, &labels->scale) && labels->scale > 0 &&
      labels->scale <= DBL_MAX)
    return FIRE_OK;
  return fire_refuse_value(object, "must be a positive number");
}

fire_status fire_read_labels(fire_object *object, fire_labels *labels) {
  labels_reader reader = {.labels = labels};
  if (fire_json_take(&object->json, '{')) return fire_read_members(object, read_label, &reader);
  return fire_refuse_value(object, "must be an object, like {\"unit\":\"seconds\"}");
}
