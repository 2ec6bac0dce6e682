/* A matrix of lengths: a fan for each cell of the shorter list, shared out among threads. */
#include <bitmaze/batch.h>

#include "base/pipeline.h"
#include "search/fan.h"
#include "search/field.h"

typedef struct Matrix {
    bmz_solver *solver;
    bmz_query query;
    bmz_field_type type;
    void *items;
    Ends hubs, others;
    bool to_hubs;    /* they are the targets, and each has a column */
    double *lengths; /* room for a fan on each thread */
    size_t done;
} Matrix;

/* As bmz_fan_lengths. A lookup is quicker than a share of any search, a lone pair has its own methods, and so
 * has any angle. */
static bmz_status find_at_once(bmz_solver *solver, bmz_query query, Fan fan, double *lengths) {
    if (is_for_index(&query)) {
        query = pair_of_fan(query, &fan, 0);
        query.start_count = fan.to_hub ? fan.others.count : 1;
        query.target_count = fan.to_hub ? 1 : fan.others.count;
        look_up_lengths(solver, &query, lengths);
        return BMZ_OK;
    }
    if (fan.others.count > 1 && !solver->rule.any_angle) return bmz_fan_lengths(solver, query, fan, lengths);
    for (size_t i = 0; i < fan.others.count; i++) lengths[i] = NAN;
    return BMZ_OK;
}

static bmz_status work(void *context, size_t thread, size_t task, const bmz_progress *progress) {
    const Matrix *matrix = context;
    bmz_solver *solver = solver_of_thread(matrix->solver, thread);
    const Fan fan = {matrix->hubs.cells[task], matrix->to_hubs, matrix->others};
    const size_t count = fan.others.count;
    double *lengths = matrix->lengths + thread * count;
    bmz_query query = matrix->query;
    query.progress = progress;
    TRY(find_at_once(solver, query, fan, lengths));
    for (size_t i = 0; i < count; i++) {
        if (isnan(lengths[i])) {
            const bmz_query pair = pair_of_fan(query, &fan, i);
            bmz_route route = {.size = sizeof route};
            const bmz_status status = bmz_solve(solver, &pair, &route, NULL);
            if (status < 0) return status;
            lengths[i] = status == BMZ_OK ? route.length : INFINITY;
        }
        const double length =
            lengths[i] < INFINITY || query.flags & BMZ_QUERY_UNREACHED_INF ? lengths[i] : -1;
        if (!put_distance(matrix->type, matrix->items,
                          fan.to_hub ? i * matrix->hubs.count + task : task * count + i, length))
            return BMZ_ERROR_LIMIT;
    }
    return BMZ_OK;
}

static bmz_status count_done(void *context, size_t task) {
    ((Matrix *)context)->done = task + 1;
    return BMZ_OK;
}

static bool report(void *context) {
    const Matrix *matrix = context;
    return carry_on(matrix->query.progress, matrix->done, matrix->hubs.count);
}

/* `ends` holds the starts and then the targets. */
static bmz_status run(Matrix *matrix, const bmz_cell *ends) {
    const bmz_allocator *allocator = &matrix->solver->grid->allocator;
    const bmz_query *query = &matrix->query;
    const Ends starts = {ends, query->start_count}, targets = {ends + starts.count, query->target_count};
    matrix->to_hubs = targets.count < starts.count;
    matrix->hubs = matrix->to_hubs ? targets : starts;
    matrix->others = matrix->to_hubs ? starts : targets;
    const size_t threads =
        MIN(MIN(threads_for_query(matrix->solver, query), MOST_THREADS), matrix->hubs.count);
    TRY(bmz_solver_hire(matrix->solver, threads - 1));
    matrix->lengths = allocate(allocator, threads * matrix->others.count * sizeof *matrix->lengths);
    if (!matrix->lengths) return BMZ_ERROR_MEMORY;
    const Pipeline pipeline = {.tasks = matrix->hubs.count,
                               .slots = matrix->hubs.count,
                               .threads = threads,
                               .context = matrix,
                               .work = work,
                               .deliver = count_done,
                               .carry_on = report};
    const bmz_status status = bmz_pipeline_run(&pipeline, allocator);
    bmz_release(allocator, matrix->lengths);
    return status;
}

/* Checks the ends, and gives a copy of them as `on_wall` has moved them. */
static bmz_status place_ends(bmz_solver *solver, const bmz_query *query, bmz_cell **ends, bmz_error *error) {
    Problem problem;
    TRY(bmz_solver_begin(solver, query, FOR_ROUTE, &problem, error));
    const size_t starts = problem.starts.count, targets = problem.targets.count;
    *ends = allocate(&solver->grid->allocator, (starts + targets + 1) * sizeof **ends);
    for (size_t i = 0; *ends && i < starts + targets; i++)
        (*ends)[i] = i < starts ? problem.starts.cells[i] : problem.targets.cells[i - starts];
    bmz_solver_end(solver, &problem);
    return *ends ? BMZ_OK : FAIL_MEMORY(error);
}

bmz_status bmz_matrix(bmz_solver *solver, const bmz_query *query, bmz_field_type type, void *matrix,
                      bmz_error *error) {
    Matrix job = {.solver = solver, .type = type, .items = matrix};
    const bmz_query *given = &job.query;
    TRY(adopt(&job.query, sizeof job.query, query, error));
    TRY(bmz_check_field_type(type, given->flags, error));
    if (type == BMZ_FIELD_FLOW || given->start_values || given->target_values || given->initial ||
        given->flags & (CELL_FLAGS | BMZ_QUERY_CLOSEST))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a matrix holds lengths alone, between ends with no values");
    if (given->index) TRY(bmz_check_index(solver, given->index, error));
    bmz_cell *ends;
    TRY(place_ends(solver, given, &ends, error));
    const bmz_status status = given->start_count && given->target_count ? run(&job, ends) : BMZ_OK;
    bmz_release(&solver->grid->allocator, ends);
    return status == BMZ_ERROR_LIMIT ? bmz_refuse_type(type, error) : with_route_message(status, error);
}
