/* Labels the corners from the top down. A corner's hubs are among those of its higher neighbours. One of
 * those is dropped if a hub above it lies on a way that is no longer. */
#include "index/builder/stages.h"

enum { CORNERS_PER_SHEET = 8 };

/* Gives each corner the tier below its lowest neighbour, and its rank by that. So a tier's labels need only
 * earlier ones. Within a tier, neighbours on the map stay together, since they have the same hubs. */
static bool sort_into_tiers(Build *build) {
    List32 *tiers = &build->tiers, *ranked = &build->ranked;
    uint32_t *tier_of = build->ranking.depths;
    for (size_t i = ranked->count; i-- > 0;) {
        const Edges edges = build->edges[ranked->items[i]];
        uint32_t tier = 0;
        for (uint32_t k = 0; k < edges.count; k++) tier = MAX(tier, tier_of[edges.items[k].to] + 1);
        if (tier == tiers->count && !LIST_PUSH(build->allocator, tiers, 0)) return false;
        tiers->items[tier]++;
        tier_of[ranked->items[i]] = tier;
    }
    for (uint32_t tier = 0, first = 0; tier < tiers->count; tier++) {
        first += tiers->items[tier];
        tiers->items[tier] = first - tiers->items[tier];
    }
    for (uint32_t corner = 0; corner < ranked->count; corner++)
        ranked->items[build->ranks[corner] = tiers->items[tier_of[corner]]++] = corner;
    return true;
}

bool bmz_begin_labels(Build *build) {
    build->total = build->cells.count;
    return (build->ranks = allocate(build->allocator, build->total * sizeof *build->ranks)) &&
           EXTEND(build, &build->corners, &(RankedCorner){.first_entry = 0}, 1) && sort_into_tiers(build);
}

/* Copies the corner's edges, the shortest first, and names their ends by rank. */
static void sort_edges(const Build *build, Edges edges, Edge *sorted) {
    for (uint32_t i = 0; i < edges.count; i++) {
        uint32_t at = i;
        for (; at > 0 && sorted[at - 1].key > edges.items[i].key; at--) sorted[at] = sorted[at - 1];
        sorted[at] = edges.items[i];
        sorted[at].to = build->ranks[sorted[at].to];
    }
}

/* The last bit stands for all the later edges, and is never set. */
static inline uint32_t bit_of_edge(size_t edge) { return edge < 31 ? UINT32_C(1) << edge : 0; }

/* Lists the hubs of the corner's neighbours. Each gets its least key, with the edge that gives it in place of
 * the hub, and a bit for each neighbour that has it. An edge is dropped if a shorter one leads to its end as
 * soon. */
static void gather(const Build *build, Worker *worker) {
    const uint64_t mask = build->metric.hub_mask;
    uint64_t *restrict keys = worker->keys;
    uint32_t *restrict numbers = worker->numbers, *restrict seen = worker->seen.items;
    size_t kept = 0;
    for (size_t i = 0; i < worker->edges.count; i++) {
        const Edge edge = worker->edges.items[kept] = worker->edges.items[i];
        if (keys[edge.to] <= (edge.key | mask)) continue;
        const Label label = label_of(build, edge.to);
        const uint64_t first = edge.key + kept;
        const uint32_t bit = bit_of_edge(kept++);
        for (const uint64_t *entry = label.entries; entry != label.entries + label.count; entry++) {
            const uint32_t hub = *seen = (uint32_t)(*entry & mask);
            seen += keys[hub] == FAR;
            numbers[hub] |= bit;
            keys[hub] = MIN(keys[hub], first + (*entry & ~mask));
        }
    }
    worker->edges.count = kept;
    worker->seen.count = (size_t)(seen - worker->seen.items);
}

/* A way on which the hub is outranked must begin with a neighbour that lacks it, and that is near enough. */
static inline bool is_in_doubt(const Build *build, const Worker *worker, uint32_t hub) {
    if (!bit_of_edge(worker->edges.count)) return true;
    const RankedCorner *corners = build->corners.items;
    for (uint32_t lacking = (bit_of_edge(worker->edges.count) - 1) & ~worker->numbers[hub]; lacking;
         lacking &= lacking - 1) {
        const Edge *edge = &worker->edges.items[lowest_bit(lacking)];
        if (edge->key + key_in_open(&build->metric, corners[edge->to].cell, corners[hub].cell) <=
            worker->keys[hub])
            return true;
    }
    return false;
}

/* A label starts with its own corner, which is passed over here. */
static bool is_outranked(const Build *build, const uint64_t *keys, uint32_t hub) {
    const Label label = label_of(build, hub);
    const uint64_t mask = build->metric.hub_mask, direct = keys[hub] | mask;
#pragma GCC unroll 4
    for (uint32_t i = 1; i < label.count; i++)
        if (keys[label.entries[i] & mask] + (label.entries[i] & ~mask) <= direct) return true;
    return false;
}

static unsigned bearing_of_edge(const Build *build, bmz_cell from, Edge edge) {
    bmz_cell first = build->corners.items[edge.to].cell;
    for (uint32_t leg = edge.leg; leg >= 2;) {
        const Shortcut *shortcut = &build->shortcuts.items[leg / 2];
        first = shortcut->middle;
        leg = shortcut->legs[leg % 2] ^ leg % 2;
    }
    return bearing_to(from, first);
}

/* Writes the corner, and the rises that have any entries. Each edge's place comes as its count of those, and
 * goes as that of its first. The sheet must have room. */
static void lay_out_label(const Build *build, Worker *worker, Sheet *sheet, bmz_cell cell) {
    const size_t count = worker->edges.count;
    uint32_t *places = worker->places.items, *bearings = places + count, end = 1;
    for (size_t i = 0; i < count; i++)
        bearings[i] = places[i] > 0 ? bearing_of_edge(build, cell, worker->edges.items[i]) : BEARINGS;
    RankedCorner *corner = &sheet->corners.items[sheet->corners.count++];
    *corner = (RankedCorner){cell, (uint32_t)sheet->entries.count, (uint32_t)sheet->rises.count, {0}};
    for (unsigned bearing = 0; bearing < BEARINGS; corner->ends[bearing++] = (uint16_t)end)
        for (size_t i = 0; i < count; i++) {
            if (bearings[i] != bearing) continue;
            end += places[i];
            places[i] = end - places[i];
            sheet->rises.items[sheet->rises.count++] =
                (Rise){worker->edges.items[i].to, worker->edges.items[i].leg, end};
        }
}

static bool label_corner(const Build *build, Worker *worker, Sheet *sheet, size_t rank) {
    const bmz_allocator *allocator = build->allocator;
    const uint32_t corner = build->ranked.items[rank];
    const size_t edges = worker->edges.count = build->edges[corner].count;
    const uint64_t mask = build->metric.hub_mask;
    if (!LIST_RESERVE(allocator, &worker->edges, edges) ||
        !LIST_RESERVE(allocator, &worker->places, 2 * edges + 1))
        return false;
    sort_edges(build, build->edges[corner], worker->edges.items);
    gather(build, worker);
    const List32 seen = worker->seen;
    if (!LIST_RESERVE(allocator, &sheet->entries, sheet->entries.count + seen.count + 1) ||
        !LIST_RESERVE(allocator, &sheet->rises, sheet->rises.count + edges) ||
        !LIST_RESERVE(allocator, &sheet->corners, sheet->corners.count + 1))
        return false;
    uint32_t *places = memset(worker->places.items, 0, edges * sizeof *places), count = 1;
    for (size_t i = 0; i < seen.count; i++) {
        const uint32_t hub = seen.items[i];
        const bool is_kept = !is_in_doubt(build, worker, hub) || !is_outranked(build, worker->keys, hub);
        worker->numbers[hub] = is_kept;
        places[worker->keys[hub] & mask] += is_kept;
        count += is_kept;
    }
    lay_out_label(build, worker, sheet, build->cells.items[corner]);
    uint64_t *label = sheet->entries.items + sheet->entries.count;
    label[0] = rank;
    for (size_t i = 0; i < seen.count; i++) {
        const uint32_t hub = seen.items[i];
        if (worker->numbers[hub])
            label[places[worker->keys[hub] & mask]++] = (worker->keys[hub] & ~mask) | hub;
        worker->keys[hub] = FAR;
        worker->numbers[hub] = 0;
    }
    sheet->entries.count += count;
    return count <= UINT16_MAX;
}

/* The last of the build's corners is where the next begins. */
static bool enter_labels(Build *build, Sheet *sheet) {
    for (RankedCorner *corner = sheet->corners.items; corner != sheet->corners.items + sheet->corners.count;
         corner++) {
        corner->first_entry += (uint32_t)build->entries.count;
        corner->first_rise += (uint32_t)build->rises.count;
    }
    build->done += sheet->corners.count;
    build->corners.count--;
    return check_lengths_of(build, &sheet->entries) &&
           EXTEND(build, &build->entries, sheet->entries.items, sheet->entries.count) &&
           EXTEND(build, &build->rises, sheet->rises.items, sheet->rises.count) &&
           EXTEND(build, &build->corners, sheet->corners.items, sheet->corners.count) &&
           EXTEND(build, &build->corners,
                  (&(RankedCorner){.first_entry = (uint32_t)build->entries.count,
                                   .first_rise = (uint32_t)build->rises.count}),
                  1);
}

bool bmz_label_corners(Build *build) {
    build->tier += build->done == build->tiers.items[build->tier];
    if (!bmz_share_out(build, label_corner, build->done, build->tiers.items[build->tier] - build->done,
                       CORNERS_PER_SHEET))
        return false;
    for (size_t i = 0; i < build->sheet_count; i++)
        if (!enter_labels(build, &build->sheets[i])) return false;
    return true;
}
