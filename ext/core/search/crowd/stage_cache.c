/* Fills a door's cache from a tree, which grows only as far as the searches have paid for. */
#include "core/search/crowd/stage_cache.h"

#include "core/search/crowd/tree.h"

/* A new tree is grown once the searches have visited as many cells as the last one had, plus
 * LEAST_VISITS. It may have TREE_CELLS_PER_VISIT for each, plus LEAST_TREE_CELLS. Larger trees are
 * grown less often, and more of each goes unused. */
enum { LEAST_VISITS = 50, TREE_CELLS_PER_VISIT = 4, LEAST_TREE_CELLS = 2000 };

/* A cache has at most this many stages for each turn that is taken at its door, plus LEAST_STAGES.
 * More would take memory, and other doors would save most of their people first. */
enum { STAGES_PER_TURN = 16, LEAST_STAGES = 100 };

static void add_cached_stage(fire_flow *flow, fire_cached_stages *stages, fire_step step) {
  fire_step *added = fire_flow_entry(flow, &stages->steps, stages->count, sizeof step);
  if (!added) return;
  *added = step;
  stages->count++;
}

/* At another turn, each cell is passed as much earlier or later. It must be open by then, and the
 * stages are sure to be the quickest only until some cell burns or closes. */
static void cache_visit(fire_stage_cache *cache, const fire_door_tree *tree, fire_visit visit) {
  fire_flow *flow = tree->flow;
  const fire_graph *graph = flow->graph;
  const fire_step stage = {.node = visit.node, .minutes = tree->minute - visit.minute};
  const int64_t first = graph->has_waits
                            ? fire_opening(FIRE_ANY_WALK, graph, visit.node) + stage.minutes
                            : 0,
                last = fire_flow_end(flow, visit.node);
  if (first > cache->first_turn) cache->first_turn = first;
  if (last < cache->last_whole_turn) cache->last_whole_turn = last;
  if (fire_headway_at(flow, visit.node) && !fire_is_exit(graph, visit.node))
    add_cached_stage(flow, &cache->doors, stage);
  if (fire_role_at(graph, visit.node) != FIRE_PERSON) return;
  cache->has_people |= flow->nodes[visit.node].person != FIRE_NO_TURN;
  if (fire_has_unsaved_person(flow, visit.node, visit.minute))
    add_cached_stage(flow, &cache->people, stage);
}

/* Nobody sets off before minute 0, so the tree stops there. */
static void fill_cache(fire_flow *flow, fire_stage_cache *cache, int32_t door, int64_t minute) {
  const int64_t most = STAGES_PER_TURN * (int64_t)flow->nodes[door].door->count + LEAST_STAGES;
  const int64_t most_cells = TREE_CELLS_PER_VISIT * cache->visits + LEAST_TREE_CELLS;
  const int64_t work = flow->work;
  fire_door_tree tree;
  fire_open_tree(&tree, flow, door, minute);
  *cache = (fire_stage_cache){.people.steps = cache->people.steps,
                              .doors.steps = cache->doors.steps,
                              .first_turn = tree.first_turn,
                              .last_turn = tree.last_turn,
                              .last_whole_turn = FIRE_NEVER};
  while (cache->cells < most_cells && cache->people.count + cache->doors.count < most &&
         fire_grow_tree(&tree, 0)) {
    cache->cells += tree.search.count;
    for (int32_t i = 0; i < tree.search.count; i++)
      cache_visit(cache, &tree, tree.search.visits[i]);
  }
  const bool has_more = fire_grow_tree(&tree, FIRE_HOPELESS);
  fire_close_tree(&tree);
  flow->work = work; /* Not counted, since fresh bounds would not make it quicker. */
  if (has_more || minute < cache->first_turn || minute > cache->last_whole_turn)
    cache->last_whole_turn = FIRE_HOPELESS;
  if (minute < cache->first_turn) cache->first_turn = minute;
}

void fire_pay_towards_cache(fire_flow *flow, int32_t door, int64_t minute, int32_t cells) {
  fire_door *at = flow->nodes[door].door;
  if (!at) return;
  if (!at->cache) {
    at->cache = fire_allocate(flow->graph->context, 1, sizeof *at->cache);
    if (!at->cache) {
      flow->status = FIRE_NO_MEMORY;
      return;
    }
    *at->cache = (fire_stage_cache){.first_turn = FIRE_NEVER};
  }
  at->cache->visits += (int64_t)cells * (1 + at->cache->hits);
  at->cache->hits = 0;
  if (at->cache->visits > at->cache->cells + LEAST_VISITS)
    fill_cache(flow, at->cache, door, minute);
}

const fire_step *fire_nearest_cached_person(const fire_flow *flow, fire_stage_cache *cache) {
  const fire_step *stages = cache->people.steps.data;
  for (; cache->next_person < cache->people.count; cache->next_person++)
    if (fire_has_unsaved_person(flow, stages[cache->next_person].node, FIRE_NEVER))
      return &stages[cache->next_person];
  return NULL;
}

void fire_free_stage_caches(const fire_flow *flow) {
  fire_context *context = flow->graph->context;
  for (int32_t cell = 0; flow->nodes && cell < flow->graph->cells; cell++) {
    const fire_door *door = flow->nodes[cell].door;
    if (!door || !door->cache) continue;
    fire_release(context, &door->cache->people.steps);
    fire_release(context, &door->cache->doors.steps);
    fire_free(context, door->cache);
  }
}
