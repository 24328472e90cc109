/* The core counts its work down towards the next check for an interrupt, which here never comes. */
#include "support/work.h"

#include "support/paths.h"

int64_t work_on_map(test_map drawn, const char *json, planner_job *job) {
  const fire_options options = options_from(json);
  fire_context context = open_test_context();
  fire_map map;
  fire_planner planner;
  context.work_left = INT64_MAX;
  CHECK(fire_read_map(&context, &options, fire_span_of(drawn.text, map_size(&drawn)),
                      FIRE_ANY_PEOPLE, &map) == FIRE_OK &&
            fire_open_planner(&context, &map, &planner) == FIRE_OK &&
            fire_plan_people(&planner) == FIRE_OK,
        "%s: %s", json, context.message);
  job(&planner);
  const int64_t work = INT64_MAX - context.work_left;
  fire_close_planner(&planner);
  fire_context_close(&context);
  free(drawn.text);
  return work;
}

void find_everyones_way(fire_planner *planner) {
  fire_outcome way;
  for (int32_t i = 0; i < planner->graph.people; i++)
    CHECK(fire_find_outcome(planner, FIRE_AT_ONCE, planner->people[i], FIRE_NEED_MINUTES, &way) ==
              FIRE_OK,
          "no way");
}
