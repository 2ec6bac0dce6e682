/* Work without the GIL: many readers of a grid or one writer, with Ctrl-C let in, and right after a fork.
 *
 * The counts are guarded by the GIL and not by a lock, which a fork could leave held for ever. */
#include "core.h"

#include <time.h>

#define SECONDS_BETWEEN_LOOKS 0.05

static unsigned long forks;
static _Thread_local Call *innermost;

void bmz_py_after_fork(void) { forks++; }

PyObject *bmz_py_raise(const bmz_error *error) {
    PyObject *type = error->status == BMZ_ERROR_RANGE    ? PyExc_IndexError
                     : error->status == BMZ_ERROR_MEMORY ? PyExc_MemoryError
                                                         : PyExc_ValueError;
    if (PyErr_Occurred()) return NULL; /* from a signal handler or a callback, and the real cause */
    if (error->status == BMZ_ERROR_FILE) {
        PyObject *details = Py_BuildValue("(is)", error->system_code, error->message);
        if (details) PyErr_SetObject(PyExc_OSError, details);
        Py_XDECREF(details);
        return NULL;
    }
    if (error->line)
        return PyErr_Format(type, "line %llu: %s", (unsigned long long)error->line, error->message);
    return PyErr_Format(type, "%s", error->message);
}

static bool look_for_signals(void *context, uint64_t done, uint64_t total) {
    (void)done;
    Call *call = context;
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const double now = (double)clock.tv_sec + 1e-9 * (double)clock.tv_nsec;
    if (call->next_look == 0) call->next_look = now + SECONDS_BETWEEN_LOOKS;
    /* A reader reports, with no total, when a signal has just cut its wait short. */
    if (now < call->next_look && total != 0) return true;
    call->next_look = now + SECONDS_BETWEEN_LOOKS;
    PyEval_RestoreThread(call->thread);
    const bool quiet = PyErr_CheckSignals() == 0;
    call->thread = PyEval_SaveThread();
    return quiet;
}

/* The call counts as under way, since a signal handler that waited for it in turn would wait for ever. */
static bool wait_a_moment(Call *call) {
    PyThreadState *thread = PyEval_SaveThread();
    nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL);
    PyEval_RestoreThread(thread);
    call->outer = innermost;
    innermost = call;
    const bool quiet = PyErr_CheckSignals() == 0;
    innermost = call->outer;
    return quiet;
}

static bool prepare(Call *call, Grid *grid, bool writes, int rule) {
    call->grid = grid;
    call->writes = writes;
    call->rule = rule;
    call->borrowed = NULL;
    call->next_look = 0;
    call->progress = (bmz_progress){look_for_signals, call};
    if (!grid) return true;
    if (grid->forks != forks) grid->readers = grid->writers = grid->being_written = 0;
    grid->forks = forks;
    for (const Call *outer = innermost; outer; outer = outer->outer)
        if (outer->grid == grid) {
            PyErr_SetString(PyExc_ValueError,
                            "a signal handler cannot use a grid that it has interrupted a call on");
            return false;
        }
    return true;
}

static bool release_gil(Call *call) {
    call->outer = innermost;
    innermost = call;
    call->thread = PyEval_SaveThread();
    return true;
}

static bool borrow_solver(Call *call) {
    IdleSolver **idle = &call->grid->idle[call->rule];
    if (*idle) {
        call->borrowed = *idle;
        *idle = call->borrowed->next;
        call->solver = call->borrowed->solver;
        return true;
    }
    const uint32_t rule = (uint32_t)call->rule;
    const bmz_solver_options options = {.size = sizeof options,
                                        .method = rule & 1,
                                        .moves = rule & 2 ? 8 : 4,
                                        .corners = rule >> 2 & 3,
                                        .diagonal = rule >> 4};
    if (bmz_solver_create(call->grid->grid, &options, &call->solver, &call->error) != BMZ_OK)
        return bmz_py_raise(&call->error);
    call->borrowed = PyMem_Malloc(sizeof *call->borrowed);
    if (call->borrowed) return (call->borrowed->solver = call->solver);
    bmz_solver_destroy(call->solver);
    return PyErr_NoMemory();
}

bool bmz_py_begin_read(Call *call, Grid *grid, int rule) {
    if (rule < NO_SOLVER || rule >= RULE_COUNT) return PyErr_Format(PyExc_ValueError, "unknown move rule");
    if (!prepare(call, grid, false, rule)) return false;
    while (grid->writers > 0)
        if (!wait_a_moment(call)) return false;
    if (rule != NO_SOLVER && !borrow_solver(call)) return false;
    grid->readers++;
    return release_gil(call);
}

bool bmz_py_begin_write(Call *call, Grid *grid) {
    if (!prepare(call, grid, true, NO_SOLVER)) return false;
    grid->writers++;
    while (grid->readers > 0 || grid->being_written)
        if (!wait_a_moment(call)) {
            grid->writers--;
            return false;
        }
    grid->being_written = true;
    return release_gil(call);
}

bool bmz_py_begin_alone(Call *call) { return prepare(call, NULL, false, NO_SOLVER) && release_gil(call); }

bool bmz_py_resume(Call *call, bmz_status status) {
    PyEval_RestoreThread(call->thread);
    return status >= 0 || bmz_py_raise(&call->error);
}

void bmz_py_end(Call *call) {
    Grid *grid = call->grid;
    innermost = call->outer;
    if (!grid) return;
    if (call->borrowed) {
        call->borrowed->next = grid->idle[call->rule];
        grid->idle[call->rule] = call->borrowed;
    }
    if (call->writes) grid->being_written = false;
    --*(call->writes ? &grid->writers : &grid->readers);
}
