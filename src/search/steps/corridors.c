/* Breadth-first search from both ends, one cell at a time. It is for corridors one cell wide, where the
 * cells of a tile have nothing to share, and for queries with many starts and many targets.
 *
 * The side with the smaller frontier takes one whole layer at a time. If the sides have finished a and b
 * layers without meeting, no route is shorter than a + b - 1, and a meeting in the next layer is a route
 * of just that length. A side that runs dry proves that there is none. */
#include "search/solver.h"

enum {
    FIRST_PAUSE = 2048,
    CELLS_PER_TURN = 1024,
    NARROW = 2,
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
    size_t width[2];   /* of each side's next layer */
    uint64_t cells;
    uint64_t meeting; /* an entry */
} Search;

/* Takes layers of one side: at least one, then more while they hold at most `widest` cells and the budgets
 * last. Returns BMZ_OK where it meets the other side, and otherwise BMZ_END.
 *
 * A cell is marked when it is taken, not when it is listed, so it may be listed twice. That keeps stores
 * out of the test of its neighbours. */
ALWAYS_INLINE bmz_status take_layers(Search *search, int side, bool walks_back, bool narrow, size_t widest,
                                     int64_t most_layers) {
    bmz_solver *solver = search->solver;
    List64 *lists = solver->corridors.layer[side];
    List32 *touched_list = &solver->tiles.touched;
    int64_t depth = search->layers[side];
    size_t count = search->width[side], taken = 0;
    const size_t most_listed = 3 * MAX(count, widest) + 1;
    if (!LIST_RESERVE(solver->allocator, &lists[0], most_listed) ||
        !LIST_RESERVE(solver->allocator, &lists[1], most_listed) ||
        !LIST_RESERVE(solver->allocator, touched_list, touched_list->count + CELLS_PER_TURN + most_listed))
        return BMZ_ERROR_MEMORY;
    const Tile *floor = search->job->floor;
    TileState *state = solver->tiles.state;
    int64_t(*onward)[3] = solver->corridors.onward;
    uint32_t *touched = touched_list->items + touched_list->count;
    uint64_t *layer = lists[depth & 1].items, *next_layer = lists[~depth & 1].items;
    const int64_t last_depth = depth + most_layers;
    bmz_status status = BMZ_END;
    do {
        /* Neighbours differ in depth by at most one, so depth modulo 3 is enough to walk back. */
        Tile *const label = walks_back && depth % 3 ? solver->tiles.label[depth % 3 - 1] : NULL;
        uint64_t *tail = next_layer;
        for (size_t i = 0; i < count; i++) {
            const uint64_t entry = layer[i];
            const size_t tile = tile_of_entry(entry);
            const Tile bit = (Tile)1 << place_of_entry(entry),
                       seen = state[tile].side[0] | state[tile].side[1];
            if (UNLIKELY(seen & bit)) {
                if (state[tile].side[side] & bit) continue;
                search->meeting = entry;
                status = BMZ_OK;
                break;
            }
            *touched = (uint32_t)tile;
            touched += seen == 0;
            state[tile].side[side] |= bit;
            if (label) label[tile] |= bit;
#pragma GCC unroll 3
            for (int turn = 0; turn < 3; turn++) {
                const uint64_t next = entry + (uint64_t)onward[entry & 0xff][turn];
                const bool open = floor[tile_of_entry(next)] >> place_of_entry(next) & 1;
                /* A lone corridor is a chain of steps that each wait on the last, unless a branch guesses
                 * ahead. */
                if (narrow && !open) continue;
                *tail = next;
                tail += open;
            }
        }
        taken += count;
        count = (size_t)(tail - next_layer);
        tail = layer;
        layer = next_layer;
        next_layer = tail;
    } while (++depth < last_depth && status == BMZ_END && count - 1 < widest && taken < CELLS_PER_TURN);
    search->cells += taken;
    search->layers[side] = depth;
    search->width[side] = count;
    touched_list->count = (size_t)(touched - touched_list->items);
    return status;
}

static bmz_status advance(Search *search, int side, size_t widest, int64_t most_layers) {
    if (search->width[side] <= NARROW) {
        if (search->walks_back) return take_layers(search, side, true, true, NARROW, most_layers);
        return take_layers(search, side, false, true, NARROW, most_layers);
    }
    if (search->walks_back) return take_layers(search, side, true, false, widest, most_layers);
    return take_layers(search, side, false, false, widest, most_layers);
}

/* Takes the ends as layer 0. They count as entered by a step down, so the step up is added here. */
static bmz_status begin_side(Search *search, int side, Ends ends) {
    bmz_solver *solver = search->solver;
    List64 *layer = &solver->corridors.layer[side][0];
    layer->count = 0;
    for (size_t i = 0; i < ends.count; i++)
        if (!LIST_PUSH(solver->allocator, layer, entry_of(solver->grid, ends.cells[i], 0)))
            return BMZ_ERROR_MEMORY;
    search->width[side] = ends.count;
    const bmz_status status = advance(search, side, 0, 1);
    layer++;
    layer->count = search->width[side];
    for (size_t i = 0; status == BMZ_END && i < ends.count; i++) {
        const bmz_cell above = moved(ends.cells[i], MOVES[2]);
        if (plane_has(solver->grid, search->job->floor, above) &&
            !LIST_PUSH(solver->allocator, layer, entry_of(solver->grid, above, 2)))
            return BMZ_ERROR_MEMORY;
    }
    search->width[side] = layer->count;
    return status;
}

static int64_t steps_so_far(const Search *search) { return search->layers[0] + search->layers[1] - 2; }

static bmz_status meet(Search *search, bool may_give_up) {
    const bmz_solver *solver = search->solver;
    const int64_t most = most_steps(search->job);
    bmz_status status = begin_side(search, 0, search->job->starts);
    if (status == BMZ_END) status = begin_side(search, 1, search->job->targets);
    for (uint64_t pause_at = FIRST_PAUSE; status == BMZ_END;) {
        const int side = search->width[1] < search->width[0];
        if (search->width[side] == 0 || steps_so_far(search) >= most) return BMZ_NO_PATH;
        if (search->cells >= pause_at) {
            pause_at = next_pause(search->cells);
            if (!carry_on(search->job->progress, search->cells, cell_count(solver->grid)))
                return BMZ_ERROR_CANCELLED;
            if (may_give_up && search->cells > MOST_CELLS_PER_TILE * solver->tiles.touched.count)
                return GAVE_UP;
        }
        status = advance(search, side, search->width[!side] + 2, most - steps_so_far(search));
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
    solver->flood.search_work = search.cells / 4;
    if (status == BMZ_OK) status = describe(&search, route);
    bmz_tiles_clear(solver, labels);
    return status;
}
