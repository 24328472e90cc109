/* The fire's times and the deadlines under the classic rule: the fire is played forwards on a
 * board, and then backwards. */
#ifndef FIRE_REWIND_H
#define FIRE_REWIND_H

#include "core/search/fast/window.h"
#include "core/search/field.h"

/* For a window that is the whole map, and a person who can get out. */
fire_status fire_rewind_for_slack(fire_context *context, const fire_window *window,
                                  bool starts_on_exit, int64_t *slack);

/* Whether the next two may stand in for the general searches. */
bool fire_can_rewind(const fire_field *field);

/* Each fills in its part of the field, which holds FIRE_NEVER or FIRE_TOO_LATE to start with. */
fire_status fire_burn_for_fire_times(const fire_field *field);
fire_status fire_rewind_for_deadlines(const fire_field *field);

#endif
