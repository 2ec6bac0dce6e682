/* A field by breadth-first layers, one cell at a time: for corridors, and for distances past 16 bits.
 *
 * Each cell's exits are worked out first, 64 cells at a time. A table then turns a cell's exits and the
 * move that entered it into the cells onward, with no branch and no look at them. A cell may thus be
 * listed again, but its exits are spent by then, and that listing is passed over. */
#include "search/solver.h"

/* An entry is a cell's offset in the field, above the move that entered it. This table is indexed likewise,
 * by a cell's exits above that move. */
typedef struct Branches {
    uint32_t add[64][4]; /* to an entry, for the entries onward */
    uint32_t count[64];
} Branches;

static uint32_t entry_step(const bmz_grid *grid, int move) {
    return (uint32_t)(MOVES[move].row * grid->cols + MOVES[move].col) * 4 + (uint32_t)move;
}

static void tabulate_onward(const bmz_grid *grid, Branches *onward) {
    *onward = (Branches){0};
    for (int index = 0; index < 64; index++) {
        const int exits = index / 4, entered = index % 4;
        for (int move = 0; move < 4; move++)
            if ((exits >> move & 1) && move != (entered ^ 2))
                onward->add[index][onward->count[index]++] = entry_step(grid, move) - (uint32_t)entered;
    }
}

/* Bit k of a cell's byte says that MOVES[k] leads to floor. */
static void find_exits(const bmz_grid *grid, const Tile *floor, uint8_t *exits) {
    const size_t rows = (size_t)grid->rows, cols = (size_t)grid->cols, stride = grid->stride;
    for (size_t top = 0; top < rows; top += 8) {
        const Tile *tile = floor + (top / 8 + 1) * stride + 1;
        for (size_t left = 0; left < cols; left += 8, tile++) {
            if (!*tile) continue;
            /* Turned, so that a row's cells lie one to a byte. */
            const Tile ways[4] = {transposed(step_up(*tile) | spill_up(tile[stride])),
                                  transposed(step_left(*tile) | spill_left(tile[1])),
                                  transposed(step_down(*tile) | spill_down(*(tile - stride))),
                                  transposed(step_right(*tile) | spill_right(tile[-1]))};
            for (size_t row = 0; row < MIN(8, rows - top); row++) {
                uint64_t bytes = 0;
                for (int move = 0; move < 4; move++) bytes |= (ways[move] >> row & FIRST_COL) << move;
                uint8_t *to = exits + (top + row) * cols + left;
                if (left + 8 <= cols)
                    memcpy(to, &bytes, 8);
                else
                    memcpy(to, &bytes, cols - left);
            }
        }
    }
}

static bool list_first_layer(bmz_solver *solver, Ends sources, int32_t *field, List32 *layer) {
    layer->count = 0;
    for (size_t i = 0; i < sources.count; i++) {
        const size_t offset = offset_of(solver->grid, sources.cells[i]);
        for (int move = 0; move < 4; move++)
            if ((solver->field.exits[offset] >> move & 1) &&
                !LIST_PUSH(solver->allocator, layer, (uint32_t)offset * 4 + entry_step(solver->grid, move)))
                return false;
        field[offset] = solver->field.exits[offset] = 0;
    }
    return true;
}

static inline size_t take_layer(const List32 *layer, int32_t depth, const Branches *onward, uint8_t *exits,
                                int32_t *field, uint32_t *restrict next) {
    size_t listed = 0;
    int32_t discarded;
    for (const uint32_t *head = layer->items, *end = head + layer->count; head != end; head++) {
        const uint32_t entry = *head;
        const size_t offset = entry / 4, ways = exits[offset], index = ways * 4 + entry % 4;
        exits[offset] = 0;
        *(__builtin_expect_with_probability(ways != 0, 1, 0.5) ? field + offset : &discarded) = depth;
        for (size_t k = 0; k < 4; k++) next[listed + k] = entry + onward->add[index][k];
        listed += onward->count[index];
    }
    return listed;
}

bmz_status bmz_field_layers(bmz_solver *solver, const Job *job, int32_t *field) {
    const bmz_grid *grid = solver->grid;
    if (cell_count(grid) > UINT32_MAX / 4) return GAVE_UP;
    if (!solver->field.exits) solver->field.exits = allocate(solver->allocator, cell_count(grid));
    uint8_t *exits = solver->field.exits;
    if (!exits) return BMZ_ERROR_MEMORY;
    Branches onward;
    tabulate_onward(grid, &onward);
    find_exits(grid, job->floor, exits);
    memset(field, 0xff, cell_count(grid) * sizeof *field);
    List32 *layer = &solver->field.layers[0], *next = &solver->field.layers[1];
    if (!list_first_layer(solver, job->starts, field, layer)) return BMZ_ERROR_MEMORY;

    const int64_t most = most_steps(job);
    uint64_t listed = 0, pause_at = 1 << 20;
    for (int32_t depth = 1; layer->count > 0 && depth <= most; depth++) {
        if (!LIST_RESERVE(solver->allocator, next, 3 * layer->count + 1)) return BMZ_ERROR_MEMORY;
        next->count = take_layer(layer, depth, &onward, exits, field, next->items);
        List32 *const spent = layer;
        layer = next;
        next = spent;
        if ((listed += layer->count) < pause_at) continue;
        pause_at = next_pause(listed);
        if (!carry_on(job->progress, listed, MAX(listed, cell_count(grid)))) return BMZ_ERROR_CANCELLED;
    }
    return BMZ_OK;
}
