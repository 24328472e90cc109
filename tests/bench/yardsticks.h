/* SQL functions to measure fire_escape against. They trust their argument to be clean text in the
 * default symbols, with LF, and they keep their memory from call to call.
 *
 *   textbook(map [, period, marked])  spreads the fire over the whole map, then walks
 *   race(map [, period, marked])      a plain branch-free race, the fastest simple solution
 *   scan(map [, period, marked])      only fetches the map and looks at each byte
 *   with_keys(map, period, 1)         spreads the fire, then searches cells and sets of keys a to d
 *   with_breaks(map, period, 1)       the same for someone who may break five walls */
#ifndef YARDSTICKS_H
#define YARDSTICKS_H

#include <sqlite3.h>

void register_yardsticks(sqlite3 *db);

#endif
