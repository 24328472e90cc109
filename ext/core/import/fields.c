/* Separators, padding and quotes, as in RFC 4180, but with no line end inside a value. */
#include "core/import/fields.h"

static inline bool parts_fields(const fire_fields *fields, uint8_t byte) {
  return byte == fields->separator || (byte == '\t' && fields->separator == ' ');
}

/* Leaves `rest` at a value or a separator. Between runs of spaces there is no empty value. */
static inline void skip_field_padding(fire_fields *fields) {
  const uint8_t *at = fields->rest.at, *end = fields->rest.end;
  const uint8_t tab = fields->separator == '\t' ? ' ' : '\t';
  while (at < end && (*at == ' ' || *at == tab) && !fire_must_stop_at(fields->context, at)) at++;
  fields->has_wide_gap |= at != fields->rest.at;
  fields->rest.at = at;
}

void fire_start_fields(fire_fields *fields, fire_span line) {
  fields->rest = fields->separator == '\t' ? line : fire_strip(fields->context, line, true);
  fields->has_spare = fields->has_open_quote = false;
}

static bool take_quoted_field(fire_fields *fields, fire_span *value) {
  fire_span rest = {fields->rest.at + 1, fields->rest.end};
  size_t size = 0;
  for (;; fields->unquoted[size++] = *rest.at++) {
    if (fire_is_empty(rest) || size == sizeof fields->unquoted) return false;
    if (*rest.at == '"' && (++rest.at == rest.end || *rest.at != '"')) break;
  }
  while (!fire_is_empty(rest) && !parts_fields(fields, *rest.at)) {
    if ((*rest.at != ' ' && *rest.at != '\t') || fire_must_stop_at(fields->context, rest.at))
      return false;
    rest.at++;
  }
  *value = (fire_span){fields->unquoted, fields->unquoted + size};
  fields->rest = rest;
  return true;
}

bool fire_next_field(fire_fields *fields, fire_span *value) {
  skip_field_padding(fields);
  const uint8_t *at = fields->rest.at, *end = fields->rest.end;
  if (at == end) return false;
  if (*at == '"' && fields->quoting) {
    fields->has_open_quote = !take_quoted_field(fields, value);
    if (fields->has_open_quote) return false;
    at = fields->rest.at;
  } else {
    while (at < end && !parts_fields(fields, *at) && !fire_must_stop_at(fields->context, at)) at++;
    *value = (fire_span){fields->rest.at, at};
  }
  *value = fire_strip(fields->context, *value, true);
  fields->has_spare = at < end;
  fields->rest.at = at + fields->has_spare;
  return true;
}
