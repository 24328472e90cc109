/* Writes one column of every cell in NumPy's .npy format, with the same bytes on every platform. */
#include "core/show/show.h"

#include <inttypes.h>
#include <string.h>

#define NAN_BITS UINT64_C(0x7ff8000000000000)
#define INFINITY_BITS UINT64_C(0x7ff0000000000000)

fire_status fire_column_named(fire_context *context, fire_span name, fire_column *column) {
  static const char *const names[FIRE_COLUMNS] = {"person_time", "step",     "fire_time",
                                                  "leave_by",    "slack",    "is_exit",
                                                  "minutes",     "exit_row", "exit_col"};
  for (int each = 0; each < FIRE_COLUMNS; each++) {
    *column = (fire_column)each;
    if (fire_size(name) == strlen(names[each]) && !memcmp(name.at, names[each], fire_size(name)))
      return FIRE_OK;
  }
  return fire_fail(context,
                   "unknown column %s; the columns are fire_time, person_time, step, leave_by, "
                   "is_exit, minutes, slack, exit_row and exit_col",
                   fire_quote(name).text);
}

/* The magic string, the version, and the length of the rest, which spaces pad to HEADER_SIZE. */
enum { PREAMBLE_SIZE = 10, HEADER_SIZE = 128 };

static void write_header(const fire_graph *graph, char *header) {
  static const uint8_t preamble[PREAMBLE_SIZE] = {
      0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, HEADER_SIZE - PREAMBLE_SIZE, 0};
  memcpy(header, preamble, PREAMBLE_SIZE);
  const int size =
      PREAMBLE_SIZE + snprintf(header + PREAMBLE_SIZE, HEADER_SIZE - PREAMBLE_SIZE,
                               "{'descr': '<f8', 'fortran_order': False, 'shape': (%" PRId32
                               ", %" PRId32 "), }",
                               graph->rows, graph->cols);
  memset(header + size, ' ', (size_t)(HEADER_SIZE - size));
  header[HEADER_SIZE - 1] = '\n';
}

/* Whether a cell has a number is too random for a branch. */
static uint64_t bits_or(int64_t number, bool is_special, uint64_t special) {
  const double value = (double)number;
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  return bits ^ ((bits ^ special) & (0 - (uint64_t)is_special));
}

static uint64_t minute_bits(int64_t minute) {
  return bits_or(minute, minute == FIRE_NEVER, NAN_BITS);
}

static uint64_t outcome_bits(fire_planner *planner, fire_column column, int32_t cell,
                             fire_status *status) {
  const int32_t cols = planner->graph.cols;
  fire_outcome outcome;
  const fire_need need = column == FIRE_COLUMN_MINUTES ? FIRE_NEED_MINUTES : FIRE_NEED_EXIT;
  *status = fire_find_outcome(planner, FIRE_AT_ONCE, cell, need, &outcome);
  if (column == FIRE_COLUMN_MINUTES) return minute_bits(outcome.minutes);
  const int32_t place = column == FIRE_COLUMN_EXIT_ROW ? outcome.exit / cols : outcome.exit % cols;
  return bits_or(place + 1, outcome.exit == FIRE_NO_CELL, NAN_BITS);
}

FIRE_INLINE uint64_t cell_bits(fire_planner *planner, fire_column column, int32_t cell,
                               fire_status *status) {
  switch (column) {
  case FIRE_COLUMN_FIRE_TIME: return minute_bits(planner->fire_time[cell]);
  case FIRE_COLUMN_PERSON_TIME:
  case FIRE_COLUMN_STEP:
    return minute_bits(fire_person_time(planner, cell, column == FIRE_COLUMN_STEP));
  case FIRE_COLUMN_LEAVE_BY:
  case FIRE_COLUMN_SLACK: {
    const int64_t deadline = column == FIRE_COLUMN_SLACK
                                 ? fire_margin_of(&planner->graph, planner->leave_by, cell)
                                 : planner->leave_by[cell];
    return bits_or(deadline, (deadline < 0) | fire_is_never(deadline),
                   deadline < 0 ? NAN_BITS : INFINITY_BITS);
  }
  case FIRE_COLUMN_IS_EXIT: return minute_bits(fire_is_exit(&planner->graph, cell));
  default: return outcome_bits(planner, column, cell, status);
  }
}

FIRE_INLINE fire_status write_cells(fire_planner *planner, fire_column column,
                                    uint8_t *restrict out) {
  enum { CELLS_PER_REPORT = 4096 };
  const int32_t cells = planner->graph.cells;
  fire_status status = FIRE_OK;
  for (int32_t cell = 0; cell < cells && status == FIRE_OK;) {
    const int32_t end = cells - cell < CELLS_PER_REPORT ? cells : cell + CELLS_PER_REPORT;
    if (fire_must_stop(planner->graph.context, (size_t)(end - cell))) return FIRE_INTERRUPTED;
    for (; cell < end && status == FIRE_OK; cell++, out += sizeof(double)) {
      const uint64_t bits = cell_bits(planner, column, cell, &status);
      FIRE_UNROLL
      for (size_t byte = 0; byte < sizeof bits; byte++) out[byte] = (uint8_t)(bits >> 8 * byte);
    }
  }
  return status;
}

static fire_status plan_column(fire_planner *planner, fire_column column) {
  switch (column) {
  case FIRE_COLUMN_FIRE_TIME: return fire_plan_fire_time(planner);
  case FIRE_COLUMN_PERSON_TIME: return fire_plan_person_time(planner);
  case FIRE_COLUMN_STEP: return fire_plan_on_route(planner);
  case FIRE_COLUMN_IS_EXIT: return FIRE_OK;
  default: return fire_plan_leave_by(planner);
  }
}

/* A table can stop after any row, but an array cannot. This many take up to a minute. */
static fire_status check_search_for_each_cell(const fire_graph *graph) {
  const int64_t most = INT64_C(2500000000);
  const int64_t nodes = (int64_t)graph->cells * (graph->quest ? graph->quest->combinations : 1);
  if (fire_can_sweep(graph) || nodes * graph->cells <= most) return FIRE_OK;
  return fire_fail(graph->context,
                   "a search of up to %" PRId64 " steps from each of %" PRId32
                   " cells is over the limit of 2,500,000,000 for this column; ask fire_starts "
                   "for the cells that you need",
                   nodes, graph->cells);
}

fire_status fire_write_npy(fire_planner *planner, fire_column column, fire_output *output) {
  const fire_graph *graph = &planner->graph;
  fire_status status = column >= FIRE_COLUMN_MINUTES ? check_search_for_each_cell(graph) : FIRE_OK;
  if (status == FIRE_OK) status = plan_column(planner, column);
  if (status != FIRE_OK) return status;
  char *header = fire_extend(output, HEADER_SIZE + (size_t)graph->cells * sizeof(double));
  if (!header) return FIRE_NO_MEMORY;
  write_header(graph, header);
  uint8_t *out = (uint8_t *)header + HEADER_SIZE;
  /* These two are found so quickly that their loops are worth compiling apart. */
  if (column == FIRE_COLUMN_FIRE_TIME) return write_cells(planner, FIRE_COLUMN_FIRE_TIME, out);
  if (column == FIRE_COLUMN_PERSON_TIME) return write_cells(planner, FIRE_COLUMN_PERSON_TIME, out);
  return write_cells(planner, column, out);
}
