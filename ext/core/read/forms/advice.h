/* Words the refusal of a cell: what is wrong, the likeliest cause, and the way round. */
#ifndef FIRE_ADVICE_H
#define FIRE_ADVICE_H

#include "core/read/forms/rows.h"

/* `rest` starts with a character that is no symbol, in the cell last counted. */
fire_status fire_refuse_character(const fire_rows *rows, fire_span rest);

/* The next cell is longer than one byte. */
fire_status fire_refuse_cell(fire_rows *rows, fire_span cell);

#endif
