/* bitmaze verify: is somebody's route legal, and shortest? */
#include "commands/run.h"
#include "commands/search.h"
#include "parsing/rules.h"
#include "printing/progress.h"
#include "reading/claim.h"
#include "reading/ends.h"
#include "reading/lattice.h"
#include "reading/mazes.h"

#include <bitmaze/explain.h>

#include <float.h>
#include <math.h>
#include <stdlib.h>

static cli_exit reject(const char *verdict, const char *detail) {
    put_text(bmz_cli_stdout(), verdict);
    put_text(bmz_cli_stdout(), detail);
    put_char(bmz_cli_stdout(), '\n');
    return EXIT_CHECK_FAILED;
}

static cli_exit reject_by_length(const char *before, double length, const char *after) {
    put_text(bmz_cli_stdout(), before);
    bmz_cli_put_number(bmz_cli_stdout(), length);
    return reject(after, "");
}

typedef struct Ends {
    const bmz_cell *cells;
    const double *values;
    size_t count;
} Ends;

static bool is_stray(const cli_claim *claim, size_t at) {
    return claim->stray.count && claim->cells[at].row < 0;
}

static cli_cell_name name_in(const cli_claim *claim, size_t at) {
    if (claim->polyline) return bmz_cli_name_position(NULL, claim->polyline[at]);
    return is_stray(claim, at) ? bmz_cli_name_numbers(claim->stray) : bmz_cli_name(claim->cells[at]);
}

/* Adds the end's value to the length. */
static bmz_status check_end(const char *verb, const cli_claim *claim, size_t at, Ends ends, double *length,
                            bmz_error *fault) {
    const bmz_position place = claim->polyline ? claim->polyline[at] : position_of(claim->cells[at]);
    double least = INFINITY;
    for (size_t i = 0; i < ends.count; i++)
        if (ends.cells[i].row == place.row && ends.cells[i].col == place.col)
            least = fmin(least, ends.values ? ends.values[i] : 0);
    *length += least;
    if (least < INFINITY) return BMZ_OK;
    return bmz_cli_set_error(fault, BMZ_NO_PATH, "the route %s at %s, not at %s%s", verb,
                             name_in(claim, at).text, bmz_cli_name(*ends.cells).text,
                             ends.count > 1 ? " or any other such mark" : "");
}

static cli_exit approve(const char *verdict) {
    put_text(bmz_cli_stdout(), verdict);
    return EXIT_ANSWERED;
}

/* Sums may differ by a rounding at each step, but for those of the plainest rules. */
static double rounding_of(const cli_input *input, const bmz_route *route) {
    const cli_value *flags = input->arguments->flags;
    const bool rounds = bmz_grid_has_costs(bmz_maze_grid(input->maze)) || flags[FLAG_DIAGONAL].given ||
                        is_inflated(input) || bmz_cli_moves(flags) == BMZ_MOVES_ANY ||
                        bmz_cli_is_lattice(input) || flags[FLAG_CELL_SIZE].given ||
                        flags[FLAG_FROM].has_values || flags[FLAG_TO].has_values;
    return route->length * DBL_EPSILON * (4 + (rounds ? (double)route->steps : 0));
}

static bool states_length(const cli_input *input, const cli_claim *claim, const bmz_route *route) {
    return fabs(claim->length - route->length) <= claim->tolerance + rounding_of(input, route);
}

static cli_exit judge_legal_route(const cli_input *input, const cli_claim *claim, const bmz_route *walked,
                                  double shortest) {
    if (walked->length - shortest > rounding_of(input, walked))
        return reject_by_length("legal but ", walked->length - shortest, " longer");
    if (claim->has_length && !states_length(input, claim, walked))
        return reject_by_length("wrong: the route is shortest, but its length is ", walked->length, "");
    return approve("shortest\n");
}

/* BMZ_NO_PATH, with the fault, unless the cells are a legal route from a start to a target. */
static bmz_status walk(bmz_solver *solver, const bmz_query *query, const cli_claim *claim, bmz_route *walked,
                       bmz_error *fault) {
    double first_value = 0;
    bmz_status status =
        check_end("starts", claim, 0, (Ends){query->starts, query->start_values, query->start_count},
                  &first_value, fault);
    if (status != BMZ_OK) return status;
    status = claim->polyline ? bmz_verify_polyline(solver, claim->polyline, claim->count, walked, fault)
                             : bmz_verify(solver, claim->cells, claim->count, walked, fault);
    walked->length += first_value;
    if (status == BMZ_OK)
        return check_end("ends", claim, claim->count - 1,
                         (Ends){query->targets, query->target_values, query->target_count}, &walked->length,
                         fault);
    const size_t steps = (size_t)walked->steps;
    if (status == BMZ_NO_PATH && is_stray(claim, steps + 1))
        return bmz_cli_set_error(fault, status, "step %zu, from %s to %s, leaves the map", steps + 1,
                                 name_in(claim, steps).text, name_in(claim, steps + 1).text);
    bmz_cli_restate(NULL, fault);
    return status;
}

static cli_exit judge(const cli_input *input, bmz_solver *solver, const bmz_query *query,
                      const cli_claim *claim) {
    bmz_error fault, error;
    bmz_route walked = {.size = sizeof walked}, best = {.size = sizeof best};
    const bool has_route = claim->count > 0;
    const bmz_status legal = has_route ? walk(solver, query, claim, &walked, &fault) : BMZ_NO_PATH;
    if (legal < 0) return bmz_cli_report_input(input, &fault);
    if (has_route && legal != BMZ_OK && !claim->is_lone_number) return reject("illegal: ", fault.message);
    const bmz_status found = bmz_solve(solver, query, &best, &error);
    if (found < 0) {
        bmz_cli_restate(NULL, &error);
        return bmz_cli_report_input(input, &error);
    }
    if (legal == BMZ_OK) return judge_legal_route(input, claim, &walked, best.length);
    if (claim->no_path)
        return found == BMZ_OK ? reject_by_length("wrong: there is a path, of length ", best.length, "")
                               : approve("right: there is no path\n");
    if (found == BMZ_OK && states_length(input, claim, &best))
        return approve("right: that is the shortest length\n");
    if (!has_route)
        return found == BMZ_OK ? reject_by_length("wrong: the shortest length is ", best.length, "")
                               : reject("wrong: there is no path", "");
    if (!input->arguments->flags[FLAG_QUIET].given)
        bmz_cli_note(NULL, 0, "the number is judged as moves, since it is not the shortest length either");
    return reject("illegal: ", fault.message);
}

static cli_exit read_and_judge(const cli_input *input, bmz_solver *solver, const bmz_query *query) {
    const char *path = input->arguments->operands[1];
    bmz_error error;
    const cli_compass compass = bmz_cli_compass(input);
    const bool any_angle = bmz_cli_moves(input->arguments->flags) == BMZ_MOVES_ANY;
    cli_claim claim;
    cli_exit outcome = bmz_cli_read_claim(path, query, any_angle ? NULL : &compass, &claim, &error) == BMZ_OK
                           ? judge(input, solver, query, &claim)
                           : bmz_cli_report(name_in_messages(path), &error, false);
    free(claim.cells);
    free(claim.polyline);
    return outcome;
}

/* Gives the query the ends that --on-wall nearest makes of its own, in a list that the caller frees. */
static bmz_status move_ends(const cli_input *input, bmz_solver *solver, bmz_query *query, bmz_cell **ends,
                            bmz_error *error) {
    const size_t starts = query->start_count, count = starts + query->target_count;
    if (!(*ends = malloc(count * sizeof **ends)))
        return bmz_cli_set_error(error, BMZ_ERROR_MEMORY, "out of memory");
    bmz_status status = bmz_cli_tell_moves(input, solver, query, error);
    for (size_t i = 0; i < count && status == BMZ_OK; i++) {
        (*ends)[i] = i < starts ? query->starts[i] : query->targets[i - starts];
        status = bmz_cli_try_end(solver, query, &(*ends)[i], error);
    }
    if (status != BMZ_OK) bmz_cli_restate(NULL, error);
    query->starts = *ends;
    query->targets = *ends + starts;
    return status;
}

/* A route may cross any end that --on-wall open opens, and bmz_verify knows only its own two. */
static void open_walled_ends(const cli_input *input, const bmz_query *query) {
    bmz_grid *grid = bmz_maze_grid(input->maze);
    for (size_t i = 0; i < query->start_count + query->target_count; i++) {
        const bmz_cell end =
            i < query->start_count ? query->starts[i] : query->targets[i - query->start_count];
        if (!bmz_grid_in_clearance(grid, end)) bmz_grid_set_wall(grid, end, false, NULL);
    }
}

cli_exit bmz_cli_verify(const cli_arguments *arguments) {
    cli_input input;
    bmz_error error;
    bmz_solver *solver = NULL;
    bmz_query query = {.size = sizeof query, .progress = bmz_cli_progress()};
    bmz_status status = bmz_cli_only_maze(arguments, &input, &error);
    if (status == BMZ_OK) status = bmz_cli_find_ends(&input, BMZ_END_BOTH, &query, &error);
    if (status == BMZ_OK) status = bmz_cli_create_solver(&input, &solver, &error);
    if (status == BMZ_OK) bmz_cli_tell_notes(&input);
    bmz_cell *moved = NULL;
    if (status == BMZ_OK && arguments->flags[FLAG_ON_WALL].choice == BMZ_ON_WALL_NEAREST)
        status = move_ends(&input, solver, &query, &moved, &error);
    if (status == BMZ_OK && arguments->flags[FLAG_ON_WALL].choice == BMZ_ON_WALL_OPEN &&
        arguments->flags[FLAG_SIZE].count <= 1)
        open_walled_ends(&input, &query);
    cli_exit outcome =
        status == BMZ_OK ? read_and_judge(&input, solver, &query) : bmz_cli_report_input(&input, &error);
    free(moved);
    bmz_solver_destroy(solver);
    bmz_cli_close_input(&input);
    return outcome;
}
