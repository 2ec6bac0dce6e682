/* A field by blocks of 16 x 16 distances. It is the default for four moves, outside corridors.
 *
 * Every value is the length of some real route, and values only shrink. A block is settled until no step
 * inside it shortens anything, and waits to be settled again whenever a neighbour shortens one of its
 * sides. So when no block waits, no step anywhere shortens anything, and every distance is exact. Taking
 * the nearest block first only keeps the repeats few.
 *
 * Distances have 16 bits here. A field that needs more gives up. */
#include "search/solver.h"

enum {
    BUCKET_WIDTH = 4,
    BUCKETS = (NEAREST + 1) / BUCKET_WIDTH,
    NOT_WAITING = BUCKETS,
    BLOCKS_PER_REPORT = 1 << 14
};

/* Blocks lie as tiles do, within a border of closed ones. */
typedef struct Field {
    bmz_solver *solver;
    const Job *job;
    Block *blocks;
    size_t down, across, stride;
    BlockCells *cells; /* the first are all zero, for blocks that are never reached */
    uint32_t cells_used;
    size_t waiting;
} Field;

static void *reserve_aligned(const bmz_solver *solver, Bytes *bytes, size_t size) {
    if (!LIST_RESERVE(solver->allocator, bytes, size + 63)) return NULL;
    return bytes->items + -(uintptr_t)bytes->items % 64;
}

/* Nothing is ever offered to a closed block, so the rest of it is never looked at. */
static void close_block(Block *block) {
    memset(block->side_floor, 0, sizeof block->side_floor);
    block->cells = block->reached = 0;
}

static bool begin_field(Field *field) {
    bmz_solver *solver = field->solver;
    const bmz_grid *grid = solver->grid;
    FieldScratch *scratch = &solver->field;
    field->down = ((size_t)grid->rows + BLOCK_SIDE - 1) / BLOCK_SIDE;
    field->across = ((size_t)grid->cols + BLOCK_SIDE - 1) / BLOCK_SIDE;
    field->stride = field->across + 1;
    const size_t count = (field->down + 2) * field->stride;
    field->blocks = reserve_aligned(solver, &scratch->blocks, count * sizeof(Block));
    field->cells = reserve_aligned(solver, &scratch->block_cells,
                                   (field->down * field->across + 1) * sizeof(BlockCells));
    if (!scratch->buckets)
        scratch->buckets = bmz_allocate_zeroed(solver->allocator, BUCKETS * sizeof *scratch->buckets);
    if (!field->blocks || !field->cells || !scratch->buckets ||
        !LIST_RESERVE(solver->allocator, &scratch->band, field->across))
        return false;

    for (size_t i = 0; i < field->stride; i++)
        close_block(&field->blocks[i]), close_block(&field->blocks[count - 1 - i]);
    for (size_t row = 0; row < field->down; row++) {
        Block *block = &field->blocks[(row + 1) * field->stride];
        const Tile *top = field->job->floor + (2 * row + 1) * grid->stride + 1, *bottom = top + grid->stride;
        close_block(block++);
        for (size_t col = 0; col < field->across; col++, block++, top += 2, bottom += 2) {
            if (top[0] | top[1] | bottom[0] | bottom[1])
                solver->kernels->begin_block(block, top, bottom);
            else
                close_block(block);
            block->bucket = NOT_WAITING;
        }
    }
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

static bool add_sources(Field *field) {
    const Ends sources = field->job->starts;
    List64 *waiting = &field->solver->field.waiting;
    if (!LIST_RESERVE(field->solver->allocator, waiting, MIN(sources.count, field->down * field->across) + 1))
        return false;
    for (size_t i = 0; i < sources.count; i++) {
        const bmz_cell cell = sources.cells[i];
        const size_t index =
            (size_t)(cell.row / BLOCK_SIDE + 1) * field->stride + (size_t)(cell.col / BLOCK_SIDE + 1);
        Block *block = &field->blocks[index];
        block->open = false;
        BlockCells *cells = cells_of(field, block);
        if (!block->reached) *cells = (BlockCells){0};
        block->reached = true;
        cells->rows[cell.row % BLOCK_SIDE][cell.col % BLOCK_SIDE] = NEAREST;
        wait_in(field, index, 0);
    }
    return true;
}

static void settle(Field *field, size_t index, uint32_t bucket) {
    const Kernels *kernels = field->solver->kernels;
    Block *block = &field->blocks[index];
    Block *const neighbours[4] = {block + field->stride, block + 1, block - field->stride, block - 1};
    uint16_t nearest[4];
    block->bucket = NOT_WAITING;
    kernels->settle_block(block, cells_of(field, block));
    kernels->offer_sides(block, neighbours, nearest);
    for (int side = 0; side < 4; side++) {
        if (nearest[side] == 0) continue;
        neighbours[side]->fresh_sides |= (uint8_t)(1 << (side ^ 2));
        wait_in(field, (size_t)(neighbours[side] - field->blocks),
                MAX(bucket, (uint32_t)(NEAREST - nearest[side]) / BUCKET_WIDTH));
    }
}

/* It empties the buckets whatever happens, ready for the next field. */
static bmz_status settle_all(Field *field) {
    FieldScratch *scratch = &field->solver->field;
    const int64_t last_bucket = most_steps(field->job) / BUCKET_WIDTH;
    bmz_status status = BMZ_OK;
    uint64_t settled = 0;
    for (uint32_t bucket = 0; field->waiting > 0; bucket++) {
        while (scratch->buckets[bucket]) {
            const uint64_t entry = scratch->waiting.items[scratch->buckets[bucket]];
            scratch->buckets[bucket] = (uint32_t)entry;
            field->waiting--;
            if (status != BMZ_OK || bucket > last_bucket || field->blocks[entry >> 32].bucket != bucket)
                continue;
            if (!LIST_RESERVE(field->solver->allocator, &scratch->waiting, scratch->waiting.count + 4))
                status = BMZ_ERROR_MEMORY;
            else if (++settled % BLOCKS_PER_REPORT == 0 &&
                     !carry_on(field->job->progress, settled, MAX(settled, 2 * field->down * field->across)))
                status = BMZ_ERROR_CANCELLED;
            else
                settle(field, entry >> 32, bucket);
        }
    }
    return status;
}

/* Open blocks get their cells only now, a band at a time, so that those stay in cache. */
static bmz_status write_band(Field *field, const Block *blocks, size_t rows, int32_t *out) {
    const bmz_solver *solver = field->solver;
    const size_t cols = (size_t)solver->grid->cols;
    size_t reached = 0, count = 0;
    for (size_t i = 0; i < field->across; i++) reached += blocks[i].reached;
    const bool sparse = 4 * reached < 3 * field->across;
    if (sparse) memset(out, 0xff, rows * cols * sizeof *out);
    Placed *band = solver->field.band.items;
    BlockCells *spare = &field->cells[field->cells_used];
    for (size_t i = 0; i < field->across; i++) {
        if (sparse && !blocks[i].reached) continue;
        const bool open = blocks[i].reached && blocks[i].open;
        if (open) solver->kernels->fill_open_block(&blocks[i], spare);
        band[count++] = (Placed){open ? spare++ : &field->cells[blocks[i].cells], i * BLOCK_SIDE};
    }
    const int32_t farthest = solver->kernels->write_band(band, count, rows, cols, out) - 1;
    const int32_t limit = (int32_t)MIN(most_steps(field->job), NEAREST);
    if (farthest > limit)
        for (size_t i = 0; i < rows * cols; i++) out[i] = out[i] > limit ? -1 : out[i];
    return farthest == NEAREST - 1 && limit >= farthest ? GAVE_UP : BMZ_OK;
}

bmz_status bmz_field_blocks(bmz_solver *solver, const Job *job, int32_t *field) {
    Field blocks = {.solver = solver, .job = job};
    if (!begin_field(&blocks) || !add_sources(&blocks)) return BMZ_ERROR_MEMORY;
    TRY(settle_all(&blocks));
    const size_t rows = (size_t)solver->grid->rows, cols = (size_t)solver->grid->cols;
    for (size_t row = 0; row < rows; row += BLOCK_SIDE)
        TRY(write_band(&blocks, &blocks.blocks[(row / BLOCK_SIDE + 1) * blocks.stride + 1],
                       MIN(BLOCK_SIDE, rows - row), field + row * cols));
    return BMZ_OK;
}
