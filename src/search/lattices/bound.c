#include "search/lattices/bound.h"

#include <stdlib.h>

/* A tariff may exceed a limit by this share, which is rounding. */
#define LEEWAY 0x1p-48

/* At a tariff's prices, the gap must come to no more than the length. */
typedef struct Limit {
    Tariff gap;
    double length;
} Limit;

typedef struct Limits {
    Limit items[MOST_STEPS + 3];
    int count;
} Limits;

static double dot(Tariff a, Tariff b) { return a.level * b.level + a.row * b.row + a.col * b.col; }
static Tariff cross(Tariff a, Tariff b) {
    return (Tariff){a.row * b.col - a.col * b.row, a.col * b.level - a.level * b.col,
                    a.level * b.row - a.row * b.level};
}
static Tariff scaled(Tariff tariff, double by) {
    return (Tariff){tariff.level * by, tariff.row * by, tariff.col * by};
}

static Tariff gap_of_step(const Lattice *lattice, const Step *step) {
    const bmz_cell place = first_cell_in(step->places, (bmz_cell){0, 0});
    const bmz_voxel from = {0, place.row, place.col};
    const bmz_voxel a = in_halves(lattice->tiling, from),
                    b = in_halves(lattice->tiling, voxel_moved(from, step->offset));
    return (Tariff){abs(a.level - b.level), abs(a.row - b.row), abs(a.col - b.col)};
}

/* No price is below 0, and each different step sets a limit. */
static Limits list_limits(const Lattice *lattice) {
    Limits limits = {{{{-1, 0, 0}, 0}, {{0, -1, 0}, 0}, {{0, 0, -1}, 0}}, 3};
    for (int i = 0; i < lattice->forward.step_count; i++) {
        const Step *step = &lattice->forward.steps[i];
        const Limit limit = {gap_of_step(lattice, step), blunted(step->length)};
        bool is_new = true;
        for (const Limit *other = limits.items; other != limits.items + limits.count; other++)
            is_new &= other->gap.level != limit.gap.level || other->gap.row != limit.gap.row ||
                      other->gap.col != limit.gap.col || other->length > limit.length;
        if (is_new) limits.items[limits.count++] = limit;
    }
    return limits;
}

/* The tariff that meets all three exactly, by Cramer's rule; or one of no prices. */
static Tariff meeting_of(const Limit *a, const Limit *b, const Limit *c) {
    const double volume = dot(a->gap, cross(b->gap, c->gap));
    if (volume == 0) return (Tariff){0};
    const Tariff x = scaled(cross(b->gap, c->gap), a->length), y = scaled(cross(c->gap, a->gap), b->length),
                 z = scaled(cross(a->gap, b->gap), c->length);
    return (Tariff){(x.level + y.level + z.level) / volume, (x.row + y.row + z.row) / volume,
                    (x.col + y.col + z.col) / volume};
}

static bool is_no_dearer(Tariff tariff, Tariff other) {
    return tariff.level <= other.level && tariff.row <= other.row && tariff.col <= other.col;
}

/* Any of the tariffs gives a true bound, so those past the most are simply left out. */
static void consider(Lattice *lattice, const Limits *limits, Tariff tariff) {
    for (int i = 0; i < limits->count; i++)
        if (dot(tariff, limits->items[i].gap) > limits->items[i].length * (1 + LEEWAY)) return;
    for (int i = 0; i < lattice->tariff_count; i++)
        if (is_no_dearer(tariff, lattice->tariffs[i])) return;
    int kept = 0;
    for (int i = 0; i < lattice->tariff_count; i++)
        if (!is_no_dearer(lattice->tariffs[i], tariff)) lattice->tariffs[kept++] = lattice->tariffs[i];
    if (kept < MOST_TARIFFS) lattice->tariffs[kept++] = tariff;
    lattice->tariff_count = kept;
}

void bmz_find_tariffs(Lattice *lattice) {
    const Limits limits = list_limits(lattice);
    for (const Limit *a = limits.items; a != limits.items + limits.count; a++)
        for (const Limit *b = limits.items; b != a; b++)
            for (const Limit *c = limits.items; c != b; c++) consider(lattice, &limits, meeting_of(a, b, c));
}

static void widen(AxisRange *range, int32_t place) {
    range->first = MIN(range->first, place);
    range->last = MAX(range->last, place);
}

static void aim(Bound *bound, const Problem *problem, Ends targets) {
    const bmz_grid *grid = problem->grid;
    const uint64_t wrap = problem->lattice->options.wrap;
    bound->levels = bound->rows = bound->cols = (AxisRange){INT32_MAX, 0, INT32_MAX};
    for (size_t i = 0; i < targets.count; i++) {
        const bmz_voxel place = in_halves(bound->tiling, voxel_of(grid, targets.cells[i]));
        widen(&bound->levels, place.level);
        widen(&bound->rows, place.row);
        widen(&bound->cols, place.col);
    }
    if (wrap & BMZ_WRAP_ROWS)
        bound->rows.round = 2 * grid->level_rows - (bound->rows.last - bound->rows.first);
    if (wrap & BMZ_WRAP_COLS) bound->cols.round = 2 * grid->cols - (bound->cols.last - bound->cols.first);
}

double bmz_bound_begin(Bound *bound, const Problem *problem) {
    const Lattice *lattice = problem->lattice;
    const bmz_grid *grid = problem->grid;
    *bound = (Bound){.tiling = lattice->tiling,
                     .tariff_count = lattice->tariff_count,
                     .about_turn = problem->toward_starts ? 2 : 0,
                     .cap = INFINITY};
    for (int i = 0; i < lattice->tariff_count; i++) {
        const Tariff tariff = scaled(lattice->tariffs[i], problem->least_cost);
        bound->by_level[i] = tariff.level, bound->by_row[i] = tariff.row, bound->by_col[i] = tariff.col;
    }
    aim(bound, problem, problem->targets);
    /* Only a link that gains on the bound can undercut it, and after the last such one the bound holds. */
    double cap = INFINITY, least = INFINITY;
    const Table *table = table_for(problem, problem->toward_starts);
    for (size_t i = 0; i < table->links.count; i++) {
        const bmz_link *link = &table->links.items[i];
        const double by_link = link->cost + bound_from(bound, voxel_of(grid, link->to), 0);
        if (by_link < bound_from(bound, voxel_of(grid, link->from), 0)) cap = MIN(cap, by_link);
    }
    bound->cap = cap;
    for (size_t i = 0; i < problem->starts.count; i++)
        least = fmin(least, bound_from(bound, voxel_of(grid, problem->starts.cells[i]), 0));
    if (!lattice->options.wrap && !lattice->options.link_count) bound->turn_cost = lattice->options.turn_cost;
    return least;
}
