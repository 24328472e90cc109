/* Dijkstra's algorithm with two criteria, backwards from the exits in order of minutes to go.
 *
 * Each label of a neighbour makes an offer to a cell: a step more to go, and a deadline a step
 * earlier. An offer is of use only if its deadline is later than the cell's last label's, since
 * that one is no slower. The queue holds each cell under its quickest offer of use. Among equally
 * quick offers the first direction goes first, so a label's exit is that of the route that comes
 * first in dictionary order.
 *
 * Most labels are for latecomers, and nobody who starts at minute 0 is that late. So the search
 * takes only the offers whose first user would be out by a horizon, and moves that on until every
 * cell with a way out has a label. Nothing is missed: whoever is out by the horizon uses only such
 * offers, all the way. */
#include "core/search/labels.h"

#include "core/search/steps.h"

#include <string.h>

enum {
  PAGE_LABELS = 1024, /* Labels lie in pages, so that none is copied and no allocation is huge. */
  /* Each horizon, in percent of the last. Faster growth makes fewer passes over the cells, and more
   * labels that nobody uses. */
  HORIZON_GROWTH = 140
};

typedef struct fire_labels {
  fire_buffer pages; /* Pointers to them. */
  int32_t count;
  struct {
    int32_t first, last; /* Or FIRE_NO_LABEL. */
  } of_cell[];
} fire_labels;

typedef struct {
  const fire_field *field;
  fire_labels *labels;
  int64_t *quickest_offer; /* For each cell, or FIRE_NEVER. */
  int64_t *first_late;     /* For each cell, the first arrival that none of its labels is for. */
  int64_t horizon;
  int32_t unlabelled; /* Cells with a way out and no label yet. */
  fire_queue queue;
} label_search;

static fire_label *label_numbered(const fire_labels *labels, int32_t number) {
  return &((fire_label **)
               labels->pages.data)[(uint32_t)number / PAGE_LABELS][(uint32_t)number % PAGE_LABELS];
}

/* For a cell that has a label for this minute. */
static const fire_label *label_from_last(const fire_labels *labels, int32_t cell, int64_t minute) {
  const fire_label *label = label_numbered(labels, labels->of_cell[cell].last);
  while (label->before != FIRE_NO_LABEL &&
         label_numbered(labels, label->before)->deadline >= minute)
    label = label_numbered(labels, label->before);
  return label;
}

const fire_label *fire_label_at(const fire_field *field, int32_t cell, int64_t minute) {
  const fire_labels *labels = field->labels;
  if (labels->of_cell[cell].first == FIRE_NO_LABEL) return NULL;
  const fire_label *first = label_numbered(labels, labels->of_cell[cell].first);
  if (first->deadline >= minute) return first;
  const bool has_one = label_numbered(labels, labels->of_cell[cell].last)->deadline >= minute;
  return has_one ? label_from_last(labels, cell, minute) : NULL;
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

/* False when memory runs out. */
static bool add_label(label_search *search, int32_t cell, fire_label offer) {
  fire_labels *labels = search->labels;
  offer.before = labels->of_cell[cell].last;
  fire_label *label = offer.before == FIRE_NO_LABEL ? NULL : label_numbered(labels, offer.before);
  if (label && label->to_go == offer.to_go && label->exit == offer.exit) {
    label->deadline = offer.deadline;
    return true;
  }
  label = new_label(search->field->context, labels);
  if (!label) return false;
  *label = offer;
  labels->of_cell[cell].last = labels->count - 1;
  if (offer.before == FIRE_NO_LABEL) labels->of_cell[cell].first = labels->count - 1;
  search->unlabelled -= offer.before == FIRE_NO_LABEL;
  return true;
}

static bool is_within_horizon(const label_search *search, int32_t cell, int64_t to_go) {
  return search->first_late[cell] + to_go <= search->horizon;
}

/* Offers a cell's new label to its neighbours. */
FIRE_INLINE void pass_label_on(label_search *search, const int32_t *neighbours, int directions,
                               fire_label label) {
  int32_t improved[FIRE_DIRECTIONS], count = 0;
  FIRE_UNROLL
  for (int direction = 0; direction < directions; direction++) {
    const int32_t from = neighbours[direction];
    const int64_t minutes = fire_minutes_on(search->field, from, direction);
    const int64_t to_go = label.to_go + minutes, known = search->quickest_offer[from];
    const int taken =
        (to_go < known) & (fire_last_arrival(search->field, from, minutes, label.deadline) >=
                           search->first_late[from]);
    search->quickest_offer[from] = known + ((to_go - known) & -taken);
    improved[count] = from;
    count += taken & is_within_horizon(search, from, to_go);
  }
  fire_enqueue(&search->queue, improved, count);
}

/* Its `to_go` is FIRE_NEVER if there is none of use. */
FIRE_INLINE fire_label best_offer(const label_search *search, int32_t cell,
                                  const int32_t *neighbours, int directions) {
  const fire_field *field = search->field;
  const int64_t arrival = search->first_late[cell];
  unsigned of_use = 0;
  FIRE_UNROLL
  for (int direction = 0; direction < directions; direction++)
    of_use |=
        (unsigned)(fire_last_arrival(field, cell, fire_minutes_on(field, cell, direction),
                                     search->first_late[neighbours[direction]] - 1) >= arrival)
        << direction;
  fire_label best = {.to_go = FIRE_NEVER};
  for (; of_use; of_use &= of_use - 1) {
    const int direction = fire_lowest_bit(of_use);
    const int64_t minutes = fire_minutes_on(field, cell, direction);
    const fire_label *next =
        label_from_last(search->labels, neighbours[direction], arrival + minutes);
    if (next->to_go + minutes < best.to_go)
      best = (fire_label){next->to_go + minutes,
                          fire_last_arrival(field, cell, minutes, next->deadline), next->exit,
                          FIRE_NO_LABEL};
  }
  return best;
}

/* An exit's own offer is its only one, since none is quicker or has a later deadline. */
static fire_label offer_of_exit(const fire_field *field, int32_t exit) {
  return (fire_label){fire_minutes_on(field, exit, FIRE_UP), fire_last_arrival_at_exit(field, exit),
                      exit, FIRE_NO_LABEL};
}

FIRE_INLINE void settle_cell(label_search *search, int32_t cell, int directions) {
  const fire_field *field = search->field;
  const int64_t end = fire_end_of_tick(&search->queue);
  if (search->quickest_offer[cell] >= end) return;
  int32_t neighbours[FIRE_DIRECTIONS];
  fire_find_neighbours(field, &field->rules->person, directions, cell, neighbours);
  fire_label offer = fire_is_exit(field, cell) ? offer_of_exit(field, cell)
                                               : best_offer(search, cell, neighbours, directions);
  while (offer.to_go < end && is_within_horizon(search, cell, offer.to_go)) {
    if (!add_label(search, cell, offer)) {
      search->queue.status = FIRE_NO_MEMORY;
      return;
    }
    search->first_late[cell] = offer.deadline + 1;
    pass_label_on(search, neighbours, directions, offer);
    offer = best_offer(search, cell, neighbours, directions);
  }
  search->quickest_offer[cell] = offer.to_go;
  if (is_within_horizon(search, cell, offer.to_go)) fire_enqueue(&search->queue, &cell, 1);
}

static fire_status search_to_horizon(label_search *search) {
  enum { WORK_OF_A_LABEL = 4 };
  const fire_field *field = search->field;
  fire_queue *queue = &search->queue;
  fire_open_queue(queue, field->context, search->quickest_offer, &field->rules->person,
                  FIRE_EARLIEST_FIRST);
  for (int32_t cell = 0; cell < field->cells && queue->status == FIRE_OK; cell++) {
    if (fire_stops_at(field, cell)) queue->status = FIRE_INTERRUPTED;
    if (is_within_horizon(search, cell, search->quickest_offer[cell]))
      fire_enqueue(queue, &cell, 1);
  }
  for (const fire_batch *batch; (batch = fire_next_batch_by(queue, search->horizon));) {
    const int32_t before = search->labels->count;
    for (int32_t i = 0; i < batch->count; i++) {
      if (field->rules->person.directions == FIRE_DIRECTIONS)
        settle_cell(search, batch->cells[i], FIRE_DIRECTIONS);
      else
        settle_cell(search, batch->cells[i], FIRE_STRAIGHT_DIRECTIONS);
    }
    if (fire_must_stop(field->context, (size_t)(search->labels->count - before) * WORK_OF_A_LABEL))
      queue->status = FIRE_INTERRUPTED;
  }
  return fire_close_queue(queue);
}

static fire_status search_labels(label_search *search) {
  const fire_field *field = search->field;
  for (int32_t cell = 0; cell < field->cells; cell++) {
    if (fire_stops_at(field, cell)) return FIRE_INTERRUPTED;
    search->labels->of_cell[cell].first = search->labels->of_cell[cell].last = FIRE_NO_LABEL;
    search->unlabelled += field->leave_by[cell] >= 0;
    if (fire_is_exit(field, cell) && field->leave_by[cell] >= 0)
      search->quickest_offer[cell] = offer_of_exit(field, cell).to_go;
  }
  /* Half way across the map, to start with. */
  search->horizon =
      ((int64_t)(field->rows + field->cols) / 4 + 3) * field->rules->person.shortest_step;
  fire_status status = FIRE_OK;
  while (status == FIRE_OK && search->unlabelled > 0) {
    FIRE_ASSERT(!fire_is_never(search->horizon));
    status = search_to_horizon(search);
    search->horizon = search->horizon * HORIZON_GROWTH / 100;
  }
  return status;
}

fire_status fire_find_labels(fire_field *field) {
  if (field->labels) return FIRE_OK;
  fire_status status = fire_spread(field);
  if (status == FIRE_OK) status = fire_find_deadlines(field);
  if (status != FIRE_OK) return status;
  fire_labels *labels = field->labels = fire_allocate(
      field->context, 1, sizeof *labels + (size_t)field->cells * sizeof *labels->of_cell);
  if (!labels) return FIRE_NO_MEMORY;
  labels->pages = (fire_buffer){0};
  labels->count = 0;

  label_search search = {.field = field, .labels = labels};
  search.quickest_offer = fire_new_minutes(field, FIRE_NEVER, &status);
  if (status == FIRE_OK) search.first_late = fire_new_minutes(field, 0, &status);
  if (status == FIRE_OK) status = search_labels(&search);
  fire_free_minutes(field, search.quickest_offer);
  fire_free_minutes(field, search.first_late);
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
  return (size_t)field->cells * sizeof *field->labels->of_cell +
         ((size_t)field->labels->count + PAGE_LABELS) * sizeof(fire_label);
}
