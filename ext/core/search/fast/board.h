/* The board, and the searches on it. It holds a window as one byte for each cell, the cell's mark.
 * It has a border of walls, so the searches need not check their bounds.
 *
 *     # # # # #
 *   # . . J . #     A cell is row * stride + col. The stride is cols + 1, so that one wall stands
 *     . F . . #     right of a row and left of the next.
 *     # # # # #
 */
#ifndef FIRE_BOARD_H
#define FIRE_BOARD_H

#include "core/search/fast/races.h"

#include <string.h>

/* In a race for the route, a claimed cell's mark is this times the direction of its step. */
enum { FIRE_ONE_DIRECTION = 0x04 };

enum { FIRE_BOARD_SLACK = 64 }; /* Marks that may be read beyond the border. */

typedef struct {
  uint8_t *marks;
  ptrdiff_t stride;
  int32_t rows, cols, period;
  int32_t person;
} fire_board;

/* board.c: both return false if they fail. A window's board lies in the context's scratch memory.
 * A graph's lies in `memory`, which has fire_board_size bytes, and its people count as floor. */
bool fire_open_board(fire_context *context, const fire_window *window, fire_board *board);
bool fire_open_board_of_graph(const fire_graph *graph, uint8_t *memory, fire_board *board);
size_t fire_board_size(int32_t rows, int32_t cols);

/* Both fill `cells` and return the end of the list, or NULL if they are interrupted. The first
 * lists the cells that have exactly this mark, and the second the fires of a new board. */
int32_t *fire_find_marks(fire_context *context, const fire_board *board, uint8_t mark,
                         int32_t *cells);
int32_t *fire_list_fires(fire_context *context, const fire_window *window, const fire_board *board,
                         int32_t *cells);

/* race.c: the race on the board. It takes any window. */
int32_t fire_race_on_board(fire_context *context, const fire_window *window, fire_path *route);

/* rewind.c: the person's deadline under the classic rule. If the fire never reaches the person, it
 * gives FIRE_NEVER without looking for a way out. */
fire_status fire_rewind_for_person(fire_context *context, const fire_window *whole,
                                   int64_t *deadline);

#endif
