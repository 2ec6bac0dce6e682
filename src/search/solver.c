/* A solver's life, and the scratch memory that several methods share. */
#include "search/solver.h"

#include "base/system.h"

static bmz_status check_options(bmz_solver_options *options, bmz_error *error) {
    if (options->moves == 0) options->moves = 4;
    if (options->moves != 4 && options->moves != 8)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--moves must be 4 or 8, not %u", options->moves);
    if (options->corners > BMZ_CORNERS_ALWAYS || options->diagonal > BMZ_DIAGONAL_ONE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown rule for corners or diagonals");
    if (options->moves == 4 && (options->corners || options->diagonal))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--corners and --diagonal need --moves 8");
    if (options->method > BMZ_METHOD_QUEUE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown method %u", options->method);
    return BMZ_OK;
}

bmz_status bmz_solver_create(const bmz_grid *grid, const bmz_solver_options *options, bmz_solver **solver,
                             bmz_error *error) {
    *solver = NULL;
    bmz_solver_options given;
    TRY(adopt(&given, sizeof given, options, error));
    TRY(check_options(&given, error));
    given.size = sizeof given; /* a batch makes its other solvers from these */
    bmz_solver *made = allocate(&grid->allocator, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    *made = (bmz_solver){.grid = grid,
                         .allocator = &grid->allocator,
                         .kernels = bmz_kernels(),
                         .options = given,
                         .flood = {.grid = grid, .through_corners = given.corners == BMZ_CORNERS_ALWAYS}};
    *solver = made;
    return BMZ_OK;
}

void bmz_solver_destroy(bmz_solver *solver) {
    if (!solver) return;
    bmz_flood_release(&solver->flood);
    bmz_prepared_reset(&solver->prepared, 0);
    bmz_regions_release(solver->allocator, &solver->regions);
    for (size_t i = 0; i < solver->workers.count; i++) bmz_solver_destroy(solver->workers.items[i]);
    void *blocks[] = {solver->path.items,
                      solver->tiles.state,
                      solver->tiles.label[0],
                      solver->tiles.label[1],
                      solver->tiles.touched.items,
                      solver->detours.waiting.items,
                      solver->detours.visited.items,
                      solver->detours.sources.items,
                      solver->corridors.layer[0][0].items,
                      solver->corridors.layer[0][1].items,
                      solver->corridors.layer[1][0].items,
                      solver->corridors.layer[1][1].items,
                      solver->corridors.onward,
                      solver->queue.marks,
                      solver->queue.layer_starts.items,
                      solver->queue.queue.items,
                      solver->field.blocks.items,
                      solver->field.block_cells.items,
                      solver->field.block_costs.items,
                      solver->field.band.items,
                      solver->field.buckets,
                      solver->field.waiting.items,
                      solver->field.made.items,
                      solver->field.exits,
                      solver->weighted.lines.memory.items,
                      solver->weighted.buckets.ring,
                      solver->weighted.buckets.nodes.items,
                      solver->weighted.buckets.far.items,
                      solver->weighted.onward,
                      solver->weighted.taken.items,
                      solver->weighted.found.items,
                      solver->weighted.keys,
                      solver->weighted.entered,
                      solver->weighted.dirty,
                      solver->weighted.dirty_chunks.items,
                      solver->field.layers[0].items,
                      solver->field.layers[1].items,
                      solver->field.steps,
                      solver->workers.items,
                      solver->closest.items,
                      solver->to_hub.items,
                      solver->own_floor};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) bmz_release(solver->allocator, blocks[i]);
    bmz_release(solver->allocator, solver);
}

static void *allocate_plane(const bmz_solver *solver, size_t item_size) {
    void *plane = bmz_allocate_zeroed(solver->allocator, solver->grid->tile_count * item_size);
    if (plane) bmz_system_expect_dense_use(plane, solver->grid->tile_count * item_size);
    return plane;
}

bool bmz_tiles_prepare(bmz_solver *solver, int labels) {
    TileScratch *tiles = &solver->tiles;
    if (!tiles->state) tiles->state = allocate_plane(solver, sizeof *tiles->state);
    for (int i = 0; i < labels; i++) {
        if (!tiles->label[i]) tiles->label[i] = allocate_plane(solver, sizeof(Tile));
        if (!tiles->label[i]) return false;
    }
    return tiles->state != NULL;
}

void bmz_tiles_clear(bmz_solver *solver, int labels) {
    TileScratch *tiles = &solver->tiles;
    const uint32_t *touched = tiles->touched.items;
    const size_t count = tiles->touched.count;
    for (size_t i = 0; i < count; i++) tiles->state[touched[i]] = (TileState){0};
    for (int k = 0; k < labels; k++)
        for (size_t i = 0; i < count; i++) tiles->label[k][touched[i]] = 0;
    tiles->touched.count = 0;
}
