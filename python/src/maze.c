/* Mazes: reading, generating, their marks and their frame. A source comes as (path, data), one of them None.
 */
#include "core.h"

static int to_source(PyObject *object, void *address) {
    bmz_source *source = address;
    PyObject *path, *data;
    if (!PyArg_ParseTuple(object, "OO", &path, &data)) return false;
    *source = (bmz_source){.size = sizeof *source};
    if (path != Py_None) return PyArg_Parse(path, "y", &source->path);
    source->data = PyBytes_AsString(data);
    source->data_size = source->data ? (size_t)PyBytes_Size(data) : 0;
    return source->data != NULL;
}

PyObject *bmz_py_read(PyObject *self, PyObject *arguments) {
    (void)self;
    bmz_source source;
    Call call;
    bmz_read_options options = {.size = sizeof options, .progress = &call.progress};
    unsigned unknown, outside;
    int costs, base, xy, all_starts, thin, one_way;
    Py_ssize_t most;
    bmz_reader *reader;
    if (!PyArg_ParseTuple(arguments, "O&zzzIpippIppn", to_source, &source, &options.walls,
                          &options.start_mark, &options.target_mark, &unknown, &costs, &base, &xy,
                          &all_starts, &outside, &thin, &one_way, &most))
        return NULL;
    options.unknown = unknown;
    options.outside = outside;
    options.costs = (uint64_t)costs;
    options.base = base == 1;
    options.has_base = base >= 0;
    options.xy = (uint64_t)xy;
    options.all_starts = (uint64_t)all_starts;
    options.thin = (uint64_t)thin;
    options.one_way = (uint64_t)one_way;
    if (!bmz_py_begin_alone(&call) ||
        !finish(&call, bmz_reader_create(&source, &options, &reader, &call.error)))
        return NULL;
    PyObject *mazes = PyList_New(0);
    for (bmz_maze *maze; mazes && PyList_Size(mazes) < most;) {
        const bool fine = PyErr_CheckSignals() == 0 && bmz_py_begin_alone(&call) &&
                          finish(&call, bmz_reader_next(reader, &maze, &call.error));
        if (fine && !maze) break;
        if (!fine || !append_new(mazes, bmz_py_wrap(NULL, maze))) Py_CLEAR(mazes);
    }
    bmz_reader_destroy(reader);
    return mazes;
}

/* The list's kind is 'q' for queries, 'c' for cells or 'l' for links. */
PyObject *bmz_py_read_queries(PyObject *self, PyObject *arguments) {
    bmz_source source;
    bmz_query_reader *reader;
    Call call;
    int base, xy, kind;
    if (!PyArg_ParseTuple(arguments, "O&ipC", to_source, &source, &base, &xy, &kind) ||
        !bmz_py_begin_alone(&call) ||
        !finish(&call, bmz_query_reader_create(&source, ((Grid *)self)->grid, &reader, &call.error)))
        return NULL;
    bmz_error error;
    PyObject *queries = bmz_query_reader_use_notation(reader, base, xy, &error) == BMZ_OK &&
                                (kind != 'c' || bmz_query_reader_use_cells(reader, &error) == BMZ_OK) &&
                                (kind != 'l' || bmz_query_reader_use_links(reader, &error) == BMZ_OK)
                            ? PyList_New(0)
                            : bmz_py_raise(&error);
    while (queries) {
        bmz_listed_query query = {.size = sizeof query};
        bmz_status status = BMZ_OK;
        const bool fine = PyErr_CheckSignals() == 0 && bmz_py_begin_alone(&call) &&
                          finish(&call, status = bmz_query_reader_next(reader, &query, &call.error));
        if (fine && status == BMZ_END) break;
        if (!fine || !append_new(queries, Py_BuildValue("iiiid", query.start.row, query.start.col,
                                                        query.target.row, query.target.col, query.length)))
            Py_CLEAR(queries);
    }
    bmz_query_reader_destroy(reader);
    return queries;
}

PyObject *bmz_py_read_initial(PyObject *self, PyObject *arguments) {
    bmz_source source;
    Py_buffer values;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&w*", to_source, &source, &values) ||
        !bmz_py_check_room(&values, cell_count((Grid *)self), sizeof(double)))
        return NULL;
    const bool fine = bmz_py_begin_alone(&call) &&
                      finish(&call, bmz_read_initial(&source, ((Grid *)self)->grid, values.buf, &call.error));
    PyBuffer_Release(&values);
    return fine ? Py_NewRef(Py_None) : NULL;
}

PyObject *bmz_py_generate(PyObject *self, PyObject *arguments) {
    (void)self;
    int kind, rows, cols, unsolvable, tricky;
    unsigned long long seed;
    Call call;
    if (!PyArg_ParseTuple(arguments, "iiiKpp", &kind, &rows, &cols, &seed, &unsolvable, &tricky) ||
        !bmz_py_begin_alone(&call))
        return NULL;
    const bmz_generate_options options = {.size = sizeof options,
                                          .progress = &call.progress,
                                          .seed = seed,
                                          .unsolvable = (uint64_t)unsolvable,
                                          .tricky = (uint64_t)tricky};
    bmz_maze *maze;
    return finish(&call, bmz_generate((bmz_maze_kind)kind, rows, cols, &options, &maze, &call.error))
               ? bmz_py_wrap(NULL, maze)
               : NULL;
}

static bmz_maze *maze_of(PyObject *self) {
    if (!((Grid *)self)->maze) PyErr_SetString(PyExc_ValueError, "this grid is of no maze");
    return ((Grid *)self)->maze;
}

PyObject *bmz_py_maze_facts(PyObject *self, PyObject *arguments) {
    (void)arguments;
    const bmz_maze *maze = maze_of(self);
    Call call;
    if (!maze || !bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER)) return NULL;
    bmz_frame frame = {.size = sizeof frame};
    bmz_maze_frame(maze, &frame, NULL);
    bmz_py_resume(&call, BMZ_OK);
    PyObject *facts =
        Py_BuildValue("sssd(dd)d", bmz_maze_format(maze), bmz_maze_notes(maze), bmz_maze_wall_hint(maze),
                      frame.resolution, frame.origin.x, frame.origin.y, frame.yaw);
    bmz_py_end(&call);
    return facts;
}

PyObject *bmz_py_maze_ends(PyObject *self, PyObject *arguments) {
    Query query;
    int needed;
    Call call;
    bmz_maze *maze = maze_of(self);
    if (!maze || !PyArg_ParseTuple(arguments, "O&i", bmz_py_to_query, &query, &needed) ||
        !bmz_py_begin_write(&call, (Grid *)self))
        return NULL;
    const bmz_query *ends = &query.query;
    PyObject *result = NULL;
    if (bmz_py_resume(&call, bmz_maze_ends(maze, (bmz_end)needed, &query.query, &call.error)))
        result = Py_BuildValue(
            "y#y#", (const char *)ends->starts, (Py_ssize_t)(ends->start_count * sizeof(bmz_cell)),
            (const char *)ends->targets, (Py_ssize_t)(ends->target_count * sizeof(bmz_cell)));
    bmz_py_end(&call);
    return result;
}

PyObject *bmz_py_maze_unknown(PyObject *self, PyObject *arguments) {
    Py_buffer mask;
    Call call;
    const bmz_maze *maze = maze_of(self);
    if (!maze || !PyArg_ParseTuple(arguments, "w*", &mask) ||
        !bmz_py_check_room(&mask, cell_count((Grid *)self), 1))
        return NULL;
    const bool fine =
        bmz_py_begin_alone(&call) && finish(&call, bmz_maze_unknown(maze, mask.buf, &call.error));
    PyBuffer_Release(&mask);
    return fine ? Py_NewRef(Py_None) : NULL;
}

PyObject *bmz_py_cell_at(PyObject *self, PyObject *arguments) {
    bmz_point point;
    bmz_cell cell;
    bmz_error error;
    if (!maze_of(self) || !PyArg_ParseTuple(arguments, "(dd)", &point.x, &point.y)) return NULL;
    return bmz_maze_cell_at(maze_of(self), point, &cell, &error) == BMZ_OK
               ? Py_BuildValue("ii", cell.row, cell.col)
               : bmz_py_raise(&error);
}

PyObject *bmz_py_point_at(PyObject *self, PyObject *arguments) {
    CellList cell;
    bmz_point point;
    bmz_error error;
    if (!maze_of(self) || !PyArg_ParseTuple(arguments, "O&", bmz_py_to_cells, &cell)) return NULL;
    if (cell.count != 1) return PyErr_Format(PyExc_ValueError, "give one cell");
    return bmz_maze_point_at(maze_of(self), cell.cells[0], &point, &error) == BMZ_OK
               ? Py_BuildValue("dd", point.x, point.y)
               : bmz_py_raise(&error);
}

PyObject *bmz_py_points_at(PyObject *self, PyObject *arguments) {
    PositionList places;
    Py_buffer points;
    Call call;
    const bmz_maze *maze = maze_of(self);
    if (!maze || !PyArg_ParseTuple(arguments, "O&w*", bmz_py_to_positions, &places, &points) ||
        !bmz_py_check_room(&points, places.count, sizeof(bmz_point)))
        return NULL;
    const bool fine =
        bmz_py_begin_alone(&call) && finish(&call, bmz_maze_points_at(maze, NULL, places.positions,
                                                                      places.count, points.buf, &call.error));
    PyBuffer_Release(&points);
    return fine ? Py_NewRef(Py_None) : NULL;
}
