/* A lattice is a move rule as data: a table of steps between states, where a state is a cell and a heading.
 * Hexagons, knights, volumes and turns differ only in their tables. Once made it never changes, so the
 * solvers of a batch share one. */
#ifndef BMZ_SEARCH_LATTICE_H
#define BMZ_SEARCH_LATTICE_H

#include "search/lattices/tiling.h"
#include "search/problem/problem.h"

enum {
    MOST_STEPS = BMZ_MAX_MOVES,
    MOST_GROUPS = MOST_STEPS / 8,
    MOST_STEP_NEEDS = BMZ_MAX_NEEDS + 1,
    MOST_SPOTS = MOST_STEPS * MOST_STEP_NEEDS,
    MOST_TARIFFS = 8
};

/* A step costs its length times the cost of a cell, plus its toll, which is for turning first. */
typedef struct Step {
    bmz_voxel offset;
    double length, toll;
    Tile places; /* of a tile, from which it can be made; on hexagons some are for every other line */
    int heading, next_heading;
    int exit; /* that it needs of the cell that a route leaves by it */
    int rank; /* of two ways that tie, the one whose last step ranks higher is kept; see covers.h */
    int need_count;
    uint16_t needs[MOST_STEP_NEEDS]; /* the spots that must be floor */
} Step;

static inline int quarter_turns(int heading, int next) { return (heading ^ next) & 1 ? 1 : heading ^ next; }

/* On cells that cost 1. */
static inline double weight_of_step(const Step *step) { return step->length + step->toll; }

static inline bool outranks(const Step *step, const Step *other) {
    return step->rank != other->rank ? step->rank > other->rank : step > other;
}

/* The steps that lead from a cell or, in the backward table, to it. Step k of one is step k of the other. */
typedef struct Table {
    bool is_backward;
    int step_count, spot_count;
    Step steps[MOST_STEPS];
    bmz_voxel spots[MOST_SPOTS];     /* the offsets that any step needs, each once */
    bmz_voxel reach;                 /* the farthest of them along each axis */
    int64_t strides[MOST_STEPS];     /* what each step adds to the offset of a cell */
    int64_t jumps[64][MOST_STEPS];   /* and to the number of a state, by its place in its tile */
    int64_t returns[64][MOST_STEPS]; /* what undoes it, by the place where it ends */
    LIST(bmz_link) links;            /* in the reading order of the cells that they leave */
    Tile *linked;                    /* a plane of those cells, or NULL */
} Table;

/* Each half cell along each axis takes at least this much length. */
typedef struct Tariff {
    double level, row, col;
} Tariff;

typedef struct Lattice {
    const bmz_grid *grid;       /* whose exits count */
    bmz_solver_options options; /* with no table or links */
    Table forward, backward;
    int headings;
    Tiling tiling;
    bool is_two_way;           /* each step has its opposite */
    double lightest, heaviest; /* of the steps and links, on cells that cost 1 */
    double lightest_step;      /* of those that are not links */
    bool is_whole;             /* all weights are */
    int tariff_count;
    Tariff tariffs[MOST_TARIFFS];
} Lattice;

static inline const Table *table_for(const Problem *problem, bool backward) {
    return backward ? &problem->lattice->backward : &problem->lattice->forward;
}

/* Of eight steps. */
static inline int groups_of(const Table *table) { return (table->step_count + 7) / 8; }

/* States are numbered by tile, then by heading, then by place. */
static inline uint64_t state_of(const Lattice *lattice, bmz_cell cell, int heading) {
    return ((uint64_t)tile_of(lattice->grid, cell) * (uint64_t)lattice->headings + (uint64_t)heading) * 64 +
           (uint64_t)place_in_tile(cell);
}

static inline int heading_of_state(const Lattice *lattice, uint64_t state) {
    return (int)(state / 64 & (uint64_t)(lattice->headings - 1));
}

/* A page has 64 states, and a directory a number for each page. */
static inline size_t page_directory_size(const Lattice *lattice) {
    return lattice->grid->tile_count * (size_t)lattice->headings * sizeof(uint32_t);
}

static inline bmz_voxel voxel_moved(bmz_voxel voxel, bmz_voxel by) {
    return (bmz_voxel){voxel.level + by.level, voxel.row + by.row, voxel.col + by.col};
}
static inline bmz_voxel voxel_reversed(bmz_voxel by) { return (bmz_voxel){-by.level, -by.row, -by.col}; }
static inline bmz_voxel offset_of_move(int move) { return (bmz_voxel){0, MOVES[move].row, MOVES[move].col}; }

/* One of the 27 around a voxel, itself among them, in reading order. */
static inline bmz_voxel offset_around(int32_t number) {
    return (bmz_voxel){number / 9 - 1, number / 3 % 3 - 1, number % 3 - 1};
}

/* Rounded down. */
static inline int64_t eighth_of(int64_t number) { return (number - (number & 7)) / 8; }

static inline bool same_voxel(bmz_voxel a, bmz_voxel b) {
    return a.level == b.level && a.row == b.row && a.col == b.col;
}

/* Where the offset leads from a step's places, or from where it leads to them: they repeat every two cells.
 */
static inline Tile places_moved(Tile places, bmz_voxel by) {
    if (by.row % 2) places = step_down(places) | spill_down(places);
    return by.col % 2 ? step_right(places) | spill_right(places) : places;
}

/* Whether a length is a count of steps. */
static inline bool counts_lattice_steps(const Problem *problem) {
    const Lattice *lattice = problem->lattice;
    return lattice->lightest == 1 && lattice->heaviest == 1 && lattice->headings == 1 &&
           !is_priced(problem) && !has_values(problem);
}

#endif
