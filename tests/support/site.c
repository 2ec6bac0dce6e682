#include "support/site.h"

Site site_of(Random *random, Model model, CostKind costs, bmz_solver_options rule) {
    Site site = {
        .trial = {.random = random, .terrain = {model, any_costs(random, costs, &model), .rule = rule}}};
    assert_ok(terrain_to_grid(&site.trial.terrain, costs != NO_COSTS, NULL, &site.grid, NULL));
    site.trial.grid = site.grid;
    site.trial.solver = solver_with(site.grid, rule);
    return site;
}

void site_free(Site *site) {
    bmz_solver_destroy(site->trial.solver);
    bmz_grid_destroy(site->grid);
    model_free(&site->trial.terrain.model);
    free(site->trial.terrain.costs);
}

void site_edit(Site *site, int count) {
    const Model *model = &site->trial.terrain.model;
    for (int i = 1; i <= count; i++) {
        const bmz_cell cell = model_any_cell(model, site->trial.random);
        const bool wall = i < count && model_is_floor(model, cell);
        model->walls[model_index(model, cell)] = wall;
        assert_ok(bmz_grid_set_wall(site->grid, cell, wall, NULL));
    }
}

Model small_model(Random *random, int round, int32_t longest_side) {
    const int32_t rows = random_between(random, 1, longest_side);
    const int32_t cols = random_between(random, 1, longest_side);
    return model_generate(random, (MapKind)(round % MAP_KIND_COUNT), rows, cols);
}
