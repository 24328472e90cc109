/* A row with two unknown letters in it passes for a title. This sees that none is lost that way. */
#ifndef FIRE_TITLES_H
#define FIRE_TITLES_H

#include "core/read/forms/format.h"

/* Whether the line starts with `cols` symbols, or has that many cells, with a wall or floor among
 * them and, unless they are separated, no space. */
bool fire_is_like_row(const fire_reading *reading, const fire_format *format, int64_t cols,
                      fire_span line);

/* If one of the header's titles is a row after all, moves `format->rows` up to it. */
bool fire_reclaim_title(const fire_reading *reading, fire_format *format);

/* The same above a line of folded rows, before it is unfolded: a title as long as that line, with
 * wall or floor and no space, is another such line. */
bool fire_reclaim_folded_title(const fire_reading *reading, fire_format *format);

#endif
