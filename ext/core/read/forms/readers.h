/* A reader for each format. It walks `rows->format->rows` and hands their cells to the check. */
#ifndef FIRE_READERS_H
#define FIRE_READERS_H

#include "core/read/forms/rows.h"

/* A row to a line: plain, in quotes, or of separated cells. */
fire_status fire_read_lines(fire_rows *rows);

/* An array of arrays of cells. */
fire_status fire_read_nested(fire_rows *rows);

#endif
