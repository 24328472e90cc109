/* In a file of cases, the titles that follow a case's last row, as `Case 2:` does. */
#ifndef FIRE_TRAILER_H
#define FIRE_TRAILER_H

#include "core/read/forms/line.h"

/* `text` starts with a size line. If it has as many rows as that says, and then only titles, this
 * ends it after its last row. The options that it will be read with are not known, so a title
 * stays if it could be one more row. */
void fire_drop_trailer(const fire_reading *reading, fire_span *text);

#endif
