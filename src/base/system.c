#define _GNU_SOURCE
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

int bmz_system_open(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return descriptor < 0 ? -errno : descriptor;
}

int64_t bmz_system_read(int descriptor, void *bytes, size_t size) {
    for (;;) {
        const ssize_t count = read(descriptor, bytes, size);
        if (count >= 0) return count;
        /* The parent process may have left the descriptor non-blocking. */
        if (errno != EAGAIN || !bmz_system_readable(descriptor, -1)) return -errno;
    }
}

void bmz_system_close(int descriptor) { close(descriptor); }

int64_t bmz_system_bytes_left(int descriptor) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0 || !S_ISREG(facts.st_mode)) return -1;
    const off_t at = lseek(descriptor, 0, SEEK_CUR);
    return at < 0 || at > facts.st_size ? -1 : facts.st_size - at;
}

bool bmz_system_readable(int descriptor, int milliseconds) {
    struct pollfd request = {.fd = descriptor, .events = POLLIN};
    return poll(&request, 1, milliseconds) > 0;
}

void bmz_system_describe(int code, char *text, size_t size) { snprintf(text, size, "%s", strerror(code)); }

double bmz_system_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

uint32_t bmz_system_processors(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (uint32_t)CPU_COUNT(&allowed) : 1;
}

void bmz_system_expect_dense_use(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)2 << 20, skipped = -(uintptr_t)block % huge_page;
    if (size >= skipped + huge_page)
        madvise((char *)block + skipped, (size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
#else
    (void)block, (void)size;
#endif
}
