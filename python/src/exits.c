/* Setting the exits of many cells in one turn. */
#include "core.h"

/* The package has checked a rectangle. The exits come as bytes, which no other thread can change. */
PyObject *bmz_py_set_exits(PyObject *self, PyObject *arguments) {
    CellList list;
    bmz_cell corner;
    int rows, cols;
    const char *items;
    Py_ssize_t size;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&(iiii)y#", bmz_py_to_cells, &list, &corner.row, &corner.col, &rows,
                          &cols, &items, &size))
        return NULL;
    const size_t count = list.cells ? list.count : (size_t)rows * (size_t)cols;
    if ((size_t)size != count * sizeof(uint32_t))
        return PyErr_Format(PyExc_ValueError, "each cell needs one number");
    if (!bmz_py_check_on_grid(((Grid *)self)->grid, &list) || !bmz_py_begin_write(&call, (Grid *)self))
        return NULL;
    const uint32_t *exits = (const void *)items;
    bmz_status status = BMZ_OK;
    for (size_t i = 0; status == BMZ_OK && i < count; i++) {
        const bmz_cell cell = list.cells ? list.cells[i]
                                         : (bmz_cell){corner.row + (int32_t)(i / (size_t)cols),
                                                      corner.col + (int32_t)(i % (size_t)cols)};
        status = bmz_grid_set_exits(call.grid->grid, cell, exits[i], &call.error);
    }
    return finish(&call, status) ? Py_NewRef(Py_None) : NULL;
}
