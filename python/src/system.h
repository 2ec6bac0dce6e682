/* What the module takes from the system, and from the kind of Python. Include it after Python.h. */
#ifndef BITMAZE_PYTHON_SYSTEM_H
#define BITMAZE_PYTHON_SYSTEM_H

#include <stdbool.h>

/* Where there is no GIL, these guard one object as it would: they let go whenever the thread does. */
#ifdef Py_GIL_DISABLED
#define BEGIN_GUARD(object) Py_BEGIN_CRITICAL_SECTION(object);
#define END_GUARD() Py_END_CRITICAL_SECTION();
#define DECLARE_NO_NEED_OF_GIL(module) PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED)
#else
#define BEGIN_GUARD(object) {
#define END_GUARD() }
#define DECLARE_NO_NEED_OF_GIL(module) 0
#endif

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static inline double seconds_now(void) { return (double)GetTickCount64() * 1e-3; }
static inline void give_way(void) { SwitchToThread(); }
static inline void sleep_briefly(void) { Sleep(1); }
static inline bool call_after_fork(void (*in_child)(void)) { return (void)in_child, true; }

#else

#include <pthread.h>
#include <sched.h>
#include <time.h>

static inline double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static inline void give_way(void) { sched_yield(); }
static inline void sleep_briefly(void) { nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL); }
static inline bool call_after_fork(void (*in_child)(void)) {
    return pthread_atfork(NULL, NULL, in_child) == 0;
}

#endif

#endif
