/* Makes a search's inventories as it reaches them, and finds where each node leads. */
#include "core/search/inventories.h"

#include <string.h>

/* As `paid`, it marks an entry that is no inventory. For each node, its minutes hold the number of
 * the inventory with these things that has been there for the least toll, or FIRE_NO_INVENTORY. */
enum { NOTES_THE_CHEAPEST = -1 };

static bool goes_forwards(const fire_inventories *all) {
  return all->start != FIRE_NO_CELL;
}

static int64_t no_minute(const fire_inventories *all) {
  return goes_forwards(all) ? FIRE_NEVER : FIRE_HOPELESS;
}

/* Where an inventory is in the hash table, or else where it belongs. */
static int32_t *slot_of_inventory(const fire_inventories *all, fire_inventory wanted) {
  const uint64_t key = wanted.things * 1000003 + (uint32_t)wanted.paid;
  for (uint32_t slot = (uint32_t)(key * 0x9e3779b97f4a7c15U >> 32);; slot++) {
    int32_t *entry = &all->table[slot & (2 * (uint32_t)all->capacity - 1)];
    if (*entry == FIRE_NO_INVENTORY ||
        (all->each[*entry].things == wanted.things && all->each[*entry].paid == wanted.paid))
      return entry;
  }
}

/* The three lists are one allocation. */
static bool grow_inventories(fire_inventories *all) {
  enum { FIRST_CAPACITY = 16 };
  const size_t capacity = all->count ? 2 * (size_t)all->count : FIRST_CAPACITY;
  fire_inventories grown = *all;
  grown.each = fire_allocate(all->graph->context, capacity,
                             sizeof *all->each + sizeof *all->minutes + 2 * sizeof *all->table);
  if (!grown.each) return false;
  grown.minutes = (int64_t **)(grown.each + capacity);
  grown.table = (int32_t *)(grown.minutes + capacity);
  grown.capacity = (int32_t)capacity;
  memset(grown.table, FIRE_NO_INVENTORY, 2 * capacity * sizeof *grown.table);
  for (int32_t i = 0; i < all->count; i++) {
    grown.each[i] = all->each[i];
    grown.minutes[i] = all->minutes[i];
    *slot_of_inventory(&grown, grown.each[i]) = i;
  }
  fire_free(all->graph->context, all->each);
  *all = grown;
  return true;
}

/* It allocates the minutes, unless they are given. After a failure it returns FIRE_NO_INVENTORY. */
static int32_t add_entry(fire_inventories *all, fire_inventory entry, int64_t *minutes) {
  const fire_graph *graph = all->graph;
  if (all->count > INT32_MAX >> all->bits ||
      (all->count == all->capacity && !grow_inventories(all)))
    all->status = FIRE_NO_MEMORY;
  if (all->status != FIRE_OK) return FIRE_NO_INVENTORY;
  if (!minutes) {
    int64_t *scratch = graph->context->board.data;
    minutes = all->count <= all->in_scratch ? scratch + (ptrdiff_t)(all->count - 1) * graph->nodes
                                            : fire_allocate_minutes(graph, 1);
    const int64_t none = entry.paid == NOTES_THE_CHEAPEST ? FIRE_NO_INVENTORY : no_minute(all);
    all->status = fire_fill_minutes(graph, minutes, none);
  }
  all->each[all->count] = entry;
  all->minutes[all->count] = minutes;
  *slot_of_inventory(all, entry) = all->count++;
  return all->status == FIRE_OK ? all->count - 1 : FIRE_NO_INVENTORY;
}

static int32_t add_inventory(fire_inventories *all, fire_inventory inventory, int64_t *minutes) {
  const int32_t added = add_entry(all, inventory, minutes);
  if (added == FIRE_NO_INVENTORY || !all->graph->quest->has_tolls) return added;
  const fire_inventory notes = {inventory.things, NOTES_THE_CHEAPEST, 0};
  int32_t cheapest = *slot_of_inventory(all, notes);
  if (cheapest == FIRE_NO_INVENTORY) cheapest = add_entry(all, notes, NULL);
  all->each[added].cheapest = cheapest;
  return all->status == FIRE_OK ? added : FIRE_NO_INVENTORY;
}

/* Fresh pages for every map would cost as much as the search, so the first few use scratch memory.
 */
fire_status fire_open_inventories(fire_inventories *all, const fire_graph *graph, int32_t start,
                                  int64_t *minutes) {
  *all = (fire_inventories){
      .graph = graph, .start = start, .bits = fire_highest_bit((uint64_t)graph->nodes) + 1};
  const size_t size = (size_t)graph->nodes * sizeof *minutes, fit = FIRE_MOST_SCRATCH / size;
  const size_t wanted =
      fit < (size_t)graph->quest->combinations ? fit : (size_t)graph->quest->combinations;
  if (wanted && !fire_reserve(graph->context, &graph->context->board, wanted * size))
    return FIRE_NO_MEMORY;
  all->in_scratch = (int32_t)wanted;
  const fire_inventory first = {.things = goes_forwards(all) ? 0 : graph->quest->to_collect};
  add_inventory(all, first, minutes);
  return all->status;
}

void fire_close_inventories(fire_inventories *all) {
  for (int32_t i = all->in_scratch + 1; i < all->count; i++)
    fire_free(all->graph->context, all->minutes[i]);
  if (all->each) fire_free(all->graph->context, all->each);
  *all = (fire_inventories){0};
}

/* The rule. It changes a node's inventory into the one that its steps lead to, or returns false if
 * the person cannot step onto it. The start is free, and needs nothing. */
FIRE_INLINE bool pass_node(const fire_inventories *all, int32_t inventory, int32_t node,
                           fire_inventory *after) {
  const fire_graph *graph = all->graph;
  const uint64_t gives = fire_things_at(graph, node);
  const uint64_t needs = graph->quest->needs[fire_symbol_at(graph, node)];
  *after = all->each[inventory];
  const uint64_t lacks = needs & (goes_forwards(all) ? ~after->things : FIRE_MISSING_THING);
  after->things = goes_forwards(all) ? after->things | gives : (after->things & ~gives) | needs;
  if (node == all->start && inventory == 0) return true;
  after->paid += (int32_t)fire_number_at(graph, FIRE_TOLL, node);
  return !lacks && after->paid <= graph->rules->budget;
}

int32_t fire_inventory_after(const fire_inventories *all, int32_t inventory, int32_t node) {
  fire_inventory after;
  return pass_node(all, inventory, node, &after) ? *slot_of_inventory(all, after)
                                                 : FIRE_NO_INVENTORY;
}

/* A cell gives at most two things, and each may have been held before. */
int fire_inventories_before(const fire_inventories *all, int32_t inventory, int32_t node,
                            int32_t *before) {
  const fire_inventory after = all->each[inventory];
  const uint64_t gives = fire_things_at(all->graph, node);
  const int32_t paid = after.paid - (int32_t)fire_number_at(all->graph, FIRE_TOLL, node);
  int count = 0;
  if (node == all->start && fire_inventory_after(all, 0, node) == inventory) before[count++] = 0;
  for (uint64_t gained = gives; paid >= 0; gained = (gained - 1) & gives) {
    const int32_t other =
        *slot_of_inventory(all, (fire_inventory){after.things & ~gained, paid, 0});
    if (other != FIRE_NO_INVENTORY && fire_inventory_after(all, other, node) == inventory)
      before[count++] = other;
    if (!gained) break;
  }
  return count;
}

/* A node is of no use if someone with the same things was there as soon, and has paid less. The
 * whole batch is noted first, or else two who walk side by side might never notice each other. */
static int32_t drop_the_dearer(const fire_inventories *all, fire_visit *visits, int32_t count) {
  for (const fire_visit *visit = visits; visit < visits + count; visit++) {
    const fire_inventory *own = &all->each[visit->inventory];
    int64_t *cheapest = &all->minutes[own->cheapest][visit->node];
    if (*cheapest == FIRE_NO_INVENTORY || own->paid < all->each[*cheapest].paid)
      *cheapest = visit->inventory;
  }
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) {
    const fire_visit visit = visits[i];
    const int64_t cheapest = all->minutes[all->each[visit.inventory].cheapest][visit.node];
    const int64_t minute = all->minutes[cheapest][visit.node];
    visits[kept] = visit;
    kept += (cheapest == visit.inventory) |
            (goes_forwards(all) ? visit.minute < minute : visit.minute > minute);
  }
  return kept;
}

static int32_t find_or_add_after(fire_inventories *all, fire_visit visit) {
  fire_inventory after;
  if (!pass_node(all, visit.inventory, visit.node, &after)) return FIRE_NO_INVENTORY;
  const int32_t found = *slot_of_inventory(all, after);
  return found == FIRE_NO_INVENTORY ? add_inventory(all, after, NULL) : found;
}

int32_t fire_visit_quest(fire_inventories *all, const fire_batch *batch, fire_visit *visits) {
  int32_t count = batch->count, kept = 0;
  for (int32_t i = 0; i < count; i++) {
    const int32_t inventory = batch->nodes[i] >> all->bits;
    const int32_t node = batch->nodes[i] - (inventory << all->bits);
    visits[i] = (fire_visit){node, inventory, all->minutes[inventory][node]};
  }
  if (all->graph->quest->has_tolls) count = drop_the_dearer(all, visits, count);
  const fire_quest *quest = all->graph->quest;
  for (int32_t i = 0; i < count; i++) {
    fire_visit visit = visits[i];
    if (quest->matters[fire_symbol_at(all->graph, visit.node)])
      visit.inventory = find_or_add_after(all, visit);
    visits[kept] = visit;
    kept += visit.inventory != FIRE_NO_INVENTORY;
  }
  return all->status == FIRE_OK ? kept : 0;
}

/* Whether a node's minute is one of its cell's. */
static bool counts_for_cell(const fire_inventories *all, int32_t inventory, int32_t cell) {
  fire_inventory after;
  return goes_forwards(all) ? pass_node(all, inventory, cell, &after)
                            : !(all->each[inventory].things & ~fire_things_at(all->graph, cell));
}

fire_status fire_merge_inventories(const fire_inventories *all) {
  const fire_graph *graph = all->graph;
  int64_t *best = all->minutes[0];
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++)
    if (!counts_for_cell(all, 0, cell)) best[cell] = no_minute(all);
  for (int32_t i = 1; i < all->count && !fire_must_stop(graph->context, 1); i++)
    for (int32_t cell = 0; all->each[i].paid != NOTES_THE_CHEAPEST && cell < graph->cells &&
                           !fire_stops_at(graph, cell);
         cell++) {
      const int64_t minute = all->minutes[i][cell];
      if ((goes_forwards(all) ? minute < best[cell] : minute > best[cell]) &&
          counts_for_cell(all, i, cell))
        best[cell] = minute;
    }
  return fire_unless_interrupted(graph->context, FIRE_OK);
}
