/* Calls the races directly too, so that each is tried even where it would not be chosen. */
#include "support/paths.h"

#include "core/search/planner.h"
#include "support/maps.h"

#include <string.h>

typedef struct {
  int64_t minutes, margin;
  fire_path path;
  fire_buffer memory; /* Of the path, taken from the context. */
} outcome;

fire_options options_from(const char *json) {
  fire_context context = open_test_context();
  fire_options options;
  CHECK(fire_read_options(&context, fire_span_of(json, strlen(json)), &options) == FIRE_OK,
        "%s: %s", json, context.message);
  fire_context_close(&context);
  return options;
}

static void check_agreement(bool agrees, const char *what, const fire_map *map) {
  CHECK(agrees, "%s differs at period %d, with marked exits %d:\n%.*s", what,
        map->rules->race_period, map->rules->marked_exits, fire_grid_size(&map->grid),
        (const char *)map->grid.text);
}

static bool is_same_deadline(int64_t a, int64_t b) {
  return a == b || (fire_is_never(a) && fire_is_never(b));
}

/* Also holds the fast paths for whole maps against the general searches. */
static outcome by_general_searches(fire_context *context, const fire_map *map) {
  fire_rules rules = *map->rules;
  rules.classic_period = 0;
  fire_planner general, fast;
  outcome found = {0};
  CHECK(fire_open_planner(context, map, &general) == FIRE_OK &&
            fire_open_planner(context, map, &fast) == FIRE_OK,
        "no planner");
  general.graph.rules = &rules;
  const int32_t person = general.graph.person;
  CHECK(fire_plan_leave_by(&general) == FIRE_OK && fire_plan_leave_by(&fast) == FIRE_OK &&
            fire_find_path(&general, FIRE_AT_ONCE, person, &found.path) == FIRE_OK,
        "a search fails");
  for (int32_t cell = 0; cell < general.graph.cells; cell++) {
    check_agreement(fast.fire_time[cell] == general.fire_time[cell], "fire_time", map);
    check_agreement(is_same_deadline(fast.leave_by[cell], general.leave_by[cell]), "leave_by", map);
  }
  found.memory = context->route;
  context->route = (fire_buffer){0};
  found.minutes = found.path.count ? found.path.out : FIRE_NEVER;
  found.margin = fire_margin_of(&general.graph, general.leave_by, person);
  fire_close_planner(&general);
  fire_close_planner(&fast);
  return found;
}

/* Each search gets a fresh context, whose buffers are of just the size asked for, so that a
 * sanitizer sees any overrun. */
static fire_context *afresh(fire_context *context) {
  fire_release(context, &context->board);
  fire_release(context, &context->queue);
  fire_release(context, &context->route);
  return context;
}

static fire_solution solve(fire_context *context, const fire_map *map, fire_question question) {
  fire_solution solution;
  CHECK(fire_solve(afresh(context), map, question, &solution) == FIRE_OK, "solving fails");
  return solution;
}

static bool is_same_path(const fire_path *a, const fire_path *b) {
  return a->count == b->count &&
         (!a->count ||
          (a->out == b->out && !memcmp(a->stops, b->stops, a->count * sizeof *a->stops)));
}

static bool is_slack_of(int64_t slack, int64_t margin) {
  return margin < 0 ? slack < 0 : is_same_deadline(slack, margin);
}

static void check_solving(fire_context *context, const fire_map *map, const outcome *wanted) {
  check_agreement(solve(context, map, FIRE_ASK_MINUTES).minutes == wanted->minutes, "fire_escape",
                  map);
  const int64_t slack = solve(context, map, FIRE_ASK_SLACK).minutes;
  check_agreement(is_slack_of(slack, wanted->margin), "fire_slack", map);
  check_agreement(is_same_deadline(solve(context, map, FIRE_ASK_MARGIN).minutes, wanted->margin),
                  "fire_margin", map);
  const fire_path path = solve(context, map, FIRE_ASK_ROUTE).path;
  check_agreement(is_same_path(&path, &wanted->path), "fire_route", map);
}

static void check_races(fire_context *context, const fire_map *map, const outcome *wanted,
                        int runs[FIRE_RACE_KINDS]) {
  static const char *const names[FIRE_RACE_KINDS] = {"the bitboard", "the chunks", "the board"};
  static const int32_t radii[] = {3, 15, 40, FIRE_MOST_CELLS};
  fire_window whole, window;
  fire_whole_window(map, &whole);
  for (int i = 0; i < COUNT_OF(radii); i++) {
    fire_cut_window(&whole, radii[i], &window);
    for (fire_race_kind kind = 0; kind < FIRE_RACE_KINDS; kind++) {
      if (!fire_race_fits(context, &window, kind)) continue;
      const int32_t found = fire_race(afresh(context), &window, kind, NULL);
      if (!fire_holds_beyond(&window, radii[i], found)) continue;
      fire_path route = {0};
      check_agreement(found == (int32_t)wanted->path.count &&
                          found == fire_race(afresh(context), &window, kind, &route) &&
                          is_same_path(&route, &wanted->path),
                      names[kind], map);
      runs[kind]++;
    }
  }
}

static void check_deadlines(fire_context *context, const fire_map *map, int64_t wanted) {
  fire_window whole;
  fire_whole_window(map, &whole);
  for (fire_race_kind kind = 0; kind < FIRE_RACE_KINDS; kind++) {
    if (!fire_race_fits(context, &whole, kind)) continue;
    int64_t slack = -1, margin = FIRE_HOPELESS;
    check_agreement(fire_find_deadline(afresh(context), &whole, kind, &slack) == FIRE_OK &&
                        fire_find_deadline(afresh(context), &whole, kind, &margin) == FIRE_OK &&
                        is_slack_of(slack, wanted) && is_same_deadline(margin, wanted),
                    "a deadline", map);
  }
}

void check_all_paths(const fire_options *options, fire_span text, int runs[FIRE_RACE_KINDS]) {
  fire_context context = open_test_context();
  outcome wanted = {0};
  for (int portable = 0; portable <= 1; portable++) {
    if (portable) context.uses_vectors = false;
    fire_map map;
    CHECK(fire_read_map(&context, options, text, FIRE_ONE_PERSON, &map) == FIRE_OK, "%s",
          context.message);
    if (!portable) wanted = by_general_searches(&context, &map);
    check_solving(&context, &map, &wanted);
    if (options->rules.race_period && wanted.minutes > 1)
      check_races(&context, &map, &wanted, runs);
    if (options->rules.classic_period) check_deadlines(&context, &map, wanted.margin);
  }
  fire_release(&context, &wanted.memory);
  fire_context_close(&context);
}
