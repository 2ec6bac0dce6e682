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
    for (int rule = 0; rule < RULE_COUNT; rule++)
        for (IdleSolver *idle; (idle = self->idle[rule]); PyMem_Free(idle)) {
            self->idle[rule] = idle->next;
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
    int rows, cols, kind;
    Py_buffer cells;
    Call call;
    if (!PyArg_ParseTuple(arguments, "iiCy*", &rows, &cols, &kind, &cells) ||
        !bmz_py_check_room(&cells, (size_t)rows * (size_t)cols, kind == 'c' ? sizeof(double) : 1))
        return NULL;
    const bmz_grid_options options = {.size = sizeof options,
                                      .walls = kind == 'w' ? cells.buf : NULL,
                                      .floor = kind == 'f' ? cells.buf : NULL,
                                      .costs = kind == 'c' ? cells.buf : NULL};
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

static void copy_costs(const bmz_grid *grid, double *costs) {
    for (bmz_cell cell = {0, 0}; cell.row < bmz_grid_rows(grid); cell.row++)
        for (cell.col = 0; cell.col < bmz_grid_cols(grid); cell.col++) *costs++ = bmz_grid_cost(grid, cell);
}

static PyObject *copy_cells(PyObject *self, PyObject *arguments) {
    int of_costs;
    Py_buffer out;
    Call call;
    if (!PyArg_ParseTuple(arguments, "pw*", &of_costs, &out) ||
        !bmz_py_check_room(&out, cell_count((Grid *)self), of_costs ? sizeof(double) : 1))
        return NULL;
    const bool begun = bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER);
    if (begun) {
        if (of_costs)
            copy_costs(call.grid->grid, out.buf);
        else
            bmz_grid_walls(call.grid->grid, out.buf);
        finish(&call, BMZ_OK);
    }
    PyBuffer_Release(&out);
    return begun ? Py_NewRef(Py_None) : NULL;
}

/* An edit of several cells is checked whole before any is changed. */
static bmz_status edit_cells(bmz_grid *grid, const CellList *list, bool sets_cost, double value,
                             bmz_error *error) {
    for (size_t i = 0; i < list->count; i++) {
        const bmz_status status =
            bmz_grid_set_wall(grid, list->cells[i], bmz_grid_is_wall(grid, list->cells[i]), error);
        if (status != BMZ_OK) return status;
    }
    bmz_status status = BMZ_OK;
    for (size_t i = 0; i < list->count && status == BMZ_OK; i++)
        status = sets_cost ? bmz_grid_set_cost(grid, list->cells[i], value, error)
                           : bmz_grid_set_wall(grid, list->cells[i], value != 0, error);
    return status;
}

static PyObject *edit(PyObject *self, PyObject *arguments) {
    CellList cells;
    int sets_cost;
    double value;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&pd", bmz_py_to_cells, &cells, &sets_cost, &value) ||
        !bmz_py_begin_write(&call, (Grid *)self))
        return NULL;
    return finish(&call, edit_cells(call.grid->grid, &cells, sets_cost, value, &call.error))
               ? Py_NewRef(Py_None)
               : NULL;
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
    {"edit", edit, METH_VARARGS, NULL},
    {"add_clearance", add_clearance, METH_VARARGS, NULL},
    {"index_facts", bmz_py_index_facts, METH_O, NULL},
    METHOD(solve),
    METHOD(solve_batch),
    METHOD(field),
    METHOD(field_batch),
    METHOD(field_route),
    METHOD(regions),
    METHOD(verify),
    METHOD(explain),
    METHOD(index),
    METHOD(draw_route),
    METHOD(draw_field),
    METHOD(draw_search),
    METHOD(maze_facts),
    METHOD(maze_ends),
    METHOD(cell_at),
    METHOD(point_at),
    METHOD(read_queries),
    {0},
};

static PyType_Slot slots[] = {{Py_tp_dealloc, __extension__(void *) destroy}, {Py_tp_methods, methods}, {0}};

PyType_Spec bmz_py_grid_spec = {"bitmaze._core.Grid", sizeof(Grid), 0,
                                Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
