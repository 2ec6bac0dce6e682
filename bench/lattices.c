/* Mode lattices: each flat lattice against a queue or a heap that is written for it alone. */
#include "lattice_race.h"
#include "terrain.h"

enum { PAIRS = 30, PORTAL_COUNT = 20, CELLS_PER_ONE_WAY = 50 };

static const LatticeKind KINDS[] = {HEXAGONS, KNIGHTS, WRAPPED, ONE_WAY, PRICED_HEXAGONS, TURNS, PORTALS};
enum { KIND_COUNT = sizeof KINDS / sizeof *KINDS };

/* Some cells lose one exit, where another way round is likely. */
static void close_exits(const Course *course, bmz_grid *grid) {
    uint64_t random = 2;
    for (size_t i = 0; i < course->rows * course->cols / CELLS_PER_ONE_WAY; i++) {
        const bmz_cell cell = bmz_bench_any_floor(course, 0, course->rows * course->cols, &random);
        const bool is_open = !bmz_grid_is_wall(grid, (bmz_cell){cell.row + 1, cell.col + 1}) &&
                             !bmz_grid_is_wall(grid, (bmz_cell){cell.row + 1, cell.col}) &&
                             !bmz_grid_is_wall(grid, (bmz_cell){cell.row, cell.col + 1});
        bmz_grid_set_exits(grid, cell,
                           ~(is_open ? BMZ_EXIT_DOWN << random_below(&random, 2) : BMZ_EXIT_OTHER), NULL);
    }
}

static void race(Course *course, double *ratios) {
    bmz_link links[PORTAL_COUNT];
    for (size_t i = 0; i < PORTAL_COUNT; i++) {
        links[i] = (bmz_link){course->starts[QUERIES - 1 - i], course->targets[QUERIES - 1 - i], PORTAL_COST};
        for (size_t k = 0; k < i; k++)
            if (same_cell(links[k].from, links[i].from)) links[i] = links[k];
    }
    for (size_t i = 0; i < KIND_COUNT; i++) {
        const LatticeKind kind = KINDS[i];
        bmz_grid *grid =
            bmz_bench_lay_terrain(course->grid, kind == PRICED_HEXAGONS ? ROLLING : NO_COSTS, NULL);
        if (kind == ONE_WAY) close_exits(course, grid);
        const bmz_solver_options options = {.moves = kind == KNIGHTS ? BMZ_MOVES_KNIGHT
                                                     : kind == HEXAGONS || kind == PRICED_HEXAGONS
                                                         ? BMZ_MOVES_HEX_ODD_R
                                                         : 4,
                                            .links = links,
                                            .link_count = kind == PORTALS ? PORTAL_COUNT : 0,
                                            .wrap = kind == WRAPPED ? BMZ_WRAP_BOTH : BMZ_WRAP_NONE,
                                            .turn_cost = kind == TURNS ? TURN_COST : 0};
        bmz_bench_race_lattice(course, kind, grid, options, PAIRS, ratios + 2 * i);
        bmz_grid_destroy(grid);
    }
}

int bmz_bench_lattices(const BenchOptions *options) {
    return bmz_bench_table(options,
                           "Hexagons: pairs | field | Knights | field | Wrapped | field | One-way | field | "
                           "Hexagons with costs | field | Turns | field | Portals | field",
                           2 * KIND_COUNT, race);
}
