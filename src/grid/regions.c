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

static bool add_row(const bmz_grid *grid, const bmz_allocator *allocator, bool through_corners,
                    Regions *regions) {
    const size_t cols = (size_t)grid->cols;
    const int32_t row = regions->rows_done;
    uint32_t *row_start = regions->row_start.items;
    uint64_t *bits = regions->row_bits.items;
    bmz_plane_get_row(grid, grid->tiles, row, bits);
    row_start[row] = (uint32_t)regions->runs.count;
    for (size_t first, end = 0; (first = row_find(bits, cols, end, true)) < cols;) {
        end = row_find(bits, cols, first, false);
        const Run run = {(uint32_t)first, (uint32_t)end, (uint32_t)regions->runs.count};
        if (!LIST_PUSH(allocator, &regions->runs, run)) return false;
    }
    row_start[row + 1] = (uint32_t)regions->runs.count;
    if (row > 0)
        join_rows(regions->runs.items, row_start[row - 1], row_start[row], row_start[row + 1],
                  through_corners);
    regions->rows_done++;
    return true;
}

bool bmz_regions_advance(const bmz_grid *grid, const bmz_allocator *allocator, bool through_corners,
                         Regions *regions, uint64_t runs) {
    if (regions->edits != grid->edits) {
        regions->edits = grid->edits;
        regions->runs.count = 0;
        regions->rows_done = 0;
        regions->numbered = false;
    }
    const size_t words = row_words((size_t)grid->cols), runs_before = regions->runs.count;
    bool room = LIST_RESERVE(allocator, &regions->row_start, (size_t)grid->rows + 1) &&
                LIST_RESERVE(allocator, &regions->row_bits, words);
    /* Reading a word of a row costs about as much as a run. */
    for (uint64_t read = 0;
         room && regions->rows_done < grid->rows && read + regions->runs.count - runs_before < runs;
         read += words)
        room = add_row(grid, allocator, through_corners, regions);
    if (!room) bmz_regions_release(allocator, regions);
    return room;
}

uint32_t bmz_region_of(Regions *regions, bmz_cell cell) {
    const Run *run = regions->runs.items + regions->row_start.items[cell.row];
    for (uint32_t count = regions->row_start.items[cell.row + 1] - regions->row_start.items[cell.row];
         count > 1; count -= count / 2)
        run += run[count / 2].first <= (uint32_t)cell.col ? count / 2 : 0;
    return regions->numbered ? run->region : root_of(regions->runs.items, run->region);
}

bool bmz_regions_number(const bmz_allocator *allocator, Regions *regions) {
    if (regions->numbered) return true;
    Run *runs = regions->runs.items;
    size_t roots = 0;
    for (size_t i = 0; i < regions->runs.count; i++) roots += runs[i].region == i;
    uint64_t *sizes = bmz_allocate_zeroed(allocator, roots * sizeof *sizes);
    if (!sizes) return false;
    regions->count = regions->floor_cells = regions->largest = 0;
    for (size_t i = 0; i < regions->runs.count; i++) {
        runs[i].region = runs[i].region == i ? (uint32_t)regions->count++ : runs[runs[i].region].region;
        regions->floor_cells += runs[i].end - runs[i].first;
        sizes[runs[i].region] += runs[i].end - runs[i].first;
        regions->largest = MAX(regions->largest, sizes[runs[i].region]);
    }
    bmz_release(allocator, sizes);
    regions->numbered = true;
    return true;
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
    RELEASE_ALL(allocator, regions->runs.items, regions->row_start.items, regions->row_bits.items);
    *regions = (Regions){0};
}
