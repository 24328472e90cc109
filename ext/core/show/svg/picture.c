/* Plans a picture, one part after another. */
#include "core/show/svg/picture.h"

static fire_status count_frames(fire_picture *picture) {
  for (int32_t i = 0; i < picture->graph->people && !fire_stops_at(picture->graph, i); i++) {
    const int32_t cell = picture->planner->people[i];
    fire_outcome way;
    const fire_status status =
        fire_find_outcome(picture->planner, picture->setting_off, cell, FIRE_NEED_MINUTES, &way);
    if (status != FIRE_OK) return status;
    if (way.minutes != FIRE_NEVER)
      picture->out_by[fire_interval_of(&picture->frames, way.minutes)]++;
    else if (picture->fire_time[cell] != FIRE_NEVER)
      picture->caught_by[fire_interval_of(&picture->frames, picture->fire_time[cell])]++;
  }
  for (int32_t frame = 1; frame < picture->frames.count; frame++) {
    picture->out_by[frame] += picture->out_by[frame - 1];
    picture->caught_by[frame] += picture->caught_by[frame - 1];
  }
  return FIRE_OK;
}

fire_status fire_plan_picture(fire_planner *planner, int64_t minute, bool is_film,
                              fire_picture *picture) {
  const fire_graph *graph = &planner->graph;
  *picture = (fire_picture){planner, graph, .is_film = is_film, .close_call.tight = FIRE_NO_CELL};
  fire_status status = fire_plan_queues(planner); /* First, since it may refuse the map. */
  if (status == FIRE_OK) status = fire_plan_fire_time(planner);
  if (status == FIRE_OK) status = fire_plan_people(planner);
  if (status != FIRE_OK) return status;
  picture->fire_time = planner->fire_time;
  picture->is_overview = minute == FIRE_OVERVIEW;
  picture->minute = picture->is_overview || minute >= FIRE_NEVER ? FIRE_NEVER - 1 : minute;
  fire_lay_out_panels(picture);
  fire_plan_marks(picture);
  const bool has_queues = picture->tallies[FIRE_MARK_DOOR].count && graph->people;
  picture->setting_off = has_queues ? FIRE_IN_TURN : FIRE_AT_ONCE;
  if (picture->is_overview && !has_queues) status = fire_plan_close_call(picture);
  if (status == FIRE_OK) status = fire_plan_figures(picture);
  status = fire_unless_interrupted(graph->context, status);
  if (status != FIRE_OK) return status;

  fire_cut_time(picture);
  if (has_queues || is_film) status = count_frames(picture);
  if (has_queues && status == FIRE_OK) status = fire_plan_waits(picture);
  return fire_unless_interrupted(graph->context, status);
}

void fire_free_picture(fire_picture *picture) {
  fire_context *context = picture->graph->context;
  for (int32_t i = 0; i < picture->figure_count; i++)
    fire_release(context, &picture->figures[i].route.corners);
  fire_release(context, &picture->close_call.route.corners);
  fire_release(context, &picture->queues);
  fire_free(context, picture->figures);
}
