#include "support/placed.h"

#include <math.h>

static int32_t size_of(const Terrain *terrain) {
    return terrain->rule.unit_size ? (int32_t)terrain->rule.unit_size : 1;
}

static bool covers(const Terrain *terrain, bmz_cell place, bmz_cell cell) {
    return cell.row >= place.row && cell.row < place.row + size_of(terrain) && cell.col >= place.col &&
           cell.col < place.col + size_of(terrain);
}

/* With a grid, what clearance has closed counts as floor. */
static bool fits(const Terrain *terrain, const bmz_grid *grid, bmz_cell place) {
    for (bmz_cell cell = place; covers(terrain, place, cell); cell = (bmz_cell){cell.row + 1, place.col})
        for (; covers(terrain, place, cell); cell.col++)
            if (!model_is_floor(&terrain->model, cell) && !(grid && bmz_grid_in_clearance(grid, cell)))
                return false;
    return true;
}

/* Opens the end, and the real floor that is nearer to it than any place where the unit fits. */
static void open_end(const Terrain *terrain, const bmz_grid *grid, const Model *blocked, bmz_cell end,
                     Model *opened) {
    const Model *model = &terrain->model;
    if (fits(terrain, NULL, end)) return;
    size_t *queue = zeroed(model_size(model), sizeof *queue), count = 1;
    int32_t *depth = zeroed(model_size(model), sizeof *depth), last = INT32_MAX;
    depth[queue[0] = model_index(model, end)] = 1;
    for (size_t head = 0; head < count && depth[queue[head]] <= last; head++) {
        const bmz_cell cell = model_cell(model, queue[head]);
        opened->walls[queue[head]] = 0;
        for (int around = 0; around < 9; around++) {
            const bmz_cell next = {cell.row + around / 3 - 1, cell.col + around % 3 - 1};
            if ((around % 2 == 0 && terrain->rule.corners != BMZ_CORNERS_ALWAYS) ||
                !fits(terrain, grid, next) || !model_is_floor(blocked, next))
                continue;
            if (fits(terrain, NULL, next))
                last = depth[queue[head]];
            else if (!depth[model_index(model, next)])
                depth[queue[count++] = model_index(model, next)] = depth[queue[head]] + 1;
        }
    }
    free(queue), free(depth);
}

static bmz_cell nearest_floor(const Model *model, bmz_cell end) {
    bmz_cell nearest = end;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < model_size(model) && !model_is_floor(model, end); i++) {
        const bmz_cell cell = model_cell(model, i);
        const int64_t rows = cell.row - end.row, cols = cell.col - end.col;
        if (!model->walls[i] && rows * rows + cols * cols < least)
            least = rows * rows + cols * cols, nearest = cell;
    }
    return nearest;
}

static bmz_cell end_of(const bmz_query *query, size_t index) {
    return index < query->start_count ? query->starts[index] : query->targets[index - query->start_count];
}

static void close_blocked(const Terrain *terrain, const bmz_query *query, bmz_cell blocked, Model *model) {
    for (size_t i = 0;
         terrain->rule.on_wall == BMZ_ON_WALL_OPEN && i < query->start_count + query->target_count; i++)
        if (covers(terrain, end_of(query, i), blocked)) return;
    for (bmz_cell place = blocked; covers(terrain, place, blocked);
         place = (bmz_cell){place.row - 1, blocked.col})
        for (; covers(terrain, place, blocked); place.col--)
            if (model_has(model, place)) model->walls[model_index(model, place)] = 1;
}

Placed place_query(const Terrain *terrain, const bmz_grid *grid, const bmz_query *query) {
    const size_t cells = model_size(&terrain->model), ends = query->start_count + query->target_count;
    Placed placed = {.terrain = {model_open(terrain->model.rows, terrain->model.cols),
                                 zeroed(cells, sizeof(double)), terrain->rule, terrain->levels,
                                 terrain->exits}};
    Model *model = &placed.terrain.model;
    memcpy(placed.terrain.costs, terrain->costs, cells * sizeof(double));
    for (size_t i = 0; i < query->extra_count; i++)
        placed.terrain.costs[model_index(model, query->extra_cells[i])] += query->extra_costs[i];
    for (size_t i = 0; i < cells; i++) model->walls[i] = !fits(terrain, NULL, model_cell(model, i));
    Model blocked = model_open(model->rows, model->cols);
    for (size_t i = 0; i < query->blocked_count; i++)
        close_blocked(terrain, query, query->blocked[i], &blocked);
    for (size_t i = 0; terrain->rule.on_wall == BMZ_ON_WALL_OPEN && i < ends; i++)
        open_end(terrain, grid, &blocked, end_of(query, i), model);
    for (size_t i = 0; i < cells; i++) model->walls[i] |= blocked.walls[i];
    model_free(&blocked);
    for (size_t i = 0; i < ends; i++) {
        const bmz_cell end = terrain->rule.on_wall == BMZ_ON_WALL_NEAREST
                                 ? nearest_floor(model, end_of(query, i))
                                 : end_of(query, i);
        *(i < query->start_count ? &placed.starts[i] : &placed.targets[i - query->start_count]) = end;
        placed.is_refused |= !model_is_floor(model, end);
    }
    return placed;
}

void placed_free(Placed *placed) {
    model_free(&placed->terrain.model);
    free(placed->terrain.costs);
}

long double *placed_distances(const Placed *placed, const bmz_query *query, bool to_targets, size_t only) {
    const Model *model = &placed->terrain.model;
    const double *values = to_targets ? query->target_values : query->start_values;
    const size_t count = to_targets ? query->target_count : query->start_count;
    long double *distance = zeroed(model_size(model), sizeof *distance);
    for (size_t i = 0; i < model_size(model); i++)
        distance[i] = query->initial && !model->walls[i] ? query->initial[i] : INFINITY;
    for (size_t i = 0; i < count; i++) {
        long double *own = &distance[model_index(model, to_targets ? placed->targets[i] : placed->starts[i])];
        if (only >= count || only == i) *own = fminl(*own, values ? values[i] : 0);
    }
    spread_values(&placed->terrain, distance, to_targets);
    return distance;
}
