/* The search by detour levels, 64 cells at a time. It is the default for four moves.
 *
 * Every step goes one nearer to the goal or one farther, by Manhattan distance. So a route's length is
 * that distance plus twice its steps away (Hadlock, "A shortest path algorithm for grid graphs", 1977).
 * Level k holds the cells that can be reached with k steps away and no fewer. Each level is finished
 * before the next starts, so the level that reaches the goal gives the exact length.
 *
 * Steps toward the goal are free, which makes a level an area, and bits flood areas well. Once a level is
 * closed under them, every unseen neighbour of its cells is one step away, and seeds the next level. */
#include "search/solver.h"

#include <stdlib.h>

enum {
    FIRST_PAUSE = 96,
    TILES_SAMPLED = 64,
    THIN_VISITS_PER_TILE = 4,
    MOST_SMOOTH_LEVELS = 4,
    MOST_ROUGH_LEVELS = 48,
    /* With fewer cells than this to a tile visit, one cell at a time is quicker. */
    LEAST_CELLS_PER_VISIT = 3,
    /* A source is packed as its Manhattan distance above its index, so that sorting orders it. */
    SOURCE_INDEX_BITS = 38
};

/* Which way the goal lies along one axis. In the goal's own row or column of tiles it lies both ways. */
typedef enum { BACKWARD = -1, BOTH_WAYS = 0, FORWARD = 1 } Heading;

/* The cells of a tile that a step in each direction may enter without going away from the goal. */
typedef struct Toward {
    Tile down, right, up, left;
} Toward;

typedef struct Search {
    bmz_solver *solver;
    const Job *job;
    Ends sources;
    bmz_cell goal;
    bool may_give_up, blocks_in_question, walks_back;
    int64_t most_steps;
    int64_t least_steps; /* the length of a route at level 0 */
    int64_t level;
    size_t sources_seeded;
    uint64_t visits, pause_at, visits_at_pause, touched_at_pause;
    Toward near_goal; /* for tiles in the goal's row or column of tiles */
} Search;

/* What the inner loops need, apart from Search so that it can stay in registers. */
typedef struct Tiles {
    const Tile *floor;
    TileState *state;
    size_t stride;
    uint32_t *tail; /* of the waiting list */
} Tiles;

/* A tile joins the waiting list with its first seed. There is no branch here to mispredict. */
ALWAYS_INLINE void seed(Tiles *tiles, size_t tile, Tile cells) {
    cells &= tiles->floor[tile] & ~tiles->state[tile].seen;
    const Tile before = tiles->state[tile].seeds;
    tiles->state[tile].seeds = before | cells;
    *tiles->tail = (uint32_t)tile;
    tiles->tail += (before == 0) & (cells != 0);
}

/* Floods one tile toward the goal, and seeds the tiles beyond. The headings are compile-time constants. */
ALWAYS_INLINE Tile flood_toward(Tiles *tiles, size_t tile, const Toward *near_goal, Heading rows,
                                Heading cols) {
    TileState *state = &tiles->state[tile];
    const Tile free = tiles->floor[tile] & ~state->seen;
    const Toward may = {
        .down = rows == FORWARD     ? free
                : rows == BOTH_WAYS ? free & near_goal->down
                                    : 0,
        .up = rows == BACKWARD    ? free
              : rows == BOTH_WAYS ? free & near_goal->up
                                  : 0,
        .right = cols == FORWARD     ? free & ~FIRST_COL
                 : cols == BOTH_WAYS ? free & near_goal->right
                                     : 0,
        .left = cols == BACKWARD    ? free & ~LAST_COL
                : cols == BOTH_WAYS ? free & near_goal->left
                                    : 0,
    };
    Tile cells = state->seeds;
    do {
        cells = run_right(cells, may.right) | run_left(cells, may.left);
        cells = run_down(cells, may.down) | run_up(cells, may.up);
    } while ((((cells << 1) & may.right) | ((cells >> 1) & may.left)) & ~cells);
    state->seen |= cells;
    state->seeds = 0;

    if (rows == FORWARD) seed(tiles, tile + tiles->stride, spill_down(cells));
    if (rows == BACKWARD) seed(tiles, tile - tiles->stride, spill_up(cells));
    if (cols == FORWARD) seed(tiles, tile + 1, spill_right(cells));
    if (cols == BACKWARD) seed(tiles, tile - 1, spill_left(cells));
    return cells;
}

ALWAYS_INLINE Tile flood_in_row(Tiles *tiles, size_t tile, const Toward *near_goal, Heading rows,
                                int32_t cols_left) {
    if (cols_left > 0) return flood_toward(tiles, tile, near_goal, rows, FORWARD);
    if (cols_left < 0) return flood_toward(tiles, tile, near_goal, rows, BACKWARD);
    return flood_toward(tiles, tile, near_goal, rows, BOTH_WAYS);
}

static Tiles tiles_of(const Search *search) {
    const bmz_solver *solver = search->solver;
    const List32 *waiting = &solver->detours.waiting;
    return (Tiles){search->job->floor, solver->tiles.state, solver->grid->stride,
                   waiting->items + waiting->count};
}

/* Makes up to `visits` visits, for which the lists must have room. True once the goal is reached.
 *
 * In a dive the last tile in is the first out, so an unobstructed search heads straight for the goal. Of
 * two tiles just seeded, the one along the longer way left goes first, which keeps both ways open.
 * Otherwise tiles go in order, so that seeds from two sides share a visit. */
ALWAYS_INLINE bool visit_waiting(Search *search, uint64_t visits, bool dives) {
    bmz_solver *solver = search->solver;
    Tiles tiles = tiles_of(search);
    uint32_t *const bottom = solver->detours.waiting.items;
    const uint32_t *head = bottom;
    uint32_t *const first_visited = solver->detours.visited.items + solver->detours.visited.count;
    uint32_t *visited = first_visited, *touched = solver->tiles.touched.items + solver->tiles.touched.count;
    Tile *const odd_level = search->walks_back && search->level % 2 ? solver->tiles.label[0] : NULL;
    const int32_t goal_row = search->goal.row / 8 + 1, goal_col = search->goal.col / 8 + 1;
    const uint64_t reciprocal = UINT64_MAX / tiles.stride + 1;
    bool found = false;

    while (tiles.tail != head && visited != first_visited + visits) {
        const size_t tile = dives ? *--tiles.tail : *head++;
        uint32_t *const top = tiles.tail;
        *visited++ = *touched = (uint32_t)tile;
        touched += tiles.state[tile].seen == 0;
        const size_t row = (size_t)(((Wide)reciprocal * tile) >> 64);
        const int32_t rows_left = goal_row - (int32_t)row,
                      cols_left = goal_col - (int32_t)(tile - row * tiles.stride);
        const Tile cells = rows_left > 0 ? flood_in_row(&tiles, tile, &search->near_goal, FORWARD, cols_left)
                           : rows_left < 0
                               ? flood_in_row(&tiles, tile, &search->near_goal, BACKWARD, cols_left)
                               : flood_in_row(&tiles, tile, &search->near_goal, BOTH_WAYS, cols_left);
        if (odd_level) odd_level[tile] |= cells;
        if (UNLIKELY((rows_left | cols_left) == 0) && (cells & bit_of(search->goal))) {
            found = true;
            break;
        }
        if (dives && abs(rows_left) > abs(cols_left) && tiles.tail == top + 2) SWAP(uint32_t, top[0], top[1]);
    }
    search->visits += (uint64_t)(visited - first_visited);
    solver->detours.waiting.count = (size_t)(tiles.tail - head);
    if (head != bottom) memmove(bottom, head, solver->detours.waiting.count * sizeof *head);
    solver->detours.visited.count += (size_t)(visited - first_visited);
    solver->tiles.touched.count = (size_t)(touched - solver->tiles.touched.items);
    return found;
}

/* Judges whether another method would be quicker. Many visits for few new tiles mean thin levels. Blocks
 * then win at once on smooth ground; among scattered walls, only where the detours keep coming. */
static bmz_status judge(Search *search) {
    const bmz_solver *solver = search->solver;
    const List32 *touched = &solver->tiles.touched;
    if (search->visits - search->visits_at_pause <
        THIN_VISITS_PER_TILE * (touched->count - search->touched_at_pause))
        return BMZ_OK;
    const size_t step = touched->count / TILES_SAMPLED + 1;
    uint64_t cells = 0, open_tiles = 0;
    for (size_t i = 0; i < touched->count; i += step) {
        cells += step * (uint64_t)count_bits(solver->tiles.state[touched->items[i]].seen);
        open_tiles += step * (search->job->floor[touched->items[i]] == UINT64_MAX);
    }
    if (cells < LEAST_CELLS_PER_VISIT * search->visits) return GAVE_UP;
    const int64_t most_levels = 8 * open_tiles > touched->count ? MOST_SMOOTH_LEVELS : MOST_ROUGH_LEVELS;
    if (search->level <= most_levels || !search->blocks_in_question) return BMZ_OK;
    search->blocks_in_question = false;
    return most_levels == MOST_SMOOTH_LEVELS || bmz_suits_blocks(solver->grid, search->job->floor)
               ? GAVE_UP_FOR_BLOCKS
               : BMZ_OK;
}

static bmz_status pause_search(Search *search) {
    TRY(bmz_pause(&search->solver->flood, search->job, search->sources, (Ends){&search->goal, 1},
                  search->visits));
    if (search->may_give_up) TRY(judge(search));
    search->pause_at = search->visits + MAX(FIRST_PAUSE, search->visits / 4);
    search->visits_at_pause = search->visits;
    search->touched_at_pause = search->solver->tiles.touched.count;
    return BMZ_OK;
}

/* Floods the level until the goal is in it (BMZ_OK) or it is closed (BMZ_END). */
static bmz_status close_level(Search *search) {
    bmz_solver *solver = search->solver;
    DetourScratch *lists = &solver->detours;
    const size_t dive = search->level == 0 ? (size_t)search->least_steps / 2 + 8 : 0;
    while (lists->waiting.count > 0) {
        if (search->visits == search->pause_at) TRY(pause_search(search));
        const size_t dive_left = dive - MIN(dive, lists->visited.count);
        const size_t visits =
            MIN(search->pause_at - search->visits, dive_left ? dive_left : 4096 + lists->waiting.count);
        if (!LIST_RESERVE(solver->allocator, &lists->waiting, lists->waiting.count + 2 * visits + 1) ||
            !LIST_RESERVE(solver->allocator, &lists->visited, lists->visited.count + visits) ||
            !LIST_RESERVE(solver->allocator, &solver->tiles.touched, solver->tiles.touched.count + visits))
            return BMZ_ERROR_MEMORY;
        if (dive_left ? visit_waiting(search, visits, true) : visit_waiting(search, visits, false))
            return BMZ_OK;
    }
    return BMZ_END;
}

/* Seeds the next level with every unseen neighbour of the one just closed. */
static bool step_away(Search *search) {
    DetourScratch *lists = &search->solver->detours;
    const size_t most = MIN(5 * lists->visited.count, search->solver->grid->tile_count) + 1;
    if (!LIST_RESERVE(search->solver->allocator, &lists->waiting, most)) return false;
    Tiles tiles = tiles_of(search);
    const uint32_t *visited = lists->visited.items, *const end = visited + lists->visited.count;
    for (; visited != end; visited++) {
        const size_t tile = *visited;
        const Tile seen = tiles.state[tile].seen;
        seed(&tiles, tile, step_any(seen));
        seed(&tiles, tile + 1, spill_right(seen));
        seed(&tiles, tile - 1, spill_left(seen));
        seed(&tiles, tile + tiles.stride, spill_down(seen));
        seed(&tiles, tile - tiles.stride, spill_up(seen));
    }
    lists->waiting.count = (size_t)(tiles.tail - lists->waiting.items);
    lists->visited.count = 0;
    return true;
}

static int64_t distance_of_source(uint64_t source) { return (int64_t)(source >> SOURCE_INDEX_BITS); }
static int64_t steps_at_level(const Search *search) { return search->least_steps + 2 * search->level; }

/* A source that lies 2k farther from the goal than the nearest one starts at level k. */
static bool seed_sources(Search *search) {
    bmz_solver *solver = search->solver;
    DetourScratch *lists = &solver->detours;
    for (; search->sources_seeded < lists->sources.count; search->sources_seeded++) {
        const uint64_t source = lists->sources.items[search->sources_seeded];
        if (lists->waiting.count == 0) search->level = (distance_of_source(source) - search->least_steps) / 2;
        if (distance_of_source(source) > steps_at_level(search)) break;
        if (!LIST_RESERVE(solver->allocator, &lists->waiting, lists->waiting.count + 1)) return false;
        const bmz_cell cell = search->sources.cells[source & ((UINT64_C(1) << SOURCE_INDEX_BITS) - 1)];
        Tiles tiles = tiles_of(search);
        seed(&tiles, tile_of(solver->grid, cell), bit_of(cell));
        lists->waiting.count = (size_t)(tiles.tail - lists->waiting.items);
    }
    return true;
}

static bmz_status search_levels(Search *search) {
    for (;; search->level++) {
        if (!seed_sources(search)) return BMZ_ERROR_MEMORY;
        if (search->solver->detours.waiting.count == 0 || steps_at_level(search) > search->most_steps)
            return BMZ_NO_PATH;
        const bmz_status status = close_level(search);
        if (status != BMZ_END) return status;
        if (!step_away(search)) return BMZ_ERROR_MEMORY;
    }
}

/* Neighbours differ in distance by exactly one, so a neighbour could lie in just two levels, and the
 * parity of its level tells whether it is the nearer. Going straight on is tried first. */
static bmz_cell walk_back(const Search *search, bool goal_is_start) {
    const bmz_solver *solver = search->solver;
    const int64_t steps = steps_at_level(search);
    bmz_cell cell = search->goal;
    int move = 0;
    for (int64_t left = steps;; left--) {
        if (search->job->wants_path) solver->path.items[goal_is_start ? steps - left : left] = cell;
        if (left == 0) return cell;
        for (;; move = (move + 1) % 4) {
            const bmz_cell next = moved(cell, MOVES[move]);
            const uint32_t tile = tile_of(solver->grid, next);
            const int64_t level = (left - 1 + manhattan(next, search->goal) - search->least_steps) / 2;
            const Tile odd = solver->tiles.label[0][tile];
            if (solver->tiles.state[tile].seen & (level & 1 ? odd : ~odd) & bit_of(next)) break;
        }
        cell = moved(cell, MOVES[move]);
    }
}

static int compare_sources(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Lists the sources whose distance to the goal has the given parity, nearest first. */
static bool list_sources(const Search *search, int parity) {
    List64 *list = &search->solver->detours.sources;
    list->count = 0;
    for (size_t i = 0; i < search->sources.count; i++) {
        const int32_t distance = manhattan(search->sources.cells[i], search->goal);
        if (distance % 2 == parity && distance <= search->most_steps &&
            !LIST_PUSH(search->solver->allocator, list, (uint64_t)distance << SOURCE_INDEX_BITS | i))
            return false;
    }
    if (list->count > 1) qsort(list->items, list->count, sizeof *list->items, compare_sources);
    return true;
}

static Toward toward_in_tile(bmz_cell goal) {
    const int row = goal.row % 8, col = goal.col % 8;
    return (Toward){.down = UINT64_MAX >> 8 * (7 - row),
                    .up = UINT64_MAX << 8 * row,
                    .right = FIRST_COL * (0xffU >> (7 - col) & 0xfeU),
                    .left = FIRST_COL * (0xffU << col & 0x7fU)};
}

/* One search, to one goal from the sources of one parity. A route found lowers the limit for the next. */
static bmz_status search_once(Search *search, int parity, bool goal_is_start, bmz_route *route) {
    bmz_solver *solver = search->solver;
    DetourScratch *lists = &solver->detours;
    if (!list_sources(search, parity)) return BMZ_ERROR_MEMORY;
    if (lists->sources.count == 0) return BMZ_NO_PATH;
    search->least_steps = distance_of_source(lists->sources.items[0]);
    search->level = 0;
    search->sources_seeded = search->visits = search->visits_at_pause = search->touched_at_pause = 0;
    search->pause_at = FIRST_PAUSE;
    search->near_goal = toward_in_tile(search->goal);
    solver->flood.begun = false;

    bmz_status status = search_levels(search);
    const int64_t steps = steps_at_level(search);
    if (status == BMZ_OK && !reserve_path(solver, search->job, (uint64_t)steps)) status = BMZ_ERROR_MEMORY;
    if (status == BMZ_OK) {
        const bmz_cell source =
            search->walks_back ? walk_back(search, goal_is_start) : search->sources.cells[0];
        route->steps = (uint64_t)steps;
        route->length = (double)steps;
        route->start = goal_is_start ? search->goal : source;
        route->target = goal_is_start ? source : search->goal;
        search->most_steps = steps - 1;
    }
    for (size_t i = 0; i < lists->waiting.count; i++) solver->tiles.state[lists->waiting.items[i]].seeds = 0;
    lists->waiting.count = lists->visited.count = 0;
    bmz_tiles_clear(solver, search->walks_back);
    return status;
}

/* Puts the most promising goal first, since its route limits the searches for the others. */
static void order_goals(Ends goals, Ends sources, uint64_t order[MOST_DETOUR_GOALS]) {
    for (size_t i = 0; i < goals.count; i++) {
        int32_t least = INT32_MAX;
        for (size_t k = 0; k < sources.count; k++)
            least = MIN(least, manhattan(goals.cells[i], sources.cells[k]));
        order[i] = (uint64_t)least << SOURCE_INDEX_BITS | i;
    }
    if (goals.count > 1) qsort(order, goals.count, sizeof *order, compare_sources);
}

bmz_status bmz_search_detours(bmz_solver *solver, const Job *job, bool may_give_up, bmz_route *route) {
    const bool goal_is_start = job->starts.count < job->targets.count;
    const Ends goals = goal_is_start ? job->starts : job->targets;
    Search search = {.solver = solver,
                     .job = job,
                     .sources = goal_is_start ? job->targets : job->starts,
                     .may_give_up = may_give_up,
                     .blocks_in_question = may_use_blocks(solver, job),
                     .walks_back = must_walk_back(job),
                     .most_steps = most_steps(job)};
    if (!bmz_tiles_prepare(solver, search.walks_back)) return BMZ_ERROR_MEMORY;
    uint64_t order[MOST_DETOUR_GOALS];
    order_goals(goals, search.sources, order);

    bmz_status outcome = BMZ_NO_PATH;
    for (size_t i = 0; i < goals.count; i++) {
        search.goal = goals.cells[order[i] % MOST_DETOUR_GOALS];
        /* Sources of both parities in one search would break the rule that the walk back rests on. */
        for (int64_t turn = 0; turn < MIN(2, (int64_t)search.sources.count); turn++) {
            const int parity = (int)((distance_of_source(order[i]) + turn) % 2);
            const bmz_status status = search_once(&search, parity, goal_is_start, route);
            if (status == BMZ_OK)
                outcome = BMZ_OK;
            else if (status != BMZ_NO_PATH)
                return status;
        }
    }
    return outcome;
}
