/* Checking somebody else's route: of steps, or of straight lines. */
#include <bitmaze/explain.h>

#include "grid/sight.h"
#include "search/lattices/legal.h"
#include "search/solver.h"

/* Gives the problem of a route between those cells, which has ended but may still be read. */
static bmz_status place_route(bmz_solver *solver, bmz_cell first, bmz_cell last, Problem *problem,
                              bmz_error *error) {
    const bool opens_last = solver->placing.on_wall == BMZ_ON_WALL_OPEN && on_grid(solver->grid, last);
    const bmz_query ends = {.starts = &first, .start_count = 1, .targets = &last, .target_count = opens_last};
    TRY(bmz_solver_begin(solver, &ends, FOR_ROUTE, problem, error));
    bmz_solver_end(solver, problem);
    if (same_cell(problem->starts.cells[0], first)) return BMZ_OK;
    return FAIL(error, BMZ_ERROR_ARGUMENT, "the route starts at %s, where there is no room to stand",
                bmz_name_cell(solver->grid, first).text);
}

/* What is wrong with a step, or NULL. */
static const char *fault_of(const bmz_solver *solver, const Problem *problem, bmz_cell from, bmz_cell to) {
    if (!on_grid(solver->grid, to)) return "leaves the map";
    int move = 0;
    while (move < NO_MOVE && !same_cell(moved(from, MOVES[move]), to)) move++;
    if (move == NO_MOVE) return same_cell(from, to) ? "stays in place" : "is not to a neighbour";
    if (move >= (int)solver->options.moves) return "is diagonal, which needs --moves 8";
    if (!is_floor(problem->grid, to))
        return is_floor(solver->grid, to) ? "leaves no room for the unit; see --size" : "runs into a wall";
    return can_move(problem->grid, &problem->rule, problem->floor, from, move)
               ? NULL
               : "cuts a corner; see --corners";
}

/* As bmz_walk_on_lattice. */
static const char *walk_on_squares(const bmz_solver *solver, const Problem *problem, Ends route,
                                   size_t *steps, double *length) {
    const char *fault = NULL;
    *steps = 0;
    while (*steps + 1 < route.count &&
           !(fault = fault_of(solver, problem, route.cells[*steps], route.cells[*steps + 1])))
        ++*steps;
    *length = bmz_length_of(problem, route.cells, *steps);
    return fault;
}

bmz_status bmz_verify(bmz_solver *solver, const bmz_cell *cells, size_t count, bmz_route *route,
                      bmz_error *error) {
    TRY(check_result_size(route, error));
    if (count == 0) return FAIL(error, BMZ_ERROR_ARGUMENT, "the route has no cells");
    if (solver->rule.any_angle)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "--moves any makes no steps; verify its polyline");
    Problem problem;
    TRY(place_route(solver, cells[0], cells[count - 1], &problem, error));
    size_t steps;
    double length;
    const char *fault = problem.lattice
                            ? bmz_walk_on_lattice(&problem, (Ends){cells, count}, &steps, &length)
                            : walk_on_squares(solver, &problem, (Ends){cells, count}, &steps, &length);
    const bmz_route legal = {.length = length,
                             .steps = steps,
                             .start = cells[0],
                             .target = cells[steps],
                             .path = cells,
                             .first_step = cells[MIN(steps, 1)]};
    hand_over(route, &legal, sizeof legal);
    if (!fault) return BMZ_OK;
    return FAIL(error, BMZ_NO_PATH, "step %zu, from %s to %s, %s", steps + 1,
                bmz_name_cell(solver->grid, cells[steps]).text,
                bmz_name_cell(solver->grid, cells[steps + 1]).text, fault);
}

/* Where two walls meet at a corner, a route may touch that only to go back into the same cell. */
static bool slips_through(const Problem *problem, Halves before, Halves at, Halves after) {
    if (at.row % 2 || at.col % 2) return false;
    const bmz_cell back = moved_back(before, at), on = moved_back(after, at);
    for (int32_t side = -1; side <= 1; side += 2)
        if (!plane_has(problem->grid, problem->floor, cell_toward(at, (bmz_cell){1, side})) &&
            !plane_has(problem->grid, problem->floor, cell_toward(at, (bmz_cell){-1, -side})))
            return (back.row > side * back.col) != (on.row > side * on.col);
    return false;
}

static const char *fault_of_line(const Problem *problem, Halves before, Halves from, bmz_position position,
                                 Halves *to) {
    if (!halves_of_position(problem->grid, position, to))
        return fmod(position.row, 0.5) == 0 && fmod(position.col, 0.5) == 0
                   ? "leaves the map"
                   : "ends at a number that is not whole or a half";
    if (same_cell(from, *to)) return "stays in place";
    return bmz_is_clear(problem->grid, problem->floor, from, *to) &&
                   !slips_through(problem, before, from, *to)
               ? NULL
               : "runs into a wall, or between two that meet";
}

static bmz_cell cell_holding(const bmz_grid *grid, Halves place) {
    return (bmz_cell){MIN(place.row / 2, grid->rows - 1), MIN(place.col / 2, grid->cols - 1)};
}

bmz_status bmz_verify_polyline(bmz_solver *solver, const bmz_position *polyline, size_t count,
                               bmz_route *route, bmz_error *error) {
    TRY(check_result_size(route, error));
    if (!solver->rule.any_angle) return FAIL(error, BMZ_ERROR_UNSUPPORTED, "a polyline needs --moves any");
    Halves from, last = {-2, -2};
    if (count == 0 || !halves_of_position(solver->grid, polyline[0], &from) || from.row % 2 == 0 ||
        from.col % 2 == 0)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the route must start at the centre of a cell of the map");
    halves_of_position(solver->grid, polyline[count - 1], &last);
    const bmz_cell start = cell_holding(solver->grid, from);
    Problem problem;
    TRY(place_route(solver, start, cell_holding(solver->grid, last), &problem, error));
    const char *fault = NULL;
    size_t steps = 0;
    double halves = 0;
    for (Halves before = from, to;
         steps + 1 < count && !(fault = fault_of_line(&problem, before, from, polyline[steps + 1], &to));
         steps++) {
        halves += length_of_way(moved_back(to, from));
        before = from;
        from = to;
    }
    const bmz_route legal = {.length = halves / 2 * problem.rule.lengths[LEVEL],
                             .steps = steps,
                             .start = start,
                             .target = cell_holding(solver->grid, from),
                             .first_step = start,
                             .polyline = polyline};
    hand_over(route, &legal, sizeof legal);
    return fault ? FAIL(error, BMZ_NO_PATH, "straight line %zu %s", steps + 1, fault) : BMZ_OK;
}
