/* What can still be said when a search finds no route. */
#include "search/solver.h"

#include <stdlib.h>

enum { VISITS_PER_LOOK = 16, VISITS_PER_REPORT = 1 << 18 };

bmz_status bmz_beyond_or_walled_in(bmz_solver *solver, const Job *job) {
    const Box near = box_of_ends(job->starts);
    const int64_t radius = most_steps(job);
    Flood *flood = &solver->flood;
    if (!bmz_flood_begin(flood, job->floor, job->starts)) return BMZ_ERROR_MEMORY;
    for (size_t looked = 0; !flood_is_complete(flood);) {
        if (!bmz_flood_advance(flood, flood->visits + VISITS_PER_LOOK)) return BMZ_ERROR_MEMORY;
        if (flood->visits % VISITS_PER_REPORT == 0 &&
            !carry_on(job->progress, looked, solver->grid->tile_count))
            return BMZ_ERROR_CANCELLED;
        for (; looked < flood->touched.count; looked++) {
            const bmz_cell corner = cell_in_tile(solver->grid, flood->touched.items[looked], 0);
            if (corner.row > near.bottom + radius || corner.row + 7 < near.top - radius ||
                corner.col > near.right + radius || corner.col + 7 < near.left - radius)
                return BMZ_BEYOND;
        }
    }
    return bmz_flood_reached_any(flood, job->targets) ? BMZ_BEYOND : BMZ_NO_PATH;
}

static int64_t squared(int64_t length) { return length * length; }
static int32_t gap_to_tile(int32_t at, int32_t first) { return MAX(0, MAX(first - at, at - first - 7)); }

/* Lists the tile's reached cells that are as near to the target as any so far, and drops farther ones. */
static bool consider(bmz_solver *solver, bmz_cell corner, Tile reached, bmz_cell target, int64_t *least) {
    if (squared(gap_to_tile(target.row, corner.row)) + squared(gap_to_tile(target.col, corner.col)) > *least)
        return true;
    for (; reached; reached &= reached - 1) {
        const bmz_cell cell = {corner.row + lowest_bit(reached) / 8, corner.col + lowest_bit(reached) % 8};
        const int64_t distance = squared(cell.row - target.row) + squared(cell.col - target.col);
        if (distance > *least) continue;
        if (distance < *least) solver->closest.count = 0;
        *least = distance;
        if (!LIST_PUSH(solver->allocator, &solver->closest, cell)) return false;
    }
    return true;
}

static int compare_cells(const void *a, const void *b) {
    const bmz_cell *first = a, *second = b;
    return first->row != second->row ? first->row - second->row : first->col - second->col;
}

/* The place of the first of the sorted cells that is not before `cell`. */
static size_t first_from(Ends sorted, bmz_cell cell) {
    size_t low = 0;
    for (size_t high = sorted.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (compare_cells(&sorted.cells[middle], &cell) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Tries the targets outward from the tile's rows, until their rows alone put them too far. */
static bool consider_tile(bmz_solver *solver, uint32_t tile, Ends sorted, int64_t *least) {
    const Tile *reached = &solver->flood.reached[tile];
    const size_t stride = solver->grid->stride;
    /* A cell with reached cells on all four sides has a neighbour that is nearer. */
    const Tile rim = *reached & (step_any(~*reached) | spill_right(~reached[-1]) | spill_left(~reached[1]) |
                                 spill_down(~*(reached - stride)) | spill_up(~reached[stride]));
    if (!rim) return true;
    const bmz_cell corner = cell_in_tile(solver->grid, tile, 0);
    const size_t middle = first_from(sorted, corner);
    for (size_t i = middle;
         i < sorted.count && squared(gap_to_tile(sorted.cells[i].row, corner.row)) <= *least; i++)
        if (!consider(solver, corner, rim, sorted.cells[i], least)) return false;
    for (size_t i = middle; i-- > 0 && squared(gap_to_tile(sorted.cells[i].row, corner.row)) <= *least;)
        if (!consider(solver, corner, rim, sorted.cells[i], least)) return false;
    return true;
}

bmz_status bmz_find_closest(bmz_solver *solver, const Job *job) {
    Flood *flood = &solver->flood;
    if (!bmz_flood_begin(flood, job->floor, job->starts)) return BMZ_ERROR_MEMORY;
    while (!flood_is_complete(flood)) {
        if (!bmz_flood_advance(flood, flood->visits + VISITS_PER_REPORT)) return BMZ_ERROR_MEMORY;
        if (!carry_on(job->progress, flood->touched.count, solver->grid->tile_count))
            return BMZ_ERROR_CANCELLED;
    }
    /* There is no route yet, so its memory can hold the sorted targets. */
    if (!LIST_RESERVE(solver->allocator, &solver->path, job->targets.count)) return BMZ_ERROR_MEMORY;
    memcpy(solver->path.items, job->targets.cells, job->targets.count * sizeof(bmz_cell));
    qsort(solver->path.items, job->targets.count, sizeof(bmz_cell), compare_cells);
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < flood->touched.count; i++)
        if (!consider_tile(solver, flood->touched.items[i], (Ends){solver->path.items, job->targets.count},
                           &least))
            return BMZ_ERROR_MEMORY;
    return BMZ_OK;
}
