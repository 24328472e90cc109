/* The functions that draw. */
#include "core/show/drawing.h"
#include "core/show/svg.h"
#include "sqlite/functions.h"
#include "sqlite/values.h"

static fire_status read_minute(fire_call *call, int64_t *minute) {
  *minute = FIRE_OVERVIEW;
  if (call->count < 2 || fire_is_null(call->arguments[1])) return FIRE_OK;
  if (fire_whole_number_from(call->arguments[1], minute) && *minute >= 0) return FIRE_OK;
  return fire_fail(call->core,
                   "minute must be a whole number from 0 up, or NULL; options come third");
}

static fire_status return_picture(fire_call *call, fire_status (*write)(const fire_field *, int64_t,
                                                                        fire_output *)) {
  int64_t minute = 0;
  fire_status status = read_minute(call, &minute);
  if (status != FIRE_OK || fire_is_null(call->arguments[0])) return status;
  fire_field field;
  fire_output output = {.context = call->core};
  status = fire_read_field(
      call, write == fire_write_drawing ? FIRE_ANY_PEOPLE : FIRE_AT_MOST_ONE_PERSON, &field);
  if (status == FIRE_OK) status = fire_spread(&field);
  if (status == FIRE_OK) status = fire_find_routes(&field);
  if (status == FIRE_OK) status = write(&field, minute, &output);
  fire_close_field(&field);
  return fire_result_output(call->sql, status, &output);
}

/* fire_draw(grid [, minute [, options]]) */
static fire_status sql_draw(fire_call *call) {
  return return_picture(call, fire_write_drawing);
}

/* fire_svg(grid [, minute [, options]]) */
static fire_status sql_svg(fire_call *call) {
  return return_picture(call, fire_write_svg);
}

static const fire_function picture_functions[] = {
    {"fire_draw", 1, 3, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_draw, NULL},
    {"fire_svg", 1, 3, FIRE_MAY_CHANGE, FIRE_OPTIONS_LAST, sql_svg, NULL},
};

const fire_family fire_picture_family = FIRE_FAMILY(picture_functions);
