/* Crowds whose routes share their legs, and part by the minute. That is common on open ground with
 * true diagonals, where many routes are equally quick and the fire cuts them one by one. */
#include "core/show/show.h"
#include "support/agreement.h"
#include "support/work.h"

#include <string.h>

#define DIAGONALS                                                                                  \
  "\"moves\":8,\"fire_moves\":8,\"person_period\":500,\"fire_period\":1000,"                       \
  "\"diagonal_cost\":1.414"

/* A square of people, with a fire near one side and a few doors `d`. */
static test_map crowded_field(int side) {
  test_map map = filled_map(side, side, 'J');
  for (int cell = 0; cell < side * side; cell += 37) *tile_at(&map, cell / side, cell % side) = 'd';
  *tile_at(&map, side / 8, side / 3) = 'F';
  return map;
}

static int64_t on_field(int side, planner_job *check) {
  return work_on_map(crowded_field(side), "{" DIAGONALS ",\"tiles\":{\"d\":{\"headway\":900}}}",
                     check);
}

/* People link to a row of cells that burn one after another, and those all link to one exit. */
static void on_row_of_links(planner_job *check) {
  enum { COLS = 200 };
  test_map map = filled_map(3, COLS, '#');
  memset(tile_at(&map, 0, 0), 'a', COLS);
  memset(tile_at(&map, 2, 0), 'J', 20);
  *tile_at(&map, 0, 0) = 'F';
  *tile_at(&map, 2, COLS - 1) = 'E';
  work_on_map(map,
              "{\"exit\":\"E\",\"person_period\":1000,\"tiles\":{\"F\":{\"ignite\":2000},"
              "\"J\":{\"link\":\"a\"},\"a\":{\"link\":\"E\"}}}",
              check);
}

static void find_routes(fire_planner *planner) {
  CHECK(fire_plan_routes(planner) == FIRE_OK, "the sweep fails");
  const fire_legs *legs = &planner->at_once.legs;
  int32_t most = 0;
  for (int32_t leg = 0, in_a_row = 0; leg < legs->count; leg++) {
    in_a_row = fire_leg_numbered(legs, leg)->fork_until != FIRE_NO_FORK ? in_a_row + 1 : 0;
    if (in_a_row > most) most = in_a_row;
  }
  CHECK(most > 0 && most < 16, "a cell has at most %d forks", most);
}

/* The drawing has a person wherever someone's timed path is at that minute, and otherwise a route
 * wherever one has been. */
static void check_drawing(fire_planner *planner, int64_t minute) {
  const fire_graph *graph = &planner->graph;
  fire_output output = {.context = graph->context};
  CHECK(fire_write_drawing(planner, minute, &output) == FIRE_OK, "the drawing fails");
  char *wanted = memset(allocate((size_t)graph->cells, 1), 0, (size_t)graph->cells);
  for (int32_t i = 0; i < graph->people; i++) {
    fire_path path;
    CHECK(fire_find_path(planner, FIRE_AT_ONCE, planner->people[i], &path) == FIRE_OK, "no path");
    if (!path.count) wanted[planner->people[i]] = 'J';
    for (size_t stop = 0; stop < path.count && path.stops[stop].arrive <= minute; stop++) {
      char *at = &wanted[path.stops[stop].cell];
      if (*at != 'J') *at = minute < fire_end_of_stop(&path, stop) ? 'J' : '*';
    }
  }
  for (int32_t cell = 0; cell < graph->cells; cell++) {
    const char drawn = ((const char *)output.buffer.data)[cell + cell / graph->cols];
    CHECK(drawn == 'F' || (wanted[cell] ? drawn == wanted[cell] : !strchr("J*", drawn)),
          "cell %d is drawn as %c", cell, drawn);
  }
  free(wanted);
  fire_release(graph->context, &output.buffer);
}

static void check_drawings(fire_planner *planner) {
  for (int64_t minute = 0; minute < 20000; minute += 1300) check_drawing(planner, minute);
}

/* The fire is as quick as these few people. Their walks are dear, so a sweep comes after some of
 * them; and its first band finds only one, so it leaves the rest to be walked again. */
static void on_quick_field(planner_job *check) {
  enum { SIDE = 121, PEOPLE = 16 };
  test_map map = filled_map(SIDE, SIDE, '.');
  *tile_at(&map, SIDE / 2, SIDE / 2) = 'F';
  *tile_at(&map, SIDE - 1, 0) = 'J';
  for (int i = 1; i < PEOPLE; i++) *tile_at(&map, SIDE / 2 + i, SIDE / 2 + i) = 'J';
  work_on_map(map, "{\"moves\":8,\"person_period\":2}", check);
}

static void check_routes_stay(fire_planner *planner) {
  const fire_starts *starts = &planner->at_once;
  CHECK(fire_plan_routes(planner) == FIRE_OK && starts->swept && starts->walks,
        "the people are not both swept and walked");
  const int32_t legs = starts->legs.count;
  find_everyones_way(planner);
  CHECK(starts->legs.count == legs, "a route was planned and lost");
  check_drawings(planner);
}

/* Everyone has many exits that are equally near, and the fire closes them one by one. */
static int64_t on_many_exits(int side, planner_job *check) {
  test_map map = filled_map(side, side, 'J');
  *tile_at(&map, side / 2, side / 2) = 'F';
  return work_on_map(map, "{\"moves\":8,\"person_period\":2}", check);
}

static void check_exits_of_routes(fire_planner *planner) {
  CHECK(fire_plan_routes(planner) == FIRE_OK, "the sweep fails");
  int32_t without_exit = 0;
  for (int32_t i = 0; i < planner->graph.people; i++) {
    const int32_t cell = planner->people[i];
    const bool lacked_exit = planner->at_once.swept[cell].exit == FIRE_NO_CELL;
    fire_outcome way;
    fire_path path;
    CHECK(fire_find_outcome(planner, FIRE_AT_ONCE, cell, FIRE_NEED_EXIT, &way) == FIRE_OK &&
              fire_find_path(planner, FIRE_AT_ONCE, cell, &path) == FIRE_OK,
          "no path");
    CHECK(way.exit == (path.count ? path.stops[path.count - 1].cell : FIRE_NO_CELL),
          "the route from cell %d ends at another exit", cell);
    without_exit += path.count && lacked_exit;
  }
  CHECK(without_exit > 0, "the sweep knew every exit");
}

/* A corridor of people leads to a zigzag, whose upper side they prefer until it closes. So each of
 * them turns off at a fork that the one behind has passed. */
static int64_t on_zigzag(int half, planner_job *check) {
  test_map map = filled_map(3, 2 * half + 1, '#');
  memset(tile_at(&map, 1, 0), 'J', (size_t)half);
  for (int row = 0; row < 3; row++) {
    memset(tile_at(&map, row, half), "uvw"[row], (size_t)half);
    *tile_at(&map, row, 2 * half) = 'E';
  }
  *tile_at(&map, 2, half + 10) = *tile_at(&map, 2, half + 11) = 'd';
  char json[300];
  (void)snprintf(json, sizeof json,
                 "{\"exit\":\"E\",\"moves\":8,\"person_period\":500,\"tiles\":{"
                 "\"u\":{\"leave\":\"3\",\"close\":%d},\"v\":{\"leave\":\"93\"},"
                 "\"w\":{\"leave\":\"9\"},\"d\":{\"leave\":\"9\",\"headway\":500}}}",
                 500 * half);
  return work_on_map(map, json, check);
}

static void draw_overview(fire_planner *planner) {
  fire_output output = {.context = planner->graph.context};
  CHECK(fire_write_drawing(planner, FIRE_OVERVIEW, &output) == FIRE_OK, "the drawing fails");
  fire_release(output.context, &output.buffer);
}

/* Whoever passes a door when alone must take part in the queues. */
static void check_who_queues(fire_planner *planner) {
  CHECK(fire_plan_queues(planner) == FIRE_OK, "the evacuation fails");
  for (int32_t i = 0; i < planner->graph.people; i++) {
    fire_path path;
    CHECK(fire_find_path(planner, FIRE_AT_ONCE, planner->people[i], &path) == FIRE_OK, "no path");
    bool has_door = false;
    for (size_t stop = 0; stop < path.count; stop++)
      has_door |= fire_number_at(&planner->graph, FIRE_HEADWAY, path.stops[stop].cell) > 0;
    CHECK(planner->queues.takes_part[i] || !has_door, "person %d is wrongly set aside", i);
  }
  check_evacuation(planner);
}

int main(void) {
  const int64_t minutes = on_field(200, find_everyones_way), routes = on_field(200, find_routes);
  CHECK(routes < 2 * minutes, "routes take %.1f times the work", (double)routes / (double)minutes);
  on_field(70, check_sweeps);
  on_field(70, check_drawings);
  on_field(70, check_who_queues);
  on_quick_field(check_routes_stay);
  on_many_exits(41, check_sweeps);
  on_many_exits(41, check_exits_of_routes);
  const int64_t few = on_many_exits(101, find_routes), many = on_many_exits(401, find_routes);
  CHECK(many < 24 * few, "16 times the people take %.0f times the work",
        (double)many / (double)few);
  on_zigzag(20, check_drawings);
  on_zigzag(20, check_who_queues);
  const int64_t small = on_zigzag(1000, draw_overview), large = on_zigzag(8000, draw_overview);
  CHECK(large < 16 * small, "8 times the forks take %.0f times the work",
        (double)large / (double)small);
  on_row_of_links(find_routes);
  on_row_of_links(check_sweeps);
  return 0;
}
