/* Plans a picture: sorts the symbols into kinds of ground, and counts what the map has. */
#include "core/show/svg/picture.h"

/* Whole pixels keep cells even, until there are too many cells for that. */
static double choose_scale(const fire_field *field) {
  const int32_t side = field->rows > field->cols ? field->rows : field->cols;
  if (side > 1024) return 1024.0 / side;
  const int32_t pixels = (side > 200 ? 1024 : 720) / side;
  return pixels < 60 ? pixels : 60;
}

/* The person's minutes on a tile that has no numbers of its own, if there is one. */
static int64_t usual_walk(const fire_rules *rules) {
  for (uint8_t symbol = 0; symbol < (uint8_t)FIRE_SYMBOLS; symbol++)
    if (!rules->has_own_entry[symbol] && fire_is_open(&rules->person, symbol))
      return fire_step_minutes(&rules->person, FIRE_UP, symbol);
  return rules->person.shortest_step;
}

static void sort_symbols(fire_picture *picture) {
  const fire_rules *rules = picture->field->rules;
  const int64_t usual = usual_walk(rules);
  for (uint8_t symbol = 0; symbol < (uint8_t)FIRE_SYMBOLS; symbol++) {
    const bool can_burn = fire_is_open(&rules->fire, symbol) || rules->ignite[symbol] != FIRE_NEVER;
    if (fire_is_open(&rules->person, symbol) || rules->ignite[symbol] == 0)
      picture->ground[symbol] = can_burn ? FIRE_GROUND_FLOOR : FIRE_GROUND_FIREPROOF;
    else
      picture->ground[symbol] = can_burn ? FIRE_GROUND_WOOD : FIRE_GROUND_WALL;
    picture->is_slow[symbol] = fire_is_open(&rules->person, symbol) &&
                               fire_step_minutes(&rules->person, FIRE_UP, symbol) > usual;
  }
}

static void add_to_tally(fire_tally *tally, int64_t number) {
  if (!tally->count++ || number < tally->least) tally->least = number;
  if (number > tally->most) tally->most = number;
}

static void count_cell(fire_picture *picture, int32_t cell) {
  const fire_field *field = picture->field;
  const uint8_t symbol = fire_symbol_at(field, cell);
  const int64_t burns = field->fire_time[cell];
  picture->grounds[picture->ground[symbol]]++;
  picture->unburnt += picture->ground[symbol] == FIRE_GROUND_FLOOR && burns > picture->minute;
  picture->sources += burns == 0;
  picture->exits += fire_is_exit(field, cell);
  if (picture->is_slow[symbol])
    add_to_tally(&picture->slow, fire_step_minutes(&field->rules->person, FIRE_UP, symbol));
  if (fire_ignites_late(field, cell)) add_to_tally(&picture->late, field->rules->ignite[symbol]);
  if (burns != 0 && burns != FIRE_NEVER) add_to_tally(&picture->burning, burns);
  if (fire_role_at(field, cell) != FIRE_PERSON || fire_stops_walking(field)) return;
  const int64_t out = fire_start_route(field, cell).out;
  if (out != FIRE_NEVER)
    add_to_tally(&picture->out, out);
  else
    picture->caught += burns <= picture->minute;
}

fire_status fire_plan_picture(fire_picture *picture, int64_t minute) {
  const fire_field *field = picture->field;
  picture->overview = minute == FIRE_OVERVIEW;
  picture->minute = picture->overview || minute >= FIRE_NEVER ? FIRE_NEVER - 1 : minute;
  picture->scale = choose_scale(field);
  sort_symbols(picture);
  for (int32_t cell = 0; cell < field->cells; cell++) {
    if (fire_stops_at(field, cell)) return FIRE_INTERRUPTED;
    count_cell(picture, cell);
  }
  fire_cut_time(field, picture->burning.count, picture->burning.most, picture->out.most,
                &picture->bands, picture->film ? &picture->film->frames : NULL);
  return fire_choose_figures(picture);
}
