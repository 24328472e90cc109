/* Works out what parts the values on a source's lines. */
#ifndef FIRE_SEPARATOR_H
#define FIRE_SEPARATOR_H

#include "core/import/source.h"

/* As in fire_fields; or 0 for lines of characters. What the legend names is never a separator. */
uint8_t fire_find_source_separator(const fire_legend *legend, const fire_source *source);

/* For a source with no separator: fails if its words look like values, which "else" would take one
 * character at a time. */
fire_status fire_refuse_unsplit_values(const fire_legend *legend, const fire_source *source);

#endif
