/* The slack under the classic rule: the fire is played forwards, and then backwards. */
#ifndef FIRE_SLACK_H
#define FIRE_SLACK_H

#include "core/search/fast/window.h"

/* For a window that is the whole map, and a person who can get out. The person may be on an exit,
 * if `starts_on_exit` says so. */
fire_status fire_rewind_for_slack(fire_context *context, const fire_window *window,
                                  bool starts_on_exit, int64_t *slack);

#endif
