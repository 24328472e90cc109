/* That each shortcut is taken where it should be. Nothing is timed: the core counts its own work,
 * and the fast paths' scratch memory shows how much of a map they were given. */
#include "core/search/planner.h"
#include "support/maps.h"
#include "support/paths.h"
#include "support/work.h"

#include <string.h>

struct tally {
  fire_race_kind race, deadline; /* For the whole map, if the rules allow a race. */
  int64_t scratch, work;
};

/* Frees the map. */
static struct tally solve(fire_question asked, test_map map, const char *json) {
  const fire_options options = options_from(json);
  fire_context context = open_test_context();
  fire_map read;
  CHECK(fire_read_map(&context, &options, fire_span_of(map.text, map_size(&map)), FIRE_ONE_PERSON,
                      &read) == FIRE_OK,
        "%s", context.message);
  CHECK(read.grid.text == (const uint8_t *)map.text, "clean rows were copied");

  struct tally tally = {0};
  if (options.rules.race_period) {
    fire_window whole;
    fire_whole_window(&read, &whole);
    tally.race = fire_choose_race(&context, &whole);
    tally.deadline = fire_choose_for_deadline(&context, &whole);
  }
  context.work_left = INT64_MAX;
  fire_solution solution;
  CHECK(fire_solve(&context, &read, asked, &solution) == FIRE_OK, "solving fails");
  tally.work = INT64_MAX - context.work_left;
  tally.scratch = (int64_t)context.board.capacity;
  fire_context_close(&context);
  free(map.text);
  return tally;
}

/* With the person in the middle, where rubble leaves room for that. */
static test_map ground(fire_ground kind, int side, int fires, int exits) {
  test_map map = generated_map((fire_maze_settings){kind, side, side, 1000, 0, fires, exits, 1});
  *tile_at(&map, side / 2 | 1, side / 2 | 1) = 'J';
  return map;
}

static void check_kinds(test_map map, const char *json, fire_race_kind race,
                        fire_race_kind deadline) {
  const struct tally tally = solve(FIRE_ASK_MINUTES, map, json);
  CHECK(tally.race == race && tally.deadline == deadline,
        "kinds %d and %d are chosen instead of %d and %d", tally.race, tally.deadline, race,
        deadline);
}

static void check_races(void) {
  const char *const slow = "{\"fire_period\":2}";
  check_kinds(ground(FIRE_MAZE, 63, 2, 0), "{}", FIRE_ON_BITBOARD, FIRE_ON_BITBOARD);
  check_kinds(ground(FIRE_RUBBLE, 80, 2, 0), slow, FIRE_ON_CHUNKS, FIRE_ON_CHUNKS);
  check_kinds(ground(FIRE_MAZE, 201, 2, 0), "{}", FIRE_ON_BOARD, FIRE_ON_CHUNKS);
  check_kinds(ground(FIRE_MAZE, 201, 2, 0), slow, FIRE_ON_BOARD, FIRE_ON_BOARD);
}

static void check_rules(void) {
  static const char *const raced[] = {
      "{\"wall\":\"#\",\"floor\":\".\",\"person_period\":1,\"moves\":4,\"fire_moves\":4}",
      "{\"corner_walls\":0,\"diagonal_cost\":1.414}",
      "{\"fire_period\":3,\"tiles\":{\".\":{\"walk\":1,\"burn\":3,\"ignite\":\"never\"},\"m\":{}}}",
      "{\"tiles\":{\"#\":{\"walk\":\"never\",\"burn\":\"never\"},\"F\":{\"ignite\":0}}}",
      "{\"moves\":8}",
      "{\"moves\":8,\"fire_moves\":8}",
      "{\"tiles\":{\"~\":{\"burn\":\"never\"}}}"};
  static const char *const others[] = {"{\"person_period\":2}",
                                       "{\"moves\":8,\"diagonal_cost\":2}",
                                       "{\"moves\":8,\"corner_walls\":1}",
                                       "{\"floors\":2}",
                                       "{\"tiles\":{\"~\":{\"burn\":2}}}",
                                       "{\"tiles\":{\"#\":{\"burn\":1}}}",
                                       "{\"fire_moves\":8}",
                                       "{\"tiles\":{\"F\":{\"ignite\":1}}}"};
  for (fire_question asked = FIRE_ASK_MINUTES; asked <= FIRE_ASK_SLACK; asked++) {
    for (int i = 0; i < COUNT_OF(raced); i++)
      CHECK(solve(asked, ground(FIRE_RUBBLE, 80, 1, 0), raced[i]).scratch > 0,
            "no fast path for %s", raced[i]);
    for (int i = 0; i < COUNT_OF(others); i++)
      CHECK(solve(asked, ground(FIRE_RUBBLE, 80, 1, 0), others[i]).scratch == 0,
            "a fast path for %s", others[i]);
  }
}

static void check_work_is_spared(void) {
  enum { SIDE = 501, CELLS = SIDE * SIDE };
  for (fire_question asked = FIRE_ASK_MINUTES; asked <= FIRE_ASK_SLACK; asked++) {
    CHECK(solve(asked, ground(FIRE_RUBBLE, SIDE, 500, 0), "{}").scratch < CELLS / 4,
          "a map full of fire is not cut to a window");
    test_map walled_in = ground(FIRE_MAZE, SIDE, 1, 1);
    *strchr(walled_in.text, 'E') = '.';
    CHECK(solve(asked, walled_in, "{}").scratch == 0, "a map with no exit is searched");
  }
  test_map field = filled_map(SIDE, SIDE, '.');
  *tile_at(&field, 5, 5) = 'J';
  *tile_at(&field, 15, 15) = 'F';
  CHECK(solve(FIRE_ASK_SLACK, field, "{\"fire_period\":2}").work < CELLS / 2,
        "the whole map burns for someone who can outrun the fire");

  /* A general search stops when the person is out, and takes no longer for larger minutes. */
  const char *const late = "{\"exit\":\"E\",\"tiles\":{\"F\":{\"ignite\":1000000000}}}";
  const char *const soon = "{\"exit\":\"E\",\"tiles\":{\"F\":{\"ignite\":10}}}";
  const int64_t setting_up =
      solve(FIRE_ASK_MINUTES, ground(FIRE_RUBBLE, SIDE, 0, CELLS / 2), soon).work;
  CHECK(solve(FIRE_ASK_MINUTES, ground(FIRE_RUBBLE, SIDE, 3, CELLS / 100), soon).work <
            setting_up + CELLS / 10,
        "the search goes on after the person is out");
  CHECK(solve(FIRE_ASK_SLACK, ground(FIRE_RUBBLE, SIDE, 3, 9), late).work <
            2 * solve(FIRE_ASK_SLACK, ground(FIRE_RUBBLE, SIDE, 3, 9), soon).work,
        "a late fire is more work");
}

static int64_t work_without_exits(int people) {
  test_map field = filled_map(100, 100, '.');
  memset(tile_at(&field, 50, 0), 'J', (size_t)people);
  return work_on_map(field, "{\"exit\":\"E\"}", find_everyones_way);
}

int main(void) {
  if (vector_is_supported()) check_races();
  check_rules();
  check_work_is_spared();
  CHECK(work_without_exits(10) < 2 * work_without_exits(1), "each trapped person is walked");
  return 0;
}
