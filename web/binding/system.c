/* The system, where JavaScript is the host: no files and no threads. This is linked in place of the
 * library's own file, which would bring a C library's worth of tables with it. */
#include "base/system.h"

#include <errno.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(#name)))

FROM_HOST(milliseconds) double host_milliseconds(void);
/* The bytes written, or -1 for damaged text. */
FROM_HOST(from_utf16) int32_t host_from_utf16(const char *bytes, size_t count, char *to, size_t room);

int bmz_system_open(const char *path) { return (void)path, -ENOSYS; }
int64_t bmz_system_read(int descriptor, void *bytes, size_t size) {
    return (void)descriptor, (void)bytes, (void)size, -ENOSYS;
}
void bmz_system_close(int descriptor) { (void)descriptor; }
bool bmz_system_is_absolute(const char *path) { return path[0] == '/'; }
int64_t bmz_system_bytes_left(int descriptor) { return (void)descriptor, -1; }
int bmz_system_map(int descriptor, uint64_t size, const void **bytes) {
    return (void)descriptor, (void)size, (void)bytes, ENOSYS;
}
void bmz_system_unmap(const void *bytes, size_t size) { (void)bytes, (void)size; }
bool bmz_system_readable(int descriptor, int milliseconds) {
    return (void)descriptor, (void)milliseconds, true;
}

bmz_status bmz_system_from_utf16(char *bytes, size_t count, char *to, size_t *size) {
    const int32_t written = host_from_utf16(bytes, count, to, *size);
    *size = (size_t)written;
    return written < 0 ? BMZ_ERROR_INPUT : BMZ_OK;
}

double bmz_system_now(void) { return host_milliseconds() / 1000; }
uint32_t bmz_system_processors(void) { return 1; }
uint32_t bmz_system_quota(void) { return 1; }
void bmz_system_expect_dense_use(void *block, size_t size) { (void)block, (void)size; }

bool bmz_system_start(Thread *thread) { return (void)thread, false; }
void bmz_system_join(Thread *thread) { (void)thread; }
void bmz_system_yield(void) {}
void bmz_system_lock(Lock *lock) { (void)lock; }
void bmz_system_unlock(Lock *lock) { (void)lock; }
void bmz_system_end_lock(Lock *lock) { (void)lock; }
bool bmz_system_wait(Signal *signal, Lock *lock, int milliseconds) {
    return (void)signal, (void)lock, (void)milliseconds, true;
}
void bmz_system_wake_one(Signal *signal) { (void)signal; }
void bmz_system_wake_all(Signal *signal) { (void)signal; }
void bmz_system_end_signal(Signal *signal) { (void)signal; }
