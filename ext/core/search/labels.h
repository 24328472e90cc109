/* Labels: the quickest way out from every cell at once, for someone who is there at any minute.
 *
 * The later one is, the fewer ways are left. So a cell has a list of labels, and each says: whoever
 * is here by `deadline`, and too late for the label before, is out `to_go` minutes later by `exit`.
 *
 *   minute of arrival   0 ... 4 | 5 ... 11 | 12 ... 15 | 16 ...
 *   to_go, exit         7, west | 7, north | 19, south | no way
 */
#ifndef FIRE_LABELS_H
#define FIRE_LABELS_H

#include "core/search/field.h"

typedef struct {
  int64_t to_go, deadline;
  int32_t exit;   /* A cell. */
  int32_t before; /* The cell's label with the deadline before this one, or FIRE_NO_LABEL. */
} fire_label;

enum { FIRE_NO_LABEL = -1 };

/* Fills in `field->labels`, as the field's other searches do their parts. */
fire_status fire_find_labels(fire_field *field);

/* The label for someone on a cell at a minute, or NULL if there is then no way out. It is sure to
 * be right only at minute 0, and for those who started then and have kept to a quickest route. */
const fire_label *fire_label_at(const fire_field *field, int32_t cell, int64_t minute);

void fire_free_labels(fire_field *field);
size_t fire_labels_size(const fire_field *field);

#endif
