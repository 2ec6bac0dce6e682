#include "search/steps/block_map.h"

/* Up to this many blocks, each has room of its own for its costs, at 4 bytes a cell. Past it they take at
 * most 2, which keeps the search under 6. */
enum { MOST_UNSHARED_BLOCKS = 8192 };

bool bmz_block_map_prepare(BlockMap *map, const bmz_grid *grid) {
    if (map->blocks) return true;
    map->down = ((size_t)grid->rows + BLOCK_SIDE - 1) / BLOCK_SIDE;
    map->across = ((size_t)grid->cols + BLOCK_SIDE - 1) / BLOCK_SIDE;
    map->stride = map->across + 1;
    map->count = (map->down + 2) * map->stride + 1;
    map->room_mask = ((size_t)1 << highest_bit(MAX(MOST_UNSHARED_BLOCKS, map->count / 2))) - 1;
    const size_t rooms = MIN(map->count, map->room_mask + 1);
    if (!map->facts) map->facts = bmz_allocate_zeroed(&grid->allocator, map->count * sizeof *map->facts);
    if (!map->owners) map->owners = bmz_allocate_zeroed(&grid->allocator, rooms * sizeof *map->owners);
    map->costs = reserve_aligned(&grid->allocator, &map->memory,
                                 rooms * sizeof(BlockCosts) + map->count * sizeof(Block));
    if (map->facts && map->owners && map->costs) map->blocks = (Block *)(map->costs + rooms);
    return map->blocks != NULL;
}

void bmz_block_map_forget_blocked(BlockMap *map, const Problem *problem) {
    for (size_t i = 0; i < problem->blocked.count; i++)
        map->facts[block_over(map, problem->blocked.cells[i])].laid_at = 0;
}

static void copy_costs(const Problem *problem, bmz_cell corner, BlockCells *costs) {
    const bmz_grid *grid = problem->grid;
    const Box box = box_on_grid(grid, box_of_square(corner, BLOCK_SIDE));
    for (int32_t row = 0; row < box_rows(box); row++) {
        const size_t first = offset_of(grid, (bmz_cell){corner.row + row, corner.col});
        if (problem->costs.store == BYTE_COSTS && box_cols(box) == BLOCK_SIDE) {
            uint8_t line[BLOCK_SIDE];
            memcpy(line, (const uint8_t *)problem->costs.items + first, sizeof line);
            for (size_t col = 0; col < BLOCK_SIDE; col++) costs->rows[row][col] = line[col];
            continue;
        }
        /* A wall may have kept any cost. */
        for (size_t col = 0; col < (size_t)box_cols(box); col++)
            costs->rows[row][col] = (uint16_t)MIN(cost_in(problem->costs, first + col), UINT8_MAX);
    }
}

void bmz_block_map_lay(BlockMap *map, const Kernels *kernels, const Problem *problem, size_t index) {
    static const Tile closed[2] = {0, 0};
    const bmz_grid *grid = problem->grid;
    BlockFacts *facts = &map->facts[index];
    facts->corner = (bmz_cell){((int32_t)((uint32_t)index / (uint32_t)map->stride) - 1) * BLOCK_SIDE,
                               ((int32_t)((uint32_t)index % (uint32_t)map->stride) - 1) * BLOCK_SIDE};
    const bool inside = on_grid(grid, facts->corner);
    const Tile *top = inside ? problem->floor + tile_of(grid, facts->corner) : closed;
    _Alignas(32) BlockCosts costs;
    for (size_t row = 0; row < BLOCK_SIDE; row++)
        for (size_t col = 0; col < BLOCK_SIDE; col++) costs.by_row.rows[row][col] = 1;
    if (inside && is_priced(problem)) copy_costs(problem, facts->corner, &costs.by_row);
    const bool was_laid = is_laid(map, grid, index);
    facts->is_even =
        kernels->lay_block(&map->blocks[index], &costs, top, inside ? top + grid->stride : closed);
    facts->laid_at = grid->edits + 1;

    /* An even block seldom needs its costs, so it gets its room only on asking again. */
    uint32_t *owner = &map->owners[index & map->room_mask];
    if (was_laid || (inside && !facts->is_even)) {
        map->costs[index & map->room_mask] = costs;
        *owner = (uint32_t)index + 1;
    } else if (*owner == index + 1) {
        *owner = 0;
    }
}

void bmz_block_map_release(const bmz_grid *grid, BlockMap *map) {
    RELEASE_ALL(&grid->allocator, map->facts, map->owners, map->memory.items);
}
