/* Puts visits off, and takes them up again. */
#include "core/search/fringe.h"

#include <string.h>

/* In steps. Each later widening doubles the detour that is allowed. More visits more in vain, and
 * less takes more rounds. */
enum { FIRST_WIDENING = 4 };

/* A plain search backwards from minute 0. Nothing burns or closes before then. */
fire_status fire_open_fringe(fire_fringe *fringe, const fire_search *search, int32_t cell,
                             int64_t minute) {
  const fire_graph *graph = search->graph;
  *fringe = (fire_fringe){.before_out = fire_allocate_minutes(graph, 1)};
  const fire_status status = fire_fill_minutes(graph, fringe->before_out, FIRE_HOPELESS);
  if (status != FIRE_OK) return status;
  fire_search backwards;
  fire_open_search(&backwards, graph, search->fire_time, fringe->before_out, FIRE_LATEST_FIRST);
  for (int32_t exit = fire_next_exit(graph, 0); exit < graph->cells;
       exit = fire_next_exit(graph, exit + 1))
    fire_add_source(&backwards, exit, -fire_step_out(graph, exit).minutes);
  while (fire_next_visits(&backwards, fringe->before_out[cell])) fire_step_backwards(&backwards);
  fringe->farthest = fringe->before_out[cell];
  fringe->first_bound = fringe->bound = minute - fringe->farthest;
  return fire_close_search(&backwards);
}

void fire_close_fringe(fire_fringe *fringe, fire_context *context) {
  fire_free(context, fringe->before_out);
  fire_release(context, &fringe->put_off);
}

void fire_put_off_visits(fire_fringe *fringe, fire_search *search) {
  fire_visit *put_off = fire_grow(search->graph->context, &fringe->put_off,
                                  (fringe->count + FIRE_BATCH_NODES) * sizeof *put_off);
  if (!put_off) {
    search->queue.status = FIRE_NO_MEMORY;
    return;
  }
  const int64_t *before_out = fringe->before_out, farthest = fringe->farthest,
                bound = fringe->bound;
  size_t count = fringe->count;
  int32_t kept = 0;
  for (int32_t i = 0; i < search->count; i++) {
    const fire_visit visit = search->visits[i];
    const int64_t to_go = before_out[visit.node] > farthest ? -before_out[visit.node] : -farthest;
    const bool is_within = visit.minute + to_go <= bound;
    search->visits[kept] = put_off[count] = visit;
    kept += is_within;
    count += !is_within;
  }
  search->count = kept;
  fringe->count = count;
}

void fire_widen_fringe(fire_fringe *fringe, fire_search *search) {
  const size_t count = fringe->count;
  fringe->bound += fringe->bound - fringe->first_bound +
                   (int64_t)FIRST_WIDENING * search->graph->rules->person.shortest_step;
  fringe->count = 0;
  fire_empty_buckets(&search->queue);
  for (size_t done = 0; done < count && search->queue.status == FIRE_OK;) {
    const size_t batch = count - done < FIRE_BATCH_NODES ? count - done : FIRE_BATCH_NODES;
    memcpy(search->visits, (fire_visit *)fringe->put_off.data + done, batch * sizeof(fire_visit));
    search->count = (int32_t)batch;
    done += batch;
    fire_put_off_visits(fringe, search);
    fire_step_forwards(search);
  }
}
