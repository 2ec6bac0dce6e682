/* The order of the stages, and the handing over of what they made. */
#include "index/builder/build.h"

#include "index/builder/stages.h"

enum {
    PROGRESS_PER_STAGE = 1000,
    LEAST_SHARED_CORNERS = 256, /* fewer are done before a thread has started */
    LEAST_SAMPLE_SIDE = 128,
    CELLS_PER_SAMPLED = 8, /* a build takes more than in proportion, so samples add about a tenth */
    SAMPLES = 5
};

/* Samples can mislead, so each must be past the budget by this much. */
#define CLEARLY_PAST 1.25

static bool count_corners_as_items(Build *build) {
    build->total = build->cells.count;
    return true;
}

static bool begin_patches(Build *build) {
    bmz_release_edges(build);
    return EXTEND(build, &build->patches, (&(Patch){0, 0}), 1) &&
           (build->metric.moves == 4 ? bmz_begin_rectangles(build) : bmz_begin_tiles(build));
}

static bool add_patches(Build *build) {
    return build->metric.moves == 4 ? bmz_patch_rectangles(build) : bmz_patch_tiles(build);
}

static bool add_last_chunks(Build *build) {
    return EXTEND(build, &build->entries, (uint64_t[ITEMS_PER_CHUNK]){0}, ITEMS_PER_CHUNK) &&
           EXTEND(build, &build->doors, (Door[ITEMS_PER_CHUNK]){0}, ITEMS_PER_CHUNK) &&
           EXTEND(build, &build->merged, (uint64_t[ITEMS_PER_CHUNK]){0}, ITEMS_PER_CHUNK) &&
           EXTEND(build, &build->vias, (uint8_t[ITEMS_PER_CHUNK]){0}, ITEMS_PER_CHUNK);
}

enum { FINDING_CORNERS, JOINING, QUEUEING, RANKING, LABELLING, PATCHING, STAGE_COUNT };

static const struct Stage {
    bool (*begin)(Build *build);
    bool (*take_round)(Build *build);
} STAGES[STAGE_COUNT] = {
    {bmz_begin_corners, bmz_find_corners}, {bmz_begin_edges, bmz_join_corners},
    {bmz_begin_ranks, bmz_queue_corners},  {count_corners_as_items, bmz_take_out_corners},
    {bmz_begin_labels, bmz_label_corners}, {begin_patches, add_patches}};

/* Up to that one, which it begins. */
static bmz_status run_stages(Build *build, size_t end, const bmz_progress *progress) {
    while (build->stage < end) {
        while (build->done < build->total) {
            if (!STAGES[build->stage].take_round(build)) return BMZ_ERROR_MEMORY;
            if (!carry_on(progress,
                          PROGRESS_PER_STAGE * build->stage +
                              (uint64_t)PROGRESS_PER_STAGE * build->done / build->total,
                          (uint64_t)PROGRESS_PER_STAGE * STAGE_COUNT))
                return BMZ_ERROR_CANCELLED;
        }
        build->done = 0;
        if (!(++build->stage < STAGE_COUNT ? STAGES[build->stage].begin(build) : add_last_chunks(build)))
            return BMZ_ERROR_MEMORY;
    }
    return BMZ_OK;
}

static bool report_no_gain(void *progress, uint64_t done, uint64_t total) {
    (void)done;
    return carry_on(*(const bmz_progress **)progress, PROGRESS_PER_STAGE, total);
}

/* What the index would take if all the map were as a square of it is, around that corner. It goes by the
 * corners or by the cells, whichever gives less. */
static bmz_status sample_size(const Build *build, bmz_cell centre, int32_t side, const bmz_progress *progress,
                              double *bytes) {
    const bmz_grid *grid = build->grid;
    const bmz_cell first = {MAX(MIN(centre.row - side / 2, grid->rows - side), 0) & -8,
                            MAX(MIN(centre.col - side / 2, grid->cols - side), 0) & -8};
    bmz_grid *square;
    TRY(bmz_grid_create(side, side,
                        &(bmz_grid_options){.size = sizeof(bmz_grid_options), .allocator = build->allocator},
                        &square, NULL));
    FOR_EACH_SQUARE(corner, box_of_grid(square), 8)
        square->tiles[tile_of(square, corner)] = grid->tiles[tile_of(grid, moved(first, corner))];
    const bmz_index_options options = {.size = sizeof options,
                                       .budget = UINT64_MAX,
                                       .progress = &(bmz_progress){report_no_gain, (void *)&progress},
                                       .moves = build->metric.moves,
                                       .threads = build->threads};
    bmz_index *sample;
    const bmz_status status = bmz_index_create(square, &options, &sample, NULL);
    if (status == BMZ_OK)
        *bytes = (double)bmz_index_bytes(sample) *
                 MIN((double)build->cells.count / (double)sample->image.sections[CORNERS].count,
                     (double)cell_count(grid) / (double)cell_count(square));
    bmz_index_destroy(sample);
    bmz_grid_destroy(square);
    return status;
}

/* Labels lengthen as a map widens, though no faster than its side. So ever larger squares of it show early
 * that a budget cannot be kept, or else that it will be. */
static bmz_status foresee_size(Build *build, const bmz_progress *progress) {
    const bmz_grid *grid = build->grid;
    const double budget = (double)build->index->meter.budget, longest = MAX(grid->rows, grid->cols);
    double bytes = (double)build->cells.count * sizeof(uint64_t) * LEAST_SAMPLE_SIDE;
    size_t too_large = 0; /* of the places; one that is so at any side is not tried again */
    for (int32_t side = LEAST_SAMPLE_SIDE;
         side <= MIN(grid->rows, grid->cols) &&
         (size_t)side * (size_t)side <= cell_count(grid) / CELLS_PER_SAMPLED &&
         bytes * longest / side > budget / 2;
         side *= 2) {
        do
            TRY(sample_size(build, build->cells.items[build->cells.count / (SAMPLES + 1) * (too_large + 1)],
                            side, progress, &bytes));
        while (bytes > CLEARLY_PAST * budget && ++too_large < SAMPLES);
        if (too_large < SAMPLES) continue;
        build->index->meter.over_budget = true;
        return BMZ_ERROR_MEMORY;
    }
    build->is_foreseen = true;
    return BMZ_OK;
}

static bmz_status fail_for_room(const Build *build, bmz_error *error) {
    const uint64_t budget = build->index->meter.budget, mebibytes = budget >> 20;
    if (build->is_too_long)
        return FAIL(error, BMZ_ERROR_LIMIT,
                    "the routes on this map are too long for an index; search without one");
    if (!build->index->meter.over_budget) return FAIL_MEMORY(error);
    return FAIL(error, BMZ_ERROR_LIMIT,
                "the index of this map would outgrow its memory budget of %" PRIu64
                " %s; prepare it with a larger budget, or search with --prepare no",
                mebibytes ? mebibytes : budget, mebibytes ? "MiB" : "bytes");
}

bmz_status bmz_build_begin(const bmz_grid *grid, uint32_t moves, uint64_t budget, Build **build,
                           bmz_error *error) {
    bmz_index *index;
    TRY(bmz_index_begin(grid, budget ? budget : BMZ_DEFAULT_INDEX_BUDGET, &index, error));
    Build *made = bmz_allocate_zeroed(&grid->allocator, sizeof *made);
    if (!made) {
        bmz_index_destroy(index);
        return FAIL_MEMORY(error);
    }
    made->index = index;
    made->grid = grid;
    made->allocator = &index->meter.allocator;
    made->metric.moves = moves;
    const bmz_status status = STAGES[0].begin(made) ? BMZ_OK : fail_for_room(made, error);
    if (status == BMZ_OK)
        *build = made;
    else
        bmz_build_destroy(made);
    return status;
}

/* Releases the scratch, and gives the index what is left, less the room that its lists have to spare. */
static bmz_index *hand_over_index(Build *build) {
    bmz_index *index = build->index;
    const Ranking *ranking = &build->ranking;
    bmz_release_edges(build);
    bmz_release_team(build);
    RELEASE_ALL(build->allocator, build->plain, build->open[FALLING], build->open[RISING],
                build->first_corners, build->cells.items, build->sightings.items, build->first_sightings,
                ranking->heap.items, ranking->batch.items, ranking->turns, ranking->depths,
                ranking->put_off.items, build->ranks, build->ranked.items, build->tiers.items, build->uncut,
                build->rectangles.items);
    const struct {
        void *items;
        size_t count;
    } parts[PARTS] = {
        [CORNERS] = {build->corners.items, build->corners.count},
        [RISES] = {build->rises.items, build->rises.count},
        [SHORTCUTS] = {build->shortcuts.items, build->shortcuts.count},
        [PATCHES] = {build->patches.items, build->patches.count},
        [DOORS] = {build->doors.items, build->doors.count},
        [MERGED] = {build->merged.items, build->merged.count},
        [ENTRIES] = {build->entries.items, build->entries.count},
        [PATCH_OF_CELLS] = {build->patch_of_cells, build->patch_of_cells ? cell_count(build->grid) : 0},
        [VIAS] = {build->vias.items, build->vias.count}};
    index->image.metric = build->metric;
    for (Part part = 0; part < PARTS; part++) {
        void *smaller = parts[part].items ? bmz_resize(build->allocator, parts[part].items,
                                                       parts[part].count * item_size_of(part))
                                          : NULL;
        index->blocks[part] = smaller ? smaller : parts[part].items;
        /* An empty part needs some address too, since NULL stands for damage. */
        index->image.sections[part] =
            (Section){.items = index->blocks[part] ? index->blocks[part] : index, .count = parts[part].count};
    }
    build->index = NULL;
    return index;
}

bmz_status bmz_build_on(Build *build, size_t threads, const bmz_progress *progress, bmz_index **index,
                        bmz_error *error) {
    bmz_status status = run_stages(build, JOINING, progress);
    const bool is_shared = status == BMZ_OK && build->cells.count >= LEAST_SHARED_CORNERS;
    build->threads = is_shared ? MIN(MAX(threads, 1), MOST_WORKERS) : 1;
    if (status == BMZ_OK && !build->is_foreseen) status = foresee_size(build, progress);
    build->crew = status == BMZ_OK ? bmz_crew_hire(&build->grid->allocator, build->threads) : NULL;
    if (!build->crew) build->threads = 1;
    if (status == BMZ_OK) status = run_stages(build, STAGE_COUNT, progress);
    bmz_crew_dismiss(&build->grid->allocator, build->crew);
    if (status != BMZ_OK)
        return status == BMZ_ERROR_CANCELLED ? FAIL_CANCELLED(error) : fail_for_room(build, error);
    *index = hand_over_index(build);
    return BMZ_OK;
}

void bmz_build_destroy(Build *build) {
    if (!build) return;
    if (build->index) bmz_index_destroy(hand_over_index(build));
    bmz_release(&build->grid->allocator, build);
}

bmz_status bmz_index_create(const bmz_grid *grid, const bmz_index_options *options, bmz_index **index,
                            bmz_error *error) {
    *index = NULL;
    bmz_index_options given;
    TRY(adopt(&given, sizeof given, options, error));
    if (given.moves != 0 && given.moves != 4 && given.moves != 8)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, INDEX_RULE);
    const size_t threads = given.threads >= BMZ_ALL_PROCESSORS
                               ? MIN(bmz_system_processors(), bmz_system_quota())
                               : (size_t)given.threads;
    Build *build;
    TRY(bmz_build_begin(grid, given.moves == 8 ? 8 : 4, given.budget, &build, error));
    const bmz_status status = bmz_build_on(build, threads, given.progress, index, error);
    bmz_build_destroy(build);
    return status;
}

double bmz_least_build_seconds(const bmz_grid *grid) {
    uint64_t corners = 0;
    for (size_t tile = 0; tile < grid->tile_count; tile++)
        corners += (uint64_t)count_bits(bmz_posts_in(grid, tile, FALLING) | bmz_posts_in(grid, tile, RISING));
    return 1e-6 * (double)corners + LEAST_BUILD_SECONDS_PER_CELL * (double)cell_count(grid);
}
