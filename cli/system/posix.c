/* Linux, macOS and their kin. */
#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#endif
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include "system/system.h"

#ifndef _WIN32

#include "system/keyboard.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* A write past the limit on a file's size is to fail like any other, where it would kill the process. */
char **bmz_cli_begin_process(char **arguments) {
    signal(SIGXFSZ, SIG_IGN);
    return arguments;
}

FILE *bmz_cli_open_to_read(const char *path) { return fopen(path, "rb"); }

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

bool bmz_cli_wait_for_input(void) {
    return poll(&(struct pollfd){.fd = STANDARD_INPUT, .events = POLLIN}, 1, -1) >= 0 || errno == EINTR;
}

double bmz_cli_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

uint32_t bmz_cli_fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint32_t)now.tv_nsec ^ (uint32_t)now.tv_sec ^ (uint32_t)getpid() << 16;
}

void *bmz_cli_allocate_dense(size_t size) {
    enum { HUGE_PAGE = 2 << 20 };
    if (size < HUGE_PAGE) return malloc(size);
    void *block = aligned_alloc(HUGE_PAGE, (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE);
#ifdef MADV_HUGEPAGE
    if (block) madvise(block, size, MADV_HUGEPAGE);
#endif
    return block;
}

int bmz_cli_copy_stdout(void) { return fcntl(STANDARD_OUTPUT, F_DUPFD, STANDARD_ERROR + 1); }

cli_screen bmz_cli_window_size(int descriptor) {
    struct winsize size = {0};
    ioctl(descriptor, TIOCGWINSZ, &size);
    return (cli_screen){size.ws_row ? size.ws_row : 24, size.ws_col ? size.ws_col : 80};
}

enum { MAX_LINKS = 40 };

static char target_path[PATH_MAX], draft_path[PATH_MAX];
static atomic_bool draft_exists;
static _Atomic(const char *) parting_text;
static _Atomic(const cli_screen_switch *) guarded_screen;

static void write_text(int descriptor, const char *text) {
    if (text) bmz_cli_write_all(descriptor, text, strlen(text));
}

static void end_by_signal(int number) {
    if (draft_exists) unlink(draft_path);
    bmz_cli_suspend_keyboard();
    const cli_screen_switch *screen = guarded_screen;
    if (screen) write_text(STANDARD_OUTPUT, screen->leave);
    write_text(STANDARD_ERROR, parting_text);
    signal(number, SIG_DFL);
    raise(number);
}

/* Returns the set of them. One that the parent ignores, as nohup does, stays ignored. */
static sigset_t catch_ending_signals(void) {
    static const int numbers[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                  SIGABRT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    struct sigaction action = {.sa_handler = end_by_signal}, earlier;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        sigaddset(&action.sa_mask, numbers[i]);
        if (sigaction(numbers[i], NULL, &earlier) == 0 && earlier.sa_handler == SIG_DFL)
            sigaction(numbers[i], &action, NULL);
    }
    return action.sa_mask;
}

void bmz_cli_set_parting_text(const char *text) {
    parting_text = text;
    if (text) catch_ending_signals();
}

static void stop_by_signal(int number) {
    (void)number;
    const int earlier_errno = errno;
    const cli_screen_switch *screen = guarded_screen;
    if (screen) write_text(STANDARD_OUTPUT, screen->leave);
    bmz_cli_suspend_keyboard();
    raise(SIGSTOP);
    bmz_cli_resume_keyboard();
    if (screen) write_text(STANDARD_OUTPUT, screen->enter);
    errno = earlier_errno;
}

void bmz_cli_guard_screen(const cli_screen_switch *screen) {
    guarded_screen = screen;
    if (screen) catch_ending_signals();
    struct sigaction action = {.sa_handler = screen ? stop_by_signal : SIG_DFL}, earlier;
    sigemptyset(&action.sa_mask);
    if (sigaction(SIGTSTP, NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN)
        sigaction(SIGTSTP, &action, NULL);
}

/* Replaces the last part of a path, in a buffer of PATH_MAX bytes. An absolute `name` replaces all of it. */
static int replace_name(char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    size_t kept = slash && name[0] != '/' ? (size_t)(slash + 1 - path) : 0, size = strlen(name) + 1;
    if (kept + size > PATH_MAX) return ENAMETOOLONG;
    memcpy(path + kept, name, size);
    return 0;
}

/* Whether the target is a name that the system gives to an open file, as /dev/fd/3 is. */
static bool names_open_file(void) {
    struct stat link, folder;
    return lstat(target_path, &link) == 0 && stat("/dev/fd/", &folder) == 0 && link.st_dev == folder.st_dev;
}

/* Follows links to their end, which need not exist yet, or to the name of an open file. */
static int find_target(const char *path) {
    int failure = replace_name(target_path, path);
    for (int links = 0; !failure && links <= MAX_LINKS; links++) {
        if (names_open_file()) return 0;
        char link[PATH_MAX];
        ssize_t length = readlink(target_path, link, sizeof link - 1);
        if (length < 0) return errno == EINVAL || errno == ENOENT ? 0 : errno;
        link[length] = '\0';
        failure = replace_name(target_path, link);
    }
    return failure ? failure : ELOOP;
}

static int become_output(int descriptor) {
    if (descriptor < 0) return errno;
    if (descriptor == STANDARD_OUTPUT) return 0;
    int failure = dup2(descriptor, STANDARD_OUTPUT) < 0 ? errno : 0;
    close(descriptor);
    return failure;
}

static int create_draft(void) {
    memcpy(draft_path, target_path, sizeof draft_path);
    int failure = replace_name(draft_path, ".bitmaze-XXXXXX");
    if (failure) return failure;
    /* No signal may come between making the draft and knowing of it. */
    sigset_t ending = catch_ending_signals(), earlier;
    sigprocmask(SIG_BLOCK, &ending, &earlier);
    int descriptor = mkstemp(draft_path);
    draft_exists = descriptor >= 0;
    failure = become_output(descriptor);
    sigprocmask(SIG_SETMASK, &earlier, NULL);
    return failure;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool is_open_as(int descriptor, const struct stat *file) {
    struct stat held;
    return fstat(descriptor, &held) == 0 && held.st_dev == file->st_dev && held.st_ino == file->st_ino;
}

/* To replace a file that the caller holds open would lose what has been put in it, and what is yet to be. */
int bmz_cli_begin_file(const char *path) {
    struct stat earlier;
    bool exists = stat(path, &earlier) == 0;
    if (!exists && errno != ENOENT) return errno;
    if (exists && is_open_as(STANDARD_OUTPUT, &earlier)) return 0;
    if (exists && is_open_as(STANDARD_ERROR, &earlier)) return become_output(dup(STANDARD_ERROR));
    int failure = find_target(path);
    if (failure) return failure;
    if (exists && names_open_file()) {
        const char *slash = strrchr(target_path, '/');
        const int number = (int)strtol(slash ? slash + 1 : target_path, NULL, 10);
        return become_output(is_open_as(number, &earlier) ? dup(number)
                                                          : open(path, O_WRONLY | O_APPEND | O_NOCTTY));
    }
    if (exists && !S_ISREG(earlier.st_mode)) return become_output(open(path, O_WRONLY | O_NOCTTY));
    if (exists && access(path, W_OK) != 0) return errno;
    failure = create_draft();
    /* Some file systems have no modes, and the results are as good without. */
    if (!failure) fchmod(STANDARD_OUTPUT, exists ? earlier.st_mode & 0777 : new_file_mode());
    return failure;
}

int bmz_cli_end_file(bool keep) {
    if (!draft_exists) return 0;
    int failure = keep && (close(STANDARD_OUTPUT) != 0 || rename(draft_path, target_path) != 0) ? errno : 0;
    if (!keep || failure) unlink(draft_path);
    draft_exists = false;
    return failure;
}

bool bmz_cli_would_replace(const char *path) {
    struct stat target, file;
    if (!draft_exists || stat(target_path, &target) != 0) return false;
    if (!path) return is_open_as(STANDARD_INPUT, &target);
    return stat(path, &file) == 0 && file.st_dev == target.st_dev && file.st_ino == target.st_ino;
}

bool bmz_cli_is_terminal(int descriptor) { return isatty(descriptor); }
bool bmz_cli_takes_escapes(int descriptor) { return isatty(descriptor); }

bool bmz_cli_same_file(int first, int second) {
    struct stat file;
    return fstat(first, &file) == 0 && is_open_as(second, &file);
}

bool bmz_cli_path_exists(const char *path) { return access(path, F_OK) == 0; }

#endif
