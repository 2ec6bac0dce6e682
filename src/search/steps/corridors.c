/* The side with the smaller frontier takes one whole layer at a time. If the sides have finished a and b
 * layers without meeting, no route is shorter than a + b - 1, and a meeting in the next layer is a route
 * of just that length. A side that runs dry proves that there is none. */
#include "search/steps/corridors.h"

enum { CELLS_PER_TURN = 1024, NARROW = 2 };

/* An entry is a cell's bit number within a plane, above the move that entered it. Its low byte thus says
 * what to add to reach the three cells onward, across the edge of a tile too. */
static inline uint64_t entry_of(const bmz_grid *grid, bmz_cell cell, int move) {
    return (uint64_t)tile_of(grid, cell) << 8 | (uint64_t)place_in_tile(cell) << 2 | (uint64_t)move;
}

static inline size_t tile_of_entry(uint64_t entry) { return (size_t)(entry >> 8); }
static inline int place_of_entry(uint64_t entry) { return (int)(entry >> 2 & 63); }

static bool tabulate_onward(const bmz_grid *grid, Corridors *own) {
    own->onward = allocate(&grid->allocator, 256 * sizeof *own->onward);
    for (int low = 0; own->onward && low < 256; low++) {
        const bmz_cell cell = {low / 4 / 8, low / 4 % 8};
        for (int turn = 0; turn < 3; turn++) {
            const int move = (low + turn + 3) % 4;
            own->onward[low][turn] = (int64_t)entry_of(grid, moved(cell, MOVES[move]), move) -
                                     (int64_t)entry_of(grid, cell, low % 4);
        }
    }
    return own->onward != NULL;
}

typedef struct Search {
    Corridors *own;
    const Problem *problem;
    bool walks_back;
    int64_t layers[2]; /* finished by each side */
    size_t width[2];   /* of each side's next layer */
    uint64_t cells, repeats;
    uint64_t meeting; /* an entry */
} Search;

/* What taking a layer needs, apart from Search so that it can stay in registers. */
typedef struct Front {
    const Tile *floor;
    SideTiles *reached;
    int64_t (*onward)[3];
    uint32_t *touched; /* the end of that list */
    uint64_t *layer, *next_layer;
    size_t width;
} Front;

typedef enum Finder { NOBODY, THIS_SIDE, OTHER_SIDE } Finder;

/* Tells who reached the cell before, and marks it if nobody did. A cell is marked when it is taken, not when
 * it is listed, so it may be listed twice. That keeps stores out of the test of its neighbours. */
ALWAYS_INLINE Finder claim(Front *front, uint64_t entry, int side, Tile *third) {
    const size_t tile = tile_of_entry(entry);
    Tile *reached = front->reached[tile].side;
    const Tile bit = (Tile)1 << place_of_entry(entry), seen = reached[0] | reached[1];
    if (UNLIKELY(seen & bit)) return reached[side] & bit ? THIS_SIDE : OTHER_SIDE;
    *front->touched = (uint32_t)tile;
    front->touched += seen == 0;
    reached[side] |= bit;
    if (third) third[tile] |= bit;
    return NOBODY;
}

/* Lists the floor ahead and to either hand. A lone corridor is a chain of steps that each wait on the last,
 * unless a branch guesses ahead; in a wider layer the branch would only guess wrong. */
ALWAYS_INLINE uint64_t *list_onward(const Front *front, uint64_t entry, uint64_t *tail, bool narrow) {
#pragma GCC unroll 3
    for (int turn = 0; turn < 3; turn++) {
        const uint64_t next = entry + (uint64_t)front->onward[entry & 0xff][turn];
        const bool open = front->floor[tile_of_entry(next)] >> place_of_entry(next) & 1;
        if (narrow && !open) continue;
        *tail = next;
        tail += open;
    }
    return tail;
}

/* True where it meets the other side. */
ALWAYS_INLINE bool take_layer(Search *search, Front *front, int side, Tile *third, bool narrow) {
    uint64_t *const layer = front->layer, *tail = front->next_layer;
    for (size_t i = 0; i < front->width; i++) {
        const uint64_t entry = layer[i];
        const Finder finder = claim(front, entry, side, third);
        if (finder == NOBODY) tail = list_onward(front, entry, tail, narrow);
        if (finder == THIS_SIDE) search->repeats++;
        if (finder != OTHER_SIDE) continue;
        search->meeting = entry;
        return true;
    }
    front->width = (size_t)(tail - front->next_layer);
    front->layer = front->next_layer;
    front->next_layer = layer;
    return false;
}

/* Takes layers of one side: at least one, then more while they hold at most `widest` cells and the budgets
 * last. The lists must have room. */
ALWAYS_INLINE bool take_layers(Search *search, int side, bool walks_back, bool narrow, size_t widest,
                               int64_t most_layers) {
    Corridors *own = search->own;
    int64_t depth = search->layers[side];
    const int64_t last_depth = depth + most_layers;
    Front front = {.floor = search->problem->floor,
                   .reached = own->reached,
                   .onward = own->onward,
                   .touched = own->touched.items + own->touched.count,
                   .layer = own->layers[side][depth & 1].items,
                   .next_layer = own->layers[side][~depth & 1].items,
                   .width = search->width[side]};
    const size_t budget = (size_t)MIN(CELLS_PER_TURN, search->cells + 32);
    size_t taken = 0;
    bool met;
    do {
        taken += front.width;
        met = take_layer(search, &front, side, walks_back && depth % 3 ? own->thirds[depth % 3 - 1] : NULL,
                         narrow);
    } while (++depth < last_depth && !met && front.width > 0 && front.width <= widest && taken < budget);

    search->cells += taken;
    search->layers[side] = depth;
    search->width[side] = front.width;
    own->touched.count = (size_t)(front.touched - own->touched.items);
    return met;
}

static Outcome advance(Search *search, int side, size_t widest, int64_t most_layers) {
    Corridors *own = search->own;
    const bmz_allocator *allocator = &search->problem->grid->allocator;
    const size_t most_listed = 3 * MAX(search->width[side], MAX(widest, NARROW)) + 1;
    if (!LIST_RESERVE(allocator, &own->layers[side][0], most_listed) ||
        !LIST_RESERVE(allocator, &own->layers[side][1], most_listed) ||
        !LIST_RESERVE(allocator, &own->touched, own->touched.count + CELLS_PER_TURN + most_listed))
        return NO_MEMORY;
    const bool met =
        search->width[side] <= NARROW
            ? (search->walks_back ? take_layers(search, side, true, true, NARROW, most_layers)
                                  : take_layers(search, side, false, true, NARROW, most_layers))
            : (search->walks_back ? take_layers(search, side, true, false, widest, most_layers)
                                  : take_layers(search, side, false, false, widest, most_layers));
    return met ? SOLVED : GOING_ON;
}

/* Takes the ends as layer 0. They count as entered by a step down, so the step up is added here. */
static Outcome begin_side(Search *search, int side, Ends ends) {
    const bmz_grid *grid = search->problem->grid;
    List64 *layer = &search->own->layers[side][0];
    layer->count = 0;
    for (size_t i = 0; i < ends.count; i++)
        if (!LIST_PUSH(&grid->allocator, layer, entry_of(grid, ends.cells[i], DOWN))) return NO_MEMORY;
    search->width[side] = ends.count;
    GO_ON(advance(search, side, 0, 1));
    layer++;
    layer->count = search->width[side];
    for (size_t i = 0; i < ends.count; i++) {
        const bmz_cell above = moved(ends.cells[i], MOVES[UP]);
        if (plane_has(grid, search->problem->floor, above) &&
            !LIST_PUSH(&grid->allocator, layer, entry_of(grid, above, UP)))
            return NO_MEMORY;
    }
    search->width[side] = layer->count;
    return GOING_ON;
}

static int64_t steps_so_far(const Search *search) { return search->layers[0] + search->layers[1] - 2; }

static Outcome pause_search(const Search *search, Watch *watch) {
    return watch->pause(watch, &(Tally){.visits = search->cells,
                                        .cells = search->cells - search->repeats,
                                        .tiles = search->own->touched.count,
                                        .depth = (uint64_t)steps_so_far(search)});
}

static Outcome meet(Search *search, Watch *watch) {
    const int64_t most = most_steps(search->problem);
    GO_ON(begin_side(search, 0, search->problem->starts));
    GO_ON(begin_side(search, 1, search->problem->targets));
    for (;;) {
        const int side = search->width[1] < search->width[0];
        if (search->width[side] == 0 || steps_so_far(search) >= most) return NO_ROUTE;
        if (search->cells >= watch->due) GO_ON(pause_search(search, watch));
        GO_ON(advance(search, side, search->width[!side] + 2, most - steps_so_far(search)));
    }
}

/* Walks from the meeting down to one of the side's ends, and returns the end. Neighbours differ in depth by
 * at most one, so depth modulo 3 tells which is the nearer. */
static bmz_cell walk_back(const Search *search, int side, bmz_cell *path) {
    const Corridors *own = search->own;
    const bmz_grid *grid = search->problem->grid;
    const int64_t steps = steps_so_far(search);
    bmz_cell cell =
        cell_in_tile(grid, (uint32_t)tile_of_entry(search->meeting), place_of_entry(search->meeting));
    int move = 0;
    for (int64_t depth = search->layers[side] - 1;; depth--) {
        if (path) path[side ? steps - depth : depth] = cell;
        if (depth == 0) return cell;
        const int64_t remainder = (depth - 1) % 3;
        for (;; move = (move + 1) % 4) {
            const bmz_cell next = moved(cell, MOVES[move]);
            const uint32_t tile = tile_of(grid, next);
            const Tile ones = own->thirds[0][tile], twos = own->thirds[1][tile];
            const Tile matching = remainder == 1 ? ones : remainder == 2 ? twos : ~(ones | twos);
            if (own->reached[tile].side[side] & matching & bit_of(next)) break;
        }
        cell = moved(cell, MOVES[move]);
    }
}

static Outcome describe(const Search *search, Answer *answer) {
    const Problem *problem = search->problem;
    if (!answer_in_steps(problem, answer, steps_so_far(search))) return NO_MEMORY;
    bmz_cell *path = problem->wants_path ? answer->path.items : NULL;
    answer->start = search->walks_back ? walk_back(search, 0, path) : problem->starts.cells[0];
    answer->target = search->walks_back ? walk_back(search, 1, path) : problem->targets.cells[0];
    return SOLVED;
}

static bool prepare(Corridors *own, const bmz_grid *grid, bool walks_back) {
    if (!own->reached) own->reached = bmz_allocate_plane(grid, sizeof *own->reached);
    for (int i = 0; walks_back && i < 2; i++) {
        if (!own->thirds[i]) own->thirds[i] = bmz_allocate_plane(grid, sizeof(Tile));
        if (!own->thirds[i]) return false;
    }
    return own->reached && (own->onward || tabulate_onward(grid, own));
}

static void clear(Corridors *own, bool walks_back) {
    const List32 touched = own->touched;
    for (size_t i = 0; i < touched.count; i++) own->reached[touched.items[i]] = (SideTiles){0};
    for (int k = 0; walks_back && k < 2; k++)
        for (size_t i = 0; i < touched.count; i++) own->thirds[k][touched.items[i]] = 0;
    own->touched.count = 0;
}

Outcome bmz_corridors_route(Corridors *corridors, const Problem *problem, Watch *watch, Answer *answer) {
    Search search = {.own = corridors, .problem = problem, .walks_back = must_walk_back(problem)};
    if (!prepare(corridors, problem->grid, search.walks_back)) return NO_MEMORY;
    Outcome outcome = meet(&search, watch);
    if (outcome == SOLVED) outcome = describe(&search, answer);
    clear(corridors, search.walks_back);
    return outcome;
}

bool bmz_corridors_are_clean(const bmz_grid *grid, const Corridors *corridors) {
    const size_t plane = grid->tile_count * sizeof(Tile);
    return corridors->touched.count == 0 && bmz_is_zeroed(corridors->reached, 2 * plane) &&
           bmz_is_zeroed(corridors->thirds[0], plane) && bmz_is_zeroed(corridors->thirds[1], plane);
}

void bmz_corridors_release(const bmz_grid *grid, Corridors *corridors) {
    RELEASE_ALL(&grid->allocator, corridors->reached, corridors->thirds[0], corridors->thirds[1],
                corridors->touched.items, corridors->layers[0][0].items, corridors->layers[0][1].items,
                corridors->layers[1][0].items, corridors->layers[1][1].items, corridors->onward);
}
