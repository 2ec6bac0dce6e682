/* A lookup spends its time waiting for memory. So each stage is done for all the ends before the next, and
 * fetches what that will need. */
#include "index/lookup.h"

#include "index/runs.h"

enum { BYTES_PER_LINE = 64, MOST_LINES_FETCHED = 16 /* of an array; the processor goes on by itself */ };

/* Most fit in two cache lines, and so never enter the loop. */
static inline void fetch_ahead(const void *items, size_t size) {
    size = MIN(size, (size_t)MOST_LINES_FETCHED * BYTES_PER_LINE);
    PREFETCH(items);
    PREFETCH((const char *)items + size - (size > 0));
    for (size_t at = BYTES_PER_LINE; at + BYTES_PER_LINE < size; at += BYTES_PER_LINE)
        PREFETCH((const char *)items + at);
}

/* The number may be past the end. */
static inline void fetch_item(const Image *image, Part part, uint64_t number) {
    const Section *section = &image->sections[part];
    PREFETCH((const char *)section->items + (size_t)MIN(number, section->count) * item_size_of(part));
}

/* As items_in, for items whose last chunk will be read whole. */
ALWAYS_INLINE const void *chunks_in(const Image *image, Part part, uint32_t first, uint32_t count) {
    return items_in(image, part, first, (uint64_t)count + ITEMS_PER_CHUNK);
}

static inline const Patch *patch_at(const bmz_index *index, bmz_cell cell) {
    if (index->image.metric.moves == 8)
        return items_in(&index->image, PATCHES, tile_of(index->grid, cell), 2);
    const uint32_t *number =
        items_in(&index->image, PATCH_OF_CELLS, (uint32_t)offset_of(index->grid, cell), 1);
    return number ? items_in(&index->image, PATCHES, *number, 2) : NULL;
}

/* False for a damaged index. */
static inline bool enter_patch(Outlook *end, const Image *image) {
    const Patch *patch = end->patch;
    end->door_count = patch[1].first_door - patch->first_door;
    end->doors = chunks_in(image, DOORS, patch->first_door, end->door_count);
    if (!end->doors) return false;
    fetch_ahead(end->doors, end->door_count * sizeof(Door));
    const uint32_t count = patch[1].first_merged - patch->first_merged;
    end->entry_count = count;
    end->merged = NULL;
    end->first_bundle = end->bundle_count = 0;
    if (count == 0) return true;
    end->merged = chunks_in(image, MERGED, patch->first_merged, count);
    end->vias = chunks_in(image, VIAS, patch->first_merged, count);
    if (!end->merged || !end->vias || end->door_count > MOST_MERGED_DOORS) return false;
    fetch_ahead(end->merged, count * sizeof *end->merged);
    fetch_ahead(end->vias, count * sizeof *end->vias);
    return true;
}

/* Begins a bundle for each door that serves the end. There must be room. */
static inline void choose_doors(Lookup *lookup, uint32_t number, const Image *image) {
    Outlook *end = &lookup->ends[number];
    const Metric metric = image->metric;
    const bmz_cell cell = end->cell;
    Bundle *const first = lookup->bundles.items + lookup->bundles.count, *next = first;
    for (const Door *door = end->doors, *last = door + end->door_count; door != last; door++) {
        next->door = door;
        next->end = number;
        next += serves(&metric, door, cell);
    }
    end->first_bundle = lookup->bundles.count;
    lookup->bundles.count += end->bundle_count = (size_t)(next - first);
}

/* Completes all the bundles. False for a damaged index. */
static inline bool open_doors(Lookup *lookup, const Image *image) {
    const Metric metric = image->metric;
    Bundle *const first = lookup->bundles.items, *const last = first + lookup->bundles.count;
    for (const Bundle *bundle = first; bundle != last; bundle++)
        fetch_item(image, CORNERS, bundle->door->rank);
    for (Bundle *bundle = first; bundle != last; bundle++) {
        Outlook *end = &lookup->ends[bundle->end];
        const Door *door = bundle->door;
        const RankedCorner *corner = items_in(image, CORNERS, (uint32_t)door->rank, 1);
        if (!corner) return false;
        const Arc arc =
            arc_onward(corner, bearing_to(metric.moves == 4 ? door->gate : end->cell, door->corner));
        const uint64_t *entries = chunks_in(image, ENTRIES, corner->first_entry, arc.end);
        if (!entries || arc.head > arc.first || arc.first > arc.end) return false;
        fetch_ahead(entries, arc.head * sizeof *entries);
        fetch_ahead(entries + arc.first, (arc.end - arc.first) * sizeof *entries);
        *bundle = (Bundle){door, key_in_open(&metric, end->cell, door->corner), entries, arc, bundle->end};
        end->entry_count += arc.head + arc.end - arc.first;
    }
    return true;
}

bmz_cell bmz_bend_between(const Metric *metric, bmz_cell start, bmz_cell target) {
    if (metric->moves == 4) return (bmz_cell){start.row, target.col};
    return moved_toward(target, start, MIN(apart(start.row, target.row), apart(start.col, target.col)));
}

static bool is_clear(const bmz_grid *grid, bmz_cell from, bmz_cell to) {
    /* Along an axis, a bearing is twice the number of its direction. */
    const int32_t steps = MAX(apart(from.row, to.row), apart(from.col, to.col));
    if (from.row == to.row || from.col == to.col)
        return run_length(grid, grid->tiles, from, (int)bearing_to(from, to) / 2 % 4, steps) == steps;
    for (const bmz_cell way = heading_to(from, to); !same_cell(from, to); from = moved(from, way))
        if (!is_floor(grid, moved(from, way)) || !has_floor_beside(grid, from, way)) return false;
    return true;
}

/* Where no shortest route passes a corner, all between the ends is floor, so one try will show it. */
static inline Finding go_directly(const bmz_index *index, bmz_cell start, bmz_cell target) {
    const bmz_cell bend = bmz_bend_between(&index->image.metric, start, target);
    return (Finding){key_in_open(&index->image.metric, start, target), 0,
                     is_clear(index->grid, start, bend) && is_clear(index->grid, bend, target)};
}

static bmz_status gather_bundles(Lookup *lookup, const bmz_index *index, const uint32_t *ends, size_t count) {
    lookup->bundles.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (!LIST_RESERVE(&index->grid->allocator, &lookup->bundles,
                          lookup->bundles.count + lookup->ends[ends[i]].door_count + 1))
            return BMZ_ERROR_MEMORY;
        choose_doors(lookup, ends[i], &index->image);
    }
    return count == 0 || open_doors(lookup, &index->image) ? BMZ_OK : BMZ_ERROR_INPUT;
}

bmz_status bmz_look_up(Lookup *lookup, const bmz_index *index, const bmz_cell *starts,
                       const bmz_cell *targets, size_t pairs, Finding *findings) {
    Outlook *const ends = lookup->ends;
    for (size_t i = 0; i < 2 * pairs; i++) {
        ends[i].cell = (i % 2 ? targets : starts)[i / 2];
        fetch_item(&index->image, PATCH_OF_CELLS, offset_of(index->grid, ends[i].cell));
    }
    uint32_t indirect[2 * MOST_PAIRS_AT_ONCE], unmerged[2 * MOST_PAIRS_AT_ONCE];
    size_t indirect_count = 0, unmerged_count = 0;
    for (uint32_t i = 0; i < pairs; i++) {
        findings[i] = go_directly(index, starts[i], targets[i]);
        for (uint32_t end = 2 * i; !findings[i].is_direct && end < 2 * i + 2; end++) {
            if (!(ends[end].patch = patch_at(index, ends[end].cell))) return BMZ_ERROR_INPUT;
            PREFETCH(ends[end].patch);
            indirect[indirect_count++] = end;
        }
    }
    if (indirect_count == 0) return BMZ_OK;
    for (size_t i = 0; i < indirect_count; i++) {
        if (!enter_patch(&ends[indirect[i]], &index->image)) return BMZ_ERROR_INPUT;
        unmerged[unmerged_count] = indirect[i];
        unmerged_count += !ends[indirect[i]].merged;
    }
    TRY(gather_bundles(lookup, index, unmerged, unmerged_count));
    for (size_t i = 0; i < indirect_count; i += 2)
        if (!bmz_meet(&lookup->meeting, index, lookup->bundles.items, &ends[indirect[i]],
                      &findings[indirect[i] / 2]))
            return BMZ_ERROR_MEMORY;
    return BMZ_OK;
}

/* The diagonal's key squared is 1 or -1, modulo the straight one's. */
bool bmz_count_steps_of_key(const bmz_index *index, uint64_t key, StepCounts *steps) {
    const Metric *metric = &index->image.metric;
    const uint64_t straight = metric->straight >> metric->hub_bits,
                   diagonal = metric->diagonal >> metric->hub_bits;
    key >>= metric->hub_bits;
    *steps = (StepCounts){key, 0};
    if (metric->moves == 8) {
        const uint64_t inverse =
            diagonal * diagonal > 2 * straight * straight ? diagonal : 2 * straight - diagonal;
        steps->diagonal = key % straight * inverse % straight;
        steps->straight = (key - steps->diagonal * diagonal) / straight;
    }
    return steps->diagonal * diagonal <= key && steps->straight + steps->diagonal < cell_count(index->grid);
}

void bmz_lookup_release(const bmz_allocator *allocator, Lookup *lookup) {
    RELEASE_ALL(allocator, lookup->meeting.to_hubs.items, lookup->meeting.entries.items,
                lookup->bundles.items, lookup->legs.items);
}
