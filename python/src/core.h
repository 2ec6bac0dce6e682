/* The extension module behind the Python package. It only carries arguments and results across: the package
 * checks types and shapes and makes the arrays, and the library does the work. */
#ifndef BITMAZE_PYTHON_CORE_H
#define BITMAZE_PYTHON_CORE_H

#include "rule.h"
#include "turns.h"

#include <bitmaze/bitmaze.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NO_SOLVER NULL

typedef struct IdleSolver {
    Rule rule; /* it holds a reference to the tables */
    bmz_solver *solver;
    struct IdleSolver *next;
} IdleSolver;

void bmz_py_destroy_solver(IdleSolver *idle);

/* The GIL guards all of this, or else the guard of system.h. */
typedef struct Grid {
    PyObject_HEAD bmz_grid *grid;
    bmz_maze *maze;   /* the grid's owner, if it was read or generated */
    IdleSolver *idle; /* the latest first */
    Turn *line;       /* the calls that are under way or waiting */
} Grid;

extern PyTypeObject *bmz_py_grid_type;
extern PyType_Spec bmz_py_grid_spec;

/* Takes over the grid, or the maze, even on failure. */
PyObject *bmz_py_wrap(bmz_grid *grid, bmz_maze *maze);

/* A stretch of work without the GIL. Its `progress` takes the GIL back now and then, to let Ctrl-C in. */
typedef struct Call {
    Grid *grid;
    Turn *turn; /* NULL without a grid */
    IdleSolver *borrowed;
    bmz_solver *solver;
    PyThreadState *thread;
    double next_look;
    bmz_progress progress;
    bmz_error error;
    struct Call *outer; /* the call that a signal handler interrupted, on this thread */
} Call;

/* Each of these three releases the GIL, or else returns false with an exception set. */
bool bmz_py_begin_read(Call *call, Grid *grid, const Rule *rule);
bool bmz_py_begin_write(Call *call, Grid *grid);
bool bmz_py_begin_alone(Call *call);

/* Takes the GIL back. False, with an exception set, if the status is a failure. The solver's results
 * stay valid until bmz_py_end, which must follow. */
bool bmz_py_resume(Call *call, bmz_status status);
void bmz_py_end(Call *call);

static inline bool finish(Call *call, bmz_status status) {
    const bool fine = bmz_py_resume(call, status);
    bmz_py_end(call);
    return fine;
}

/* Takes over the item, which may be NULL with an exception set. */
static inline bool append_new(PyObject *list, PyObject *item) {
    const bool added = item && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    return added;
}

PyObject *bmz_py_raise(const bmz_error *error);
void bmz_py_after_fork(void);

/* Cells come as None, as one (row, col) tuple, or as bytes of int32 pairs, which no other thread can change.
 */
typedef struct CellList {
    const bmz_cell *cells;
    size_t count;
    bmz_cell one;
} CellList;

/* A query comes as the tuple (starts, targets, blocked, flags, within, facing, index, numbers). The last is
 * None, or (start values, target values, extra cells, extra costs), each as bytes or None. It must not move.
 */
typedef struct Query {
    bmz_query query;
    CellList starts, targets, blocked, extra;
} Query;

/* Positions come as bytes of pairs of doubles. */
typedef struct PositionList {
    const bmz_position *positions;
    size_t count;
} PositionList;

/* Converters for PyArg_ParseTuple. */
int bmz_py_to_cells(PyObject *object, void *list);
int bmz_py_to_positions(PyObject *object, void *list);
int bmz_py_to_query(PyObject *object, void *query);

/* Checks that a buffer has room for just that many items, and releases it if not. */
bool bmz_py_check_room(Py_buffer *buffer, size_t count, size_t item_size);

static inline size_t cell_count(const Grid *grid) {
    return (size_t)bmz_grid_rows(grid->grid) * (size_t)bmz_grid_cols(grid->grid);
}

static inline size_t field_item_count(const Grid *grid, uint64_t flags) {
    return cell_count(grid) * (flags & BMZ_QUERY_HEADINGS ? 4 : 1);
}

/* False, with an exception set, if a cell is off the grid. */
bool bmz_py_check_on_grid(const bmz_grid *grid, const CellList *list);

/* Its `buf` is NULL for None. False, with an exception set, unless it has just so many items. */
bool bmz_py_view(PyObject *object, bool writes, size_t count, size_t item_size, Py_buffer *buffer);

/* 0 for a number that is no bmz_field_type. */
static inline size_t field_item_size(int type) {
    static const size_t sizes[] = {sizeof(int32_t), sizeof(int16_t), sizeof(double), sizeof(int8_t),
                                   sizeof(float)};
    return type >= 0 && type <= BMZ_FIELD_FLOAT ? sizes[type] : 0;
}

static const Rule TEXTBOOK = {.options = {.size = sizeof(bmz_solver_options), .method = BMZ_METHOD_QUEUE}};

/* (status, length, steps, first step, the path or the polyline as bytes, or None). */
PyObject *bmz_py_from_route(bmz_status status, const bmz_route *route);

#define INDEX_CAPSULE "bitmaze.index"

/* The methods of Grid and the functions of the module; _core.pyi gives their arguments. */
typedef PyObject *Method(PyObject *self, PyObject *arguments);
Method bmz_py_solve, bmz_py_solve_batch, bmz_py_field, bmz_py_field_batch, bmz_py_field_route, bmz_py_regions,
    bmz_py_matrix, bmz_py_read_initial, bmz_py_verify, bmz_py_explain, bmz_py_index, bmz_py_index_facts,
    bmz_py_draw_maze, bmz_py_draw_route, bmz_py_draw_field, bmz_py_draw_search, bmz_py_maze_facts,
    bmz_py_maze_ends, bmz_py_cell_at, bmz_py_point_at, bmz_py_create, bmz_py_read, bmz_py_read_queries,
    bmz_py_generate, bmz_py_in_sight, bmz_py_field_to_walls, bmz_py_verify_polyline, bmz_py_draw_polyline,
    bmz_py_points_at, bmz_py_maze_unknown, bmz_py_set_exits, bmz_py_open_index, bmz_py_save_index;

#endif
