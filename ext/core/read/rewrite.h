/* From any accepted form of a map to clean text, or to the message that says why not. */
#ifndef FIRE_REWRITE_H
#define FIRE_REWRITE_H

#include "core/grid.h"
#include "core/read/options.h"

/* Every cell of the grid is a symbol with a role. Its text is the context's scratch memory. */
fire_status fire_rewrite(fire_context *context, const fire_options *options, fire_span text,
                         fire_people people, fire_grid *grid);

#endif
