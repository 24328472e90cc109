/* Draws the ground, and then each person's way over it: fire over person over route. */
#include "core/show/drawing.h"

#include <string.h>

static char drawn_ground(const fire_rules *rules, uint8_t symbol, int64_t minute) {
  const int role = rules->role[symbol];
  if (role == FIRE_EXIT) return 'E';
  if (role == FIRE_FIRE) return minute == FIRE_OVERVIEW ? 'F' : '.';
  if (role == FIRE_PERSON) return minute == FIRE_OVERVIEW ? 'J' : '.';
  if (rules->has_own_entry[symbol] && !strchr("#.JF*E", symbol)) return (char)symbol;
  return role == FIRE_WALL ? '#' : '.';
}

static void draw_over(const fire_field *field, int32_t cell, char drawn, char *text) {
  char *at = &text[cell + cell / field->cols];
  if (*at != 'F' && *at != 'J') *at = drawn;
}

/* One with no way out stays put, and is drawn over by the fire. */
static void draw_person(const fire_field *field, int32_t start, int64_t minute, char *text) {
  const int64_t until = minute == FIRE_OVERVIEW ? FIRE_NEVER - 1 : minute;
  fire_walker walker = fire_start_route(field, start), next = walker;
  while (!fire_stops_walking(field) && fire_follow_route(field, &next) != FIRE_ROUTE_ENDS &&
         next.minute <= until) {
    draw_over(field, walker.cell, '*', text);
    walker = next;
  }
  draw_over(field, walker.cell, walker.out <= until ? '*' : 'J', text);
}

fire_status fire_write_drawing(const fire_field *field, int64_t minute, fire_output *output) {
  char *text = fire_extend_by_rows(output, field->rows, field->cols);
  if (!text) return FIRE_NO_MEMORY;
  if (minute >= FIRE_NEVER) minute = FIRE_NEVER - 1;
  for (int32_t row = 0, cell = 0; row < field->rows; row++)
    for (int32_t col = 0; col < field->cols; col++, cell++) {
      if (fire_stops_at(field, cell)) return FIRE_INTERRUPTED;
      text[cell + row] =
          (char)(field->fire_time[cell] <= minute
                     ? 'F'
                     : drawn_ground(field->rules, fire_symbol_at(field, cell), minute));
    }
  for (int32_t cell = 0; cell < field->cells; cell++) {
    if (fire_role_at(field, cell) == FIRE_PERSON) draw_person(field, cell, minute, text);
    if (fire_stops_at(field, cell)) return FIRE_INTERRUPTED;
  }
  return FIRE_OK;
}
