/* Reads a table's grid and options into a planner. */
#include "sqlite/map_answer.h"

#include "core/read/read.h"

fire_status fire_read_answer_map(fire_answer *answer, fire_people people, fire_map *map) {
  fire_context *core = &answer->connection->core;
  fire_span text;
  const fire_status status = fire_text_from(core, answer->arguments[0], "grid", &text);
  if (status != FIRE_OK) return status;
  return fire_read_map(core, ((fire_map_answer *)answer)->options, text, people, map);
}

fire_status fire_open_map_answer(fire_answer *answer) {
  const fire_options *options = NULL;
  fire_status status = fire_options_from(answer->connection, answer->arguments[1], &options);
  if (status != FIRE_OK || !answer->arguments[0]) return status;
  fire_keep_options(answer->connection, options);
  ((fire_map_answer *)answer)->options = options;

  fire_map map;
  status = fire_read_answer_map(answer, FIRE_ANY_PEOPLE, &map);
  if (status != FIRE_OK) return status;
  answer->rows = map.grid.rows;
  answer->cols = map.grid.cols;
  return fire_open_planner(&answer->connection->core, &map, fire_planner_of(answer));
}

fire_status fire_open_people_answer(fire_answer *answer) {
  const fire_status status = fire_open_map_answer(answer);
  if (status != FIRE_OK || !answer->rows) return status;
  answer->rows = fire_planner_of(answer)->graph.people;
  answer->cols = 1;
  return fire_plan_people(fire_planner_of(answer));
}

void fire_close_map_answer(fire_answer *answer) {
  fire_close_planner(fire_planner_of(answer));
  fire_drop_options(answer->connection, ((fire_map_answer *)answer)->options);
}

size_t fire_map_answer_size(const fire_answer *answer) {
  const fire_map_answer *map = (const fire_map_answer *)answer;
  size_t options = answer->arguments[1] ? sizeof(fire_options) : 0; /* Perhaps shared. */
  for (int number = 0; map->options && number < FIRE_LAYERED; number++)
    options += (size_t)map->options->rules.layers[number].count * sizeof(int32_t);
  return options + fire_planner_size(&map->planner);
}
