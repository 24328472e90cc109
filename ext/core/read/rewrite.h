/* From any accepted form of a map to clean text, or to the message that says why not. */
#ifndef FIRE_REWRITE_H
#define FIRE_REWRITE_H

#include "core/read/survey.h"

/* The grid passes fire_survey. Its text is the context's scratch memory. */
fire_status fire_rewrite(fire_context *context, const fire_options *options, fire_span text,
                         fire_grid *grid);

#endif
