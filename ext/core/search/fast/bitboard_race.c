/* The race on one bitboard. */
#include "core/search/fast/bitboard.h"

#if FIRE_HAS_VECTORS
/* `rules` may be NULL for the classic rule, which then pays nothing for water or diagonals. */
FIRE_KERNEL FIRE_INLINE int32_t race_in_turns(bitboard *bits, const fire_rules *rules,
                                              int32_t period, bit_plane *layers,
                                              plane_shape shape) {
  const int fire_moves = rules ? rules->fire.directions : FIRE_STRAIGHT_DIRECTIONS;
  const int moves = rules ? rules->person.directions : FIRE_STRAIGHT_DIRECTIONS;
  for (int32_t minute = 1, until_fire = period;; minute++) {
    if (--until_fire == 0) {
      spread_plane(&bits->fire, &bits->free, rules ? &bits->fuel : NULL, fire_moves, shape);
      until_fire = period;
    }
    spread_plane(&bits->person, &bits->free, NULL, moves, shape);
    if (layers) add_plane(&layers[(uint32_t)minute % FIRE_LAYERS], &bits->person, shape);
    if (overlap(&bits->person, &bits->exits, shape)) return minute + 1;
    if (minute % 4 == 0 && !overlap(&bits->person, &bits->person, shape)) return FIRE_NO_WAY;
  }
}

typedef struct {
  bit_plane layers[FIRE_LAYERS], on_route;
  plane_shape shape;
} route_planes;

FIRE_INLINE bool is_next_on_bitboard(const void *given, uint32_t row, uint32_t col,
                                     uint32_t minute) {
  const route_planes *planes = given;
  const size_t byte = place_of_row(row, planes->shape) + col / 8;
  const uint8_t *layer = (const uint8_t *)&planes->layers[minute % FIRE_LAYERS];
  return (layer[byte] & ((const uint8_t *)&planes->on_route)[byte]) >> col % 8 & 1;
}

FIRE_KERNEL FIRE_INLINE int32_t race_in_shape(fire_context *context, const fire_window *window,
                                              const fire_rules *rules, fire_path *route,
                                              plane_shape shape) {
  bitboard bits;
  route_planes planes;
  bit_plane *layers = route ? planes.layers : NULL;
  for (int i = 0; layers && i < FIRE_LAYERS; i++) clear_plane(&layers[i], shape);
  load_bitboard(window, rules != NULL, &bits, shape);
  const int32_t minutes = race_in_turns(&bits, rules, window->period, layers, shape);
  if (!route || minutes == FIRE_NO_WAY) return minutes;

  const int moves = rules ? rules->person.directions : FIRE_STRAIGHT_DIRECTIONS;
  intersect(&bits.person, &bits.person, &bits.exits, shape);
  intersect(&planes.on_route, &bits.person, &bits.exits, shape);
  for (uint32_t minute = (uint32_t)minutes - 2; minute > 0; minute--) {
    spread_plane(&bits.person, NULL, &layers[minute % FIRE_LAYERS], moves, shape);
    add_plane(&planes.on_route, &bits.person, shape);
  }
  planes.shape = shape;
  return fire_follow_layers(context, window, is_next_on_bitboard, &planes, minutes, route);
}

/* The classic rule is compiled apart, with and without a route. */
FIRE_KERNEL int32_t fire_race_on_bitboard(fire_context *context, const fire_window *window,
                                          fire_path *route) {
  FIRE_ASSERT(window->rows <= FIRE_BITBOARD_SIDE && window->cols <= FIRE_BITBOARD_SIDE);
  const fire_rules *rules = window->map->rules;
  if (!rules->classic_period)
    return CALL_WITH_PLANE_SHAPE(window, race_in_shape, context, window, rules, route);
  if (route) return CALL_WITH_PLANE_SHAPE(window, race_in_shape, context, window, NULL, route);
  return CALL_WITH_PLANE_SHAPE(window, race_in_shape, context, window, NULL, NULL);
}
#endif
