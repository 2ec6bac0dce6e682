/* As in steps/detours.c, each step goes one nearer to an anchor or one farther. For a route the anchor is its
 * end, and a cell's detour is its distance plus its gap to that. For a field it is a source, and the gap is
 * taken off. Either way a step keeps the detour or adds 2, and each detour is finished before the next
 * starts. So one detour fills whole regions, where a layer of one distance would be only a surface.
 *
 * The anchor lies at the first corner of a cube. So within any cube the free steps go one way along each
 * axis. */
#include "search/lattices/cubes.h"

#include "search/lattices/ways.h"
#include "search/steps/toward.h"

#include <stdlib.h>

typedef enum Along { LEVELS, ROWS, COLS } Along;

enum {
    MOST_DETOUR = 1 << 30,
    LEAST_CELLS_BY_ROWS = 20, /* of a tile; fewer are quicker to write one by one */
    VISITS_PER_COUNT = 7      /* the tally of cells is from a sample */
};

typedef struct Search {
    Cubes *own;
    const Problem *problem;
    Ends sources;
    bmz_voxel anchor;
    int32_t outward; /* 1 where steps away from the anchor are free, and -1 where those toward it are */
    bmz_voxel size;  /* of the volume */
    size_t strides[3], first; /* in the directory, and the anchor's cube there */
    int64_t detour, first_detour;
    bool keeps_marks;
    int32_t *steps; /* of a field */
    Tally tally;
} Search;

/* Enough for wherever the anchor is. */
static inline size_t cubes_along(int32_t side) { return (size_t)side / 8 + 2; }
static size_t directory_size(const bmz_grid *grid) {
    return cubes_along(grid->levels) * cubes_along(grid->level_rows) * cubes_along(grid->cols) *
           sizeof(uint32_t);
}

static inline int32_t along_of(bmz_voxel voxel, Along along) {
    return along == LEVELS ? voxel.level : along == ROWS ? voxel.row : voxel.col;
}
static inline int64_t gap_of(bmz_voxel way) { return (int64_t)abs(way.level) + abs(way.row) + abs(way.col); }
static inline bmz_voxel way_to(const Search *search, bmz_cell cell) {
    return voxel_moved(voxel_of(search->problem->grid, cell), voxel_reversed(search->anchor));
}
static inline bmz_voxel first_way_of(const Cube *cube) {
    return (bmz_voxel){8 * cube->place.level, 8 * cube->place.row, 8 * cube->place.col};
}
static inline Tile bit_of_way(bmz_voxel way) { return bit_of((bmz_cell){way.row, way.col}); }

static inline int for_later(const Search *search) { return (int)(search->detour & 1); }

/* For a visit: six more cubes, and seven more entries in a list. */
static inline bool make_room(const Search *search) {
    Cubes *own = search->own;
    const bmz_allocator *allocator = &search->problem->grid->allocator;
    List32 *now = &own->seeded[FOR_NOW], *later = &own->seeded[for_later(search)];
    return LIST_RESERVE(allocator, &own->cubes, own->cubes.count + 6) &&
           LIST_RESERVE(allocator, now, now->count + 7) && LIST_RESERVE(allocator, later, later->count + 8);
}

NEVER_INLINE void add_cube(const Search *search, size_t number, bmz_voxel place) {
    const bmz_grid *grid = search->problem->grid;
    Cubes *own = search->own;
    Cube *cube = &own->cubes.items[own->cubes.count++];
    own->directory[number] = (uint32_t)own->cubes.count;
    *cube = (Cube){.place = place, .number = number};
    const bmz_voxel corner = voxel_moved(search->anchor, first_way_of(cube));
    Tile rows = 0;
    for (int32_t i = 0; i < 8; i++)
        rows |= (Tile)((uint32_t)(corner.row + i) < (uint32_t)grid->level_rows ? 0xff : 0) << 8 * i;
    for (int32_t level = MAX(corner.level, 0); level < MIN(corner.level + 8, grid->levels); level++)
        cube->unseen.tiles[level - corner.level] =
            rows & window_of(grid, search->problem->floor, (int64_t)level * grid->level_rows + corner.row,
                             corner.col);
}

static inline Cube *cube_at(const Search *search, size_t number, bmz_voxel place) {
    if (UNLIKELY(!search->own->directory[number])) add_cube(search, number, place);
    return &search->own->cubes.items[search->own->directory[number] - 1];
}

static Cube *cube_holding(const Search *search, bmz_voxel way) {
    const bmz_voxel place = {(int32_t)eighth_of(way.level), (int32_t)eighth_of(way.row),
                             (int32_t)eighth_of(way.col)};
    return cube_at(search,
                   search->first + (size_t)place.level * search->strides[LEVELS] +
                       (size_t)place.row * search->strides[ROWS] + (size_t)place.col,
                   place);
}

/* Lists the cube if it has new seeds of that kind. */
static inline void enlist(Cubes *own, Cube *cube, int kind, Tile seeds) {
    List32 *list = &own->seeded[kind];
    list->items[list->count] = (uint32_t)(cube - own->cubes.items);
    list->count += (seeds != 0) & !cube->is_listed[kind];
    cube->is_listed[kind] |= seeds != 0;
}

/* Returns those of the cells that were unseen. */
static inline Tile seed(Cube *cube, int kind, int level, Tile cells) {
    cells &= cube->unseen.tiles[level];
    cube->seeds[kind].tiles[level] |= cells;
    return cells;
}

static inline int32_t free_way(const Search *search, const Cube *cube, Along along) {
    return along_of(cube->place, along) >= 0 ? search->outward : -search->outward;
}

static inline Tile spilt(Tile cells, Along along, int32_t sign) {
    return along == ROWS ? sign > 0 ? spill_down(cells) : spill_up(cells)
           : sign > 0 ? spill_right(cells)
                         : spill_left(cells);
}

/* Seeds what one step from those cells reaches in the next cube that way. `any` is their union over the
 * levels. */
ALWAYS_INLINE void spill(const Search *search, const Cube *cube, const Bits *cells, Tile any, Along along,
                         int32_t sign) {
    const Tile face = along == LEVELS ? cells->tiles[sign > 0 ? 7 : 0] : spilt(any, along, sign);
    const int32_t first_beyond = along_of(search->anchor, along) + 8 * (along_of(cube->place, along) + sign);
    if (!face || first_beyond <= -8 || first_beyond >= along_of(search->size, along)) return;
    /* Both steps off the anchor's own plane lead away from it. */
    const bool is_outward = sign > 0 ? along_of(cube->place, along) >= 0 : along_of(cube->place, along) <= 0;
    const int kind = is_outward == (search->outward > 0) ? FOR_NOW : for_later(search);
    const bmz_voxel by = {along == LEVELS ? sign : 0, along == ROWS ? sign : 0, along == COLS ? sign : 0};
    Cube *next =
        cube_at(search, cube->number + (size_t)sign * search->strides[along], voxel_moved(cube->place, by));
    Tile seeds = along == LEVELS ? seed(next, kind, sign > 0 ? 0 : 7, face) : 0;
    for (int i = 0; along != LEVELS && i < 8; i++)
        seeds |= seed(next, kind, i, spilt(cells->tiles[i], along, sign));
    enlist(search->own, next, kind, seeds);
}

ALWAYS_INLINE Bits flood_cube(const Cube *cube, int32_t levels, Heading rows, Heading cols) {
    Bits cells;
    Tile before = 0;
    for (int i = levels > 0 ? 0 : 7; i >= 0 && i < 8; i += levels) {
        const Tile unseen = cube->unseen.tiles[i], seeds = (cube->seeds[FOR_NOW].tiles[i] | before) & unseen;
        before = cells.tiles[i] =
            seeds == unseen || !seeds ? seeds : flood_toward(seeds, unseen, &(Toward){0}, rows, cols);
    }
    return cells;
}

static inline void fill_row(int32_t *restrict steps, const int32_t *restrict ramp, int32_t first) {
    for (int col = 0; col < 8; col++) steps[col] = first + ramp[col];
}

/* Writes a row of a tile where `cells` says. All that is not yet written holds -1. */
static inline void write_row(int32_t *restrict steps, const int32_t *restrict ramp, int32_t first,
                             Tile cells) {
    static const int32_t BITS[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    for (int col = 0; col < 8; col++)
        steps[col] &= (first + ramp[col]) | -(((int32_t)(cells & 0xff) & BITS[col]) == 0);
}

static void write_steps(Search *search, const Cube *cube, const Bits *bits) {
    static const int32_t RAMPS[2][8] = {{0, -1, -2, -3, -4, -5, -6, -7}, {0, 1, 2, 3, 4, 5, 6, 7}};
    const bmz_grid *grid = search->problem->grid;
    const bmz_voxel way = first_way_of(cube), corner = voxel_moved(search->anchor, way);
    const int32_t down = free_way(search, cube, ROWS), *ramp = RAMPS[free_way(search, cube, COLS) > 0];
    const int64_t cols = grid->cols;
    const bool is_inside =
        corner.row >= 0 && corner.row + 8 <= grid->level_rows && corner.col >= 0 && corner.col + 8 <= cols;
    int32_t *steps = search->steps;
    for (int32_t i = 0; i < 8; i++) {
        Tile cells = bits->tiles[i];
        const int32_t first =
            (int32_t)(search->detour + gap_of((bmz_voxel){way.level + i, way.row, way.col}));
        const int64_t offset =
            ((int64_t)(corner.level + i) * grid->level_rows + corner.row) * cols + corner.col;
        for (int32_t row = 0; cells == UINT64_MAX && row < 8; row++)
            fill_row(steps + (offset + row * cols), ramp, first + down * row);
        if (cells == UINT64_MAX) continue;
        if (is_inside && count_bits(cells) >= LEAST_CELLS_BY_ROWS)
            for (int32_t row = 0; row < 8; row++, cells >>= 8)
                write_row(steps + (offset + row * cols), ramp, first + down * row, cells);
        for (; cells; cells &= cells - 1) {
            const int32_t row = lowest_bit(cells) >> 3, col = lowest_bit(cells) & 7;
            steps[offset + row * cols + col] = first + down * row + ramp[col];
        }
    }
}

/* Floods the cube by its free steps. Any other neighbour of those cells is a step the wrong way. */
static void visit(Search *search, Cube *cube) {
    const int32_t levels = free_way(search, cube, LEVELS);
    const bool right = free_way(search, cube, COLS) > 0;
    const Bits cells = free_way(search, cube, ROWS) > 0 ? right ? flood_cube(cube, levels, FORWARD, FORWARD)
                                                                : flood_cube(cube, levels, FORWARD, BACKWARD)
                       : right ? flood_cube(cube, levels, BACKWARD, FORWARD)
                                                        : flood_cube(cube, levels, BACKWARD, BACKWARD);
    cube->is_listed[FOR_NOW] = false;
    cube->seeds[FOR_NOW] = (Bits){{0}};
    Tile any = 0, beside = 0;
    for (int i = 0; i < 8; i++) {
        const Tile tile = cells.tiles[i];
        any |= tile;
        cube->unseen.tiles[i] &= ~tile;
        beside |= seed(cube, for_later(search), i,
                       step_any(tile) | (i > 0 ? cells.tiles[i - 1] : 0) | (i < 7 ? cells.tiles[i + 1] : 0));
    }
    if (!any) return;
    enlist(search->own, cube, for_later(search), beside);
    for (int bit = 0; search->keeps_marks && bit < 2; bit++)
        for (int i = 0; search->detour >> bit & 1 && i < 8; i++) cube->marks[bit].tiles[i] |= cells.tiles[i];
    if (search->steps) write_steps(search, cube, &cells);
    spill(search, cube, &cells, any, LEVELS, 1);
    spill(search, cube, &cells, any, LEVELS, -1);
    spill(search, cube, &cells, any, ROWS, 1);
    spill(search, cube, &cells, any, ROWS, -1);
    spill(search, cube, &cells, any, COLS, 1);
    spill(search, cube, &cells, any, COLS, -1);
    for (int i = 0; search->tally.visits % VISITS_PER_COUNT == 0 && i < 8; i++)
        search->tally.cells += VISITS_PER_COUNT * (uint64_t)count_bits(cells.tiles[i]);
    search->tally.visits++;
}

/* A route dives at first, so that in the open it heads straight for the anchor. Otherwise cubes go in order,
 * and seeds from three sides share a visit. */
static Outcome close_detour(Search *search, Watch *watch) {
    List32 *waiting = &search->own->seeded[FOR_NOW];
    const uint64_t dive = search->steps ? 0 : (uint64_t)search->first_detour / 2;
    for (size_t head = 0; head < waiting->count;) {
        if (!make_room(search)) return NO_MEMORY;
        GO_ON(pause_if_due(watch, &search->tally));
        Cube *cube = &search->own->cubes
                          .items[waiting->items[search->tally.visits < dive ? --waiting->count : head++]];
        visit(search, cube);
        if (!search->steps && cube->number == search->first && !(cube->unseen.tiles[0] & 1)) return SOLVED;
    }
    waiting->count = 0;
    return GOING_ON;
}

static int64_t next_source_detour(const Search *search) {
    return (int64_t)search->own->sources.items[0].priority - MOST_DETOUR;
}

static bool open_detour(Search *search) {
    Cubes *own = search->own;
    const int kind = for_later(search);
    if (!LIST_RESERVE(&search->problem->grid->allocator, &own->seeded[FOR_NOW], own->seeded[kind].count + 1))
        return false;
    for (size_t at = 0; at < own->seeded[kind].count; at++) {
        Cube *cube = &own->cubes.items[own->seeded[kind].items[at]];
        Tile seeds = 0;
        for (int i = 0; i < 8; i++) seeds |= seed(cube, FOR_NOW, i, cube->seeds[kind].tiles[i]);
        enlist(own, cube, FOR_NOW, seeds);
        cube->seeds[kind] = (Bits){{0}};
        cube->is_listed[kind] = false;
    }
    own->seeded[kind].count = 0;
    while (own->sources.count > 0 && next_source_detour(search) == search->detour) {
        if (!make_room(search)) return false;
        const bmz_voxel way = way_to(search, search->sources.cells[heap_pop(&own->sources).item]);
        Cube *cube = cube_holding(search, way);
        enlist(own, cube, FOR_NOW, seed(cube, FOR_NOW, way.level & 7, bit_of_way(way)));
    }
    return true;
}

/* NO_ROUTE once it runs dry. Whatever the outcome, end with `clear`. */
static Outcome run_cubes(Search *search, Watch *watch) {
    Cubes *own = search->own;
    const bmz_grid *grid = search->problem->grid;
    if (!own->directory) own->directory = bmz_allocate_zeroed(&grid->allocator, directory_size(grid));
    if (!own->directory || !LIST_RESERVE(&grid->allocator, &own->sources, search->sources.count))
        return NO_MEMORY;
    search->size = (bmz_voxel){grid->levels, grid->level_rows, grid->cols};
    search->strides[COLS] = 1;
    search->strides[ROWS] = cubes_along(grid->cols);
    search->strides[LEVELS] = search->strides[ROWS] * cubes_along(grid->level_rows);
    for (Along along = LEVELS; along <= COLS; along++)
        search->first += (size_t)(along_of(search->anchor, along) / 8 + 1) * search->strides[along];
    for (size_t i = 0; i < search->sources.count; i++)
        heap_push(
            &own->sources,
            (uint64_t)(MOST_DETOUR - search->outward * gap_of(way_to(search, search->sources.cells[i]))), i);
    for (search->first_detour = next_source_detour(search);; search->detour++) {
        if (own->seeded[0].count + own->seeded[1].count == 0) {
            if (own->sources.count == 0) return NO_ROUTE;
            search->detour = next_source_detour(search);
        }
        if (search->detour > most_steps(search->problem)) return NO_ROUTE;
        if (search->detour > MOST_DETOUR) return OUT_OF_RANGE;
        search->tally.depth = (uint64_t)(search->detour - search->first_detour);
        if (!open_detour(search)) return NO_MEMORY;
        GO_ON(close_detour(search, watch));
    }
}

static Outcome clear(Cubes *own, Outcome outcome) {
    for (size_t i = 0; i < own->cubes.count; i++) own->directory[own->cubes.items[i].number] = 0;
    for (int kind = 0; kind < SEED_KINDS; kind++) own->seeded[kind].count = 0;
    own->cubes.count = own->sources.count = 0;
    return outcome;
}

Outcome bmz_cubes_field(Cubes *own, const Problem *problem, Watch *watch, int32_t *steps) {
    Search search = {own,
                     problem,
                     problem->starts,
                     voxel_of(problem->grid, problem->starts.cells[0]),
                     1,
                     .steps = memset(steps, 0xff, cell_count(problem->grid) * sizeof *steps)};
    const Outcome outcome = run_cubes(&search, watch);
    return clear(own, outcome == NO_ROUTE ? SOLVED : outcome);
}

/* Neighbours differ by one step at most, so two bits of the detour tell the nearer. */
static bool lies_at(const Search *search, bmz_cell cell, int64_t distance) {
    const bmz_voxel way = way_to(search, cell);
    const Cube *cube = cube_holding(search, way);
    const int64_t detour = distance + gap_of(way);
    const int level = way.level & 7;
    const Tile even = detour & 1 ? 0 : UINT64_MAX, low = detour & 2 ? 0 : UINT64_MAX;
    return ~cube->unseen.tiles[level] & (cube->marks[0].tiles[level] ^ even) &
           (cube->marks[1].tiles[level] ^ low) & bit_of_way(way);
}

static bool walk_back(const Search *search, Cells *path) {
    const Problem *problem = search->problem;
    if (!LIST_RESERVE(&problem->grid->allocator, path, (size_t)search->detour + 1)) return false;
    path->items[0] = cell_of_voxel(problem->grid, search->anchor);
    for (path->count = 1; path->count <= (size_t)search->detour;) {
        if (!make_room(search)) return false;
        Ways ways = {problem, table_for(problem, false), path->items[path->count - 1], 0, 0};
        Way way;
        while (bmz_next_way(&ways, &way) && !lies_at(search, way.cell, search->detour - (int64_t)path->count))
            continue;
        path->items[path->count++] = way.cell;
    }
    return true;
}

static Outcome describe(const Search *search, bool ends_at_anchor, Answer *answer) {
    answer->steps = (size_t)search->detour;
    answer->length = (double)search->detour;
    answer->start = search->problem->starts.cells[0];
    answer->target = search->problem->targets.cells[0];
    if (!search->keeps_marks) return SOLVED;
    if (!walk_back(search, &answer->path)) return NO_MEMORY;
    if (ends_at_anchor) reverse_path(&answer->path);
    answer->start = answer->path.items[0];
    answer->target = answer->path.items[answer->steps];
    return SOLVED;
}

Outcome bmz_cubes_route(Cubes *own, const Problem *problem, Watch *watch, Answer *answer) {
    const bool ends_at_anchor = problem->targets.count == 1;
    const bmz_cell anchor = ends_at_anchor ? problem->targets.cells[0] : problem->starts.cells[0];
    Search search = {own,
                     problem,
                     ends_at_anchor ? problem->starts : problem->targets,
                     voxel_of(problem->grid, anchor),
                     -1,
                     .keeps_marks = must_walk_back(problem)};
    const Outcome outcome = run_cubes(&search, watch);
    return clear(own, outcome == SOLVED ? describe(&search, ends_at_anchor, answer) : outcome);
}

bool bmz_cubes_are_clean(const bmz_grid *grid, const Cubes *own) {
    return own->cubes.count == 0 && bmz_is_zeroed(own->directory, directory_size(grid));
}

void bmz_cubes_release(const bmz_grid *grid, Cubes *own) {
    RELEASE_ALL(&grid->allocator, own->directory, own->cubes.items, own->seeded[0].items,
                own->seeded[1].items, own->seeded[FOR_NOW].items, own->sources.items);
}
