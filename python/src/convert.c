/* Between Python's objects and the library's structs. */
#include "core.h"

static bool to_coordinate(PyObject *object, int32_t *coordinate) {
    int overflow;
    const long long value = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (value == -1 && PyErr_Occurred()) return false;
    if (overflow || value < INT32_MIN || value > INT32_MAX)
        return PyErr_Format(PyExc_IndexError, "a cell is far off the map");
    *coordinate = (int32_t)value;
    return true;
}

int bmz_py_to_cells(PyObject *object, void *list) {
    CellList *cells = list;
    *cells = (CellList){0};
    if (object == Py_None) return true;
    if (PyBytes_Check(object)) {
        cells->cells = (const void *)PyBytes_AsString(object);
        cells->count = (size_t)PyBytes_Size(object) / sizeof(bmz_cell);
        return true;
    }
    if (!PyTuple_Check(object) || PyTuple_Size(object) != 2)
        return PyErr_Format(PyExc_TypeError, "a cell is (row, col)") != NULL;
    cells->cells = &cells->one;
    cells->count = 1;
    return to_coordinate(PyTuple_GetItem(object, 0), &cells->one.row) &&
           to_coordinate(PyTuple_GetItem(object, 1), &cells->one.col);
}

int bmz_py_to_query(PyObject *object, void *query) {
    Query *ours = query;
    unsigned long long flags;
    double within;
    PyObject *capsule;
    if (!PyArg_ParseTuple(object, "O&O&O&KdO", bmz_py_to_cells, &ours->starts, bmz_py_to_cells,
                          &ours->targets, bmz_py_to_cells, &ours->blocked, &flags, &within, &capsule))
        return false;
    const bmz_index *index = capsule == Py_None ? NULL : PyCapsule_GetPointer(capsule, INDEX_CAPSULE);
    ours->query = (bmz_query){.size = sizeof(bmz_query),
                              .flags = flags,
                              .starts = ours->starts.cells,
                              .start_count = ours->starts.count,
                              .targets = ours->targets.cells,
                              .target_count = ours->targets.count,
                              .blocked = ours->blocked.cells,
                              .blocked_count = ours->blocked.count,
                              .within = within,
                              .index = index};
    return capsule == Py_None || index;
}

bool bmz_py_check_room(Py_buffer *buffer, size_t count, size_t item_size) {
    if (item_size && (size_t)buffer->len % item_size == 0 && (size_t)buffer->len / item_size == count)
        return true;
    PyBuffer_Release(buffer);
    return PyErr_Format(PyExc_ValueError, "an array does not have the size that the grid needs");
}

PyObject *bmz_py_from_route(bmz_status status, const bmz_route *route) {
    return Py_BuildValue("idK(ii)y#", status, route->length, (unsigned long long)route->steps,
                         route->first_step.row, route->first_step.col, (const char *)route->path,
                         (Py_ssize_t)((route->steps + 1) * sizeof(bmz_cell)));
}
