/* Ranks the corners by taking them out of the graph, the least needed first (Geisberger, Sanders, Schultes
 * and Delling, "Contraction hierarchies", 2008). A round takes a batch, of which no two are neighbours.
 *
 * Where the only short way between two neighbours led through the corner taken out, a shortcut replaces it,
 * so distances among the rest never change. The look for another way is brief: to miss one only costs a
 * needless shortcut. It passes no corner that comes earlier in the batch. */
#include "index/builder/stages.h"

enum {
    /* A larger batch keeps more threads busy, but departs further from the best order. */
    WAITING_PER_TAKEN = 32,
    CORNERS_PER_SHEET = 16,
    /* A corner goes early if it adds few edges for those that it removes, and few have gone beneath it. */
    PRIORITY_PER_EDGE = 100,
    PRIORITY_PER_DEPTH = 40,
    /* The work grows as the cube of a corner's edges, so its priority comes from about this many of them. */
    SAMPLED_EDGES = 10
};

/* The look for ways between a corner's neighbours that do not pass it. */
typedef struct Bypass {
    const Edges *edges;
    const uint32_t *turns;
    uint32_t corner, turn;
    uint64_t *keys; /* from the neighbour in hand */
    List32 *marked;
} Bypass;

static inline bool may_pass(const Bypass *bypass, uint32_t corner) {
    return corner != bypass->corner && bypass->turns[corner] >= bypass->turn;
}

static inline void mark_neighbours(const Bypass *bypass, uint32_t corner, uint64_t key) {
    const Edges edges = bypass->edges[corner];
    uint32_t *end = bypass->marked->items + bypass->marked->count;
    for (const Edge *edge = edges.items; edge != edges.items + edges.count; edge++) {
        const uint64_t known = bypass->keys[edge->to];
        *end = edge->to;
        end += known == FAR;
        bypass->keys[edge->to] = MIN(MIN(known, FAR - 1), key + edge->key);
    }
    bypass->marked->count = (size_t)(end - bypass->marked->items);
}

/* Whether a marked corner, or one edge from it, gets there within the key. */
static inline bool has_other_way(const Bypass *bypass, uint32_t to, uint64_t key) {
    if (bypass->keys[to] <= key) return true;
    const Edges edges = bypass->edges[to];
    for (const Edge *edge = edges.items; edge != edges.items + edges.count; edge++)
        if (UNLIKELY(bypass->keys[edge->to] + edge->key <= key) && may_pass(bypass, edge->to)) return true;
    return false;
}

static void unmark(const Bypass *bypass) {
    for (size_t i = 0; i < bypass->marked->count; i++) bypass->keys[bypass->marked->items[i]] = FAR;
    bypass->marked->count = 0;
}

/* Lists the bridges that have no other way of up to two edges, from one edge in so many. */
static bool list_bridges(const Build *build, const Bypass *bypass, uint32_t spacing, Sheet *sheet) {
    const Edges around = bypass->edges[bypass->corner];
    for (uint32_t from = (spacing - 1) / 2; from + 1 < around.count; from += spacing) {
        if (!LIST_RESERVE(build->allocator, &sheet->bridges, sheet->bridges.count + around.count))
            return false;
        const Edge in = around.items[from];
        mark_neighbours(bypass, in.to, 0);
        bypass->keys[bypass->corner] = FAR;
        for (uint32_t to = from + 1; to < around.count; to++)
            if (!has_other_way(bypass, around.items[to].to, in.key + around.items[to].key))
                sheet->bridges.items[sheet->bridges.count++] = (Bridge){from, to};
        unmark(bypass);
    }
    return true;
}

/* Drops those that have one of three, and gives the end of the rest. */
static Bridge *sift_bridges(const Bypass *bypass, Bridge *first, const Bridge *end) {
    const Edge *around = bypass->edges[bypass->corner].items;
    Bridge *kept = first;
    while (first != end) {
        const Edge in = around[first->from];
        const Bridge *next = first;
        uint64_t longest = 0;
        for (; next != end && next->from == first->from; next++)
            longest = MAX(longest, in.key + around[next->to].key);
        const Edges near = bypass->edges[in.to];
        for (const Edge *edge = near.items; edge != near.items + near.count; edge++)
            if (edge->key < longest && may_pass(bypass, edge->to))
                mark_neighbours(bypass, edge->to, edge->key);
        for (; first != next; first++)
            if (!has_other_way(bypass, around[first->to].to, in.key + around[first->to].key))
                *kept++ = *first;
        unmark(bypass);
    }
    return kept;
}

/* Its numbers are the corner's priority and, if that is within the threshold, the count of its bridges. */
static bool weigh_corner(const Build *build, Worker *worker, Sheet *sheet, size_t place) {
    const Ranking *ranking = &build->ranking;
    const uint32_t corner = ranking->batch.count > 0 ? ranking->batch.items[place] : (uint32_t)place;
    const Bypass bypass = {build->edges,    ranking->turns, corner,
                           (uint32_t)place, worker->keys,   &worker->seen};
    const size_t first = sheet->bridges.count;
    worker->seen.count = 0;
    const uint32_t edges = build->edges[corner].count, spacing = MAX(edges / SAMPLED_EDGES, 1);
    if (!list_bridges(build, &bypass, spacing, sheet)) return false;
    const uint64_t priority =
        MIN(PRIORITY_PER_EDGE * (uint64_t)(sheet->bridges.count - first) * spacing / MAX(edges, 1) +
                PRIORITY_PER_DEPTH * (uint64_t)ranking->depths[corner] + 1,
            UINT32_MAX);
    const bool is_taken = priority <= ranking->threshold;
    if (!is_taken || spacing > 1) sheet->bridges.count = first;
    if (is_taken && spacing > 1 && !list_bridges(build, &bypass, 1, sheet)) return false;
    Bridge *bridges = sheet->bridges.items;
    if (sheet->bridges.count > first)
        sheet->bridges.count =
            (size_t)(sift_bridges(&bypass, bridges + first, bridges + sheet->bridges.count) - bridges);
    return LIST_APPEND(build->allocator, &sheet->numbers,
                       ((uint32_t[]){(uint32_t)priority, (uint32_t)(sheet->bridges.count - first)}), 2);
}

/* Ties go by a hash of the number, so that a batch is spread over the map. */
static void enqueue(Ranking *ranking, uint32_t corner, uint32_t priority) {
    heap_push(&ranking->heap, (uint64_t)priority << 32 | (uint32_t)(corner * UINT32_C(0x9e3779b9)), corner);
}

bool bmz_begin_ranks(Build *build) {
    Ranking *ranking = &build->ranking;
    const size_t count = build->total = build->cells.count;
    if (!LIST_RESERVE(build->allocator, &ranking->heap, count + 1) ||
        !LIST_RESERVE(build->allocator, &build->ranked, count) ||
        !EXTEND(build, &build->shortcuts, &(Shortcut){.legs = {0}}, 1) ||
        !(ranking->depths = bmz_allocate_zeroed(build->allocator, count * sizeof *ranking->depths)) ||
        !(ranking->turns = allocate(build->allocator, count * sizeof *ranking->turns)))
        return false;
    memset(ranking->turns, 0xff, count * sizeof *ranking->turns);
    return true;
}

bool bmz_queue_corners(Build *build) {
    if (!bmz_share_out(build, weigh_corner, build->done, build->total - build->done, CORNERS_PER_SHEET))
        return false;
    for (const Sheet *sheet = build->sheets; sheet != build->sheets + build->sheet_count; sheet++)
        for (size_t i = 0; i < sheet->numbers.count; i += 2)
            enqueue(&build->ranking, (uint32_t)build->done++, sheet->numbers.items[i]);
    return true;
}

static bool is_beside_batch(const Build *build, uint32_t corner) {
    const Edges edges = build->edges[corner];
    for (uint32_t i = 0; i < edges.count; i++)
        if (build->ranking.turns[edges.items[i].to] != UINT32_MAX) return true;
    return false;
}

static bool choose_batch(Build *build) {
    Ranking *ranking = &build->ranking;
    const size_t count =
        MIN(ranking->heap.count / WAITING_PER_TAKEN + 1, (size_t)MOST_SHEETS * CORNERS_PER_SHEET);
    if (!LIST_RESERVE(build->allocator, &ranking->batch, count) ||
        !LIST_RESERVE(build->allocator, &ranking->put_off, count))
        return false;
    ranking->batch.count = ranking->put_off.count = 0;
    for (size_t i = 0; i < count; i++) {
        const HeapEntry entry = heap_pop(&ranking->heap);
        if (is_beside_batch(build, (uint32_t)entry.item)) {
            ranking->put_off.items[ranking->put_off.count++] = entry;
            continue;
        }
        ranking->turns[entry.item] = (uint32_t)ranking->batch.count;
        ranking->batch.items[ranking->batch.count++] = (uint32_t)entry.item;
    }
    ranking->threshold = ranking->heap.count > 0 ? ranking->heap.items[0].priority >> 32 : UINT32_MAX;
    for (size_t i = 0; i < ranking->put_off.count; i++)
        heap_push(&ranking->heap, ranking->put_off.items[i].priority, ranking->put_off.items[i].item);
    return true;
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

/* A key that is cut short here fails the build, if it ever counts. */
static bool add_shortcut(Build *build, bmz_cell middle, Edge in, Edge out) {
    const uint64_t key = MIN(in.key + out.key, LONGEST_KEY);
    const uint32_t leg = 2 * (uint32_t)build->shortcuts.count;
    const Edge *earlier = find_edge(&build->edges[in.to], out.to);
    return (earlier && earlier->key <= key) ||
           (EXTEND(build, &build->shortcuts, (&(Shortcut){middle, {in.leg ^ 1, out.leg}}), 1) &&
            set_edge(build, in.to, (Edge){out.to, leg, key}) &&
            set_edge(build, out.to, (Edge){in.to, leg + 1, key}));
}

/* The corner keeps its own edges, which now all lead to higher ranks. */
static bool take_out(Build *build, uint32_t corner, const Bridge *bridges, size_t count) {
    const Edges around = build->edges[corner];
    uint32_t *depths = build->ranking.depths;
    for (uint32_t i = 0; i < around.count; i++) {
        const uint32_t neighbour = around.items[i].to;
        Edges *edges = &build->edges[neighbour];
        Edge *back = find_edge(edges, corner);
        if (back) *back = edges->items[--edges->count];
        depths[neighbour] = MAX(depths[neighbour], depths[corner] + 1);
    }
    for (size_t i = 0; i < count; i++)
        if (!add_shortcut(build, build->cells.items[corner], around.items[bridges[i].from],
                          around.items[bridges[i].to]))
            return false;
    build->ranked.items[build->ranked.count++] = corner;
    return true;
}

/* Priorities go out of date as neighbours leave, so each is worked out again when it comes to the top. */
bool bmz_take_out_corners(Build *build) {
    Ranking *ranking = &build->ranking;
    if (!choose_batch(build) ||
        !bmz_share_out(build, weigh_corner, 0, ranking->batch.count, CORNERS_PER_SHEET))
        return false;
    const uint32_t *corner = ranking->batch.items;
    for (const Sheet *sheet = build->sheets; sheet != build->sheets + build->sheet_count; sheet++)
        for (size_t i = 0, first = 0; i < sheet->numbers.count; i += 2, corner++) {
            const uint32_t priority = sheet->numbers.items[i], count = sheet->numbers.items[i + 1];
            ranking->turns[*corner] = UINT32_MAX;
            if (priority > ranking->threshold)
                enqueue(ranking, *corner, priority);
            else if (!take_out(build, *corner, count > 0 ? sheet->bridges.items + first : NULL, count))
                return false;
            first += count;
        }
    build->done = build->ranked.count;
    return true;
}
