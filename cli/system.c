#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#endif

#include "system.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

void bmz_cli_set_signals(void) { signal(SIGXFSZ, SIG_IGN); }

int bmz_cli_write_all(int descriptor, const char *bytes, size_t count) {
    while (count > 0) {
        ssize_t written = write(descriptor, bytes, count);
        if (written >= 0) {
            bytes += written;
            count -= (size_t)written;
        } else if (errno == EAGAIN) {
            /* The parent process left the descriptor non-blocking. */
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

bool bmz_cli_is_terminal(int descriptor) { return isatty(descriptor); }

bool bmz_cli_same_file(int first, int second) {
    struct stat a, b;
    return fstat(first, &a) == 0 && fstat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool bmz_cli_path_exists(const char *path) { return access(path, F_OK) == 0; }
