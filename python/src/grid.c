/* The Grid type: its life, its cells and its edits. */
#include "core.h"

static void destroy_grid(bmz_grid *grid) {
    if (bmz_grid_volume(grid))
        bmz_volume_destroy(bmz_grid_volume(grid));
    else
        bmz_grid_destroy(grid);
}

PyObject *bmz_py_wrap(bmz_grid *grid, bmz_maze *maze) {
    Grid *self = (Grid *)PyType_GenericAlloc(bmz_py_grid_type, 0);
    if (self) {
        self->grid = maze ? bmz_maze_grid(maze) : grid;
        self->maze = maze;
    } else {
        bmz_maze_destroy(maze);
        if (grid) destroy_grid(grid);
    }
    return (PyObject *)self;
}

static void destroy(PyObject *object) {
    Grid *self = (Grid *)object;
    for (IdleSolver *idle; (idle = self->idle); bmz_py_destroy_solver(idle)) self->idle = idle->next;
    bmz_py_free_line(&self->line);
    if (self->maze)
        bmz_maze_destroy(self->maze);
    else
        destroy_grid(self->grid);
    PyObject_Free(self);
    Py_DECREF(bmz_py_grid_type);
}

static size_t item_size(int kind) {
    if (kind == 'e') return sizeof(uint32_t);
    return kind == 'c' ? sizeof(double) : kind == 's' ? sizeof(float) : 1;
}

/* The third side is below 0 for a flat grid. */
static bmz_status create(const int sides[3], const bmz_grid_options *options, bmz_grid **grid,
                         bmz_error *error) {
    if (sides[2] < 0) return bmz_grid_create(sides[0], sides[1], options, grid, error);
    bmz_volume *volume;
    const bmz_status status = bmz_volume_create(sides[0], sides[1], sides[2], options, &volume, error);
    if (status == BMZ_OK) *grid = bmz_volume_grid(volume);
    return status;
}

PyObject *bmz_py_create(PyObject *self, PyObject *arguments) {
    (void)self;
    int sides[3] = {0, 0, -1}, kind, nan_is_wall;
    Py_buffer cells;
    Call call;
    if (!PyArg_ParseTuple(arguments, "Cpy*ii|i", &kind, &nan_is_wall, &cells, &sides[0], &sides[1],
                          &sides[2]) ||
        !bmz_py_check_room(&cells, (size_t)sides[0] * (size_t)sides[1] * (size_t)abs(sides[2]),
                           item_size(kind)))
        return NULL;
    const bmz_grid_options options = {.size = sizeof options,
                                      .walls = kind == 'w' ? cells.buf : NULL,
                                      .floor = kind == 'f' ? cells.buf : NULL,
                                      .costs = kind == 'c' ? cells.buf : NULL,
                                      .float_costs = kind == 's' ? cells.buf : NULL,
                                      .nan_is_wall = (uint64_t)nan_is_wall};
    bmz_grid *grid = NULL;
    const bool fine = bmz_py_begin_alone(&call) && finish(&call, create(sides, &options, &grid, &call.error));
    PyBuffer_Release(&cells);
    return fine ? bmz_py_wrap(grid, NULL) : NULL;
}

static PyObject *shape(PyObject *self, PyObject *unused) {
    (void)unused;
    bmz_grid *grid = ((Grid *)self)->grid;
    const bmz_volume *volume = bmz_grid_volume(grid);
    return volume ? Py_BuildValue("iii", bmz_volume_levels(volume), bmz_volume_rows(volume),
                                  bmz_volume_cols(volume))
                  : Py_BuildValue("ii", bmz_grid_rows(grid), bmz_grid_cols(grid));
}

static PyObject *ask(PyObject *self, bool (*question)(const bmz_grid *grid)) {
    Call call;
    if (!bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER)) return NULL;
    const bool answer = question(call.grid->grid);
    finish(&call, BMZ_OK);
    return PyBool_FromLong(answer);
}

static PyObject *has_costs(PyObject *self, PyObject *unused) {
    (void)unused;
    return ask(self, bmz_grid_has_costs);
}

static PyObject *has_closed_exits(PyObject *self, PyObject *unused) {
    (void)unused;
    return ask(self, bmz_grid_has_closed_exits);
}

/* Each cell's cost or exits, or whether it is a soft wall, or whether clearance has closed it. */
static void copy_each(const bmz_grid *grid, int kind, void *out) {
    size_t at = 0;
    for (bmz_cell cell = {0, 0}; cell.row < bmz_grid_rows(grid); cell.row++)
        for (cell.col = 0; cell.col < bmz_grid_cols(grid); cell.col++, at++) {
            if (kind == 'c')
                ((double *)out)[at] = bmz_grid_cost(grid, cell);
            else if (kind == 'e')
                ((uint32_t *)out)[at] = bmz_grid_exits(grid, cell);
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
        !bmz_py_check_room(&out, cell_count((Grid *)self), item_size(kind)))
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
    const unsigned exits = bmz_grid_exits(grid, cell);
    finish(&call, BMZ_OK);
    return Py_BuildValue("dNNI", cost, PyBool_FromLong(in_clearance), PyBool_FromLong(is_soft), exits);
}

/* The items come as bytes, which no other thread can change once they are checked. */
static PyObject *edit_cells(PyObject *self, PyObject *arguments) {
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
    if ((size_t)size != count * item_size(kind))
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
    {"has_closed_exits", has_closed_exits, METH_NOARGS, NULL},
    {"copy_cells", copy_cells, METH_VARARGS, NULL},
    {"cell", read_cell, METH_VARARGS, NULL},
    {"edit", edit_cells, METH_VARARGS, NULL},
    METHOD(set_exits),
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
    METHOD(save_index),
    {"open_index", bmz_py_open_index, METH_O, NULL},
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
