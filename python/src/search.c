/* Routes, fields, regions and the index. */
#include "core.h"

static PyObject *finish_with_route(Call *call, bmz_status status, const bmz_route *route) {
    PyObject *result = bmz_py_resume(call, status) ? bmz_py_from_route(status, route) : NULL;
    bmz_py_end(call);
    return result;
}

PyObject *bmz_py_solve(PyObject *self, PyObject *arguments) {
    Query query;
    int rule;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&i", bmz_py_to_query, &query, &rule) ||
        !bmz_py_begin_read(&call, (Grid *)self, rule))
        return NULL;
    query.query.progress = &call.progress;
    bmz_route route = {.size = sizeof route};
    return finish_with_route(&call, bmz_solve(call.solver, &query.query, &route, &call.error), &route);
}

/* The two calls on one field differ only in whether they write it. */
static PyObject *use_field(PyObject *self, PyObject *arguments, bool fills) {
    Query query;
    int rule, type;
    Py_buffer field;
    Py_ssize_t threads = 1;
    Call call;
    if (!PyArg_ParseTuple(arguments, fills ? "O&iiw*n" : "O&iiy*", bmz_py_to_query, &query, &rule, &type,
                          &field, &threads) ||
        !bmz_py_check_room(&field, cell_count((Grid *)self), field_item_size(type)))
        return NULL;
    PyObject *result = NULL;
    if (bmz_py_begin_read(&call, (Grid *)self, rule)) {
        query.query.progress = &call.progress;
        query.query.threads = threads ? (size_t)threads : BMZ_ALL_PROCESSORS;
        bmz_route route = {.size = sizeof route};
        const bmz_status status =
            fills ? bmz_field(call.solver, &query.query, (bmz_field_type)type, field.buf, &call.error)
                  : bmz_field_route(call.solver, &query.query, (bmz_field_type)type, field.buf, &route,
                                    &call.error);
        result = finish_with_route(&call, status, &route);
    }
    PyBuffer_Release(&field);
    return result;
}

PyObject *bmz_py_field(PyObject *self, PyObject *arguments) { return use_field(self, arguments, true); }
PyObject *bmz_py_field_route(PyObject *self, PyObject *arguments) {
    return use_field(self, arguments, false);
}

typedef struct Gathering {
    Call *call;
    char *out;
    size_t item_size;
    PyObject *routes; /* a list, or None */
    bmz_error bad_query;
} Gathering;

static bool gather(void *context, const bmz_answer *answer) {
    Gathering *gathering = context;
    if (answer->error) {
        gathering->bad_query = *answer->error;
        PyOS_snprintf(gathering->bad_query.message, sizeof gathering->bad_query.message, "query %zu: %.400s",
                      answer->index, answer->error->message);
        return false;
    }
    memcpy(gathering->out + answer->index * gathering->item_size,
           answer->route ? &answer->route->length : answer->field, gathering->item_size);
    if (gathering->routes == Py_None || !answer->route) return true;
    PyEval_RestoreThread(gathering->call->thread);
    PyObject *route = bmz_py_from_route((bmz_status)answer->status, answer->route);
    const bool added = route && PyList_Append(gathering->routes, route) == 0;
    Py_XDECREF(route);
    gathering->call->thread = PyEval_SaveThread();
    return added;
}

/* `choice` is the way to prepare for routes, and the type for fields. */
static PyObject *run_batch(PyObject *self, PyObject *arguments, bool of_fields) {
    Query query;
    int rule, choice;
    Py_ssize_t threads;
    Py_buffer out;
    Call call;
    Gathering gathering = {.call = &call, .routes = Py_None};
    if (!PyArg_ParseTuple(arguments, "O&iinw*|O", bmz_py_to_query, &query, &rule, &choice, &threads, &out,
                          &gathering.routes))
        return NULL;
    const size_t starts = query.starts.count, targets = query.targets.count,
                 count = starts ? starts : targets;
    gathering.out = out.buf;
    gathering.item_size = of_fields ? cell_count((Grid *)self) * field_item_size(choice) : sizeof(double);
    if (!bmz_py_check_room(&out, query.targets.cells && targets != count ? SIZE_MAX : count,
                           gathering.item_size))
        return NULL;
    bool fine = bmz_py_begin_read(&call, (Grid *)self, rule);
    if (fine) {
        const bmz_batch batch = {.size = sizeof batch,
                                 .flags = query.query.flags,
                                 .starts = starts ? query.starts.cells : NULL,
                                 .targets = query.targets.cells,
                                 .count = count,
                                 .within = query.query.within,
                                 .threads = (size_t)threads,
                                 .deliver = gather,
                                 .context = &gathering,
                                 .progress = &call.progress,
                                 .index = query.query.index,
                                 .prepare = of_fields ? 0 : (uint64_t)choice};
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

PyObject *bmz_py_regions(PyObject *self, PyObject *arguments) {
    int rule;
    Py_buffer labels;
    Call call;
    if (!PyArg_ParseTuple(arguments, "iw*", &rule, &labels) ||
        !bmz_py_check_room(&labels, cell_count((Grid *)self), sizeof(int32_t)))
        return NULL;
    const bool fine = bmz_py_begin_read(&call, (Grid *)self, rule) &&
                      finish(&call, bmz_regions(call.solver, labels.buf, NULL, &call.error));
    PyBuffer_Release(&labels);
    return fine ? Py_NewRef(Py_None) : NULL;
}

PyObject *bmz_py_verify(PyObject *self, PyObject *arguments) {
    CellList cells;
    int rule;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&i", bmz_py_to_cells, &cells, &rule) ||
        !bmz_py_begin_read(&call, (Grid *)self, rule))
        return NULL;
    bmz_route route = {.size = sizeof route};
    const bmz_status status = bmz_verify(call.solver, cells.cells, cells.count, &route, &call.error);
    if (!finish(&call, status)) return NULL;
    return status == BMZ_OK ? PyFloat_FromDouble(route.length) : bmz_py_raise(&call.error);
}

PyObject *bmz_py_explain(PyObject *self, PyObject *arguments) {
    Query query;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&", bmz_py_to_query, &query) ||
        !bmz_py_begin_read(&call, (Grid *)self, BMZ_METHOD_QUEUE))
        return NULL;
    query.query.progress = &call.progress;
    bmz_route route = {.size = sizeof route};
    bmz_trace trace = {.size = sizeof trace};
    PyObject *result = NULL;
    if (bmz_py_resume(&call, bmz_explain(call.solver, &query.query, &route, &trace, &call.error)))
        result = Py_BuildValue("y#y#", (const char *)trace.queue,
                               (Py_ssize_t)(trace.layer_starts[trace.layer_count] * sizeof(bmz_cell)),
                               (const char *)trace.layer_starts,
                               (Py_ssize_t)((trace.layer_count + 1) * sizeof(uint64_t)));
    bmz_py_end(&call);
    return result;
}

/* An index's capsule keeps its grid alive. */
static void destroy_index(PyObject *capsule) {
    bmz_index_destroy(PyCapsule_GetPointer(capsule, INDEX_CAPSULE));
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

PyObject *bmz_py_index(PyObject *self, PyObject *arguments) {
    unsigned long long budget;
    Call call;
    if (!PyArg_ParseTuple(arguments, "K", &budget) || !bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER))
        return NULL;
    const bmz_index_options options = {.size = sizeof options, .budget = budget, .progress = &call.progress};
    bmz_index *index;
    if (!finish(&call, bmz_index_create(call.grid->grid, &options, &index, &call.error))) return NULL;
    PyObject *capsule = PyCapsule_New(index, INDEX_CAPSULE, destroy_index);
    if (capsule)
        PyCapsule_SetContext(capsule, Py_NewRef(self));
    else
        bmz_index_destroy(index);
    return capsule;
}

PyObject *bmz_py_index_facts(PyObject *self, PyObject *capsule) {
    Call call;
    const bmz_index *index = PyCapsule_GetPointer(capsule, INDEX_CAPSULE);
    if (!index || !bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER)) return NULL;
    const bool stale = bmz_index_is_stale(index);
    finish(&call, BMZ_OK);
    return Py_BuildValue("NK", PyBool_FromLong(stale), (unsigned long long)bmz_index_bytes(index));
}
