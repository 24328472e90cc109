/* Property test: on maps with sides around each fast path's limits, every fast path agrees with the
 * general searches, which rules.c holds against the simulation. */
#include "support/maps.h"
#include "support/paths.h"

#include <string.h>

static int runs[FIRE_RACE_KINDS];

/* Rules that the races take, and then some that would make them wrong. `~` stands on the floor. */
static const char *const terrains[] = {
    "\"tiles\":{\"~\":{\"burn\":\"never\"}}",
    "\"tiles\":{\"~\":{\"burn\":\"never\"},\"J\":{\"burn\":\"never\"}},\"moves\":8",
    "\"tiles\":{\"~\":{\"burn\":\"never\"}},\"moves\":8,\"fire_moves\":8",
    "\"tiles\":{\"~\":{}},\"moves\":8,\"fire_moves\":8",
    "\"tiles\":{\"~\":{\"walk\":\"never\",\"burn\":\"never\"},\"F\":{\"burn\":\"never\"}}",
    "\"tiles\":{\"~\":{},\"#\":{\"walk\":1}}",

    "\"tiles\":{\"~\":{}},\"fire_moves\":8",
    "\"tiles\":{\"~\":{}},\"moves\":8,\"corner_walls\":1",
    "\"tiles\":{\"~\":{\"walk\":\"never\"}}",
    "\"tiles\":{\"~\":{\"leave\":\"RD\"}}",
    "\"tiles\":{\"~\":{\"close\":5}}",
    "\"tiles\":{\"~\":{\"link\":\"~\"}}"};

enum { RACED_TERRAINS = 6 };

/* Frees the map. Its text gets nothing after it, so that a sanitizer sees a read past the end. */
static void check_map(random_source *random, test_map map, int period, bool marked_exits,
                      bool crlf) {
  const bool shares_low_halves = random_percent(random, 33); /* As N does with the floor. */
  const int choices = random_percent(random, 80) ? RACED_TERRAINS : COUNT_OF(terrains);
  const char *terrain = random_percent(random, 35) ? terrains[random_below(random, choices)] : NULL;
  const int share = terrain ? 1 << random_below(random, 7) : 0;
  char json[200];
  (void)snprintf(json, sizeof json, "{\"fire_period\":%d%s%s%s%s}", period,
                 marked_exits ? ",\"exit\":\"E\"" : "", shares_low_halves ? ",\"wall\":\"#N\"" : "",
                 terrain ? "," : "", terrain ? terrain : "");
  const fire_options options = options_from(json);
  const size_t size = map_size(&map) + (crlf ? (size_t)map.rows - 1 : 0);
  uint8_t *bytes = allocate(size, 1), *out = bytes;
  for (const char *at = map.text; *at; at++) {
    if (crlf && *at == '\n') *out++ = '\r';
    *out++ = shares_low_halves && *at == '#' && (at - map.text) % 2 ? 'N'
             : share && *at == '.' && random_percent(random, share) ? '~'
                                                                    : (uint8_t)*at;
  }
  check_all_paths(&options, fire_span_of(bytes, size), runs);
  free(bytes);
  free(map.text);
}

static void check_generated(random_source *random, int rows, int cols) {
  const int fires[] = {0, 1, 1, 1, 2, 2, 3, 6, 20, 60, rows * cols / 150, rows * cols / 8};
  const int exits[] = {1, 1, 2, 5, 30, rows * cols / 40};
  const int periods[] = {1, 1, 1, 1, 2, 2, 3, 7, 1000};
  const bool marked_exits = random_percent(random, 40), crlf = random_percent(random, 20);
  fire_maze_settings settings = random_ground(random, rows, cols);
  settings.people = 1;
  settings.fires = PICK(random, fires);
  /* Without the option, a ground that was made for marked exits is walled in. */
  const bool walled_in = !marked_exits && random_percent(random, 10);
  settings.exits = marked_exits ? PICK(random, exits) : walled_in;
  test_map map = generated_map(settings);
  char *exit = walled_in ? strchr(map.text, 'E') : NULL;
  if (exit) *exit = '.';
  check_map(random, map, PICK(random, periods), marked_exits, crlf);
}

/* Person and fire run at one door from the two ends of a corridor, and it is close. Random maps
 * seldom are, so they would not notice a minute lost on the way. */
static void check_close_finish(random_source *random) {
  const int period = 1 + random_below(random, 4), fire_run = 3 + random_below(random, 150);
  const int person_run = period * fire_run - random_below(random, 3),
            length = person_run + fire_run + 3;
  const bool vertical = random_percent(random, 50), mirrored = random_percent(random, 50);
  const int door_side = random_below(random, 3); /* 1 is a marked exit in the corridor itself. */
  const int width = door_side == 1 && random_percent(random, 50) ? 20 : 3;
  test_map map = filled_map(vertical ? length : width, vertical ? width : length, '#');
  for (int run = 0; run < length - 2; run++) {
    const int along = mirrored ? length - 2 - run : run + 1;
    char *cell = vertical ? tile_at(&map, along, 1) : tile_at(&map, 1, along);
    *cell = ".JF"[(run == 0) + 2 * (run == length - 3)];
    const ptrdiff_t aside = vertical ? 1 : length + 1;
    if (run == person_run) cell[(door_side - 1) * aside] = door_side == 1 ? 'E' : '.';
  }
  check_map(random, map, period, door_side == 1, false);
}

int main(void) {
  static const int limits[] = {1, 2, 11, 12, 15, 16, 17, 31, 32, 33, 47, 48, 49, 63, 64, 65};
  static const int large_sides[] = {3, 12, 65, 80, 96, 97, 128, 129, 200, 300};
  random_source random = seeded_random();
  for (int i = 0; i < 6000; i++) {
    const int rows = PICK(&random, limits);
    check_generated(&random, rows, PICK(&random, limits));
  }
  for (int i = 0; i < 1500; i++) {
    const int rows = PICK(&random, large_sides);
    check_generated(&random, rows, PICK(&random, large_sides));
  }
  for (int i = 0; i < 1000; i++) check_close_finish(&random);

  /* A race that never fitted would have passed everything above. */
  for (int kind = vector_is_supported() ? 0 : FIRE_RACE_KINDS - 1; kind < FIRE_RACE_KINDS; kind++)
    CHECK(runs[kind] > 3000, "kind %d gave only %d answers", kind, runs[kind]);
  return 0;
}
