/* The package has no lattices. This is linked in place of their files, which would take its module past its
 * size. As none can be made, nothing is ever searched on one. */
#include "search/lattices/create.h"
#include "search/lattices/legal.h"
#include "search/lattices/refusals.h"
#include "search/lattices/scratch.h"
#include "search/planner/lattices.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter) */

bmz_status bmz_lattice_create(const bmz_grid *grid, const bmz_solver_options *options, const Rule *rule,
                              Lattice **lattice, bmz_error *error) {
    return FAIL(error, BMZ_ERROR_UNSUPPORTED, "the JavaScript package has no lattices");
}

void bmz_lattice_destroy(Lattice *lattice) {}
void bmz_lattice_scratch_destroy(const bmz_grid *grid, LatticeScratch *scratch) {}
bool bmz_lattice_scratch_is_clean(const Lattice *lattice, const LatticeScratch *scratch) { return true; }

bmz_status bmz_check_lattice_query(const Lattice *lattice, const bmz_query *query, Purpose purpose,
                                   bmz_error *error) {
    __builtin_trap();
}
bmz_status bmz_refuse_on_lattice(const Lattice *lattice, const char *what, bmz_error *error) {
    __builtin_trap();
}
const char *bmz_walk_on_lattice(const Problem *problem, Ends route, size_t *steps, double *length) {
    __builtin_trap();
}
Outcome bmz_plan_lattice_route(Planner *planner, const Problem *problem, const bmz_progress *progress,
                               Answer *answer) {
    __builtin_trap();
}
Outcome bmz_plan_lattice_probes(Planner *planner, const Problem *problem, const bmz_progress *progress,
                                double *lengths) {
    __builtin_trap();
}
Outcome bmz_plan_lattice_steps(Planner *planner, const Problem *problem, const bmz_progress *progress,
                               int32_t *steps) {
    __builtin_trap();
}
Outcome bmz_plan_lattice_field(Planner *planner, const Problem *problem, const bmz_progress *progress,
                               bmz_field_type type, void *field) {
    __builtin_trap();
}

/* NOLINTEND(misc-unused-parameters, readability-non-const-parameter) */
