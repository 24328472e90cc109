/* Reads the options' JSON object, and fills in the defaults for what it leaves out. */
#include "core/read/options.h"

#include "core/read/object.h"

#include <string.h>

/* The keys are the roles, in their order, and then the period. */
enum { KEY_PERIOD = FIRE_NO_ROLE, KEY_COUNT, LONGEST_PERIOD = 1000 };
static const char *const key_names[] = {"wall", "floor", "person", "fire", "exit", "fire_period"};

typedef struct {
  fire_options *options;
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

static fire_status read_symbols(fire_object *object, fire_options *options, int role) {
  fire_span symbols;
  if (!fire_take_string(object, &symbols))
    return fire_refuse_value(object, "must be a JSON string of symbols, in double quotes");
  while (!fire_is_empty(symbols)) {
    const uint8_t *start = symbols.at;
    const int32_t code = fire_take_character(&symbols);
    const fire_span symbol = {start, symbols.at};
    if (code < ' ' || code > '~')
      return fire_refuse_value(object, "holds %s, but symbols are printable ASCII",
                               fire_quote(symbol).text);
    const int owner = options->role[code];
    if (owner != FIRE_NO_ROLE && owner != role)
      return fire_fail(object->context, "options \"%s\" and \"%s\" both hold the symbol %s",
                       key_names[owner], key_names[role], fire_quote(symbol).text);
    add_symbol(options, role, *start);
  }
  return FIRE_OK;
}

static fire_status read_option(fire_object *object, fire_span name, void *data) {
  options_reader *reader = data;
  int key = 0;
  const fire_status status =
      fire_match_key(object, name, key_names, KEY_COUNT, reader->given, &key);
  if (status != FIRE_OK) return status;
  if (key != KEY_PERIOD) return read_symbols(object, reader->options, key);
  return fire_read_whole(object, 1, LONGEST_PERIOD, &reader->options->period);
}

fire_status fire_read_options(fire_context *context, fire_span json, fire_options *options) {
  static const fire_object_kind kind = {"options", "option", "{\"exit\":\"E\"}", read_option};
  options_reader reader = {.options = options};
  clear_options(options);
  const fire_status status = fire_read_object(context, json, &kind, &reader);
  if (status == FIRE_OK) complete_options(options, reader.given);
  return status;
}
