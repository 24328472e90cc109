/* Dijkstra's algorithm with two criteria, backwards from the exits in order of minutes to go.
 *
 * Each label of a neighbour makes an offer to a cell: a step more to go, and a deadline a step
 * earlier. An offer is of use only if its deadline is later than the cell's last label's, since
 * that one is no slower. The queue holds each cell under its quickest offer of use. Among equally
 * quick offers the first direction goes first, so a label's exit is that of the route that comes
 * first in dictionary order. */
#include "core/search/labels.h"

#include "core/search/steps.h"

#include <string.h>

/* Labels lie in pages, so that none is ever copied and no allocation is huge. */
enum { PAGE_LABELS = 1024 };

typedef struct fire_labels {
  fire_buffer pages; /* Pointers to them. */
  int32_t count;
  int32_t last[]; /* Each cell's last label, or FIRE_NO_LABEL. */
} fire_labels;

typedef struct {
  const fire_field *field;
  fire_labels *labels;
  int64_t *quickest_offer; /* For each cell, or FIRE_NEVER. */
  fire_queue queue;
} label_search;

static fire_label *label_numbered(const fire_labels *labels, int32_t number) {
  return &((fire_label **)
               labels->pages.data)[(uint32_t)number / PAGE_LABELS][(uint32_t)number % PAGE_LABELS];
}

static fire_label *last_label(const fire_labels *labels, int32_t cell) {
  return labels->last[cell] == FIRE_NO_LABEL ? NULL : label_numbered(labels, labels->last[cell]);
}

static int64_t last_deadline(const fire_labels *labels, int32_t cell) {
  const fire_label *last = last_label(labels, cell);
  return last ? last->deadline : FIRE_TOO_LATE;
}

const fire_label *fire_label_at(const fire_field *field, int32_t cell, int64_t minute) {
  const fire_label *found = NULL;
  for (int32_t number = field->labels->last[cell]; number != FIRE_NO_LABEL;
       number = found->before) {
    const fire_label *label = label_numbered(field->labels, number);
    if (label->deadline < minute) break;
    found = label;
  }
  return found;
}

static fire_label *new_label(fire_context *context, fire_labels *labels) {
  if (labels->count % PAGE_LABELS == 0) {
    const size_t page = (size_t)labels->count / PAGE_LABELS;
    if (labels->count > INT32_MAX - PAGE_LABELS) return NULL;
    fire_label **pages = fire_grow(context, &labels->pages, (page + 1) * sizeof(fire_label *));
    if (!pages) return NULL;
    pages[page] = fire_allocate(context, PAGE_LABELS, sizeof(fire_label));
    if (!pages[page]) return NULL;
  }
  return label_numbered(labels, labels->count++);
}

static void queue_offer(label_search *search, int32_t cell, int64_t to_go) {
  if (to_go >= search->quickest_offer[cell]) return;
  search->quickest_offer[cell] = to_go;
  fire_enqueue(&search->queue, &cell, 1);
}

/* Makes the offer the cell's last label, and passes it on to the neighbours that it is of use to.
 */
static void accept_offer(label_search *search, int32_t cell, const int32_t *neighbours,
                         fire_label offer) {
  const fire_field *field = search->field;
  fire_labels *labels = search->labels;
  fire_label *label = last_label(labels, cell);
  if (label && label->to_go == offer.to_go && label->exit == offer.exit) {
    label->deadline = offer.deadline;
  } else if ((label = new_label(field->context, labels))) {
    *label = offer;
    label->before = labels->last[cell];
    labels->last[cell] = labels->count - 1;
  } else {
    search->queue.status = FIRE_NO_MEMORY;
  }
  for (int direction = 0; direction < field->rules->person.directions; direction++) {
    const int32_t from = neighbours[direction], minutes = fire_minutes_on(field, from, direction);
    if (fire_last_arrival(field, from, minutes, offer.deadline) > last_deadline(labels, from))
      queue_offer(search, from, offer.to_go + minutes);
  }
}

/* Its `to_go` is FIRE_NEVER if there is none of use. An exit's own offer can be beaten neither in
 * time nor in its deadline. */
static fire_label best_offer(const label_search *search, int32_t cell, const int32_t *neighbours) {
  const fire_field *field = search->field;
  const int64_t arrival = last_deadline(search->labels, cell) + 1;
  fire_label best = {.to_go = FIRE_NEVER};
  if (arrival > fire_last_arrival_at_exit(field, cell)) return best;
  if (fire_is_exit(field, cell))
    return (fire_label){fire_minutes_on(field, cell, FIRE_UP),
                        fire_last_arrival_at_exit(field, cell), cell, FIRE_NO_LABEL};
  for (int direction = 0; direction < field->rules->person.directions; direction++) {
    const int32_t minutes = fire_minutes_on(field, cell, direction);
    const fire_label *next = fire_label_at(field, neighbours[direction], arrival + minutes);
    if (!next || next->to_go + minutes >= best.to_go) continue;
    const int64_t deadline = fire_last_arrival(field, cell, minutes, next->deadline);
    if (deadline >= arrival)
      best = (fire_label){next->to_go + minutes, deadline, next->exit, FIRE_NO_LABEL};
  }
  return best;
}

static void settle_cell(label_search *search, int32_t cell) {
  const fire_mover *person = &search->field->rules->person;
  const int64_t end = fire_end_of_tick(&search->queue);
  if (search->quickest_offer[cell] >= end) return;
  int32_t neighbours[FIRE_DIRECTIONS];
  if (person->directions == FIRE_DIRECTIONS)
    fire_find_neighbours(search->field, person, FIRE_DIRECTIONS, cell, neighbours);
  else
    fire_find_neighbours(search->field, person, FIRE_STRAIGHT_DIRECTIONS, cell, neighbours);

  fire_label offer = best_offer(search, cell, neighbours);
  while (offer.to_go < end && search->queue.status == FIRE_OK) {
    accept_offer(search, cell, neighbours, offer);
    offer = best_offer(search, cell, neighbours);
  }
  search->quickest_offer[cell] = FIRE_NEVER;
  queue_offer(search, cell, offer.to_go);
}

static fire_status search_labels(const fire_field *field, int64_t *quickest_offer) {
  label_search search;
  search.field = field;
  search.labels = field->labels;
  search.quickest_offer = quickest_offer;
  fire_queue *queue = &search.queue;
  fire_open_queue(queue, field->context, quickest_offer, &field->rules->person,
                  FIRE_EARLIEST_FIRST);
  for (int32_t cell = 0; cell < field->cells && queue->status == FIRE_OK; cell++) {
    if (fire_stops_at(field, cell)) queue->status = FIRE_INTERRUPTED;
    search.labels->last[cell] = FIRE_NO_LABEL;
    if (fire_is_exit(field, cell))
      queue_offer(&search, cell, fire_minutes_on(field, cell, FIRE_UP));
  }
  /* Stale entries with no offer come last of all. */
  for (const fire_batch *batch; (batch = fire_next_batch_by(queue, FIRE_NEVER - 1));)
    for (int32_t i = 0; i < batch->count; i++) settle_cell(&search, batch->cells[i]);
  return fire_close_queue(queue);
}

fire_status fire_find_labels(fire_field *field) {
  if (field->labels) return FIRE_OK;
  fire_status status = fire_spread(field);
  if (status != FIRE_OK) return status;
  field->labels = fire_allocate(field->context, 1,
                                sizeof(fire_labels) + (size_t)field->cells * sizeof(int32_t));
  if (!field->labels) return FIRE_NO_MEMORY;
  field->labels->pages = (fire_buffer){0};
  field->labels->count = 0;
  int64_t *quickest_offer = fire_new_minutes(field, FIRE_NEVER, &status);
  if (status == FIRE_OK) status = search_labels(field, quickest_offer);
  fire_free(field->context, quickest_offer);
  if (status != FIRE_OK) fire_free_labels(field);
  return status;
}

void fire_free_labels(fire_field *field) {
  fire_labels *labels = field->labels;
  if (!labels) return;
  for (int32_t first = 0; first < labels->count; first += PAGE_LABELS)
    fire_free(field->context, label_numbered(labels, first));
  fire_release(field->context, &labels->pages);
  fire_free(field->context, labels);
  field->labels = NULL;
}

size_t fire_labels_size(const fire_field *field) {
  if (!field->labels) return 0;
  return (size_t)field->cells * sizeof(int32_t) +
         ((size_t)field->labels->count + PAGE_LABELS) * sizeof(fire_label);
}
