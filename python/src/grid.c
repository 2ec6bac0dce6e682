/* The Grid type: its life, its cells and its edits. */
#include "core.h"

PyObject *bmz_py_wrap(bmz_grid *grid, bmz_maze *maze) {
    Grid *self = (Grid *)PyType_GenericAlloc(bmz_py_grid_type, 0);
    if (self) {
        self->grid = maze ? bmz_maze_grid(maze) : grid;
        self->maze = maze;
    } else {
        bmz_maze_destroy(maze);
        bmz_grid_destroy(grid);
    }
    return (PyObject *)self;
}

static void destroy(PyObject *object) {
    Grid *self = (Grid *)object;
    for (IdleSolver *idle; (idle = self->idle); PyMem_Free(idle)) {
        self->idle = idle->next;
        bmz_solver_destroy(idle->solver);
    }
    bmz_py_free_line(&self->line);
    if (self->maze)
        bmz_maze_destroy(self->maze);
    else
        bmz_grid_destroy(self->grid);
    PyObject_Free(self);
    Py_DECREF(bmz_py_grid_type);
}

PyObject *bmz_py_create(PyObject *self, PyObject *arguments) {
    (void)self;
    int rows, cols, kind, nan_is_wall;
    Py_buffer cells;
    Call call;
    if (!PyArg_ParseTuple(arguments, "iiCpy*", &rows, &cols, &kind, &nan_is_wall, &cells) ||
        !bmz_py_check_room(&cells, (size_t)rows * (size_t)cols,
                           kind == 'c'   ? sizeof(double)
                           : kind == 's' ? sizeof(float)
                                         : 1))
        return NULL;
    const bmz_grid_options options = {.size = sizeof options,
                                      .walls = kind == 'w' ? cells.buf : NULL,
                                      .floor = kind == 'f' ? cells.buf : NULL,
                                      .costs = kind == 'c' ? cells.buf : NULL,
                                      .float_costs = kind == 's' ? cells.buf : NULL,
                                      .nan_is_wall = (uint64_t)nan_is_wall};
    bmz_grid *grid;
    const bool fine =
        bmz_py_begin_alone(&call) && finish(&call, bmz_grid_create(rows, cols, &options, &grid, &call.error));
    PyBuffer_Release(&cells);
    return fine ? bmz_py_wrap(grid, NULL) : NULL;
}

static PyObject *shape(PyObject *self, PyObject *unused) {
    (void)unused;
    return Py_BuildValue("ii", bmz_grid_rows(((Grid *)self)->grid), bmz_grid_cols(((Grid *)self)->grid));
}

static PyObject *has_costs(PyObject *self, PyObject *unused) {
    (void)unused;
    Call call;
    if (!bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER)) return NULL;
    const bool has = bmz_grid_has_costs(call.grid->grid);
    finish(&call, BMZ_OK);
    return PyBool_FromLong(has);
}

/* Each cell's cost, or whether it is a soft wall, or whether clearance has closed it. */
static void copy_each(const bmz_grid *grid, int kind, void *out) {
    size_t at = 0;
    for (bmz_cell cell = {0, 0}; cell.row < bmz_grid_rows(grid); cell.row++)
        for (cell.col = 0; cell.col < bmz_grid_cols(grid); cell.col++, at++) {
            if (kind == 'c')
                ((double *)out)[at] = bmz_grid_cost(grid, cell);
            else
                ((uint8_t *)out)[at] =
                    kind == 'u' ? bmz_grid_is_soft(grid, cell) : bmz_grid_in_clearance(grid, cell);
        }
}

static PyObject *copy_cells(PyObject *self, PyObject *arguments) {
    int kind;
    Py_buffer out;
    Call call;
    if (!PyArg_ParseTuple(arguments, "Cw*", &kind, &out) ||
        !bmz_py_check_room(&out, cell_count((Grid *)self), kind == 'c' ? sizeof(double) : 1))
        return NULL;
    const bool begun = bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER);
    if (begun) {
        if (kind == 'w')
            bmz_grid_walls(call.grid->grid, out.buf);
        else
            copy_each(call.grid->grid, kind, out.buf);
        finish(&call, BMZ_OK);
    }
    PyBuffer_Release(&out);
    return begun ? Py_NewRef(Py_None) : NULL;
}

static PyObject *read_cell(PyObject *self, PyObject *arguments) {
    bmz_cell cell;
    Call call;
    if (!PyArg_ParseTuple(arguments, "ii", &cell.row, &cell.col) ||
        !bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER))
        return NULL;
    const bmz_grid *grid = call.grid->grid;
    const double cost = bmz_grid_is_wall(grid, cell) ? INFINITY : bmz_grid_cost(grid, cell);
    const bool in_clearance = bmz_grid_in_clearance(grid, cell), is_soft = bmz_grid_is_soft(grid, cell);
    finish(&call, BMZ_OK);
    return Py_BuildValue("dNN", cost, PyBool_FromLong(in_clearance), PyBool_FromLong(is_soft));
}

/* The items come as bytes, which no other thread can change once they are checked. */
PyObject *bmz_py_edit(PyObject *self, PyObject *arguments) {
    CellList cells;
    bmz_edit edit = {.size = sizeof edit};
    int kind, nan_is_wall, soft;
    const char *items;
    Py_ssize_t size;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&(iiii)Cppy#", bmz_py_to_cells, &cells, &edit.corner.row,
                          &edit.corner.col, &edit.rows, &edit.cols, &kind, &nan_is_wall, &soft, &items,
                          &size))
        return NULL;
    const size_t count = cells.cells ? cells.count : (size_t)edit.rows * (size_t)edit.cols;
    if ((size_t)size != count * (kind == 'c' ? sizeof(double) : 1))
        return PyErr_Format(PyExc_ValueError, "each cell needs one number");
    edit.cells = cells.cells;
    edit.count = cells.count;
    edit.walls = kind == 'c' ? NULL : (const uint8_t *)items;
    edit.costs = kind == 'c' ? (const void *)items : NULL;
    edit.nan_is_wall = (uint32_t)nan_is_wall;
    edit.as_clearance = kind == 'm';
    edit.as_soft = (uint64_t)soft;
    if (!bmz_py_begin_write(&call, (Grid *)self)) return NULL;
    const bmz_status status = bmz_grid_edit(call.grid->grid, &edit, &call.error);
    const bool costs = bmz_grid_has_costs(call.grid->grid);
    return finish(&call, status) ? PyBool_FromLong(costs) : NULL;
}

static PyObject *add_clearance(PyObject *self, PyObject *arguments) {
    double radius;
    Call call;
    if (!PyArg_ParseTuple(arguments, "d", &radius) || !bmz_py_begin_write(&call, (Grid *)self)) return NULL;
    const bmz_status status = call.grid->maze ? bmz_maze_add_clearance(call.grid->maze, radius, &call.error)
                                              : bmz_grid_add_clearance(call.grid->grid, radius, &call.error);
    return finish(&call, status) ? Py_NewRef(Py_None) : NULL;
}

#define METHOD(name) \
    { #name, bmz_py_##name, METH_VARARGS, NULL }

static PyMethodDef methods[] = {
    {"shape", shape, METH_NOARGS, NULL},
    {"has_costs", has_costs, METH_NOARGS, NULL},
    {"copy_cells", copy_cells, METH_VARARGS, NULL},
    {"cell", read_cell, METH_VARARGS, NULL},
    METHOD(edit),
    {"add_clearance", add_clearance, METH_VARARGS, NULL},
    {"index_facts", bmz_py_index_facts, METH_O, NULL},
    METHOD(solve),
    METHOD(solve_batch),
    METHOD(field),
    METHOD(field_batch),
    METHOD(field_route),
    METHOD(matrix),
    METHOD(regions),
    METHOD(in_sight),
    METHOD(field_to_walls),
    METHOD(verify),
    METHOD(verify_polyline),
    METHOD(explain),
    METHOD(index),
    METHOD(draw_maze),
    METHOD(draw_route),
    METHOD(draw_polyline),
    METHOD(draw_field),
    METHOD(draw_search),
    METHOD(maze_facts),
    METHOD(maze_ends),
    METHOD(maze_unknown),
    METHOD(cell_at),
    METHOD(point_at),
    METHOD(points_at),
    METHOD(read_queries),
    METHOD(read_initial),
    {0},
};

/* NOLINTNEXTLINE(performance-no-int-to-ptr): ISO C has no direct cast from a function. */
static PyType_Slot slots[] = {{Py_tp_dealloc, (void *)(uintptr_t)destroy}, {Py_tp_methods, methods}, {0}};

PyType_Spec bmz_py_grid_spec = {"bitmaze._core.Grid", sizeof(Grid), 0,
                                Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
