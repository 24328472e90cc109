/* The functions that change cells. */
#include "core/show/plain.h"
#include "sqlite/functions.h"
#include "sqlite/values.h"

/* fire_set(grid, row, col, tile [, options]) */
static fire_status sql_set(fire_call *call) {
  for (int i = 0; i < 4; i++)
    if (fire_is_null(call->arguments[i])) return FIRE_OK;
  int64_t row = 0, col = 0;
  if (!fire_whole_number_from(call->arguments[1], &row))
    return fire_fail(call->core, "row must be a whole number");
  if (!fire_whole_number_from(call->arguments[2], &col))
    return fire_fail(call->core, "col must be a whole number");
  fire_span tile;
  fire_output output = {.context = call->core};
  fire_status status = fire_bytes_from(call->arguments[3], &tile);
  if (status == FIRE_OK) status = fire_read_grid(call, FIRE_AT_MOST_ONE_PERSON);
  if (status == FIRE_OK)
    status = fire_write_changed(call->options, &call->map, row, col, tile, &output);
  return fire_return_output(call, status, &output);
}

static const fire_function edit_functions[] = {
    {"fire_set", 4, 5, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_set, NULL},
};

const fire_family fire_edit_family = FIRE_FAMILY(edit_functions);
