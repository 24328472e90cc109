/* The functions that change cells. */
#include "core/make/edit.h"
#include "sqlite/load.h"

enum { EDIT_GRID, EDIT_ROW, EDIT_COL, EDIT_TILE, EDIT_OPTIONS };

typedef struct {
  int64_t row, col;
  fire_span tile;
} cell_change;

static bool lacks_a_change(const fire_call *call) {
  return fire_is_null(call->arguments[EDIT_ROW]) || fire_is_null(call->arguments[EDIT_COL]) ||
         fire_is_null(call->arguments[EDIT_TILE]);
}

static fire_status read_change(const fire_call *call, cell_change *change) {
  if (!fire_whole_number_from(call->arguments[EDIT_ROW], &change->row))
    return fire_fail(call->core, "row must be a whole number");
  if (!fire_whole_number_from(call->arguments[EDIT_COL], &change->col))
    return fire_fail(call->core, "col must be a whole number");
  return fire_bytes_from(call->arguments[EDIT_TILE], &change->tile);
}

/* fire_set(grid, row, col, tile [, options]) */
static fire_status sql_set(fire_call *call) {
  if (fire_is_null(call->arguments[EDIT_GRID]) || lacks_a_change(call)) return FIRE_OK;
  cell_change change = {0};
  fire_status status = read_change(call, &change);
  if (status != FIRE_OK) return status;
  const fire_options *options = call->options;
  const bool moves_person =
      fire_role_of(options, fire_symbol_of_tile(options, change.tile)) == FIRE_PERSON;
  status = fire_read_grid(call, moves_person ? FIRE_AT_MOST_ONE_PERSON : FIRE_ANY_PEOPLE);
  if (status != FIRE_OK) return status;

  fire_edited_map edited;
  status = fire_start_editing(call->core, &call->map.grid, &edited);
  if (status == FIRE_OK)
    status = fire_change_cell(&edited, options, change.row, change.col, change.tile);
  if (status == FIRE_OK && moves_person)
    status = fire_lift_person(&edited, options, &call->map, change.row, change.col);
  return fire_result_output(call->sql, status, &edited.output);
}

/* SQLite starts it as all zeros. */
typedef struct {
  bool started;
  sqlite3_value *grid, *options; /* Copies of the first row's. */
  fire_edited_map edited;
} set_all_state;

static fire_status start_set_all(fire_call *call, sqlite3_value *options, set_all_state *state) {
  state->started = true;
  if (!fire_copy_value(call->arguments[EDIT_GRID], &state->grid) ||
      !fire_copy_value(options, &state->options))
    return FIRE_NO_MEMORY;
  if (!state->grid) return FIRE_OK;
  const fire_status status = fire_read_grid(call, FIRE_ANY_PEOPLE);
  return status == FIRE_OK ? fire_start_editing(call->core, &call->map.grid, &state->edited)
                           : status;
}

static fire_status check_same(fire_call *call, const char *name, sqlite3_value *first,
                              sqlite3_value *value) {
  bool same = false;
  const fire_status status = fire_compare_values(first, value, &same);
  if (status != FIRE_OK || same) return status;
  return fire_fail(call->core, "the %s must be the same on all rows; GROUP BY makes several maps",
                   name);
}

/* fire_set_all(grid, row, col, tile [, options]) */
static fire_status sql_set_all(fire_call *call) {
  set_all_state *state = sqlite3_aggregate_context(call->sql, sizeof *state);
  if (!state) return FIRE_NO_MEMORY;
  sqlite3_value *options = call->count > EDIT_OPTIONS ? call->arguments[EDIT_OPTIONS] : NULL;
  fire_status status = state->started ? FIRE_OK : start_set_all(call, options, state);
  if (status == FIRE_OK) status = check_same(call, "grid", state->grid, call->arguments[EDIT_GRID]);
  if (status == FIRE_OK) status = check_same(call, "options", state->options, options);
  if (status != FIRE_OK || !state->grid || lacks_a_change(call)) return status;

  cell_change change = {0};
  status = read_change(call, &change);
  if (status != FIRE_OK) return status;
  return fire_change_cell(&state->edited, call->options, change.row, change.col, change.tile);
}

/* SQLite calls this after a failure too, and then drops the result. */
static fire_status finish_set_all(fire_call *call) {
  set_all_state *state = sqlite3_aggregate_context(call->sql, 0);
  if (!state) return FIRE_OK;
  sqlite3_value_free(state->grid);
  sqlite3_value_free(state->options);
  if (!state->edited.output.buffer.data) return FIRE_OK;
  return fire_result_output(call->sql, FIRE_OK, &state->edited.output);
}

const fire_function fire_edit_functions[FIRE_FAMILY_SIZE] = {
    {"fire_set", 4, 5, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_set, NULL},
    {"fire_set_all", 4, 5, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_set_all, finish_set_all},
    {0},
};
