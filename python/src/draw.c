/* Pictures, as bytes. A canvas comes as the tuple (format, width, height, cell_pixels, legend, base, xy). */
#include "core.h"

typedef struct Drawing {
    bmz_canvas canvas;
    char *bytes;
    size_t count, capacity;
    bool out_of_memory;
} Drawing;

static bool append(void *context, const void *bytes, size_t count) {
    Drawing *drawing = context;
    if (count == 0) return true;
    if (drawing->count + count > drawing->capacity) {
        char *larger = realloc(drawing->bytes, 2 * (drawing->count + count));
        if (!larger) return !(drawing->out_of_memory = true);
        drawing->bytes = larger;
        drawing->capacity = 2 * (drawing->count + count);
    }
    memcpy(drawing->bytes + drawing->count, bytes, count);
    drawing->count += count;
    return true;
}

static int to_drawing(PyObject *object, void *drawing) {
    unsigned format, width, height, cell_pixels, base;
    int legend, xy;
    if (!PyArg_ParseTuple(object, "IIIIpIp", &format, &width, &height, &cell_pixels, &legend, &base, &xy))
        return false;
    *(Drawing *)drawing = (Drawing){.canvas = {.size = sizeof(bmz_canvas),
                                               .format = format,
                                               .write = append,
                                               .context = drawing,
                                               .width = width,
                                               .height = height,
                                               .cell_pixels = cell_pixels,
                                               .legend = (uint32_t)legend,
                                               .base = base,
                                               .xy = (uint32_t)xy}};
    return true;
}

static bool begin_drawing(Call *call, PyObject *self, const Rule *rule, Drawing *drawing) {
    drawing->canvas.maze = ((Grid *)self)->maze;
    drawing->canvas.progress = &call->progress;
    return bmz_py_begin_read(call, (Grid *)self, rule);
}

static PyObject *finish_drawing(Call *call, bmz_status status, Drawing *drawing) {
    if (drawing->out_of_memory)
        call->error = (bmz_error){.status = BMZ_ERROR_MEMORY, .message = "out of memory"};
    PyObject *bytes =
        finish(call, status) ? PyBytes_FromStringAndSize(drawing->bytes, (Py_ssize_t)drawing->count) : NULL;
    free(drawing->bytes);
    return bytes;
}

PyObject *bmz_py_draw_maze(PyObject *self, PyObject *arguments) {
    Query query;
    Drawing drawing;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&O&", bmz_py_to_query, &query, to_drawing, &drawing) ||
        !begin_drawing(&call, self, NO_SOLVER, &drawing))
        return NULL;
    return finish_drawing(&call, bmz_draw_maze(call.grid->grid, &query.query, &drawing.canvas, &call.error),
                          &drawing);
}

/* From the verdict on a route. Its query may have opened further ends, which it crosses. */
static bmz_status leave_to_draw(bmz_status verdict, const Rule *rule) {
    if (verdict != BMZ_NO_PATH) return verdict;
    return rule->options.on_wall == BMZ_ON_WALL_OPEN ? BMZ_OK : BMZ_ERROR_ARGUMENT;
}

/* The cells are the caller's, so they are checked first. */
PyObject *bmz_py_draw_route(PyObject *self, PyObject *arguments) {
    Query query;
    CellList path;
    Rule rule;
    Drawing drawing;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&", bmz_py_to_query, &query, bmz_py_to_rule, &rule,
                          bmz_py_to_cells, &path, to_drawing, &drawing) ||
        !begin_drawing(&call, self, &rule, &drawing))
        return NULL;
    bmz_route route = {.size = sizeof route, .length = -1};
    bmz_status status =
        path.count ? bmz_verify(call.solver, path.cells, path.count, &route, &call.error) : BMZ_OK;
    status = leave_to_draw(status, &rule);
    if (path.count) route.steps = path.count - 1;
    const bool has_ends = query.starts.count > 0;
    if (status == BMZ_OK)
        status = bmz_draw_route(call.solver, has_ends ? &query.query : NULL, has_ends ? &route : NULL,
                                &drawing.canvas, &call.error);
    return finish_drawing(&call, status, &drawing);
}

static bmz_cell cell_at(bmz_position waypoint) {
    return (bmz_cell){(int32_t)fmin(fmax(waypoint.row, -1), INT32_MAX),
                      (int32_t)fmin(fmax(waypoint.col, -1), INT32_MAX)};
}

/* Under BMZ_CORNERS_ALWAYS a line may pass between two walls, where sight does not, so only its ends tell. */
static bool is_passable(const bmz_grid *grid, const Rule *rule, bmz_cell from, bmz_cell to) {
    if (rule->options.corners != BMZ_CORNERS_ALWAYS) return bmz_grid_in_sight(grid, from, to);
    return !bmz_grid_is_wall(grid, from) && !bmz_grid_is_wall(grid, to);
}

static bmz_status verify_waypoints(Call *call, const Rule *rule, const PositionList *line) {
    const bmz_grid *grid;
    const bmz_status status = bmz_solver_grid(call->solver, &grid, &call->error);
    for (size_t i = 1; status == BMZ_OK && i < line->count; i++) {
        const bmz_cell from = cell_at(line->positions[i - 1]), to = cell_at(line->positions[i]);
        if (is_passable(grid, rule, from, to)) continue;
        call->error = (bmz_error){.status = BMZ_ERROR_ARGUMENT};
        PyOS_snprintf(call->error.message, sizeof call->error.message, "straight line %zu is not clear", i);
        return BMZ_NO_PATH;
    }
    return status;
}

PyObject *bmz_py_draw_polyline(PyObject *self, PyObject *arguments) {
    Query query;
    PositionList line;
    Rule rule;
    Drawing drawing;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&", bmz_py_to_query, &query, bmz_py_to_rule, &rule,
                          bmz_py_to_positions, &line, to_drawing, &drawing) ||
        !begin_drawing(&call, self, &rule, &drawing))
        return NULL;
    bmz_route route = {.size = sizeof route};
    bmz_status status =
        leave_to_draw(rule.options.moves == BMZ_MOVES_ANY
                          ? bmz_verify_polyline(call.solver, line.positions, line.count, &route, &call.error)
                          : verify_waypoints(&call, &rule, &line),
                      &rule);
    route.polyline = line.positions;
    route.steps = line.count - 1;
    if (status == BMZ_OK)
        status = bmz_draw_route(call.solver, &query.query, &route, &drawing.canvas, &call.error);
    return finish_drawing(&call, status, &drawing);
}

PyObject *bmz_py_draw_field(PyObject *self, PyObject *arguments) {
    Rule rule;
    int type;
    Py_buffer field;
    Drawing drawing;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&iO&y*", bmz_py_to_rule, &rule, &type, to_drawing, &drawing, &field) ||
        !bmz_py_check_room(&field, cell_count((Grid *)self), field_item_size(type)))
        return NULL;
    drawing.canvas.moves = rule.options.moves;
    PyObject *bytes = NULL;
    if (begin_drawing(&call, self, NO_SOLVER, &drawing))
        bytes = finish_drawing(
            &call,
            bmz_draw_field(call.grid->grid, (bmz_field_type)type, field.buf, &drawing.canvas, &call.error),
            &drawing);
    PyBuffer_Release(&field);
    return bytes;
}

PyObject *bmz_py_draw_search(PyObject *self, PyObject *arguments) {
    Query query;
    Drawing drawing;
    Call call;
    if (!PyArg_ParseTuple(arguments, "O&O&", bmz_py_to_query, &query, to_drawing, &drawing) ||
        !begin_drawing(&call, self, &TEXTBOOK, &drawing))
        return NULL;
    query.query.progress = &call.progress;
    bmz_route route = {.size = sizeof route};
    bmz_trace trace = {.size = sizeof trace};
    bmz_status status = bmz_explain(call.solver, &query.query, &route, &trace, &call.error);
    if (status >= 0)
        status = bmz_draw_search(call.grid->grid, &query.query, &trace, &route, &drawing.canvas, &call.error);
    return finish_drawing(&call, status, &drawing);
}
