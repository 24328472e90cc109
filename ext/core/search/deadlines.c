/* leave_by: the search backwards, from the exits. Where no fire comes, the deadlines count down
 * from FIRE_NEVER, and stay far above any real minute. */
#include "core/search/dijkstra.h"
#include "core/search/searches.h"

static fire_status search_from_exits(fire_search *search, int64_t first, int32_t only_cell) {
  const fire_graph *graph = search->graph;
  for (int32_t exit = fire_next_exit(graph, 0); exit < graph->cells;
       exit = fire_next_exit(graph, exit + 1))
    fire_add_source(search, exit,
                    fire_last_arrival(FIRE_ANY_WALK, graph, search->fire_time, FIRE_NEVER,
                                      FIRE_HOPELESS, fire_step_out(graph, exit)));
  while (fire_next_visits(search, first)) {
    fire_step_backwards(search);
    if (only_cell != FIRE_NO_CELL && search->minutes[only_cell] > first)
      first = search->minutes[only_cell];
  }
  return fire_close_search(search);
}

fire_status fire_search_deadlines(const fire_graph *graph, const int64_t *fire_time, int64_t first,
                                  int32_t only_cell, int64_t *leave_by) {
  fire_status status = fire_fill_minutes(graph, leave_by, FIRE_HOPELESS);
  if (status != FIRE_OK) return status;
  fire_search search;
  fire_open_search(&search, graph, fire_time, leave_by, FIRE_LATEST_FIRST);
  if (!graph->quest) return search_from_exits(&search, first, only_cell);

  /* With cells to collect, the first inventory's deadlines are not those of a start. */
  fire_inventories inventories;
  search.inventories = &inventories;
  status = fire_open_inventories(&inventories, graph, FIRE_NO_CELL, leave_by);
  if (status == FIRE_OK)
    status = search_from_exits(&search, first, graph->quest->to_collect ? FIRE_NO_CELL : only_cell);
  if (status == FIRE_OK) status = fire_merge_inventories(&inventories);
  fire_close_inventories(&inventories);
  return status;
}
