/* What a terminal can show, and a screen to play on. */
#ifndef BITMAZE_CLI_PRINTING_TERMINAL_H
#define BITMAZE_CLI_PRINTING_TERMINAL_H

#include <stdbool.h>

/* Whether the descriptor is a terminal that takes escape sequences. */
bool bmz_cli_has_screen(int descriptor);

/* The same, unless NO_COLOR is set. */
bool bmz_cli_has_colour(int descriptor);

/* Takes standard output to the alternate screen, hides the cursor and opens the keyboard. A signal that ends
 * or stops the process undoes that. Returns whether there is a keyboard. */
bool bmz_cli_enter_screen(void);
void bmz_cli_leave_screen(void);

#endif
