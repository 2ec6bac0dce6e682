/* An index's life, and the order of the stages that build it. */
#include "index/stages.h"

enum { WORK_PER_STEP = 100, WORK_PER_REPORT = 1 << 18, PROGRESS_PER_STAGE = 1000 };

static bool prepare_corners(Build *build) {
    const size_t plane = build->grid->tile_count * sizeof(Tile);
    return (build->index->patch_of =
                allocate(build->allocator, cell_count(build->grid) * sizeof(uint32_t))) &&
           (build->plain = allocate(build->allocator, plane)) &&
           (build->uncut = allocate(build->allocator, plane));
}

static bool prepare_graph(Build *build) {
    const bmz_allocator *allocator = build->allocator;
    const size_t count = build->index->corner_count = build->ranking.waiting = build->corners.count;
    if (!(build->edges = bmz_allocate_zeroed(allocator, count * sizeof *build->edges)) ||
        !(build->rank = allocate(allocator, count * sizeof *build->rank)) ||
        !(build->ranked = allocate(allocator, count * sizeof *build->ranked)) ||
        !(build->labels = allocate(allocator, count * sizeof *build->labels)) ||
        !(build->distance = allocate(allocator, count * sizeof *build->distance)) ||
        !(build->ranking.heap = allocate(allocator, count * sizeof *build->ranking.heap)) ||
        !(build->ranking.depth = bmz_allocate_zeroed(allocator, count * sizeof *build->ranking.depth)))
        return false;
    for (size_t i = 0; i < count; i++) build->distance[i] = FAR;
    /* These lists are written one past their end, and a corner that is left out may be marked twice. */
    return LIST_RESERVE(allocator, &build->ranking.marked, count + 2) &&
           LIST_RESERVE(allocator, &build->seen, count + 1);
}

static void release_edges(Build *build) {
    for (size_t i = 0; build->edges && i < build->corners.count; i++)
        bmz_release(build->allocator, build->edges[i].items);
    bmz_release(build->allocator, build->edges);
    build->edges = NULL;
}

static bool prepare_patches(Build *build) {
    release_edges(build);
    return bmz_regions_advance(build->grid, build->allocator, false, &build->regions, UINT64_MAX);
}

static size_t count_tiles(const Build *build) { return build->grid->tile_count; }
static size_t count_corners(const Build *build) { return build->corners.count; }
static size_t count_cuts(const Build *build) {
    return (cell_count(build->grid) + CELLS_PER_CUT - 1) / CELLS_PER_CUT;
}

static const struct Stage {
    size_t (*count)(const Build *build);
    bool (*step)(Build *build, size_t step);
    bool (*prepare_next)(Build *build);
} STAGES[] = {
    {count_tiles, bmz_find_corners, prepare_graph},
    {count_corners, bmz_join_corner, NULL},
    {count_corners, bmz_queue_corner, NULL},
    {count_corners, bmz_rank_next_corner, NULL},
    {count_corners, bmz_label_corner, prepare_patches},
    {count_corners, bmz_patch_corner, NULL},
    {count_cuts, bmz_cut_patches, NULL},
};

static bmz_status run_stages(Build *build, const bmz_progress *progress) {
    for (; build->stage < COUNT_OF(STAGES); build->stage++, build->step = 0) {
        const struct Stage *stage = &STAGES[build->stage];
        for (const size_t count = stage->count(build); build->step < count;) {
            if (!stage->step(build, build->step++)) return BMZ_ERROR_MEMORY;
            if ((build->work += WORK_PER_STEP) < WORK_PER_REPORT) continue;
            build->work = 0;
            if (!carry_on(progress,
                          PROGRESS_PER_STAGE * build->stage + PROGRESS_PER_STAGE * build->step / count,
                          PROGRESS_PER_STAGE * COUNT_OF(STAGES)))
                return BMZ_ERROR_CANCELLED;
        }
        if (stage->prepare_next && !stage->prepare_next(build)) return BMZ_ERROR_MEMORY;
    }
    return bmz_begin_patch(build, 0) ? BMZ_OK : BMZ_ERROR_MEMORY; /* it ends the doors of the last */
}

static bmz_status fail_for_room(const bmz_index *index, bmz_error *error) {
    const uint64_t budget = index->meter.budget, mebibytes = budget >> 20;
    if (!index->meter.over_budget) return FAIL_MEMORY(error);
    return FAIL(error, BMZ_ERROR_LIMIT,
                "the index of this map would outgrow its memory budget of %" PRIu64 " %s; use --prepare no",
                mebibytes ? mebibytes : budget, mebibytes ? "MiB" : "bytes");
}

bmz_status bmz_build_begin(const bmz_grid *grid, uint64_t budget, Build **build, bmz_error *error) {
    if (costs_matter(grid)) return FAIL(error, BMZ_ERROR_UNSUPPORTED, INDEX_RULE);
    if (cell_count(grid) >= FAR)
        return FAIL(error, BMZ_ERROR_LIMIT, "an index has a limit of 2^30 cells; use --prepare no");
    Build *made = allocate(&grid->allocator, sizeof *made);
    bmz_index *index = made ? allocate(&grid->allocator, sizeof *index) : NULL;
    if (!index) {
        bmz_release(&grid->allocator, made);
        return FAIL_MEMORY(error);
    }
    *index = (bmz_index){.grid = grid, .edits = grid->edits - grid->soft_edits};
    bmz_meter_begin(&index->meter, &grid->allocator, budget ? budget : BMZ_DEFAULT_INDEX_BUDGET);
    *made = (Build){.index = index, .grid = grid, .allocator = &index->meter.allocator};
    const bmz_status status = prepare_corners(made) ? BMZ_OK : fail_for_room(index, error);
    if (status == BMZ_OK)
        *build = made;
    else
        bmz_build_destroy(made);
    return status;
}

static void release_scratch(Build *build) {
    release_edges(build);
    bmz_regions_release(build->allocator, &build->regions);
    void *blocks[] = {build->plain,
                      build->uncut,
                      build->corners.items,
                      build->seen.items,
                      build->rank,
                      build->ranked,
                      build->labels,
                      build->distance,
                      build->ranking.heap,
                      build->ranking.depth,
                      build->ranking.shortcuts.items,
                      build->ranking.marked.items,
                      build->ways.items};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) bmz_release(build->allocator, blocks[i]);
}

/* Gives back what a list has to spare. */
static void *trimmed(const Build *build, void *items, size_t size) {
    void *smaller = bmz_resize(build->allocator, items, size);
    return smaller ? smaller : items;
}

bmz_status bmz_build_on(Build *build, const bmz_progress *progress, bmz_index **index, bmz_error *error) {
    bmz_index *made = build->index;
    const bmz_status status = run_stages(build, progress);
    if (status != BMZ_OK)
        return status == BMZ_ERROR_MEMORY ? fail_for_room(made, error) : FAIL_CANCELLED(error);
    release_scratch(build);
    made->patches.items = trimmed(build, made->patches.items, made->patches.count * sizeof(Patch));
    made->doors.items = trimmed(build, made->doors.items, made->doors.count * sizeof(Door));
    made->hubs.items = trimmed(build, made->hubs.items, made->hubs.count * sizeof(Hub));
    build->index = NULL;
    *index = made;
    return BMZ_OK;
}

void bmz_build_destroy(Build *build) {
    if (!build) return;
    if (build->index) release_scratch(build);
    bmz_index_destroy(build->index);
    bmz_release(&build->grid->allocator, build);
}

bmz_status bmz_index_create(const bmz_grid *grid, const bmz_index_options *options, bmz_index **index,
                            bmz_error *error) {
    *index = NULL;
    bmz_index_options given;
    TRY(adopt(&given, sizeof given, options, error));
    Build *build;
    TRY(bmz_build_begin(grid, given.budget, &build, error));
    const bmz_status status = bmz_build_on(build, given.progress, index, error);
    bmz_build_destroy(build);
    return status;
}

void bmz_index_destroy(bmz_index *index) {
    if (!index) return;
    void *blocks[] = {index->patch_of, index->patches.items, index->doors.items, index->hubs.items};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) bmz_release(&index->meter.allocator, blocks[i]);
    bmz_release(index->meter.source, index);
}

bool bmz_index_is_stale(const bmz_index *index) {
    return index->edits != index->grid->edits - index->grid->soft_edits;
}
uint64_t bmz_index_bytes(const bmz_index *index) { return sizeof *index + index->meter.held; }

double bmz_least_build_seconds(const bmz_grid *grid) {
    uint64_t corners = 0;
    for (size_t tile = 0; tile < grid->tile_count; tile++)
        corners += (uint64_t)count_bits(bmz_corners_in(grid, tile));
    return 1e-6 * (double)corners + LEAST_BUILD_SECONDS_PER_CELL * (double)cell_count(grid);
}
