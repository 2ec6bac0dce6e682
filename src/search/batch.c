/* Batches: the queries are cut into tasks, and each thread answers tasks with a solver of its own. */
#include <bitmaze/batch.h>

#include "base/pipeline.h"
#include "base/system.h"
#include "search/field.h"
#include "search/sharing.h"

enum {
    FIRST_SLICE_PER_THREAD = 16,
    /* Tasks are many enough to share out evenly, and long enough to make up for their locking. */
    TASKS_PER_THREAD = 64,
    MOST_LENGTHS_PER_TASK = 256,
    MOST_PATHS_PER_TASK = 4,
    ROUTE_SLOTS_PER_THREAD = 8,
    FIELD_SLOTS_PER_THREAD = 2
};

typedef struct Reply {
    bmz_status status;
    bmz_route route;
} Reply;

/* What one task leaves to be delivered. */
typedef struct Results {
    LIST(Reply) replies;
    Cells paths; /* end to end */
    LIST(bmz_position) polylines;
    Bytes field_memory;
    void *field; /* within it, on a cache line */
    double seconds;
    bmz_error error;
    char padding[64]; /* keeps the counts of two threads off one cache line */
} Results;

typedef struct Batch {
    bmz_solver *solver;
    bmz_batch given;
    bool of_fields;
    bmz_field_type type;
    size_t first, end; /* the slice of the queries that is being answered */
    size_t per_task, slots, delivered;
    double seconds; /* spent on that slice, summed over the threads */
    Results *results;
    bool looks_up;  /* each task begins by taking its lengths from the index */
    double *shared; /* the lengths of that slice, as far as shared searches found them; or NULL */
} Batch;

static bmz_query query_at(const Batch *batch, size_t index, const bmz_progress *progress) {
    const bmz_batch *given = &batch->given;
    return (bmz_query){.size = sizeof(bmz_query),
                       .flags = given->flags,
                       .starts = given->starts ? given->starts + index : NULL,
                       .start_count = given->starts != NULL,
                       .targets = given->targets ? given->targets + index : NULL,
                       .target_count = given->targets != NULL,
                       .blocked = given->blocked,
                       .blocked_count = given->blocked_count,
                       .extra_cells = given->extra_cells,
                       .extra_costs = given->extra_costs,
                       .extra_count = given->extra_count,
                       .facing = given->facing,
                       .within = given->within,
                       .index = given->index,
                       .progress = progress};
}

static bool is_bad_query(bmz_status status) {
    return status == BMZ_ERROR_ARGUMENT || status == BMZ_ERROR_RANGE;
}

static bmz_status answer_route(bmz_solver *solver, const bmz_query *query, Results *results, Reply *reply) {
    reply->status = bmz_solve(solver, query, &reply->route, &results->error);
    const bmz_allocator *allocator = &solver->grid->allocator;
    const bmz_route *route = &reply->route;
    const size_t count = (size_t)route->steps + 1;
    if (route->path)
        return LIST_APPEND(allocator, &results->paths, route->path, count) ? BMZ_OK : BMZ_ERROR_MEMORY;
    if (route->polyline)
        return LIST_APPEND(allocator, &results->polylines, route->polyline, count) ? BMZ_OK
                                                                                   : BMZ_ERROR_MEMORY;
    if (query->flags & BMZ_QUERY_NO_STEPS) reply->route.steps = 0;
    return BMZ_OK;
}

static bmz_status answer_field(bmz_solver *solver, const bmz_query *query, bmz_field_type type,
                               Results *results, Reply *reply) {
    const size_t count = cell_count(solver->grid) * (query->flags & BMZ_QUERY_HEADINGS ? MOST_HEADINGS : 1);
    results->field =
        reserve_aligned(&solver->grid->allocator, &results->field_memory, count * field_item_size(type));
    if (!results->field) return BMZ_ERROR_MEMORY;
    reply->status = bmz_field(solver, query, type, results->field, &results->error);
    if (is_bad_query(reply->status))
        clear_distances(type, query->flags & BMZ_QUERY_UNREACHED_INF ? INFINITY : -1, results->field, count);
    return BMZ_OK;
}

/* False where the pair needs a search of its own. Only that can tell more of a missing route. */
static bool answer_by_length(const bmz_batch *batch, size_t index, double length, Reply *reply) {
    if (isnan(length) || (length == INFINITY && batch->flags & (BMZ_QUERY_WITHIN | BMZ_QUERY_CLOSEST)))
        return false;
    reply->status = length < INFINITY ? BMZ_OK : BMZ_NO_PATH;
    if (length == INFINITY) return true;
    reply->route.length = length;
    reply->route.steps = batch->flags & BMZ_QUERY_NO_STEPS ? 0 : (uint64_t)length;
    reply->route.start = batch->starts[index];
    reply->route.target = batch->targets[index];
    return true;
}

static bmz_status work(void *context, size_t thread, size_t task, const bmz_progress *progress) {
    const Batch *batch = context;
    bmz_solver *solver = solver_of_thread(batch->solver, thread);
    Results *results = &batch->results[task % batch->slots];
    const size_t first = batch->first + task * batch->per_task,
                 count = MIN(batch->per_task, batch->end - first);
    const double began = bmz_system_now();
    if (!LIST_RESERVE(&solver->grid->allocator, &results->replies, count)) return BMZ_ERROR_MEMORY;
    results->replies.count = count;
    results->paths.count = results->polylines.count = 0;
    double looked_up[MOST_LENGTHS_PER_TASK];
    const double *lengths = batch->shared ? batch->shared + (first - batch->first) : NULL;
    if (batch->looks_up) {
        bmz_query all = query_at(batch, first, NULL);
        all.start_count = all.target_count = count;
        look_up_lengths(solver, &all, looked_up);
        lengths = looked_up;
    }
    for (size_t i = 0; i < count; i++) {
        Reply *reply = &results->replies.items[i];
        reply->route = (bmz_route){.size = sizeof(bmz_route), .length = -1};
        if (lengths && answer_by_length(&batch->given, first + i, lengths[i], reply)) continue;
        const bmz_query query = query_at(batch, first + i, progress);
        TRY(batch->of_fields ? answer_field(solver, &query, batch->type, results, reply)
                             : answer_route(solver, &query, results, reply));
        if (reply->status < 0 && !is_bad_query(reply->status)) return reply->status;
    }
    results->seconds = bmz_system_now() - began;
    return BMZ_OK;
}

static bmz_status deliver(void *context, size_t task) {
    Batch *batch = context;
    Results *results = &batch->results[task % batch->slots];
    size_t path_at = 0;
    batch->seconds += results->seconds;
    for (size_t i = 0; i < results->replies.count; i++, batch->delivered++) {
        Reply *reply = &results->replies.items[i];
        bmz_answer answer = {.size = sizeof answer,
                             .index = batch->delivered,
                             .status = reply->status,
                             .route = batch->of_fields ? NULL : &reply->route,
                             .field = results->field};
        if (reply->route.path) reply->route.path = results->paths.items + path_at;
        if (reply->route.polyline) reply->route.polyline = results->polylines.items + path_at;
        if (reply->route.path || reply->route.polyline) path_at += reply->route.steps + 1;
        if (reply->status < 0) {
            /* Checking the query again is cheaper than keeping a message for each. */
            const bmz_query query = query_at(batch, batch->delivered, NULL);
            Problem problem;
            bmz_solver_begin(batch->solver, &query, batch->of_fields ? FOR_FIELD : FOR_ROUTE, &problem,
                             &results->error);
            answer.error = &results->error;
        }
        if (!batch->given.deliver(batch->given.context, &answer)) return BMZ_ERROR_CANCELLED;
    }
    return BMZ_OK;
}

static bool report(void *context) {
    const Batch *batch = context;
    return carry_on(batch->given.progress, batch->delivered, batch->given.count);
}

static bool report_within(void *context, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    return report(context);
}

static size_t threads_of(const Batch *batch) {
    const size_t wanted = batch->given.threads ? batch->given.threads : bmz_solver_processors(batch->solver);
    return MIN(wanted, MOST_THREADS);
}

/* Answers the queries from the first that is not delivered to the end of the slice. */
static bmz_status answer_slice(Batch *batch, size_t threads, bmz_error *error) {
    const bmz_batch *given = &batch->given;
    const bmz_allocator *allocator = &batch->solver->grid->allocator;
    const size_t count = batch->end - batch->first;
    const size_t most = batch->of_fields                ? 1
                        : given->flags & BMZ_QUERY_PATH ? MOST_PATHS_PER_TASK
                                                        : MOST_LENGTHS_PER_TASK;
    batch->per_task = MIN(most, count / (threads * TASKS_PER_THREAD) + 1);
    batch->slots =
        threads == 1 ? 1 : threads * (batch->of_fields ? FIELD_SLOTS_PER_THREAD : ROUTE_SLOTS_PER_THREAD);
    batch->results = bmz_allocate_zeroed(allocator, batch->slots * sizeof *batch->results);
    if (!batch->results) return FAIL_MEMORY(error);

    const Pipeline pipeline = {.tasks = (count + batch->per_task - 1) / batch->per_task,
                               .slots = batch->slots,
                               .threads = threads,
                               .context = batch,
                               .work = work,
                               .deliver = deliver,
                               .carry_on = report};
    const bmz_status status = bmz_pipeline_run(&pipeline, allocator);
    if (status != BMZ_OK && error)
        *error = batch->results[(batch->delivered - batch->first) / batch->per_task % batch->slots].error;
    for (const Results *results = batch->results; results != batch->results + batch->slots; results++)
        RELEASE_ALL(allocator, results->replies.items, results->paths.items, results->polylines.items,
                    results->field_memory.items);
    bmz_release(allocator, batch->results);
    return with_message(status, error);
}

/* A wall that is opened has the cost that it had as floor. */
static bool lengths_count_steps(const Batch *batch) {
    const bmz_solver *solver = batch->solver;
    return !steps_differ_in_cost(solver) && batch->given.extra_count == 0 &&
           !(solver->placing.on_wall == BMZ_ON_WALL_OPEN && has_costs(solver->grid));
}

static bool length_tells_all(const Batch *batch) {
    const uint64_t flags = batch->given.flags;
    return !batch->of_fields && !(flags & CELL_FLAGS) &&
           (flags & BMZ_QUERY_NO_STEPS || lengths_count_steps(batch));
}

static bool may_share(const bmz_solver *solver) {
    return solver->options.method == BMZ_METHOD_AUTO && !solver->rule.any_angle && !is_on_lattice(solver);
}

static bmz_status share_searches(Batch *batch, size_t threads) {
    const bmz_progress progress = {report_within, batch};
    const bmz_query query = query_at(batch, batch->first, &progress);
    const Pairs pairs = {query, query.starts, query.targets, batch->end - batch->first};
    const double began = bmz_system_now();
    batch->shared = allocate(&batch->solver->grid->allocator, pairs.count * sizeof *batch->shared);
    TRY(batch->shared ? bmz_share_searches(batch->solver, &pairs, threads, batch->shared) : BMZ_ERROR_MEMORY);
    batch->seconds += (bmz_system_now() - began) * (double)MIN(threads, bmz_solver_processors(batch->solver));
    return BMZ_OK;
}

/* Answers the next `count` queries. */
static bmz_status answer_next(Batch *batch, size_t count, bmz_error *error) {
    const bmz_query common = query_at(batch, 0, NULL);
    const bool shares = length_tells_all(batch) && !is_for_index(&common) && may_share(batch->solver);
    batch->looks_up = length_tells_all(batch) && is_for_index(&common);
    batch->seconds = 0;
    for (const size_t end = batch->delivered + count; batch->delivered < end;) {
        batch->first = batch->delivered;
        batch->end = shares ? MIN(end, batch->first + MOST_PAIRS_GROUPED) : end;
        const size_t threads = MIN(threads_of(batch), batch->end - batch->first);
        bmz_status status = bmz_solver_hire(batch->solver, threads - 1);
        if (status == BMZ_OK && shares) status = share_searches(batch, threads);
        status = status == BMZ_OK ? answer_slice(batch, threads, error) : with_message(status, error);
        bmz_release(&batch->solver->grid->allocator, batch->shared);
        batch->shared = NULL;
        TRY(status);
    }
    return BMZ_OK;
}

/* What all its queries have in common must be sound. */
static bmz_status check_batch(const Batch *batch, bmz_error *error) {
    const bmz_batch *given = &batch->given;
    bmz_query common = query_at(batch, 0, NULL);
    common.start_count = common.target_count = 0;
    const Purpose purpose = !batch->of_fields               ? FOR_ROUTE
                            : batch->type == BMZ_FIELD_FLOW ? FOR_FLOW
                                                            : FOR_FIELD;
    TRY(solver_follow_edits(batch->solver, error));
    if (is_on_lattice(batch->solver))
        TRY(bmz_check_lattice_query(batch->solver->lattice, &common, purpose, error));
    TRY(bmz_check_request(batch->solver->grid, &batch->solver->rule, &common, purpose, error));
    TRY(bmz_check_cells(batch->solver->grid, &common, error));
    TRY(bmz_check_extras(batch->solver->grid, &common, error));
    if (given->prepare > BMZ_PREPARE_NO) return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown way to prepare");
    return given->deliver ? BMZ_OK : FAIL(error, BMZ_ERROR_ARGUMENT, "the batch has nothing to deliver to");
}

/* Searches in slices that double, and between them lets the index catch up. */
static bmz_status run_while_preparing(Batch *batch, bmz_error *error) {
    Prepared *prepared = &batch->solver->prepared;
    const size_t threads = threads_of(batch), parallel = MIN(threads, bmz_solver_processors(batch->solver));
    for (size_t left; (left = batch->given.count - batch->delivered) > 0;) {
        TRY(bmz_prepare_as_it_pays(prepared, parallel, left, &(bmz_progress){report_within, batch}, error));
        batch->given.index = prepared->index;
        const size_t count =
            prepared->index ? left
                            : (size_t)MIN(left, MAX(prepared->searches, FIRST_SLICE_PER_THREAD * threads));
        TRY(answer_next(batch, count, error));
        prepared->searches += count;
        prepared->search_seconds += batch->seconds / (double)MIN(parallel, count);
        prepared->lookup_seconds += LOOKUP_SECONDS * (double)count / (double)MIN(parallel, count);
    }
    return BMZ_OK;
}

bmz_status bmz_solve_batch(bmz_solver *solver, const bmz_batch *batch, bmz_error *error) {
    Batch routes = {.solver = solver};
    TRY(adopt(&routes.given, sizeof routes.given, batch, error));
    if (routes.given.count > 0 && (!routes.given.starts || !routes.given.targets))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a batch of routes needs starts and targets");
    bmz_batch *given = &routes.given;
    TRY(check_batch(&routes, error));
    Prepared *prepared = &solver->prepared;
    bmz_prepared_follow(prepared, solver->grid, (uint32_t)solver->rule.moves);
    if (!given->index && given->prepare == BMZ_PREPARE_YES) {
        if (!can_use_index(solver))
            return FAIL(error, BMZ_ERROR_UNSUPPORTED, INDEX_RULE "; use --prepare no");
        TRY(bmz_prepare_now(prepared, threads_of(&routes), given->progress, error));
        given->index = prepared->index;
    }
    if (given->index) TRY(bmz_check_index(solver, given->index, error));
    const bool lengths_only = !(given->flags & CELL_FLAGS);
    if (!given->index && given->prepare == BMZ_PREPARE_AUTO && lengths_only && can_use_index(solver) &&
        given->blocked_count + given->extra_count == 0)
        return run_while_preparing(&routes, error);
    return answer_next(&routes, given->count, error);
}

bmz_status bmz_field_batch(bmz_solver *solver, const bmz_batch *batch, bmz_field_type type,
                           bmz_error *error) {
    Batch fields = {.solver = solver, .of_fields = true, .type = type};
    TRY(adopt(&fields.given, sizeof fields.given, batch, error));
    TRY(bmz_check_field_type(type, fields.given.flags, error));
    if (fields.given.count > 0 && !fields.given.starts == !fields.given.targets)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a batch of fields needs starts or targets, but not both");
    TRY(check_batch(&fields, error));
    return answer_next(&fields, fields.given.count, error);
}
