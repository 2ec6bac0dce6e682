/* Keys as they are pressed. They come from the terminal itself, since standard input may hold the maze. */
#ifndef BITMAZE_CLI_SYSTEM_KEYBOARD_H
#define BITMAZE_CLI_SYSTEM_KEYBOARD_H

#include <stdbool.h>

/* A key that types an ASCII character has that as its code. */
enum {
    KEY_NONE = 0, /* the time ran out, or the wait was cut short by a signal or by a key with no code */
    KEY_ESCAPE = 27,
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_HANG_UP /* the terminal is gone */
};

/* Turns off the echo and the wait for Enter; Ctrl-C still works. False unless standard output is the terminal
 * of which this process is in the foreground. Call it while the screen is guarded. */
bool bmz_cli_open_keyboard(void);
void bmz_cli_close_keyboard(void);

/* Waits up to `seconds`, which may be INFINITY. With no keyboard open, it only waits. */
int bmz_cli_wait_for_key(double seconds);

/* For signal handlers: the first gives an open keyboard its own modes back, and the second undoes that. */
void bmz_cli_suspend_keyboard(void);
void bmz_cli_resume_keyboard(void);

#endif
