/* Edits of the moves by which cells may be left, made to the grid and the model alike. */
#include "stateful/actions.h"

/* Refuses each allocation in turn, until the call gets through. */
static void set_exits(World *world, bmz_cell cell, uint32_t exits) {
    uint32_t *known = &world->exits[model_index(&world->map.model, cell)];
    for (size_t refused = 1;; refused++) {
        assert_int_equal(bmz_grid_exits(world->grid, cell), *known);
        world->ledger.fail_at = world->ledger.requests + refused;
        const bmz_status status = bmz_grid_set_exits(world->grid, cell, exits, NULL);
        if (status == BMZ_OK) break;
        assert_int_equal(status, BMZ_ERROR_MEMORY);
        assert_true(world->ledger.requests >= world->ledger.fail_at);
    }
    world->ledger.fail_at = 0;
    *known = exits;
    assert_int_equal(bmz_grid_exits(world->grid, cell), exits);
}

static void finish(World *world) {
    bool is_any_closed = false;
    for (size_t i = 0; world->exits && i < model_size(&world->map.model); i++)
        is_any_closed |= world->exits[i] != BMZ_ALL_EXITS;
    assert_int_equal(bmz_grid_has_closed_exits(world->grid), is_any_closed);
    world_note_edit(world);
}

/* A few by the last route, or up to a third of all cells. */
void close_exits(World *world) {
    const Model *model = &world->map.model;
    const size_t cells = model_size(model);
    if (!world->exits) world->exits = memset(zeroed(cells, sizeof(uint32_t)), 0xff, cells * sizeof(uint32_t));
    const bool is_by_route = chance(world, 40);
    const size_t count = 1 + (size_t)random_below(&world->random, is_by_route ? 6 : (int32_t)cells / 3 + 1);
    for (size_t i = 0; i < count; i++) {
        const bmz_cell cell =
            cell_by_route(model, &world->random, is_by_route ? world->last_route : (Cells){0});
        set_exits(world, cell, chance(world, 90) ? any_exits(&world->random) : BMZ_ALL_EXITS);
    }
    finish(world);
}

void open_all_exits(World *world) {
    const Model *model = &world->map.model;
    for (size_t i = 0; world->exits && i < model_size(model); i++)
        if (world->exits[i] != BMZ_ALL_EXITS) set_exits(world, model_cell(model, i), BMZ_ALL_EXITS);
    finish(world);
}
