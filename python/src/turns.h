/* The line of calls on a grid, in the order of their arrival. A call runs once it conflicts with none ahead
 * of it, so reads run side by side, and no call waits for one that came later.
 *
 * The GIL guards the line, or else the guard of system.h. A lock would not do, since a fork could leave it
 * held for ever. */
#ifndef BITMAZE_PYTHON_TURNS_H
#define BITMAZE_PYTHON_TURNS_H

#include <stdbool.h>

typedef struct Turn Turn;

/* Joins the end of the line. NULL for want of memory. */
Turn *bmz_py_take_turn(Turn **line, bool writes);
bool bmz_py_turn_has_come(Turn **line, const Turn *turn);

/* Whether or not the turn has come. */
void bmz_py_leave_line(Turn **line, Turn *turn);
void bmz_py_free_line(Turn **line);

/* For the child of a fork: every turn lapses, unless it is then renewed. */
void bmz_py_lapse_turns(void);
void bmz_py_renew_turn(Turn *turn);

#endif
