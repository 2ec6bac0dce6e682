#include "support/layered.h"

#include <math.h>

void add_any_layer(Random *random, bool may_inflate, bmz_solver_options *rule) {
    static const double clearances[] = {0.5, 1, 1, 1.5, 2, 2.3}, margins[] = {0.7, 1, 2.5, 4, 9};
    const bool inflates = may_inflate && random_percent(random, 60);
    if (!inflates || random_percent(random, 60))
        rule->clearance = clearances[random_below(random, COUNT_OF(clearances))];
    if (!inflates) return;
    rule->inflate = rule->clearance + margins[random_below(random, COUNT_OF(margins))];
    if (random_percent(random, 50)) rule->inflate_decay = random_between(random, 1, 20) / 10.0;
    if (random_percent(random, 50)) rule->inflate_weight = random_between(random, 1, 20) / 2.0;
}

double distance_to_wall(const Model *model, const bmz_grid *grid, bmz_cell cell, int32_t reach) {
    int32_t least = INT32_MAX;
    for (int32_t down = -reach; down <= reach; down++)
        for (int32_t across = -reach; across <= reach; across++) {
            const bmz_cell other = {cell.row + down, cell.col + across};
            const int32_t squared = down * down + across * across;
            if (squared < least && model_has(model, other) && !model_is_floor(model, other) &&
                !bmz_grid_is_soft(grid, other))
                least = squared;
        }
    return least == INT32_MAX ? INFINITY : sqrt(least);
}

/* As in nav2, a cell within the clearance is one level above all others. */
static double inflation_at(const bmz_solver_options *rule, double distance) {
    if (distance == 0 || distance > rule->inflate) return 1;
    const double decay = rule->inflate_decay > 0 ? rule->inflate_decay : 5.5 / rule->inflate;
    const double level =
        distance <= rule->clearance ? 253 : floor(252 * exp(-decay * (distance - rule->clearance)));
    return 1 + (rule->inflate_weight > 0 ? rule->inflate_weight : 1) * level / 252;
}

static Terrain bake(const Terrain *terrain, const bmz_grid *grid) {
    const Model *model = &terrain->model;
    const bmz_solver_options *rule = &terrain->rule;
    Terrain baked = {model_open(model->rows, model->cols), zeroed(model_size(model), sizeof(double)),
                     .rule = *rule};
    baked.rule.clearance = baked.rule.inflate = baked.rule.inflate_decay = baked.rule.inflate_weight = 0;
    const int32_t reach = (int32_t)fmax(rule->clearance, rule->inflate);
    for (size_t i = 0; i < model_size(model); i++) {
        const double distance = distance_to_wall(model, grid, model_cell(model, i), reach);
        baked.model.walls[i] = model->walls[i] || distance <= rule->clearance;
        baked.costs[i] = fmin(terrain->costs[i] * inflation_at(rule, distance), BMZ_MAX_COST);
    }
    return baked;
}

static const bmz_grid *checked_layer(const Trial *trial, const Terrain *baked, bmz_solver *solver) {
    const bmz_grid *layer = NULL;
    assert_ok(bmz_solver_grid(solver, &layer, NULL));
    check_grid(&baked->model, layer);
    for (size_t i = 0; i < model_size(&baked->model); i++) {
        const bmz_cell cell = model_cell(&baked->model, i);
        const bool is_real = !trial->terrain.model.walls[i] || bmz_grid_in_clearance(trial->grid, cell);
        assert_int_equal(bmz_grid_in_clearance(layer, cell), is_real && baked->model.walls[i]);
        assert_int_equal(bmz_grid_is_soft(layer, cell), bmz_grid_is_soft(trial->grid, cell));
        assert_length(bmz_grid_cost(layer, cell), baked->costs[i]);
    }
    return layer;
}

void try_on_layer(const Trial *trial, void (*run)(const Trial *)) {
    Trial baked = *trial;
    baked.terrain = bake(&trial->terrain, trial->grid);
    /* The grid is another solver's, so that the trial's own calls must catch up with the edits. */
    bmz_solver *fresh = solver_with(trial->grid, trial->terrain.rule);
    baked.grid = checked_layer(trial, &baked.terrain, fresh);
    if (memchr(baked.terrain.model.walls, 0, model_size(&baked.terrain.model))) run(&baked);
    checked_layer(trial, &baked.terrain, trial->solver);
    bmz_solver_destroy(fresh);
    model_free(&baked.terrain.model);
    free(baked.terrain.costs);
}
