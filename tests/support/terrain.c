#include "support/terrain.h"

long double step_cost(const Terrain *terrain, bmz_cell from, bmz_cell to) {
    const Model *model = &terrain->model;
    const int rows = abs(to.row - from.row), cols = abs(to.col - from.col);
    if (rows > 1 || cols > 1 || rows + cols == 0 || !model_is_floor(model, from) ||
        !model_is_floor(model, to))
        return -1;
    const long double cost = terrain->costs[model_index(model, to)];
    if (rows + cols == 1) return cost;
    const int walls = !model_is_floor(model, (bmz_cell){from.row, to.col}) +
                      !model_is_floor(model, (bmz_cell){to.row, from.col});
    if (terrain->rule.moves != 8 || walls > (int)terrain->rule.corners) return -1;
    return terrain->rule.diagonal == BMZ_DIAGONAL_ONE ? cost : cost * 1.41421356237309504880L;
}

/* Takes the nearest of the waiting cells out of their list. */
static size_t take_nearest(size_t *waiting, size_t *count, const long double *distance) {
    size_t best = 0;
    for (size_t i = 1; i < *count; i++)
        if (distance[waiting[i]] < distance[waiting[best]]) best = i;
    const size_t cell = waiting[best];
    waiting[best] = waiting[--*count];
    return cell;
}

long double *dijkstra(const Terrain *terrain, const bmz_cell *sources, size_t count, bool toward_sources) {
    const Model *model = &terrain->model;
    long double *distance = zeroed(model_size(model), sizeof *distance);
    size_t *waiting = zeroed(model_size(model) + count, sizeof *waiting);
    for (size_t i = 0; i < model_size(model); i++) distance[i] = -1;
    for (size_t i = 0; i < count; i++) distance[waiting[i] = model_index(model, sources[i])] = 0;
    while (count > 0) {
        const size_t here = take_nearest(waiting, &count, distance);
        const bmz_cell cell = model_cell(model, here);
        for (int around = 0; around < 9; around++) {
            const bmz_cell next = {cell.row + around / 3 - 1, cell.col + around % 3 - 1};
            const long double step =
                toward_sources ? step_cost(terrain, next, cell) : step_cost(terrain, cell, next);
            if (step < 0) continue;
            long double *known = &distance[model_index(model, next)];
            if (*known < 0) waiting[count++] = model_index(model, next);
            if (*known < 0 || distance[here] + step < *known) *known = distance[here] + step;
        }
    }
    free(waiting);
    return distance;
}

void assert_length(double length, long double expected) {
    const long double slack = expected > 0 ? expected * 1e-12L : 0;
    if (!(length >= expected - slack && length <= expected + slack))
        fail_msg("%.15g is not %.15Lg", length, expected);
}

void check_weighted_path(const Terrain *terrain, const bmz_route *route) {
    assert_non_null(route->path);
    assert_cell_equal(route->path[0], route->start);
    assert_cell_equal(route->path[route->steps], route->target);
    assert_cell_equal(route->path[route->steps > 0], route->first_step);
    long double total = 0;
    for (uint64_t i = 0; i < route->steps; i++) {
        const long double step = step_cost(terrain, route->path[i], route->path[i + 1]);
        assert_true(step > 0);
        total += step;
    }
    assert_length(route->length, total);
}
