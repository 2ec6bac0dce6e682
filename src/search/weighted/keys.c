#include "search/weighted/keys.h"

Scale bmz_scale_of(const bmz_solver *solver, const Job *job) {
    const Costs *costs = &solver->grid->costs;
    const bool root_two = solver->options.moves == 8 && solver->options.diagonal == BMZ_DIAGONAL_SQRT2;
    Scale scale = {.in_doubles = costs->fractional || costs->total > 0x1p30,
                   .whole = !root_two,
                   .weights = {STRAIGHT_WEIGHT, root_two ? ROOT_TWO_WEIGHT : STRAIGHT_WEIGHT + 1},
                   .lengths = {1, root_two ? SQRT2 : 1}};
    /* A little generous, since the length itself is compared with the limit at the end. */
    if (scale.in_doubles)
        scale.limit = key_of_double(job->within * (1 + 0x1p-20));
    else
        scale.limit = job->within < 0x1p32 ? (uint64_t)(most_steps(job) + 1) * STRAIGHT_WEIGHT : INT64_MAX;
    return scale;
}

static bool allocate_once(const bmz_solver *solver, void *pointer, size_t size) {
    void *block;
    memcpy(&block, pointer, sizeof block);
    if (!block) block = bmz_allocate_zeroed(solver->allocator, size);
    memcpy(pointer, &block, sizeof block);
    return block != NULL;
}

static void mark_targets(bmz_solver *solver, const Job *job, bool value) {
    for (size_t i = 0; i < job->targets.count; i++)
        plane_put(solver->grid, solver->tiles.label[0], job->targets.cells[i], value);
}

/* The arrays are as large as the map, but cost memory only where a search goes. */
bool bmz_weighted_begin(bmz_solver *solver, const Job *job, bool with_stops) {
    WeightedScratch *scratch = &solver->weighted;
    const size_t chunks = cell_count(solver->grid) / KEYS_PER_CHUNK + 1;
    scratch->lines.cuts_corners = solver->options.corners != BMZ_CORNERS_NEVER;
    if (!allocate_once(solver, &scratch->onward, ONWARD_ENTRIES * sizeof *scratch->onward) ||
        !allocate_once(solver, &scratch->keys, chunks * KEYS_PER_CHUNK * sizeof *scratch->keys) ||
        !allocate_once(solver, &scratch->entered, cell_count(solver->grid)) ||
        !allocate_once(solver, &scratch->dirty, chunks) ||
        !allocate_once(solver, &solver->tiles.label[0], solver->grid->tile_count * sizeof(Tile)) ||
        !LIST_RESERVE(solver->allocator, &scratch->dirty_chunks, chunks) ||
        !bmz_buckets_begin(&scratch->buckets, solver->allocator) ||
        !bmz_lines_begin(&scratch->lines, solver->grid, job, with_stops))
        return false;
    if (scratch->onward_for_costs != has_costs(solver->grid))
        memset(scratch->onward, 0, ONWARD_ENTRIES * sizeof *scratch->onward);
    scratch->onward_for_costs = has_costs(solver->grid);
    mark_targets(solver, job, true);
    solver->flood.begun = false;
    return true;
}

void bmz_weighted_end(bmz_solver *solver, const Job *job) {
    WeightedScratch *scratch = &solver->weighted;
    for (size_t i = 0; i < scratch->dirty_chunks.count; i++) {
        const size_t chunk = scratch->dirty_chunks.items[i];
        scratch->dirty[chunk] = false;
        /* Compilers turn one memset of this size into a slow string instruction. */
#pragma GCC unroll 4
        for (size_t part = 0; part < KEYS_PER_CHUNK; part += 8)
            memset(scratch->keys + chunk * KEYS_PER_CHUNK + part, 0, 8 * sizeof(uint64_t));
    }
    scratch->dirty_chunks.count = 0;
    mark_targets(solver, job, false);
    bmz_lines_end(&scratch->lines, solver->grid, job);
}

static inline double length_within(const Scale *scale, uint64_t inverted_key, double within) {
    const double length = inverted_key ? length_of_key(scale, ~inverted_key) : -1;
    return length > within ? -1 : length;
}

static int8_t flow_of(double length, int entered) {
    if (length <= 0) return length < 0 ? -1 : FLOW_AT_SOURCE;
    return keypad_digit(moved_back((bmz_cell){0, 0}, MOVES[entered]));
}

bmz_status bmz_write_keys(const bmz_solver *solver, const Job *job, const uint64_t *keys, bmz_field_type type,
                          void *field) {
    const size_t count = cell_count(solver->grid);
    const Scale scale = bmz_scale_of(solver, job);
    const double within = job->within, most = type == BMZ_FIELD_INT16 ? INT16_MAX : INT32_MAX;
    if (type == BMZ_FIELD_DOUBLE) {
        for (size_t i = 0; i < count; i++) {
            const double length = length_within(&scale, keys[i], within);
            memcpy((double *)field + i, &length, sizeof length);
        }
        return BMZ_OK;
    }
    for (size_t i = 0; i < count; i++) {
        const double length = length_within(&scale, keys[i], within);
        if (type == BMZ_FIELD_FLOW)
            ((int8_t *)field)[i] = flow_of(length, solver->weighted.entered[i]);
        else if (length > most || length != (int32_t)length)
            return BMZ_ERROR_LIMIT;
        else if (type == BMZ_FIELD_INT16)
            ((int16_t *)field)[i] = (int16_t)length;
        else
            ((int32_t *)field)[i] = (int32_t)length;
    }
    return BMZ_OK;
}
