#include "search/lattices/wave_map.h"

#include "search/lattices/covers.h"
#include "search/lattices/ways.h"

/* In a cell's byte, if the table has a bit to spare: a closed exit may spoil a cover by two steps. */
enum { NEAR_CLOSED_EXIT = 0x80 };

static void put_rows(const bmz_grid *grid, bmz_cell corner, const StepBytes bytes, uint8_t *legal) {
    const Box box = box_of_node(grid, TILE_LEVEL, corner);
    legal += offset_of(grid, corner);
    for (int32_t row = box.top; row <= box.bottom; row++, legal += grid->cols, bytes += 8)
        if (box_cols(box) == 8)
            memcpy(legal, bytes, 8);
        else
            memcpy(legal, bytes, (size_t)box_cols(box));
}

/* The cells of a tile from which a closed exit bars a way that would cover another. */
static Tile near_closed_exits(const WaveTable *laid_out, const bmz_grid *grid, const Table *table,
                              bmz_cell corner) {
    Tile cells = 0;
    for (int i = 0; i < table->step_count; i++)
        for (unsigned steps = laid_out->covering_after[i]; steps; steps &= steps - 1) {
            const Step *last = &table->steps[lowest_bit(steps)];
            const bmz_voxel left =
                voxel_moved(table->steps[i].offset, table->is_backward ? last->offset : (bmz_voxel){0});
            if (grid->closed_exits[last->exit])
                cells |= window_at(grid, grid->closed_exits[last->exit], corner, left);
        }
    return cells;
}

void bmz_wave_map_learn(WaveMap *map, const Problem *problem, const Table *table, bmz_cell cell) {
    const bmz_grid *grid = problem->grid;
    const bmz_cell corner = {cell.row & -8, cell.col & -8};
    if (plane_has(grid, map->known.bits, cell)) return;
    cell_set_add_tile(&map->known, tile_of(grid, cell), UINT64_MAX);
    StepBytes bytes;
    Tile irregular = bmz_find_steps(problem, table, corner, 0, &bytes);
    for (Tile cells = near_closed_exits(map->laid_out, problem->lattice->grid, table, corner); cells;
         cells &= cells - 1)
        bytes[lowest_bit(cells)] |= NEAR_CLOSED_EXIT;
    for (; irregular; irregular &= irregular - 1) bytes[lowest_bit(irregular)] = 0;
    put_rows(grid, corner, bytes, map->legal);
}

static void forget_tiles(const bmz_grid *grid, WaveMap *map) {
    for (size_t i = 0; i < map->known.tiles.count; i++)
        put_rows(grid, cell_in_tile(grid, map->known.tiles.items[i], 0), (StepBytes){0}, map->legal);
    cell_set_clear(&map->known);
}

/* In the order of rank. Of two tries for a cell, that of the higher rank then comes first, and it has fewer
 * onward. */
static void list_adds(WaveTable *laid_out, const Table *table, unsigned set) {
    laid_out->counts[set] = (uint8_t)count_bits(set);
    for (unsigned steps = set; steps; steps &= steps - 1) {
        const int step = lowest_bit(steps);
        int place = 0;
        for (unsigned others = set; others; others &= others - 1)
            place += outranks(&table->steps[step], &table->steps[lowest_bit(others)]);
        laid_out->adds[set][place] = wave_entry((uint64_t)step << 8, 0) + (uint64_t)table->strides[step];
    }
}

static void lay_out(WaveTable *laid_out, const Table *table, bool has_closed_exits) {
    Covered by_rank[MOST_WAVE_STEPS + 1] = {{0}}, by_one_step[MOST_WAVE_STEPS + 1] = {{0}};
    bmz_find_covers(table, BY_RANK, 1, by_rank);
    bmz_find_covers(table, BY_ONE_STEP, 1, by_one_step);
    const unsigned all = (1U << table->step_count) - 1;
    const bool has_spare_bit = !(all & NEAR_CLOSED_EXIT);
    memset(laid_out, 0, sizeof *laid_out);
    laid_out->has_closed_exits = has_closed_exits;
    for (unsigned byte = 0; byte < 256; byte++) {
        const bool is_wary = has_closed_exits && (!has_spare_bit || byte & NEAR_CLOSED_EXIT);
        for (unsigned entered = 0; entered <= MOST_WAVE_STEPS; entered++)
            laid_out->onward[entered << 8 | byte] =
                (uint8_t)(all & ~(is_wary ? by_one_step : by_rank)[entered][byte]);
        list_adds(laid_out, table, byte & all);
    }
    laid_out->usual_count = MOST_WAVE_STEPS / 2;
    for (int i = 0; i < table->step_count; i++) {
        if (laid_out->counts[all & ~by_rank[i][all]] > MOST_WAVE_STEPS / 2 + 1) laid_out->usual_count = 0;
        if (has_closed_exits && has_spare_bit)
            laid_out->covering_after[i] = (uint8_t)bmz_find_covering_after(table, &table->steps[i]);
    }
}

bool bmz_wave_map_begin(WaveMap *map, const Problem *problem, const Table *table) {
    const bmz_grid *grid = problem->grid;
    const bool has_closed_exits = problem->lattice->grid->cells_with_closed_exits > 0;
    if (is_new_edition(&map->edition, problem)) forget_tiles(grid, map);
    if (!map->laid_out || map->laid_out->has_closed_exits != has_closed_exits) {
        if (!map->laid_out) map->laid_out = allocate(&grid->allocator, sizeof *map->laid_out);
        if (!map->laid_out) return false;
        lay_out(map->laid_out, table, has_closed_exits);
    }
    if (!map->legal) map->legal = bmz_allocate_zeroed(&grid->allocator, cell_count(grid));
    return map->legal && cell_set_reserve(grid, &map->known, grid->tile_count - map->known.tiles.count);
}

void bmz_wave_map_release(const bmz_grid *grid, WaveMap *map) {
    cell_set_release(grid, &map->known);
    RELEASE_ALL(&grid->allocator, map->legal, map->laid_out);
}
