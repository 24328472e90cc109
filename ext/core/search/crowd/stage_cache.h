/* A busy door is searched from again and again, over the same cells. Its cache saves that: it lists
 * the stages to the door from one tree, so that a search can leap straight to their starts. */
#ifndef FIRE_STAGE_CACHE_H
#define FIRE_STAGE_CACHE_H

#include "core/search/crowd/flow.h"

/* Each step is a whole stage, from its node to the door. The nearest comes first. */
typedef struct {
  fire_buffer steps;
  int32_t count;
} fire_cached_stages;

typedef struct fire_stage_cache {
  /* From people who were not saved yet. They are not set aside, so any door may have saved them
   * since. The stages are safe for the turns from `first_turn` to `last_turn`. */
  fire_cached_stages people;
  int32_t next_person; /* All before this one are saved. */
  int64_t first_turn, last_turn;

  /* From other doors. For the turns from `first_turn` to `last_whole_turn` the cache is whole: it
   * has the quickest stage from every door, and any other stage starts where some person does. */
  fire_cached_stages doors;
  int64_t last_whole_turn;
  bool has_people; /* Someone starts in the tree, whether saved or not. */

  int64_t cells, visits; /* Of the last tree, and of the searches since. */
  int32_t hits;          /* How many searches it has ended since the last payment. */
} fire_stage_cache;

/* Reports that a search has visited so many cells behind one of a door's turns. Each hit is taken
 * to have saved as many. Once that pays for a larger tree, the cache is filled again. */
void fire_pay_towards_cache(fire_flow *flow, int32_t door, int64_t minute, int32_t cells);

/* The stage of the nearest person in the cache who is not saved, or NULL. */
const fire_step *fire_nearest_cached_person(const fire_flow *flow, fire_stage_cache *cache);

/* Before the flow is closed. */
void fire_free_stage_caches(const fire_flow *flow);

#endif
