/* Labels the corners from the top down. A corner's hubs are among those of its higher neighbours. One of
 * those is dropped if a hub above it lies on a way that is no longer. */
#include "index/stages.h"

/* Lists the hubs of the corner's neighbours in `build->seen`, with their distances in `build->distance`. */
static void gather(Build *build, uint32_t corner) {
    const Edges edges = build->edges[corner];
    uint32_t *distance = build->distance, *seen = build->seen.items;
    for (uint32_t i = 0; i < edges.count; i++) {
        const Label label = build->labels[build->rank[edges.items[i].to]];
        const Hub *hub = build->index->hubs.items + label.first;
        for (const Hub *end = hub + label.count; hub != end; hub++) {
            const uint32_t known = distance[hub->corner];
            *seen = hub->corner;
            seen += known == FAR;
            distance[hub->corner] = MIN(MIN(known, FAR - 1), edges.items[i].length + hub->distance);
        }
    }
    build->seen.count = (size_t)(seen - build->seen.items);
}

/* A label starts with its own corner, which is passed over here. */
static bool is_outranked(const Build *build, uint32_t rank) {
    const Label label = build->labels[rank];
    const Hub *hubs = build->index->hubs.items + label.first;
    const uint32_t *distance = build->distance, direct = distance[rank];
    for (uint32_t i = 1; i < label.count; i++)
        if (distance[hubs[i].corner] + hubs[i].distance <= direct) return true;
    return false;
}

bool bmz_label_corner(Build *build, size_t rank) {
    bmz_index *index = build->index;
    gather(build, build->ranked[rank]);
    if (!reserve_hubs(build, build->seen.count + 1)) return false;
    Hub *const first = index->hubs.items + index->hubs.count, *end = first;
    *end++ = (Hub){(uint32_t)rank, 0};
    for (size_t i = 0; i < build->seen.count; i++) {
        const uint32_t hub = build->seen.items[i];
        if (!is_outranked(build, hub)) *end++ = (Hub){hub, build->distance[hub]};
    }
    for (size_t i = 0; i < build->seen.count; i++) build->distance[build->seen.items[i]] = FAR;
    build->labels[rank] = (Label){(uint32_t)index->hubs.count, (uint32_t)(end - first)};
    index->hubs.count += build->labels[rank].count;
    build->work += 50 * build->seen.count;
    return true;
}
