/* fire_draw's picture: fire over person over route over ground. */
#include "core/show/show.h"

#include <string.h>

static char drawn_ground(const fire_rules *rules, uint8_t symbol, int64_t minute) {
  const int role = rules->role[symbol];
  if (role == FIRE_EXIT) return 'E';
  if (role == FIRE_FIRE) return minute == FIRE_OVERVIEW ? 'F' : '.';
  if (role == FIRE_PERSON) return minute == FIRE_OVERVIEW ? 'J' : '.';
  if (rules->has_own_entry[symbol] && !strchr("#.JF*E", symbol)) return (char)symbol;
  return role == FIRE_WALL ? '#' : '.';
}

typedef struct {
  const fire_planner *planner;
  int64_t minute;
  uint8_t *passed, *occupied; /* Sets of cells. */
} text_drawing;

static char drawn_cell(const text_drawing *drawing, int32_t cell) {
  const fire_graph *graph = &drawing->planner->graph;
  const char ground = drawn_ground(graph->rules, fire_symbol_at(graph, cell), drawing->minute);
  if (ground == 'F' || drawing->planner->fire_time[cell] <= drawing->minute) return 'F';
  if (ground == 'J' || fire_is_in_set(drawing->occupied, cell)) return 'J';
  if (fire_is_in_set(drawing->passed, cell)) return '*';
  return ground;
}

/* A blank line stands between two floors. */
static fire_status draw_rows(const text_drawing *drawing, fire_output *output) {
  const fire_graph *graph = &drawing->planner->graph;
  char *text = fire_extend(output, (size_t)(graph->cells + graph->rows + graph->rules->floors - 2));
  if (!text) return FIRE_NO_MEMORY;
  for (int32_t row = 0, cell = 0; row < graph->rows; row++) {
    if (row > 0) *text++ = '\n';
    if (row > 0 && row % graph->floor_rows == 0) *text++ = '\n';
    for (int32_t col = 0; col < graph->cols; col++, cell++) {
      if (fire_stops_at(graph, cell)) return FIRE_INTERRUPTED;
      *text++ = drawn_cell(drawing, cell);
    }
  }
  return FIRE_OK;
}

fire_status fire_write_drawing(fire_planner *planner, int64_t minute, fire_output *output) {
  fire_context *context = planner->graph.context;
  if (minute >= FIRE_NEVER) minute = FIRE_NEVER - 1;
  const text_drawing drawing = {planner, minute, fire_new_set(context, planner->graph.nodes),
                                fire_new_set(context, planner->graph.nodes)};
  fire_status status =
      drawing.passed && drawing.occupied ? fire_plan_fire_time(planner) : FIRE_NO_MEMORY;
  if (status == FIRE_OK)
    status = fire_mark_routes(planner, minute == FIRE_OVERVIEW ? FIRE_NEVER : minute,
                              drawing.passed, drawing.occupied);
  if (status == FIRE_OK) status = draw_rows(&drawing, output);
  fire_free(context, drawing.passed);
  fire_free(context, drawing.occupied);
  return status;
}
