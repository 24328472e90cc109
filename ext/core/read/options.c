/* Reads the options' JSON object, and fills in the defaults for what it leaves out. */
#include "core/read/options.h"

#include "core/read/decode.h"
#include "core/read/json.h"

#include <string.h>

/* The keys are the roles, in their order, and then the period. */
enum { KEY_PERIOD = FIRE_NO_ROLE, KEY_COUNT, LONGEST_PERIOD = 1000 };
static const char *const key_names[] = {"wall", "floor", "person", "fire", "exit", "fire_period"};

typedef struct {
  fire_context *context;
  fire_options *options;
  fire_span json;
  uint8_t *scratch; /* Room for any string in `json`. */
  bool given[KEY_COUNT];
} options_reader;

static void clear_options(fire_options *options) {
  *options = (fire_options){.period = 1};
  memset(options->role, FIRE_NO_ROLE, sizeof options->role);
}

static void add_symbol(fire_options *options, int role, uint8_t symbol) {
  options->role[symbol] = (uint8_t)role;
  options->symbol[symbol] = symbol;
  if (!options->first[role]) options->first[role] = symbol;
}

static void allow_lower_case(fire_options *options, uint8_t capital) {
  const uint8_t lower = capital | 0x20;
  if (options->role[capital] != FIRE_EXIT && !fire_is_symbol(options, lower))
    options->symbol[lower] = capital;
}

static void build_sieve(fire_options *options) {
  fire_sieve *sieve = &options->sieve;
  fire_sieve_start(sieve, fire_border_mark(options->marked_exits));
  for (int role = FIRE_WALL; role <= FIRE_FLOOR; role++) {
    const uint8_t mark = role == FIRE_WALL ? FIRE_MARK_WALL : FIRE_MARK_FLOOR;
    for (int byte = ' '; byte <= '~'; byte++)
      if (options->role[byte] == role) fire_sieve_add(sieve, (uint8_t)byte, mark);
  }
  fire_sieve_finish(sieve);
}

static void complete_options(fire_options *options, const bool *given) {
  static const uint8_t defaults[] = {'#', '.', 'J', 'F'};
  bool usual_symbols = true;
  for (int role = FIRE_WALL; role <= FIRE_FIRE; role++) {
    if (given[role])
      usual_symbols = false;
    else if (!fire_is_symbol(options, defaults[role]))
      add_symbol(options, role, defaults[role]);
  }
  if (usual_symbols) {
    allow_lower_case(options, 'J');
    allow_lower_case(options, 'F');
  }
  options->marked_exits = given[FIRE_EXIT];
  build_sieve(options);
}

void fire_default_options(fire_options *options) {
  const bool given[KEY_COUNT] = {false};
  clear_options(options);
  complete_options(options, given);
}

static fire_status bad_options_json(options_reader *reader, const char *expected, int after_key) {
  const fire_quotation found = fire_quote(reader->json);
  return fire_fail(reader->context, "the options are not valid JSON: expected %s%s%s%s, found %s",
                   expected, after_key < 0 ? "" : " after \"",
                   after_key < 0 ? "" : key_names[after_key], after_key < 0 ? "" : "\"",
                   fire_is_empty(reader->json) ? "the end" : found.text);
}

static fire_status read_symbols(options_reader *reader, int role) {
  fire_span symbols;
  if (!fire_json_string(&reader->json, reader->scratch, &symbols))
    return fire_fail(reader->context,
                     "option \"%s\" must be a JSON string of symbols, in double quotes",
                     key_names[role]);
  while (!fire_is_empty(symbols)) {
    const uint8_t *start = symbols.at;
    const int32_t code = fire_take_character(&symbols);
    const fire_span symbol = {start, symbols.at};
    if (code < ' ' || code > '~')
      return fire_fail(reader->context, "option \"%s\" holds %s, but symbols are printable ASCII",
                       key_names[role], fire_quote(symbol).text);
    const int owner = reader->options->role[code];
    if (owner != FIRE_NO_ROLE && owner != role)
      return fire_fail(reader->context, "options \"%s\" and \"%s\" both hold the symbol %s",
                       key_names[owner], key_names[role], fire_quote(symbol).text);
    add_symbol(reader->options, role, *start);
  }
  return FIRE_OK;
}

static fire_status read_period(options_reader *reader) {
  int64_t period = 0;
  if (!fire_json_whole_number(&reader->json, &period) || period < 1 || period > LONGEST_PERIOD)
    return fire_fail(reader->context, "option \"fire_period\" must be a whole number from 1 to %d",
                     LONGEST_PERIOD);
  reader->options->period = (int32_t)period;
  return FIRE_OK;
}

static int find_key(fire_span name) {
  for (int key = 0; key < KEY_COUNT; key++) {
    fire_span rest = name;
    if (fire_take(&rest, key_names[key]) && fire_is_empty(rest)) return key;
  }
  return -1;
}

/* `key` comes in as the key before this one, or -1, and goes out as this one. */
static fire_status read_member(options_reader *reader, int *key) {
  fire_span name;
  if (!fire_json_string(&reader->json, reader->scratch, &name))
    return bad_options_json(reader, "a key in double quotes", *key);
  *key = find_key(name);
  if (*key < 0)
    return fire_fail(reader->context,
                     "unknown option %s; the options are wall, floor, person, fire, exit and "
                     "fire_period",
                     fire_quote(name).text);
  if (reader->given[*key])
    return fire_fail(reader->context, "option \"%s\" is given twice", key_names[*key]);
  reader->given[*key] = true;
  if (!fire_json_take(&reader->json, ":")) return bad_options_json(reader, "a colon", *key);
  return *key == KEY_PERIOD ? read_period(reader) : read_symbols(reader, *key);
}

static fire_status read_object(options_reader *reader) {
  if (!fire_json_take(&reader->json, "{"))
    return fire_fail(reader->context, "the options must be a JSON object, like {\"exit\":\"E\"}");
  if (!fire_json_take(&reader->json, "}")) {
    int key = -1;
    do {
      const fire_status status = read_member(reader, &key);
      if (status != FIRE_OK) return status;
    } while (fire_json_take(&reader->json, ","));
    if (!fire_json_take(&reader->json, "}")) return bad_options_json(reader, "a comma or }", key);
  }
  if (!fire_json_end(&reader->json)) return bad_options_json(reader, "nothing after the }", -1);
  complete_options(reader->options, reader->given);
  return FIRE_OK;
}

fire_status fire_read_options(fire_context *context, fire_span json, fire_options *options) {
  fire_buffer decoded = {0}, scratch = {0};
  fire_status status = fire_decode(context, &json, &decoded);
  if (status == FIRE_OK) {
    options_reader reader = {.context = context, .options = options, .json = json};
    reader.scratch = fire_reserve(context, &scratch, fire_size(json) + 1);
    clear_options(options);
    status = reader.scratch ? read_object(&reader) : FIRE_NO_MEMORY;
  }
  fire_release(context, &scratch);
  fire_release(context, &decoded);
  return status;
}
