#include "search/fan.h"

static bool is_probed(const bmz_solver *solver, const Problem *problem, bmz_cell cell) {
    return on_grid(solver->grid, cell) && is_floor(solver->grid, cell) &&
           plane_has(problem->grid, problem->floor, cell);
}

static bmz_status probe(bmz_solver *solver, Problem *problem, const bmz_progress *progress, Ends others,
                        double *lengths) {
    Cells *probes = &solver->probes;
    if (!LIST_RESERVE(&solver->grid->allocator, probes, others.count) ||
        !LIST_RESERVE(&solver->grid->allocator, &solver->probe_lengths, others.count))
        return BMZ_ERROR_MEMORY;
    probes->count = 0;
    for (size_t i = 0; i < others.count; i++)
        if (is_probed(solver, problem, others.cells[i])) probes->items[probes->count++] = others.cells[i];
    if (probes->count == 0) return BMZ_OK;
    problem->probes = (Ends){probes->items, probes->count};
    TRY(status_of(bmz_plan_probes(&solver->desk->planner, problem, progress, solver->probe_lengths.items)));
    for (size_t i = 0, taken = 0; i < others.count; i++)
        if (is_probed(solver, problem, others.cells[i])) lengths[i] = solver->probe_lengths.items[taken++];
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
