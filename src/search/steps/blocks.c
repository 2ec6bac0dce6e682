/* Distances by blocks of 16 x 16. It is the default for fields with four moves, outside corridors.
 *
 * Every value is the length of some real route, and values only shrink. A block is settled until no step
 * inside it shortens anything, and waits to be settled again whenever a neighbour shortens one of its
 * sides. So when no block waits, no step anywhere shortens anything, and every distance is exact. Taking
 * the nearest block first only keeps the repeats few.
 *
 * The same serves for the length of one route, where detour levels are thin. Blocks are then taken by their
 * distance plus their Manhattan distance to the target, and those that cannot matter are left.
 *
 * Whole costs up to 255 change only what a step subtracts, so blocks serve their fields and routes too.
 *
 * Distances have 16 bits here. A search that needs more gives up. */
#include "search/solver.h"

enum {
    BUCKET_WIDTH = 4,
    BUCKETS = (NEAREST + 1) / BUCKET_WIDTH,
    NOT_WAITING = BUCKETS,
    BLOCKS_PER_PAUSE = 256,
    TILE_VISITS_PER_BLOCK = 4
};

/* Blocks lie as tiles do, within a border of closed ones. */
typedef struct Field {
    bmz_solver *solver;
    const Job *job;
    Block *blocks;
    size_t down, across, stride;
    BlockCells *cells; /* the first are all zero, for blocks that are never reached */
    uint32_t cells_used;
    BlockCosts *spare_costs; /* NULL on a grid with no costs */
    int32_t least_cost;
    size_t waiting;
    int64_t farthest;  /* the greatest distance still of interest */
    const Block *goal; /* the block of a route's target; NULL for a whole field */
} Field;

static void price_block(Field *field, Block *block) {
    const bmz_grid *grid = field->solver->grid;
    const size_t rows = (size_t)MIN(BLOCK_SIDE, grid->rows - block->top),
                 cols = (size_t)MIN(BLOCK_SIDE, grid->cols - block->left);
    const uint8_t *from = grid->costs.small + offset_of(grid, (bmz_cell){block->top, block->left});
    BlockCosts *costs = field->spare_costs++;
    for (size_t row = 0; row < BLOCK_SIDE; row++) {
        uint8_t line[BLOCK_SIDE] = {0};
        if (row < rows && cols == BLOCK_SIDE)
            memcpy(line, from + row * (size_t)grid->cols, BLOCK_SIDE);
        else if (row < rows)
            memcpy(line, from + row * (size_t)grid->cols, cols);
        for (size_t col = 0; col < BLOCK_SIDE; col++) costs->by_row.rows[row][col] = line[col];
    }
    field->solver->kernels->price_block(block, costs);
}

/* Blocks are made when first needed, so that a short route does not pay for the map. */
static void make_block(Field *field, size_t index) {
    const bmz_solver *solver = field->solver;
    static const Tile closed[2] = {0, 0};
    const uint32_t row = (uint32_t)index / (uint32_t)field->stride - 1,
                   col = (uint32_t)index % (uint32_t)field->stride - 1;
    const bool inside = row < field->down && col < field->across;
    const Tile *top =
        inside ? field->job->floor + (2 * (size_t)row + 1) * solver->grid->stride + 2 * (size_t)col + 1
               : closed;
    Block *block = &field->blocks[index];
    solver->kernels->begin_block(block, top, inside ? top + solver->grid->stride : closed);
    block->bucket = NOT_WAITING;
    block->top = (int32_t)row * BLOCK_SIDE;
    block->left = (int32_t)col * BLOCK_SIDE;
    if (inside && field->spare_costs) price_block(field, block);
    solver->field.made.items[index] = true;
}

static inline Block *block_at(Field *field, size_t index) {
    if (!field->solver->field.made.items[index]) make_block(field, index);
    return &field->blocks[index];
}

static bool begin_field(Field *field) {
    bmz_solver *solver = field->solver;
    const bmz_grid *grid = solver->grid;
    FieldScratch *scratch = &solver->field;
    field->down = ((size_t)grid->rows + BLOCK_SIDE - 1) / BLOCK_SIDE;
    field->across = ((size_t)grid->cols + BLOCK_SIDE - 1) / BLOCK_SIDE;
    field->stride = field->across + 1;
    const size_t count = (field->down + 2) * field->stride + 1;
    field->blocks = reserve_aligned(solver->allocator, &scratch->blocks, count * sizeof(Block));
    field->cells = reserve_aligned(solver->allocator, &scratch->block_cells,
                                   (field->down * field->across + 1) * sizeof(BlockCells));
    if (!scratch->buckets)
        scratch->buckets = bmz_allocate_zeroed(solver->allocator, BUCKETS * sizeof *scratch->buckets);
    if (!field->blocks || !field->cells || !scratch->buckets ||
        !LIST_RESERVE(solver->allocator, &scratch->band, field->across))
        return false;

    if (has_costs(grid) &&
        !(field->spare_costs = reserve_aligned(solver->allocator, &scratch->block_costs,
                                               field->down * field->across * sizeof(BlockCosts))))
        return false;
    field->least_cost = (int32_t)MIN(grid->costs.least, UINT8_MAX);
    if (!LIST_RESERVE(solver->allocator, &scratch->made, count)) return false;
    memset(scratch->made.items, 0, count);
    field->farthest = most_steps(field->job);
    memset(field->cells, 0, sizeof *field->cells);
    field->cells_used = 1;
    scratch->waiting.count = 1;
    return true;
}

static BlockCells *cells_of(Field *field, Block *block) {
    if (!block->reached && !block->open) block->cells = field->cells_used++;
    return &field->cells[block->cells];
}

/* A bucket is a chain of entries, each a block above the place of the next. Place 0 ends the chain.
 * A block that moves to an earlier bucket leaves its old entry behind, to be skipped. */
static inline void wait_in(Field *field, size_t index, uint32_t bucket) {
    FieldScratch *scratch = &field->solver->field;
    if (bucket >= field->blocks[index].bucket) return;
    field->blocks[index].bucket = bucket;
    scratch->waiting.items[scratch->waiting.count] = (uint64_t)index << 32 | scratch->buckets[bucket];
    scratch->buckets[bucket] = (uint32_t)scratch->waiting.count++;
    field->waiting++;
}

static size_t index_of(const Field *field, bmz_cell cell) {
    return (size_t)(cell.row / BLOCK_SIDE + 1) * field->stride + (size_t)(cell.col / BLOCK_SIDE + 1);
}

/* The block of a start or a target keeps its cells. */
static Block *block_of_end(Field *field, bmz_cell cell) {
    Block *block = block_at(field, index_of(field, cell));
    block->open = false;
    BlockCells *cells = cells_of(field, block);
    if (!block->reached) *cells = (BlockCells){0};
    block->reached = true;
    return block;
}

static uint16_t *nearness_at(const Field *field, const Block *block, bmz_cell cell) {
    return &field->cells[block->cells].rows[cell.row % BLOCK_SIDE][cell.col % BLOCK_SIDE];
}

/* A way to a source costs what the way back does, plus the source's cost, less the cell's own. */
static int32_t head_start(const Field *field, size_t offset) {
    return field->spare_costs && field->job->toward_starts ? field->solver->grid->costs.small[offset] : 0;
}

static bool add_sources(Field *field) {
    const Ends sources = field->job->starts;
    List64 *waiting = &field->solver->field.waiting;
    if (!LIST_RESERVE(field->solver->allocator, waiting, MIN(sources.count, field->down * field->across) + 1))
        return false;
    for (size_t i = 0; i < sources.count; i++) {
        const Block *block = block_of_end(field, sources.cells[i]);
        *nearness_at(field, block, sources.cells[i]) =
            (uint16_t)(NEAREST - head_start(field, offset_of(field->solver->grid, sources.cells[i])));
        wait_in(field, (size_t)(block - field->blocks), 0);
    }
    return true;
}

/* The least Manhattan distance from one side of a block to the route's target. */
static int32_t way_left(const Field *field, const Block *block, int side) {
    const bmz_cell target = field->job->targets.cells[0];
    const int32_t top = block->top + (side == BOTTOM_SIDE ? BLOCK_SIDE - 1 : 0),
                  left = block->left + (side == RIGHT_SIDE ? BLOCK_SIDE - 1 : 0);
    const int32_t bottom = side % 2 ? top + BLOCK_SIDE - 1 : top,
                  right = side % 2 ? left : left + BLOCK_SIDE - 1;
    return MAX(0, MAX(top - target.row, target.row - bottom)) +
           MAX(0, MAX(left - target.col, target.col - right));
}

static void settle(Field *field, size_t index, uint32_t bucket) {
    const Kernels *kernels = field->solver->kernels;
    Block *block = &field->blocks[index];
    Block *const neighbours[4] = {block_at(field, index + field->stride), block_at(field, index + 1),
                                  block_at(field, index - field->stride), block_at(field, index - 1)};
    uint16_t nearest[4];
    block->bucket = NOT_WAITING;
    kernels->settle_block(block, cells_of(field, block));
    kernels->offer_sides(block, neighbours, nearest);
    /* A route with costs is walked back, and to go straight where it can it needs the ways that tie too. */
    if (block == field->goal)
        field->farthest = MIN(field->farthest, NEAREST - !field->spare_costs -
                                                   *nearness_at(field, block, field->job->targets.cells[0]));
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++) {
        if (nearest[side] == 0) continue;
        const int32_t distance = NEAREST - nearest[side],
                      left = field->goal ? field->least_cost *
                                               MIN(NEAREST, way_left(field, neighbours[side], side ^ 2))
                                         : 0;
        neighbours[side]->fresh_sides |= (uint8_t)(1 << (side ^ 2));
        if (distance + left > field->farthest) continue;
        wait_in(field, (size_t)(neighbours[side] - field->blocks),
                MAX(bucket, (uint32_t)MIN(NEAREST, distance + left) / BUCKET_WIDTH));
    }
}

static bmz_status pause_search(const Field *field, uint64_t settled) {
    const Job *job = field->job;
    if (field->goal)
        return bmz_pause(&field->solver->flood, job, job->starts, job->targets,
                         TILE_VISITS_PER_BLOCK * settled);
    return carry_on(job->progress, settled, MAX(settled, 2 * field->down * field->across))
               ? BMZ_OK
               : BMZ_ERROR_CANCELLED;
}

/* It empties the buckets whatever happens, ready for the next search. */
static bmz_status settle_all(Field *field) {
    FieldScratch *scratch = &field->solver->field;
    bmz_status status = BMZ_OK;
    uint64_t settled = 0;
    for (uint32_t bucket = 0; field->waiting > 0; bucket++) {
        while (scratch->buckets[bucket]) {
            const uint64_t entry = scratch->waiting.items[scratch->buckets[bucket]];
            scratch->buckets[bucket] = (uint32_t)entry;
            field->waiting--;
            if (status != BMZ_OK || bucket > field->farthest / BUCKET_WIDTH ||
                field->blocks[entry >> 32].bucket != bucket)
                continue;
            if (!LIST_RESERVE(field->solver->allocator, &scratch->waiting, scratch->waiting.count + 4))
                status = BMZ_ERROR_MEMORY;
            else if (++settled % BLOCKS_PER_PAUSE == 0)
                status = pause_search(field, settled);
            if (status == BMZ_OK) settle(field, entry >> 32, bucket);
        }
    }
    return status;
}

/* Open blocks get their cells only now, a band at a time, so that those stay in cache. */
static bmz_status write_band(Field *field, const Block *blocks, size_t rows, size_t first, int32_t *out) {
    const bmz_solver *solver = field->solver;
    const size_t cols = (size_t)solver->grid->cols;
    const char *made = solver->field.made.items + (blocks - field->blocks);
    size_t reached = 0, count = 0;
    for (size_t i = 0; i < field->across; i++) reached += made[i] && blocks[i].reached;
    const bool sparse = 4 * reached < 3 * field->across;
    if (sparse) memset(out, 0xff, rows * cols * sizeof *out);
    Placed *band = solver->field.band.items;
    BlockCells *spare = &field->cells[field->cells_used];
    for (size_t i = 0; i < field->across; i++) {
        if (!made[i] || !blocks[i].reached) {
            if (!sparse) band[count++] = (Placed){field->cells, i * BLOCK_SIDE};
            continue;
        }
        const bool open = blocks[i].open;
        if (open) solver->kernels->fill_open_block(&blocks[i], spare);
        band[count++] = (Placed){open ? spare++ : &field->cells[blocks[i].cells], i * BLOCK_SIDE};
    }
    const int32_t farthest = solver->kernels->write_band(band, count, rows, cols, out) - 1;
    const int32_t limit = (int32_t)MIN(most_steps(field->job), NEAREST);
    const bool turned_round = field->spare_costs && field->job->toward_starts;
    for (size_t i = 0; turned_round && i < rows * cols; i++)
        out[i] = MAX(-1, out[i] - head_start(field, first + i));
    if (farthest > limit)
        for (size_t i = 0; i < rows * cols; i++) out[i] = out[i] > limit ? -1 : out[i];
    /* Just short of any distance that is too great to hold lies one that is within a step of it. */
    const int32_t brink = NEAREST - (field->spare_costs ? UINT8_MAX : 1);
    return farthest >= brink && field->farthest >= brink ? GAVE_UP : BMZ_OK;
}

bmz_status bmz_field_blocks(bmz_solver *solver, const Job *job, int32_t *field) {
    Field blocks = {.solver = solver, .job = job};
    if (!begin_field(&blocks) || !add_sources(&blocks)) return BMZ_ERROR_MEMORY;
    if (blocks.spare_costs && job->toward_starts) blocks.farthest += UINT8_MAX;
    TRY(settle_all(&blocks));
    const size_t rows = (size_t)solver->grid->rows, cols = (size_t)solver->grid->cols;
    for (size_t row = 0; row < rows; row += BLOCK_SIDE)
        TRY(write_band(&blocks, &blocks.blocks[(row / BLOCK_SIDE + 1) * blocks.stride + 1],
                       MIN(BLOCK_SIDE, rows - row), row * cols, field + row * cols));
    return BMZ_OK;
}

static bool is_at(const Field *field, bmz_cell cell, int32_t distance) {
    if (!on_grid(field->solver->grid, cell) || !field->solver->field.made.items[index_of(field, cell)])
        return false;
    return NEAREST - *nearness_at(field, &field->blocks[index_of(field, cell)], cell) == distance;
}

/* With costs, only the walk back tells the number of steps. */
static bool walk_back(const Field *field, bmz_route *route) {
    bmz_solver *solver = field->solver;
    bmz_cell cell = route->target;
    route->steps = solver->path.count = 0;
    for (int32_t distance = (int32_t)route->length, move = 0;; route->steps++) {
        if (field->job->wants_path && !LIST_PUSH(solver->allocator, &solver->path, cell)) return false;
        if (distance == 0) break;
        distance -= solver->grid->costs.small[offset_of(solver->grid, cell)];
        if (!is_at(field, moved_back(cell, MOVES[move]), distance))
            for (move = 0; move < 3 && !is_at(field, moved_back(cell, MOVES[move]), distance);) move++;
        cell = moved_back(cell, MOVES[move]);
    }
    reverse_path(&solver->path);
    route->start = cell;
    return true;
}

bmz_status bmz_search_blocks(bmz_solver *solver, const Job *job, bmz_route *route) {
    Field blocks = {.solver = solver, .job = job};
    if (!begin_field(&blocks) || !add_sources(&blocks)) return BMZ_ERROR_MEMORY;
    const bmz_cell target = job->targets.cells[0];
    blocks.goal = block_of_end(&blocks, target);
    solver->flood.begun = false;
    TRY(settle_all(&blocks));
    const int32_t length = NEAREST - *nearness_at(&blocks, blocks.goal, target);
    if (length > most_steps(job)) return BMZ_NO_PATH;
    if (length == NEAREST) return GAVE_UP;
    *route = (bmz_route){
        .length = length, .steps = (uint64_t)length, .start = job->starts.cells[0], .target = target};
    return !blocks.spare_costs || walk_back(&blocks, route) ? BMZ_OK : BMZ_ERROR_MEMORY;
}
