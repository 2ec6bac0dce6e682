/* bitmaze verify: is somebody's route legal, and shortest? */
#include "commands/run.h"
#include "commands/search.h"
#include "printing/progress.h"
#include "reading/claim.h"
#include "reading/mazes.h"

#include <bitmaze/explain.h>

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static bool is_among(bmz_cell cell, const bmz_cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (cells[i].row == cell.row && cells[i].col == cell.col) return true;
    return false;
}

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

static cli_exit reject_end(const char *verb, bmz_cell cell, const bmz_cell *ends, size_t count) {
    char text[128];
    snprintf(text, sizeof text, "the route %s at %d,%d, not at %d,%d%s", verb, cell.row, cell.col, ends->row,
             ends->col, count > 1 ? " or any other such mark" : "");
    return reject("illegal: ", text);
}

static cli_exit approve(const char *verdict) {
    put_text(bmz_cli_stdout(), verdict);
    return EXIT_ANSWERED;
}

/* Compares a legal route with the shortest. Sums of costs may differ by a rounding at each step. */
static cli_exit judge_length(const cli_claim *claim, const bmz_route *walked, double shortest,
                             bool has_costs) {
    double rounding = walked->length * DBL_EPSILON * (4 + (has_costs ? (double)walked->steps : 0));
    if (walked->length - shortest > rounding)
        return reject_by_length("legal but ", walked->length - shortest, " longer");
    if (claim->has_length && fabs(claim->length - walked->length) > claim->tolerance + rounding)
        return reject_by_length("wrong: the route is shortest, but its length is ", walked->length, "");
    return approve("shortest\n");
}

static cli_exit judge(const cli_input *input, bmz_solver *solver, const bmz_query *query,
                      const cli_claim *claim) {
    bmz_error error;
    bmz_route walked = {.size = sizeof walked}, best = {.size = sizeof best};
    if (!claim->no_path) {
        if (!is_among(claim->cells[0], query->starts, query->start_count))
            return reject_end("starts", claim->cells[0], query->starts, query->start_count);
        bmz_status legal = bmz_verify(solver, claim->cells, claim->count, &walked, &error);
        if (legal < 0) return bmz_cli_report_input(input, &error);
        if (legal != BMZ_OK) return reject("illegal: ", error.message);
        if (!is_among(walked.target, query->targets, query->target_count))
            return reject_end("ends", walked.target, query->targets, query->target_count);
    }
    bmz_status found = bmz_solve(solver, query, &best, &error);
    if (found < 0) return bmz_cli_report_input(input, &error);
    if (!claim->no_path)
        return judge_length(claim, &walked, best.length, bmz_grid_has_costs(bmz_maze_grid(input->maze)));
    if (found == BMZ_OK) return reject_by_length("wrong: there is a path, of length ", best.length, "");
    return approve("right: there is no path\n");
}

static cli_exit read_and_judge(const cli_input *input, bmz_solver *solver, const bmz_query *query) {
    const char *path = input->arguments->operands[1];
    bool keypad = input->arguments->flags[FLAG_MOVES].choice == MOVES_EIGHT;
    bmz_error error;
    cli_claim claim;
    cli_exit outcome = bmz_cli_read_claim(path, query, keypad, &claim, &error) == BMZ_OK
                           ? judge(input, solver, query, &claim)
                           : bmz_cli_report(strcmp(path, "-") == 0 ? "<stdin>" : path, &error, false);
    free(claim.cells);
    return outcome;
}

cli_exit bmz_cli_verify(const cli_arguments *arguments) {
    if (strcmp(arguments->operands[0], "-") == 0 && strcmp(arguments->operands[1], "-") == 0)
        return bmz_cli_complain(EXIT_BAD_INPUT, "MAP and ROUTE cannot both be standard input");
    cli_input input;
    bmz_error error;
    bmz_solver *solver = NULL;
    bmz_query query = {.size = sizeof query, .progress = bmz_cli_progress()};
    bmz_status status = bmz_cli_open_input(arguments, arguments->operands[0], &input, &error);
    if (status == BMZ_OK) status = bmz_cli_only_maze(&input, &error);
    if (status == BMZ_OK) status = bmz_cli_find_ends(&input, BMZ_END_BOTH, &query, &error);
    if (status == BMZ_OK) status = bmz_cli_create_solver(&input, &solver, &error);
    if (status == BMZ_OK) bmz_cli_tell_notes(&input);
    cli_exit outcome =
        status == BMZ_OK ? read_and_judge(&input, solver, &query) : bmz_cli_report_input(&input, &error);
    bmz_solver_destroy(solver);
    bmz_cli_close_input(&input);
    return outcome;
}
