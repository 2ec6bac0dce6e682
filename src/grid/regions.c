/* Runs that touch are joined by union-find. While that goes on, a run's `region` is its parent run, which
 * is never a later one; so one pass in order can then turn parents into labels. */
#include "grid/regions.h"

static uint32_t root_of(Run *runs, uint32_t run) {
    while (runs[run].region != run) run = runs[run].region = runs[runs[run].region].region;
    return run;
}

static void join_rows(Run *runs, uint32_t above, uint32_t below, uint32_t end, uint32_t slack) {
    for (const uint32_t above_end = below; above < above_end && below < end;) {
        if (runs[above].first < runs[below].end + slack && runs[below].first < runs[above].end + slack) {
            const uint32_t one = root_of(runs, above), other = root_of(runs, below);
            runs[MAX(one, other)].region = MIN(one, other);
        }
        if (runs[above].end < runs[below].end)
            above++;
        else
            below++;
    }
}

static bool find_runs(const bmz_grid *grid, const bmz_allocator *allocator, bool through_corners,
                      uint64_t *bits, Regions *regions) {
    const size_t cols = (size_t)grid->cols;
    if (!LIST_RESERVE(allocator, &regions->row_start, (size_t)grid->rows + 1)) return false;
    uint32_t *row_start = regions->row_start.items;
    regions->runs.count = row_start[0] = 0;
    for (int32_t row = 0; row < grid->rows; row++) {
        bmz_plane_get_row(grid, grid->tiles, row, bits);
        for (size_t first, end = 0; (first = row_find(bits, cols, end, true)) < cols;) {
            end = row_find(bits, cols, first, false);
            const Run run = {(uint32_t)first, (uint32_t)end, (uint32_t)regions->runs.count};
            if (!LIST_PUSH(allocator, &regions->runs, run)) return false;
        }
        row_start[row + 1] = (uint32_t)regions->runs.count;
        if (row > 0)
            join_rows(regions->runs.items, row_start[row - 1], row_start[row], row_start[row + 1],
                      through_corners);
    }
    return true;
}

static bool number_regions(const bmz_allocator *allocator, Regions *regions) {
    Run *runs = regions->runs.items;
    regions->count = regions->floor_cells = regions->largest = 0;
    for (size_t i = 0; i < regions->runs.count; i++)
        runs[i].region = runs[i].region == i ? (uint32_t)regions->count++ : runs[runs[i].region].region;
    uint64_t *sizes = bmz_allocate_zeroed(allocator, regions->count * sizeof *sizes);
    if (!sizes) return false;
    for (size_t i = 0; i < regions->runs.count; i++) {
        regions->floor_cells += runs[i].end - runs[i].first;
        sizes[runs[i].region] += runs[i].end - runs[i].first;
        regions->largest = MAX(regions->largest, sizes[runs[i].region]);
    }
    bmz_release(allocator, sizes);
    return true;
}

bool bmz_regions_find(const bmz_grid *grid, const bmz_allocator *allocator, bool through_corners,
                      Regions *regions) {
    uint64_t *bits = allocate(allocator, row_words((size_t)grid->cols) * sizeof *bits);
    regions->found = bits && find_runs(grid, allocator, through_corners, bits, regions) &&
                     number_regions(allocator, regions);
    regions->edits = grid->edits;
    bmz_release(allocator, bits);
    return regions->found;
}

uint32_t bmz_region_of(const Regions *regions, bmz_cell cell) {
    const Run *run = regions->runs.items + regions->row_start.items[cell.row];
    for (uint32_t count = regions->row_start.items[cell.row + 1] - regions->row_start.items[cell.row];
         count > 1; count -= count / 2)
        run += run[count / 2].first <= (uint32_t)cell.col ? count / 2 : 0;
    return run->region;
}

void bmz_regions_label(const bmz_grid *grid, const Regions *regions, int32_t *labels) {
    memset(labels, 0xff, cell_count(grid) * sizeof *labels);
    for (int32_t row = 0; row < grid->rows; row++, labels += grid->cols)
        for (uint32_t i = regions->row_start.items[row]; i < regions->row_start.items[row + 1]; i++) {
            const Run run = regions->runs.items[i];
            for (uint32_t col = run.first; col < run.end; col++) labels[col] = (int32_t)run.region;
        }
}

void bmz_regions_release(const bmz_allocator *allocator, Regions *regions) {
    bmz_release(allocator, regions->runs.items);
    bmz_release(allocator, regions->row_start.items);
}
