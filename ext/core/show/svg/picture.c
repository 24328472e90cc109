/* Plans a picture: sorts the symbols into kinds of ground, and counts what the map has. */
#include "core/show/svg/routes.h"

/* The person's minutes on a tile that has no numbers of its own, if there is one. */
static int64_t usual_walk(const fire_rules *rules) {
  for (uint8_t symbol = 0; symbol < (uint8_t)FIRE_SYMBOLS; symbol++)
    if (!rules->has_own_entry[symbol] && fire_is_open(&rules->person, symbol))
      return fire_step_minutes(&rules->person, FIRE_UP, symbol);
  return rules->person.shortest_step;
}

static void sort_symbols(fire_picture *picture) {
  const fire_rules *rules = picture->graph->rules;
  const int64_t usual = usual_walk(rules);
  for (uint8_t symbol = 0; symbol < (uint8_t)FIRE_SYMBOLS; symbol++) {
    const bool can_burn =
        fire_is_open(&rules->fire, symbol) || rules->numbers[FIRE_IGNITE][symbol] != FIRE_NEVER;
    if (fire_is_open(&rules->person, symbol) || rules->numbers[FIRE_IGNITE][symbol] == 0)
      picture->ground[symbol] = can_burn ? FIRE_GROUND_FLOOR : FIRE_GROUND_FIREPROOF;
    else
      picture->ground[symbol] = can_burn ? FIRE_GROUND_WOOD : FIRE_GROUND_WALL;
    picture->is_slow[symbol] = fire_is_open(&rules->person, symbol) &&
                               fire_step_minutes(&rules->person, FIRE_UP, symbol) > usual;
  }
}

static void count_symbols(fire_picture *picture, const int32_t *cells) {
  const fire_rules *rules = picture->graph->rules;
  for (uint8_t symbol = 0; symbol < (uint8_t)FIRE_SYMBOLS; symbol++) {
    const int64_t ignite = rules->numbers[FIRE_IGNITE][symbol];
    if (!cells[symbol]) continue;
    picture->grounds[picture->ground[symbol]] += cells[symbol];
    if (picture->is_slow[symbol])
      fire_add_to_tally(&picture->slow, cells[symbol],
                        fire_step_minutes(&rules->person, FIRE_UP, symbol));
    if (ignite != 0 && ignite != FIRE_NEVER)
      fire_add_to_tally(&picture->late, cells[symbol], ignite);
  }
}

static void count_cells(fire_picture *picture) {
  const fire_graph *graph = picture->graph;
  int32_t cells[FIRE_SYMBOLS] = {0};
  for (int32_t cell = 0; cell < graph->cells && !fire_stops_at(graph, cell); cell++) {
    const uint8_t symbol = fire_symbol_at(graph, cell);
    const int64_t burns = picture->fire_time[cell];
    cells[symbol]++;
    picture->unburnt += picture->ground[symbol] == FIRE_GROUND_FLOOR && burns > picture->minute;
    picture->sources += burns == 0;
    picture->exits += fire_is_exit(graph, cell);
    if (burns != 0 && burns != FIRE_NEVER) fire_add_to_tally(&picture->burning, 1, burns);
  }
  count_symbols(picture, cells);
  fire_plan_fixtures(picture, cells);
}

/* After this, asking when a person is out needs no search, and cannot fail. */
static fire_status count_people(fire_picture *picture) {
  fire_planner *planner = picture->planner;
  const fire_graph *graph = picture->graph;
  fire_status status =
      picture->setting_off == FIRE_IN_TURN ? fire_plan_queues(planner) : fire_plan_routes(planner);
  for (int32_t i = 0; i < graph->people && status == FIRE_OK && !fire_stops_at(graph, i); i++) {
    fire_outcome way;
    status = fire_find_outcome(planner, picture->setting_off, planner->people[i], &way);
    if (way.minutes != FIRE_NEVER)
      fire_add_to_tally(&picture->out, 1, way.minutes);
    else
      picture->caught += picture->fire_time[planner->people[i]] <= picture->minute;
  }
  return fire_unless_interrupted(graph->context, status);
}

static void count_frames(fire_picture *picture) {
  const fire_graph *graph = picture->graph;
  for (int32_t i = 0; i < graph->people && !fire_stops_at(graph, i); i++) {
    const int32_t cell = picture->planner->people[i];
    const int64_t out = fire_minute_out(picture, cell), burns = picture->fire_time[cell];
    if (out != FIRE_NEVER)
      picture->out_by[fire_interval_of(&picture->frames, out)]++;
    else if (burns != FIRE_NEVER)
      picture->caught_by[fire_interval_of(&picture->frames, burns)]++;
  }
  for (int32_t frame = 1; frame < picture->frames.count; frame++) {
    picture->out_by[frame] += picture->out_by[frame - 1];
    picture->caught_by[frame] += picture->caught_by[frame - 1];
  }
}

fire_status fire_plan_picture(fire_picture *picture, int64_t minute) {
  picture->graph = &picture->planner->graph;
  fire_status status = fire_plan_fire_time(picture->planner);
  if (status == FIRE_OK) status = fire_plan_people(picture->planner);
  if (status != FIRE_OK) return status;
  picture->fire_time = picture->planner->fire_time;
  picture->overview = minute == FIRE_OVERVIEW;
  picture->minute = picture->overview || minute >= FIRE_NEVER ? FIRE_NEVER - 1 : minute;
  picture->scale = fire_lay_out_panels(picture->graph, &picture->panels);
  picture->close_call.tight = FIRE_NO_CELL;
  sort_symbols(picture);
  count_cells(picture);
  const bool queues = picture->fitted[FIRE_FIXTURE_DOOR].count && picture->graph->people;
  picture->setting_off = queues ? FIRE_IN_TURN : FIRE_AT_ONCE;
  if (picture->overview && !queues) status = fire_plan_close_call(picture);
  if (status == FIRE_OK) status = count_people(picture);
  if (status != FIRE_OK) return status;

  const bool has_frames = queues || picture->film;
  fire_cut_time(picture, has_frames);
  if (has_frames) count_frames(picture);
  status = fire_choose_figures(picture);
  if (status != FIRE_OK) return status;
  fire_gather_jumps(picture);
  return queues ? fire_count_queues(picture) : FIRE_OK;
}

void fire_free_picture(fire_picture *picture) {
  fire_context *context = picture->graph->context;
  for (int32_t i = 0; i < picture->figure_count; i++)
    fire_release(context, &picture->figures[i].route.corners);
  fire_release(context, &picture->close_call.route.corners);
  fire_free(context, picture->figures);
  fire_free(context, picture->queues);
}
