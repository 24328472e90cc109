/* The planner's life, and its choice between someone's own route and the evacuation's. */
#include "core/search/planner.h"

fire_status fire_open_planner(fire_context *context, const fire_map *map, fire_planner *planner) {
  *planner = (fire_planner){.fire.graph = &planner->graph};
  return fire_open_graph(context, map, &planner->graph);
}

void fire_close_planner(fire_planner *planner) {
  fire_context *context = planner->graph.context;
  if (!context) return;
  fire_forget_fire(planner);
  fire_forget_starts(context, &planner->at_once);
  fire_forget_starts(context, &planner->at_last_minute);
  fire_forget_queues(context, &planner->queues);
  fire_forget_walk(planner);
  fire_free(context, planner->leave_by);
  fire_free(context, planner->sources);
  fire_free(context, planner->people);
  fire_close_graph(&planner->graph);
}

size_t fire_planner_size(const fire_planner *planner) {
  const fire_graph *graph = &planner->graph;
  const size_t nodes = (size_t)graph->nodes;
  const size_t arrays = (size_t) !!planner->fire.times + !!planner->walk.times +
                        !!planner->leave_by + !!planner->sources +
                        (graph->quest && planner->walk.times);
  return fire_graph_size(graph) + nodes / 8 + arrays * nodes * sizeof(int64_t) +
         planner->burnt.memory.capacity + fire_starts_size(graph, &planner->at_once) +
         fire_starts_size(graph, &planner->at_last_minute);
}

static fire_starts *starts_for(fire_planner *planner, fire_setting_off when) {
  return when == FIRE_AT_LAST_MINUTE ? &planner->at_last_minute : &planner->at_once;
}

/* Gives the number of someone who queues, or else FIRE_NO_TURN. */
static fire_status find_in_queues(fire_planner *planner, fire_setting_off when, int32_t cell,
                                  int32_t *person) {
  const fire_status status = when == FIRE_IN_TURN ? fire_plan_queues(planner) : FIRE_OK;
  *person = when == FIRE_IN_TURN ? fire_place_in_queues(planner, cell) : FIRE_NO_TURN;
  return status;
}

fire_status fire_find_outcome(fire_planner *planner, fire_setting_off when, int32_t cell,
                              fire_need need, fire_outcome *outcome) {
  *outcome = FIRE_NO_WAY_OUT;
  int32_t person = FIRE_NO_TURN;
  const fire_status status = find_in_queues(planner, when, cell, &person);
  if (status != FIRE_OK) return status;
  if (person == FIRE_NO_TURN)
    return fire_find_lone_outcome(planner, starts_for(planner, when), cell, need, outcome);
  *outcome = fire_planned_outcome(&planner->graph, &planner->queues.plan, person);
  return FIRE_OK;
}

fire_status fire_find_path(fire_planner *planner, fire_setting_off when, int32_t cell,
                           fire_path *path) {
  *path = (fire_path){0};
  int32_t person = FIRE_NO_TURN;
  const fire_status status = find_in_queues(planner, when, cell, &person);
  if (status != FIRE_OK) return status;
  return person == FIRE_NO_TURN
             ? fire_find_lone_path(planner, starts_for(planner, when), cell, path)
             : fire_planned_path(&planner->graph, &planner->queues.plan, person, path);
}
