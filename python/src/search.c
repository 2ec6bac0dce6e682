/* Single routes and fields, and regions. */
#include "core.h"

static PyObject *finish_with_route(Call *call, bmz_status status, const bmz_route *route) {
    PyObject *result = bmz_py_resume(call, status) ? bmz_py_from_route(status, route) : NULL;
    bmz_py_end(call);
    return result;
}

PyObject *bmz_py_solve(PyObject *self, PyObject *arguments) {
    Query query;
    Rule rule;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&O&", bmz_py_to_query, &query, bmz_py_to_rule, &rule) ||
        !bmz_py_begin_read(&call, (Grid *)self, &rule))
        return NULL;
    query.query.progress = &call.progress;
    bmz_route route = {.size = sizeof route};
    return finish_with_route(&call, bmz_solve(call.solver, &query.query, &route, &call.error), &route);
}

/* `initial` and `nearest` may be None. */
PyObject *bmz_py_field(PyObject *self, PyObject *arguments) {
    Query query;
    Rule rule;
    int type;
    Py_ssize_t threads;
    PyObject *given[3];
    Py_buffer field = {0}, initial = {0}, nearest = {0};
    Call call;
    const size_t cells = cell_count((Grid *)self);
    bool fine = PyArg_ParseTuple(arguments, "O&O&inOOO", bmz_py_to_query, &query, bmz_py_to_rule, &rule,
                                 &type, &threads, &given[0], &given[1], &given[2]) &&
                bmz_py_view(given[0], true, field_item_count((Grid *)self, query.query.flags),
                            field_item_size(type), &field) &&
                bmz_py_view(given[1], false, cells, sizeof(double), &initial) &&
                bmz_py_view(given[2], true, cells, sizeof(int32_t), &nearest) &&
                bmz_py_begin_read(&call, (Grid *)self, &rule);
    if (fine) {
        query.query.progress = &call.progress;
        query.query.threads = threads ? (size_t)threads : BMZ_ALL_PROCESSORS;
        query.query.initial = initial.buf;
        fine = finish(&call, nearest.buf ? bmz_field_nearest(call.solver, &query.query, (bmz_field_type)type,
                                                             field.buf, nearest.buf, &call.error)
                                         : bmz_field(call.solver, &query.query, (bmz_field_type)type,
                                                     field.buf, &call.error));
    }
    PyBuffer_Release(&field);
    PyBuffer_Release(&initial);
    PyBuffer_Release(&nearest);
    return fine ? Py_NewRef(Py_None) : NULL;
}

PyObject *bmz_py_field_route(PyObject *self, PyObject *arguments) {
    Query query;
    Rule rule;
    int type;
    PyObject *given[2], *result = NULL;
    Py_buffer field = {0}, initial = {0};
    Call call;
    const size_t cells = cell_count((Grid *)self);
    if (PyArg_ParseTuple(arguments, "O&O&iOO", bmz_py_to_query, &query, bmz_py_to_rule, &rule, &type,
                         &given[0], &given[1]) &&
        bmz_py_view(given[0], false, cells, field_item_size(type), &field) &&
        bmz_py_view(given[1], false, cells, sizeof(double), &initial) &&
        bmz_py_begin_read(&call, (Grid *)self, &rule)) {
        query.query.progress = &call.progress;
        query.query.initial = initial.buf;
        bmz_route route = {.size = sizeof route};
        result = finish_with_route(
            &call,
            bmz_field_route(call.solver, &query.query, (bmz_field_type)type, field.buf, &route, &call.error),
            &route);
    }
    PyBuffer_Release(&field);
    PyBuffer_Release(&initial);
    return result;
}

PyObject *bmz_py_regions(PyObject *self, PyObject *arguments) {
    Rule rule;
    Py_buffer labels;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&w*", bmz_py_to_rule, &rule, &labels) ||
        !bmz_py_check_room(&labels, cell_count((Grid *)self), sizeof(int32_t)))
        return NULL;
    const bool fine = bmz_py_begin_read(&call, (Grid *)self, &rule) &&
                      finish(&call, bmz_regions(call.solver, labels.buf, NULL, &call.error));
    PyBuffer_Release(&labels);
    return fine ? Py_NewRef(Py_None) : NULL;
}

static PyObject *finish_with_verdict(Call *call, bmz_status status, const bmz_route *route) {
    if (!finish(call, status)) return NULL;
    return status == BMZ_OK ? PyFloat_FromDouble(route->length) : bmz_py_raise(&call->error);
}

PyObject *bmz_py_verify(PyObject *self, PyObject *arguments) {
    CellList cells;
    Rule rule;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&O&", bmz_py_to_cells, &cells, bmz_py_to_rule, &rule) ||
        !bmz_py_begin_read(&call, (Grid *)self, &rule))
        return NULL;
    bmz_route route = {.size = sizeof route};
    return finish_with_verdict(&call, bmz_verify(call.solver, cells.cells, cells.count, &route, &call.error),
                               &route);
}

PyObject *bmz_py_verify_polyline(PyObject *self, PyObject *arguments) {
    PositionList line;
    Rule rule;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&O&", bmz_py_to_positions, &line, bmz_py_to_rule, &rule) ||
        !bmz_py_begin_read(&call, (Grid *)self, &rule))
        return NULL;
    bmz_route route = {.size = sizeof route};
    return finish_with_verdict(
        &call, bmz_verify_polyline(call.solver, line.positions, line.count, &route, &call.error), &route);
}

PyObject *bmz_py_explain(PyObject *self, PyObject *arguments) {
    Query query;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&", bmz_py_to_query, &query) ||
        !bmz_py_begin_read(&call, (Grid *)self, &TEXTBOOK))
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
