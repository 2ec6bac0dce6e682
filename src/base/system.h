/* All that the library asks of the operating system. A file named system_*.c answers for each. */
#ifndef BMZ_BASE_SYSTEM_H
#define BMZ_BASE_SYSTEM_H

#include <bitmaze/core.h>

#ifdef _WIN32

typedef void *Lock, *Signal, *ThreadHandle; /* each as large as its type in windows.h */
#define NEW_LOCK NULL
#define NEW_SIGNAL NULL
#define PATH_SEPARATORS "/\\:"

#else

#include <pthread.h>
typedef pthread_mutex_t Lock;
typedef pthread_cond_t Signal;
typedef pthread_t ThreadHandle;
#define NEW_LOCK PTHREAD_MUTEX_INITIALIZER
#define NEW_SIGNAL PTHREAD_COND_INITIALIZER
#define PATH_SEPARATORS "/"

#endif

/* A path is UTF-8. These two return minus errno on failure. A read that a signal cut short gives -EINTR. */
int bmz_system_open(const char *path);
int64_t bmz_system_read(int descriptor, void *bytes, size_t size);
void bmz_system_close(int descriptor);
bool bmz_system_is_absolute(const char *path);

/* The bytes left in a regular file, or -1 for anything else. */
int64_t bmz_system_bytes_left(int descriptor);

/* Maps the first bytes of a regular file, for reading; it may then be closed. Returns 0, or an errno. */
int bmz_system_map(int descriptor, uint64_t size, const void **bytes);
void bmz_system_unmap(const void *bytes, size_t size);

/* Whether a read would return within that time. */
bool bmz_system_readable(int descriptor, int milliseconds);

/* Turns text that starts with a byte-order mark into UTF-8, and may spoil it. `*size` comes as the room and
 * goes as the bytes written. BMZ_ERROR_INPUT for damaged text. */
bmz_status bmz_system_from_utf16(char *bytes, size_t count, char *to, size_t *size);

/* Seconds, by a clock that never jumps. */
double bmz_system_now(void);

/* How many processors this process may run on. */
uint32_t bmz_system_processors(void);

/* How many its container's quota can keep busy, or UINT32_MAX. This reads files, so keep the answer. */
uint32_t bmz_system_quota(void);

/* Asks for huge pages, which make the first touch of a large block several times cheaper. */
void bmz_system_expect_dense_use(void *block, size_t size);

/* It must stay in its place until it has been joined. */
typedef struct Thread {
    void (*run)(void *context);
    void *context;
    ThreadHandle handle;
} Thread;

bool bmz_system_start(Thread *thread);
void bmz_system_join(Thread *thread);
void bmz_system_yield(void);

/* Returns how many could be started. */
static inline size_t start_threads(Thread *threads, size_t count, void (*run)(void *), void *context) {
    for (size_t i = 0; i < count; i++) {
        threads[i] = (Thread){.run = run, .context = context};
        if (!bmz_system_start(&threads[i])) return i;
    }
    return count;
}

void bmz_system_lock(Lock *lock);
void bmz_system_unlock(Lock *lock);
void bmz_system_end_lock(Lock *lock);

/* Lets go of the lock meanwhile, and may wake for no reason. False if the time ran out. */
enum { FOR_EVER = -1 };
bool bmz_system_wait(Signal *signal, Lock *lock, int milliseconds);
void bmz_system_wake_one(Signal *signal);
void bmz_system_wake_all(Signal *signal);
void bmz_system_end_signal(Signal *signal);

#endif
