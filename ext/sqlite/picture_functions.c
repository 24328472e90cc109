/* The functions that show a whole map: as a picture, or as an array. */
#include "core/show/show.h"
#include "sqlite/load.h"

typedef fire_status picture_writer(fire_planner *planner, int64_t minute, fire_output *output);

static fire_status return_picture(fire_call *call, picture_writer *write, int64_t minute) {
  if (fire_is_null(call->arguments[0])) return FIRE_OK;
  fire_planner planner;
  fire_output output = {.context = call->core};
  fire_status status = fire_read_planner(call, FIRE_ANY_PEOPLE, &planner);
  if (status == FIRE_OK) status = write(&planner, minute, &output);
  fire_close_planner(&planner);
  return fire_result_output(call->sql, status, &output);
}

static fire_status return_still(fire_call *call, picture_writer *write) {
  int64_t minute = FIRE_OVERVIEW;
  if (call->count < 2 || fire_is_null(call->arguments[1]) ||
      (fire_whole_number_from(call->arguments[1], &minute) && minute >= 0))
    return return_picture(call, write, minute);
  return fire_fail(call->core,
                   "minute must be a whole number from 0 up, or NULL; options come third");
}

/* fire_draw(grid [, minute [, options]]) */
static fire_status sql_draw(fire_call *call) {
  return return_still(call, fire_write_drawing);
}

/* fire_svg(grid [, minute [, options]]) */
static fire_status sql_svg(fire_call *call) {
  return return_still(call, fire_write_svg);
}

static fire_status write_every_minute(fire_planner *planner, int64_t minute, fire_output *output) {
  (void)minute;
  return fire_write_film(planner, output);
}

/* fire_animate(grid [, options]) */
static fire_status sql_animate(fire_call *call) {
  return return_picture(call, write_every_minute, FIRE_OVERVIEW);
}

/* fire_array(grid, column [, options]) */
static fire_status sql_array(fire_call *call) {
  if (fire_is_null(call->arguments[1])) return FIRE_OK;
  fire_span name;
  fire_column column = FIRE_COLUMN_FIRE_TIME;
  fire_status status = fire_text_from(call->core, call->arguments[1], "column", &name);
  if (status == FIRE_OK) status = fire_column_named(call->core, name, &column);
  if (status != FIRE_OK || fire_is_null(call->arguments[0])) return status;

  fire_planner planner;
  fire_output output = {.context = call->core};
  status = fire_read_planner(
      call, column <= FIRE_COLUMN_STEP ? FIRE_AT_MOST_ONE_PERSON : FIRE_ANY_PEOPLE, &planner);
  if (status == FIRE_OK) status = fire_write_npy(&planner, column, &output);
  fire_close_planner(&planner);
  if (status == FIRE_OK)
    sqlite3_result_blob64(call->sql, output.buffer.data, output.size, sqlite3_free);
  else
    fire_release(call->core, &output.buffer);
  return status;
}

const fire_function fire_picture_functions[FIRE_FAMILY_SIZE] = {
    {"fire_draw", 1, 3, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_draw, NULL},
    {"fire_svg", 1, 3, FIRE_MAY_CHANGE, FIRE_OPTIONS_LAST, sql_svg, NULL},
    {"fire_animate", 1, 2, FIRE_MAY_CHANGE, FIRE_OPTIONS_LAST, sql_animate, NULL},
    {"fire_array", 2, 3, FIRE_PERMANENT, FIRE_OPTIONS_LAST, sql_array, NULL},
    {0},
};
