/* A start is nearest to just those cells that can be reached from it by steps that account for their rise in
 * the field. Such steps are noted as bits, and each start in turn floods along them, a tile at a time. It
 * leaves out what is taken, since all beyond is taken too. So the first start wins a tie, and no cell is
 * flooded twice. */
#include "search/weighted/nearest.h"

enum { VISITS_PER_REPORT = 1 << 18, ROWS_PER_REPORT = 256 };

typedef struct Job {
    Labelling *own;
    const Slopes *slopes;
    const bmz_grid *grid;
    const bmz_progress *progress;
    size_t moves;
    uint64_t visits;
} Job;

ALWAYS_INLINE void copy_heights(const Slopes *slopes, bmz_field_type type, size_t first, size_t count,
                                double *restrict heights) {
    const void *field = slopes->field;
    const double unreached = slopes->problem->unreached;
    for (size_t i = 0; i < count; i++) {
        const double height = distance_in_field(type, field, first + i);
        heights[i] = height == unreached ? INFINITY : height;
    }
}

/* What lies off the grid is left as it was, since no legal step leads there. */
static void fill_relief(const Job *job, bmz_cell corner) {
    const Slopes *slopes = job->slopes;
    const Box box = box_on_grid(
        job->grid, (Box){corner.row - 1, corner.col - 1, corner.row + 8, corner.col + RELIEF_COLS});
    const size_t count = (size_t)box_cols(box);
    for (int32_t row = box.top; row <= box.bottom; row++) {
        const size_t first = offset_of(job->grid, (bmz_cell){row, box.left});
        double *heights = &job->own->relief->heights[row - corner.row + 1][box.left - corner.col + 1],
               *to = &job->own->relief->costs[row - corner.row + 1][box.left - corner.col + 1];
        switch (slopes->type) {
        case BMZ_FIELD_DOUBLE: copy_heights(slopes, BMZ_FIELD_DOUBLE, first, count, heights); break;
        case BMZ_FIELD_FLOAT: copy_heights(slopes, BMZ_FIELD_FLOAT, first, count, heights); break;
        case BMZ_FIELD_INT32: copy_heights(slopes, BMZ_FIELD_INT32, first, count, heights); break;
        default: copy_heights(slopes, BMZ_FIELD_INT16, first, count, heights); break;
        }
        costs_as_doubles(slopes->problem->costs, first, count, to);
    }
}

static void set_relief_rule(const Job *job) {
    const Slopes *slopes = job->slopes;
    const Scale *scale = slopes->scale;
    Relief *relief = job->own->relief;
    double lowest = 0;
    for (size_t i = 0; i < job->own->values.count; i++) lowest = MIN(lowest, job->own->values.items[i]);
    relief->moves = (int)job->moves;
    relief->has_costs = is_priced(slopes->problem);
    relief->rounding = slopes->rounding;
    relief->least_slack = -lowest * slopes->rounding + (slopes->type == BMZ_FIELD_FLOAT ? FLT_MIN : 0);
    for (int axis = 0; axis < AXES; axis++) {
        relief->leaving[axis] = scale->pay == PAY_LEFT || scale->pay == PAY_BOTH ? scale->weights[axis] : 0;
        relief->entering[axis] = scale->pay == PAY_LEFT ? 0 : scale->weights[axis];
    }
}

static Outcome note_ways_down(const Job *job, const SweepKernels *kernels) {
    const bmz_grid *grid = job->grid;
    const Problem *problem = job->slopes->problem;
    set_relief_rule(job);
    for (bmz_cell corner = {0, 0}; corner.row < grid->rows; corner.row += 8) {
        if (corner.row % ROWS_PER_REPORT == 0 && !carry_on(job->progress, 0, 0)) return CANCELLED;
        for (corner.col = 0; corner.col < grid->cols; corner.col += 8) {
            if (corner.col % RELIEF_COLS == 0) fill_relief(job, corner);
            const size_t tile = tile_of(grid, corner);
            Tile down[NO_MOVE];
            bmz_find_ways(&problem->rule, &problem->floor[tile], grid->stride, down);
            if (problem->floor[tile])
                kernels->find_ways_down(job->own->relief, (size_t)corner.col % RELIEF_COLS, down);
            memcpy(&job->own->down[tile * job->moves], down, sizeof(Tile[4]));
            if (job->moves > 4) memcpy(&job->own->down[tile * job->moves + 4], down + 4, sizeof(Tile[4]));
        }
    }
    return GOING_ON;
}

/* Where the cells land after a move, in the tile that lies so many tiles down and right. */
ALWAYS_INLINE Tile landing(Tile cells, bmz_cell move, bmz_cell tile) {
    if ((tile.row && tile.row != move.row) || (tile.col && tile.col != move.col)) return 0;
    if (move.row)
        cells = move.row > 0 ? (tile.row ? spill_down(cells) : step_down(cells))
                : tile.row   ? spill_up(cells)
                             : step_up(cells);
    if (move.col)
        cells = move.col > 0 ? (tile.col ? spill_right(cells) : step_right(cells))
                : tile.col   ? spill_left(cells)
                             : step_left(cells);
    return cells;
}

/* The cells of that tile that are one step up from these. `down` is that tile's. */
ALWAYS_INLINE Tile step_uphill(Tile cells, bmz_cell tile, const Tile *down, int first_move, int moves) {
    Tile higher = 0;
#pragma GCC unroll 8
    for (int move = first_move; move < moves; move++)
        higher |= landing(cells, MOVES[move], tile) & down[opposite(move)];
    return higher;
}

ALWAYS_INLINE Tile flood_tile(Tile cells, Tile free, const Tile *down, int moves) {
    for (;;) {
        const Tile before = cells;
        cells = run_right(cells, down[LEFT] & free & ~FIRST_COL) |
                run_left(cells, down[RIGHT] & free & ~LAST_COL);
        cells = run_down(cells, down[UP] & free) | run_up(cells, down[DOWN] & free);
        cells |= step_uphill(cells, (bmz_cell){0, 0}, down, FIRST_DIAGONAL, moves) & free;
        if (cells == before) return cells;
    }
}

/* A tile joins the next wave with its first seed. The list must have room. */
static inline void seed(Labelling *own, size_t tile, Tile cells) {
    Claims *claims = &own->claims[tile];
    cells &= ~claims->taken;
    own->next_wave.items[own->next_wave.count] = (uint32_t)tile;
    own->next_wave.count += (claims->seeds == 0) & (cells != 0);
    claims->seeds |= cells;
}

/* Both lists must have room. */
ALWAYS_INLINE void visit(const Job *job, size_t tile, int32_t label, int moves) {
    Labelling *own = job->own;
    Claims *claims = &own->claims[tile];
    const Tile cells = flood_tile(claims->seeds, ~claims->taken, &own->down[tile * (size_t)moves], moves);
    if (!claims->taken) claims->label = label;
    if (claims->label != label)
        own->late.items[own->late.count++] = (LateClaim){cells, (uint32_t)tile, label};
    claims->taken |= cells;
    claims->seeds = 0;
#pragma GCC unroll 8
    for (int side = 0; side < moves; side++) {
        const size_t next = tile + (size_t)(MOVES[side].row * (ptrdiff_t)job->grid->stride + MOVES[side].col);
        seed(own, next, step_uphill(cells, MOVES[side], &own->down[next * (size_t)moves], 0, moves));
    }
}

static Outcome flood_from(Job *job, bmz_cell start, int32_t label) {
    Labelling *own = job->own;
    const bmz_allocator *allocator = &job->grid->allocator;
    own->next_wave.count = 0;
    if (!LIST_RESERVE(allocator, &own->next_wave, 1)) return NO_MEMORY;
    seed(own, tile_of(job->grid, start), bit_of(start));
    while (own->next_wave.count > 0) {
        SWAP(List32, own->wave, own->next_wave);
        own->next_wave.count = 0;
        if (!LIST_RESERVE(allocator, &own->next_wave, NO_MOVE * own->wave.count + 1) ||
            !LIST_RESERVE(allocator, &own->late, own->late.count + own->wave.count))
            return NO_MEMORY;
        for (size_t i = 0; i < own->wave.count; i++) {
            if (++job->visits % VISITS_PER_REPORT == 0 && !carry_on(job->progress, 0, 0)) return CANCELLED;
            if (job->moves == 4)
                visit(job, own->wave.items[i], label, 4);
            else
                visit(job, own->wave.items[i], label, 8);
        }
    }
    return GOING_ON;
}

static void write_labels(const Job *job, int32_t *labels) {
    static const int32_t bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    const bmz_grid *grid = job->grid;
    const size_t cols = (size_t)grid->cols;
    for (int32_t row = 0; row < grid->rows; row++) {
        const Claims *claims = &job->own->claims[tile_of(grid, (bmz_cell){row, 0})];
        for (size_t left = 0; left < cols; left += 8, claims++) {
            const int32_t taken = (uint8_t)(claims->taken >> row % 8 * 8), label = claims->label;
            int32_t eight[8];
#pragma GCC unroll 1
            for (size_t i = 0; i < 8; i++) eight[i] = label | -((taken & bits[i]) == 0);
            int32_t *to = labels + (size_t)row * cols + left;
            if (left + 8 <= cols)
                memcpy(to, eight, sizeof eight);
            else
                memcpy(to, eight, (cols - left) * sizeof *to);
        }
    }
    for (size_t i = 0; i < job->own->late.count; i++) {
        const LateClaim *claim = &job->own->late.items[i];
        int32_t *corner = labels + offset_of(grid, cell_in_tile(grid, claim->tile, 0));
        for (Tile cells = claim->cells; cells; cells &= cells - 1)
            corner[(size_t)lowest_bit(cells) / 8 * cols + (size_t)lowest_bit(cells) % 8] = claim->label;
    }
}

static bool prepare(const Job *job) {
    Labelling *own = job->own;
    const bmz_grid *grid = job->grid;
    const Problem *problem = job->slopes->problem;
    if (!own->relief) own->relief = bmz_allocate_zeroed(&grid->allocator, sizeof *own->relief);
    if (!own->down) own->down = bmz_allocate_plane(grid, job->moves * sizeof *own->down);
    if (!own->claims) own->claims = bmz_allocate_plane(grid, sizeof *own->claims);
    if (!own->relief || !own->down || !own->claims ||
        !LIST_RESERVE(&grid->allocator, &own->values, problem->starts.count))
        return false;
    memset(own->claims, 0, grid->tile_count * sizeof *own->claims);
    own->late.count = 0;
    own->values.count = problem->starts.count;
    for (size_t i = 0; i < own->values.count; i++) {
        const ValuedEnd end =
            problem->start_values ? problem->start_values->items[i] : (ValuedEnd){.place = i};
        own->values.items[end.place] = end.value;
    }
    return true;
}

Outcome bmz_label_nearest(Labelling *own, const SweepKernels *kernels, const Slopes *slopes,
                          const bmz_progress *progress, int32_t *labels) {
    const Problem *problem = slopes->problem;
    Job job = {own, slopes, problem->grid, progress, (size_t)problem->rule.moves, 0};
    if (!prepare(&job)) return NO_MEMORY;
    GO_ON(note_ways_down(&job, kernels));
    for (size_t i = 0; i < problem->starts.count; i++) {
        const double height = height_at(slopes, problem->starts.cells[i]);
        if (height < INFINITY &&
            own->values.items[i] <= height + fabs(height) * slopes->rounding + own->relief->least_slack)
            GO_ON(flood_from(&job, problem->starts.cells[i], (int32_t)i));
    }
    write_labels(&job, labels);
    return SOLVED;
}

void bmz_labelling_release(const bmz_grid *grid, Labelling *own) {
    RELEASE_ALL(&grid->allocator, own->relief, own->down, own->claims, own->wave.items, own->next_wave.items,
                own->late.items, own->values.items);
}
