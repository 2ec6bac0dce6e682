/* Linux, macOS and their kin. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#ifndef _DARWIN_C_SOURCE
#define _DARWIN_C_SOURCE
#endif
#include "base/system.h"

#ifndef _WIN32

#include "base/quota.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <dlfcn.h>
#else
#include <iconv.h>
#endif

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
bool bmz_system_is_absolute(const char *path) { return path[0] == '/'; }

int64_t bmz_system_bytes_left(int descriptor) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0 || !S_ISREG(facts.st_mode)) return -1;
    const off_t at = lseek(descriptor, 0, SEEK_CUR);
    return at < 0 || at > facts.st_size ? -1 : facts.st_size - at;
}

int bmz_system_map(int descriptor, uint64_t size, const void **bytes) {
    if (size > PTRDIFF_MAX) return ENOMEM;
    const void *mapped = mmap(NULL, (size_t)size, PROT_READ, MAP_SHARED, descriptor, 0);
    if (mapped == MAP_FAILED) return errno; /* NOLINT(performance-no-int-to-ptr) */
    *bytes = mapped;
    return 0;
}

void bmz_system_unmap(const void *bytes, size_t size) { munmap((void *)bytes, size); }

bool bmz_system_readable(int descriptor, int milliseconds) {
    struct pollfd request = {.fd = descriptor, .events = POLLIN};
    return poll(&request, 1, milliseconds) > 0;
}

#ifdef __APPLE__
/* There iconv is a library of its own, which every program would otherwise have to link. */
typedef void *iconv_t;
static void *from_libiconv(const char *name) {
    return dlsym(dlopen("/usr/lib/libiconv.2.dylib", RTLD_LAZY | RTLD_LOCAL), name);
}
#define iconv_open (__extension__(iconv_t(*)(const char *, const char *)) from_libiconv("iconv_open"))
#define iconv (__extension__(size_t(*)(iconv_t, char **, size_t *, char **, size_t *)) from_libiconv("iconv"))
#define iconv_close (__extension__(int (*)(iconv_t)) from_libiconv("iconv_close"))
#endif

bmz_status bmz_system_from_utf16(char *bytes, size_t count, char *to, size_t *size) {
    const iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) return BMZ_ERROR_MEMORY;
    char *end = to;
    const size_t result = iconv(converter, &bytes, &count, &end, size);
    iconv_close(converter);
    *size = (size_t)(end - to);
    return result == (size_t)-1 ? BMZ_ERROR_INPUT : BMZ_OK;
}

double bmz_system_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

uint32_t bmz_system_processors(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return (uint32_t)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (uint32_t)online : 1;
}

uint32_t bmz_system_quota(void) { return bmz_quota_of("/proc/self/cgroup", "/sys/fs/cgroup"); }

void bmz_system_expect_dense_use(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)2 << 20, skipped = -(uintptr_t)block % huge_page;
    if (size >= skipped + huge_page)
        madvise((char *)block + skipped, (size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
#else
    (void)block, (void)size;
#endif
}

static void *run_thread(void *context) {
    const Thread *thread = context;
    thread->run(thread->context);
    return NULL;
}

/* musl and macOS give a thread far less by default. */
enum { STACK_BYTES = 1 << 21 };

bool bmz_system_start(Thread *thread) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const bool started = pthread_create(&thread->handle, &attributes, run_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void bmz_system_join(Thread *thread) { pthread_join(thread->handle, NULL); }
void bmz_system_yield(void) { sched_yield(); }
void bmz_system_lock(Lock *lock) { pthread_mutex_lock(lock); }
void bmz_system_unlock(Lock *lock) { pthread_mutex_unlock(lock); }
void bmz_system_end_lock(Lock *lock) { pthread_mutex_destroy(lock); }

bool bmz_system_wait(Signal *signal, Lock *lock, int milliseconds) {
    if (milliseconds == FOR_EVER) return pthread_cond_wait(signal, lock) == 0;
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    const int64_t second = 1000000000, nanoseconds = until.tv_nsec + milliseconds * (second / 1000);
    until.tv_sec += (time_t)(nanoseconds / second);
    until.tv_nsec = (long)(nanoseconds % second);
    return pthread_cond_timedwait(signal, lock, &until) == 0;
}

void bmz_system_wake_one(Signal *signal) { pthread_cond_signal(signal); }
void bmz_system_wake_all(Signal *signal) { pthread_cond_broadcast(signal); }
void bmz_system_end_signal(Signal *signal) { pthread_cond_destroy(signal); }

#endif
