#include "support/terrain.h"

#include "support/heap.h"

#include <math.h>

bmz_solver_options rule_number(int number) {
    if (number == 0) return (bmz_solver_options){.size = sizeof(bmz_solver_options), .moves = 4};
    return (bmz_solver_options){.size = sizeof(bmz_solver_options),
                                .moves = 8,
                                .corners = (uint32_t)number % 3,
                                .diagonal = (uint32_t)number % 2};
}

static bmz_status create_grid(const Terrain *terrain, const bmz_grid_options *options, bmz_grid **grid,
                              bmz_error *error) {
    const Model *model = &terrain->model;
    bmz_volume *volume = NULL;
    bmz_status status = terrain->levels ? bmz_volume_create(terrain->levels, level_rows(terrain), model->cols,
                                                            options, &volume, error)
                                        : bmz_grid_create(model->rows, model->cols, options, grid, error);
    if (terrain->levels) *grid = bmz_volume_grid(volume);
    for (size_t i = 0; terrain->exits && i < model_size(model) && status == BMZ_OK; i++)
        if (terrain->exits[i] != BMZ_ALL_EXITS)
            status = bmz_grid_set_exits(*grid, model_cell(model, i), terrain->exits[i], error);
    return status;
}

bmz_status terrain_to_grid(const Terrain *terrain, bool with_costs, const bmz_allocator *allocator,
                           bmz_grid **grid, bmz_error *error) {
    const Model *model = &terrain->model;
    bmz_grid_options options = {.size = sizeof options, .allocator = allocator};
    if (!with_costs) {
        options.walls = model->walls;
        return create_grid(terrain, &options, grid, error);
    }
    /* A wall that hides a cost starts as floor, and is then closed. */
    double *costs = zeroed(model_size(model), sizeof *costs);
    for (size_t i = 0; i < model_size(model); i++)
        costs[i] = !model->walls[i] || terrain->costs[i] != 1 ? terrain->costs[i] : i % 2 ? 0 : INFINITY;
    options.costs = costs;
    bmz_status status = create_grid(terrain, &options, grid, error);
    free(costs);
    for (size_t i = 0; i < model_size(model) && status == BMZ_OK; i++)
        if (model->walls[i] && terrain->costs[i] != 1)
            status = bmz_grid_set_wall(*grid, model_cell(model, i), true, error);
    return status;
}

long double step_cost(const Terrain *terrain, bmz_cell from, bmz_cell to) {
    const Model *model = &terrain->model;
    const int rows = abs(to.row - from.row), cols = abs(to.col - from.col);
    if (rows > 1 || cols > 1 || rows + cols == 0 || !model_is_floor(model, from) ||
        !model_is_floor(model, to))
        return -1;
    const bmz_solver_options *rule = &terrain->rule;
    long double cost = terrain->costs[model_index(model, to)];
    if (rule->cost_rule == BMZ_COST_MEAN) cost = (cost + terrain->costs[model_index(model, from)]) / 2;
    const long double height = rule->cell_height > 0 ? rule->cell_height : 1,
                      width = rule->cell_width > 0 ? rule->cell_width : 1;
    if (rows + cols == 1) return cost * (rows ? height : width);
    const int walls = !model_is_floor(model, (bmz_cell){from.row, to.col}) +
                      !model_is_floor(model, (bmz_cell){to.row, from.col});
    if (terrain->rule.moves != 8 || walls > (int)terrain->rule.corners) return -1;
    if (rule->diagonal == BMZ_DIAGONAL_ONE || rule->diagonal_length > 0)
        return cost * width * fmax(rule->diagonal_length, 1);
    return cost * (height == width ? width * 1.41421356237309504880L : hypotl(height, width));
}

void spread_values(const Terrain *terrain, long double *distance, bool toward_sources) {
    const Model *model = &terrain->model;
    Heap heap = {0};
    for (size_t i = 0; i < model_size(model); i++)
        if (distance[i] < INFINITY) heap_push(&heap, (Waiting){distance[i], model_cell(model, i), 0});
    while (heap.count > 0) {
        const Waiting here = heap_pop(&heap);
        if (here.distance > distance[model_index(model, here.cell)]) continue;
        /* Of the nine cells around, the odd ones are a straight step away. */
        const int stride = terrain->rule.moves == 8 ? 1 : 2;
        for (int around = stride - 1; around < 9; around += stride) {
            const bmz_cell next = {here.cell.row + around / 3 - 1, here.cell.col + around % 3 - 1};
            if (!model_is_floor(model, next)) continue;
            long double *known = &distance[model_index(model, next)];
            if (*known <= here.distance) continue;
            const long double step =
                toward_sources ? step_cost(terrain, next, here.cell) : step_cost(terrain, here.cell, next);
            if (step >= 0) offer(&heap, known, (Waiting){here.distance + step, next, 0});
        }
    }
    free(heap.items);
}

long double *dijkstra(const Terrain *terrain, const bmz_cell *sources, size_t count, bool toward_sources) {
    const Model *model = &terrain->model;
    long double *distance = zeroed(model_size(model), sizeof *distance);
    for (size_t i = 0; i < model_size(model); i++) distance[i] = INFINITY;
    for (size_t i = 0; i < count; i++) distance[model_index(model, sources[i])] = 0;
    spread_values(terrain, distance, toward_sources);
    for (size_t i = 0; i < model_size(model); i++) distance[i] = distance[i] < INFINITY ? distance[i] : -1;
    return distance;
}

bool is_about(long double length, long double expected) {
    return length == expected ||
           (expected > 0 && expected < INFINITY && fabsl(length - expected) <= expected * 1e-12L);
}

void assert_length(double length, long double expected) {
    if (!is_about(length, expected)) fail_msg("%.17g is not %.17Lg", length, expected);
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
