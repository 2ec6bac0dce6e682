/* Batches give what single calls give, in order, on any number of threads. */
#include "support/fields.h"
#include "support/scene.h"

#include <pthread.h>

enum { MOST_QUERIES = 600 };
static const size_t THREADS[] = {1, 2, 3, 8, 0};

typedef struct Trial {
    Scene scene;
    bmz_solver *single; /* answers each query alone, for comparison */
    bmz_cell starts[MOST_QUERIES], targets[MOST_QUERIES];
    bmz_batch batch;
    bmz_field_type type;
    pthread_t caller;
    size_t delivered, stop_at, faults;
} Trial;

static bool same_route(const bmz_route *a, const bmz_route *b) {
    return a->length == b->length && a->steps == b->steps && same_cell(a->start, b->start) &&
           same_cell(a->target, b->target) && !a->path == !b->path &&
           (!a->path || memcmp(a->path, b->path, (a->steps + 1) * sizeof *a->path) == 0);
}

static bool is_as_alone(const Trial *trial, const bmz_answer *answer) {
    const bmz_batch *batch = &trial->batch;
    bmz_query query = pair_query(trial->starts + answer->index, trial->targets + answer->index, batch->flags);
    query.within = batch->within;
    query.start_count = batch->starts != NULL;
    query.target_count = batch->targets != NULL;
    bmz_error error;
    bmz_status status;
    bool same = true;
    if (batch->starts && batch->targets) {
        bmz_route route = {.size = sizeof route, .length = -1};
        status = bmz_solve(trial->single, &query, &route, &error);
        same = same_route(&route, answer->route);
    } else {
        void *field = field_room(&trial->scene.model, trial->type);
        status = bmz_field(trial->single, &query, trial->type, field, &error);
        for (size_t i = 0; i < model_size(&trial->scene.model); i++)
            same &= field_value(answer->field, trial->type, i) ==
                    (status < 0 ? -1 : field_value(field, trial->type, i));
        free(field);
    }
    if (!same || status != answer->status) return false;
    return status < 0 ? answer->error && strcmp(answer->error->message, error.message) == 0 : !answer->error;
}

/* Faults are counted, since a failed assertion would jump out from under running threads. */
static bool compare(void *context, const bmz_answer *answer) {
    Trial *trial = context;
    trial->faults += answer->index != trial->delivered || !pthread_equal(pthread_self(), trial->caller) ||
                     !is_as_alone(trial, answer);
    return ++trial->delivered != trial->stop_at;
}

static Trial *trial_begin(Scene scene, Random *random, size_t count) {
    Trial *trial = zeroed(1, sizeof *trial);
    trial->scene = scene;
    trial->single = make_solver(scene.grid, BMZ_METHOD_AUTO);
    trial->caller = pthread_self();
    for (size_t i = 0; i < count; i++) {
        trial->starts[i] =
            i % 7 == 3 ? model_any_cell(&scene.model, random) : model_any_floor(&scene.model, random);
        trial->targets[i] = i % 11 == 5 ? (bmz_cell){-1, (int32_t)i} : model_any_floor(&scene.model, random);
    }
    trial->batch = (bmz_batch){.size = sizeof(bmz_batch),
                               .starts = trial->starts,
                               .targets = trial->targets,
                               .count = count,
                               .within = 20,
                               .deliver = compare,
                               .context = trial};
    return trial;
}

static void trial_end(Trial *trial) {
    bmz_solver_destroy(trial->single);
    scene_free(&trial->scene);
    free(trial);
}

static void run(Trial *trial, size_t threads, bmz_status expected) {
    bmz_batch *batch = &trial->batch;
    batch->threads = threads;
    trial->delivered = 0;
    bmz_error error;
    assert_int_equal(batch->starts && batch->targets
                         ? bmz_solve_batch(trial->scene.solvers[0], batch, &error)
                         : bmz_field_batch(trial->scene.solvers[0], batch, trial->type, &error),
                     expected);
    assert_int_equal(trial->faults, 0);
    if (expected == BMZ_OK)
        assert_int_equal(trial->delivered, batch->count);
    else
        check_error(&error, expected);
}

TEST(routes_are_the_same_on_any_threads) {
    Random random = {1};
    static const size_t counts[] = {0, 1, 5, 70, MOST_QUERIES};
    for (int round = 0; round < rounds(4) * MAP_KIND_COUNT; round++) {
        Trial *trial =
            trial_begin(scene_for_round(&random, round), &random, counts[(size_t)round % COUNT_OF(counts)]);
        trial->batch.flags = (uint64_t)round % 8;
        for (size_t i = 0; i < COUNT_OF(THREADS); i++) run(trial, THREADS[i], BMZ_OK);
        scene_edit(&trial->scene, &random, 30);
        run(trial, 3, BMZ_OK);
        trial_end(trial);
    }
}

TEST(fields_are_the_same_on_any_threads) {
    Random random = {2};
    for (int round = 0; round < rounds(2) * MAP_KIND_COUNT; round++) {
        Trial *trial = trial_begin(scene_for_round(&random, round), &random, 25);
        trial->type = (bmz_field_type)(round % FIELD_TYPES);
        trial->batch.flags = round % 3 ? 0 : BMZ_QUERY_WITHIN;
        *(random_percent(&random, 50) ? &trial->batch.starts : &trial->batch.targets) = NULL;
        for (size_t i = 0; i < COUNT_OF(THREADS); i++) run(trial, THREADS[i], BMZ_OK);
        trial_end(trial);
    }
}

TEST(either_callback_cancels) {
    Random random = {3};
    Trial *trial = trial_begin(scene_of(model_generate(&random, MAP_NOISE, 40, 40), NULL), &random, 200);
    for (int of_fields = 0; of_fields <= 1; of_fields++)
        for (size_t i = 0; i < COUNT_OF(THREADS); i++) {
            trial->batch.targets = of_fields ? NULL : trial->targets;
            trial->stop_at = 37;
            run(trial, THREADS[i], BMZ_ERROR_CANCELLED);
            assert_int_equal(trial->delivered, 37);
            trial->stop_at = 0;
            Reports reports = {.stop_at = 3};
            trial->batch.progress = &(bmz_progress){count_report, &reports};
            run(trial, THREADS[i], BMZ_ERROR_CANCELLED);
            assert_int_equal(reports.count, 3);
            assert_true(trial->delivered < trial->batch.count);
            trial->batch.progress = NULL;
            run(trial, THREADS[i], BMZ_OK);
        }
    trial_end(trial);
}

TEST(a_field_that_does_not_fit_ends_the_batch_in_its_turn) {
    Random random = {4};
    Trial *trial = trial_begin(scene_of(model_open(1, 40000), NULL), &random, 9);
    for (size_t i = 0; i < 9; i++) trial->starts[i] = (bmz_cell){0, i == 5 ? 0 : 20000};
    trial->batch.targets = NULL;
    trial->type = BMZ_FIELD_INT16;
    for (size_t i = 0; i < COUNT_OF(THREADS); i++) {
        run(trial, THREADS[i], BMZ_ERROR_LIMIT);
        assert_int_equal(trial->delivered, 5);
    }
    trial_end(trial);
}

TEST(a_solver_made_without_options_runs_threads) {
    Random random = {5};
    Trial *trial = trial_begin(scene_of(model_open(9, 9), NULL), &random, 20);
    bmz_solver_destroy(trial->scene.solvers[0]);
    assert_ok(bmz_solver_create(trial->scene.grid, NULL, &trial->scene.solvers[0], NULL));
    run(trial, 2, BMZ_OK);
    trial_end(trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_the_same_on_any_threads),
        cmocka_unit_test(fields_are_the_same_on_any_threads),
        cmocka_unit_test(either_callback_cancels),
        cmocka_unit_test(a_field_that_does_not_fit_ends_the_batch_in_its_turn),
        cmocka_unit_test(a_solver_made_without_options_runs_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
