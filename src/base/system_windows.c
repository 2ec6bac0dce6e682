/* Windows, from 7 on. */
#include "base/system.h"

#ifdef _WIN32

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <process.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { LONGEST_PATH = 4096 };

static HANDLE handle_of(int descriptor) { return (HANDLE)_get_osfhandle(descriptor); }

int bmz_system_open(const char *path) {
    wchar_t wide[LONGEST_PATH];
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH)) return -ENAMETOOLONG;
    const int descriptor = _wopen(wide, _O_RDONLY | _O_BINARY | _O_NOINHERIT);
    if (descriptor >= 0) return descriptor;
    const int failure = errno;
    const DWORD attributes = GetFileAttributesW(wide);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY ? -EISDIR
                                                                                          : -failure;
}

/* Past the C library, which would change the line ends of a descriptor in text mode. */
int64_t bmz_system_read(int descriptor, void *bytes, size_t size) {
    DWORD count;
    if (ReadFile(handle_of(descriptor), bytes, (DWORD)MIN(size, INT_MAX), &count, NULL)) return count;
    const DWORD failure = GetLastError();
    return failure == ERROR_BROKEN_PIPE ? 0 : failure == ERROR_INVALID_HANDLE ? -EBADF : -EIO;
}

void bmz_system_close(int descriptor) { _close(descriptor); }

bool bmz_system_is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

int64_t bmz_system_bytes_left(int descriptor) {
    if (GetFileType(handle_of(descriptor)) != FILE_TYPE_DISK) return -1;
    const int64_t at = _telli64(descriptor), size = _filelengthi64(descriptor);
    return at < 0 || at > size ? -1 : size - at;
}

int bmz_system_map(int descriptor, uint64_t size, const void **bytes) {
    if (size > PTRDIFF_MAX) return ENOMEM;
    HANDLE mapping = CreateFileMappingW(handle_of(descriptor), NULL, PAGE_READONLY, 0, 0, NULL);
    if (!mapping) return EIO;
    *bytes = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, (size_t)size);
    CloseHandle(mapping);
    return *bytes ? 0 : ENOMEM;
}

void bmz_system_unmap(const void *bytes, size_t size) {
    (void)size;
    UnmapViewOfFile(bytes);
}

/* A console gives a line only once Enter has been pressed, though any event would end a wait for it. */
static bool would_wait(HANDLE handle) {
    INPUT_RECORD events[256];
    DWORD count;
    if (!PeekConsoleInputW(handle, events, COUNT_OF(events), &count))
        return GetFileType(handle) == FILE_TYPE_PIPE && PeekNamedPipe(handle, NULL, 0, NULL, &count, NULL) &&
               count == 0;
    for (DWORD i = 0; i < count; i++) {
        const KEY_EVENT_RECORD *key = &events[i].Event.KeyEvent;
        if (events[i].EventType == KEY_EVENT && key->bKeyDown && key->uChar.UnicodeChar == '\r') return false;
    }
    return count < COUNT_OF(events);
}

bool bmz_system_readable(int descriptor, int milliseconds) {
    const double until = bmz_system_now() + milliseconds * 1e-3;
    for (; would_wait(handle_of(descriptor)); Sleep(1))
        if (milliseconds != FOR_EVER && bmz_system_now() >= until) return false;
    return true;
}

bmz_status bmz_system_from_utf16(char *bytes, size_t count, char *to, size_t *size) {
    if (count % 2) return BMZ_ERROR_INPUT;
    if (*size > INT_MAX) return BMZ_ERROR_MEMORY;
    const bool is_big_endian = bytes[0] == '\xfe';
    for (size_t i = 0; is_big_endian && i < count; i += 2) SWAP(char, bytes[i], bytes[i + 1]);
    *size = (size_t)WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, (const wchar_t *)bytes + 1,
                                        (int)(count / 2 - 1), to, (int)*size, NULL, NULL);
    return *size > 0 || count == 2 ? BMZ_OK : BMZ_ERROR_INPUT;
}

double bmz_system_now(void) {
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (double)ticks.QuadPart / (double)per_second.QuadPart;
}

uint32_t bmz_system_processors(void) {
    DWORD_PTR allowed = 0, all;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    uint32_t count = 0;
    for (; allowed; allowed &= allowed - 1) count++;
    return MAX(count, 1);
}

uint32_t bmz_system_quota(void) { return UINT32_MAX; }
void bmz_system_expect_dense_use(void *block, size_t size) { (void)block, (void)size; }

static unsigned __stdcall run_thread(void *context) {
    const Thread *thread = context;
    thread->run(thread->context);
    return 0;
}

bool bmz_system_start(Thread *thread) {
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, run_thread, thread, 0, NULL);
    return thread->handle != NULL;
}

void bmz_system_join(Thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

void bmz_system_yield(void) { SwitchToThread(); }
void bmz_system_lock(Lock *lock) { AcquireSRWLockExclusive((SRWLOCK *)lock); }
void bmz_system_unlock(Lock *lock) { ReleaseSRWLockExclusive((SRWLOCK *)lock); }
void bmz_system_end_lock(Lock *lock) { (void)lock; }

bool bmz_system_wait(Signal *signal, Lock *lock, int milliseconds) {
    return SleepConditionVariableSRW((CONDITION_VARIABLE *)signal, (SRWLOCK *)lock, (DWORD)milliseconds, 0);
}

void bmz_system_wake_one(Signal *signal) { WakeConditionVariable((CONDITION_VARIABLE *)signal); }
void bmz_system_wake_all(Signal *signal) { WakeAllConditionVariable((CONDITION_VARIABLE *)signal); }
void bmz_system_end_signal(Signal *signal) { (void)signal; }

#endif
