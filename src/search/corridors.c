/* Breadth-first search from both ends, one cell at a time. It is for corridors one cell wide, where the
 * cells of a tile have nothing to share, and for queries with many starts and many targets.
 *
 * The side with the smaller frontier takes one whole layer at a time. If the sides have finished a and b
 * layers without meeting, no route is shorter than a + b - 1, and a meeting in the next layer is a route
 * of just that length. A side that runs dry proves that there is none. */
#include "search/solver.h"

enum {
    FIRST_PAUSE = 2048,
    /* More cells than this to a tile is open ground, where detour levels are quicker. */
    MOST_CELLS_PER_TILE = 42
};

/* An entry is a cell's bit number within a plane, above the move that entered it. Its low byte thus says
 * what to add to reach the three cells onward, across the edge of a tile too. */
static inline uint64_t entry_of(const bmz_grid *grid, bmz_cell cell, int move) {
    return (uint64_t)tile_of(grid, cell) << 8 | (uint64_t)place_in_tile(cell) << 2 | (uint64_t)move;
}

static inline size_t tile_of_entry(uint64_t entry) { return entry >> 8; }
static inline int place_of_entry(uint64_t entry) { return (int)(entry >> 2 & 63); }

static bool tabulate_onward(bmz_solver *solver) {
    int64_t(*onward)[3] = allocate(solver->allocator, 256 * sizeof *onward);
    if (!onward) return false;
    for (int low = 0; low < 256; low++) {
        const bmz_cell cell = {low / 4 / 8, low / 4 % 8};
        for (int turn = 0; turn < 3; turn++) {
            const int move = (low + turn + 3) % 4;
            onward[low][turn] = (int64_t)entry_of(solver->grid, moved(cell, MOVES[move]), move) -
                                (int64_t)entry_of(solver->grid, cell, low % 4);
        }
    }
    solver->corridors.onward = onward;
    return true;
}

typedef struct Search {
    bmz_solver *solver;
    const Job *job;
    bool walks_back;
    int64_t layers[2]; /* finished by each side */
    uint64_t cells;
    uint64_t meeting; /* an entry */
} Search;

/* Marks the side's layer as seen and lists the next. True where it meets the other side. A cell may be
 * listed twice, since it is marked only here: that keeps stores out of the test of its neighbours. */
ALWAYS_INLINE bool take_layer(Search *search, int side, bool walks_back) {
    bmz_solver *solver = search->solver;
    CorridorScratch *lists = &solver->corridors;
    const Tile *floor = search->job->floor;
    TileState *state = solver->tiles.state;
    int64_t(*onward)[3] = lists->onward;
    uint32_t *touched = solver->tiles.touched.items + solver->tiles.touched.count;
    const uint64_t *head = lists->layer[side].items, *const end = head + lists->layer[side].count;
    uint64_t *tail = lists->next.items;
    /* Neighbours differ in depth by at most one, so depth modulo 3 is enough to walk back. */
    const int64_t remainder = walks_back ? search->layers[side] % 3 : 0;
    Tile *const label = remainder ? solver->tiles.label[remainder - 1] : NULL;
    bool met = false;

    for (; head != end; head++) {
        const uint64_t entry = *head;
        const size_t tile = tile_of_entry(entry);
        const Tile bit = (Tile)1 << place_of_entry(entry), seen = state[tile].side[0] | state[tile].side[1];
        if (UNLIKELY(seen & bit)) {
            if (state[tile].side[side] & bit) continue;
            search->meeting = entry;
            met = true;
            break;
        }
        *touched = (uint32_t)tile;
        touched += seen == 0;
        state[tile].side[side] |= bit;
        if (label) label[tile] |= bit;
#pragma GCC unroll 3
        for (int turn = 0; turn < 3; turn++) {
            const uint64_t next = entry + (uint64_t)onward[entry & 0xff][turn];
            *tail = next;
            tail += floor[tile_of_entry(next)] >> place_of_entry(next) & 1;
        }
    }
    search->cells += lists->layer[side].count;
    search->layers[side]++;
    solver->tiles.touched.count = (size_t)(touched - solver->tiles.touched.items);
    lists->next.count = (size_t)(tail - lists->next.items);
    SWAP(List64, lists->layer[side], lists->next);
    return met;
}

static bmz_status advance(Search *search, int side) {
    bmz_solver *solver = search->solver;
    const size_t count = solver->corridors.layer[side].count;
    if (!LIST_RESERVE(solver->allocator, &solver->corridors.next, 3 * count + 1) ||
        !LIST_RESERVE(solver->allocator, &solver->tiles.touched, solver->tiles.touched.count + count))
        return BMZ_ERROR_MEMORY;
    const bool met = search->walks_back ? take_layer(search, side, true)
                     : side             ? take_layer(search, 1, false)
                                        : take_layer(search, 0, false);
    return met ? BMZ_OK : BMZ_END;
}

/* Takes the ends as layer 0. They count as entered by a step down, so the step up is added here. */
static bmz_status begin_side(Search *search, int side, Ends ends) {
    bmz_solver *solver = search->solver;
    List64 *layer = &solver->corridors.layer[side];
    layer->count = 0;
    for (size_t i = 0; i < ends.count; i++)
        if (!LIST_PUSH(solver->allocator, layer, entry_of(solver->grid, ends.cells[i], 0)))
            return BMZ_ERROR_MEMORY;
    const bmz_status status = advance(search, side);
    for (size_t i = 0; status == BMZ_END && i < ends.count; i++) {
        const bmz_cell above = moved(ends.cells[i], MOVES[2]);
        if (plane_has(solver->grid, search->job->floor, above) &&
            !LIST_PUSH(solver->allocator, layer, entry_of(solver->grid, above, 2)))
            return BMZ_ERROR_MEMORY;
    }
    return status;
}

static int64_t steps_so_far(const Search *search) { return search->layers[0] + search->layers[1] - 2; }

static bmz_status meet(Search *search, bool may_give_up) {
    const bmz_solver *solver = search->solver;
    const List64 *layer = solver->corridors.layer;
    const int64_t most = most_steps(search->job);
    bmz_status status = begin_side(search, 0, search->job->starts);
    if (status == BMZ_END) status = begin_side(search, 1, search->job->targets);
    for (uint64_t pause_at = FIRST_PAUSE; status == BMZ_END;) {
        const int side = layer[1].count < layer[0].count;
        if (layer[side].count == 0 || steps_so_far(search) >= most) return BMZ_NO_PATH;
        if (search->cells >= pause_at) {
            pause_at = next_pause(search->cells);
            if (!carry_on(search->job->progress, search->cells, cell_count(solver->grid)))
                return BMZ_ERROR_CANCELLED;
            if (may_give_up && search->cells > MOST_CELLS_PER_TILE * solver->tiles.touched.count)
                return GAVE_UP;
        }
        status = advance(search, side);
    }
    return status;
}

/* Walks from a cell at that depth down to one of the side's ends, and returns the end. */
static bmz_cell walk_back(const Search *search, int side, bmz_cell cell, int64_t depth) {
    const bmz_solver *solver = search->solver;
    const int64_t steps = steps_so_far(search);
    for (int move = 0;; depth--) {
        if (search->job->wants_path) solver->path.items[side ? steps - depth : depth] = cell;
        if (depth == 0) return cell;
        const int64_t remainder = (depth - 1) % 3;
        for (;; move = (move + 1) % 4) {
            const bmz_cell next = moved(cell, MOVES[move]);
            const uint32_t tile = tile_of(solver->grid, next);
            const Tile ones = solver->tiles.label[0][tile], twos = solver->tiles.label[1][tile];
            const Tile matching = remainder == 1 ? ones : remainder == 2 ? twos : ~(ones | twos);
            if (solver->tiles.state[tile].side[side] & matching & bit_of(next)) break;
        }
        cell = moved(cell, MOVES[move]);
    }
}

static bmz_status describe(const Search *search, bmz_route *route) {
    route->steps = (uint64_t)steps_so_far(search);
    route->length = (double)route->steps;
    route->start = search->job->starts.cells[0];
    route->target = search->job->targets.cells[0];
    if (!search->walks_back) return BMZ_OK;
    if (!reserve_path(search->solver, search->job, route->steps)) return BMZ_ERROR_MEMORY;
    const bmz_cell meeting = cell_in_tile(search->solver->grid, (uint32_t)tile_of_entry(search->meeting),
                                          place_of_entry(search->meeting));
    route->start = walk_back(search, 0, meeting, search->layers[0] - 1);
    route->target = walk_back(search, 1, meeting, search->layers[1] - 1);
    return BMZ_OK;
}

bmz_status bmz_search_corridors(bmz_solver *solver, const Job *job, bool may_give_up, bmz_route *route) {
    Search search = {.solver = solver, .job = job, .walks_back = must_walk_back(job)};
    const int labels = search.walks_back ? 2 : 0;
    if (!bmz_tiles_prepare(solver, labels) || (!solver->corridors.onward && !tabulate_onward(solver)))
        return BMZ_ERROR_MEMORY;
    bmz_status status = meet(&search, may_give_up);
    if (status == BMZ_OK) status = describe(&search, route);
    bmz_tiles_clear(solver, labels);
    return status;
}
