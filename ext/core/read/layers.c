/* Reads the option "layers", which gives cells their own numbers, and holds it against a map.
 *
 * A flat layer has no rows until there is a map. So a bad value is only noted as it is read, and is
 * refused with the map, by its row and column. */
#include "core/read/json.h"
#include "core/read/read.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
  fire_rules *rules;
  bool given[FIRE_LAYERED];
} layers_reader;

/* At least the number of values in the array that starts here, which ends before the next brace or
 * colon. The blocks have a fixed length, so that compilers vectorise them. */
static size_t count_layer_values(fire_context *context, fire_span json) {
  enum { BLOCK = 64 };
  size_t count = BLOCK;
  for (uint8_t ends = 0; !ends && fire_size(json) >= BLOCK && !fire_must_stop(context, 1);
       json.at += BLOCK) {
    uint8_t commas = 0;
    for (int i = 0; i < BLOCK; i++) {
      commas = (uint8_t)(commas + (json.at[i] == ','));
      ends |= (uint8_t)((json.at[i] == '}') | (json.at[i] == ':'));
    }
    count += commas;
  }
  return count;
}

static void add_layer_value(fire_layer *layer, int32_t value) {
  layer->values[layer->count++] = value;
  if ((uint32_t)value < (uint32_t)layer->least) layer->least = value; /* No mark is less. */
  if (value > layer->most) layer->most = value;
}

/* Takes a run of values that are null or a few digits in range, and then a comma, as nearly all
 * are. That is several times as quick as reading them as JSON. */
static void take_plain_values(fire_span *json, fire_range range, fire_layer *layer) {
  enum { MOST_DIGITS = 9, BLOCK = 4096 };
  if (fire_size(*json) <= MOST_DIGITS) return;
  fire_layer read = *layer;
  const uint8_t *next = json->at,
                *last = fire_front((fire_span){next, json->end - MOST_DIGITS - 1}, BLOCK).end;
  for (const uint8_t *at = next; at < last; next = ++at) {
    while (*at == ' ' && at < last) at++;
    int32_t value = *at - '0';
    if (fire_is_digit(*at)) {
      for (const uint8_t *end = at++ + MOST_DIGITS; fire_is_digit(*at) && value && at < end;)
        value = value * 10 + (*at++ - '0');
      if (*at != ',' || value < range.least || value > range.most) break;
    } else {
      if (memcmp(at, "null,", 5) != 0) break;
      value = FIRE_AS_ITS_TILE;
      at += 4;
    }
    add_layer_value(&read, value);
  }
  *layer = read;
  json->at = next;
}

/* False if there is nothing like a value. */
static bool take_layer_value(fire_object *object, fire_key key, fire_layer *layer) {
  fire_json_peek(&object->json);
  const fire_span text = object->json;
  int64_t number = FIRE_AS_ITS_TILE;
  if (!fire_take(&object->json, "null") && !fire_take_tile_number(object, key, &number)) {
    object->json = text;
    if (fire_is_empty(fire_take_until(&object->json, ",[]{}:"))) return false;
    if (layer->first_bad == FIRE_NO_BAD_VALUE) layer->first_bad = layer->count;
    number = FIRE_AS_ITS_TILE;
  }
  add_layer_value(layer, fire_is_never(number) ? FIRE_SAYS_NEVER : (int32_t)number);
  return true;
}

/* Takes values and the closing bracket after them. */
static bool take_layer_row(fire_object *object, fire_key key, fire_layer *layer) {
  do {
    const int32_t before = layer->count;
    take_plain_values(&object->json, fire_range_of(key), layer);
    if (!take_layer_value(object, key, layer) ||
        fire_must_stop(object->context, (size_t)(layer->count - before)))
      return false;
  } while (fire_json_take(&object->json, ','));
  return fire_json_take(&object->json, ']');
}

static fire_status refuse_layer_syntax(const fire_object *object) {
  return fire_unless_interrupted(
      object->context,
      fire_refuse_value(object, "must be an array of rows, or one flat array, of numbers; found %s",
                        fire_is_empty(object->json) ? "the end" : fire_quote(object->json).text));
}

static fire_status read_layer_rows(fire_object *object, fire_key key, fire_layer *layer) {
  int32_t cols = 0;
  do {
    const int32_t before = layer->count;
    if (!fire_json_take(&object->json, '[') || !take_layer_row(object, key, layer))
      return refuse_layer_syntax(object);
    if (layer->rows++ == 0) cols = layer->count;
    if (layer->count - before != cols)
      return fire_refuse_value(object,
                               "is %" PRId32 " wide in row %" PRId32 ", but %" PRId32 " in row 1",
                               layer->count - before, layer->rows, cols);
  } while (fire_json_take(&object->json, ','));
  return fire_json_take(&object->json, ']') ? FIRE_OK : refuse_layer_syntax(object);
}

static fire_status read_layer(fire_object *object, fire_span name, void *data) {
  layers_reader *reader = data;
  fire_key key = FIRE_KEYS;
  (void)snprintf(object->within, sizeof object->within, " of \"layers\"");
  fire_status status = fire_match_rule_key(object, name, FIRE_WALK, FIRE_LAYERED, reader->given,
                                           reader->rules, &key);
  if (status != FIRE_OK) return status;
  if (!fire_json_take(&object->json, '[')) return refuse_layer_syntax(object);

  const size_t most = count_layer_values(object->context, object->json);
  if (object->context->interrupted) return FIRE_INTERRUPTED;
  if (most > 2 * (size_t)FIRE_MOST_CELLS)
    return fire_refuse_value(object, "is over the limit of 100,000,000 cells");
  fire_layer *layer = &reader->rules->layers[key];
  *layer = (fire_layer){.first_bad = FIRE_NO_BAD_VALUE, .least = INT32_MAX};
  layer->values = fire_allocate(object->context, most + FIRE_SYMBOLS, sizeof *layer->values);
  if (!layer->values) return FIRE_NO_MEMORY;
  if (fire_json_peek(&object->json) == '[')
    status = read_layer_rows(object, key, layer);
  else if (!take_layer_row(object, key, layer))
    status = refuse_layer_syntax(object);
  for (int hub = 0; hub < FIRE_SYMBOLS; hub++) layer->values[layer->count + hub] = FIRE_AS_ITS_TILE;
  return status;
}

fire_status fire_read_layers(fire_object *object, fire_rules *rules) {
  layers_reader reader = {.rules = rules};
  if (fire_json_take(&object->json, '{')) return fire_read_members(object, read_layer, &reader);
  return fire_refuse_value(object, "must be an object, like {\"walk\":[[1,3],[1,null]]}");
}

static fire_status refuse_layer_cell(fire_context *context, const fire_map *map, fire_key key,
                                     int32_t cell, const char *fault) {
  return fire_fail(context, "the layer \"%s\" at row %" PRId32 ", column %" PRId32 " %s",
                   fire_key_name(key), cell / map->grid.cols + 1, cell % map->grid.cols + 1, fault);
}

/* For the layer of a mover. */
static fire_status check_paces(fire_context *context, const fire_map *map,
                               const fire_mover *mover) {
  const fire_rules *rules = map->rules;
  const fire_layer *layer = &rules->layers[mover->number];
  const bool has_fractions = mover->diagonal_thousandths % FIRE_THOUSAND;
  const int32_t *value = layer->values;
  for (int32_t row = 0; (has_fractions || mover->number == FIRE_WALK) && row < map->grid.rows;
       row++) {
    const uint8_t *text = map->grid.text + (ptrdiff_t)row * map->grid.stride;
    for (int32_t col = 0; col < map->grid.cols; col++, value++) {
      const char *fault = NULL;
      if (has_fractions && *value > 0 && *value * mover->diagonal_thousandths % FIRE_THOUSAND)
        fault = "is no whole number once it is multiplied by \"diagonal_cost\"; scale the minutes";
      if (*value == FIRE_SAYS_NEVER && mover->number == FIRE_WALK &&
          rules->role[text[col]] == FIRE_PERSON)
        fault = "may not be \"never\", since a person is there";
      if (fault)
        return refuse_layer_cell(context, map, mover->number, (int32_t)(value - layer->values),
                                 fault);
    }
    if (fire_must_stop(context, (size_t)map->grid.cols)) return FIRE_INTERRUPTED;
  }
  return FIRE_OK;
}

static fire_status check_layer(fire_context *context, const fire_map *map, fire_key key) {
  const fire_layer *layer = &map->rules->layers[key];
  const int32_t rows = map->grid.rows, cols = map->grid.cols;
  if (layer->count != rows * cols || (layer->rows && layer->rows != rows))
    return fire_fail(context,
                     "the layer \"%s\" is %" PRId32 " by %" PRId32 ", but the map is %" PRId32
                     " by %" PRId32,
                     fire_key_name(key), layer->rows ? layer->rows : 1,
                     layer->rows ? layer->count / layer->rows : layer->count, rows, cols);
  if (layer->first_bad != FIRE_NO_BAD_VALUE)
    return refuse_layer_cell(context, map, key, layer->first_bad, fire_range_of(key).demand);
  if (key > FIRE_BURN) return FIRE_OK;
  return check_paces(context, map, key == FIRE_WALK ? &map->rules->person : &map->rules->fire);
}

fire_status fire_check_layers(fire_context *context, const fire_map *map) {
  fire_status status = FIRE_OK;
  for (int key = 0; key < FIRE_LAYERED && status == FIRE_OK; key++)
    if (map->rules->layers[key].values) status = check_layer(context, map, (fire_key)key);
  return status;
}
