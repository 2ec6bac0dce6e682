/* Edits, made to the grid and the model alike. */
#include "stateful/actions.h"

#include <math.h>

static void check_cell(const World *world, bmz_cell cell) {
    const size_t at = model_index(&world->map.model, cell);
    assert_int_equal(bmz_grid_has_costs(world->grid), world->has_costs);
    assert_int_equal(bmz_grid_is_wall(world->grid, cell), world->map.model.walls[at]);
    assert_true(bmz_grid_cost(world->grid, cell) == world->costs[at]);
}

static void set_wall(World *world, bmz_cell cell, bool wall) {
    uint8_t *known = &world->map.model.walls[model_index(&world->map.model, cell)];
    if (wall && world->has_costs && chance(world, 20))
        assert_ok(bmz_grid_set_cost(world->grid, cell, chance(world, 50) ? 0 : INFINITY, NULL));
    else
        assert_ok(bmz_grid_set_wall(world->grid, cell, wall, NULL));
    world->index_is_stale |= *known != wall;
    *known = wall;
    check_cell(world, cell);
}

static void flip_wall(World *world, bmz_cell cell) {
    set_wall(world, cell, model_is_floor(&world->map.model, cell));
}

/* Refuses each allocation in turn, until the call gets through. */
static void set_cost(World *world, bmz_cell cell, double cost) {
    for (size_t refused = 1;; refused++) {
        world->ledger.fail_at = world->ledger.requests + refused;
        const bmz_status status = bmz_grid_set_cost(world->grid, cell, cost, NULL);
        if (status == BMZ_OK) break;
        assert_int_equal(status, BMZ_ERROR_MEMORY);
        assert_true(world->ledger.requests >= world->ledger.fail_at);
        check_cell(world, cell);
        if (world->index) assert_int_equal(bmz_index_is_stale(world->index), world->index_is_stale);
    }
    world->ledger.fail_at = 0;
    const size_t at = model_index(&world->map.model, cell);
    world->index_is_stale |= world->map.model.walls[at] || world->costs[at] != cost;
    world->map.model.walls[at] = 0;
    world->costs[at] = cost;
    world->has_costs = true;
    check_cell(world, cell);
}

/* One that the grid may need another way of storing for. */
static double odd_cost(World *world) {
    static const double costs[] = {0.5, 0.1, 2e-16, 255, 256, 65535, 65536, 1e9, BMZ_MIN_COST, BMZ_MAX_COST};
    return costs[random_below(&world->random, COUNT_OF(costs))];
}

static void change(World *world, bmz_cell cell) {
    if (world->has_costs && chance(world, 50))
        set_cost(world, cell, any_cost(&world->random, world->cost_kind, cell));
    else
        flip_wall(world, cell);
}

static bmz_cell any_cell(World *world) { return model_any_cell(&world->map.model, &world->random); }

static void finish(World *world) {
    const Model *model = &world->map.model;
    if (!memchr(model->walls, 0, model_size(model))) set_wall(world, any_cell(world), false);
    check_grid(model, world->grid);
    world_note_edit(world);
}

void edit_cell(World *world) {
    const bmz_cell cell = any_cell(world);
    if (world->is_old && chance(world, 50))
        set_cost(world, cell, odd_cost(world));
    else
        change(world, cell);
    finish(world);
}

void edit_by_last_route(World *world) {
    for (int left = random_between(&world->random, 1, 4); left > 0; left--)
        change(world, cell_by_route(&world->map.model, &world->random, world->last_route));
    finish(world);
}

/* From 1 to 8,193, at or next to a power of two, where a journal of edits may overflow. */
static size_t burst_size(World *world) {
    const int32_t power = 2 << random_below(&world->random, 13);
    return (size_t)random_between(&world->random, power - 1, power + 1);
}

/* Until the world is old, most of a burst flips walls there and back, so that the map keeps its kind. The
 * edits that last come first and last, where a journal is likeliest to lose them. */
void edit_burst(World *world) {
    const Model *model = &world->map.model;
    size_t left = burst_size(world) - 1;
    change(world, cell_by_route(model, &world->random, world->last_route));
    for (; !world->is_old && left > 2; left -= 2) {
        const bmz_cell cell = any_cell(world);
        flip_wall(world, cell);
        flip_wall(world, cell);
    }
    const bmz_cell centre = cell_by_route(model, &world->random, world->last_route);
    const bool clustered = chance(world, 50);
    for (; left > 0; left--)
        change(world, clustered ? cell_near(model, &world->random, centre, 12) : any_cell(world));
    finish(world);
}

/* A rectangle, or its cells as a list, in one call. */
void edit_many(World *world) {
    enum { SIDE = 12 };
    const Model *model = &world->map.model;
    const bmz_cell corner = cell_by_route(model, &world->random, world->last_route);
    bmz_cell cells[SIDE * SIDE] = {0};
    uint8_t walls[SIDE * SIDE];
    double costs[SIDE * SIDE];
    bmz_edit edit = {.size = sizeof edit,
                     .corner = corner,
                     .rows = (int32_t)fmin(random_between(&world->random, 1, SIDE), model->rows - corner.row),
                     .cols = (int32_t)fmin(random_between(&world->random, 1, SIDE), model->cols - corner.col),
                     .nan_is_wall = true};
    const bool sets_costs = world->has_costs && chance(world, 60);
    for (int32_t i = 0; i < edit.rows * edit.cols; i++) {
        cells[i] = (bmz_cell){corner.row + i / edit.cols, corner.col + i % edit.cols};
        const size_t at = model_index(model, cells[i]);
        walls[i] = chance(world, 25);
        costs[i] = walls[i]     ? (i % 2 ? NAN : 0)
                   : sets_costs ? any_cost(&world->random, world->cost_kind, cells[i])
                                : world->costs[at];
        world->index_is_stale |= model->walls[at] != walls[i] || (!walls[i] && world->costs[at] != costs[i]);
        model->walls[at] = walls[i];
        if (!walls[i]) world->costs[at] = costs[i];
    }
    if (chance(world, 50)) edit.cells = cells, edit.count = (size_t)edit.rows * (size_t)edit.cols;
    edit.walls = sets_costs ? NULL : walls;
    edit.costs = sets_costs ? costs : NULL;
    assert_ok(bmz_grid_edit(world->grid, &edit, NULL));
    for (int32_t i = 0; i < edit.rows * edit.cols; i++) check_cell(world, cells[i]);
    finish(world);
}

/* Along a line, which may join regions. */
void open_walls(World *world) {
    const int move = random_below(&world->random, 4);
    bmz_cell cell = any_cell(world);
    for (int left = random_between(&world->random, 2, 100); left > 0 && model_has(&world->map.model, cell);
         left--) {
        set_wall(world, cell, false);
        cell = model_step(cell, move);
    }
    finish(world);
}

/* Cheaper than any floor so far, and beside the last route, so that a beeline at the old costs would miss it.
 */
void lay_road(World *world) {
    if (!world->has_costs) return;
    const Model *model = &world->map.model;
    double least = BMZ_MAX_COST;
    for (size_t i = 0; i < model_size(model); i++) least = fmin(least, world->costs[i]);
    const int move = random_below(&world->random, 4);
    bmz_cell cell =
        cell_near(model, &world->random, cell_by_route(model, &world->random, world->last_route), 12);
    for (; model_has(model, cell); cell = model_step(cell, move))
        set_cost(world, cell, fmax(least / 16, BMZ_MIN_COST));
    finish(world);
}

/* The contents end as they began, though a query may see them in between. */
void edit_and_undo(World *world) {
    const Model *model = &world->map.model;
    const bmz_cell cell = model_any_floor(model, &world->random);
    const double cost = world->costs[model_index(model, cell)];
    if (!world->has_costs && !world->is_old) {
        flip_wall(world, cell);
        flip_wall(world, cell);
    } else {
        set_cost(world, cell, odd_cost(world));
        finish(world);
        if (chance(world, 30)) ask_route(world);
        set_cost(world, cell, cost);
    }
    finish(world);
}

static Model with_clearance(const Model *model, int32_t squared_radius) {
    enum { REACH = 3 };
    const Model cleared = model_open(model->rows, model->cols);
    for (size_t i = 0; i < model_size(model); i++) {
        if (!model->walls[i]) continue;
        const bmz_cell wall = model_cell(model, i);
        for (int32_t down = -REACH; down <= REACH; down++)
            for (int32_t right = -REACH; right <= REACH; right++) {
                const bmz_cell cell = {wall.row + down, wall.col + right};
                if (down * down + right * right <= squared_radius && model_has(model, cell))
                    cleared.walls[model_index(model, cell)] = 1;
            }
    }
    return cleared;
}

static size_t floor_count(const Model *model) {
    size_t count = 0;
    for (size_t i = 0; i < model_size(model); i++) count += !model->walls[i];
    return count;
}

/* Only where it closes some floor, and leaves enough to search. */
void add_clearance(World *world) {
    if (!world->is_old) return;
    Model *model = &world->map.model;
    const int32_t squared_radius = random_between(&world->random, 1, 9);
    Model cleared = with_clearance(model, squared_radius);
    if (floor_count(&cleared) > model_size(model) / 10 && floor_count(&cleared) < floor_count(model)) {
        for (size_t refused = 1;; refused++) {
            world->ledger.fail_at = world->ledger.requests + refused;
            const bmz_status status = bmz_grid_add_clearance(world->grid, sqrt(squared_radius), NULL);
            if (status == BMZ_OK) break;
            assert_int_equal(status, BMZ_ERROR_MEMORY);
            assert_true(world->ledger.requests >= world->ledger.fail_at);
            check_grid(model, world->grid);
        }
        world->ledger.fail_at = 0;
        memcpy(model->walls, cleared.walls, model_size(model));
        world->index_is_stale = true;
        finish(world);
    }
    model_free(&cleared);
}
