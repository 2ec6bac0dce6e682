/* What is measured in straight lines: who sees whom, and how far the walls are. */
#include "core.h"

enum { PAIRS_BETWEEN_LOOKS = 256 };

static bmz_status look(Call *call, const CellList *from, const CellList *to, uint8_t *seen) {
    const bmz_grid *grid;
    const bmz_status status = bmz_solver_grid(call->solver, &grid, &call->error);
    for (size_t i = 0; status == BMZ_OK && i < from->count; i++) {
        seen[i] = bmz_grid_in_sight(grid, from->cells[i], to->cells[i]);
        if ((i + 1) % PAIRS_BETWEEN_LOOKS == 0 && !call->progress.report(call, i, from->count))
            return call->error.status = BMZ_ERROR_CANCELLED;
    }
    return status;
}

PyObject *bmz_py_in_sight(PyObject *self, PyObject *arguments) {
    CellList from, to;
    Rule rule;
    Py_buffer seen;
    Call call;
    Grid *grid = (Grid *)self;
    if (!PyArg_ParseTuple(arguments, "O&O&O&w*", bmz_py_to_cells, &from, bmz_py_to_cells, &to, bmz_py_to_rule,
                          &rule, &seen) ||
        !bmz_py_check_room(&seen, from.count == to.count ? from.count : SIZE_MAX, 1))
        return NULL;
    const bool fine = bmz_py_check_on_grid(grid->grid, &from) && bmz_py_check_on_grid(grid->grid, &to) &&
                      bmz_py_begin_read(&call, grid, &rule) &&
                      finish(&call, look(&call, &from, &to, seen.buf));
    PyBuffer_Release(&seen);
    return fine ? Py_NewRef(Py_None) : NULL;
}

PyObject *bmz_py_field_to_walls(PyObject *self, PyObject *arguments) {
    int type;
    Py_buffer field;
    Call call;
    if (!PyArg_ParseTuple(arguments, "iw*", &type, &field) ||
        !bmz_py_check_room(&field, cell_count((Grid *)self), field_item_size(type)))
        return NULL;
    const bool fine = bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER) &&
                      finish(&call, bmz_field_to_walls(call.grid->grid, (bmz_field_type)type, field.buf,
                                                       &call.progress, &call.error));
    PyBuffer_Release(&field);
    return fine ? Py_NewRef(Py_None) : NULL;
}
