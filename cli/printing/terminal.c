#include "printing/terminal.h"

#include "printing/output.h"
#include "system/keyboard.h"
#include "system/system.h"

#include <stdlib.h>

/* Lines do not wrap on this screen, so that a long one cannot scroll it. */
static const cli_screen_switch ALTERNATE_SCREEN = {.enter = "\033[?1049h\033[?25l\033[?7l",
                                                   .leave = "\033[0m\033[?7h\033[?25h\033[?1049l"};

bool bmz_cli_has_screen(int descriptor) {
    const char *kind = getenv("TERM");
    return bmz_cli_takes_escapes(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

bool bmz_cli_has_colour(int descriptor) {
    const char *refusal = getenv("NO_COLOR");
    return bmz_cli_has_screen(descriptor) && !(refusal && *refusal);
}

bool bmz_cli_enter_screen(void) {
    bmz_cli_flush_streams();
    bmz_cli_guard_screen(&ALTERNATE_SCREEN);
    put_text(bmz_cli_stdout(), ALTERNATE_SCREEN.enter);
    return bmz_cli_open_keyboard();
}

void bmz_cli_leave_screen(void) {
    bmz_cli_close_keyboard();
    put_text(bmz_cli_stdout(), ALTERNATE_SCREEN.leave);
    bmz_cli_flush_streams();
    bmz_cli_guard_screen(NULL);
}
