/* Shows why a map is lost, or where it is nearly so. One person's case stands for all: more would
 * crowd the picture. */
#include "core/search/planner.h"
#include "core/show/svg/film.h"
#include "core/show/svg/routes.h"
#include "core/show/svg/shapes.h"

/* This limits the bytes that the dashed line takes. */
enum { MOST_LAST_MINUTE_CORNERS = 20000 };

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
  const bool has_danger =
      picture->sources || picture->late.count || picture->fitted[FIRE_FIXTURE_CLOSING].count;
  if (!picture->graph->people || !has_danger) return FIRE_OK;
  fire_status status = fire_plan_leave_by(planner);
  const int32_t person = status == FIRE_OK ? closest_person(planner) : FIRE_NO_CELL;
  if (person == FIRE_NO_CELL) return status;

  fire_path path;
  status = fire_find_path(planner, FIRE_AT_LAST_MINUTE, person, &path);
  if (status != FIRE_OK) return status;
  const fire_stop *tight = fire_tight_stop(planner, &path);
  *call = (fire_close_call){.tight = tight->cell,
                            .culprit = FIRE_NO_CELL,
                            .margin = fire_margin_of(&planner->graph, planner->leave_by, person),
                            .end = fire_end_of_stop(&path, (size_t)(tight - path.stops))};
  status = fire_outline_path(picture, &path, &call->route);
  if (status != FIRE_OK) return status;
  fire_cut_corners(&call->route, MOST_LAST_MINUTE_CORNERS);
  if (call->margin < 0) {
    status = fire_find_culprit(planner, call->tight, &call->culprit);
    if (call->culprit == call->tight) call->culprit = FIRE_NO_CELL; /* The cross would hide it. */
    return status;
  }
  status = fire_find_path(planner, FIRE_AT_ONCE, person, &path);
  if (status == FIRE_OK && passes_cell(&path, call->tight)) call->route.count = 0;
  return status;
}

/* A film shows the cut from the minute at which it happens. */
void fire_paint_close_call(const fire_picture *picture) {
  const fire_close_call *call = &picture->close_call;
  if (call->margin >= 0) {
    fire_mark_cell(picture, FIRE_MARKER_TIGHT, call->tight, fire_at_least(picture, 1.1, 36));
    return;
  }
  if (call->culprit != FIRE_NO_CELL)
    fire_mark_cell(picture, FIRE_MARKER_CULPRIT, call->culprit, fire_at_least(picture, 1, 28));
  fire_open_from(picture, FIRE_STILL_TOO, call->end);
  fire_print(picture->output, "\n");
  if (call->culprit != FIRE_NO_CELL)
    fire_paint_arrow(picture, FIRE_ARROW_FIRE, call->culprit, call->tight, 3);
  fire_mark_cell(picture, FIRE_MARKER_CUT, call->tight, fire_at_least(picture, 0.6, 28));
  fire_print(picture->output, "</g>\n");
}
