#include "terminal.h"

#include "output.h"
#include "system.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <time.h>

/* Lines do not wrap on this screen, so that a long one cannot scroll it. */
static const char ENTER[] = "\033[?1049h\033[?25l\033[?7l", LEAVE[] = "\033[0m\033[?7h\033[?25h\033[?1049l";

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
enum { SIGNAL_COUNT = sizeof SIGNALS / sizeof *SIGNALS };
static struct sigaction earlier_actions[SIGNAL_COUNT];

cli_screen bmz_cli_screen(void) {
    struct winsize size;
    if (ioctl(STANDARD_OUTPUT, TIOCGWINSZ, &size) != 0 || !size.ws_row || !size.ws_col)
        return (cli_screen){24, 80};
    return (cli_screen){size.ws_row, size.ws_col};
}

bool bmz_cli_has_screen(void) {
    const char *kind = getenv("TERM");
    return bmz_cli_is_terminal(STANDARD_OUTPUT) && !(kind && strcmp(kind, "dumb") == 0);
}

bool bmz_cli_has_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return bmz_cli_has_screen() && !(refusal && *refusal);
}

static void leave_by_signal(int number) {
    bmz_cli_write_all(STANDARD_OUTPUT, LEAVE, sizeof LEAVE - 1);
    if (number == SIGTSTP) {
        raise(SIGSTOP);
        bmz_cli_write_all(STANDARD_OUTPUT, ENTER, sizeof ENTER - 1);
        return;
    }
    signal(number, SIG_DFL);
    raise(number);
}

void bmz_cli_enter_screen(void) {
    bmz_cli_flush_streams();
    struct sigaction action = {.sa_handler = leave_by_signal};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(SIGNALS[i], NULL, &earlier_actions[i]);
        if (earlier_actions[i].sa_handler != SIG_IGN) sigaction(SIGNALS[i], &action, NULL);
    }
    put_text(bmz_cli_stdout(), ENTER);
}

void bmz_cli_leave_screen(void) {
    put_text(bmz_cli_stdout(), LEAVE);
    bmz_cli_flush_streams();
    for (int i = 0; i < SIGNAL_COUNT; i++) sigaction(SIGNALS[i], &earlier_actions[i], NULL);
}

void bmz_cli_pause(double seconds) {
    bmz_cli_flush_streams();
    const time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){.tv_sec = whole, .tv_nsec = (long)((seconds - (double)whole) * 1e9)}, NULL);
}
