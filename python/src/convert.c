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

int bmz_py_to_positions(PyObject *object, void *list) {
    const void *bytes = PyBytes_AsString(object);
    if (bytes)
        *(PositionList *)list = (PositionList){bytes, (size_t)PyBytes_Size(object) / sizeof(bmz_position)};
    return bytes != NULL;
}

bool bmz_py_check_on_grid(const bmz_grid *grid, const CellList *list) {
    const int32_t rows = bmz_grid_rows(grid), cols = bmz_grid_cols(grid);
    for (const bmz_cell *cell = list->cells; cell != list->cells + list->count; cell++)
        if (cell->row < 0 || cell->row >= rows || cell->col < 0 || cell->col >= cols)
            return PyErr_Format(PyExc_IndexError, "the cell %d,%d is off the map of shape (%d, %d)",
                                cell->row, cell->col, rows, cols);
    return true;
}

static bool to_doubles(PyObject *object, size_t count, const double **doubles) {
    if (object == Py_None) return true;
    if (!PyBytes_Check(object) || (size_t)PyBytes_Size(object) != count * sizeof(double))
        return PyErr_Format(PyExc_ValueError, "each cell needs one number");
    *doubles = (const void *)PyBytes_AsString(object);
    return true;
}

static bool to_numbers(PyObject *numbers, Query *ours) {
    bmz_query *query = &ours->query;
    PyObject *starts, *targets, *extra;
    if (!PyArg_ParseTuple(numbers, "OOO&O", &starts, &targets, bmz_py_to_cells, &ours->extra, &extra))
        return false;
    query->extra_cells = ours->extra.cells;
    query->extra_count = ours->extra.count;
    return to_doubles(starts, query->start_count, &query->start_values) &&
           to_doubles(targets, query->target_count, &query->target_values) &&
           to_doubles(extra, query->extra_count, &query->extra_costs);
}

int bmz_py_to_query(PyObject *object, void *query) {
    Query *ours = query;
    unsigned long long flags;
    double within;
    Py_ssize_t facing;
    PyObject *capsule, *numbers;
    if (!PyArg_ParseTuple(object, "O&O&O&KdnOO", bmz_py_to_cells, &ours->starts, bmz_py_to_cells,
                          &ours->targets, bmz_py_to_cells, &ours->blocked, &flags, &within, &facing, &capsule,
                          &numbers))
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
                              .index = index,
                              .facing = (size_t)facing};
    return (capsule == Py_None || index) && (numbers == Py_None || to_numbers(numbers, ours));
}

bool bmz_py_check_room(Py_buffer *buffer, size_t count, size_t item_size) {
    if (item_size && (size_t)buffer->len % item_size == 0 && (size_t)buffer->len / item_size == count)
        return true;
    PyBuffer_Release(buffer);
    return PyErr_Format(PyExc_ValueError, "an array does not have the size that the grid needs");
}

bool bmz_py_view(PyObject *object, bool writes, size_t count, size_t item_size, Py_buffer *buffer) {
    *buffer = (Py_buffer){0};
    return object == Py_None ||
           (PyObject_GetBuffer(object, buffer, writes ? PyBUF_WRITABLE : PyBUF_SIMPLE) == 0 &&
            bmz_py_check_room(buffer, count, item_size));
}

PyObject *bmz_py_from_route(bmz_status status, const bmz_route *route) {
    const char *places = route->polyline ? (const char *)route->polyline : (const char *)route->path;
    const size_t place_size = route->polyline ? sizeof(bmz_position) : sizeof(bmz_cell);
    return Py_BuildValue("idK(ii)y#", status, route->length, (unsigned long long)route->steps,
                         route->first_step.row, route->first_step.col, places,
                         (Py_ssize_t)((route->steps + 1) * place_size));
}
