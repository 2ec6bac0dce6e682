/* bitmaze batch: a line for each query, in order. Queries are gathered into blocks for the threads. */
#include "commands/check.h"
#include "commands/run.h"
#include "commands/search.h"
#include "printing/progress.h"
#include "printing/results.h"
#include "reading/ends.h"
#include "reading/mazes.h"
#include "reading/queries.h"

#include <bitmaze/index.h>
#include <stdlib.h>

enum { BLOCK_CAPACITY = 1 << 15 };

typedef struct Block {
    bmz_cell starts[BLOCK_CAPACITY], targets[BLOCK_CAPACITY];
    bmz_listed_query listed[BLOCK_CAPACITY];
} Block;

typedef struct Job {
    const cli_input *input;
    cli_queries queries;
    cli_answer_style style;
    bmz_solver *solver;
    Block *block;
    bmz_batch batch;          /* the queries of the block */
    uint64_t answered, total; /* the total is 0 until the last query has been read */
    uint64_t without_path;
    cli_check *check; /* NULL without --check */
    cli_exit outcome;
} Job;

static void refuse_query(Job *job, uint64_t line, const bmz_error *error) {
    if (job->check) job->check->unanswered++;
    if (!job->style.json) put_text(bmz_cli_stdout(), "error\n");
    cli_exit outcome = bmz_cli_report_query(&job->queries, line, error);
    if (outcome > job->outcome) job->outcome = outcome;
}

static bool deliver(void *context, const bmz_answer *answer) {
    Job *job = context;
    const bmz_listed_query *query = &job->block->listed[answer->index];
    bmz_status status = (bmz_status)answer->status;
    if (answer->error) {
        const bmz_error error = bmz_cli_listed_fault(job->input, answer->error);
        refuse_query(job, query->line, &error);
    } else {
        bmz_cli_put_answer(bmz_cli_stdout(), &job->style, status, answer->route);
        bmz_cli_tell_closest(job->queries.name, query->line, &job->style, status, answer->route);
        if (status == BMZ_OK) {
            bmz_cli_tell_move(job->input, job->queries.name, query->line, "start", query->start,
                              answer->route->start);
            bmz_cli_tell_move(job->input, job->queries.name, query->line, "target", query->target,
                              answer->route->target);
        }
        if (status == BMZ_NO_PATH && job->without_path++ == 0) bmz_cli_hint_at_walls(job->input);
        if (job->check) bmz_cli_check_length(job->check, &job->queries, query, answer->route->length);
    }
    job->answered++;
    return !bmz_cli_stdout()->failure;
}

/* The library counts within a block; the bar counts the whole list. */
static bool show_progress(void *context, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    const Job *job = context;
    bmz_cli_show_progress(job->answered, job->total);
    return true;
}

/* Reads until the block is full, the next query would be waited for, or something else comes. */
static bmz_status fill_block(Job *job, bmz_error *error) {
    Block *block = job->block;
    job->batch.count = 0;
    do {
        bmz_listed_query query;
        bmz_status status = bmz_cli_next_query(&job->queries, &query, error);
        if (status != BMZ_OK) return status;
        if (job->check && query.length < 0) return bmz_cli_refuse_unpublished(error);
        size_t index = job->batch.count++;
        block->starts[index] = query.start;
        block->targets[index] = query.target;
        block->listed[index] = query;
    } while (job->batch.count < BLOCK_CAPACITY && bmz_cli_query_ready(&job->queries));
    return BMZ_OK;
}

/* Returns an error only where the rest of the list cannot be answered. */
static bmz_status answer_list(Job *job, bmz_error *error) {
    while (!bmz_cli_stdout()->failure) {
        if (!bmz_cli_query_ready(&job->queries)) {
            bmz_cli_wipe_progress();
            bmz_cli_flush_streams();
        }
        bmz_error read_error;
        bmz_status read = fill_block(job, &read_error);
        if (read == BMZ_END) job->total = job->answered + job->batch.count;
        bmz_status solved = job->batch.count ? bmz_solve_batch(job->solver, &job->batch, error) : BMZ_OK;
        /* Only a failed write cancels, and that is reported on the way out. */
        if (solved != BMZ_OK) return solved == BMZ_ERROR_CANCELLED ? BMZ_OK : solved;
        if (read == BMZ_END) {
            if (job->check && job->answered == 0) return bmz_cli_refuse_unpublished(error);
            bmz_cli_results_are_whole();
            break;
        }
        if (read == BMZ_ERROR_INPUT) {
            refuse_query(job, 0, &read_error);
        } else if (read != BMZ_OK) {
            *error = read_error;
            return read;
        }
    }
    return BMZ_OK;
}

/* A batch of no queries builds the index of --prepare yes, while the bar shows the build; or tries that of
 * --index. */
static bmz_status prepare(const Job *job, bmz_error *error) {
    if (job->batch.prepare != BMZ_PREPARE_YES && !job->batch.index) return BMZ_OK;
    bmz_batch empty = job->batch;
    empty.progress = bmz_cli_progress();
    bmz_cli_flush_streams();
    return bmz_solve_batch(job->solver, &empty, error);
}

static cli_exit answer_job(Job *job) {
    const cli_input *input = job->input;
    bmz_error error;
    const char *path = input->arguments->operands[1];
    if (bmz_cli_open_queries(path, input, &job->queries, &error) != BMZ_OK)
        return bmz_cli_report_query(&job->queries, 0, &error);
    const char *index_name = input->arguments->flags[FLAG_INDEX].text;
    if (prepare(job, &error) != BMZ_OK)
        return index_name ? bmz_cli_report(index_name, &error, job->style.json)
                          : bmz_cli_report_input(input, &error);
    if (answer_list(job, &error) != BMZ_OK)
        return bmz_cli_report(index_name && error.status == BMZ_ERROR_INPUT ? index_name : job->queries.name,
                              &error, job->style.json);
    if (!job->check) return job->outcome;
    /* After a failed write the count would cover only part of the list. */
    bmz_cli_flush_streams();
    if (bmz_cli_stdout()->failure) return job->outcome;
    cli_exit verdict =
        bmz_cli_finish_check(job->check, &job->queries, input->arguments->flags[FLAG_QUIET].given);
    return verdict > job->outcome ? verdict : job->outcome;
}

static cli_exit run_job(const cli_input *input, bmz_solver *solver, bmz_batch batch) {
    const cli_arguments *arguments = input->arguments;
    cli_check check = {0};
    Job job = {
        .input = input,
        .style = bmz_cli_answer_style(input),
        .solver = solver,
        .block = malloc(sizeof(Block)),
        .batch = batch,
        .check = arguments->flags[FLAG_CHECK].given ? &check : NULL,
    };
    if (!job.block) return bmz_cli_complain(EXIT_SYSTEM_FAILED, "out of memory");
    bmz_progress progress = {.report = show_progress, .context = &job};
    if (!job.style.json) job.batch.flags |= BMZ_QUERY_NO_STEPS;
    job.batch.starts = job.block->starts;
    job.batch.targets = job.block->targets;
    job.batch.deliver = deliver;
    job.batch.context = &job;
    job.batch.progress = bmz_cli_progress() ? &progress : NULL;

    cli_exit outcome = answer_job(&job);
    bmz_cli_close_queries(&job.queries);
    free(job.block);
    return outcome;
}

static bmz_status open_index(cli_input *input, bmz_index **index, bmz_error *error) {
    const char *path = input->arguments->flags[FLAG_INDEX].text;
    const bmz_status status = path ? bmz_index_open(bmz_maze_grid(input->maze), path, index, error) : BMZ_OK;
    if (status != BMZ_OK) input->at_fault = path;
    return status;
}

cli_exit bmz_cli_batch(const cli_arguments *arguments) {
    const cli_value *flags = arguments->flags;
    if (flags[FLAG_PATH].given && !flags[FLAG_JSON].given)
        return bmz_cli_complain(EXIT_BAD_INPUT,
                                "a batch prints one line for each query, so --path needs --json");
    if (flags[FLAG_CHECK].given && bmz_cli_require_published_rules(arguments) != EXIT_ANSWERED)
        return EXIT_BAD_INPUT;

    cli_input input;
    bmz_error error;
    bmz_solver *solver = NULL;
    bmz_index *index = NULL;
    bmz_batch batch;
    bmz_status status = bmz_cli_only_maze(arguments, &input, &error);
    if (status == BMZ_OK) status = bmz_cli_empty_batch(&input, &batch, &error);
    if (status == BMZ_OK) status = bmz_cli_create_solver(&input, &solver, &error);
    if (status == BMZ_OK) bmz_cli_tell_notes(&input);
    if (status == BMZ_OK) status = open_index(&input, &index, &error);
    batch.index = index;
    cli_exit outcome =
        status == BMZ_OK ? run_job(&input, solver, batch) : bmz_cli_report_input(&input, &error);
    bmz_index_destroy(index);
    bmz_solver_destroy(solver);
    bmz_cli_close_input(&input);
    return outcome;
}
