/* Finds why a map is lost, or where it is nearly so. One person's case stands for all: more would
 * crowd the picture. */
#include "core/show/svg/picture.h"

/* Any miss comes before any escape, and of each kind the narrower first. */
static int64_t rank_of_margin(int64_t margin) {
  if (margin == FIRE_HOPELESS || fire_is_never(margin)) return FIRE_NEVER;
  return margin < 0 ? -margin : FIRE_NEVER / 2 + margin;
}

static int32_t closest_person(const fire_planner *planner) {
  int32_t closest = FIRE_NO_CELL;
  int64_t best = FIRE_NEVER;
  for (int32_t i = 0; i < planner->graph.people && !fire_stops_at(&planner->graph, i); i++) {
    const int64_t rank =
        rank_of_margin(fire_margin_of(&planner->graph, planner->leave_by, planner->people[i]));
    if (rank >= best) continue;
    best = rank;
    closest = planner->people[i];
  }
  return closest;
}

static bool passes_cell(const fire_path *path, int32_t cell) {
  for (size_t stop = 0; stop < path->count; stop++)
    if (path->stops[stop].cell == cell) return true;
  return false;
}

fire_status fire_plan_close_call(fire_picture *picture) {
  fire_planner *planner = picture->planner;
  fire_close_call *call = &picture->close_call;
  const bool has_danger = picture->tallies[FIRE_MARK_FIRE].count || picture->burning.count ||
                          picture->tallies[FIRE_MARK_CLOSES].count;
  if (!picture->graph->people || !has_danger) return FIRE_OK;
  fire_status status = fire_plan_leave_by(planner);
  const int32_t person = status == FIRE_OK ? closest_person(planner) : FIRE_NO_CELL;
  if (person == FIRE_NO_CELL) return status;

  fire_path path;
  status = fire_find_path(planner, FIRE_AT_LAST_MINUTE, person, &path);
  if (status != FIRE_OK) return status;
  const fire_stop *tight = fire_tight_stop(planner, &path);
  call->tight = tight->cell;
  call->culprit = FIRE_NO_CELL;
  call->margin = fire_margin_of(&planner->graph, planner->leave_by, person);
  call->mark = call->margin < 0 ? FIRE_MARK_CUT : FIRE_MARK_TIGHT;
  fire_add_to_tally(&picture->tallies[call->mark], 1,
                    fire_end_of_stop(&path, (size_t)(tight - path.stops)));
  status = fire_outline_path(picture, &path, &call->route);
  if (status != FIRE_OK) return status;
  if (call->margin < 0) {
    status = fire_find_culprit(planner, call->tight, &call->culprit);
    if (call->culprit == call->tight) call->culprit = FIRE_NO_CELL; /* It could hide a key. */
    return status;
  }
  status = fire_find_path(planner, FIRE_AT_ONCE, person, &path);
  if (status == FIRE_OK && passes_cell(&path, call->tight)) call->route.count = 0;
  return status;
}
