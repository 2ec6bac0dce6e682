/* Ranks the corners by taking them out of the graph one at a time, the least needed first (Geisberger,
 * Sanders, Schultes and Delling, "Contraction hierarchies", 2008).
 *
 * Where the only short way between two neighbours led through the corner taken out, a shortcut replaces
 * it, so distances among the rest never change. The look for another way is brief: to miss one only costs
 * a needless shortcut. */
#include "index/stages.h"

static inline void mark(Build *build, uint32_t corner, uint32_t distance) {
    uint32_t *known = &build->distance[corner];
    build->ranking.marked.items[build->ranking.marked.count] = corner;
    build->ranking.marked.count += *known == FAR;
    *known = MIN(*known, distance);
}

/* Whether a marked corner, or one edge from it, gets there within the length. */
static bool has_other_way(const Build *build, uint32_t to, uint32_t length) {
    if (build->distance[to] <= length) return true;
    const Edges edges = build->edges[to];
    for (uint32_t i = 0; i < edges.count; i++)
        if (build->distance[edges.items[i].to] + edges.items[i].length <= length) return true;
    return false;
}

/* Marks what lies one edge further than the neighbours of `from`. */
static void mark_second_ring(Build *build, uint32_t from, uint32_t left_out, uint32_t longest) {
    const Edges near = build->edges[from];
    for (uint32_t i = 0; i < near.count; i++) {
        if (near.items[i].to == left_out || near.items[i].length >= longest) continue;
        const Edges far = build->edges[near.items[i].to];
        for (uint32_t k = 0; k < far.count; k++)
            mark(build, far.items[k].to, MIN(FAR - 1, near.items[i].length + far.items[k].length));
        build->work += far.count;
    }
}

/* Lists the shortcuts from one neighbour of the corner to its later ones, for which there is no other way of
 * up to two edges; or, when thorough, three. */
static void list_shortcuts_from(Build *build, uint32_t corner, uint32_t neighbour, bool thorough) {
    const Edges around = build->edges[corner];
    const Edge in = around.items[neighbour];
    const Edges near = build->edges[in.to];
    for (uint32_t i = 0; i < near.count; i++) mark(build, near.items[i].to, near.items[i].length);
    build->distance[corner] = FAR;
    Shortcut *const first = build->ranking.shortcuts.items + build->ranking.shortcuts.count, *end = first;
    uint32_t longest = 0;
    for (uint32_t i = neighbour + 1; i < around.count; i++) {
        const Shortcut shortcut = {in.to, around.items[i].to, in.length + around.items[i].length};
        /* No shortest route is as long as FAR. */
        if (shortcut.length >= FAR || has_other_way(build, shortcut.to, shortcut.length)) continue;
        *end++ = shortcut;
        longest = MAX(longest, shortcut.length);
    }
    build->work += (uint64_t)near.count * (around.count - neighbour);
    if (thorough && end != first) {
        mark_second_ring(build, in.to, corner, longest);
        build->distance[corner] = FAR;
        Shortcut *kept = first;
        for (const Shortcut *shortcut = first; shortcut != end; shortcut++)
            if (!has_other_way(build, shortcut->to, shortcut->length)) *kept++ = *shortcut;
        end = kept;
    }
    build->ranking.shortcuts.count += (size_t)(end - first);
    for (size_t i = 0; i < build->ranking.marked.count; i++)
        build->distance[build->ranking.marked.items[i]] = FAR;
    build->ranking.marked.count = 0;
}

static bool list_shortcuts(Build *build, uint32_t corner, bool thorough) {
    const uint32_t degree = build->edges[corner].count;
    build->ranking.shortcuts.count = 0;
    for (uint32_t i = 0; i + 1 < degree; i++) {
        if (!LIST_RESERVE(build->allocator, &build->ranking.shortcuts,
                          build->ranking.shortcuts.count + degree))
            return false;
        list_shortcuts_from(build, corner, i, thorough);
    }
    return true;
}

/* A corner goes early if it adds few edges for those that it removes, and few have gone beneath it. */
static uint64_t heap_entry(const Build *build, uint32_t corner) {
    const uint64_t degree = build->edges[corner].count;
    const uint64_t priority =
        100 * build->ranking.shortcuts.count / MAX(degree, 1) + 20 * (uint64_t)build->ranking.depth[corner];
    return MIN(priority, UINT32_MAX) << 32 | corner;
}

static void sift_down(Ranking *ranking, size_t at, uint64_t entry) {
    uint64_t *heap = ranking->heap;
    for (size_t child; (child = 2 * at + 1) < ranking->waiting; at = child) {
        child += child + 1 < ranking->waiting && heap[child + 1] < heap[child];
        if (heap[child] >= entry) break;
        heap[at] = heap[child];
    }
    heap[at] = entry;
}

static Edge *find_edge(const Edges *edges, uint32_t to) {
    for (uint32_t i = 0; i < edges->count; i++)
        if (edges->items[i].to == to) return &edges->items[i];
    return NULL;
}

static bool set_edge(Build *build, uint32_t from, Edge edge) {
    Edge *longer = find_edge(&build->edges[from], edge.to);
    if (longer) *longer = edge;
    return longer || bmz_add_edge(build, from, edge);
}

/* The corner keeps its own edges, which now all lead to higher ranks. */
static bool take_out(Build *build, uint32_t corner) {
    const Edges around = build->edges[corner];
    for (uint32_t i = 0; i < around.count; i++) {
        const uint32_t neighbour = around.items[i].to;
        Edges *edges = &build->edges[neighbour];
        Edge *back = find_edge(edges, corner);
        if (back) *back = edges->items[--edges->count];
        build->ranking.depth[neighbour] =
            MAX(build->ranking.depth[neighbour], build->ranking.depth[corner] + 1);
    }
    for (size_t i = 0; i < build->ranking.shortcuts.count; i++) {
        const Shortcut shortcut = build->ranking.shortcuts.items[i];
        if (!set_edge(build, shortcut.from, (Edge){shortcut.to, shortcut.length}) ||
            !set_edge(build, shortcut.to, (Edge){shortcut.from, shortcut.length}))
            return false;
    }
    build->rank[corner] = (uint32_t)--build->ranking.waiting;
    build->ranked[build->ranking.waiting] = corner;
    sift_down(&build->ranking, 0, build->ranking.heap[build->ranking.waiting]);
    return true;
}

bool bmz_queue_corner(Build *build, size_t done) {
    const uint32_t corner = (uint32_t)(build->corners.count - 1 - done);
    if (!list_shortcuts(build, corner, false)) return false;
    sift_down(&build->ranking, corner, heap_entry(build, corner));
    return true;
}

/* Priorities go out of date as neighbours leave, so each is worked out again when it comes to the top.
 * A corner that then sinks leaves the step still to do. */
bool bmz_rank_next_corner(Build *build, size_t done) {
    const uint32_t corner = (uint32_t)build->ranking.heap[0];
    if (!list_shortcuts(build, corner, false)) return false;
    sift_down(&build->ranking, 0, heap_entry(build, corner));
    if ((uint32_t)build->ranking.heap[0] == corner)
        return list_shortcuts(build, corner, true) && take_out(build, corner);
    build->step = done;
    return true;
}
