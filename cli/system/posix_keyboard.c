#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#endif

#include "system/keyboard.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

/* An escape with nothing after it for this long is the key of that name. */
static const double SEQUENCE_SECONDS = 0.1;
enum { LONGEST_SEQUENCE = 16, LONGEST_WAIT = 24 * 60 * 60 };

static atomic_int keyboard = -1;
static atomic_bool modes_changed, was_stopped;
static struct termios own_modes;

/* A process that was sent to the background stops here, until it is brought back. */
static void change_modes(void) {
    struct termios modes = own_modes;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    /* This changes nothing, and so takes that stop while the modes still count as the terminal's own. */
    tcdrain(keyboard);
    modes_changed = true;
    tcsetattr(keyboard, TCSANOW, &modes);
}

void bmz_cli_resume_keyboard(void) {
    if (keyboard >= 0) change_modes();
    was_stopped = true;
}

static sigset_t block_signal(int number) {
    sigset_t blocked, earlier;
    sigemptyset(&blocked);
    sigaddset(&blocked, number);
    sigprocmask(SIG_BLOCK, &blocked, &earlier);
    return earlier;
}

/* The shell may have taken the terminal back already, which must not stop a process that is ending. */
void bmz_cli_suspend_keyboard(void) {
    if (!modes_changed) return;
    const sigset_t earlier = block_signal(SIGTTOU);
    tcsetattr(keyboard, TCSANOW, &own_modes);
    modes_changed = false;
    sigprocmask(SIG_SETMASK, &earlier, NULL);
}

bool bmz_cli_open_keyboard(void) {
    if (tcgetpgrp(STDOUT_FILENO) != getpgrp() || tcgetattr(STDOUT_FILENO, &own_modes) != 0) return false;
    const int descriptor = open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < FD_SETSIZE)
        keyboard = descriptor;
    else
        close(descriptor);
    if (keyboard >= 0) change_modes();
    return keyboard >= 0;
}

void bmz_cli_close_keyboard(void) {
    const int descriptor = keyboard;
    if (descriptor < 0) return;
    bmz_cli_suspend_keyboard();
    keyboard = -1;
    close(descriptor);
}

/* A stop cuts the wait short even if it came just before. On macOS, poll does not take a terminal. */
static bool wait_until_readable(int descriptor, double seconds) {
    fd_set ready;
    FD_ZERO(&ready);
    if (descriptor >= 0) FD_SET(descriptor, &ready);
    const double bounded = fmin(fmax(seconds, 0), LONGEST_WAIT);
    const struct timespec limit = {.tv_sec = (time_t)bounded, .tv_nsec = (long)(fmod(bounded, 1) * 1e9)};
    const sigset_t earlier = block_signal(SIGTSTP);
    const bool readable = !was_stopped && pselect(descriptor + 1, &ready, NULL, NULL, &limit, &earlier) > 0;
    was_stopped = false;
    sigprocmask(SIG_SETMASK, &earlier, NULL);
    return readable;
}

static int wait_for_byte(double seconds) {
    const int descriptor = keyboard;
    if (!wait_until_readable(descriptor, seconds)) return KEY_NONE;
    unsigned char byte;
    const ssize_t count = read(descriptor, &byte, 1);
    if (count == 1) return byte < 128 ? byte : KEY_NONE;
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? KEY_NONE : KEY_HANG_UP;
}

/* Terminals end a sequence either with a letter, or with a number and a tilde. */
static int key_of_sequence(int number, int last) {
    static const int numbered[] = {KEY_NONE,    KEY_HOME,      KEY_NONE, KEY_NONE, KEY_END,
                                   KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME, KEY_END};
    switch (last) {
    case 'A': return KEY_UP;
    case 'B': return KEY_DOWN;
    case 'C': return KEY_RIGHT;
    case 'D': return KEY_LEFT;
    case 'F': return KEY_END;
    case 'H': return KEY_HOME;
    case '~': return number < (int)(sizeof numbered / sizeof *numbered) ? numbered[number] : KEY_NONE;
    default: return KEY_NONE;
    }
}

int bmz_cli_wait_for_key(double seconds) {
    int byte = wait_for_byte(seconds);
    if (byte != KEY_ESCAPE) return byte;
    byte = wait_for_byte(SEQUENCE_SECONDS);
    if (byte == KEY_NONE || byte == KEY_ESCAPE) return KEY_ESCAPE;
    if (byte != '[' && byte != 'O') return KEY_NONE;
    int number = 0;
    for (int i = 0; i < LONGEST_SEQUENCE; i++) {
        byte = wait_for_byte(SEQUENCE_SECONDS);
        if (byte < '0' || byte > ';') break;
        if (number < 100) number = 10 * number + byte - '0';
    }
    return key_of_sequence(number, byte);
}

#endif
