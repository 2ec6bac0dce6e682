#include "search/lattices/legal.h"

#include "search/lattices/ways.h"

typedef struct Lengths {
    double by_heading[MOST_HEADINGS];
} Lengths;

/* Lowers `after` by each way between the two cells. */
static void relax(const Problem *problem, bmz_cell from, bmz_cell to, Lengths before, Lengths *after) {
    const Table *table = table_for(problem, false);
    for (int heading = 0; heading < problem->lattice->headings; heading++) {
        Ways ways = {problem, table, from, heading, 0};
        for (Way way; bmz_next_way(&ways, &way);)
            if (same_cell(way.cell, to))
                after->by_heading[way.heading] =
                    fmin(after->by_heading[way.heading],
                         before.by_heading[heading] + weight_of_way(problem, table, from, way));
    }
}

static double least_of(Lengths lengths) {
    double least = INFINITY;
    for (int heading = 0; heading < MOST_HEADINGS; heading++) least = MIN(least, lengths.by_heading[heading]);
    return least;
}

static const char *fault_of(const Problem *problem, bmz_cell from, bmz_cell to) {
    const Lattice *lattice = problem->lattice;
    if (!on_grid(problem->grid, to)) return "leaves the map";
    if (same_cell(from, to)) return "stays in place";
    if (!is_floor(problem->grid, to)) return "runs into a wall";
    for (const Step *step = lattice->forward.steps;
         step != lattice->forward.steps + lattice->forward.step_count; step++)
        if (step->places & bit_of(from) && same_cell(bmz_cell_beyond(lattice, from, step->offset), to))
            return bmz_grid_exits(lattice->grid, from) >> step->exit & 1
                       ? "passes a wall that is in its way"
                       : "crosses a thin wall, or leaves a one-way cell the wrong way";
    return "is none of the moves";
}

const char *bmz_walk_on_lattice(const Problem *problem, Ends route, size_t *steps, double *length) {
    Lengths lengths = {{0}};
    *length = 0;
    for (*steps = 0; *steps + 1 < route.count; ++*steps) {
        const bmz_cell from = route.cells[*steps], to = route.cells[*steps + 1];
        Lengths next = {{INFINITY, INFINITY, INFINITY, INFINITY}};
        if (!same_cell(from, to)) relax(problem, from, to, lengths, &next);
        if (least_of(next) == INFINITY) return fault_of(problem, from, to);
        lengths = next;
        *length = least_of(lengths);
    }
    return NULL;
}

bmz_voxel bmz_offset_of_step(const Problem *problem, bmz_cell from, bmz_cell to) {
    const bmz_voxel first = voxel_of(problem->grid, from), last = voxel_of(problem->grid, to);
    bmz_voxel over_edge = {0};
    Ways ways = {problem, table_for(problem, false), from, 0, 0};
    for (Way way; bmz_next_way(&ways, &way) && way.number < MOST_STEPS;) {
        if (!same_cell(way.cell, to)) continue;
        const bmz_voxel offset = ways.table->steps[way.number].offset;
        if (same_voxel(voxel_moved(first, offset), last)) return offset;
        over_edge = offset;
    }
    return over_edge;
}
