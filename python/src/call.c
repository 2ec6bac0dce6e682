/* Work without the GIL: many readers of a grid or one writer, with Ctrl-C let in, and right after a fork. */
#include "core.h"
#include "system.h"

#define SECONDS_BETWEEN_LOOKS 0.05

/* An edit or a short search is over long before the shortest sleep, which would hold up all the line. */
enum { TRIES_BEFORE_SLEEP = 100 };

enum { MOST_IDLE_SOLVERS = 16 };

static _Thread_local Call *innermost;

/* Only this thread lives on, and it may have forked in a signal handler, in the middle of its calls. */
void bmz_py_after_fork(void) {
    bmz_py_lapse_turns();
    for (const Call *call = innermost; call; call = call->outer)
        if (call->turn) bmz_py_renew_turn(call->turn);
}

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
    const double now = seconds_now();
    if (call->next_look == 0) call->next_look = now + SECONDS_BETWEEN_LOOKS;
    /* A reader reports, with no total, when a signal has just cut its wait short. */
    if (now < call->next_look && total != 0) return true;
    call->next_look = now + SECONDS_BETWEEN_LOOKS;
    PyEval_RestoreThread(call->thread);
    const bool quiet = PyErr_CheckSignals() == 0;
    call->thread = PyEval_SaveThread();
    return quiet;
}

static bool wait_for_turn(const Call *call) {
    for (uint64_t tries = 0; !bmz_py_turn_has_come(&call->grid->line, call->turn); tries++) {
        PyThreadState *thread = PyEval_SaveThread();
        if (tries < TRIES_BEFORE_SLEEP)
            give_way();
        else
            sleep_briefly();
        PyEval_RestoreThread(thread);
        if (PyErr_CheckSignals() != 0) return false;
    }
    return true;
}

static bool is_interrupted(const Grid *grid) {
    for (const Call *call = innermost; call; call = call->outer)
        if (call->grid == grid) return true;
    return false;
}

void bmz_py_destroy_solver(IdleSolver *idle) {
    bmz_solver_destroy(idle->solver);
    Py_XDECREF(idle->rule.moves);
    Py_XDECREF(idle->rule.links);
    PyMem_Free(idle);
}

/* Each solver holds scratch, so a program that tries rule after rule must not leave one for each. */
static bool borrow_solver(Call *call, const Rule *rule) {
    IdleSolver **link = &call->grid->idle, **last = link;
    size_t others = 0;
    for (; *link && !bmz_py_is_same_rule(&(*link)->rule, rule); link = &(*link)->next, others++) last = link;
    if (*link) {
        call->borrowed = *link;
        *link = call->borrowed->next;
        call->solver = call->borrowed->solver;
        return true;
    }
    if (others >= MOST_IDLE_SOLVERS) {
        bmz_py_destroy_solver(*last);
        *last = NULL;
    }
    if (bmz_py_create_solver(call->grid->grid, rule, &call->solver, &call->error) != BMZ_OK)
        return bmz_py_raise(&call->error);
    call->borrowed = PyMem_Malloc(sizeof *call->borrowed);
    if (call->borrowed) {
        *call->borrowed = (IdleSolver){.rule = *rule, .solver = call->solver};
        Py_XINCREF(rule->moves);
        Py_XINCREF(rule->links);
        return true;
    }
    bmz_solver_destroy(call->solver);
    return PyErr_NoMemory();
}

static bool join_line(Call *call, bool writes, const Rule *rule) {
    bool is_ready;
    BEGIN_GUARD(call->grid)
    call->turn = bmz_py_take_turn(&call->grid->line, writes);
    is_ready = call->turn ? wait_for_turn(call) && (rule == NO_SOLVER || borrow_solver(call, rule))
                          : PyErr_NoMemory() != NULL;
    END_GUARD()
    return is_ready;
}

static bool begin(Call *call, Grid *grid, bool writes, const Rule *rule) {
    /* The handler would wait for ever, even behind a call that is itself only waiting. */
    if (grid && is_interrupted(grid))
        return PyErr_Format(PyExc_ValueError,
                            "a signal handler cannot use a grid that it has interrupted a call on");
    call->grid = grid;
    call->turn = NULL;
    call->borrowed = NULL;
    call->next_look = 0;
    call->progress = (bmz_progress){look_for_signals, call};
    call->outer = innermost;
    innermost = call;
    if (grid && !join_line(call, writes, rule)) {
        bmz_py_end(call);
        return false;
    }
    call->thread = PyEval_SaveThread();
    return true;
}

bool bmz_py_begin_read(Call *call, Grid *grid, const Rule *rule) { return begin(call, grid, false, rule); }
bool bmz_py_begin_write(Call *call, Grid *grid) { return begin(call, grid, true, NO_SOLVER); }
bool bmz_py_begin_alone(Call *call) { return begin(call, NULL, false, NO_SOLVER); }

bool bmz_py_resume(Call *call, bmz_status status) {
    PyEval_RestoreThread(call->thread);
    return status >= 0 || bmz_py_raise(&call->error);
}

void bmz_py_end(Call *call) {
    Grid *grid = call->grid;
    innermost = call->outer;
    if (!call->turn) return;
    BEGIN_GUARD(grid)
    if (call->borrowed) {
        call->borrowed->next = grid->idle;
        grid->idle = call->borrowed;
    }
    bmz_py_leave_line(&grid->line, call->turn);
    END_GUARD()
}
