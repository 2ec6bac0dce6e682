/* One field from end to end: choose a method, and give the result in the caller's type. */
#include "search/field.h"

enum { TILES_SAMPLED = 256, LEAST_WIDE_PERCENT = 29, MOST_BEND_PERCENT = 8 };

/* Blocks pay unless the floor is both narrow and winding: little of it in open squares of 2 x 2, and much
 * of it in cells that no straight line passes through. */
bool bmz_suits_blocks(const bmz_grid *grid, const Tile *floor) {
    if (MIN(grid->rows, grid->cols) < BLOCK_SIDE / 2) return false;
    const Tile inner = step_left(step_up(UINT64_MAX)) & step_right(step_down(UINT64_MAX));
    const uint64_t samples = MIN(TILES_SAMPLED, grid->tile_count / 4 + 8);
    int cells = 0, wide = 0, bends = 0;
    for (uint64_t i = 0; i < samples; i++) {
        /* Steps of the golden ratio fall in with no pattern of the map. */
        const Tile tile = floor[(size_t)((Wide)(i * UINT64_C(0x9e3779b97f4a7c15)) * grid->tile_count >> 64)];
        if (!tile) continue;
        const Tile pairs = tile & step_left(tile);
        const Tile passed = (step_left(tile) & step_right(tile)) | (step_up(tile) & step_down(tile));
        cells += count_bits(tile & inner);
        wide += count_bits(pairs & step_up(pairs) & inner);
        bends += count_bits(tile & ~passed & inner);
    }
    return 100 * wide >= LEAST_WIDE_PERCENT * cells || 100 * bends <= MOST_BEND_PERCENT * cells;
}

static bmz_status count_steps(bmz_solver *solver, const Job *job, int32_t *steps) {
    if (solver->options.method == BMZ_METHOD_QUEUE) return bmz_field_queue(solver, job, steps);
    if (has_costs(solver->grid)) return bmz_field_blocks(solver, job, steps);
    bmz_status status =
        bmz_suits_blocks(solver->grid, job->floor) ? bmz_field_blocks(solver, job, steps) : GAVE_UP;
    if (status == GAVE_UP) status = bmz_field_layers(solver, job, steps);
    return status == GAVE_UP ? bmz_field_queue(solver, job, steps) : status;
}

static bmz_status write_int16(const int32_t *steps, size_t count, int16_t *field) {
    int32_t most = 0;
    for (size_t i = 0; i < count; i++) {
        field[i] = (int16_t)steps[i];
        most = MAX(most, steps[i]);
    }
    return most <= INT16_MAX ? BMZ_OK : BMZ_ERROR_LIMIT;
}

/* Where several steps are as good, the first in MOVES wins. */
static void write_flow(const bmz_grid *grid, const int32_t *steps, int8_t *flow) {
    const size_t rows = (size_t)grid->rows, cols = (size_t)grid->cols;
    for (size_t row = 0; row < rows; row++, steps += cols, flow += cols) {
        const int32_t *above = row > 0 ? steps - cols : steps, *below = row + 1 < rows ? steps + cols : steps;
        for (size_t col = 0; col < cols; col++) {
            const int32_t nearer = steps[col] - 1, right = steps[MIN(col + 1, cols - 1)];
            const int move = below[col] == nearer ? 0 : right == nearer ? 1 : above[col] == nearer ? 2 : 3;
            flow[col] = (int8_t)(steps[col] > 0    ? keypad_digit(MOVES[move])
                                 : steps[col] == 0 ? FLOW_AT_SOURCE
                                                   : -1);
        }
    }
}

static bmz_status fill_from_steps(bmz_solver *solver, const Job *job, bmz_field_type type, void *field) {
    if (type == BMZ_FIELD_INT32) return count_steps(solver, job, field);
    const size_t count = cell_count(solver->grid);
    if (!solver->field.steps) solver->field.steps = allocate(solver->allocator, count * sizeof(int32_t));
    const int32_t *steps = solver->field.steps;
    if (!steps) return BMZ_ERROR_MEMORY;
    TRY(count_steps(solver, job, solver->field.steps));
    if (type == BMZ_FIELD_INT16) return write_int16(steps, count, field);
    if (type == BMZ_FIELD_FLOW)
        write_flow(solver->grid, steps, field);
    else
        for (size_t i = 0; i < count; i++) ((double *)field)[i] = steps[i];
    return BMZ_OK;
}

static bmz_status fill_field(bmz_solver *solver, const Job *job, bmz_field_type type, void *field) {
    const bool whole_steps =
        !steps_differ_in_cost(solver) || (blocks_can_price(solver) && type != BMZ_FIELD_FLOW);
    const bmz_status status = whole_steps ? fill_from_steps(solver, job, type, field) : GAVE_UP;
    return status == GAVE_UP ? bmz_field_costs(solver, job, type, field) : status;
}

void bmz_field_clear(const bmz_grid *grid, bmz_field_type type, void *field) {
    if (type == BMZ_FIELD_DOUBLE)
        for (size_t i = 0; i < cell_count(grid); i++) ((double *)field)[i] = -1;
    else
        memset(field, 0xff, cell_count(grid) * field_item_size(type));
}

bmz_status bmz_field_job_begin(bmz_solver *solver, const bmz_query *query, bmz_field_type type, Job *job,
                               bmz_error *error) {
    bmz_query given;
    TRY(adopt(&given, sizeof given, query, error));
    TRY(check_field_type(type, error));
    if ((given.start_count == 0) == (given.target_count == 0))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a field needs starts or targets, but not both");
    TRY(bmz_job_begin(solver, &given, job, error));
    job->toward_starts = given.target_count > 0;
    if (job->toward_starts) SWAP(Ends, job->starts, job->targets);
    return BMZ_OK;
}

bmz_status bmz_field(bmz_solver *solver, const bmz_query *query, bmz_field_type type, void *field,
                     bmz_error *error) {
    Job job;
    TRY(bmz_field_job_begin(solver, query, type, &job, error));
    const bmz_status status = fill_field(solver, &job, type, field);
    bmz_job_end(solver, &job);
    if (status != BMZ_ERROR_LIMIT) return with_message(status, error);
    return FAIL(error, BMZ_ERROR_LIMIT,
                "a distance does not fit in %s: it is too large or not whole; take a wider type",
                type == BMZ_FIELD_INT16 ? "int16" : "int32");
}
