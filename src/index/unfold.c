/* Each end climbs from its door to the hub, by the rises that its entries name. A rise unfolds into corners
 * that are in sight of each other, and between two such every way that has no detour is clear. */
#include "index/unfold.h"

#include "index/runs.h"

typedef struct Unfolding {
    const bmz_index *index;
    const bmz_allocator *allocator;
    Lookup *lookup;
    Cells *turns;
    bmz_cell at, heading;
    int64_t steps_left, enough; /* it may stop with that many left */
} Unfolding;

static inline bool has_enough(const Unfolding *route) { return route->steps_left <= route->enough; }

/* In one line, for which there must be room. */
static inline void run_to(Unfolding *route, bmz_cell to) {
    const bmz_cell heading = heading_to(route->at, to);
    Cells *turns = route->turns;
    const bool moves = heading.row | heading.col;
    turns->count += moves & !same_cell(heading, route->heading);
    turns->items[turns->count - 1] = to;
    route->steps_left -= MAX(apart(route->at.row, to.row), apart(route->at.col, to.col));
    route->heading = moves ? heading : route->heading;
    route->at = to;
}

/* Of the two ways with one bend, it takes that which goes on as before, if either does. */
static inline bmz_status go_to(Unfolding *route, bmz_cell to) {
    if (!on_grid(route->index->grid, to)) return BMZ_ERROR_INPUT;
    if (!LIST_RESERVE(route->allocator, route->turns, route->turns->count + 2)) return BMZ_ERROR_MEMORY;
    const bmz_cell bend = bmz_bend_between(&route->index->image.metric, route->at, to);
    run_to(route, same_cell(heading_to(route->at, bend), route->heading)
                      ? bend
                      : moved_back(moved(route->at, to), bend));
    run_to(route, to);
    return route->steps_left < 0 ? BMZ_ERROR_INPUT : BMZ_OK;
}

/* Passes the corners within a leg, and comes to its end. */
static bmz_status go_by(Unfolding *route, uint32_t leg, bmz_cell end) {
    const Image *image = &route->index->image;
    List32 *waiting = &route->lookup->legs;
    for (const size_t floor = waiting->count; !has_enough(route);) {
        const bool goes_down = leg >= 2;
        if (!goes_down && waiting->count == floor) return go_to(route, end);
        if (!goes_down) leg = waiting->items[--waiting->count];
        const Shortcut *shortcut = items_in(image, SHORTCUTS, leg / 2, 1);
        const uint32_t is_reversed = leg % 2;
        if (!shortcut || MAX(shortcut->legs[0], shortcut->legs[1]) / 2 >= leg / 2 ||
            (!goes_down && same_cell(shortcut->middle, route->at)))
            return BMZ_ERROR_INPUT;
        if (goes_down && !LIST_PUSH(route->allocator, waiting, leg)) return BMZ_ERROR_MEMORY;
        if (!goes_down) TRY(go_to(route, shortcut->middle));
        leg = shortcut->legs[goes_down ? is_reversed : !is_reversed] ^ is_reversed;
    }
    return BMZ_OK;
}

static const RankedCorner *corner_at(const Image *image, uint32_t rank) {
    return items_in(image, CORNERS, rank, 2);
}

/* The rise by which a corner comes to the hub, or NULL. */
static const Rise *rise_toward(const Image *image, uint32_t rank, uint32_t hub) {
    const RankedCorner *corner = corner_at(image, rank);
    if (!corner) return NULL;
    const uint32_t count = corner->ends[BEARINGS - 1], rise_count = corner[1].first_rise - corner->first_rise;
    const uint64_t *entries = items_in(image, ENTRIES, corner->first_entry, count),
                   mask = image->metric.hub_mask;
    const Rise *rises = items_in(image, RISES, corner->first_rise, rise_count);
    if (!entries || !rises) return NULL;
    PREFETCH(rises);
    uint32_t at = 0, passed = 0;
    while (at < count && (entries[at] & mask) != hub) at++;
    for (uint32_t i = 0; i < rise_count; i++) passed += rises[i].end <= at;
    return passed < rise_count && rises[passed].to < rank && corner_at(image, rises[passed].to)
               ? &rises[passed]
               : NULL;
}

static bmz_status climb(Unfolding *route, const Outlook *end, uint32_t hub) {
    const Image *image = &route->index->image;
    const Door *door = bmz_door_toward(route->lookup->bundles.items, end, &image->metric, hub);
    if (!door) return BMZ_ERROR_INPUT;
    if (image->metric.moves == 4) TRY(go_to(route, door->gate));
    TRY(go_to(route, door->corner));
    for (uint32_t rank = (uint32_t)door->rank; rank != hub && !has_enough(route);) {
        const Rise *rise = rise_toward(image, rank, hub);
        if (!rise) return BMZ_ERROR_INPUT;
        rank = rise->to;
        TRY(go_by(route, rise->leg, corner_at(image, rank)->cell));
    }
    return BMZ_OK;
}

/* The same from the other end, which is first noted as pairs of a corner and its leg, and then taken
 * backward. */
static bmz_status descend(Unfolding *route, const Outlook *end, uint32_t hub) {
    const Image *image = &route->index->image;
    const Door *door = bmz_door_toward(route->lookup->bundles.items, end, &image->metric, hub);
    if (!door) return BMZ_ERROR_INPUT;
    List32 *noted = &route->lookup->legs;
    for (uint32_t rank = (uint32_t)door->rank; rank != hub;) {
        const Rise *rise = rise_toward(image, rank, hub);
        if (!rise) return BMZ_ERROR_INPUT;
        if (!LIST_APPEND(route->allocator, noted, ((uint32_t[]){rank, rise->leg ^ 1}), 2))
            return BMZ_ERROR_MEMORY;
        rank = rise->to;
    }
    while (noted->count > 0 && !has_enough(route)) {
        const uint32_t *pair = noted->items + (noted->count -= 2);
        TRY(go_by(route, pair[1], corner_at(image, pair[0])->cell));
    }
    if (image->metric.moves == 4 && !has_enough(route)) TRY(go_to(route, door->gate));
    return has_enough(route) ? BMZ_OK : go_to(route, end->cell);
}

bmz_status bmz_unfold(Lookup *lookup, const bmz_index *index, Finding finding, uint64_t steps,
                      bool first_step_only, Cells *turns) {
    const bmz_cell start = lookup->ends[0].cell, target = lookup->ends[1].cell;
    Unfolding route = {index,          &index->grid->allocator,
                       lookup,         turns,
                       start,          {0, 0},
                       (int64_t)steps, first_step_only && steps > 0 ? (int64_t)steps - 1 : 0};
    lookup->legs.count = turns->count = 0;
    if (!LIST_PUSH(route.allocator, turns, start)) return BMZ_ERROR_MEMORY;
    if (finding.is_direct) {
        TRY(go_to(&route, bmz_bend_between(&index->image.metric, start, target)));
        return go_to(&route, target);
    }
    TRY(climb(&route, &lookup->ends[0], finding.hub));
    if (!has_enough(&route)) TRY(descend(&route, &lookup->ends[1], finding.hub));
    return has_enough(&route) && (first_step_only || same_cell(route.at, target)) ? BMZ_OK : BMZ_ERROR_INPUT;
}
