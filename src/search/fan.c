#include "search/fan.h"

static bool is_probed(const bmz_solver *solver, const Problem *problem, bmz_cell cell) {
    return on_grid(solver->grid, cell) && is_floor(solver->grid, cell) &&
           plane_has(problem->grid, problem->floor, cell);
}

/* An end that is opened is one step from a neighbour. On square cells no route gains by passing it first. */
static bool is_reached_by_a_step(const bmz_solver *solver, bmz_cell cell) {
    return solver->placing.on_wall == BMZ_ON_WALL_OPEN && solver->placing.unit_size == 1 &&
           !is_on_lattice(solver) && has_square_cells(&solver->rule) && on_grid(solver->grid, cell) &&
           !solver->grid->cleared;
}

static bool list_probes(bmz_solver *solver, const Problem *problem, Ends others) {
    const bmz_allocator *allocator = &solver->grid->allocator;
    Cells *probes = &solver->probes;
    probes->count = 0;
    for (const bmz_cell *cell = others.cells; cell != others.cells + others.count; cell++) {
        if (!LIST_RESERVE(allocator, probes, probes->count + NO_MOVE)) return false;
        if (is_probed(solver, problem, *cell))
            probes->items[probes->count++] = *cell;
        else if (is_reached_by_a_step(solver, *cell))
            for (unsigned moves = exits_of(problem->grid, &problem->rule, problem->floor, *cell); moves;
                 moves &= moves - 1)
                probes->items[probes->count++] = moved(*cell, MOVES[lowest_bit(moves)]);
    }
    return LIST_RESERVE(allocator, &solver->probe_lengths, probes->count);
}

/* Takes the lengths of the cell's neighbours off `found`. */
static double by_best_step(const bmz_solver *solver, const Problem *problem, bmz_cell cell,
                           const double **found) {
    const bmz_grid *grid = problem->grid;
    const double own = cost_at(grid, offset_of(grid, cell));
    double least = same_cell(cell, problem->starts.cells[0]) ? 0 : INFINITY;
    for (unsigned moves = exits_of(grid, &problem->rule, problem->floor, cell); moves; moves &= moves - 1) {
        const int move = lowest_bit(moves);
        const double next = cost_at(grid, offset_of(grid, moved(cell, MOVES[move])));
        const double cost = solver->rule.mean_cost ? (own + next) / 2 : problem->toward_starts ? next : own;
        least = fmin(least, *(*found)++ + cost * problem->rule.lengths[axis_of(move)]);
    }
    return least <= problem->within ? least : INFINITY;
}

static bmz_status probe(bmz_solver *solver, Problem *problem, const bmz_progress *progress, Ends others,
                        double *lengths) {
    if (!list_probes(solver, problem, others)) return BMZ_ERROR_MEMORY;
    problem->probes = (Ends){solver->probes.items, solver->probes.count};
    if (problem->probes.count > 0)
        TRY(status_of(
            bmz_plan_probes(&solver->desk->planner, problem, progress, solver->probe_lengths.items)));
    const double *found = solver->probe_lengths.items;
    for (size_t i = 0; i < others.count; i++) {
        if (is_probed(solver, problem, others.cells[i]))
            lengths[i] = *found++;
        else if (is_reached_by_a_step(solver, others.cells[i]))
            lengths[i] = by_best_step(solver, problem, others.cells[i], &found);
    }
    return BMZ_OK;
}

bmz_status bmz_fan_lengths(bmz_solver *solver, bmz_query query, Fan fan, double *lengths) {
    for (size_t i = 0; i < fan.others.count; i++) lengths[i] = NAN;
    query.starts = query.targets = &fan.hub;
    query.start_count = !fan.to_hub;
    query.target_count = fan.to_hub;
    Problem problem;
    bmz_status status = bmz_solver_begin(solver, &query, FOR_FIELD, &problem, NULL);
    if (status != BMZ_OK) return status == BMZ_ERROR_MEMORY ? status : BMZ_OK;
    if (same_cell(problem.starts.cells[0], fan.hub))
        status = probe(solver, &problem, query.progress, fan.others, lengths);
    bmz_solver_end(solver, &problem);
    return status;
}
