/* Many routes or fields at once, and matrices. */
#include "core.h"

/* What a pair that is skipped holds in place of its length. */
#define SKIPPED (-2.0)

typedef struct Gathering {
    Call *call;
    char *out;
    size_t item_size;
    bool wants_first_steps, skips_bad;
    PyObject *routes; /* a list, or None */
    bmz_error bad_query;
} Gathering;

static bool gather(void *context, const bmz_answer *answer) {
    Gathering *gathering = context;
    if (answer->error && !gathering->skips_bad) {
        gathering->bad_query = *answer->error;
        PyOS_snprintf(gathering->bad_query.message, sizeof gathering->bad_query.message, "query %zu: %.400s",
                      answer->index, answer->error->message);
        return false;
    }
    char *item = gathering->out + answer->index * gathering->item_size;
    if (!answer->route) return memcpy(item, answer->field, gathering->item_size);
    const double length = answer->error ? SKIPPED : answer->route->length;
    const bmz_cell step =
        length < 0 ? (bmz_cell){(int32_t)length, (int32_t)length} : answer->route->first_step;
    memcpy(item, gathering->wants_first_steps ? (const void *)&step : &length, gathering->item_size);
    if (gathering->routes == Py_None) return true;
    PyEval_RestoreThread(gathering->call->thread);
    const bool added =
        append_new(gathering->routes, bmz_py_from_route((bmz_status)answer->status, answer->route));
    gathering->call->thread = PyEval_SaveThread();
    return added;
}

static bmz_batch batch_of(const bmz_query *query) {
    return (bmz_batch){.size = sizeof(bmz_batch),
                       .flags = query->flags,
                       .starts = query->start_count ? query->starts : NULL,
                       .targets = query->targets,
                       .count = query->start_count ? query->start_count : query->target_count,
                       .within = query->within,
                       .deliver = gather,
                       .index = query->index,
                       .blocked = query->blocked,
                       .blocked_count = query->blocked_count,
                       .extra_cells = query->extra_cells,
                       .extra_costs = query->extra_costs,
                       .extra_count = query->extra_count,
                       .facing = query->facing};
}

/* `choice` is the way to prepare for routes, and the type for fields. */
static PyObject *run_batch(PyObject *self, PyObject *arguments, bool of_fields) {
    Query query;
    Rule rule;
    int choice, skips_bad;
    Py_ssize_t threads;
    Py_buffer out;
    Call call;
    Gathering gathering = {.call = &call, .routes = Py_None};
    if (!PyArg_ParseTuple(arguments, "O&O&inpw*|O", bmz_py_to_query, &query, bmz_py_to_rule, &rule, &choice,
                          &threads, &skips_bad, &out, &gathering.routes))
        return NULL;
    bmz_batch batch = batch_of(&query.query);
    gathering.out = out.buf;
    gathering.wants_first_steps = batch.flags & BMZ_QUERY_FIRST_STEP;
    gathering.skips_bad = skips_bad;
    _Static_assert(sizeof(bmz_cell) == sizeof(double), "a first step takes the place of a length");
    gathering.item_size =
        of_fields ? field_item_count((Grid *)self, batch.flags) * field_item_size(choice) : sizeof(double);
    if (!bmz_py_check_room(&out, batch.targets && query.targets.count != batch.count ? SIZE_MAX : batch.count,
                           gathering.item_size))
        return NULL;
    bool fine = bmz_py_begin_read(&call, (Grid *)self, &rule);
    if (fine) {
        batch.threads = (size_t)threads;
        batch.context = &gathering;
        batch.progress = &call.progress;
        batch.prepare = of_fields ? 0 : (uint64_t)choice;
        const bmz_status status =
            of_fields ? bmz_field_batch(call.solver, &batch, (bmz_field_type)choice, &call.error)
                      : bmz_solve_batch(call.solver, &batch, &call.error);
        if (gathering.bad_query.status) call.error = gathering.bad_query;
        fine = finish(&call, status);
    }
    PyBuffer_Release(&out);
    return fine ? Py_NewRef(Py_None) : NULL;
}

PyObject *bmz_py_solve_batch(PyObject *self, PyObject *arguments) {
    return run_batch(self, arguments, false);
}
PyObject *bmz_py_field_batch(PyObject *self, PyObject *arguments) { return run_batch(self, arguments, true); }

PyObject *bmz_py_matrix(PyObject *self, PyObject *arguments) {
    Query query;
    Rule rule;
    int type;
    Py_ssize_t threads;
    Py_buffer out;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&O&inw*", bmz_py_to_query, &query, bmz_py_to_rule, &rule, &type,
                          &threads, &out) ||
        !bmz_py_check_room(&out, query.starts.count * query.targets.count, field_item_size(type)))
        return NULL;
    query.query.progress = &call.progress;
    query.query.threads = threads ? (size_t)threads : BMZ_ALL_PROCESSORS;
    const bool fine =
        bmz_py_begin_read(&call, (Grid *)self, &rule) &&
        finish(&call, bmz_matrix(call.solver, &query.query, (bmz_field_type)type, out.buf, &call.error));
    PyBuffer_Release(&out);
    return fine ? Py_NewRef(Py_None) : NULL;
}
