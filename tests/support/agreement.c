/* A path is read stop by stop, since two routes may differ and still be equally quick. */
#include "support/agreement.h"

#include "core/search/steps.h"
#include "support/check.h"

enum { WALKED_CELLS = 8 };

/* A planner that has forgotten its starts answers by a walk. */
static void check_walk(fire_planner *planner, fire_setting_off when, int32_t cell,
                       const fire_sweep *sweep) {
  fire_path path;
  fire_forget_starts(planner->graph.context,
                     when == FIRE_AT_ONCE ? &planner->at_once : &planner->at_last_minute);
  CHECK(fire_find_path(planner, when, cell, &path) == FIRE_OK, "a walk fails");
  const fire_outcome *swept = &sweep->outcomes[cell];
  if (swept->minutes == FIRE_NOT_SWEPT) return;
  CHECK(swept->minutes == (path.count ? path.out : FIRE_NEVER),
        "the walk from cell %d has other minutes", cell);
  const int32_t exit = path.count ? path.stops[path.count - 1].cell : FIRE_NO_CELL;
  CHECK(swept->exit == exit || (swept->exit == FIRE_NO_CELL && !sweep->keeps_exits_apart),
        "the walk from cell %d has another exit", cell);
  if (sweep->legs && path.count)
    CHECK(exit ==
              fire_exit_of_legs(&planner->graph, sweep->legs, swept->first_leg, path.stops->arrive),
          "the legs from cell %d end at another exit", cell);
  size_t stop = 0;
  for (int32_t next = swept->first_leg; sweep->legs && next != FIRE_NO_LEG && stop < path.count;) {
    const fire_leg *leg = fire_leg_taken(sweep->legs, next, path.stops[stop].arrive);
    next = leg->next;
    if (leg->node >= planner->graph.cells) continue;
    CHECK(leg->node == path.stops[stop].cell && leg->move == path.stops[stop].move,
          "the walk from cell %d has another route", cell);
    stop++;
  }
  CHECK(!sweep->legs || stop == path.count, "the sweep's route from cell %d is short", cell);
}

static void check_sweep(fire_planner *planner, fire_setting_off when, fire_need need) {
  const fire_graph *graph = &planner->graph;
  fire_legs legs = {0};
  const fire_sweep sweep = {.fire = &planner->fire,
                            .leave_by = planner->leave_by,
                            .at_last_minute = when == FIRE_AT_LAST_MINUTE,
                            .keeps_exits_apart = need == FIRE_NEED_EXIT,
                            .legs = need == FIRE_NEED_ROUTE ? &legs : NULL,
                            .outcomes = allocate((size_t)graph->cells, sizeof(fire_outcome))};
  CHECK(fire_run_sweep(&sweep) == FIRE_OK, "the sweep fails");
  const int64_t too_early = sweep.at_last_minute ? FIRE_HOPELESS : -1;
  for (int32_t cell = 0; cell < graph->cells; cell++)
    CHECK((fire_margin_of(graph, planner->leave_by, cell) > too_early) ==
              (sweep.outcomes[cell].minutes != FIRE_NEVER),
          "the deadline and the minutes disagree on cell %d", cell);
  random_source random = {(uint64_t)graph->cells};
  for (int i = 0; i < WALKED_CELLS; i++)
    check_walk(planner, when, random_below(&random, graph->cells), &sweep);
  free(sweep.outcomes);
  fire_free_legs(graph->context, &legs);
}

void check_sweeps(fire_planner *planner) {
  CHECK(fire_plan_leave_by(planner) == FIRE_OK, "a search fails");
  if (!fire_can_sweep(&planner->graph)) return;
  check_sweep(planner, FIRE_AT_ONCE, FIRE_NEED_MINUTES);
  check_sweep(planner, FIRE_AT_ONCE, FIRE_NEED_EXIT);
  check_sweep(planner, FIRE_AT_ONCE, FIRE_NEED_ROUTE);
  check_sweep(planner, FIRE_AT_LAST_MINUTE, FIRE_NEED_ROUTE);
}

static void check_stops(const fire_planner *planner, const fire_path *path) {
  const fire_graph *graph = &planner->graph;
  for (size_t i = 0; i < path->count; i++) {
    const fire_stop *stop = &path->stops[i];
    const int64_t gone = fire_end_of_stop(path, i);
    const int64_t headway = fire_number_at(graph, FIRE_HEADWAY, stop->cell);
    CHECK(stop->arrive <= stop->leave &&
              gone == stop->leave + fire_minutes_on(graph, stop->cell, stop->move),
          "the minutes do not add up on cell %d", stop->cell);
    CHECK(gone <= fire_end_of(graph, planner->fire_time, stop->cell),
          "someone stays too long on cell %d", stop->cell);
    CHECK(!headway || stop->arrive % headway == 0, "cell %d is entered out of turn", stop->cell);
  }
}

void check_evacuation(fire_planner *planner) {
  CHECK(fire_plan_people(planner) == FIRE_OK && fire_plan_fire_time(planner) == FIRE_OK,
        "a search fails");
  for (int32_t i = 0; i < planner->graph.people; i++) {
    const int32_t cell = planner->people[i];
    fire_outcome alone = FIRE_NO_WAY_OUT, in_turn = FIRE_NO_WAY_OUT;
    fire_path path;
    CHECK(fire_find_outcome(planner, FIRE_AT_ONCE, cell, FIRE_NEED_MINUTES, &alone) == FIRE_OK &&
              fire_find_outcome(planner, FIRE_IN_TURN, cell, FIRE_NEED_MINUTES, &in_turn) ==
                  FIRE_OK &&
              fire_find_path(planner, FIRE_IN_TURN, cell, &path) == FIRE_OK,
          "the evacuation fails");
    CHECK(in_turn.minutes >= alone.minutes &&
              in_turn.minutes == (path.count ? path.out : FIRE_NEVER),
          "the minutes from cell %d disagree", cell);
    check_stops(planner, &path);
  }
}
