/* Keeps the library's code in memory. SQLite unloads a library whose load fails, but a load that
 * runs out of memory inside a statement cannot take back the functions that it has registered. */
#ifndef FIRE_PIN_H
#define FIRE_PIN_H

/* From now on the library stays until the process ends. */
void fire_pin_library(void);

#endif
