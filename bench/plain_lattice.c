#include "plain_lattice.h"

#include <string.h>

#define INLINED __attribute__((always_inline)) static inline
#define ROOT_THREE 1.7320508075688772

enum { BORDER = 2 };

static bool is_hexagonal(LatticeKind kind) { return kind == HEXAGONS || kind == PRICED_HEXAGONS; }
static size_t headings_of(LatticeKind kind) { return kind == TURNS ? 4 : 1; }

/* Every second row of hexagons starts one place earlier, which makes their offsets the same in all. */
uint32_t bmz_bench_plain_index(const PlainLattice *map, bmz_cell cell) {
    const uint32_t level = (uint32_t)(cell.row / map->rows) + (map->levels > 1),
                   row = (uint32_t)(cell.row % map->rows);
    return level * map->plane + (row + BORDER) * map->pitch + (uint32_t)cell.col + BORDER -
           (is_hexagonal(map->kind) ? row / 2 : 0);
}

static void *zeroed(size_t count, size_t size) { return bmz_bench_must(calloc(count, size), "baseline"); }

static void lay_cell(PlainLattice *map, const bmz_grid *grid, bmz_cell cell) {
    const uint32_t at = bmz_bench_plain_index(map, cell);
    const int edges = (cell.row == map->rows - 1) | (cell.col == map->cols - 1) << 1 | (cell.row == 0) << 2 |
                      (cell.col == 0) << 3;
    map->floor[at] = map->unseen[at] = !bmz_grid_is_wall(grid, cell);
    map->sides[at] = map->kind == WRAPPED ? (uint8_t)edges : (uint8_t)bmz_grid_exits(grid, cell);
    if (!map->floor[at] || !bmz_grid_has_costs(grid)) return;
    map->heap.cost[at] = bmz_grid_cost(grid, cell);
    map->heap.least_cost = fmin(map->heap.least_cost, map->heap.cost[at]);
}

PlainLattice bmz_bench_plain_lattice(LatticeKind kind, bmz_grid *grid, const bmz_solver_options *options) {
    const bmz_volume *volume = bmz_grid_volume(grid);
    PlainLattice map = {kind, volume ? bmz_volume_levels(volume) : 1, .cols = bmz_grid_cols(grid)};
    map.rows = bmz_grid_rows(grid) / map.levels;
    const uint64_t pitch = (uint64_t)map.cols + 2 * (uint64_t)BORDER,
                   plane = pitch * ((uint64_t)map.rows + 2 * (uint64_t)BORDER);
    if (plane * ((uint64_t)map.levels + 2) * headings_of(kind) > UINT32_MAX)
        bmz_bench_fail("baseline", "the map is too large");
    map.pitch = (uint32_t)pitch;
    map.plane = (uint32_t)plane;
    map.size = (size_t)plane * (size_t)(map.levels > 1 ? map.levels + 2 : 1);
    map.floor = zeroed(map.size, 1);
    map.unseen = zeroed(map.size, 1);
    map.sides = zeroed(map.size, 1);
    map.portals = zeroed(map.size, sizeof(uint32_t));
    map.queue = zeroed(map.size + 1, sizeof(uint32_t));
    map.steps = zeroed(map.size, sizeof(int32_t));
    const size_t states = map.size * headings_of(kind);
    map.heap = (HeapMap){.cost = zeroed(map.size, sizeof(double)),
                         .least_cost = bmz_grid_has_costs(grid) ? INFINITY : 1,
                         .distance = zeroed(states, sizeof(double)),
                         .done = zeroed(states, 1),
                         .touched = zeroed(states, sizeof(uint32_t))};
    for (size_t state = 0; !has_queue(kind) && state < states; state++) map.heap.distance[state] = INFINITY;
    for (bmz_cell cell = {0, 0}; cell.row < bmz_grid_rows(grid); cell.row++)
        for (cell.col = 0; cell.col < map.cols; cell.col++) lay_cell(&map, grid, cell);
    for (size_t i = 0; i < options->link_count; i++)
        map.portals[bmz_bench_plain_index(&map, options->links[i].from)] =
            bmz_bench_plain_index(&map, options->links[i].to);
    return map;
}

void bmz_bench_plain_lattice_free(PlainLattice *map) {
    free(map->floor);
    free(map->unseen);
    free(map->sides);
    free(map->portals);
    free(map->queue);
    free(map->steps);
    bmz_bench_heap_free(&map->heap);
}

INLINED int move_count(LatticeKind kind) {
    return kind == KNIGHTS ? 8 : is_hexagonal(kind) || kind == SIX_MOVES ? 6 : 4;
}

/* The first four are down, right, up and left. */
INLINED uint32_t offset_of(LatticeKind kind, uint32_t pitch, uint32_t plane, int move) {
    const uint32_t fifth = kind == SIX_MOVES ? plane : pitch - 1;
    const uint32_t offsets[] = {pitch, 1, -pitch, -1U, fifth, -fifth};
    const uint32_t leaps[] = {-(2 * pitch) - 1, -(2 * pitch) + 1, -pitch - 2,    -pitch + 2,
                              pitch - 2,        pitch + 2,        2 * pitch - 1, 2 * pitch + 1};
    return kind == KNIGHTS ? leaps[move] : offsets[move];
}

INLINED double search_by_queue(const PlainLattice *given, LatticeKind kind, uint32_t start, uint32_t target,
                               bool branchless) {
    const PlainLattice map = *given;
    const uint32_t down = map.pitch * (uint32_t)map.rows,
                   across[] = {down, (uint32_t)map.cols, -down, -(uint32_t)map.cols};
    uint8_t *restrict unseen = map.unseen;
    uint32_t *head = map.queue, *tail = head;
    if (!target) memset(map.steps, 0xff, map.size * sizeof *map.steps);
    *tail++ = start;
    unseen[start] = 0;
    int32_t steps = 0;
    for (; head < tail && (!target || unseen[target]); steps++)
        for (const uint32_t *layer_end = tail; head < layer_end; head++) {
            const uint32_t cell = *head, sides = kind == WRAPPED || kind == ONE_WAY ? map.sides[cell] : 0;
            if (!target) map.steps[cell] = steps;
#pragma GCC unroll 8
            for (int move = 0; move < move_count(kind); move++) {
                uint32_t next = cell + offset_of(kind, map.pitch, map.plane, move);
                if (kind == WRAPPED && sides >> move & 1) next -= across[move];
                const uint8_t is_new =
                    (uint8_t)(kind == ONE_WAY ? unseen[next] & sides >> move : unseen[next]);
                if (!branchless && !is_new) continue;
                *tail = next;
                tail += branchless ? is_new : 1;
                unseen[next] = kind == ONE_WAY ? unseen[next] ^ is_new : 0;
            }
        }
    const double length = unseen[target] ? -1 : steps;
    if ((size_t)(tail - map.queue) > map.size / 16)
        memcpy(unseen, map.floor, map.size);
    else
        while (tail != map.queue) unseen[*--tail] = 1;
    return length;
}

static inline double least_of(double a, double b) { return a < b ? a : b; }

/* The length in the open, from so many levels, rows and places in a row. */
INLINED double open_length(LatticeKind kind, long levels, long rows, long cols) {
    if (kind == PRICED_HEXAGONS) return (double)(labs(rows) + labs(cols) + labs(rows + cols)) / 2;
    const double a = (double)labs(levels), b = (double)labs(rows), c = (double)labs(cols);
    if (kind != TWENTY_SIX_MOVES) return b + c;
    const double least = least_of(a, least_of(b, c)), most = -least_of(-a, least_of(-b, -c)),
                 middle = a + b + c - least - most;
    return most + (M_SQRT2 - 1) * middle + (ROOT_THREE - M_SQRT2) * least;
}

typedef struct {
    long level, row, col;
} Place;

INLINED Place place_of(const PlainLattice *map, LatticeKind kind, uint32_t cell) {
    if (kind == TWENTY_SIX_MOVES)
        return (Place){cell / map->plane, cell % map->plane / map->pitch, cell % map->pitch};
    const long row =
        kind == PRICED_HEXAGONS ? (2 * (long)cell - 2) / (2 * (long)map->pitch - 1) : cell / map->pitch;
    return (Place){0, row, (long)cell - row * map->pitch};
}

/* Goes on from one state of a search with a heap. `gap` is from the target. */
typedef struct {
    PlainLattice *map;
    uint32_t state;
    Place gap;
    double weight; /* of the estimate; 0 for none */
    bool is_priced;
} Visit;

INLINED void try_step(Visit visit, LatticeKind kind, uint32_t cell, uint32_t heading, Place by,
                      double length) {
    HeapMap *heap = &visit.map->heap;
    const uint32_t state = cell * (uint32_t)headings_of(kind) + heading;
    const double distance =
        heap->distance[visit.state] + (visit.is_priced ? length * heap->cost[cell] : length);
    if (!visit.map->floor[cell] || distance >= heap->distance[state]) return;
    const double left = visit.weight > 0 ? open_length(kind, visit.gap.level + by.level,
                                                       visit.gap.row + by.row, visit.gap.col + by.col)
                                         : 0;
    heap_reach(heap, state, distance, distance + visit.weight * left);
}

INLINED void try_voxels(Visit visit) {
    const long pitch = visit.map->pitch, plane = visit.map->plane;
    const uint8_t *floor = visit.map->floor + visit.state;
#pragma GCC unroll 27
    for (long i = 0; i < 27; i++) {
        const Place by = {i / 9 - 1, i / 3 % 3 - 1, i % 3 - 1};
        const long z = by.level * plane, y = by.row * pitch, x = by.col,
                   axes = labs(by.level) + labs(by.row) + labs(by.col);
        if (axes > 0 && floor[x] && floor[y] && floor[z] && floor[x + y] && floor[x + z] && floor[y + z])
            try_step(visit, TWENTY_SIX_MOVES, (uint32_t)(visit.state + x + y + z), 0, by,
                     axes == 1   ? 1
                     : axes == 2 ? M_SQRT2
                                 : ROOT_THREE);
    }
}

INLINED void try_steps(Visit visit, LatticeKind kind, uint32_t cell) {
    static const Place BY[] = {{0, 1, 0}, {0, 0, 1}, {0, -1, 0}, {0, 0, -1}, {0, 1, -1}, {0, -1, 1}};
    const PlainLattice *map = visit.map;
    if (kind == TURNS) {
        const uint32_t heading = visit.state % 4;
        try_step(visit, kind, cell + offset_of(kind, map->pitch, 0, (int)heading), heading, BY[heading], 1);
        try_step(visit, kind, cell, (heading + 1) % 4, (Place){0}, TURN_COST);
        try_step(visit, kind, cell, (heading + 3) % 4, (Place){0}, TURN_COST);
        return;
    }
#pragma GCC unroll 6
    for (int move = 0; move < move_count(kind); move++)
        try_step(visit, kind, cell + offset_of(kind, map->pitch, 0, move), 0, BY[move], 1);
    if (kind == PORTALS && map->portals[cell])
        try_step(visit, kind, map->portals[cell], 0, (Place){0}, PORTAL_COST);
}

/* A* for a route, except among portals, where no plain estimate holds. */
INLINED double search_by_heap(PlainLattice *map, LatticeKind kind, bool is_priced, uint32_t start,
                              uint32_t target) {
    HeapMap *heap = &map->heap;
    const uint32_t headings = (uint32_t)headings_of(kind);
    const Place goal = place_of(map, kind, target);
    Visit visit = {map, .weight = target && kind != PORTALS ? heap->least_cost * TIE_BREAK : 0, is_priced};
    heap_forget(heap);
    heap_make_room(heap, headings);
    for (uint32_t heading = 0; heading < headings; heading++)
        heap_reach(heap, start * headings + heading, 0, 0);
    while (heap->waiting) {
        visit.state = heap_take(heap);
        const uint32_t cell = visit.state / headings;
        if (cell == target) return heap->distance[visit.state];
        if (heap->done[visit.state]) continue;
        heap->done[visit.state] = 1;
        heap_make_room(heap, 26);
        if (visit.weight > 0) {
            const Place place = place_of(map, kind, cell);
            visit.gap = (Place){place.level - goal.level, place.row - goal.row, place.col - goal.col};
        }
        if (kind == TWENTY_SIX_MOVES)
            try_voxels(visit);
        else
            try_steps(visit, kind, cell);
    }
    return -1;
}

INLINED double search_in_form(PlainLattice *map, LatticeKind kind, uint32_t start, uint32_t target,
                              bool branchless) {
    if (branchless)
        return target ? search_by_queue(map, kind, start, target, true)
                      : search_by_queue(map, kind, start, 0, true);
    return target ? search_by_queue(map, kind, start, target, false)
                  : search_by_queue(map, kind, start, 0, false);
}

double bmz_bench_plain_search(PlainLattice *map, uint32_t start, uint32_t target, bool branchless) {
    switch (map->kind) {
    case HEXAGONS: return search_in_form(map, HEXAGONS, start, target, branchless);
    case KNIGHTS: return search_in_form(map, KNIGHTS, start, target, branchless);
    case WRAPPED: return search_in_form(map, WRAPPED, start, target, branchless);
    case ONE_WAY: return search_in_form(map, ONE_WAY, start, target, branchless);
    case SIX_MOVES: return search_in_form(map, SIX_MOVES, start, target, branchless);
    case PRICED_HEXAGONS: return search_by_heap(map, PRICED_HEXAGONS, true, start, target);
    case TURNS: return search_by_heap(map, TURNS, false, start, target);
    case PORTALS: return search_by_heap(map, PORTALS, false, start, target);
    default:
        return map->heap.cost[start] > 0 ? search_by_heap(map, TWENTY_SIX_MOVES, true, start, target)
                                         : search_by_heap(map, TWENTY_SIX_MOVES, false, start, target);
    }
}

double bmz_bench_plain_distance(const PlainLattice *map, uint32_t cell) {
    if (has_queue(map->kind)) return map->steps[cell];
    double least = INFINITY;
    for (size_t heading = 0; heading < headings_of(map->kind); heading++)
        least = fmin(least, map->heap.distance[cell * headings_of(map->kind) + heading]);
    return least < INFINITY ? least : -1;
}
