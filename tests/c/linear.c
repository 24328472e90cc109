/* That work stays in proportion to the map, on maps that are made to defeat that. Nothing is timed:
 * the core counts its own work, which may grow by a logarithm more than the map does, but far
 * less than its square. */
#include "core/show/show.h"
#include "support/agreement.h"
#include "support/work.h"

#include <string.h>

enum { SHORT = 1000 };

typedef struct {
  const char *name, *options;
  const char *rows[3][3]; /* Each row's start, the symbol that fills it, and its end. */
  bool is_upright;        /* The rows are columns instead, and each row of the map is a floor. */
} hard_map;

#define CROWD "JJJJJJJJJJJJJJJJJJJJJJJJJJJJJJ"
#define WALLS "##############################"
#define GALLERY "\"exit\":\"E\",\"tiles\":{\"w\":{\"burn\":\"never\"}"

/* A gallery that never burns runs beside exits that burn one after another. Each of its cells has
 * as many ways out as there are exits, for someone who comes late enough. */
static const hard_map hard_maps[] = {
    {"a gallery, with one person who can wait",
     "{\"fire_period\":3,\"person\":\"JK\"," GALLERY ",\"K\":{\"burn\":\"never\"}}}",
     {{"F" CROWD, "E", ""}, {WALLS "K", "w", ""}},
     false},
    {"a gallery of links",
     "{\"fire_period\":3," GALLERY ",\"a\":{\"link\":\"a\",\"burn\":\"never\"}}}",
     {{"F" CROWD, "E", ""}, {WALLS, "w", ""}, {WALLS, "a", ""}},
     false},
    {"exits that burn within one step, behind one link",
     "{\"exit\":\"E\",\"tiles\":{\"F\":{\"ignite\":2000000},\"E\":{\"walk\":1000000},"
     "\"J\":{\"link\":\"E\",\"walk\":1000000,\"burn\":\"never\"},\".\":{\"walk\":1000000}},"
     "\"person_period\":1000}",
     {{"F", "E", ""}, {"", "J", ""}},
     false},
    {"everyone in one row", "{\"exit\":\"E\"}", {{"F", "J", "E"}}, false},
    {"everyone on one link",
     "{\"exit\":\"E\",\"tiles\":{\"J\":{\"link\":\"J\"}}}",
     {{"F", "J", "E"}},
     false},
    {"one person who passes slow doors, beside a hall",
     "{\"exit\":\"E\",\"tiles\":{\"d\":{\"headway\":1,\"walk\":10000,\"leave\":\"R\"}}}",
     {{"J", "d", "E"}, {"#", ".", "#"}},
     false},
    {"one person in a corridor to which burning cells link",
     "{\"exit\":\"E\",\"tiles\":{\"a\":{\"link\":\"b\"},\"b\":{},\"E\":{\"headway\":1}}}",
     {{"F", "a", ""}, {"", "#", ""}, {"J", "b", "E"}},
     false},
    {"a fork at every other step, and a door that nobody passes",
     "{\"exit\":\"E\",\"moves\":8,\"tiles\":{\"J\":{\"leave\":\"93\"},\"w\":{\"leave\":\"9\"},"
     "\"c\":{\"leave\":\"3\",\"close\":5},\"d\":{\"headway\":2}}}",
     {{"d", "c", "E"}, {"", "J", "E"}, {"", "w", "E"}},
     false},
    {"a tower",
     "\"exit\":\"E\",\"tiles\":{\"J\":{\"stairs\":true}}}",
     {{"E", "#", "F"}, {"", "J", ""}},
     true},
};

/* Here each person may cost a search, so the work may grow with the square, but not the cube. */
static const hard_map hard_crowds[] = {
    {"links that each burn just before the doors' next turn",
     "{\"exit\":\"E\",\"fire_period\":2,\"tiles\":{\"F\":{\"ignite\":1},\"J\":{\"walk\":3},"
     "\"a\":{\"link\":\"d\",\"walk\":2},\"d\":{\"headway\":2},\"E\":{\"headway\":1}}}",
     {{"FJ", "a", "E"}, {"", "#", ""}, {"", "d", "E"}},
     false},
    {"people on links to a door, which burn one by one",
     "{\"exit\":\"E\",\"fire_period\":5,\"tiles\":{\"J\":{\"link\":\"d\"},\"d\":{\"headway\":12}}}",
     {{"F", "J", ""}, {"", "#", ""}, {"ddE", "#", ""}},
     false},
};

static test_map draw_map(const hard_map *hard, int length) {
  int lines = 0;
  while (lines < COUNT_OF(hard->rows) && hard->rows[lines][0]) lines++;
  test_map map = hard->is_upright ? filled_map(length, lines, '#') : filled_map(lines, length, '#');
  for (int line = 0; line < lines; line++)
    for (int along = 0; along < length; along++) {
      const char *const *parts = hard->rows[line];
      const int into_end = along - length + (int)strlen(parts[2]);
      const char *symbol = along < (int)strlen(parts[0]) ? &parts[0][along]
                           : into_end >= 0               ? &parts[2][into_end]
                                                         : parts[1];
      *(hard->is_upright ? tile_at(&map, along, line) : tile_at(&map, line, along)) = *symbol;
    }
  return map;
}

/* The work of fire_draw, fire_starts, fire_explain and fire_evacuate, without reading routes out.
 */
static void ask_everything(fire_planner *planner) {
  const fire_graph *graph = &planner->graph;
  const int32_t length = graph->rows > graph->cols ? graph->rows : graph->cols;
  fire_output drawing = {.context = graph->context};
  CHECK(fire_write_drawing(planner, length / 2, &drawing) == FIRE_OK, "the drawing fails");
  fire_release(graph->context, &drawing.buffer);
  fire_outcome way;
  for (int32_t cell = 0; cell < graph->cells; cell++) {
    CHECK(fire_find_outcome(planner, FIRE_AT_ONCE, cell, FIRE_NEED_EXIT, &way) == FIRE_OK,
          "a search fails");
    if (fire_role_at(graph, cell) == FIRE_PERSON)
      CHECK(fire_find_outcome(planner, FIRE_AT_LAST_MINUTE, cell, FIRE_NEED_EXIT, &way) == FIRE_OK,
            "a search fails");
  }
  CHECK(fire_plan_queues(planner) == FIRE_OK, "the evacuation fails");
}

static int64_t work_on(const hard_map *hard, int length, planner_job *job) {
  char json[400];
  if (hard->is_upright)
    (void)snprintf(json, sizeof json, "{\"floors\":%d,%s", length, hard->options);
  return work_on_map(draw_map(hard, length), hard->is_upright ? json : hard->options, job);
}

static void check_growth(const hard_map *hard, int length, int64_t limit) {
  const int64_t small = work_on(hard, length, ask_everything);
  const int64_t large = work_on(hard, 8 * length, ask_everything);
  CHECK(large < limit * small, "%s: 8 times the cells take %.0f times the work", hard->name,
        (double)large / (double)small);
}

int main(void) {
  for (int i = 0; i < COUNT_OF(hard_maps); i++) {
    work_on(&hard_maps[i], SHORT, check_sweeps);
    check_growth(&hard_maps[i], SHORT, 30);
  }
  for (int i = 0; i < COUNT_OF(hard_crowds); i++) check_growth(&hard_crowds[i], SHORT / 8, 100);
  return 0;
}
