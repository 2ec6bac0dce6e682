#include "support/scene.h"

Scene scene_of(Model model, const bmz_allocator *allocator) {
    Scene scene = {.model = model};
    const bmz_grid_options options = {.size = sizeof options, .allocator = allocator, .walls = model.walls};
    assert_ok(bmz_grid_create(model.rows, model.cols, &options, &scene.grid, NULL));
    for (int method = 0; method < METHODS; method++)
        scene.solvers[method] = make_solver(scene.grid, (bmz_method)method);
    return scene;
}

static int32_t any_side(Random *random) {
    return random_percent(random, 60) ? awkward_side(random) : random_between(random, 14, 150);
}

Scene scene_for_round(Random *random, int round) {
    const int32_t rows = any_side(random), cols = any_side(random);
    return scene_of(model_generate(random, (MapKind)(round % MAP_KIND_COUNT), rows, cols), NULL);
}

void scene_free(Scene *scene) {
    for (int method = 0; method < METHODS; method++) bmz_solver_destroy(scene->solvers[method]);
    bmz_grid_destroy(scene->grid);
    model_free(&scene->model);
}

void scene_set_wall(Scene *scene, bmz_cell cell, bool wall) {
    scene->model.walls[model_index(&scene->model, cell)] = wall;
    assert_ok(bmz_grid_set_wall(scene->grid, cell, wall, NULL));
}

void scene_edit(Scene *scene, Random *random, int count) {
    for (int i = 1; i <= count; i++) {
        const bmz_cell cell = model_any_cell(&scene->model, random);
        scene_set_wall(scene, cell, i < count && model_is_floor(&scene->model, cell));
    }
}

Model block_cells(const Model *model, Random *random, bmz_cell *blocked, size_t count) {
    const Model copy = model_open(model->rows, model->cols);
    memcpy(copy.walls, model->walls, model_size(model));
    const bmz_cell spared = model_any_floor(model, random);
    for (size_t i = 0; i < count; i++) {
        do blocked[i] = model_any_cell(model, random);
        while (same_cell(blocked[i], spared));
        copy.walls[model_index(model, blocked[i])] = 1;
    }
    return copy;
}

bool count_report(void *context, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    Reports *reports = context;
    return ++reports->count != reports->stop_at;
}
