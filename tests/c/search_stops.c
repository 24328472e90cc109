/* Interrupts each search at every place where it reports its work. It must say that it was stopped
 * and leak nothing, and the planner, which a table keeps, must give the right answer afterwards. */
#include "core/search/planner.h"
#include "core/show/show.h"
#include "support/maps.h"
#include "support/paths.h"

#include <inttypes.h>
#include <string.h>

static int live_blocks;
static int64_t overshoot; /* Of the work that was allowed, by the report that was stopped. */

static void *counting_malloc(size_t size) {
  live_blocks++;
  return malloc(size);
}

static void counting_free(void *memory) {
  live_blocks -= memory != NULL;
  free(memory);
}

static bool always_stop(void *context) {
  overshoot = -((fire_context *)context)->work_left;
  return true;
}

typedef struct {
  fire_context context;
  fire_map map;
  fire_planner planner;
} search;

typedef fire_status search_job(search *now, fire_output *output);

static fire_status write_path(const search *now, const fire_path *path, fire_output *output) {
  return path->count ? fire_write_moves(path, now->map.grid.cols, output) : FIRE_OK;
}

static fire_status solve(search *now, fire_output *output) {
  fire_solution found;
  fire_status status = fire_solve(&now->context, &now->map, FIRE_ASK_MARGIN, &found);
  if (status == FIRE_OK) fire_print(output, "%" PRId64, found.minutes);
  if (status == FIRE_OK) status = fire_solve(&now->context, &now->map, FIRE_ASK_ROUTE, &found);
  return status == FIRE_OK ? write_path(now, &found.path, output) : status;
}

static fire_status write_steps(search *now, fire_output *output) {
  return fire_write_npy(&now->planner, FIRE_COLUMN_STEP, output);
}

static fire_status write_exits(search *now, fire_output *output) {
  return fire_write_npy(&now->planner, FIRE_COLUMN_EXIT_COL, output);
}

static fire_status draw(search *now, fire_output *output) {
  return fire_write_drawing(&now->planner, 3, output);
}

static fire_status film(search *now, fire_output *output) {
  return fire_write_film(&now->planner, output);
}

static fire_status write_routes(search *now, fire_setting_off when, fire_output *output) {
  fire_planner *planner = &now->planner;
  fire_status status = fire_plan_people(planner);
  for (int32_t i = 0; i < planner->graph.people && status == FIRE_OK; i++) {
    fire_path path;
    int32_t source = FIRE_NO_CELL;
    status = fire_find_path(planner, when, planner->people[i], &path);
    const bool is_late = status == FIRE_OK && when == FIRE_AT_LAST_MINUTE;
    const fire_stop *tight = is_late ? fire_tight_stop(planner, &path) : NULL;
    if (tight) status = fire_find_culprit(planner, tight->cell, &source);
    if (status == FIRE_OK) status = write_path(now, &path, output);
    fire_print(output, " %" PRId32 " ", source);
  }
  return status;
}

static fire_status explain(search *now, fire_output *output) {
  return write_routes(now, FIRE_AT_LAST_MINUTE, output);
}

static fire_status evacuate(search *now, fire_output *output) {
  return write_routes(now, FIRE_IN_TURN, output);
}

static bool is_same_output(const fire_output *a, const fire_output *b) {
  return a->size == b->size && memcmp(a->buffer.data, b->buffer.data, a->size) == 0;
}

/* Returns whether the work that was allowed ran out. */
static bool stops_after(int64_t work, search *now, search_job *job, const fire_output *wanted) {
  fire_context *context = &now->context;
  fire_output output = {.context = context};
  context->work_left = work;
  fire_status status = fire_open_planner(context, &now->map, &now->planner);
  const bool is_open = status == FIRE_OK;
  if (is_open) status = job(now, &output);
  const bool was_stopped = context->interrupted;
  CHECK(status == (was_stopped ? FIRE_INTERRUPTED : FIRE_OK), "status %d after %" PRId64, status,
        work);
  fire_end_call(context, status);
  context->work_left = INT64_MAX;
  output.size = 0;
  CHECK(!is_open || (job(now, &output) == FIRE_OK && is_same_output(&output, wanted)),
        "another answer after a stop at %" PRId64, work);
  fire_release(context, &output.buffer);
  fire_close_planner(&now->planner);
  return was_stopped;
}

/* Tries a stop in each report, but after one skips `stride` of the work. */
static void check_job(search_job *job, const test_map *map, const char *json, int64_t stride) {
  const fire_options options = options_from(json);
  search now;
  fire_context *context = &now.context;
  fire_context_open(context,
                    (fire_host){counting_malloc, counting_free, always_stop, context, NULL, NULL});
  context->work_left = INT64_MAX;
  fire_output wanted = {.context = context};
  CHECK(fire_read_map(context, &options, fire_span_of(map->text, map_size(map)), FIRE_ANY_PEOPLE,
                      &now.map) == FIRE_OK &&
            fire_open_planner(context, &now.map, &now.planner) == FIRE_OK &&
            job(&now, &wanted) == FIRE_OK,
        "%s", context->message);
  fire_close_planner(&now.planner);
  int stops = 0;
  for (int64_t work = 0; stops_after(work, &now, job, &wanted); work += overshoot + stride) stops++;
  CHECK(stops > 0, "never stopped with %s", json);
  fire_release(context, &wanted.buffer);
  fire_context_close(context);
  CHECK(live_blocks == 0, "%d blocks leak with %s", live_blocks, json);
}

/* Two floors of rooms in the top left corners, and walls elsewhere. */
static test_map house(int side, char others) {
  static const char *const rooms[2][4] = {{"##D##E#", "#H?.>?#", "#?.a.F#", "##?####"},
                                          {"#######", "#H.???#", "#?Ja.?#", "#######"}};
  test_map map = filled_map(side, side, '#');
  for (int floor = 0; floor < 2; floor++)
    for (int row = 0; row < 4; row++)
      memcpy(tile_at(&map, floor * side / 2 + row, 0), rooms[floor][row], 7);
  for (char *at = map.text; (at = strchr(at, '?'));) *at = others;
  return map;
}

/* Loops over the cells report only every few thousand, so each job gets a large map too. */
static void check_house(int side, int64_t stride) {
  static const char *const options =
      "{\"floors\":2,\"exit\":\"DE\",\"fire_period\":5,\"tiles\":{\"H\":{\"stairs\":true,"
      "\"headway\":1},"
      "\"a\":{\"link\":\"a\"},\">\":{\"leave\":\"R\"},\"D\":{\"close\":20,\"headway\":2}}}";
  search_job *const for_one[] = {solve, write_steps, draw};
  search_job *const for_many[] = {write_exits, draw, explain, evacuate, film};
  const test_map one = house(side, '.'), many = house(side, 'J');
  for (int i = 0; i < COUNT_OF(for_one); i++) check_job(for_one[i], &one, options, stride);
  for (int i = 0; i < COUNT_OF(for_many); i++) check_job(for_many[i], &many, options, stride);
  free(one.text);
  free(many.text);
}

/* `D` needs the key `a`, `>` is to be collected, and stairs cost a toll. */
static void check_quest(int side, int64_t stride) {
  static const char *const options =
      "{\"floors\":2,\"exit\":\"DE\",\"fire_period\":9,\"budget\":3,\"tiles\":{"
      "\"H\":{\"stairs\":true,\"toll\":1},\"a\":{\"link\":\"a\",\"open\":3},\"J\":{\"delay\":1},"
      "\">\":{\"collect\":true},\"D\":{\"needs\":\"a\"}}}";
  search_job *const jobs[] = {solve, write_steps, draw, explain};
  const test_map map = house(side, '.');
  for (int i = 0; i < COUNT_OF(jobs); i++) check_job(jobs[i], &map, options, stride);
  free(map.text);
}

static bool never_stop(void *unused) {
  (void)unused;
  return false;
}

/* The limit on work stops a call as an interrupt does, but is an error that says so. */
static void check_limit_on_work(search_job *job) {
  const fire_options options = options_from("{\"moves\":8,\"tiles\":{\".\":{\"headway\":2}}}");
  const test_map map = generated_map((fire_maze_settings){FIRE_RUBBLE, 200, 200, 10, 300, 1, 0, 1});
  search now;
  fire_context *context = &now.context;
  fire_context_open(context,
                    (fire_host){counting_malloc, counting_free, .is_interrupted = never_stop});
  fire_output output = {.context = context};
  CHECK(fire_read_map(context, &options, fire_span_of(map.text, map_size(&map)), FIRE_ANY_PEOPLE,
                      &now.map) == FIRE_OK &&
            fire_open_planner(context, &now.map, &now.planner) == FIRE_OK,
        "%s", context->message);
  context->work_allowed = 1000;
  CHECK(fire_end_call(context, job(&now, &output)) == FIRE_BAD_INPUT &&
            strstr(context->message, "over the limit"),
        "the work has no limit");
  CHECK(fire_end_call(context, job(&now, &output)) == FIRE_OK, "the next call has no allowance");
  fire_release(context, &output.buffer);
  fire_close_planner(&now.planner);
  fire_context_close(context);
  free(map.text);
  CHECK(live_blocks == 0, "%d blocks leak", live_blocks);
}

static void check_classic(fire_ground ground, int side, int64_t stride) {
  search_job *const jobs[] = {solve, write_steps, explain};
  const test_map map = generated_map((fire_maze_settings){ground, side, side, 1000, 1, 1, 0, 1});
  for (int i = 0; i < COUNT_OF(jobs); i++) check_job(jobs[i], &map, "{\"fire_period\":3}", stride);
  free(map.text);
}

/* The fire is nearer the exit than the person is, so the margin takes a binary search. */
static void check_slow_fire_on_a_field(void) {
  const test_map map = filled_map(70, 70, '.');
  *tile_at(&map, 5, 5) = 'J';
  *tile_at(&map, 60, 30) = 'F';
  *tile_at(&map, 60, 60) = 'E';
  check_job(solve, &map, "{\"exit\":\"E\",\"fire_period\":5}", 20);
  free(map.text);
}

int main(void) {
  check_house(8, 0);
  check_house(66, 2000);
  check_quest(8, 0);
  check_quest(66, 3000);
  check_limit_on_work(write_exits);
  check_limit_on_work(evacuate);
  check_classic(FIRE_RUBBLE, 67, 200);
  check_classic(FIRE_MAZE, 67, 200);
  check_slow_fire_on_a_field();
  return 0;
}
