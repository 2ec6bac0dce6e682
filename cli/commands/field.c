/* bitmaze field: the distance of every cell, once or for each query of a list. */
#include "commands/distances.h"
#include "commands/drawing.h"
#include "commands/run.h"
#include "commands/search.h"
#include "parsing/rules.h"
#include "printing/progress.h"
#include "printing/results.h"
#include "reading/ends.h"
#include "reading/extent.h"
#include "reading/mazes.h"
#include "reading/queries.h"
#include "system/list.h"
#include "system/system.h"

#include <math.h>
#include <stdlib.h>

enum { HEADINGS = 4 };

typedef struct field_job {
    cli_input input;
    bmz_solver *solver;
    const cli_field_format *format; /* NULL for a heat map */
    cli_field_layout layout;
    double *initial;

    /* For --each. All are read first, since an npy starts with their number. */
    cli_queries queries;
    bmz_cell *targets;
    uint64_t *lines; /* 0 for a line that is no query, and has been reported */
    size_t target_capacity, line_capacity;
    void *metres; /* with --world, room for a field of distances */
    cli_exit outcome;
} field_job;

/* Leaves `table` NULL for a heat map. */
static cli_exit choose_format(const cli_arguments *arguments, const cli_field_format **table) {
    static const cli_format formats[] = {
        {.name = "csv"}, {.name = "npy", .binary = true}, {"png", true, BMZ_DRAW_PNG}};
    const cli_format *format;
    cli_exit outcome = bmz_cli_choose_format(arguments, formats, sizeof formats / sizeof *formats, &format);
    *table = bmz_cli_find_field_format(format->name);
    const cli_value *flags = arguments->flags;
    const cli_flag_id other = flags[FLAG_EACH].given           ? FLAG_EACH
                              : flags[FLAG_UNKNOWN_MASK].given ? FLAG_UNKNOWN_MASK
                              : flags[FLAG_HEADINGS].given     ? FLAG_HEADINGS
                              : flags[FLAG_FLOW].given         ? FLAG_FLOW
                                                               : FLAG_NEAREST;
    if (outcome == EXIT_ANSWERED && *table && flags[FLAG_LEGEND].given)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--legend is for a heat map: give -o FILE.png");
    if (outcome != EXIT_ANSWERED || *table || !flags[other].given) return outcome;
    return bmz_cli_complain(EXIT_BAD_INPUT,
                            "a heat map shows one field of distances, so --%s needs csv or npy",
                            bmz_cli_flags[other].name);
}

/* Whether the field tells of the map itself, with no search. */
static bool is_survey(const cli_arguments *arguments) {
    return arguments->flags[FLAG_TO_WALLS].given || arguments->flags[FLAG_UNKNOWN_MASK].given;
}

static cli_exit check_survey(const cli_arguments *arguments) {
    static const bool is_taken[FLAG_COUNT] = {
        [FLAG_BASE] = true,    [FLAG_XY] = true,         [FLAG_WORLD] = true,       [FLAG_COSTS] = true,
        [FLAG_WALLS] = true,   [FLAG_START_MARK] = true, [FLAG_TARGET_MARK] = true, [FLAG_UNKNOWN] = true,
        [FLAG_OUTSIDE] = true, [FLAG_DTYPE] = true,      [FLAG_UNREACHED] = true,   [FLAG_LEGEND] = true,
        [FLAG_AS] = true,      [FLAG_OUTPUT] = true,     [FLAG_THREADS] = true,     [FLAG_QUIET] = true};
    const cli_flag_id survey = arguments->flags[FLAG_TO_WALLS].given ? FLAG_TO_WALLS : FLAG_UNKNOWN_MASK;
    for (cli_flag_id flag = 0; flag < FLAG_COUNT; flag++)
        if (arguments->flags[flag].given && flag != survey && !is_taken[flag])
            return bmz_cli_complain(EXIT_BAD_INPUT, "--%s tells of the map alone; drop --%s",
                                    bmz_cli_flags[survey].name, bmz_cli_flags[flag].name);
    return bmz_cli_check_dtype(arguments);
}

static cli_exit check_sources(const cli_arguments *arguments) {
    static const cli_flag_id apart[][2] = {{FLAG_INITIAL, FLAG_EACH},
                                           {FLAG_INITIAL, FLAG_ALL_STARTS},
                                           {FLAG_NEAREST, FLAG_EACH},
                                           {FLAG_NEAREST, FLAG_INITIAL},
                                           {FLAG_NEAREST, FLAG_FLOW}};
    const cli_value *flags = arguments->flags;
    if (flags[FLAG_FROM].given + flags[FLAG_TO].given + flags[FLAG_EACH].given > 1)
        return bmz_cli_complain(EXIT_BAD_INPUT, "field takes only one of --from, --to and --each");
    for (size_t i = 0; i < sizeof apart / sizeof *apart; i++)
        if (flags[apart[i][0]].given && flags[apart[i][1]].given)
            return bmz_cli_complain(EXIT_BAD_INPUT, "field takes only one of --%s and --%s",
                                    bmz_cli_flags[apart[i][0]].name, bmz_cli_flags[apart[i][1]].name);
    return bmz_cli_check_dtype(arguments);
}

static cli_field_layout layout_of(const cli_input *input) {
    const cli_value *flags = input->arguments->flags;
    const cli_extent extent = bmz_cli_extent(input);
    const bmz_field_type written = flags[FLAG_NEAREST].given || flags[FLAG_UNKNOWN_MASK].given
                                       ? BMZ_FIELD_INT32
                                       : bmz_cli_distance_type(input);
    return (cli_field_layout){
        .levels = (size_t)extent.levels,
        .rows = (size_t)extent.rows,
        .cols = (size_t)extent.cols,
        .headings = flags[FLAG_HEADINGS].given ? HEADINGS : 0,
        .type = flags[FLAG_FLOW].given || flags[FLAG_UNKNOWN_MASK].given ? BMZ_FIELD_FLOW : written,
        .written = written,
        .stacked = flags[FLAG_EACH].given,
    };
}

static size_t cells_of(const field_job *job) { return cell_count(&job->layout); }

static size_t field_size(const field_job *job) {
    return item_count(&job->layout) * field_item_size(job->layout.type);
}

static void scale(const field_job *job, void *field) {
    bmz_cli_scale_distances(&job->input, job->layout.type, item_count(&job->layout), field);
}

static void put_header(const field_job *job) {
    if (job->format->put_header) job->format->put_header(bmz_cli_stdout(), &job->layout);
}

static bmz_status put_one(const field_job *job, const void *field, bmz_error *error) {
    if (job->format) {
        put_header(job);
        job->format->put_field(bmz_cli_stdout(), &job->layout, 0, field);
        return BMZ_OK;
    }
    bmz_canvas canvas = bmz_cli_canvas(BMZ_DRAW_PNG);
    canvas.progress = bmz_cli_progress();
    canvas.moves = bmz_cli_moves(job->input.arguments->flags);
    canvas.legend = job->input.arguments->flags[FLAG_LEGEND].given;
    return drawn(bmz_draw_field(bmz_maze_grid(job->input.maze), job->layout.type, field, &canvas, error));
}

static cli_exit read_initial(field_job *job) {
    const char *path = job->input.arguments->flags[FLAG_INITIAL].text;
    if (!path) return EXIT_ANSWERED;
    job->initial = bmz_cli_allocate_dense(cells_of(job) * sizeof *job->initial);
    if (!job->initial) return bmz_cli_complain(EXIT_SYSTEM_FAILED, "out of memory");
    const bmz_source source = source_of(path);
    bmz_error error;
    if (bmz_read_initial(&source, bmz_maze_grid(job->input.maze), job->initial, &error) != BMZ_OK) {
        bmz_cli_restate(NULL, &error); /* a table has cells, even with --world */
        return bmz_cli_report(name_in_messages(path), &error, false);
    }
    for (size_t i = 0; job->input.unit != 1 && i < cells_of(job); i++) job->initial[i] /= job->input.unit;
    return EXIT_ANSWERED;
}

static bmz_status fill_to_walls(const field_job *job, const bmz_query *query, void *field, bmz_error *error) {
    const bmz_status status =
        bmz_field_to_walls(bmz_maze_grid(job->input.maze), job->layout.type, field, query->progress, error);
    if (status != BMZ_OK || query->flags & BMZ_QUERY_UNREACHED_INF) return status;
    double *doubles = job->layout.type == BMZ_FIELD_DOUBLE ? field : NULL;
    float *floats = field;
    for (size_t i = 0; doubles && i < cells_of(job) && doubles[i] == INFINITY; i++) doubles[i] = -1;
    for (size_t i = 0; !doubles && i < cells_of(job) && floats[i] == INFINITY; i++) floats[i] = -1;
    return BMZ_OK;
}

static bmz_status fill(const field_job *job, const bmz_query *query, void *field, bmz_error *error) {
    if (job->input.arguments->flags[FLAG_TO_WALLS].given) return fill_to_walls(job, query, field, error);
    if (job->input.arguments->flags[FLAG_UNKNOWN_MASK].given)
        return bmz_maze_unknown(job->input.maze, field, error);
    if (!job->input.arguments->flags[FLAG_NEAREST].given)
        return bmz_field(job->solver, query, job->layout.type, field, error);
    const bmz_field_type type = bmz_cli_distance_type(&job->input);
    /* The distances are not shown, so ends may have values below 0. */
    bmz_query with_signs = *query;
    if (is_real_type(type)) with_signs.flags |= BMZ_QUERY_UNREACHED_INF;
    void *distances = bmz_cli_allocate_dense(cells_of(job) * field_item_size(type));
    const bmz_status status = distances
                                  ? bmz_field_nearest(job->solver, &with_signs, type, distances, field, error)
                                  : bmz_cli_set_error(error, BMZ_ERROR_MEMORY, "out of memory");
    free(distances);
    return status;
}

static cli_exit write_one(field_job *job) {
    const cli_value *flags = job->input.arguments->flags;
    const cli_exit outcome = read_initial(job);
    if (outcome != EXIT_ANSWERED) return outcome;
    bmz_error error;
    bmz_query query = bmz_cli_query(&job->input);
    query.progress = bmz_cli_progress();
    query.initial = job->initial;
    const bmz_end needed = job->initial || is_survey(job->input.arguments) ? 0
                           : flags[FLAG_TO].given                          ? BMZ_END_TARGET
                                                                           : BMZ_END_START;
    if (bmz_cli_find_ends(&job->input, needed, &query, &error) != BMZ_OK)
        return bmz_cli_report_input(&job->input, &error);
    bmz_cli_tell_notes(&job->input);

    void *field = bmz_cli_allocate_dense(field_size(job));
    if (!field) return bmz_cli_complain(EXIT_SYSTEM_FAILED, "out of memory");
    bmz_status status = bmz_cli_tell_moves(&job->input, job->solver, &query, &error);
    if (status >= 0) status = fill(job, &query, field, &error);
    if (status >= 0) {
        scale(job, field);
        status = put_one(job, field, &error);
    }
    free(field);
    if (status >= 0) return EXIT_ANSWERED;
    error = bmz_cli_with_advice(&job->input, &error);
    const bool blames_table = job->initial && strstr(error.message, "the value of the cell");
    return blames_table ? bmz_cli_report(name_in_messages(flags[FLAG_INITIAL].text), &error, false)
                        : bmz_cli_report_input(&job->input, &error);
}

static bmz_status add_target(field_job *job, bmz_cell target, uint64_t line, bmz_error *error) {
    bmz_cell *targets = with_room(job->targets, job->layout.count, &job->target_capacity, sizeof *targets);
    if (targets) job->targets = targets;
    uint64_t *lines = with_room(job->lines, job->layout.count, &job->line_capacity, sizeof *lines);
    if (lines) job->lines = lines;
    if (!targets || !lines) return bmz_cli_set_error(error, BMZ_ERROR_MEMORY, "out of memory");
    job->targets[job->layout.count] = target;
    job->lines[job->layout.count++] = line;
    return BMZ_OK;
}

static void tell_move(field_job *job, const bmz_listed_query *listed) {
    bmz_query common = bmz_cli_query(&job->input);
    common.blocked = job->input.placed[FLAG_BLOCKED].cells;
    common.blocked_count = job->input.arguments->flags[FLAG_BLOCKED].place_count;
    bmz_cell moved = listed->target;
    if (job->input.arguments->flags[FLAG_ON_WALL].choice == BMZ_ON_WALL_NEAREST &&
        bmz_cli_try_end(job->solver, &common, &moved, NULL) == BMZ_OK)
        bmz_cli_tell_move(&job->input, job->queries.name, listed->line, "target", listed->target, moved);
}

/* Returns BMZ_END, short of an error. A bad line keeps its place in the stack, as a cell off the map. */
static bmz_status read_targets(field_job *job, bmz_error *error) {
    const char *path = job->input.arguments->flags[FLAG_EACH].text;
    bmz_status status = bmz_cli_open_queries(path, &job->input, &job->queries, error);
    while (status == BMZ_OK) {
        bmz_listed_query query = {.size = sizeof query};
        status = bmz_cli_next_query(&job->queries, &query, error);
        if (status == BMZ_OK) {
            tell_move(job, &query);
            status = add_target(job, query.target, query.line, error);
        } else if (status == BMZ_ERROR_INPUT) {
            job->outcome = bmz_cli_report_query(&job->queries, 0, error);
            status = add_target(job, (bmz_cell){-1, -1}, 0, error);
        }
    }
    return status;
}

static bool deliver_field(void *context, const bmz_answer *answer) {
    field_job *job = context;
    uint64_t line = job->lines[answer->index];
    if (answer->error && line) {
        bmz_error error = bmz_cli_with_advice(&job->input, answer->error);
        job->outcome = bmz_cli_report_query(&job->queries, line, &error);
        /* A field of -1 would say that nothing leads to a good target. */
        if (error.status != BMZ_ERROR_RANGE && error.status != BMZ_ERROR_ARGUMENT) return false;
    }
    if (job->metres) scale(job, memcpy(job->metres, answer->field, field_size(job)));
    job->format->put_field(bmz_cli_stdout(), &job->layout, answer->index,
                           job->metres ? job->metres : answer->field);
    return !bmz_cli_stdout()->failure;
}

static cli_exit write_stack(field_job *job) {
    bmz_error error;
    bmz_batch batch;
    if (bmz_cli_empty_batch(&job->input, &batch, &error) != BMZ_OK)
        return bmz_cli_report_input(&job->input, &error);
    bmz_cli_tell_notes(&job->input);
    if (read_targets(job, &error) < 0) return bmz_cli_report_query(&job->queries, 0, &error);
    if (job->input.unit != 1) {
        job->metres = calloc(item_count(&job->layout), field_item_size(job->layout.type));
        if (!job->metres) return bmz_cli_complain(EXIT_SYSTEM_FAILED, "out of memory");
    }

    batch.targets = job->targets;
    batch.count = job->layout.count;
    batch.deliver = deliver_field;
    batch.context = job;
    batch.progress = bmz_cli_progress();
    put_header(job);
    bmz_status status = batch.count ? bmz_field_batch(job->solver, &batch, job->layout.type, &error) : BMZ_OK;
    if (status >= 0) bmz_cli_results_are_whole();
    if (status >= 0 || status == BMZ_ERROR_CANCELLED) return job->outcome;
    error = bmz_cli_with_advice(&job->input, &error);
    return bmz_cli_report_input(&job->input, &error);
}

cli_exit bmz_cli_field(const cli_arguments *arguments) {
    field_job job = {0};
    cli_exit outcome = is_survey(arguments) ? check_survey(arguments) : check_sources(arguments);
    if (outcome == EXIT_ANSWERED) outcome = choose_format(arguments, &job.format);
    if (outcome != EXIT_ANSWERED) return outcome;

    bmz_error error;
    bmz_status status = bmz_cli_only_maze(arguments, &job.input, &error);
    if (status == BMZ_OK) status = bmz_cli_create_solver(&job.input, &job.solver, &error);
    if (status == BMZ_OK) {
        job.layout = layout_of(&job.input);
        outcome = job.layout.stacked ? write_stack(&job) : write_one(&job);
    } else {
        outcome = bmz_cli_report_input(&job.input, &error);
    }
    free(job.targets);
    free(job.lines);
    free(job.metres);
    free(job.initial);
    bmz_cli_close_queries(&job.queries);
    bmz_solver_destroy(job.solver);
    bmz_cli_close_input(&job.input);
    return outcome;
}
