/* bitmaze matrix: the length from each cell of one list to each of another. */
#include "commands/distances.h"
#include "commands/drawing.h"
#include "commands/run.h"
#include "commands/search.h"
#include "printing/progress.h"
#include "reading/ends.h"
#include "reading/mazes.h"
#include "reading/queries.h"
#include "system/list.h"

#include <stdlib.h>

typedef struct CellList {
    bmz_cell *cells;
    size_t count, capacity;
} CellList;

typedef struct Job {
    cli_input input;
    bmz_solver *solver;
    bmz_query query;
    CellList lists[2];
} Job;

static bmz_status add_cell(CellList *list, bmz_cell cell, bmz_error *error) {
    bmz_cell *cells = with_room(list->cells, list->count, &list->capacity, sizeof *cells);
    if (!cells) return bmz_cli_set_error(error, BMZ_ERROR_MEMORY, "out of memory");
    list->cells = cells;
    list->cells[list->count++] = cell;
    return BMZ_OK;
}

/* The search took it for a start, whichever list it is in. */
static void call_it_a_cell(bmz_error *error) {
    const bmz_error told = *error;
    const char *role = strstr(told.message, "the start ");
    if (role)
        bmz_cli_set_error(error, (bmz_status)told.status, "%.*sthe cell %s", (int)(role - told.message),
                          told.message, role + strlen("the start "));
}

/* Each cell is tried as it is read, so that a bad one is told with its line. */
static bmz_status take_cell(Job *job, cli_queries *lines, size_t side, bmz_listed_query *listed,
                            bmz_error *error) {
    bmz_status status = bmz_cli_next_query(lines, listed, error);
    if (status != BMZ_OK) return status;
    bmz_cell placed = listed->start;
    status = bmz_cli_try_end(job->solver, &job->query, &placed, error);
    if (status != BMZ_OK) {
        *error = bmz_cli_listed_fault(&job->input, error);
        call_it_a_cell(error);
        error->line = listed->line;
        return status;
    }
    bmz_cli_tell_move(&job->input, lines->name, listed->line, "cell", listed->start, placed);
    return add_cell(&job->lists[side], placed, error);
}

static cli_exit read_list(Job *job, size_t side) {
    cli_queries lines;
    bmz_error error;
    bmz_status status =
        bmz_cli_open_queries(job->input.arguments->operands[1 + side], &job->input, &lines, &error);
    if (status == BMZ_OK) status = bmz_query_reader_use_cells(lines.reader, &error);
    for (bmz_listed_query listed; status == BMZ_OK;) status = take_cell(job, &lines, side, &listed, &error);
    if (status == BMZ_END && job->lists[side].count == 0)
        status = bmz_cli_set_error(&error, BMZ_ERROR_INPUT, "the list has no cells");
    const cli_exit outcome = status == BMZ_END ? EXIT_ANSWERED : bmz_cli_report_query(&lines, 0, &error);
    bmz_cli_close_queries(&lines);
    return outcome;
}

static cli_exit write_matrix(Job *job, const cli_field_format *format) {
    const CellList *starts = &job->lists[0], *targets = &job->lists[job->lists[1].count > 0];
    const bmz_field_type type = bmz_cli_distance_type(&job->input);
    const cli_field_layout layout = {
        .rows = starts->count, .cols = targets->count, .type = type, .written = type};
    job->query.starts = starts->cells;
    job->query.start_count = starts->count;
    job->query.targets = targets->cells;
    job->query.target_count = targets->count;
    job->query.progress = bmz_cli_progress();
    /* NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): an empty list was refused. */
    void *matrix = calloc(layout.rows, layout.cols * field_item_size(type));
    if (!matrix) return bmz_cli_complain(EXIT_SYSTEM_FAILED, "out of memory");
    bmz_error error;
    const bmz_status status = bmz_matrix(job->solver, &job->query, type, matrix, &error);
    if (status == BMZ_OK) {
        bmz_cli_scale_distances(&job->input, type, layout.rows * layout.cols, matrix);
        if (format->put_header) format->put_header(bmz_cli_stdout(), &layout);
        format->put_field(bmz_cli_stdout(), &layout, 0, matrix);
    }
    free(matrix);
    if (status == BMZ_OK) return EXIT_ANSWERED;
    error = bmz_cli_with_advice(&job->input, &error);
    return bmz_cli_report_input(&job->input, &error);
}

cli_exit bmz_cli_matrix(const cli_arguments *arguments) {
    static const cli_format formats[] = {{.name = "csv"}, {.name = "npy", .binary = true}};
    const cli_format *format;
    cli_exit outcome = bmz_cli_choose_format(arguments, formats, sizeof formats / sizeof *formats, &format);
    if (outcome == EXIT_ANSWERED) outcome = bmz_cli_check_dtype(arguments);
    if (outcome != EXIT_ANSWERED) return outcome;
    Job job = {0};
    bmz_error error;
    bmz_status status = bmz_cli_only_maze(arguments, &job.input, &error);
    if (status == BMZ_OK) job.query = bmz_cli_query(&job.input);
    if (status == BMZ_OK) status = bmz_cli_find_obstacles(&job.input, &job.query, &error);
    if (status == BMZ_OK) status = bmz_cli_create_solver(&job.input, &job.solver, &error);
    if (status == BMZ_OK) bmz_cli_tell_notes(&job.input);
    outcome = status == BMZ_OK ? read_list(&job, 0) : bmz_cli_report_input(&job.input, &error);
    if (outcome == EXIT_ANSWERED && arguments->operand_count > 2) outcome = read_list(&job, 1);
    if (outcome == EXIT_ANSWERED) outcome = write_matrix(&job, bmz_cli_find_field_format(format->name));
    free(job.lists[0].cells);
    free(job.lists[1].cells);
    bmz_solver_destroy(job.solver);
    bmz_cli_close_input(&job.input);
    return outcome;
}
