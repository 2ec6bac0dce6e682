/* The terminal on standard output: its size, its colours, and a screen to play on. */
#ifndef BITMAZE_CLI_TERMINAL_H
#define BITMAZE_CLI_TERMINAL_H

#include <stdbool.h>

typedef struct cli_screen {
    int rows, cols;
} cli_screen;

/* 24 x 80 where it is not known. */
cli_screen bmz_cli_screen(void);

/* Whether standard output is a terminal that takes escape sequences. */
bool bmz_cli_has_screen(void);

/* The same, unless NO_COLOR is set. */
bool bmz_cli_has_colour(void);

/* Goes to the alternate screen and hides the cursor. A signal that ends or stops the process undoes that. */
void bmz_cli_enter_screen(void);
void bmz_cli_leave_screen(void);

/* Shows what has been written, then waits. */
void bmz_cli_pause(double seconds);

#endif
