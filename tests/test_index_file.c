/* Saving an index, and opening what was saved, whole or not. */
#include "support/allocator.h"
#include "support/indexed.h"
#include "support/sketch.h"

static Indexed noise(uint32_t moves, MapKind kind, int32_t side) {
    Random random = {moves};
    return make_indexed(model_generate(&random, kind, side, side), moves);
}

static void assert_same_bytes(Saved saved, const bmz_index *index) {
    const Saved other = save_index(index);
    assert_int_equal(other.count, saved.count);
    assert_memory_equal(other.bytes, saved.bytes, saved.count);
    free(other.bytes);
}

TEST(a_saved_index_opens_and_answers_alike) {
    Random random = {1};
    for (int round = 0; round < 2 * MAP_KIND_COUNT; round++) {
        Indexed indexed = noise(round % 2 ? 8 : 4, (MapKind)(round / 2), random_between(&random, 1, 70));
        const Saved saved = save_index(indexed.index);
        reseal(saved);
        assert_same_bytes(saved, indexed.index);
        bmz_index *opened;
        assert_ok(bmz_index_open_bytes(indexed.grid, saved.bytes, saved.count, &opened, NULL));
        assert_int_equal(bmz_index_moves(opened), round % 2 ? 8 : 4);
        assert_same_bytes(saved, opened);
        for (int i = 0; i < 200; i++) {
            const bmz_cell start = model_any_floor(&indexed.terrain.model, &random),
                           target = model_any_floor(&indexed.terrain.model, &random);
            assert_true(indexed_length(&indexed, opened, start, target) ==
                        indexed_length(&indexed, NULL, start, target));
        }
        bmz_index_destroy(opened);
        free(saved.bytes);
        free_indexed(&indexed);
    }
}

TEST(any_count_of_threads_builds_the_same_bytes) {
    for (int round = 0; round < 4; round++) {
        Indexed indexed = noise(round % 2 ? 8 : 4, round < 2 ? MAP_LIGHT_NOISE : MAP_ROOMS, 130);
        const Saved saved = save_index(indexed.index);
        static const uint64_t COUNTS[] = {2, 7, 100, BMZ_ALL_PROCESSORS};
        bmz_index *index;
        const bmz_index_options options = {
            .size = sizeof options, .moves = round % 2 ? 8 : 4, .threads = COUNTS[round]};
        assert_ok(bmz_index_create(indexed.grid, &options, &index, NULL));
        assert_same_bytes(saved, index);
        bmz_index_destroy(index);
        free(saved.bytes);
        free_indexed(&indexed);
    }
}

TEST(every_truncation_and_every_damaged_byte_is_refused) {
    for (uint32_t moves = 4; moves <= 8; moves += 4) {
        Indexed indexed = noise(moves, MAP_LIGHT_NOISE, 12);
        const Saved saved = save_index(indexed.index);
        bmz_index *opened;
        for (size_t at = 0; at < saved.count; at++) {
            uint8_t *cut = memcpy(zeroed(at + 1, 1), saved.bytes, at);
            assert_fails(bmz_index_open_bytes(indexed.grid, cut, at, &opened, &error), BMZ_ERROR_INPUT,
                         at ? "cut short" : "not an index");
            free(cut);
            saved.bytes[at] ^= (uint8_t)(2 << at % 7);
            const bool is_version = at >= 8 && at < 12;
            assert_fails(bmz_index_open_bytes(indexed.grid, saved.bytes, saved.count, &opened, &error),
                         is_version ? BMZ_ERROR_UNSUPPORTED : BMZ_ERROR_INPUT,
                         at < 8       ? "not an index"
                         : is_version ? "later"
                                      : "damaged");
            assert_null(opened);
            saved.bytes[at] ^= (uint8_t)(2 << at % 7);
        }
        free(saved.bytes);
        free_indexed(&indexed);
    }
}

static bool refuse(void *context, const void *bytes, size_t count) {
    (void)context, (void)bytes, (void)count;
    return false;
}

TEST(another_grid_is_refused) {
    Indexed indexed = noise(8, MAP_NOISE, 21);
    const Saved saved = save_index(indexed.index);
    bmz_index *opened;
    assert_fails(bmz_index_save(indexed.index, refuse, NULL, &error), BMZ_ERROR_CANCELLED, "cancelled");
    assert_fails(bmz_index_open_bytes(indexed.grid, saved.bytes + 4, saved.count - 4, &opened, &error),
                 BMZ_ERROR_ARGUMENT, "multiple of 8");
    for (size_t i = 0; i < model_size(&indexed.terrain.model); i++) {
        const bmz_cell cell = model_cell(&indexed.terrain.model, i);
        assert_ok(bmz_grid_set_wall(indexed.grid, cell, !indexed.terrain.model.walls[i], NULL));
        assert_fails(bmz_index_open_bytes(indexed.grid, saved.bytes, saved.count, &opened, &error),
                     BMZ_ERROR_INPUT, "other walls");
        assert_ok(bmz_grid_set_wall(indexed.grid, cell, indexed.terrain.model.walls[i], NULL));
    }
    assert_fails(bmz_index_save(indexed.index, refuse, NULL, &error), BMZ_ERROR_STALE, "stale");
    assert_ok(bmz_index_open_bytes(indexed.grid, saved.bytes, saved.count, &opened, NULL));
    assert_ok(bmz_grid_set_cost(indexed.grid, (bmz_cell){0, 0}, 2, NULL));
    assert_true(bmz_index_is_stale(opened));
    bmz_index_destroy(opened);
    assert_fails(bmz_index_open_bytes(indexed.grid, saved.bytes, saved.count, &opened, &error),
                 BMZ_ERROR_UNSUPPORTED, "no costs");
    bmz_grid *wider = sketch_grid(0, 21, 22, "");
    assert_fails(bmz_index_open_bytes(wider, saved.bytes, saved.count, &opened, &error), BMZ_ERROR_INPUT,
                 "of 21 x 21");
    bmz_grid_destroy(wider);
    free(saved.bytes);
    free_indexed(&indexed);
}

/* The hash is the file's checksum too. A weak one lets a change undo another, some words on. */
TEST(a_grid_that_differs_in_any_two_cells_is_refused) {
    enum { COLS = 40, CELLS = 8 * COLS };
    Indexed indexed = make_indexed(model_open(8, COLS), 4);
    const Saved saved = save_index(indexed.index);
    for (int32_t first = 0; first < CELLS; first++)
        for (int32_t second = 0; second < first; second++) {
            const bmz_cell cells[2] = {{first / COLS, first % COLS}, {second / COLS, second % COLS}};
            bmz_index *opened;
            for (int i = 0; i < 2; i++) assert_ok(bmz_grid_set_wall(indexed.grid, cells[i], true, NULL));
            assert_int_equal(bmz_index_open_bytes(indexed.grid, saved.bytes, saved.count, &opened, NULL),
                             BMZ_ERROR_INPUT);
            for (int i = 0; i < 2; i++) assert_ok(bmz_grid_set_wall(indexed.grid, cells[i], false, NULL));
        }
    free(saved.bytes);
    free_indexed(&indexed);
}

/* A large file is checked as it is read. Most of this one is the patches of an open field, below some noise.
 */
TEST(a_query_that_comes_to_damage_fails_and_no_other_does) {
    enum { SIDE = 2100, NOISY = 60 };
    Random random = {3};
    Model model = model_open(SIDE, SIDE);
    for (int32_t i = 0; i < NOISY * NOISY; i++)
        model.walls[i / NOISY * SIDE + i % NOISY] =
            i / NOISY == NOISY - 1 || i % NOISY == NOISY - 1 || random_percent(&random, 20);
    Indexed indexed = make_indexed(model, 4);
    const Saved saved = save_index(indexed.index);
    const size_t table_end = 112 + saved.count / 512 + 80;
    assert_true(saved.count > 16 << 20);
    int failures = 0, answers = 0;
    for (int round = 0; round < 60; round++) {
        const size_t at =
            round % 6 ? table_end + (size_t)random_below(
                                        &random, (int32_t)(saved.count - table_end - 4 * model_size(&model)))
                      : saved.count - 4 * model_size(&model) + 4 * (size_t)SIDE * (size_t)round;
        bmz_index *opened;
        saved.bytes[at] ^= 0x10;
        assert_ok(bmz_index_open_bytes(indexed.grid, saved.bytes, saved.count, &opened, NULL));
        for (int i = 0; i < 100; i++) {
            const bmz_cell start = {random_below(&random, NOISY), random_below(&random, NOISY)},
                           target = {random_below(&random, NOISY), random_below(&random, NOISY)};
            if (!model_is_floor(&model, start) || !model_is_floor(&model, target)) continue;
            bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
            query.index = opened;
            bmz_route route = {.size = sizeof route};
            bmz_error failure;
            const bool has_failed = bmz_solve(indexed.solver, &query, &route, &failure) == BMZ_ERROR_INPUT;
            failures += has_failed, answers += !has_failed;
            if (has_failed) assert_contains(failure.message, "damaged");
            double length;
            query.flags = 0;
            if (has_failed && bmz_solve(indexed.solver, &query, &route, NULL) == BMZ_ERROR_INPUT)
                assert_fails(bmz_matrix(indexed.solver, &query, BMZ_FIELD_DOUBLE, &length, &error),
                             BMZ_ERROR_INPUT, "damaged");
            if (route.path) check_weighted_path(&indexed.terrain, &route);
            if (!has_failed)
                assert_true(route.length == indexed_length(&indexed, indexed.index, start, target));
        }
        if (round == 0)
            assert_fails(bmz_index_save(opened, refuse, NULL, &error), BMZ_ERROR_INPUT, "damaged");
        bmz_index_destroy(opened);
        saved.bytes[at] ^= 0x10;
    }
    assert_true(failures > 10 && answers > 10);
    free(saved.bytes);
    free_indexed(&indexed);
}

static bool drop(void *context, const void *bytes, size_t count) { return !refuse(context, bytes, count); }

static bmz_status open_and_save(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const Indexed *indexed = context;
    const Saved saved = save_index(indexed->index);
    bmz_grid *grid = NULL;
    bmz_index *opened = NULL;
    bmz_status status = terrain_to_grid(&indexed->terrain, false, allocator, &grid, error);
    if (status == BMZ_OK) status = bmz_index_open_bytes(grid, saved.bytes, saved.count, &opened, error);
    if (status == BMZ_OK) status = bmz_index_save(opened, drop, NULL, error);
    bmz_index_destroy(opened);
    bmz_grid_destroy(grid);
    free(saved.bytes);
    return status;
}

TEST(each_allocation_fails) {
    Indexed indexed = noise(8, MAP_NOISE, 10);
    fail_each_allocation(open_and_save, &indexed);
    free_indexed(&indexed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_index_opens_and_answers_alike),
        cmocka_unit_test(any_count_of_threads_builds_the_same_bytes),
        cmocka_unit_test(every_truncation_and_every_damaged_byte_is_refused),
        cmocka_unit_test(another_grid_is_refused),
        cmocka_unit_test(a_grid_that_differs_in_any_two_cells_is_refused),
        cmocka_unit_test(a_query_that_comes_to_damage_fails_and_no_other_does),
        cmocka_unit_test(each_allocation_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
