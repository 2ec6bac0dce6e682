#include "index/index.h"

#include "base/system.h"

bmz_status bmz_index_begin(const bmz_grid *grid, uint64_t budget, bmz_index **index, bmz_error *error) {
    if (costs_matter(grid) || !is_open_plane(grid)) return FAIL(error, BMZ_ERROR_UNSUPPORTED, INDEX_RULE);
    if (cell_count(grid) >= 1 << 30)
        return FAIL(error, BMZ_ERROR_LIMIT, "an index takes fewer than 2^30 cells; use --prepare no");
    bmz_index *made = allocate(&grid->allocator, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    *made = (bmz_index){.grid = grid, .edits = grid->edits - grid->soft_edits};
    bmz_meter_begin(&made->meter, &grid->allocator, budget);
    *index = made;
    return BMZ_OK;
}

void bmz_index_destroy(bmz_index *index) {
    if (!index) return;
    if (index->mapped) bmz_system_unmap(index->mapped, (size_t)index->file_size);
    bmz_release_all(&index->meter.allocator, index->blocks, PARTS);
    bmz_meter_end(&index->meter);
    bmz_release(index->meter.source, index);
}

bool bmz_index_is_stale(const bmz_index *index) {
    return index->edits != index->grid->edits - index->grid->soft_edits;
}
uint64_t bmz_index_bytes(const bmz_index *index) {
    return sizeof *index + index->meter.held + index->file_size;
}
uint32_t bmz_index_moves(const bmz_index *index) { return index->image.metric.moves; }
