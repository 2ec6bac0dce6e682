/* Every step goes one nearer to the goal or one farther, by Manhattan distance. So a route's length is
 * that distance plus twice its steps away (Hadlock, "A shortest path algorithm for grid graphs", 1977).
 * Level k holds the cells that can be reached with k steps away and no fewer. Each level is finished
 * before the next starts, so the level that reaches the goal gives the exact length.
 *
 * Steps toward the goal are free, which makes a level an area, and bits flood areas well. Once a level is
 * closed under them, every unseen neighbour of its cells is one step away, and seeds the next level. */
#include "search/steps/detours.h"

#include "search/steps/toward.h"

#include <stdlib.h>

enum { TILES_SURVEYED = 64 };

typedef struct Search {
    Detours *own;
    const Problem *problem;
    Watch *watch;
    Tally tally;
    Ends sources, goals;
    bool walks_back;
    /* Of the search toward one goal: */
    bmz_cell goal;
    Toward near_goal;
    int64_t most_steps;
    int64_t least_steps; /* the length of a route at level 0 */
    int64_t level;
} Search;

/* The queue of waiting tiles and what a visit needs, apart from Search so that it can stay in registers. */
typedef struct Front {
    const Tile *floor;
    DetourTile *tiles;
    size_t stride;
    uint32_t *head, *tail;
    uint32_t *visited, *touched; /* the ends of those lists */
} Front;

ALWAYS_INLINE Front open_front(const Search *search) {
    const Detours *own = search->own;
    return (Front){.floor = search->problem->floor,
                   .tiles = own->tiles,
                   .stride = search->problem->grid->stride,
                   .head = own->waiting.items,
                   .tail = own->waiting.items + own->waiting.count,
                   .visited = own->visited.items + own->visited.count,
                   .touched = own->touched.items + own->touched.count};
}

ALWAYS_INLINE void close_front(Detours *own, const Front *front) {
    own->waiting.count = (size_t)(front->tail - front->head);
    if (front->head != own->waiting.items)
        memmove(own->waiting.items, front->head, own->waiting.count * sizeof *front->head);
    own->visited.count = (size_t)(front->visited - own->visited.items);
    own->touched.count = (size_t)(front->touched - own->touched.items);
}

/* A tile joins the queue with its first seed. There is no branch here to mispredict. */
ALWAYS_INLINE void seed(Front *front, size_t tile, Tile cells) {
    cells &= front->floor[tile] & ~front->tiles[tile].seen;
    const Tile before = front->tiles[tile].seeds;
    front->tiles[tile].seeds = before | cells;
    *front->tail = (uint32_t)tile;
    front->tail += (before == 0) & (cells != 0);
}

/* In a dive the last tile in is the first out, so an unobstructed search heads straight for the goal.
 * Otherwise tiles go in order, so that seeds from two sides share a visit. */
ALWAYS_INLINE size_t take(Front *front, bool dives) {
    const uint32_t tile = dives ? *--front->tail : *front->head++;
    *front->visited++ = *front->touched = tile;
    front->touched += front->tiles[tile].seen == 0;
    return tile;
}

/* Floods a tile from its seeds, and seeds the tiles beyond. */
ALWAYS_INLINE Tile visit_heading(Front *front, size_t tile, const Toward *near_goal, Heading rows,
                                 Heading cols) {
    DetourTile *state = &front->tiles[tile];
    const Tile cells = flood_toward(state->seeds, front->floor[tile] & ~state->seen, near_goal, rows, cols);
    state->seen |= cells;
    state->seeds = 0;
    if (rows == FORWARD) seed(front, tile + front->stride, spill_down(cells));
    if (rows == BACKWARD) seed(front, tile - front->stride, spill_up(cells));
    if (cols == FORWARD) seed(front, tile + 1, spill_right(cells));
    if (cols == BACKWARD) seed(front, tile - 1, spill_left(cells));
    return cells;
}

ALWAYS_INLINE Tile visit_in_row(Front *front, size_t tile, const Toward *near_goal, Heading rows,
                                int32_t cols_left) {
    if (cols_left > 0) return visit_heading(front, tile, near_goal, rows, FORWARD);
    if (cols_left < 0) return visit_heading(front, tile, near_goal, rows, BACKWARD);
    return visit_heading(front, tile, near_goal, rows, BOTH_WAYS);
}

ALWAYS_INLINE Tile visit(Front *front, size_t tile, const Toward *near_goal, bmz_cell left) {
    if (left.row > 0) return visit_in_row(front, tile, near_goal, FORWARD, left.col);
    if (left.row < 0) return visit_in_row(front, tile, near_goal, BACKWARD, left.col);
    return visit_in_row(front, tile, near_goal, BOTH_WAYS, left.col);
}

/* Tells how many rows and columns of tiles lie between a tile and the goal, with no division. */
typedef struct Compass {
    bmz_cell goal_tile;
    uint64_t stride, reciprocal;
} Compass;

ALWAYS_INLINE Compass compass_to(bmz_cell goal, size_t stride) {
    return (Compass){{goal.row / 8 + 1, goal.col / 8 + 1}, stride, UINT64_MAX / stride + 1};
}

ALWAYS_INLINE bmz_cell tiles_left(const Compass *compass, size_t tile) {
    const size_t row = (size_t)high_product(compass->reciprocal, tile);
    return moved_back(compass->goal_tile, (bmz_cell){(int32_t)row, (int32_t)(tile - row * compass->stride)});
}

/* Of two tiles just seeded, a dive takes the one along the longer way left, which keeps both ways open. */
ALWAYS_INLINE void steer_dive(const Front *front, uint32_t *seeded, bmz_cell left) {
    if (abs(left.row) > abs(left.col) && front->tail == seeded + 2) SWAP(uint32_t, seeded[0], seeded[1]);
}

/* Makes up to `visits` visits, for which the lists must have room. True once the goal is reached. */
ALWAYS_INLINE bool visit_waiting(Search *search, uint64_t visits, bool dives) {
    Front front = open_front(search);
    const uint32_t *const last_visit = front.visited + visits;
    const Compass compass = compass_to(search->goal, front.stride);
    Tile *const odd = search->walks_back && search->level % 2 ? search->own->odd : NULL;
    bool found = false;

    while (front.head != front.tail && front.visited != last_visit && !found) {
        const size_t tile = take(&front, dives);
        const bmz_cell left = tiles_left(&compass, tile);
        uint32_t *const seeded = front.tail;
        const Tile cells = visit(&front, tile, &search->near_goal, left);
        if (odd) odd[tile] |= cells;
        if (UNLIKELY((left.row | left.col) == 0)) found = cells & bit_of(search->goal);
        if (dives) steer_dive(&front, seeded, left);
    }
    search->tally.visits += visits - (uint64_t)(last_visit - front.visited);
    close_front(search->own, &front);
    return found;
}

static Outcome pause_search(const Search *search) {
    const List32 *touched = &search->own->touched;
    Tally tally = search->tally;
    tally.tiles += touched->count;
    tally.depth = (uint64_t)search->level;
    const size_t step = touched->count / TILES_SURVEYED + 1;
    for (size_t i = 0; search->watch->wants_survey && i < touched->count; i += step) {
        const uint64_t tiles = step * tally.tiles / touched->count; /* that this one stands for */
        tally.cells += tiles * (uint64_t)count_bits(search->own->tiles[touched->items[i]].seen);
        tally.open_tiles += tiles * (search->problem->floor[touched->items[i]] == UINT64_MAX);
    }
    return search->watch->pause(search->watch, &tally);
}

/* Floods the level until the goal is in it, or it is closed. */
static Outcome close_level(Search *search) {
    Detours *own = search->own;
    const bmz_allocator *allocator = &search->problem->grid->allocator;
    const size_t dive = search->level == 0 ? (size_t)search->least_steps / 2 + 8 : 0;
    while (own->waiting.count > 0) {
        if (search->tally.visits >= search->watch->due) GO_ON(pause_search(search));
        const size_t dive_left = dive - MIN(dive, own->visited.count);
        const size_t visits = (size_t)MIN(search->watch->due - search->tally.visits,
                                          dive_left ? dive_left : 4096 + own->waiting.count);
        if (!LIST_RESERVE(allocator, &own->waiting, own->waiting.count + 2 * visits + 1) ||
            !LIST_RESERVE(allocator, &own->visited, own->visited.count + visits) ||
            !LIST_RESERVE(allocator, &own->touched, own->touched.count + visits))
            return NO_MEMORY;
        if (dive_left ? visit_waiting(search, visits, true) : visit_waiting(search, visits, false))
            return SOLVED;
    }
    return GOING_ON;
}

/* Seeds the next level with every unseen neighbour of the one just closed. */
static bool step_away(Search *search) {
    Detours *own = search->own;
    const bmz_grid *grid = search->problem->grid;
    if (!LIST_RESERVE(&grid->allocator, &own->waiting, MIN(5 * own->visited.count, grid->tile_count) + 1))
        return false;
    Front front = open_front(search);
    for (const uint32_t *visited = own->visited.items; visited != front.visited; visited++) {
        const size_t tile = *visited;
        const Tile seen = front.tiles[tile].seen;
        seed(&front, tile, step_any(seen));
        seed(&front, tile + 1, spill_right(seen));
        seed(&front, tile - 1, spill_left(seen));
        seed(&front, tile + front.stride, spill_down(seen));
        seed(&front, tile - front.stride, spill_up(seen));
    }
    front.visited = own->visited.items;
    close_front(own, &front);
    return true;
}

static int64_t steps_at_level(const Search *search) { return search->least_steps + 2 * search->level; }

/* A source that lies 2k farther from the goal than the nearest one starts at level k. */
static bool seed_sources(Search *search) {
    Detours *own = search->own;
    const bmz_grid *grid = search->problem->grid;
    while (own->sources.count > 0) {
        const int64_t distance = (int64_t)own->sources.items[0].priority;
        if (own->waiting.count == 0) search->level = (distance - search->least_steps) / 2;
        if (distance > steps_at_level(search)) break;
        if (!LIST_RESERVE(&grid->allocator, &own->waiting, own->waiting.count + 1)) return false;
        const bmz_cell cell = search->sources.cells[heap_pop(&own->sources).item];
        Front front = open_front(search);
        seed(&front, tile_of(grid, cell), bit_of(cell));
        close_front(own, &front);
    }
    return true;
}

/* NO_ROUTE where it ran dry, and OUT_OF_RANGE where it came to its limit. */
static Outcome search_levels(Search *search) {
    for (;; search->level++) {
        if (!seed_sources(search)) return NO_MEMORY;
        if (search->own->waiting.count == 0) return NO_ROUTE;
        if (steps_at_level(search) > search->most_steps) return OUT_OF_RANGE;
        GO_ON(close_level(search));
        if (!step_away(search)) return NO_MEMORY;
    }
}

/* Neighbours differ in distance by exactly one, so a neighbour could lie in just two levels, and the
 * parity of its level tells whether it is the nearer. Going straight on is tried first. */
static bmz_cell walk_back(const Search *search, bmz_cell *path, bool from_goal) {
    const int64_t steps = steps_at_level(search);
    bmz_cell cell = search->goal;
    int move = 0;
    for (int64_t left = steps;; left--) {
        if (path) path[from_goal ? steps - left : left] = cell;
        if (left == 0) return cell;
        for (;; move = (move + 1) % 4) {
            const bmz_cell next = moved(cell, MOVES[move]);
            const uint32_t tile = tile_of(search->problem->grid, next);
            const int64_t level = (left - 1 + manhattan(next, search->goal) - search->least_steps) / 2;
            const Tile odd = search->own->odd[tile];
            if (search->own->tiles[tile].seen & (level & 1 ? odd : ~odd) & bit_of(next)) break;
        }
        cell = moved(cell, MOVES[move]);
    }
}

static Outcome describe(const Search *search, Answer *answer) {
    const Problem *problem = search->problem;
    if (!answer_in_steps(problem, answer, steps_at_level(search))) return NO_MEMORY;
    const bool backward = detours_run_backward(problem);
    const bmz_cell source = search->walks_back
                                ? walk_back(search, problem->wants_path ? answer->path.items : NULL, backward)
                                : search->sources.cells[0];
    answer->start = backward ? search->goal : source;
    answer->target = backward ? source : search->goal;
    return SOLVED;
}

static inline int parity_of(bmz_cell cell) { return (cell.row + cell.col) % 2; }

/* Heaps up the sources of that parity that lie within the limit. */
static bool list_sources(const Search *search, int parity) {
    Heap *heap = &search->own->sources;
    heap->count = 0;
    if (!LIST_RESERVE(&search->problem->grid->allocator, heap, search->sources.count)) return false;
    for (size_t i = 0; i < search->sources.count; i++) {
        if (parity_of(search->sources.cells[i]) != parity) continue;
        const int32_t distance = manhattan(search->sources.cells[i], search->goal);
        if (distance <= search->most_steps) heap_push(heap, (uint64_t)distance, i);
    }
    return true;
}

static void clear(Search *search) {
    Detours *own = search->own;
    for (size_t i = 0; i < own->waiting.count; i++) own->tiles[own->waiting.items[i]].seeds = 0;
    for (size_t i = 0; i < own->touched.count; i++) own->tiles[own->touched.items[i]] = (DetourTile){0};
    for (size_t i = 0; search->walks_back && i < own->touched.count; i++) own->odd[own->touched.items[i]] = 0;
    search->tally.tiles += own->touched.count;
    own->waiting.count = own->visited.count = own->touched.count = 0;
}

/* A trial is a search toward one goal from the sources of one parity, since both at once would break the rule
 * that the walk back rests on. Trial 2g + p is for goal g and parity p, and sets of them are bits. */
static unsigned trial_bit(size_t goal, int parity) { return 1U << (2 * goal + (size_t)parity); }

static bool has_seen(const Search *search, bmz_cell cell) {
    return search->own->tiles[tile_of(search->problem->grid, cell)].seen & bit_of(cell);
}

/* A search that ran dry has seen all that its sources reach. So sources that it has seen reach no goal that
 * it missed. */
static void rule_out(const Search *search, unsigned *trials) {
    bool has_seen_all[2] = {true, true};
    for (size_t i = 0; i < search->sources.count; i++)
        has_seen_all[parity_of(search->sources.cells[i])] &= has_seen(search, search->sources.cells[i]);
    for (size_t i = 0; i < search->goals.count; i++)
        for (int parity = 0; parity < 2; parity++)
            if (has_seen_all[parity] && !has_seen(search, search->goals.cells[i]))
                *trials &= ~trial_bit(i, parity);
}

/* A route found lowers the limit for the next trial. */
static Outcome make_trial(Search *search, int trial, unsigned *trials, Answer *answer) {
    const Heap *sources = &search->own->sources;
    search->goal = search->goals.cells[trial / 2];
    if (!list_sources(search, trial % 2)) return NO_MEMORY;
    if (sources->count == 0) return GOING_ON;
    search->near_goal = toward_in_tile(search->goal);
    search->least_steps = (int64_t)sources->items[0].priority;
    search->level = 0;

    Outcome outcome = search_levels(search);
    /* The planner too can say NO_ROUTE, which is then for all trials. It leaves tiles waiting. */
    const bool ran_dry = outcome == NO_ROUTE && search->own->waiting.count == 0;
    if (ran_dry) rule_out(search, trials);
    if (outcome == SOLVED) {
        outcome = describe(search, answer);
        search->most_steps = steps_at_level(search) - 1;
    }
    clear(search);
    return ran_dry || outcome == OUT_OF_RANGE ? GOING_ON : outcome;
}

/* One trial could flood the map while another would end in a few steps. So where there are several, they all
 * get one limit, which doubles until a route is found. The most promising goes first. */
static Outcome make_trials(Search *search, Answer *answer) {
    unsigned trials = 0;
    int first = 0;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < search->goals.count; i++)
        for (size_t k = 0; k < search->sources.count; k++) {
            const bmz_cell source = search->sources.cells[k];
            trials |= trial_bit(i, parity_of(source));
            if (manhattan(source, search->goals.cells[i]) >= least) continue;
            least = manhattan(source, search->goals.cells[i]);
            first = 2 * (int)i + parity_of(source);
        }
    const int64_t most = most_steps(search->problem);
    for (int64_t limit = 2 * least + 16; trials; limit *= 2) {
        if (!(trials & (trials - 1))) limit = most;
        search->most_steps = MIN(limit, most);
        bool found = false;
        for (unsigned left = trials; (left &= trials);) {
            const int trial = left >> first & 1 ? first : lowest_bit(left);
            left &= ~(1U << trial);
            const Outcome outcome = make_trial(search, trial, &trials, answer);
            if (outcome != SOLVED) GO_ON(outcome);
            found |= outcome == SOLVED;
        }
        if (found) return SOLVED;
        if (limit >= most) break;
    }
    return NO_ROUTE;
}

Outcome bmz_detours_route(Detours *detours, const Problem *problem, Watch *watch, Answer *answer) {
    const bmz_grid *grid = problem->grid;
    const bool backward = detours_run_backward(problem);
    Search search = {.own = detours,
                     .problem = problem,
                     .watch = watch,
                     .sources = backward ? problem->targets : problem->starts,
                     .goals = backward ? problem->starts : problem->targets,
                     .walks_back = must_walk_back(problem)};
    if (!detours->tiles) detours->tiles = bmz_allocate_plane(grid, sizeof *detours->tiles);
    if (!detours->odd && search.walks_back) detours->odd = bmz_allocate_plane(grid, sizeof *detours->odd);
    if (!detours->tiles || (!detours->odd && search.walks_back) ||
        !LIST_RESERVE(&grid->allocator, &detours->visited, 1) ||
        !LIST_RESERVE(&grid->allocator, &detours->touched, 1))
        return NO_MEMORY;
    return make_trials(&search, answer);
}

bool bmz_detours_are_clean(const bmz_grid *grid, const Detours *detours) {
    return detours->waiting.count + detours->visited.count + detours->touched.count == 0 &&
           bmz_is_zeroed(detours->tiles, grid->tile_count * sizeof *detours->tiles) &&
           bmz_is_zeroed(detours->odd, grid->tile_count * sizeof *detours->odd);
}

void bmz_detours_release(const bmz_grid *grid, Detours *detours) {
    RELEASE_ALL(&grid->allocator, detours->tiles, detours->odd, detours->waiting.items,
                detours->visited.items, detours->touched.items, detours->sources.items);
}
