/* Every value is the length of some real route, and values only shrink. A block is settled until no step
 * inside it shortens anything, and waits to be settled again whenever a neighbour shortens one of its
 * sides. So when no block waits, no step anywhere shortens anything, and every distance is exact. Taking
 * the nearest block first keeps the repeats few, and makes all final that is nearer than the first that
 * waits.
 *
 * For a route, blocks are taken by their distance plus their beeline to the targets, and those that cannot
 * matter are left. */
#include "search/steps/blocks.h"

enum {
    BUCKET_WIDTH = 4,
    BUCKETS = (NEAREST + 1) / BUCKET_WIDTH,
    NOT_WAITING = BUCKETS,
    LAST = BLOCK_SIDE - 1,
    /* Just short of any distance that is too great to hold lies one that is past this. */
    BRINK = NEAREST - UINT8_MAX - 1
};

typedef struct Search {
    Blocks *own;
    BlockMap *map;
    const Kernels *kernels;
    const Problem *problem;
    BlockCells *cells; /* the first are all zero, for blocks that are never reached */
    uint32_t cells_used;
    Tally tally;
    uint32_t bucket;
    int64_t farthest; /* the greatest distance still of interest */
    bool passed_brink;
    int32_t best; /* of a route, so far */
    bmz_cell best_target;
    size_t probes_done; /* the first so many have their last distances */
} Search;

NEVER_INLINE void begin_block(const Search *search, size_t index) {
    BlockMap *map = search->map;
    if (!is_laid(map, search->problem->grid, index))
        bmz_block_map_lay(map, search->kernels, search->problem, index);
    CLEAR_SMALL(map->blocks[index].sides);
    search->own->visits[index] = (BlockVisit){
        .search = search->own->search, .bucket = NOT_WAITING, .is_open = map->facts[index].is_even};
}

static inline bool is_begun(const Search *search, size_t index) {
    return search->own->visits[index].search == search->own->search;
}

static inline Block *block_at(const Search *search, size_t index) {
    if (!is_begun(search, index)) begin_block(search, index);
    return &search->map->blocks[index];
}

static bool begin_search(Search *search) {
    Blocks *own = search->own;
    const bmz_allocator *allocator = &search->problem->grid->allocator;
    BlockMap *map = search->map = &own->map;
    if (!bmz_block_map_prepare(map, search->problem->grid)) return false;
    if (!own->visits) own->visits = bmz_allocate_zeroed(allocator, map->count * sizeof *own->visits);
    if (!own->buckets) own->buckets = bmz_allocate_zeroed(allocator, BUCKETS * sizeof *own->buckets);
    search->cells =
        reserve_aligned(allocator, &own->cell_memory, (map->down * map->across + 1) * sizeof(BlockCells));
    if (!own->visits || !own->buckets || !search->cells ||
        !LIST_RESERVE(allocator, &own->band, map->across) ||
        !LIST_RESERVE(allocator, &own->entries, MIN(search->problem->starts.count, map->count) + 1))
        return false;
    if (++own->search == 0) {
        memset(own->visits, 0, map->count * sizeof *own->visits);
        own->search = 1;
    }
    bmz_block_map_forget_blocked(map, search->problem);
    search->cells[0] = (BlockCells){0};
    search->cells_used = 1;
    own->entries.count = 1;
    search->farthest = most_steps(search->problem);
    search->best = NEAREST;
    return true;
}

/* A bucket is a chain of entries, each a block above the place of the next. Place 0 ends the chain.
 * A block that moves to an earlier bucket leaves its old entry behind, to be skipped. */
static inline void wait_in(Search *search, size_t index, uint32_t bucket) {
    Blocks *own = search->own;
    if (bucket >= own->visits[index].bucket) return;
    own->visits[index].bucket = (uint16_t)bucket;
    own->entries.items[own->entries.count] = (uint64_t)index << 32 | own->buckets[bucket];
    own->buckets[bucket] = (uint32_t)own->entries.count++;
    search->tally.waiting++;
    if (!own->visits[index].is_open) prefetch_costs(search->map, index);
}

/* A way to a source costs what the way back does, plus the source's cost, less the cell's own. */
static inline bool is_turned_round(const Problem *problem) {
    return problem->toward_starts && is_priced(problem);
}

static void add_source(Search *search, bmz_cell cell) {
    const Problem *problem = search->problem;
    const size_t index = block_over(search->map, cell);
    block_at(search, index);
    BlockVisit *visit = &search->own->visits[index];
    if (!visit->cells) search->cells[visit->cells = search->cells_used++] = (BlockCells){0};
    visit->is_open = false;
    const double head_start =
        is_turned_round(problem) ? cost_in(problem->costs, offset_of(problem->grid, cell)) : 0;
    search->cells[visit->cells].rows[cell.row % BLOCK_SIDE][cell.col % BLOCK_SIDE] =
        (uint16_t)(NEAREST - head_start);
    wait_in(search, index, 0);
}

/* NEAREST for a cell that is not reached. It may lie just off the grid. */
ALWAYS_INLINE int32_t distance_at(const Search *search, bmz_cell cell) {
    const size_t index = block_over(search->map, cell);
    if (!is_begun(search, index)) return NEAREST;
    const BlockVisit *visit = &search->own->visits[index];
    const int row = cell.row & LAST, col = cell.col & LAST;
    if (!visit->is_open) return NEAREST - search->cells[visit->cells].rows[row][col];
    const Block *block = &search->map->blocks[index];
    return NEAREST -
           MAX(MAX(MAX(block->sides[TOP_SIDE][col] - row, block->sides[BOTTOM_SIDE][col] - (LAST - row)),
                   MAX(block->sides[LEFT_SIDE][row] - col, block->sides[RIGHT_SIDE][row] - (LAST - col))),
               0);
}

static void look_at_targets(Search *search, Box box) {
    const bmz_grid *grid = search->problem->grid;
    box = box_on_grid(grid, box);
    FOR_EACH_SQUARE(corner, box, 8)
        for (Tile cells = targets_in_tile(search->problem, tile_of(grid, corner)); cells;
             cells &= cells - 1) {
            const bmz_cell target = first_cell_in(cells, corner);
            const int32_t distance = distance_at(search, target);
            if (distance >= search->best) continue;
            search->best = distance;
            search->best_target = target;
            search->farthest = MIN(search->farthest, distance - 1);
        }
}

/* The least cost from the cells just beyond one side of a block to the targets. */
static inline int64_t beeline_beyond(const Search *search, Box box, int side) {
    const Box beyond = side == BOTTOM_SIDE  ? (Box){box.bottom + 1, box.left, box.bottom + 1, box.right}
                       : side == RIGHT_SIDE ? (Box){box.top, box.right + 1, box.bottom, box.right + 1}
                       : side == TOP_SIDE   ? (Box){box.top - 1, box.left, box.top - 1, box.right}
                                            : (Box){box.top, box.left - 1, box.bottom, box.left - 1};
    const bmz_cell gap = box_gap(beyond, search->problem->target_box);
    return (int64_t)search->problem->least_cost * (gap.row + gap.col);
}

static inline void relax(Search *search, size_t index) {
    BlockVisit *visit = &search->own->visits[index];
    Block *block = &search->map->blocks[index];
    Settled settled = {1, BLOCK_SIDE * BLOCK_SIDE};
    if (visit->is_open) {
        search->kernels->settle_open_block(block, visit->fresh_sides);
    } else {
        const bool is_new = !visit->cells;
        if (is_new) visit->cells = search->cells_used++;
        settled = search->kernels->settle_block(
            block, costs_of_block(search->map, search->kernels, search->problem, index),
            &search->cells[visit->cells], visit->fresh_sides, is_new);
    }
    search->tally.tiles++;
    search->tally.visits += settled.sweeps;
    search->tally.cells += settled.reached - visit->reached;
    visit->reached = (uint16_t)settled.reached;
    visit->fresh_sides = 0;
    visit->bucket = NOT_WAITING;
}

ALWAYS_INLINE void settle(Search *search, size_t index, bool for_route) {
    const size_t stride = search->map->stride,
                 beside[4] = {index + stride, index + 1, index - stride, index - 1};
    Block *const neighbours[4] = {block_at(search, beside[0]), block_at(search, beside[1]),
                                  block_at(search, beside[2]), block_at(search, beside[3])};
    uint16_t nearest[4];
    relax(search, index);
    search->kernels->offer_sides(&search->map->blocks[index], neighbours, nearest);
    const Box box = box_of_square(search->map->facts[index].corner, BLOCK_SIDE);
    if (for_route && boxes_meet(box, search->problem->target_box)) look_at_targets(search, box);
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++) {
        if (nearest[side] == 0) continue;
        search->own->visits[beside[side]].fresh_sides |= (uint8_t)(1 << (side ^ 2));
        const int64_t estimate =
            NEAREST - nearest[side] + (for_route ? beeline_beyond(search, box, side) : 0);
        if (estimate > search->farthest) continue;
        if (estimate < NEAREST)
            wait_in(search, beside[side], MAX(search->bucket, (uint32_t)estimate / BUCKET_WIDTH));
        else
            search->passed_brink = true;
    }
}

static inline bool has_all_probes(Search *search) {
    const Ends probes = search->problem->probes;
    while (search->probes_done < probes.count &&
           distance_at(search, probes.cells[search->probes_done]) < (int32_t)search->bucket * BUCKET_WIDTH)
        search->probes_done++;
    return probes.count > 0 && search->probes_done == probes.count;
}

ALWAYS_INLINE Outcome take_blocks(Search *search, Watch *watch, bool for_route) {
    Blocks *own = search->own;
    for (size_t i = 0; i < search->problem->starts.count; i++)
        add_source(search, search->problem->starts.cells[i]);
    while (search->tally.waiting > 0) {
        while (!own->buckets[search->bucket]) search->bucket++;
        if ((int64_t)search->bucket * BUCKET_WIDTH > search->farthest && search->tally.tiles > 0) break;
        if (!for_route && has_all_probes(search)) break;
        GO_ON(pause_if_due(watch, &search->tally));
        if (!LIST_RESERVE(&search->problem->grid->allocator, &own->entries, own->entries.count + 4))
            return NO_MEMORY;
        const uint64_t entry = own->entries.items[own->buckets[search->bucket]];
        own->buckets[search->bucket] = (uint32_t)entry;
        search->tally.waiting--;
        if (own->visits[entry >> 32].bucket == search->bucket) settle(search, entry >> 32, for_route);
    }
    return SOLVED;
}

static Outcome take_field_blocks(Search *search, Watch *watch) {
    if (is_turned_round(search->problem)) search->farthest += UINT8_MAX;
    return take_blocks(search, watch, false);
}

static void end_search(const Search *search) {
    Blocks *own = search->own;
    uint64_t waiting = search->tally.waiting;
    for (uint32_t *bucket = &own->buckets[search->bucket]; waiting > 0; bucket++)
        for (; *bucket; waiting--) *bucket = (uint32_t)own->entries.items[*bucket];
    bmz_block_map_forget_blocked(search->map, search->problem);
}

/* An open block gets its cells in `spare`. */
static BlockCells *cells_of(const Search *search, size_t index, BlockCells *spare) {
    if (!search->own->visits[index].is_open) return &search->cells[search->own->visits[index].cells];
    search->kernels->fill_open_block(&search->map->blocks[index], spare);
    return spare;
}

static bool has_any_between(const BlockCells *cells, int32_t least, int32_t most) {
    const uint16_t farthest = (uint16_t)(NEAREST - most), span = (uint16_t)(most - least);
    uint16_t found = 0;
    for (size_t row = 0; row < BLOCK_SIDE; row++)
        for (size_t col = 0; col < BLOCK_SIDE; col++)
            found |= (uint16_t)(cells->rows[row][col] - farthest) <= span;
    return found;
}

static bool came_to_brink(const Search *search) {
    const List64 *entries = &search->own->entries;
    bool came = search->passed_brink;
    _Alignas(32) BlockCells spare;
    for (size_t i = 1; !came && i < entries->count; i++)
        came = has_any_between(cells_of(search, entries->items[i] >> 32, &spare), BRINK, NEAREST - 1);
    return came;
}

/* Every value came by a step from a neighbour, whose own can only have shrunk since. Going straight on is
 * tried first. */
static Outcome walk_back(const Search *search, Answer *answer) {
    const Problem *problem = search->problem;
    Cells *path = &answer->path;
    const size_t most_cells = (size_t)(search->best / problem->least_cost) + 1;
    if (problem->wants_path && !LIST_RESERVE(&problem->grid->allocator, path, most_cells)) return NO_MEMORY;
    bmz_cell cell = answer->target;
    size_t steps = 0;
    for (int32_t distance = search->best, move = 0; distance > 0; steps++) {
        if (problem->wants_path) path->items[steps] = cell;
        distance -= is_priced(problem) ? (int32_t)cost_in(problem->costs, offset_of(problem->grid, cell)) : 1;
        if (distance_at(search, moved_back(cell, MOVES[move])) != distance)
            for (move = 0; move < 3 && distance_at(search, moved_back(cell, MOVES[move])) != distance;)
                move++;
        cell = moved_back(cell, MOVES[move]);
    }
    answer->steps = steps;
    answer->start = cell;
    if (!problem->wants_path) return SOLVED;
    path->items[steps] = cell;
    path->count = steps + 1;
    reverse_path(path);
    return SOLVED;
}

static Outcome describe(const Search *search, Answer *answer) {
    const Problem *problem = search->problem;
    if (search->best == NEAREST)
        return search->farthest >= NEAREST && came_to_brink(search) ? OUT_OF_RANGE : NO_ROUTE;
    if (search->best > most_steps(problem)) return NO_ROUTE;
    answer->length = search->best;
    answer->steps = (size_t)search->best;
    answer->start = problem->starts.cells[0];
    answer->target = search->best_target;
    return must_walk_back(problem) || is_priced(problem) ? walk_back(search, answer) : SOLVED;
}

Outcome bmz_blocks_route(Blocks *own, const Kernels *kernels, const Problem *problem, Watch *watch,
                         Answer *answer) {
    Search search = {.own = own, .kernels = kernels, .problem = problem};
    if (!begin_search(&search)) return NO_MEMORY;
    Outcome outcome = take_blocks(&search, watch, true);
    if (outcome == SOLVED) outcome = describe(&search, answer);
    end_search(&search);
    return outcome;
}

/* Takes out the cells past the limit. Those at it join the shore, if there is one. */
static bool trim(const Search *search, size_t index, BlockCells *cells, int32_t limit, Shore *shore) {
    for (size_t row = 0; row < BLOCK_SIDE; row++)
        for (size_t col = 0; col < BLOCK_SIDE; col++)
            cells->rows[row][col] = cells->rows[row][col] < NEAREST - limit ? 0 : cells->rows[row][col];
    if (!shore || !has_any_between(cells, limit, limit)) return true;
    const Box box = box_of_square(search->map->facts[index].corner, BLOCK_SIDE);
    FOR_EACH_SQUARE(cell, box, 1)
        if (cells->rows[cell.row - box.top][cell.col - box.left] == NEAREST - limit &&
            !LIST_PUSH(&search->problem->grid->allocator, &shore->cells, cell))
            return false;
    return true;
}

ALWAYS_INLINE void turn_round(Costs costs, int32_t limit, size_t first, size_t count, int32_t *field) {
    for (size_t i = first; i < first + count; i++) {
        const int32_t own_cost = costs.store == BYTE_COSTS ? ((const uint8_t *)costs.items)[i]
                                                           : (int32_t)MIN(cost_in(costs, i), UINT8_MAX);
        field[i] = (field[i] - own_cost) | -((uint32_t)(field[i] - own_cost) > (uint32_t)limit);
    }
}

static void turn_band_round(const Problem *problem, size_t first, size_t count, int32_t *field) {
    const int32_t limit = (int32_t)MIN(most_steps(problem), NEAREST);
    if (problem->costs.store == BYTE_COSTS)
        turn_round((Costs){BYTE_COSTS, problem->costs.items}, limit, first, count, field);
    else
        turn_round(problem->costs, limit, first, count, field);
}

/* Writes one band of blocks. Open blocks get their cells only now, so that those stay in cache. */
static Outcome write_band(const Search *search, int32_t top, int32_t limit, int32_t *field, Shore *shore) {
    const bmz_grid *grid = search->problem->grid;
    const size_t first = block_over(search->map, (bmz_cell){top, 0}), across = search->map->across;
    const size_t rows = (size_t)MIN(BLOCK_SIDE, grid->rows - top), cols = (size_t)grid->cols,
                 offset = (size_t)top * cols;
    const BlockVisit *visits = search->own->visits + first;
    size_t reached = 0, count = 0;
    for (size_t i = 0; i < across; i++) reached += is_begun(search, first + i) && visits[i].reached;
    const bool sparse = 4 * reached < 3 * across;
    if (sparse) memset(field + offset, 0xff, rows * cols * sizeof *field);
    Placed *band = search->own->band.items;
    BlockCells *spare = &search->cells[search->cells_used];
    for (size_t i = 0; i < across; i++) {
        if (!is_begun(search, first + i) || !visits[i].reached) {
            if (!sparse) band[count++] = (Placed){search->cells, i * BLOCK_SIDE};
            continue;
        }
        BlockCells *cells = cells_of(search, first + i, spare);
        spare += cells == spare;
        if (limit < NEAREST && !trim(search, first + i, cells, limit, shore)) return NO_MEMORY;
        band[count++] = (Placed){cells, i * BLOCK_SIDE};
    }
    const int32_t farthest = search->kernels->write_band(band, count, rows, cols, field + offset) - 1;
    if (reached > 0 && is_turned_round(search->problem))
        turn_band_round(search->problem, offset, rows * cols, field);
    return limit == NEAREST && farthest >= BRINK ? OUT_OF_RANGE : GOING_ON;
}

static Outcome write_field(const Search *search, int32_t limit, int32_t *field, Shore *shore) {
    for (int32_t top = 0; top < search->problem->grid->rows; top += BLOCK_SIDE)
        GO_ON(write_band(search, top, limit, field, shore));
    return SOLVED;
}

Outcome bmz_blocks_field(Blocks *own, const Kernels *kernels, const Problem *problem, Watch *watch,
                         int32_t *field, Shore *shore) {
    Search search = {.own = own, .kernels = kernels, .problem = problem};
    if (!begin_search(&search)) return NO_MEMORY;
    Outcome outcome = take_field_blocks(&search, watch);
    if (outcome == SOLVED)
        outcome = write_field(&search, (int32_t)MIN(search.farthest, NEAREST), field, NULL);
    if (shore && (outcome == CALLED_OFF || outcome == OUT_OF_RANGE)) {
        shore->cells.count = 0;
        shore->distance =
            outcome == OUT_OF_RANGE ? NEAREST - 1 : MAX(0, (int32_t)search.bucket * BUCKET_WIDTH - 1);
        if (shore->distance > 0 && write_field(&search, shore->distance, field, shore) != SOLVED)
            outcome = NO_MEMORY;
    }
    end_search(&search);
    return outcome;
}

static Outcome read_probes(const Search *search, double *lengths) {
    const Problem *problem = search->problem;
    bool is_any_unreached = false;
    for (size_t i = 0; i < problem->probes.count; i++) {
        const bmz_cell probe = problem->probes.cells[i];
        const int32_t distance = distance_at(search, probe);
        const double own_cost =
            is_turned_round(problem) ? cost_in(problem->costs, offset_of(problem->grid, probe)) : 0;
        lengths[i] = distance < NEAREST ? distance - own_cost : INFINITY;
        is_any_unreached |= distance == NEAREST;
    }
    return is_any_unreached && search->farthest >= NEAREST && came_to_brink(search) ? OUT_OF_RANGE : SOLVED;
}

Outcome bmz_blocks_probe(Blocks *own, const Kernels *kernels, const Problem *problem, Watch *watch,
                         double *lengths) {
    Search search = {.own = own, .kernels = kernels, .problem = problem};
    if (!begin_search(&search)) return NO_MEMORY;
    Outcome outcome = take_field_blocks(&search, watch);
    if (outcome == SOLVED) outcome = read_probes(&search, lengths);
    end_search(&search);
    return outcome;
}

bool bmz_blocks_are_clean(const Blocks *own) {
    return bmz_is_zeroed(own->buckets, BUCKETS * sizeof *own->buckets);
}

void bmz_blocks_release(const bmz_grid *grid, Blocks *own) {
    bmz_block_map_release(grid, &own->map);
    RELEASE_ALL(&grid->allocator, own->visits, own->cell_memory.items, own->buckets, own->entries.items,
                own->band.items);
}
