#include "support/reference.h"

Field reference_field(const Model *model, const bmz_cell *sources, size_t count) {
    const size_t size = model_size(model);
    const Field field = {zeroed(size, sizeof(int32_t)), zeroed(size, sizeof(int32_t)),
                         zeroed(size, sizeof(bmz_cell))};
    for (size_t i = 0; i < size; i++) field.distance[i] = -1;
    bmz_cell *queue = zeroed(size, sizeof *queue);
    int32_t tail = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t at = model_index(model, sources[i]);
        if (field.distance[at] == 0) continue;
        field.distance[at] = 0;
        field.parent[at] = sources[i];
        queue[tail++] = sources[i];
    }
    for (int32_t head = 0; head < tail; head++) {
        const size_t from = model_index(model, queue[head]);
        field.order[from] = head;
        for (int move = 0; move < 4; move++) {
            const bmz_cell next = model_step(queue[head], move);
            if (!model_is_floor(model, next) || field.distance[model_index(model, next)] >= 0) continue;
            field.distance[model_index(model, next)] = field.distance[from] + 1;
            field.parent[model_index(model, next)] = queue[head];
            queue[tail++] = next;
        }
    }
    free(queue);
    return field;
}

void field_free(Field *field) {
    free(field->distance);
    free(field->order);
    free(field->parent);
}

const bmz_cell *first_target(const Model *model, const Field *field, const bmz_query *query) {
    const bmz_cell *first = NULL;
    for (size_t i = 0; i < query->target_count; i++) {
        const size_t at = model_index(model, query->targets[i]);
        if (field->distance[at] < 0) continue;
        if (!first || field->order[at] < field->order[model_index(model, *first)]) first = &query->targets[i];
    }
    return first;
}

void check_path(const Model *model, const bmz_route *route) {
    const bmz_cell *path = route->path;
    assert_non_null(path);
    assert_cell_equal(path[0], route->start);
    assert_cell_equal(path[route->steps], route->target);
    for (uint64_t i = 0; i <= route->steps; i++) assert_true(model_is_floor(model, path[i]));
    for (uint64_t i = 0; i < route->steps; i++)
        assert_int_equal(abs(path[i + 1].row - path[i].row) + abs(path[i + 1].col - path[i].col), 1);
}

static bool among(bmz_cell cell, const bmz_cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (same_cell(cell, cells[i])) return true;
    return false;
}

/* The route's ends are the query's, and are that far from each other. */
static void check_ends(const Model *model, const Field *field, const bmz_query *query,
                       const bmz_route *route) {
    assert_true(among(route->start, query->starts, query->start_count));
    assert_true(among(route->target, query->targets, query->target_count));
    const size_t target = model_index(model, route->target);
    assert_int_equal(field->distance[target], route->steps);
    if (query->start_count == 1 || route->path) return;
    Field from_start = reference_field(model, &route->start, 1);
    assert_int_equal(from_start.distance[target], route->steps);
    field_free(&from_start);
}

static void check_classic_route(const Model *model, const Field *field, bmz_cell cell,
                                const bmz_route *route) {
    assert_cell_equal(route->target, cell);
    for (uint64_t i = route->steps + 1; i-- > 0; cell = field->parent[model_index(model, cell)])
        if (route->path) assert_cell_equal(route->path[i], cell);
    assert_cell_equal(route->start, cell);
}

bmz_route check_solve(const Model *model, const Field *field, bmz_solver *solver, bmz_method method,
                      const bmz_query *query) {
    const bmz_cell *target = first_target(model, field, query);
    bmz_route route = {.size = sizeof route};
    assert_int_equal(bmz_solve(solver, query, &route, NULL), target ? BMZ_OK : BMZ_NO_PATH);
    if (!target) {
        assert_true(route.length == -1);
        assert_null(route.path);
        return route;
    }
    assert_int_equal(route.steps, field->distance[model_index(model, *target)]);
    assert_true(route.length == (double)route.steps);
    if (query->flags & BMZ_QUERY_PATH)
        check_path(model, &route);
    else
        assert_null(route.path);
    check_ends(model, field, query, &route);
    if (method == BMZ_METHOD_QUEUE) check_classic_route(model, field, *target, &route);
    return route;
}

bmz_solver *make_solver(const bmz_grid *grid, bmz_method method) {
    const bmz_solver_options options = {.size = sizeof options, .method = method};
    bmz_solver *solver = NULL;
    assert_ok(bmz_solver_create(grid, &options, &solver, NULL));
    return solver;
}
