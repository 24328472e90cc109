/* What the fuzz targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include "core/read/read.h"
#include "core/search/planner.h"
#include "support/maps.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Input is accepted, or refused with a whole message in printable UTF-8. */
static inline void check_outcome(const fire_context *context, fire_status status) {
  if (status == FIRE_OK) return;
  const size_t size = strlen(context->message);
  CHECK(status == FIRE_BAD_INPUT && size > 0 && size + 1 < sizeof context->message,
        "no message, or cut short");
  for (fire_span rest = fire_span_of(context->message, size); !fire_is_empty(rest);)
    CHECK(fire_take_character(&rest) >= ' ', "unprintable: %s", context->message);
}

/* Whether every search can take a map, and soon. Where each start needs a search, it must be small.
 * A map that is refused must get a good message. */
static inline bool is_quick_to_search(const fire_options *options, fire_span text) {
  fire_context context = open_test_context();
  fire_map map;
  fire_planner planner = {0};
  fire_status status = fire_read_map(&context, options, text, FIRE_ANY_PEOPLE, &map);
  if (status == FIRE_OK) status = fire_open_planner(&context, &map, &planner);
  const fire_graph *graph = &planner.graph;
  if (status == FIRE_OK && graph->quest) status = fire_plan_queues(&planner);
  check_outcome(&context, status);
  const int64_t nodes = (int64_t)graph->cells * (graph->quest ? graph->quest->combinations : 1);
  const bool is_quick =
      status == FIRE_OK && (fire_can_sweep(graph) || nodes * graph->cells < 1000000);
  fire_close_planner(&planner);
  fire_context_close(&context);
  return is_quick;
}

#endif
