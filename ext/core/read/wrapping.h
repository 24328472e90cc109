/* What programs put around a text, and is no part of it. Each function leaves `lines` alone unless
 * it finds what it names, and keeps the count of lines right. */
#ifndef FIRE_WRAPPING_H
#define FIRE_WRAPPING_H

#include "core/read/stretch.h"

/* DOS's mark for the end of a file. */
void fire_drop_ctrl_z(fire_lines *lines);

/* A Markdown code fence on the first and last lines that are not blank. */
bool fire_drop_fence(fire_lines *lines);

/* A first line such as `sep=;`, which tells Excel the separator. Returns that, or 0. */
uint8_t fire_take_sep_line(fire_lines *lines);

#endif
