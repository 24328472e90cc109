/* Maps whose rows are not lines: a JSON array of strings, or one line with separators. */
#ifndef FIRE_UNFOLD_H
#define FIRE_UNFOLD_H

#include "core/read/options.h"

/* If `lines` is in one of those forms, writes one row to a line into `store`, which the caller
 * releases, and points `lines` there with `unfolded` set. Otherwise changes nothing. */
fire_status fire_unfold(fire_context *context, const fire_options *options, fire_lines *lines,
                        fire_buffer *store);

#endif
