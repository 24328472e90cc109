/* Checks a map's rows one by one and copies them out as clean text. */
#ifndef FIRE_ROWS_H
#define FIRE_ROWS_H

#include "core/grid.h"
#include "core/read/header.h"

/* Reports the first fault in reading order, before taking any memory. The grid's text is the
 * context's scratch memory. */
fire_status fire_read_rows(fire_context *context, const fire_options *options,
                           const fire_header *header, fire_separator separator, fire_lines lines,
                           fire_people people, fire_grid *grid);

#endif
